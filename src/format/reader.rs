//! The one reader behind open, paste and every command. It streams, and the content decides the
//! format.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Problem, ReadError};
use super::lines::Lines;
use super::{LONGEST_LINE, Opened, Puzzles, Source, plain, puzzle_file};
use crate::cancel::Cancel;

/// How much of a puzzle the caller has a use for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Keep {
    Clues,
    Everything,
}

pub struct Reader<'a> {
    lines: Lines<'a>,
    name: Option<String>,
    keep: Keep,
    puzzles: Puzzles,
    handed_out: usize,
    source: Source,
    any: bool,
    ended: bool,
    failure: Option<ReadError>,
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + Send + 'a, name: Option<String>, keep: Keep) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self {
            lines: Lines::new(text),
            name,
            keep,
            puzzles: Puzzles::default(),
            handed_out: 0,
            source: Source::Foreign,
            any: false,
            ended: false,
            failure: None,
        }
    }

    /// Puts up to `most` puzzles in `batch`, waiting for input only until it has one. An empty
    /// batch is the end. An error comes after the puzzles before it.
    pub fn read(
        &mut self,
        batch: &mut Puzzles,
        most: usize,
        cancel: &Cancel,
    ) -> Result<(), ReadError> {
        if self.handed_out == self.puzzles.len() {
            self.puzzles.truncate(0);
            self.handed_out = 0;
            while !self.ended
                && self.puzzles.len() < most
                && (self.puzzles.is_empty() || self.lines.is_ready())
            {
                self.advance(most, cancel);
            }
        }
        let end = self.puzzles.len().min(self.handed_out + most);
        batch.copy_from(&self.puzzles, self.handed_out..end);
        self.handed_out = end;
        self.failure.take_if(|_| batch.is_empty()).map_or(Ok(()), Err)
    }

    /// How much text lies behind, for a progress bar.
    pub fn bytes_passed(&self) -> u64 {
        self.lines.bytes_passed()
    }

    pub(super) fn open(mut self, most: usize, cancel: &Cancel) -> Result<Opened, ReadError> {
        while !self.ended && self.puzzles.len() <= most {
            self.advance(most + 1, cancel);
        }
        let truncated = self.puzzles.len() > most;
        self.puzzles.truncate(most);
        match self.failure {
            Some(error) if !truncated => Err(error),
            _ => Ok(Opened { puzzles: self.puzzles, truncated, source: self.source }),
        }
    }

    fn advance(&mut self, most: usize, cancel: &Cancel) {
        if let Err(error) = self.try_advance(most, cancel) {
            self.failure = Some(error.in_file(self.name.as_deref()));
            self.ended = true;
        }
    }

    fn try_advance(&mut self, most: usize, cancel: &Cancel) -> Result<(), ReadError> {
        cancel.check()?;
        let (mut bytes, before) = (0, self.puzzles.len());
        let buffered = self.lines.buffered();
        while self.puzzles.len() < most
            && let Some((givens, length)) =
                plain::first_line(&buffered[bytes..], self.keep == Keep::Clues)
        {
            self.puzzles.push_givens(givens);
            bytes += length;
        }
        if bytes > 0 {
            self.any = true;
            self.lines.pass(bytes, self.puzzles.len() - before);
            return Ok(());
        }
        let number = self.lines.passed() + 1;
        let Some(line) = self.lines.peek(0)? else {
            self.ended = true;
            return if self.any { Ok(()) } else { Err(Problem::NoPuzzle.into()) };
        };
        let (length, line) = (line.len(), String::from_utf8_lossy(line).into_owned());
        if length > LONGEST_LINE {
            return Err(Problem::LongLine.on_line(number));
        }
        if line.trim_start().starts_with("Puzzle(") {
            let board = puzzle_file::from_ron(&String::from_utf8_lossy(self.lines.rest()?));
            self.puzzles.push(board.map_err(|error| error.after_lines(number - 1))?);
            self.source = if self.any { Source::Foreign } else { Source::Ninefold };
            self.ended = true;
        } else if !line.trim().is_empty() && !line.starts_with(['#', '/']) {
            let malformed = |error: crate::ParseGridError| {
                Problem::Malformed(error.to_string()).on_line(number)
            };
            self.puzzles.push_givens(line.parse().map_err(malformed)?);
            self.any = true;
        }
        self.lines.pass_line(length);
        Ok(())
    }
}
