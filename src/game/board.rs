//! Everything on the board: what a puzzle file holds.

use std::sync::Arc;

use crate::grid::{Cell, CellSet, DigitSet, Grid, MOST_CELLS, Size, SizedGrid};
use crate::rules::{Cage, Geometry, Puzzle, Rules};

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

/// The digits that stand for [`COLOURS`], on a board of any size.
pub const COLOUR_DIGITS: DigitSet = Size::CLASSIC.digits();

/// Some digits for each cell.
pub type Marks = [DigitSet; MOST_CELLS];

pub const NO_MARKS: Marks = [DigitSet::EMPTY; MOST_CELLS];

/// A puzzle and the work done on it. Every grid has the geometry's size, and a cell with a given
/// has no entry and no revealed digit.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Board {
    /// Shared, since every step of a history has it.
    pub title: Arc<str>,
    /// The setter's words.
    pub note: Arc<str>,
    /// Whether it was opened although its source has rules that were not read. Several solutions,
    /// or none, are then no sign of a typo.
    pub has_unread_rules: bool,
    pub geometry: Arc<Geometry>,
    pub givens: SizedGrid,
    /// The player's digits.
    pub entries: SizedGrid,
    /// The solver's digits. One may cover an entry, which is kept to show the difference.
    pub revealed: SizedGrid,
    pub corner_marks: Marks,
    /// Candidates, as other programs know them, are centre marks.
    pub centre_marks: Marks,
    /// The corner and the centre marks that a peer's digit took, to be given back when it goes.
    /// A puzzle file leaves them out.
    pub taken_marks: [Marks; 2],
    /// Each cell's colours, numbered by the digit keys that set them.
    pub colours: Marks,
    /// Time on the player's clock.
    pub seconds: u64,
}

impl Board {
    /// A classic board.
    pub fn new(givens: Grid) -> Self {
        Puzzle::from(givens).into()
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle { geometry: self.geometry.clone(), givens: self.givens }
    }

    pub fn rules(&self) -> &Rules {
        self.geometry.rules()
    }

    pub fn size(&self) -> Size {
        self.geometry.size()
    }

    /// The big digit that each cell shows.
    pub fn shown(&self) -> SizedGrid {
        self.givens.or(&self.revealed).or(&self.entries)
    }

    /// The cells that show no digit.
    pub fn open_cells(&self) -> CellSet {
        self.shown().blanks()
    }

    /// A cell's centre marks, or else its corner marks.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        let centre = self.centre_marks[cell];
        if centre.is_empty() { self.corner_marks[cell] } else { centre }
    }

    /// The entries that the solver's digits cover.
    pub fn overruled(&self) -> CellSet {
        self.entries.filled() & self.revealed.filled() & self.entries.differences(&self.revealed)
    }

    /// The entries on show that differ from `solution`.
    pub fn mistakes(&self, solution: &SizedGrid) -> CellSet {
        (self.entries.filled() - self.revealed.filled()) & self.entries.differences(solution)
    }

    /// The digits on show that break a rule.
    pub fn clashing_cells(&self) -> CellSet {
        self.geometry.clashing_cells(self.shown())
    }

    /// Whether every cell shows a digit and none clash.
    pub fn is_complete(&self) -> bool {
        self.open_cells().is_empty() && self.clashing_cells().is_empty()
    }

    /// Whether it is complete, and mostly through the player's own digits.
    pub fn is_finished_by_player(&self) -> bool {
        self.revealed.filled().len() < self.entries.filled().len()
            && self.overruled().is_empty()
            && self.is_complete()
    }

    /// Whether it has more clues than puzzles are printed with, and no digit of the player's: the
    /// look of a half-done puzzle that was typed in as one.
    pub fn is_crowded(&self) -> bool {
        self.entries.is_empty() && 2 * self.givens.filled().len() >= self.size().area() - 5
    }

    /// What an open cell can still be: its centre marks if it has any, less what its peers hold.
    fn candidates(&self, shown: &SizedGrid, cell: Cell) -> DigitSet {
        let (possible, marks) = (self.geometry.candidates(shown, cell), self.centre_marks[cell]);
        if marks.is_empty() { possible } else { possible & marks }
    }

    pub fn cells_with_two_candidates(&self) -> CellSet {
        let shown = self.shown();
        shown.blanks().iter().filter(|&cell| self.candidates(&shown, cell).len() == 2).collect()
    }

    /// The sets of digits that can still make a cage's sum, given the digits and centre marks on show.
    pub fn combinations(&self, cage: &Cage) -> Vec<DigitSet> {
        let shown = self.shown();
        cage.workable(|cell| shown[cell].map_or(self.candidates(&shown, cell), DigitSet::from))
    }

    /// The puzzle as it was set, with its title and note.
    pub fn without_work(&self) -> Self {
        Self {
            title: self.title.clone(),
            note: self.note.clone(),
            has_unread_rules: self.has_unread_rules,
            ..self.puzzle().into()
        }
    }

    pub fn without_clock(&self) -> Self {
        Self { seconds: 0, ..self.clone() }
    }

    /// As its file would give it back, and with no time on the clock.
    pub fn as_saved(&self) -> Self {
        Self { taken_marks: [NO_MARKS; 2], ..self.without_clock() }
    }

    /// Whether the two would make the same file, but for the clock.
    pub fn is_same_on_file(&self, other: &Self) -> bool {
        self.as_saved() == other.as_saved()
    }

    /// Whether nothing has been entered, but perhaps a choice of size and rules.
    pub fn is_empty(&self) -> bool {
        let is_painted = self.rules().is_jigsaw()
            && self.rules().region_cells().iter().any(|cells| !cells.is_empty());
        let has_words = !self.title.is_empty() || !self.note.is_empty();
        self.puzzle().is_blank() && !is_painted && !self.has_work() && !has_words
    }

    /// Whether it holds anything beside its puzzle.
    pub fn has_work(&self) -> bool {
        let layers = [&self.corner_marks, &self.centre_marks, &self.colours];
        !self.entries.is_empty()
            || !self.revealed.is_empty()
            || layers.into_iter().any(|marks| !DigitSet::from_iter(*marks).is_empty())
    }
}

impl From<Puzzle> for Board {
    fn from(Puzzle { geometry, givens }: Puzzle) -> Self {
        let empty = SizedGrid::empty(geometry.size());
        Self {
            title: Arc::default(),
            note: Arc::default(),
            has_unread_rules: false,
            geometry,
            givens,
            entries: empty,
            revealed: empty,
            corner_marks: NO_MARKS,
            centre_marks: NO_MARKS,
            taken_marks: [NO_MARKS; 2],
            colours: NO_MARKS,
            seconds: 0,
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Grid::EMPTY)
    }
}
