//! One puzzle from when it is opened: where it came from, where it is saved, and its clock.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Board;
use crate::grid::{CellSet, SizedGrid};
use crate::logic::Level;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct DocumentId(pub u64);

impl DocumentId {
    /// Random, so that no two windows have the same.
    pub fn fresh() -> Self {
        Self(random_number())
    }
}

/// For an id or a seed.
pub fn random_number() -> u64 {
    RandomState::new().hash_one(())
}

/// What undo leaves alone while it steps through a puzzle's boards.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Document {
    /// The file that Save writes: always ninefold's own.
    pub file: Option<PathBuf>,
    /// Where it came from, in words: what to call it until it has a file or a title.
    pub name: Option<String>,
    /// The board as its file has it, or as it can be had again from where it came from.
    pub saved: Arc<Board>,
    pub place: Option<ListPlace>,
    pub picture: Option<PictureNotes>,
    pub played: Duration,
    /// Whether anything but the player has told of the solution.
    pub had_help: bool,
    /// Known once it has been rated, and only if it has one solution.
    pub level: Option<Level>,
    pub check: Check,
    /// Whether its puzzle is complete: opened, played, saved or found to have one solution. Changing
    /// the clues of such a puzzle begins another game in My puzzles, which is not settled.
    pub is_settled: bool,
}

/// What came of looking for a puzzle's verdict and level, so that nothing looks again unasked.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Check {
    #[default]
    NotYet,
    Done,
    TooSlow,
}

impl Document {
    /// For a board that can be had again where it came from.
    pub fn named(name: String, board: &Board) -> Self {
        Self { name: Some(name), saved: Arc::new(board.as_saved()), ..Self::default() }
    }
}

/// Which puzzle of a many-puzzle file a document began as.
#[derive(Clone, PartialEq, Debug)]
pub struct ListPlace {
    /// `None` for a pasted list.
    pub file: Option<PathBuf>,
    pub index: usize,
    /// As the list has it, work and all: tomorrow's file may have the same puzzle further on.
    pub board: Arc<Board>,
}

/// What is remembered of the picture that a puzzle was read from.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct PictureNotes {
    /// Names the stored picture.
    pub number: u64,
    /// As fractions of the picture, clockwise from the grid's top left.
    pub corners: [[f32; 2]; 4],
    /// The clues and the player's digits, as they were read.
    pub digits: SizedGrid,
    /// The cells that may be misread, until the person vouches for them.
    pub doubtful: CellSet,
    /// The cells of the cages that may be, likewise.
    pub doubtful_cages: CellSet,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mode {
    EnterClues,
    Play,
}

/// One step of the history. The board's clock is zero here: the document keeps the time.
#[derive(Clone, PartialEq, Debug)]
pub struct State {
    pub document: DocumentId,
    pub board: Arc<Board>,
    pub mode: Mode,
}
