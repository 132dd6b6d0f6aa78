//! The ways to fill the cells of an equation.

use arrayvec::ArrayVec;

use super::Equation;
use crate::grid::{Cell, DigitSet};
use crate::logic::masks::{self, Mask, Masks};
use crate::logic::{Candidate, CandidateSet, Candidates};
use crate::rules;

/// The sets of digits out of `from` that could fill an equation that is like a cage.
pub fn combinations(equation: &Equation, from: DigitSet) -> impl Iterator<Item = DigitSet> + use<> {
    rules::combinations(from, equation.plus.len(), equation.total.into())
}

/// What the fillings of an equation use between them.
pub struct Fillings {
    cells: ArrayVec<Cell, 16>,
    /// For each of those cells: its candidates, and those that some filling uses.
    options: Masks,
    used: Masks,
    /// The sets of digits that can be arranged in the cells. Only for an equation like a cage.
    pub combinations: Vec<DigitSet>,
}

impl Fillings {
    pub fn of(board: &Candidates, equation: &Equation) -> Self {
        Self::allowing(board, equation, |_| true)
    }

    /// With only those combinations that are allowed, if the equation is like a cage.
    pub fn allowing(
        board: &Candidates,
        equation: &Equation,
        is_allowed: impl Fn(DigitSet) -> bool,
    ) -> Self {
        let cells: ArrayVec<Cell, 16> = equation.cells().iter().collect();
        let mut all = Self { cells, options: [0; 16], used: [0; 16], combinations: Vec::new() };
        for (options, &cell) in all.options.iter_mut().zip(&all.cells) {
            *options = board.digits(cell).bits();
        }
        if equation.is_like_a_cage(board) {
            let sets = combinations(equation, board.digits_in(equation.plus));
            all.combinations = sets.filter(|&set| is_allowed(set) && all.arrange(set)).collect();
        } else {
            let of_cell = |&cell: &Cell| {
                let (peers, cells) = (board.tables().peers(cell), all.cells.iter().enumerate());
                let peers = cells.map(|(nth, &other)| Mask::from(peers.contains(other)) << nth);
                (if equation.plus.contains(cell) { 1 } else { -1 }, peers.sum())
            };
            let terms: ArrayVec<_, 16> = all.cells.iter().map(of_cell).collect();
            all.fill_from(0, &terms, all.options, equation.total);
        }
        all
    }

    /// The candidates that no filling uses.
    pub fn unused(&self) -> Option<CandidateSet> {
        let of_cell = |(nth, &cell): (usize, &Cell)| {
            let digits = DigitSet::from_bits(self.options[nth] & !self.used[nth]);
            digits.iter().map(move |digit| Candidate { cell, digit })
        };
        (self.used != self.options)
            .then(|| self.cells.iter().enumerate().flat_map(of_cell).collect())
    }

    pub fn exist(&self) -> bool {
        self.used[0] != 0
    }

    /// The digits that every combination has.
    pub fn needed(&self) -> DigitSet {
        self.combinations.iter().copied().reduce(|all, set| all & set).unwrap_or_default()
    }

    /// Whether each cell can have a digit of its own out of `set`. Given one such matching, a cell
    /// can take another's digit just if a chain of swaps leads from that other back to it.
    fn arrange(&mut self, set: DigitSet) -> bool {
        let (count, options) = (self.cells.len(), self.options.map(|digits| digits & set.bits()));
        let Some(holders) = rules::matching(&options.map(DigitSet::from_bits)[..count]) else {
            return false;
        };
        let holder = |digit: usize| holders[digit].map_or(0, usize::from);
        let mut reach: Masks = [0; 16];
        for cell in 0..count {
            reach[cell] = masks::bits(options[cell]).map(|digit| 1 << holder(digit)).sum();
        }
        for through in 0..count {
            let onward = reach[through];
            reach =
                reach.map(|cells| if cells >> through & 1 == 1 { cells | onward } else { cells });
        }
        for (cell, &options) in options.iter().enumerate().take(count) {
            let fits = masks::bits(options).filter(|&it| reach[holder(it)] >> cell & 1 == 1);
            self.used[cell] |= fits.map(|digit| 1 << digit).sum::<Mask>();
        }
        true
    }

    /// Tries each filling of the cells from `nth` on that makes `total`, and says if there is one.
    /// A term is a cell's sign, and which of the cells are its peers.
    fn fill_from(&mut self, nth: usize, terms: &[(i16, Mask)], options: Masks, total: i16) -> bool {
        let (sign, peers) = terms[nth];
        let mut workable = 0;
        if nth + 1 == terms.len() {
            let value = total * sign;
            workable = if (1..=16).contains(&value) { options[nth] & 1 << (value - 1) } else { 0 };
        } else {
            for digit in masks::bits(options[nth]) {
                let mut narrowed = options;
                masks::bits(peers).for_each(|peer| narrowed[peer] &= !(1 << digit));
                if self.fill_from(nth + 1, terms, narrowed, total - sign * (digit as i16 + 1)) {
                    workable |= 1 << digit;
                }
            }
        }
        self.used[nth] |= workable;
        workable != 0
    }
}
