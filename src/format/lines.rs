//! The lines of a stream, in bounded memory, whatever ends them.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use super::error::{Problem, ReadError};
use super::{LARGEST_DOCUMENT, LONGEST_LINE};

/// As much as a pipe holds, and little enough to stay in the processor's cache.
const CHUNK: usize = 64 << 10;

pub struct Lines<'a> {
    input: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    /// The part of the buffer that has been read but not yet passed.
    unread: Range<usize>,
    ended: bool,
    /// The last line ended in a carriage return, so a line feed may still belong to it.
    after_return: bool,
    passed: usize,
    bytes_read: u64,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Self {
        let (input, buffer) = (Box::new(input), vec![0; CHUNK]);
        Self {
            input,
            buffer,
            unread: 0..0,
            ended: false,
            after_return: false,
            passed: 0,
            bytes_read: 0,
        }
    }

    /// How many lines have been passed.
    pub fn passed(&self) -> usize {
        self.passed
    }

    pub fn bytes_passed(&self) -> u64 {
        self.bytes_read - self.unread.len() as u64
    }

    /// What has arrived and not been passed. It starts at the start of a line.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// Passes the first `bytes` of [`Self::buffered`], which are this many whole lines.
    pub fn pass(&mut self, bytes: usize, lines: usize) {
        if bytes > 0 {
            self.after_return = self.buffered()[bytes - 1] == b'\r';
            self.unread.start += bytes;
            self.passed += lines;
            self.pass_line_feed();
        }
    }

    /// Passes a line of this length, and its end.
    pub fn pass_line(&mut self, length: usize) {
        self.pass((length + 1).min(self.unread.len()), 1);
    }

    /// Passes the lines that start within this many bytes.
    pub fn pass_lines(&mut self, bytes: usize) -> Result<(), ReadError> {
        let end = self.bytes_passed() + bytes as u64;
        while self.bytes_passed() < end
            && let Some(length) = self.peek(0)?.map(<[u8]>::len)
        {
            self.pass_line(length);
        }
        Ok(())
    }

    fn pass_line_feed(&mut self) {
        if self.after_return && !self.unread.is_empty() {
            self.unread.start += usize::from(self.buffered()[0] == b'\n');
            self.after_return = false;
        }
    }

    /// Whether [`Self::peek`] would answer without waiting for input.
    pub fn is_ready(&self) -> bool {
        self.ended || memchr::memchr2(b'\n', b'\r', self.buffered()).is_some()
    }

    /// The line that starts `offset` bytes into [`Self::buffered`], without its end. One that is
    /// past the limit is cut short a little after it.
    pub fn peek(&mut self, offset: usize) -> Result<Option<&[u8]>, ReadError> {
        let mut searched = offset.min(self.unread.len());
        let end = loop {
            if let Some(end) = memchr::memchr2(b'\n', b'\r', &self.buffered()[searched..]) {
                break searched + end;
            }
            searched = self.unread.len();
            if self.ended && searched <= offset {
                return Ok(None);
            } else if self.ended || searched > offset + LONGEST_LINE {
                break searched;
            }
            self.fill()?;
        };
        Ok(Some(&self.buffered()[offset..end]))
    }

    /// Brings all the rest into [`Self::buffered`], as one document.
    pub fn read_to_end(&mut self) -> Result<(), ReadError> {
        while !self.ended && self.unread.len() <= LARGEST_DOCUMENT {
            self.fill()?;
        }
        match self.unread.len() {
            ..=LARGEST_DOCUMENT => Ok(()),
            _ => Err(Problem::LargeDocument.into()),
        }
    }

    fn fill(&mut self) -> Result<(), ReadError> {
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
        }
        if self.buffer.len() - self.unread.end < CHUNK / 2 {
            self.buffer.resize(self.unread.end + CHUNK, 0);
        }
        match self.input.read(&mut self.buffer[self.unread.end..]) {
            Ok(0) => self.ended = true,
            Ok(bytes) => {
                self.unread.end += bytes;
                self.bytes_read += bytes as u64;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        self.pass_line_feed();
        Ok(())
    }
}
