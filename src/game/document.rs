//! One puzzle from its arrival on: where it came from, where it is saved, and its clock.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::Board;
use crate::grid::Grid;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct DocumentId(pub u64);

/// What undo leaves alone while it steps through a puzzle's boards.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Document {
    /// The file that Save writes: always ninefold's own.
    pub file: Option<PathBuf>,
    /// What to call it until it has a file.
    pub name: Option<String>,
    /// The board that can be had again without the autosave: from its file, say.
    pub safe: Arc<Board>,
    pub place: Option<ListPlace>,
    pub played: Duration,
}

/// Which puzzle of a many-puzzle file a document began as.
#[derive(Clone, PartialEq, Debug)]
pub struct ListPlace {
    /// `None` for a pasted list.
    pub file: Option<PathBuf>,
    pub index: usize,
    pub givens: Grid,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mode {
    EnterClues,
    Play,
}

/// One state of the history. The board's clock is zero here: the document keeps the time.
#[derive(Clone, PartialEq, Debug)]
pub struct Page {
    pub document: DocumentId,
    pub board: Arc<Board>,
    pub mode: Mode,
}
