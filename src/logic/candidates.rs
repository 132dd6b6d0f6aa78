//! A position: the digits placed so far, and what each other cell might still hold.

use super::slots::{self, CELLS, Mask, SEATS};
use super::{Candidate, CandidateSet, Step};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle, SizedGrid};

/// A position. The same candidates are held three ways, since each technique reads its own.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Candidates {
    grid: Grid,
    open: CellSet,
    by_cell: [DigitSet; 81],
    by_digit: CandidateSet,
    by_house: [[Mask; 9]; 27],
}

impl Candidates {
    /// Every digit that no peer holds, in every blank cell.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of(&puzzle.classic().unwrap_or_default())
    }

    pub fn of(grid: &Grid) -> Self {
        let open = !grid.filled();
        let mut by_digit = CandidateSet::of(open, DigitSet::ALL);
        for (cell, digit) in grid.digits() {
            by_digit[digit] -= cell.peers();
        }
        let (mut by_cell, mut by_house) = ([DigitSet::EMPTY; 81], [[0; 9]; 27]);
        by_digit.iter().for_each(|Candidate { cell, digit }| {
            by_cell[cell] |= digit;
            for (house, bit) in SEATS[cell] {
                by_house[house][digit] |= bit;
            }
        });
        Self { grid: *grid, open, by_cell, by_digit, by_house }
    }

    pub fn grid(&self) -> SizedGrid {
        self.grid.into()
    }

    /// The candidates of a cell; none if it is filled.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    pub fn apply(&mut self, step: &Step) {
        if let Some(placement) = step.placement {
            self.place(placement);
        } else {
            step.eliminations.iter().for_each(|candidate| self.eliminate(candidate));
        }
    }

    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell] -= digit;
        self.by_digit[digit] -= cell;
        for (house, bit) in SEATS[cell] {
            self.by_house[house][digit] &= !bit;
        }
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.open -= cell;
        for digit in self.digits(cell) {
            self.eliminate(Candidate { cell, digit });
        }
        for cell in self.places(digit) & cell.peers() {
            self.eliminate(Candidate { cell, digit });
        }
    }

    pub(super) fn open(&self) -> CellSet {
        self.open
    }

    pub(super) fn all(&self) -> &CandidateSet {
        &self.by_digit
    }

    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    pub(super) fn count(&self, cell: Cell) -> usize {
        slots::size(self.digits(cell).bits())
    }

    /// For each digit, the slots of the house where it fits.
    pub(super) fn slots_by_digit(&self, house: House) -> &[Mask; 9] {
        &self.by_house[house]
    }

    /// For each slot of the house, the digits that fit it.
    pub(super) fn digits_by_slot(&self, house: House) -> [Mask; 9] {
        CELLS[house].map(|cell| self.digits(cell).bits())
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
        CandidateSet::of(cells, digits).within(&self.by_digit)
    }

    /// The cells with two candidates at least and `most` at most.
    pub(super) fn cells_with_up_to(&self, most: usize) -> CellSet {
        self.open.iter().filter(|&cell| (2..=most).contains(&self.count(cell))).collect()
    }
}
