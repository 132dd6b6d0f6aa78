//! The puzzles of a PDF, which are read a page at a time.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Arc;

use super::error::Problem;
use super::picture;
use crate::cancel::{Cancel, Cancelled};
use crate::scan::{self, Pdf, Picture, Reading, ScanError};

#[derive(Debug)]
pub struct PdfPuzzles {
    pdf: Pdf,
    bytes: u64,
    pages_read: usize,
    found: usize,
    /// For each puzzle with something to check, its page and its place there. To keep its picture
    /// would take too much memory in a thick book.
    doubtful: BTreeMap<usize, (usize, usize)>,
}

/// What one page held.
pub struct PageRead {
    /// Counted from 1.
    pub number: usize,
    pub readings: Vec<Reading>,
    pub has_lost_a_picture: bool,
}

impl PdfPuzzles {
    pub(super) fn open(file: impl Read) -> Result<Self, Problem> {
        let bytes = picture::whole(file)?;
        let (bytes, pdf) = (bytes.len() as u64, Pdf::open(bytes)?);
        Ok(Self { pdf, bytes, pages_read: 0, found: 0, doubtful: BTreeMap::new() })
    }

    /// `None` after the last.
    pub(super) fn next_page(&mut self, cancel: &Cancel) -> Result<Option<PageRead>, Problem> {
        let page = self.pages_read;
        if page == self.pdf.pages() {
            return if self.found > 0 { Ok(None) } else { Err(ScanError::NoPuzzleInPdf.into()) };
        }
        let scan::Page { picture, has_lost_a_picture } = self.pdf.page(page)?;
        let readings = scan::read_page(&picture, cancel)?;
        for (place, reading) in readings.iter().enumerate() {
            if !reading.things_to_check().is_empty() {
                self.doubtful.insert(self.found + place, (page, place));
            }
        }
        self.pages_read += 1;
        self.found += readings.len();
        Ok(Some(PageRead { number: page + 1, readings, has_lost_a_picture }))
    }

    /// The pages read so far, and all of them.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.pages_read, self.pdf.pages())
    }

    /// As if every page took an equal share of the file.
    pub(super) fn bytes_passed(&self) -> u64 {
        self.bytes * self.pages_read as u64 / self.pdf.pages() as u64
    }

    /// Reads a puzzle's page again, if there is something to check on it.
    pub(super) fn picture_of(
        &self,
        index: usize,
        cancel: &Cancel,
    ) -> Result<Option<(Arc<Picture>, Reading)>, Cancelled> {
        let Some(&(page, place)) = self.doubtful.get(&index) else { return Ok(None) };
        let Ok(scan::Page { picture, .. }) = self.pdf.page(page) else { return Ok(None) };
        let reading = scan::read_page(&picture, cancel)?.into_iter().nth(place);
        Ok(reading.map(|reading| (Arc::new(picture), reading)))
    }
}
