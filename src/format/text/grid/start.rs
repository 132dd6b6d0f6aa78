//! What the first lines of a run turn out to be.

use crate::format::error::ReadError;
use crate::format::sequence::Written;

/// What the first lines of a run are.
pub struct Start {
    /// How many lines that accounts for.
    pub length: usize,
    pub holds: Holds,
}

pub enum Holds {
    Puzzles(Vec<Written>),
    /// Lines of a list of 4×4 puzzles.
    List(Vec<Result<Written, ReadError>>),
    /// Plainly meant as a grid.
    Fault(ReadError),
    /// Part of a grid, or numbers that happen to look like one.
    Fragment(ReadError),
    Nothing,
}
