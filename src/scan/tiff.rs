//! A TIFF with several pages, as a scanner's feeder makes.

use std::io::Cursor;
use std::sync::{Mutex, PoisonError};

use tiff::decoder::Decoder;
use tiff::tags::Tag;

use super::error::{MOST_PAGES, ScanError};
use super::picture::{Picture, damaged};

/// The header ends with the place of the first page, which is all that `image` decodes. So each
/// page's place is written there in its turn.
const FIRST_PAGE: std::ops::Range<usize> = 4..8;
/// The bits of `NewSubfileType` for a thumbnail and for a mask.
const NO_PAGE: u32 = 0b101;

#[derive(Debug)]
pub struct Tiff {
    bytes: Mutex<Vec<u8>>,
    /// As the header would have them.
    pages: Vec<[u8; 4]>,
}

impl Tiff {
    /// `None` unless the bytes are a TIFF with more than one page.
    pub fn open(bytes: &[u8]) -> Result<Option<Self>, ScanError> {
        let in_order = match bytes {
            [b'I', b'I', 42, 0, ..] => u32::to_le_bytes,
            [b'M', b'M', 0, 42, ..] => u32::to_be_bytes,
            _ => return Ok(None),
        };
        let Ok(mut decoder) = Decoder::new(Cursor::new(bytes)) else { return Ok(None) };
        let mut pages = Vec::new();
        loop {
            let kind = decoder.find_tag_unsigned::<u32>(Tag::NewSubfileType).ok().flatten();
            if kind.unwrap_or(0) & NO_PAGE == 0 {
                pages.extend(decoder.ifd_pointer().map(|place| in_order(place.0 as u32)));
            }
            if pages.len() > MOST_PAGES {
                return Err(ScanError::TooManyPages);
            } else if !decoder.more_images() {
                return Ok((pages.len() > 1).then(|| Self { bytes: bytes.to_vec().into(), pages }));
            }
            let lost = |_| damaged(&format!("page {} cannot be found", pages.len() + 1));
            decoder.next_image().map_err(lost)?;
        }
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// Pages count from 0.
    pub fn page(&self, index: usize) -> Result<Picture, ScanError> {
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        bytes[FIRST_PAGE].copy_from_slice(&self.pages[index]);
        Picture::decode(&bytes)
    }
}
