//! Puzzles in text as people and programs write it, read line by line.
//!
//! A line is tidied, and is then one of four things. It is in some program's format. It holds
//! whole puzzles ([`line`]). It may be a row, and joins a run in which a [`grid`] is looked for
//! when the run ends. Or it is text, which may be the next puzzle's title ([`heading`]).

mod grid;
mod heading;
mod line;
mod tidy;
mod words;

use grid::{Holds, LineKind, Row, Run};
use heading::Heading;
pub use tidy::tidy;

use super::error::{Miss, Problem, ReadError};
use super::evidence::{self, Claim, Draft};
use super::programs::simple_sudoku::{Frames, SavedMove};
use super::programs::{self, Passage, gnome, hodoku};
use super::sequence::{self, Notation, Sequence, Written};
use super::{sized, work};
use crate::cancel::Cancel;

/// A run this long is searched before it ends, so that memory stays flat.
const LONGEST_RUN: usize = 192;
/// Longer text on a puzzle's line says nothing of its rules.
const LONGEST_LABEL: usize = 200;

#[derive(Default)]
pub struct TextReader {
    cancel: Cancel,
    run: Vec<Row>,
    after_gap: bool,
    passage: Option<Passage>,
    frames: Frames,
    heading: Heading,
    /// The last puzzle was a line, and no text has come since.
    listing: bool,
    /// The word before that line, such as "Puzzle".
    label: String,
    grids: usize,
    /// The first line, while it is all of the text and has only dots: an empty board.
    dots: Option<String>,
    /// What to say if the text ends without a puzzle.
    best_miss: Option<ReadError>,
}

impl TextReader {
    pub fn new(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..Self::default() }
    }

    /// Whether a line of 81 cells would now be a puzzle, with no more to it.
    pub fn is_in_plain_list(&self) -> bool {
        let is_waiting = !self.run.is_empty() || self.passage.is_some();
        self.listing && !is_waiting && !self.after_gap && self.heading.is_empty()
    }

    pub fn read(&mut self, text: &str, line: usize, found: &mut Sequence) -> Result<(), ReadError> {
        self.cancel.check()?;
        let tidied = tidy(text);
        if !text.is_empty() {
            self.dots = (line == 1 && text.bytes().all(|it| it == b'.')).then(|| text.to_owned());
        }
        if let Some(passage) = &mut self.passage
            && passage.take(tidied.trim_end()).map_err(|problem| problem.on_line(line))?
        {
            return Ok(());
        }
        self.end_passage(found)?;
        self.passage = Passage::starting(tidied.trim_end(), line);
        if self.passage.is_some() { Ok(()) } else { self.read_loose(text, &tidied, line, found) }
    }

    /// Takes a table's row, as if it were copied from a spreadsheet.
    pub fn read_row(
        &mut self,
        cells: &[String],
        line: usize,
        found: &mut Sequence,
    ) -> Result<(), ReadError> {
        self.read(&cells.join("\t"), line, found)
    }

    /// Takes a puzzle that stands among the lines, but was not written as text.
    pub fn take(
        &mut self,
        puzzle: Written,
        line: usize,
        found: &mut Sequence,
    ) -> Result<(), ReadError> {
        self.settle(found)?;
        self.add(puzzle, line, found)
    }

    /// Gives a puzzle that another reader found what the heading above it says.
    pub fn head(&mut self, draft: &mut Draft) {
        self.heading.apply(draft);
    }

    /// Notes that the next line is not one more of a list: it may be the last one's solution.
    pub fn end_list(&mut self) {
        self.listing = false;
    }

    /// Settles the lines that were waiting to see what follows them.
    pub fn settle(&mut self, found: &mut Sequence) -> Result<(), ReadError> {
        self.end_passage(found)?;
        self.search_run(false, found)
    }

    /// Settles the last lines of the text.
    pub fn end(&mut self, found: &mut Sequence) -> Result<(), ReadError> {
        match self.dots.as_deref().filter(|_| !found.has_any()).and_then(sized::own_line) {
            Some(empty) => self.add((empty, Notation::Line), 1, found),
            None => self.settle(found),
        }
    }

    /// Why the text held no puzzle.
    pub fn why_none(&mut self) -> ReadError {
        self.best_miss.take().unwrap_or_else(|| Problem::NoPuzzle.into())
    }

    fn end_passage(&mut self, found: &mut Sequence) -> Result<(), ReadError> {
        let Some(passage) = self.passage.take() else { return Ok(()) };
        let Some(puzzle) = passage.read().transpose() else {
            let mut lines = passage.text.split('\n').zip(passage.first_line..);
            return lines.try_for_each(|(text, line)| self.read_loose(text, text, line, found));
        };
        self.settle(found)?;
        self.listing = false;
        let line = passage.first_line;
        self.add(puzzle.map_err(|problem| problem.on_line(line))?, line, found)
    }

    fn read_loose(
        &mut self,
        text: &str,
        tidied: &str,
        line: usize,
        found: &mut Sequence,
    ) -> Result<(), ReadError> {
        work::count(text.len() + 1);
        let trimmed = tidied.trim();
        if let Some(board) = gnome::shared(text.trim()) {
            return self.take((board.into(), Notation::Program("GNOME")), line, found);
        } else if let Some(comment) = heading::comment(trimmed) {
            self.after_gap = true;
            self.heading.note_comment(comment, text, self.run.is_empty());
            return Ok(());
        }
        let (attempts, label) = match programs::on_line(text, tidied) {
            Some(attempt) => (vec![attempt], ""),
            None => line::attempts(tidied),
        };
        if !attempts.is_empty() {
            self.settle(found)?;
            return self.add_line(attempts, label, text, line, found);
        }
        if let Some(saved) = SavedMove::parse(trimmed) {
            self.settle(found)?;
            found.amend(|board| saved.play(board));
            return Ok(());
        }
        // The same edge may stand between a grid's bands.
        if matches!(self.run.len(), 0 | 9)
            && let Some(meaning) = self.frames.pass(trimmed)
        {
            self.settle(found)?;
            self.heading.meaning = meaning;
        }
        match grid::classify(tidied, line) {
            LineKind::Gap => self.after_gap = true,
            LineKind::Row(row) => {
                self.run.push(Row { after_gap: std::mem::take(&mut self.after_gap), ..row });
                if self.run.len() >= LONGEST_RUN {
                    self.search_run(true, found)?;
                }
            }
            LineKind::Text => {
                self.settle(found)?;
                (self.listing, self.frames) = (false, Frames::default());
                self.heading.note_text(trimmed, text.trim());
            }
        }
        Ok(())
    }

    fn search_run(&mut self, open: bool, found: &mut Sequence) -> Result<(), ReadError> {
        let mut rows = std::mem::take(&mut self.run);
        grid::drop_rules(&mut rows);
        let mut done = 0;
        while rows.len() - done > if open { LONGEST_RUN / 2 } else { 0 } {
            let (first, start) = (&rows[done], Run { rows: &rows[done..], open }.start());
            match start.holds {
                Holds::Puzzles(puzzles) => {
                    for puzzle in puzzles {
                        self.add(puzzle, first.line, found)?;
                    }
                    (self.grids, self.listing) = (self.grids + 1, false);
                }
                Holds::List(puzzles) => {
                    for puzzle in puzzles {
                        self.heading.note_listed(self.listing);
                        self.add(puzzle?, first.line, found)?;
                        self.listing = true;
                    }
                }
                Holds::Fault(error) => return Err(error),
                // In a collection, what is not a whole puzzle is a damaged one.
                Holds::Fragment(error) if self.listing && !first.after_gap && first.words == 1 => {
                    return Err(error);
                }
                Holds::Fragment(error) if self.grids > 1 && start.length > 1 => return Err(error),
                Holds::Fragment(error) => _ = self.best_miss.get_or_insert(error),
                Holds::Nothing => {}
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
        let mut puzzles: Vec<Written> = Vec::new();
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
        let link = text.contains('/').then(|| text.split_whitespace().find(|it| tidy::is_link(it)));
        let link = link.flatten();
        let claims = claims_on_line(link, label, text);
        // "Solution:" after "Puzzle:" is no list, but one id after another is.
        let label = label.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
        let label = label.filter(|word| word.chars().all(char::is_alphabetic)).unwrap_or("");
        let mut listed = self.listing && (label.is_empty() || label == self.label);
        label.clone_into(&mut self.label);
        self.heading.note_remark(text);
        let on_line = |problem: Problem| problem.on_line(line);
        let mut puzzles = sequence::puzzles_of_record(puzzles).map_err(on_line)?;
        if let [(draft, _)] = &mut puzzles[..] {
            hodoku::add_marks(text.trim(), &mut draft.board);
        }
        for (mut draft, mut notation) in puzzles {
            if link.is_some() && notation == Notation::Line {
                notation = Notation::Link;
            }
            if !matches!(notation, Notation::Program(_)) {
                claims.iter().for_each(|claim| draft.take(claim));
            }
            self.heading.note_listed(listed);
            self.add((draft, notation), line, found)?;
            (self.listing, self.after_gap, listed) = (true, false, true);
        }
        Ok(())
    }

    fn add(
        &mut self,
        (mut draft, notation): Written,
        line: usize,
        found: &mut Sequence,
    ) -> Result<(), ReadError> {
        let meaning = self.heading.apply(&mut draft);
        let added = found.add((draft, notation), meaning);
        self.heading.note_decision(added.map_err(|problem| problem.on_line(line))?);
        Ok(())
    }
}

/// What a puzzle's own line says of its rules: in its address, before its cells, or after a `#`.
fn claims_on_line(link: Option<&str>, label: &str, text: &str) -> Vec<Claim> {
    let remark = heading::remark(text).unwrap_or_default();
    let headings = [if link.is_some() { "" } else { label }, remark].into_iter();
    let headings =
        headings.filter(|it| it.len() <= LONGEST_LABEL && it.contains(char::is_alphabetic));
    let in_link = link.into_iter().flat_map(evidence::words::in_address);
    headings.flat_map(evidence::words::in_heading).chain(in_link).collect()
}
