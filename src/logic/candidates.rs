//! A position: the digits placed so far, and what each other cell might still hold.

use std::fmt;
use std::ops::BitOrAssign;
use std::sync::Arc;

use super::masks::{self, Masks};
use super::tables::Tables;
use super::{Candidate, CandidateSet};
use crate::grid::{
    Cell, CellSet, Digit, DigitSet, House, HouseSet, MOST_CELLS, MOST_HOUSES, SizedGrid,
};
use crate::rules::{Geometry, Puzzle};

/// A position. The same candidates are held three ways, since each technique reads its own.
#[derive(Clone)]
pub struct Candidates {
    tables: Arc<Tables>,
    grid: SizedGrid,
    open: CellSet,
    by_digit: CandidateSet,
    by_cell: [DigitSet; MOST_CELLS],
    /// The offsets of each digit in each house.
    by_house: [Masks; MOST_HOUSES],
    marks: Option<Arc<Marks>>,
}

/// The player's marks behind a position, so that a hint can speak of what is on show.
pub struct Marks {
    pub centre: [DigitSet; MOST_CELLS],
    /// The candidates that only corner marks rule out.
    pub left_out_of_corners: CandidateSet,
}

/// Where a position has changed. A search that found nothing need only look there again.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub digits: DigitSet,
    pub cells: CellSet,
    pub houses: HouseSet,
    pub has_new_digit: bool,
}

impl BitOrAssign for Changes {
    fn bitor_assign(&mut self, other: Self) {
        self.digits |= other.digits;
        self.cells |= other.cells;
        self.houses |= other.houses;
        self.has_new_digit |= other.has_new_digit;
    }
}

impl Candidates {
    /// Every digit that no peer holds, in every blank cell.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (tables, grid) = (Tables::of(&puzzle.geometry), puzzle.givens);
        let open = grid.blanks();
        let mut by_digit = CandidateSet::of(open, grid.size().digits());
        for (cell, digit) in grid.digits() {
            by_digit[digit] -= tables.peers(cell);
        }
        let (mut by_cell, mut by_house) = ([DigitSet::EMPTY; MOST_CELLS], [[0; 16]; MOST_HOUSES]);
        by_digit.iter().for_each(|Candidate { cell, digit }| {
            by_cell[cell] |= digit;
            for &(house, bit) in tables.houses_of(cell) {
                by_house[house][digit] |= bit;
            }
        });
        Self { tables, grid, open, by_digit, by_cell, by_house, marks: None }
    }

    pub(super) fn with_marks(self, marks: Marks) -> Self {
        Self { marks: Some(Arc::new(marks)), ..self }
    }

    /// What the player wrote in the middle of a cell.
    pub(super) fn centre_marks(&self, cell: Cell) -> DigitSet {
        self.marks.as_ref().map_or(DigitSet::EMPTY, |marks| marks.centre[cell])
    }

    pub(super) fn left_out_of_corners(&self) -> &CandidateSet {
        self.marks.as_ref().map_or(&CandidateSet::EMPTY, |marks| &marks.left_out_of_corners)
    }

    pub fn grid(&self) -> SizedGrid {
        self.grid
    }

    #[inline]
    pub(super) fn grid_at(&self, cell: Cell) -> Option<Digit> {
        self.grid[cell]
    }

    pub fn geometry(&self) -> &Geometry {
        &self.tables.geometry
    }

    /// The candidates of a cell; none if it is filled.
    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// The cells that are not yet filled.
    pub fn open(&self) -> CellSet {
        self.open
    }

    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_digit[digit] -= cell;
        self.by_cell[cell] -= digit;
        for &(house, bit) in self.tables.houses_of(cell) {
            self.by_house[house][digit] &= !bit;
        }
    }

    pub(super) fn eliminate_all(&mut self, victims: &CandidateSet) -> Changes {
        let mut changed = Changes::default();
        victims.iter().for_each(|victim| self.eliminate_within(victim, &mut changed));
        changed
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) -> Changes {
        let mut changed = Changes { has_new_digit: true, ..Changes::default() };
        self.grid[cell] = Some(digit);
        self.open -= cell;
        for digit in self.digits(cell) {
            self.eliminate_within(Candidate { cell, digit }, &mut changed);
        }
        for cell in self.places(digit) & self.tables.peers(cell) {
            self.eliminate_within(Candidate { cell, digit }, &mut changed);
        }
        changed
    }

    #[inline]
    pub(super) fn eliminate_within(&mut self, victim: Candidate, changed: &mut Changes) {
        self.eliminate(victim);
        changed.digits |= victim.digit;
        changed.cells |= victim.cell;
        changed.houses |= self.geometry().houses_of(victim.cell);
    }

    /// For a search from scratch.
    pub(super) fn everywhere(&self) -> Changes {
        let (size, houses) = (self.grid.size(), self.geometry().houses());
        Changes { digits: size.digits(), cells: size.cells(), houses, has_new_digit: true }
    }

    #[inline]
    pub(super) fn tables(&self) -> &Tables {
        &self.tables
    }

    pub(super) fn all(&self) -> &CandidateSet {
        &self.by_digit
    }

    /// The digits of the board but these.
    pub(super) fn other_than(&self, digits: impl Into<DigitSet>) -> DigitSet {
        self.grid.size().digits() - digits
    }

    /// A cell's digit: the one in it, or else its only candidate.
    pub(super) fn settled(&self, cell: Cell) -> Option<Digit> {
        self.grid[cell].or(self.digits(cell).single())
    }

    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    #[inline]
    pub(super) fn count(&self, cell: Cell) -> usize {
        masks::size(self.digits(cell).bits())
    }

    /// For each digit, the offsets of the house where it fits.
    #[inline]
    pub(super) fn offsets_by_digit(&self, house: House) -> &Masks {
        &self.by_house[house]
    }

    /// For each offset of the house, the digits that fit it.
    #[inline]
    pub(super) fn digits_by_offset(&self, house: House) -> Masks {
        let mut digits = [0; 16];
        for (offset, digits) in digits.iter_mut().enumerate().take(self.grid.size().side()) {
            *digits = self.digits(self.tables.cell_at(house, offset)).bits();
        }
        digits
    }

    /// The houses that have changed, in the order that the scale searches them.
    pub(super) fn houses_in(&self, changes: Changes) -> impl Iterator<Item = House> {
        self.tables
            .search_order
            .iter()
            .copied()
            .filter(move |&house| changes.houses.contains(house))
    }

    pub(super) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.digits(cell)).collect()
    }

    /// The candidates of these cells, by cell and then by digit.
    pub(super) fn candidates_of(&self, cells: CellSet) -> impl Iterator<Item = Candidate> {
        cells
            .iter()
            .flat_map(|cell| self.digits(cell).iter().map(move |digit| Candidate { cell, digit }))
    }

    /// Those of these digits, in these cells, that are still candidates.
    pub(super) fn among(
        &self,
        cells: impl Into<CellSet>,
        digits: impl Into<DigitSet>,
    ) -> CandidateSet {
        let (cells, mut set) = (cells.into(), CandidateSet::EMPTY);
        digits.into().iter().for_each(|digit| set[digit] = self.places(digit) & cells);
        set
    }

    pub(super) fn in_cells(&self, cells: impl Into<CellSet>) -> CandidateSet {
        self.among(cells, self.grid.size().digits())
    }

    /// The candidates that cannot be true if this one is.
    pub(super) fn excluded_by(&self, Candidate { cell, digit }: Candidate) -> CandidateSet {
        let mut excluded = self.among(cell, self.digits(cell));
        excluded[digit] = self.places(digit) & self.tables.peers(cell);
        excluded
    }

    /// The candidates that a rule between two cells rules out if this one is true.
    pub(super) fn unpaired_with(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> {
        self.tables.pairs_from(cell).iter().flat_map(move |pair| {
            let other = pair.cells[1];
            (self.digits(other) - pair.allows[digit])
                .iter()
                .map(move |digit| Candidate::new(other, digit))
        })
    }

    /// Whether the two are different and cannot both be true.
    #[inline]
    pub(super) fn excludes(&self, one: Candidate, other: Candidate) -> bool {
        let is_alike = one.digit == other.digit;
        is_alike & self.tables.are_peers(one.cell, other.cell)
            | !is_alike & (one.cell == other.cell)
    }

    /// The cells with two candidates at least and `most` at most.
    pub(super) fn cells_with_up_to(&self, most: usize) -> CellSet {
        self.open.iter().filter(|&cell| (2..=most).contains(&self.count(cell))).collect()
    }

    /// The length of a table that [`Candidate::index`] looks into.
    pub(super) fn indices(&self) -> usize {
        16 * self.grid.size().area().max(81)
    }
}

impl PartialEq for Candidates {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.by_digit == other.by_digit
            && self.geometry() == other.geometry()
    }
}

impl Eq for Candidates {}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Candidates").field(&self.grid).field(&self.by_digit).finish()
    }
}
