//! Puzzles on paper, as a PDF.

mod booklet;
mod file;
mod fonts;
mod layout;
mod note;
mod pdf;
mod pen;
mod sheet;
#[cfg(test)]
mod tests;
mod text;

pub use booklet::Booklet;
pub use layout::{Layout, Paper, PerPage};
pub use pdf::{first_places, pdf};
pub use sheet::{Sheet, sheets};

use crate::cancel::Cancelled;

/// The most puzzles in one PDF.
pub const MOST_PUZZLES: usize = 10_000;

#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum PrintError {
    #[error("There is no puzzle to print.")]
    NoPuzzle,
    #[error("One PDF holds at most 10,000 puzzles. Print these in several parts.")]
    TooMany,
    #[error("The PDF could not be put together: {0}")]
    Pdf(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

fn check_count(puzzles: usize) -> Result<(), PrintError> {
    match puzzles {
        0 => Err(PrintError::NoPuzzle),
        1..=MOST_PUZZLES => Ok(()),
        _ => Err(PrintError::TooMany),
    }
}
