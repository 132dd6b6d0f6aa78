//! Puzzles in XML and HTML: in cells, in tables, in attributes and in text.

use std::mem::take;

use itertools::Itertools;

use super::cells::{self, ListedCell};
use crate::cancel::Cancel;
use crate::format::error::ReadError;
use crate::format::programs::ksudoku;
use crate::format::sequence::{Notation, Sequence};
use crate::format::sized::LONGEST_SIDE;
use crate::format::tags::{self, Tag, Token};
use crate::format::text::{TextReader, tidy};
use crate::format::{LONGEST_LINE, order, work};

/// The elements with which HTML may start. Its elements need not end, so it has no depth.
const HTML: &str = "html head body meta table tbody tr div p pre code br span a ul blockquote h1 h2 h3 \
                    form section style";
const INLINE: &str = "a b i u s tt em strong span font code input label center small sub sup";
const PUZZLE_ATTRIBUTES: &str = "data cells_data puzzle givens grid board";
/// Under any other name, an attribute with a puzzle is one word of at least this length.
const LONG_VALUE: usize = 64;

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// Whether a document starts on this line. `<ann> try this` is a line of chat.
pub fn starts(line: &str) -> bool {
    let Some(tag) = line.strip_prefix('<') else { return false };
    let name = tag.split([' ', '>', '/']).next().unwrap_or_default().to_ascii_lowercase();
    let is_ours = name.contains("doku") || name.contains("puzzle") || name.contains("game");
    is_among("?xml !doctype !--", &name) || is_among(HTML, &name) || is_ours
}

pub fn read(
    document: &str,
    text: &mut TextReader,
    found: &mut Sequence,
    cancel: &Cancel,
) -> Result<(), ReadError> {
    let root = tags::root(document).unwrap_or("html".into());
    if root == "ksudoku" {
        return ksudoku::read(document, cancel, |board| found.apart().push(&board));
    }
    let (pending, cells) = Default::default();
    let mut flow = Flow { text, found, line: 1, pending, cells, boxes: 0 };
    let is_declared = document.trim_start().starts_with("<?xml") && root != "html";
    match is_declared || !is_among(HTML, &root) {
        true => tags::xml(document, cancel, |token, line| flow.take(token, line))?,
        false => tags::html(document, cancel, |token, line| flow.take(token, line))?,
    }
    flow.end_line()?;
    flow.text.settle(flow.found)
}

/// Gathers text into lines and cells into rows, as a browser would.
struct Flow<'a> {
    text: &'a mut TextReader,
    found: &'a mut Sequence,
    line: usize,
    /// The line so far, unless it has cells.
    pending: String,
    cells: Vec<String>,
    /// How many runs of nine cells were each in a box.
    boxes: usize,
}

impl Flow<'_> {
    fn take(&mut self, token: Token, line: usize) -> Result<(), ReadError> {
        self.line = line;
        match token {
            Token::Start(tag) => self.start(tag),
            Token::End(name) => self.end(name),
            Token::Text(text) => self.write(text),
        }
    }

    /// In a cell that holds a digit at most, line breaks are only layout.
    fn is_in_small_cell(&self) -> bool {
        self.cells.last().is_some_and(|cell| is_small(cell))
    }

    fn start(&mut self, tag: &Tag) -> Result<(), ReadError> {
        let name = &*tag.name;
        let has_class = |class: &str| {
            let mut classes = tag.attribute("class").unwrap_or_default().split(' ');
            classes.any(|it| it.rsplit(['-', '_']).next() == Some(class))
        };
        if is_among("td th cell", name) || (has_class("cell") && name != "input") {
            if self.cells.is_empty() || self.cells.len() > LONGEST_SIDE.pow(2) {
                self.end_line()?;
            }
            self.cells.push(String::new());
        } else if is_among("tr row table pre", name) || has_class("row") {
            self.end_line()?;
        } else {
            self.end(name)?;
        }
        let cells = self.cells.len();
        if cells.is_multiple_of(9) && ["box", "block", "subgrid"].into_iter().any(has_class) {
            self.boxes = (self.boxes + 1).min(cells / 9 + 1);
        }
        for (key, value) in &tag.attributes {
            if key == "value" && self.is_in_small_cell() {
                self.write(value)?;
            } else if is_among(PUZZLE_ATTRIBUTES, key)
                || (value.len() >= LONG_VALUE && !value.contains(' '))
            {
                self.note_name(key);
                self.emit(value)?;
            }
        }
        self.note_name(name);
        Ok(())
    }

    fn note_name(&mut self, name: &str) {
        if name.starts_with("solution") {
            self.text.end_list();
        }
    }

    fn end(&mut self, name: &str) -> Result<(), ReadError> {
        if is_among("tr row table", name) {
            self.end_line()?;
        } else if !is_among(INLINE, name)
            && !is_among("td th cell", name)
            && !self.is_in_small_cell()
        {
            let had_text = self.end_line()?;
            if had_text && !is_among("br p div li", name) {
                self.emit("")?;
            }
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result<(), ReadError> {
        work::count(text.len());
        let trimmed = text.trim();
        if let Some(cell) = self.cells.last_mut().filter(|cell| is_small(cell))
            && trimmed.chars().filter(|c| !c.is_ascii_digit()).count() <= 1
        {
            cell.push_str(trimmed);
            return Ok(());
        }
        if self.cells.len() >= 81 {
            self.end_line()?;
        }
        for (nth, line) in text.split('\n').enumerate() {
            if nth > 0 {
                // The newlines between tags are layout, but an empty line in a text is a gap.
                if !self.end_line()? && nth > 1 && !trimmed.is_empty() {
                    self.emit("")?;
                }
                self.line += 1;
            }
            self.cells
                .last_mut()
                .unwrap_or(&mut self.pending)
                .push_str(line.trim_end_matches('\r'));
        }
        Ok(())
    }

    /// Hands on the line or the cells so far, and says whether there was anything.
    fn end_line(&mut self) -> Result<bool, ReadError> {
        let (line, cells) = (take(&mut self.pending), take(&mut self.cells));
        if !cells.is_empty() {
            self.end_cells(&cells)?;
        } else if !line.trim_matches(' ').is_empty() {
            self.emit(&line)?;
        }
        Ok(!line.trim().is_empty() || cells.iter().any(|cell| !cell.trim().is_empty()))
    }

    /// Cells are a whole board, or else one row of a table.
    fn end_cells(&mut self, cells: &[String]) -> Result<(), ReadError> {
        let is_in_boxes = take(&mut self.boxes) >= 9 && cells.len() == 81;
        let items =
            || cells.iter().map(|cell| ListedCell::from(tidy(cell).into_owned())).collect_vec();
        let draft = (cells.len() > LONGEST_SIDE).then(|| cells::in_list(&items())).flatten();
        let Some(mut draft) = draft.transpose().map_err(|it| it.on_line(self.line))? else {
            return self.text.read_row(cells, self.line, self.found);
        };
        if is_in_boxes {
            let listed = order::by_box(draft.board.rules());
            order::restore(&mut draft.board, &listed);
        }
        self.text.take((draft, Notation::Spread), self.line, self.found)
    }

    fn emit(&mut self, line: &str) -> Result<(), ReadError> {
        // What is longer is an embedded picture or font.
        if line.len() > LONGEST_LINE { Ok(()) } else { self.text.read(line, self.line, self.found) }
    }
}

fn is_small(cell: &str) -> bool {
    cell.chars().nth(2).is_none()
}
