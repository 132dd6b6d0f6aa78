//! As many digits as cells, bound to each other within a house.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{CellSet, DigitSet, House};
use crate::logic::slots::{cells_at, confined, houses_in_search_order};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{Candidate, Candidates, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// `size` cells of a house that share `size` candidates use them all up.
pub fn naked_subsets(board: &Candidates, size: usize, found: &mut Sink) -> ControlFlow<()> {
    houses_in_search_order().try_for_each(|house| {
        confined(&board.digits_by_slot(house), size, size, |slots, digits| {
            let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
            let victims = board.among(house.cells() - cells, digits);
            if victims.is_empty() {
                return Continue(());
            }
            let technique = Technique::NakedSubset(size as u8);
            let pattern = Pattern::NakedSubset(Subset { house, cells, digits });
            found(Step::eliminating(victims, technique, [30, 36, 50][size - 2], pattern))
        })
    })
}

/// `size` digits that fit only `size` cells of a house fill them all.
pub fn hidden_subsets(board: &Candidates, size: usize, found: &mut Sink) -> ControlFlow<()> {
    houses_in_search_order().try_for_each(|house| {
        confined(board.slots_by_digit(house), size, size, |digits, slots| {
            let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
            let victims = board.among(cells, !digits);
            if victims.is_empty() {
                return Continue(());
            }
            let technique = Technique::HiddenSubset(size as u8);
            let pattern = Pattern::HiddenSubset(Subset { house, cells, digits });
            found(Step::eliminating(victims, technique, [34, 40, 54][size - 2], pattern))
        })
    })
}

/// A hidden subset leaves another digit one place in the same house.
pub fn direct_hidden_subsets(board: &Candidates, size: usize, found: &mut Sink) -> ControlFlow<()> {
    hidden_subsets(board, size, &mut |first| {
        let Pattern::HiddenSubset(Subset { house, cells, .. }) = first.pattern else {
            return Continue(());
        };
        for digit in first.eliminations.digits() {
            if let Some(cell) = (board.places(digit) & (house.cells() - cells)).single() {
                let technique = Technique::DirectHiddenSubset(size as u8);
                let pattern = Pattern::Uncovered { first: Box::new(first.clone()), house };
                let tenths = [20, 25][size - 2];
                found(Step::placing(Candidate { cell, digit }, technique, tenths, pattern))?;
            }
        }
        Continue(())
    })
}
