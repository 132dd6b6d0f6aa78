//! Puzzles in XML and HTML, which become lines for the text reader: a table's row is its cells
//! between tabs, and an attribute that could hold a puzzle is a line of its own.

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::error::{Problem, ReadError};
use super::sequence::Sequence;
use super::text::TextReader;
use super::{DEEPEST, LONGEST_LINE};
use crate::cancel::Cancel;

/// The elements with which HTML may start. Its elements need not end, so it has no depth.
const HTML: &str = "html head body meta table tbody tr div p pre code br span a ul blockquote h1 h2 h3 \
                    form section style";
const INLINE: &str = "a b i u s tt em strong span font code input label center small sub sup";
const PUZZLE_ATTRIBUTES: &str = "data puzzle givens grid board";

const MOST_ATTRIBUTES: usize = 256;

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
    let mut page =
        Page { text, found, line: 1, pending: String::new(), cells: 0, cell_start: 0, boxes: 0 };
    let (mut is_xml, mut depth, mut position) = (None, 0_usize, 0);
    let has_declaration = document.trim_start().starts_with("<?xml");
    'document: while position < document.len() {
        // The parser is started afresh after a script, and after any slip in HTML.
        let (start, mut parser) = (position, quick_xml::Reader::from_str(&document[position..]));
        parser.config_mut().allow_dangling_amp = true;
        parser.config_mut().allow_unmatched_ends = is_xml != Some(true);
        loop {
            cancel.check()?;
            parser.config_mut().check_end_names = is_xml == Some(true);
            let (event, before) = (parser.read_event(), position);
            position = document.ceil_char_boundary(start + parser.buffer_position() as usize);
            let line_after = page.line + document[before..position].matches('\n').count();
            match event {
                Ok(Event::Eof) => break 'document,
                Ok(ref event @ (Event::Start(ref tag) | Event::Empty(ref tag))) => {
                    let name = name_of(tag.local_name().as_ref());
                    depth += usize::from(matches!(event, Event::Start(_)));
                    let is_declared = has_declaration && name != "html";
                    if *is_xml.get_or_insert_with(|| is_declared || !is_among(HTML, &name))
                        && depth > DEEPEST
                    {
                        return Err(Problem::DeepDocument.on_line(page.line));
                    }
                    page.start(&name, tag)?;
                    if is_xml == Some(false) && is_among("script style", &name) {
                        let rest = &document[position..];
                        let code = &rest[..rest.find(&format!("</{name}")).unwrap_or(rest.len())];
                        page.line = line_after + code.matches('\n').count();
                        position += code.len();
                        continue 'document;
                    }
                }
                Ok(Event::End(tag)) => {
                    depth = depth.saturating_sub(1);
                    page.end(&name_of(tag.local_name().as_ref()))?;
                }
                Ok(Event::Text(text)) => page.write(&String::from_utf8_lossy(&text))?,
                Ok(Event::CData(text)) => page.write(&String::from_utf8_lossy(&text))?,
                Ok(Event::GeneralRef(entity)) => page.write(&resolved(&entity))?,
                Ok(_) => {}
                Err(quick_xml::Error::Syntax(_))
                    if is_xml == Some(true) && position >= document.len() =>
                {
                    return Err(Problem::CutOff.on_line(line_after));
                }
                Err(error) if is_xml == Some(true) => {
                    return Err(Problem::Malformed(format!("The XML is damaged: {error}"))
                        .on_line(page.line));
                }
                Err(_) => {
                    position = document.ceil_char_boundary(position.max(before + 1));
                    page.line = line_after;
                    continue 'document;
                }
            }
            page.line = line_after;
        }
    }
    page.end_line()?;
    match is_xml {
        Some(true) if depth > 0 => {
            Err(Problem::CutOff.on_line(document.trim_end().lines().count()))
        }
        _ => page.text.end_run(page.found),
    }
}

fn name_of(name: &[u8]) -> String {
    String::from_utf8_lossy(name).to_ascii_lowercase()
}

fn resolved(entity: &BytesRef) -> String {
    match (entity.resolve_char_ref(), &*String::from_utf8_lossy(entity)) {
        (Ok(Some(character)), _) => character.into(),
        (_, "middot" | "bull") => ".".into(),
        (_, name) => resolve_predefined_entity(name).unwrap_or(" ").into(),
    }
}

/// The line that is being put together.
struct Page<'a> {
    text: &'a mut TextReader,
    found: &'a mut Sequence,
    line: usize,
    pending: String,
    /// How many cells `pending` has, and where the last of them starts.
    cells: usize,
    cell_start: usize,
    /// How many of its runs of nine cells were each in a box.
    boxes: usize,
}

impl Page<'_> {
    /// In a cell that holds a digit at most, line breaks are only layout.
    fn is_in_small_cell(&self) -> bool {
        self.cells > 0 && self.pending[self.cell_start..].len() <= 2
    }

    fn start(&mut self, name: &str, tag: &BytesStart) -> Result<(), ReadError> {
        let attributes: Vec<(String, String)> =
            (tag.html_attributes().with_checks(false).take(MOST_ATTRIBUTES).flatten())
                .map(|it| {
                    (name_of(it.key.as_ref()), String::from_utf8_lossy(&it.value).into_owned())
                })
                .collect();
        let value_of =
            |key: &str| attributes.iter().find(|(it, _)| it == key).map(|(_, value)| value);
        let has_class = |class: &str| {
            let classes = value_of("class").into_iter().flat_map(|classes| classes.split(' '));
            classes.into_iter().any(|it| it.rsplit(['-', '_']).next() == Some(class))
        };
        if is_among("td th cell", name) || (has_class("cell") && name != "input") {
            if self.cells == 0 {
                self.end_line()?;
            } else {
                self.pending.push('\t');
            }
            (self.cells, self.cell_start) = (self.cells + 1, self.pending.len());
        } else if is_among("tr row table pre", name) || has_class("row") {
            self.end_line()?;
        } else {
            self.end(name)?;
        }
        if self.cells.is_multiple_of(9) && ["box", "block", "subgrid"].into_iter().any(has_class) {
            self.boxes = (self.boxes + 1).min(self.cells / 9 + 1);
        }
        for (key, value) in &attributes {
            if key == "value" && self.is_in_small_cell() {
                self.write(value)?;
            } else if is_among(PUZZLE_ATTRIBUTES, key)
                || (value.len() >= 64 && !value.contains(' '))
            {
                self.emit(&format!("{} {value}", if key == "solution" { key } else { "" }))?;
            }
        }
        // A label tells the text reader that this is not the next line of a list.
        if name.starts_with("solution") {
            self.pending.push_str("solution ");
        }
        Ok(())
    }

    fn end(&mut self, name: &str) -> Result<(), ReadError> {
        if is_among("tr row table", name) {
            self.end_line()?;
        } else if !is_among(INLINE, name)
            && !is_among("td th cell", name)
            && !self.is_in_small_cell()
        {
            let had_text = !self.pending.trim().is_empty();
            self.end_line()?;
            if had_text && !is_among("br p div li", name) {
                self.emit("")?;
            }
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result<(), ReadError> {
        if self.is_in_small_cell()
            && text.trim().chars().filter(|c| !c.is_ascii_digit()).count() <= 1
        {
            self.pending.push_str(text.trim());
            return Ok(());
        }
        if self.cells >= 81 {
            self.end_line()?;
        }
        for (nth, line) in text.split('\n').enumerate() {
            if nth > 0 {
                // The newlines between tags are layout, but an empty line in a text is a gap.
                if self.pending.is_empty() && nth > 1 && !text.trim().is_empty() {
                    self.emit("")?;
                }
                self.end_line()?;
                self.line += 1;
            }
            self.pending.push_str(line.trim_end_matches('\r'));
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        let line = std::mem::take(&mut self.pending);
        let is_in_boxes = self.cells == 81 && self.boxes >= 9;
        self.boxes *= usize::from(self.cells == 0);
        (self.cells, self.cell_start) = (0, 0);
        if is_in_boxes {
            let cells: Vec<&str> = line.split('\t').collect();
            return cells
                .chunks(9)
                .try_for_each(|it| self.emit(&format!("box\t{}", it.join("\t"))));
        }
        if line.trim_matches(' ').is_empty() { Ok(()) } else { self.emit(&line) }
    }

    fn emit(&mut self, line: &str) -> Result<(), ReadError> {
        // What is longer is an embedded picture or font.
        if line.len() > LONGEST_LINE { Ok(()) } else { self.text.read(line, self.line, self.found) }
    }
}
