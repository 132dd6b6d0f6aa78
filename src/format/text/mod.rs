//! Puzzles in text as people and programs write it, read line by line.
//!
//! A line is tidied, and is then one of three things. It holds whole puzzles ([`line`],
//! [`programs`]). Or it may be a [`row`], and joins a run in which [`grids`] are looked for when
//! the run ends. Or it is text, which may be the next puzzle's title.

mod aligned;
mod fields;
mod grids;
mod line;
mod near_miss;
mod programs;
mod row;
mod table;
mod tidy;
mod words;

use grids::{Found, Run};
pub use programs::{JIGSAW, variant_named};
use row::{Kind, Row};

use super::error::{Problem, ReadError};
use super::sequence::{self, Role, Sequence, Shape};
use crate::game::Board;

/// A run this long is searched before it ends, so that memory stays flat.
const LONGEST_RUN: usize = 192;
const LONGEST_TITLE: usize = 80;

/// Text that is nearly a puzzle.
struct Miss {
    problem: Problem,
    /// Whether it was plainly meant as one. If not, it may be text around a puzzle.
    sure: bool,
}

impl Miss {
    fn sure(problem: Problem) -> Self {
        Self { problem, sure: true }
    }

    fn unsure(problem: Problem) -> Self {
        Self { problem, sure: false }
    }
}

#[derive(Default)]
pub struct TextReader {
    run: Vec<Row>,
    after_gap: bool,
    /// What the text so far says of the next puzzle.
    title: String,
    variant: Option<&'static str>,
    role: Role,
    /// The last puzzle was a line, and no text has come since.
    listing: bool,
    /// The word before that line, such as "Puzzle".
    label: String,
    grids: usize,
    /// What to say if the text ends without a puzzle.
    best_miss: Option<ReadError>,
}

impl TextReader {
    /// Whether a line of 81 cells would now be a puzzle, with no more to it.
    pub fn is_in_plain_list(&self) -> bool {
        let is_announced = !self.title.is_empty() || self.variant.is_some();
        self.listing && self.run.is_empty() && !self.after_gap && !is_announced
    }

    pub fn read(&mut self, text: &str, line: usize, found: &mut Sequence) -> Result<(), ReadError> {
        let tidied = tidy::tidy(text);
        if let Some(comment) = comment(tidied.trim()) {
            self.note_comment(comment, text);
            return Ok(());
        }
        let (attempts, label) = whole_puzzles(&tidied);
        if !attempts.is_empty() {
            self.end_run(found)?;
            return self.add_line(attempts, label, text, line, found);
        }
        match row::classify(&tidied, line) {
            Kind::Gap => self.after_gap = true,
            Kind::Row(row) => {
                self.run.push(Row { after_gap: std::mem::take(&mut self.after_gap), ..row });
                if self.run.len() >= LONGEST_RUN {
                    self.search_run(true, found)?;
                }
            }
            Kind::Text => {
                self.end_run(found)?;
                self.note_text(tidied.trim(), text.trim());
            }
        }
        Ok(())
    }

    /// Settles the rows that were waiting to see what follows them.
    pub fn end_run(&mut self, found: &mut Sequence) -> Result<(), ReadError> {
        self.search_run(false, found)
    }

    /// Why the text held no puzzle.
    pub fn why_none(&mut self) -> ReadError {
        self.best_miss.take().unwrap_or_else(|| Problem::NoPuzzle.into())
    }

    fn search_run(&mut self, open: bool, found: &mut Sequence) -> Result<(), ReadError> {
        let mut rows = std::mem::take(&mut self.run);
        grids::drop_rules(&mut rows);
        let mut done = 0;
        while rows.len() - done > if open { LONGEST_RUN / 2 } else { 0 } {
            let (first, start) = (&rows[done], Run { rows: &rows[done..], open }.start());
            match start.found {
                Found::Puzzles(puzzles) => {
                    for (board, shape) in puzzles {
                        self.add(board, shape, first.line, found)?;
                    }
                    (self.grids, self.listing) = (self.grids + 1, false);
                }
                Found::Fault(error) => return Err(error),
                // In a collection, what is not a whole puzzle is a damaged one.
                Found::Fragment(error) if self.listing && !first.after_gap && first.words == 1 => {
                    return Err(error);
                }
                Found::Fragment(error) if self.grids > 1 && start.length > 1 => return Err(error),
                Found::Fragment(error) => _ = self.best_miss.get_or_insert(error),
                Found::Nothing => {}
            }
            done += start.length;
        }
        self.run = rows.split_off(done);
        Ok(())
    }

    fn add_line(
        &mut self,
        attempts: Vec<line::Attempt>,
        label: &str,
        text: &str,
        line: usize,
        found: &mut Sequence,
    ) -> Result<(), ReadError> {
        let mut puzzles: Vec<(Board, Shape)> = Vec::new();
        for attempt in attempts {
            match attempt {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(Miss { problem, sure })
                    if sure || (self.listing && puzzles.is_empty() && label.is_empty()) =>
                {
                    return Err(problem.on_line(line));
                }
                Err(miss) => _ = self.best_miss.get_or_insert(miss.problem.on_line(line)),
            }
        }
        // "Solution:" after "Puzzle:" is no list, but one id after another is.
        let label = label.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
        let label = label.filter(|word| word.chars().all(char::is_alphabetic)).unwrap_or("");
        let mut listed = self.listing && (label.is_empty() || label == self.label);
        label.clone_into(&mut self.label);
        if let Some((_, remark)) = text.split_once(" #").filter(|_| self.title.is_empty()) {
            self.title = title_in(remark).unwrap_or_default();
        }
        for (mut board, shape) in
            sequence::without_solutions(puzzles).map_err(|problem| problem.on_line(line))?
        {
            programs::mark_as_hodoku_does(text.trim(), &mut board);
            let shape =
                if shape == Shape::Line && text.contains("://") { Shape::Link } else { shape };
            if listed && self.role == Role::Puzzle {
                self.role = Role::Listed;
            }
            self.add(board, shape, line, found)?;
            (self.listing, self.after_gap, listed) = (true, false, true);
        }
        Ok(())
    }

    fn add(
        &mut self,
        board: Board,
        shape: Shape,
        line: usize,
        found: &mut Sequence,
    ) -> Result<(), ReadError> {
        if let Some(variant) = self.variant {
            return Err(Problem::Variant(variant).on_line(line));
        }
        let title = std::mem::take(&mut self.title);
        found.add(Board { title: title.into(), ..board }, shape, std::mem::take(&mut self.role));
        Ok(())
    }

    fn note_comment(&mut self, comment: &str, text: &str) {
        self.after_gap = true;
        // SudoCue's headers are a capital letter and a value, and `D` is the description.
        let is_header = text.starts_with('#') && text[1..].starts_with(char::is_uppercase);
        if is_header {
            self.title = text
                .strip_prefix("#D")
                .and_then(title_in)
                .unwrap_or(std::mem::take(&mut self.title));
        } else if self.run.is_empty() {
            self.variant = programs::variant_in_heading(comment).or(self.variant);
        }
    }

    fn note_text(&mut self, tidied: &str, text: &str) {
        self.listing = false;
        self.variant = programs::variant_in_heading(tidied);
        // SadMan's sections.
        match tidied.to_ascii_lowercase().as_str() {
            "[state]" => self.role = Role::State,
            "[pencilmarks]" => self.role = Role::Marks,
            "[colours]" | "[colors]" => self.role = Role::Other,
            "[puzzle]" => self.role = Role::Puzzle,
            _ => {
                // Tidying would also change the title's typography.
                let text = if text.contains(['[', '<', '>']) { tidied } else { text };
                let is_sentence = text.contains([':', '=', '?', '[', '{', '<', '`', '\\'])
                    || text.ends_with(['.', '(']);
                if let Some(title) = title_in(text).filter(|_| !is_sentence) {
                    self.title = title;
                }
            }
        }
    }
}

fn whole_puzzles(text: &str) -> (Vec<line::Attempt>, &str) {
    if let Some(attempt) = programs::coded(text) {
        return (vec![attempt], "");
    }
    if text.len() < line::FEWEST_CELLS && !text.contains('+') {
        return (Vec::new(), "");
    }
    let words = words::words(text);
    match line::attempts(text, &words) {
        (none, _) if none.is_empty() => {
            (programs::rounded(&words).map(Err).into_iter().collect(), "")
        }
        some => some,
    }
}

/// The text of a comment. `#12 53..7…` is a numbered puzzle, and `# 5 3 . #` a row with a border.
fn comment(text: &str) -> Option<&str> {
    let comment = text.strip_prefix("//").or_else(|| text.strip_prefix('#'))?;
    let first_word = comment.split([' ', '\t', ':', ',']).next()?;
    let is_number = first_word.parse::<u32>().is_ok() && comment.len() > 81;
    let is_border = text.ends_with('#')
        && comment.contains(|c: char| c.is_ascii_digit() || c == '.')
        && !comment.contains(char::is_alphabetic);
    (!is_number && !is_border).then_some(comment.trim_start_matches(['#', ' ']))
}

/// The text as a title, unless it is too long or is the heading of a table's columns.
fn title_in(text: &str) -> Option<String> {
    let title = text.trim_matches(|c: char| c.is_whitespace() || ",;\"*|".contains(c));
    let has_columns = title.contains(['\t', ';', '|'])
        || title.matches(',').count() > title.matches(", ").count();
    let fits = title.chars().count() <= LONGEST_TITLE && !title.contains(char::is_control);
    let is_word = |word: &str| word.len() > 1;
    let has_a_word = title.split(|c: char| !c.is_alphabetic()).any(is_word);
    (fits && !has_columns && has_a_word).then(|| title.to_owned())
}
