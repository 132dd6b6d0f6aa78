//! Everything on the board: what a puzzle file holds.

use crate::grid::{CellSet, DigitSet, Grid};

/// The colours that a player can give a cell, by digit key, at full strength. Blue is left to the
/// selection.
pub const COLOURS: [(&str, [u8; 3]); 9] = [
    ("red", [0xF0, 0x4A, 0x45]),
    ("orange", [0xFF, 0x8F, 0x1F]),
    ("yellow", [0xF2, 0xD0, 0x00]),
    ("green", [0x55, 0xBE, 0x35]),
    ("teal", [0x10, 0xBF, 0xB0]),
    ("brown", [0x8F, 0x5A, 0x2B]),
    ("violet", [0xA5, 0x55, 0xF5]),
    ("pink", [0xF5, 0x60, 0xC0]),
    ("grey", [0x80, 0x87, 0x90]),
];

/// A puzzle and the work done on it. A cell with a given has no entry and no revealed digit.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Board {
    pub title: String,
    pub givens: Grid,
    /// The player's digits.
    pub entries: Grid,
    /// The solver's digits. One may cover an entry, which is kept to show the difference.
    pub revealed: Grid,
    pub corner_marks: [DigitSet; 81],
    /// Candidates, as other programs know them, are centre marks.
    pub centre_marks: [DigitSet; 81],
    /// Each cell's colours, numbered by the digit keys that set them.
    pub colours: [DigitSet; 81],
    /// Time on the player's clock.
    pub seconds: u64,
}

impl Board {
    pub fn new(givens: Grid) -> Self {
        Self {
            title: String::new(),
            givens,
            entries: Grid::EMPTY,
            revealed: Grid::EMPTY,
            corner_marks: [DigitSet::EMPTY; 81],
            centre_marks: [DigitSet::EMPTY; 81],
            colours: [DigitSet::EMPTY; 81],
            seconds: 0,
        }
    }

    /// The big digit that each cell shows.
    pub fn shown(&self) -> Grid {
        self.givens.or(&self.revealed).or(&self.entries)
    }

    /// The cells that show no digit.
    pub fn open_cells(&self) -> CellSet {
        !self.shown().filled()
    }

    /// The entries that the solver's digits cover.
    pub fn overruled(&self) -> CellSet {
        self.entries.filled() & self.revealed.filled() & self.entries.differences(&self.revealed)
    }

    /// The entries on show that differ from `solution`.
    pub fn mistakes(&self, solution: &Grid) -> CellSet {
        (self.entries.filled() - self.revealed.filled()) & self.entries.differences(solution)
    }

    /// Whether every cell shows a digit and none clash.
    pub fn is_complete(&self) -> bool {
        self.open_cells().is_empty() && self.shown().clashes().next().is_none()
    }

    /// Whether it holds anything beside its givens.
    pub fn has_work(&self) -> bool {
        let layers = [&self.corner_marks, &self.centre_marks, &self.colours];
        self.entries.or(&self.revealed) != Grid::EMPTY
            || layers.into_iter().flatten().any(|digits| !digits.is_empty())
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Grid::EMPTY)
    }
}
