//! Why a picture gave no puzzle.

use crate::cancel::Cancelled;

pub const MAX_MEGAPIXELS: u64 = 110;
pub const MOST_PAGES: usize = 2000;

/// Its text is the whole message for a person, less the file's name.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum ScanError {
    #[error("This is not a picture in a format that ninefold reads.")]
    NotAPicture,
    #[error("{format} files cannot be read. {advice}")]
    Unsupported { format: &'static str, advice: &'static str },
    #[error("The picture is damaged: {0}. Save or copy it again.")]
    Damaged(String),
    #[error(
        "The picture is {width} × {height} pixels, above the limit of {MAX_MEGAPIXELS} \
         megapixels. Crop it or scale it down."
    )]
    TooLarge { width: u64, height: u64 },
    #[error("The PDF is damaged: {0}. Download or save it again.")]
    DamagedPdf(String),
    #[error(
        "The PDF is encrypted. Open it with its password in a PDF viewer, and print it to a new PDF."
    )]
    Encrypted,
    #[error(
        "The file has more pages than the limit of {MOST_PAGES}. Print those that you need to a \
         new PDF."
    )]
    TooManyPages,
    #[error(
        "No puzzle was found on any page. Answers, empty grids and those with little but \
         thermometers or dots are left out; to read one, take a screenshot of it."
    )]
    NoPuzzleOnAnyPage,
    #[error(
        "No Sudoku grid with clues was found in the picture. Try one that shows the whole grid, \
         large and sharp."
    )]
    NoGrid,
    #[error("No clues were found between those corners. Put them on the grid's outer corners.")]
    NoClues,
    #[error("Those corners do not outline a grid. Put them on the grid's outer corners.")]
    BadCorners,
    #[error("Reading the picture was cancelled.")]
    Cancelled,
}

impl From<Cancelled> for ScanError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
