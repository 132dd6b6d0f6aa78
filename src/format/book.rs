//! The puzzles of a PDF, or of a TIFF with several pages, which are read a page at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::error::Problem;
use crate::cancel::{Cancel, Cancelled};
use crate::scan::{self, Pdf, Picture, Reading, ScanError, Tiff};

#[derive(Debug)]
pub struct Book {
    pages: Pages,
    bytes: u64,
    pages_read: usize,
    found: usize,
    /// Why the first page that could not be drawn could not.
    first_error: Option<ScanError>,
    /// For each puzzle with something to check, its page and its place there. To keep its picture
    /// would take too much memory in a thick book.
    doubtful: BTreeMap<usize, (usize, usize)>,
}

#[derive(Debug)]
pub enum Pages {
    Pdf(Pdf),
    Tiff(Tiff),
}

impl Pages {
    fn count(&self) -> usize {
        match self {
            Self::Pdf(pdf) => pdf.pages(),
            Self::Tiff(tiff) => tiff.pages(),
        }
    }

    fn draw(&self, index: usize) -> Result<scan::Page, ScanError> {
        match self {
            Self::Pdf(pdf) => pdf.page(index),
            Self::Tiff(tiff) => {
                Ok(scan::Page { picture: tiff.page(index)?, has_lost_a_picture: false })
            }
        }
    }
}

/// What one page held.
pub struct PageRead {
    /// Counted from 1.
    pub number: usize,
    pub readings: Vec<Reading>,
    /// What of it could not be read, as whole sentences.
    pub losses: Vec<String>,
}

impl Book {
    /// `bytes` is the length of the file.
    pub(super) fn new(pages: Pages, bytes: usize) -> Self {
        Self {
            pages,
            bytes: bytes as u64,
            pages_read: 0,
            found: 0,
            first_error: None,
            doubtful: BTreeMap::new(),
        }
    }

    /// `None` after the last.
    pub(super) fn next_page(&mut self, cancel: &Cancel) -> Result<Option<PageRead>, Problem> {
        let (page, number) = (self.pages_read, self.pages_read + 1);
        if page == self.pages.count() {
            let why_none = self.first_error.take().unwrap_or(ScanError::NoPuzzleOnAnyPage);
            return if self.found > 0 { Ok(None) } else { Err(why_none.into()) };
        }
        let (readings, losses) = match self.pages.draw(page) {
            Ok(scan::Page { picture, has_lost_a_picture }) => {
                let read = scan::read_page(&picture, cancel)?;
                let losses = [
                    (has_lost_a_picture, "has a damaged picture, which may hold a puzzle"),
                    (
                        read.has_lost_a_variant,
                        "has a grid that is left out, since thermometers, dots and the like are not read",
                    ),
                ];
                let losses = losses.iter().filter(|it| it.0);
                (read.all, losses.map(|(_, what)| format!("Page {number} {what}.")).collect())
            }
            Err(error) => {
                let loss = format!("Page {number} is left out, and may hold a puzzle. {error}");
                self.first_error.get_or_insert(error);
                (Vec::new(), vec![loss])
            }
        };
        for (place, reading) in readings.iter().enumerate() {
            if !reading.things_to_check().is_empty() {
                self.doubtful.insert(self.found + place, (page, place));
            }
        }
        self.pages_read += 1;
        self.found += readings.len();
        Ok(Some(PageRead { number, readings, losses }))
    }

    /// The pages read so far, and all of them.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.pages_read, self.pages.count())
    }

    /// As if every page took an equal share of the file.
    pub(super) fn bytes_passed(&self) -> u64 {
        self.bytes * self.pages_read as u64 / self.pages.count() as u64
    }

    /// Reads a puzzle's page again, if there is something to check on it.
    pub(super) fn picture_of(
        &self,
        index: usize,
        cancel: &Cancel,
    ) -> Result<Option<(Arc<Picture>, Reading)>, Cancelled> {
        let Some(&(page, place)) = self.doubtful.get(&index) else { return Ok(None) };
        let Ok(scan::Page { picture, .. }) = self.pages.draw(page) else { return Ok(None) };
        let reading = scan::read_page(&picture, cancel)?.all.into_iter().nth(place);
        Ok(reading.map(|reading| (Arc::new(picture), reading)))
    }
}
