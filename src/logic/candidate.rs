//! A digit that a cell might hold, and sets of such.

use std::ops::{BitOr, Index, IndexMut};

use crate::grid::{Cell, CellSet, Digit, DigitSet};

/// Those of the largest board.
const EVERY_DIGIT: DigitSet = DigitSet::from_bits(u16::MAX);

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    pub(super) const fn index(self) -> usize {
        16 * self.cell.index() + self.digit.index()
    }
}

/// A set of candidates, held as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct CandidateSet([CellSet; 16]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 16]);

    /// Each of these digits in each of these cells.
    pub(super) fn of(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Self {
        let (cells, mut set) = (cells.into(), Self::EMPTY);
        for digit in digits.into() {
            set[digit] = cells;
        }
        set
    }

    /// Every digit in each of these cells.
    pub(super) fn filling(cells: impl Into<CellSet>) -> Self {
        Self([cells.into(); 16])
    }

    pub(super) fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self[digit].contains(cell)
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    pub fn digits(&self) -> DigitSet {
        EVERY_DIGIT.iter().filter(|&digit| !self[digit].is_empty()).collect()
    }

    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        EVERY_DIGIT.iter().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// Its members, by digit and then by cell.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + use<> {
        let of_digit = |(digit, cells): (Digit, CellSet)| {
            cells.iter().map(move |cell| Candidate { cell, digit })
        };
        EVERY_DIGIT.iter().zip(self.0).flat_map(of_digit)
    }

    /// A hash that is quick, and the same on every machine. A search that takes two sets for one
    /// only passes over a step.
    pub(super) fn fingerprint(&self) -> u64 {
        let mix =
            |hash: u64, word: u64| (hash ^ hash >> 29 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0.iter().flat_map(|cells| cells.words()).fold(0, mix)
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] - other.0[digit]))
    }

    pub(super) fn within(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] & other.0[digit]))
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] | other.0[digit]))
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        for Candidate { cell, digit } in members {
            set[digit] |= cell;
        }
        set
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit]
    }
}
