//! What kind of thing puzzles were read from.

use std::sync::Arc;

use super::book::Book;
use crate::cancel::{Cancel, Cancelled};
use crate::scan::{Picture, Reading, Readings};

#[derive(Debug)]
pub enum Source {
    /// Our own file, and so the only kind that a save may overwrite.
    Ninefold,
    Foreign,
    Picture(Arc<Picture>, Readings),
    Book(Box<Book>),
}

impl Source {
    /// The puzzle that a person most likely wants.
    pub fn first_to_show(&self) -> usize {
        if let Self::Picture(_, readings) = self { readings.most_prominent } else { 0 }
    }

    /// The picture to check a puzzle against. One that a page shows clearly needs none.
    pub fn picture_of(
        &self,
        index: usize,
        cancel: &Cancel,
    ) -> Result<Option<(Arc<Picture>, Reading)>, Cancelled> {
        match self {
            Self::Ninefold | Self::Foreign => Ok(None),
            Self::Picture(picture, readings) => {
                Ok(readings.all.get(index).map(|reading| (picture.clone(), reading.clone())))
            }
            Self::Book(book) => book.picture_of(index, cancel),
        }
    }
}
