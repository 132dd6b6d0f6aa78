//! The one reader behind open, paste and every command. It streams, and the content decides the
//! format.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::book::{Book, PageRead, Pages};
use super::document::{self, Language, Preamble, json, record};
use super::error::{Problem, ReadError};
use super::lines::Lines;
use super::puzzles::Puzzles;
use super::sequence::Sequence;
use super::text::TextReader;
use super::{LONGEST_LINE, Opened, Source, binary, picture, plain};
use crate::cancel::Cancel;
use crate::scan::{self, Pdf, Picture, Reading, SNIFF_BYTES, Sniffed, Tiff};

/// More guesses than this are counted, and not told.
const MOST_WARNINGS: usize = 2;

/// How much of a puzzle the caller has a use for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Keep {
    Clues,
    Everything,
}

pub struct PuzzleReader<'a> {
    lines: Lines<'a>,
    name: Option<String>,
    keep: Keep,
    preamble: Preamble,
    text: TextReader,
    found: Sequence,
    handed_out: usize,
    /// How many puzzles came before those in `found`.
    dropped: usize,
    guesses: Vec<String>,
    /// What to check in the puzzles from pictures. The window shows it beside each picture instead.
    things_to_check: Vec<String>,
    source: Source,
    ended: bool,
    failure: Option<ReadError>,
}

impl<'a> PuzzleReader<'a> {
    /// Starts to read, and reads a picture whole. Messages call the input `name`.
    pub fn new(
        input: impl Read + Send + 'a,
        name: Option<String>,
        keep: Keep,
        cancel: &Cancel,
    ) -> Result<Self, ReadError> {
        match Self::by_signature(input, keep, cancel) {
            Ok(reader) => Ok(Self { name, ..reader }),
            Err(problem) => Err(ReadError::from(problem).in_file(name.as_deref())),
        }
    }

    fn by_signature(
        mut input: impl Read + Send + 'a,
        keep: Keep,
        cancel: &Cancel,
    ) -> Result<Self, Problem> {
        let mut start = Vec::new();
        let length = input.by_ref().take(SNIFF_BYTES as u64).read_to_end(&mut start)?;
        let (sniffed, refusal) = (scan::sniff(&start), binary::refusal(&start));
        // A terminal would wait for more after its end.
        let bytes =
            Cursor::new(start).chain(input.take(if length < SNIFF_BYTES { 0 } else { u64::MAX }));
        let of_book = |pages, length| {
            let source = Source::Book(Book::new(pages, length).into());
            Ok(Self { source, ..Self::of_text(io::empty(), keep, cancel) })
        };
        match sniffed {
            Sniffed::Refused(error) => Err(error.into()),
            Sniffed::NotAPicture => {
                refusal.map_or_else(|| Ok(Self::of_text(bytes, keep, cancel)), Err)
            }
            Sniffed::Picture => {
                let bytes = picture::whole(bytes)?;
                match Tiff::open(&bytes)? {
                    Some(tiff) => of_book(Pages::Tiff(tiff), bytes.len()),
                    None => Self::of_picture(Picture::decode(&bytes)?, cancel),
                }
            }
            Sniffed::Pdf => {
                let bytes = picture::whole(bytes)?;
                let length = bytes.len();
                of_book(Pages::Pdf(Pdf::open(bytes)?), length)
            }
        }
    }

    pub(super) fn of_picture(picture: Picture, cancel: &Cancel) -> Result<Self, Problem> {
        let (picture, readings) = picture::read(picture, cancel)?;
        let mut reader = Self::of_text(io::empty(), Keep::Everything, cancel);
        reader.take_readings(&readings.all, |puzzle| match readings.all.len() {
            1 => String::new(),
            _ => format!("Puzzle {puzzle}: "),
        });
        Ok(Self { source: Source::Picture(picture, readings), ..reader })
    }

    fn of_text(bytes: impl Read + Send + 'a, keep: Keep, cancel: &Cancel) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Self {
            lines: Lines::new(text),
            name: None,
            keep,
            preamble: Preamble::default(),
            text: TextReader::new(cancel),
            found: Sequence::judged(cancel),
            dropped: 0,
            handed_out: 0,
            guesses: Vec::new(),
            things_to_check: Vec::new(),
            source: Source::Foreign,
            ended: false,
            failure: None,
        }
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    /// What had to be guessed of the puzzles found since the last call, or was hard to read, as
    /// whole sentences.
    pub fn take_guesses(&mut self) -> Vec<String> {
        self.guesses.drain(..).chain(self.things_to_check.drain(..)).collect()
    }

    /// Puts up to `most` puzzles in `batch`, waiting for input only until it has one. An empty
    /// batch is the end. An error comes after the puzzles before it.
    pub fn read(
        &mut self,
        batch: &mut Puzzles,
        most: usize,
        cancel: &Cancel,
    ) -> Result<(), ReadError> {
        if self.handed_out == self.finished() {
            self.dropped += self.handed_out;
            self.found.puzzles.drop_first(std::mem::take(&mut self.handed_out));
            while !self.ended
                && self.finished() < most
                && (self.finished() == 0 || self.book().is_none() && self.lines.is_ready())
            {
                self.advance(most + self.found.puzzles.len() - self.finished(), cancel);
            }
        }
        let end = self.finished().min(self.handed_out + most);
        batch.copy_from(&self.found.puzzles, self.handed_out..end);
        self.handed_out = end;
        self.failure.take_if(|_| batch.is_empty()).map_or(Ok(()), Err)
    }

    /// How many of the puzzles found are whole. The player's work may yet follow the last.
    fn finished(&self) -> usize {
        let waits = self.keep == Keep::Everything && !self.ended && self.found.is_last_open();
        self.found.puzzles.len().saturating_sub(waits.into())
    }

    /// How much of the input lies behind, for a progress bar.
    pub fn bytes_passed(&self) -> u64 {
        self.book().map_or(self.lines.bytes_passed(), Book::bytes_passed)
    }

    fn book(&self) -> Option<&Book> {
        if let Source::Book(book) = &self.source { Some(book) } else { None }
    }

    /// Reads a book for as long as `go_on` says, as in [`super::open_with_progress`].
    pub(super) fn read_pages(
        &mut self,
        cancel: &Cancel,
        go_on: impl Fn(usize, usize, usize) -> bool,
    ) {
        while let Some((read, pages)) = self.book().map(Book::progress)
            && read < pages
            && !self.ended
        {
            if !go_on(read + 1, pages, self.found.puzzles.len()) {
                self.guesses.insert(0, format!("Only {read} of the {pages} pages were read."));
                self.ended = true;
                return;
            }
            self.advance(1, cancel);
        }
    }

    pub(super) fn open(mut self, most: usize, cancel: &Cancel) -> Result<Opened, ReadError> {
        while !self.ended && self.found.puzzles.len() <= most {
            self.advance(most + 1, cancel);
        }
        let mut warnings = self.guesses;
        if let more @ 2.. = warnings.len().saturating_sub(MOST_WARNINGS) {
            warnings.truncate(MOST_WARNINGS);
            warnings.push(format!("There are {more} more such guesses."));
        }
        let mut puzzles = self.found.puzzles;
        let truncated = puzzles.len() > most;
        puzzles.truncate(most);
        match self.failure {
            Some(error) if !truncated => Err(error),
            _ => Ok(Opened { puzzles, truncated, warnings, source: self.source }),
        }
    }

    fn advance(&mut self, most: usize, cancel: &Cancel) {
        let read = cancel.check().map_err(ReadError::from).and_then(|()| {
            if let Source::Book(book) = &mut self.source {
                match book.next_page(cancel)? {
                    Some(page) => self.take_page(&page),
                    None => self.ended = true,
                }
                return Ok(());
            }
            // The line that a read cut in two is made whole first, so that it too goes fast.
            self.lines.peek(0)?;
            if self.read_plain_lines(most) { Ok(()) } else { self.read_line(cancel) }
        });
        let told = self.found.doubts.drain(..).map(|(index, doubt)| match self.dropped + index {
            0 => doubt,
            before => format!("Puzzle {}: {doubt}", before + 1),
        });
        self.guesses.extend(told);
        self.failure = match read {
            Err(error) => Some(error),
            Ok(()) => (self.ended && !self.found.has_any()).then(|| self.text.why_none()),
        };
        self.failure = self.failure.take().map(|error| error.in_file(self.name.as_deref()));
        self.ended |= self.failure.is_some();
    }

    fn take_page(&mut self, PageRead { number, readings, losses }: &PageRead) {
        self.guesses.extend_from_slice(losses);
        self.take_readings(readings, |puzzle| format!("Puzzle {puzzle}, on page {number}: "));
    }

    /// `label` starts each sentence about the puzzle with that number.
    fn take_readings(&mut self, readings: &[Reading], label: impl Fn(usize) -> String) {
        for reading in readings {
            self.found.apart().push(&picture::board(reading));
            let label = label(self.dropped + self.found.puzzles.len());
            let things = reading.things_to_check().into_iter();
            self.things_to_check.extend(things.map(|thing| format!("{label}{thing}")));
        }
    }

    /// Takes what the fast path can, and says whether that was anything.
    fn read_plain_lines(&mut self, most: usize) -> bool {
        let (buffered, puzzles) = (self.lines.buffered(), &mut self.found.puzzles);
        let (mut bytes, before) = (0, puzzles.len());
        if self.text.is_in_plain_list() {
            while puzzles.len() < most
                && let Some((givens, length)) =
                    plain::first_line(&buffered[bytes..], self.keep == Keep::Clues)
            {
                puzzles.push_givens(givens);
                bytes += length;
            }
        }
        if bytes > 0 {
            self.lines.pass(bytes, puzzles.len() - before);
            self.found.note_listed();
        }
        bytes > 0
    }

    fn read_line(&mut self, cancel: &Cancel) -> Result<(), ReadError> {
        let number = self.lines.passed() + 1;
        let Some(line) = self.lines.peek(0)? else {
            self.ended = true;
            return self.text.end(&mut self.found);
        };
        let (length, line) = (line.len(), String::from_utf8_lossy(line).into_owned());
        if let Some(language) = document::starting(&line, &self.preamble, &mut self.lines)? {
            self.text.settle(&mut self.found)?;
            self.lines.read_to_end()?;
            let rest = String::from_utf8_lossy(self.lines.buffered());
            self.ended = document::read(language, &rest, &mut self.text, &mut self.found, cancel)
                .map_err(|it| it.after_lines(number - 1))?;
            if language == Language::OwnRon {
                self.source = Source::Ninefold;
            }
            if self.ended {
                return Ok(());
            }
        }
        if length > LONGEST_LINE {
            return Err(Problem::LongLine.on_line(number));
        }
        self.preamble.pass(&line);
        if self.read_record(&line, length, cancel)? {
            return Ok(());
        }
        self.lines.pass_line(length);
        self.text.read(&line, number, &mut self.found)
    }

    /// Takes the JSON that starts on this line if it holds puzzles, and says whether it did.
    fn read_record(
        &mut self,
        line: &str,
        length: usize,
        cancel: &Cancel,
    ) -> Result<bool, ReadError> {
        let number = self.lines.passed() + 1;
        let in_file = |error: ReadError| error.after_lines(number - 1);
        let Some(length) = record::starting(line, length, &mut self.lines).map_err(in_file)? else {
            return Ok(false);
        };
        self.text.settle(&mut self.found)?;
        let record = String::from_utf8_lossy(&self.lines.buffered()[..length]);
        let has_puzzles =
            json::read(&record, &mut self.text, &mut self.found, cancel).map_err(in_file)?;
        if has_puzzles {
            self.lines.pass_lines(length)?;
        }
        Ok(has_puzzles)
    }
}
