//! As many digits as cells, bound to each other within a house.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{CellSet, Digit, DigitSet, House};
use crate::logic::masks::{self, Mask, confined};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{Candidate, Candidates, Changes, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Subset {
    pub(super) fn at(board: &Candidates, house: House, offsets: Mask, digits: Mask) -> Self {
        let cells = board.tables().cells_at(house, offsets);
        Self { house, cells, digits: DigitSet::from_bits(digits) }
    }
}

/// `size` cells of a house that share `size` candidates use them all up.
pub fn naked_subsets(
    board: &Candidates,
    size: usize,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    board.houses_in(changes).try_for_each(|house| {
        confined(&board.digits_by_offset(house), size, size, |offsets, digits| {
            if masks::bits(digits).all(|digit| board.offsets_by_digit(house)[digit] & !offsets == 0)
            {
                return Continue(());
            }
            let subset = Subset::at(board, house, offsets, digits);
            let victims = board.among(board.tables().cells(house) - subset.cells, subset.digits);
            let technique = Technique::NakedSubset(size as u8);
            found(Step::eliminating(victims, technique, Pattern::NakedSubset(subset)))
        })
    })
}

/// `size` digits that fit only `size` cells of a house fill them all.
pub fn hidden_subsets(
    board: &Candidates,
    size: usize,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    each_hidden(board, size, changes, |house, offsets, digits, _| {
        found(hidden_step(board, Subset::at(board, house, offsets, digits)))
    })
}

/// A hidden subset leaves another digit one place in the same house.
pub fn direct_hidden_subsets(
    board: &Candidates,
    size: usize,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    each_hidden(board, size, changes, |house, offsets, digits, others| {
        for other in masks::bits(others) {
            let left = board.offsets_by_digit(house)[other] & !offsets;
            if left.is_power_of_two() {
                let cell = board.tables().cell_at(house, masks::lowest(left));
                let first = hidden_step(board, Subset::at(board, house, offsets, digits));
                found(Step::placing(
                    Candidate::new(cell, Digit::from_index(other)),
                    Technique::DirectHiddenSubset(size as u8),
                    Pattern::Uncovered { first: Box::new(first), house },
                ))?;
            }
        }
        Continue(())
    })
}

/// Visits each hidden subset whose cells still allow other digits: its house, offsets and digits, and
/// those other digits.
fn each_hidden(
    board: &Candidates,
    size: usize,
    changes: Changes,
    mut visit: impl FnMut(House, Mask, Mask, Mask) -> ControlFlow<()>,
) -> ControlFlow<()> {
    board.houses_in(changes).try_for_each(|house| {
        let places = board.offsets_by_digit(house);
        confined(places, size, size, |digits, offsets| {
            match masks::those(|digit| places[digit] & offsets != 0) & !digits {
                0 => Continue(()),
                others => visit(house, offsets, digits, others),
            }
        })
    })
}

fn hidden_step(board: &Candidates, subset: Subset) -> Step {
    let size = subset.digits.len();
    let victims = board.among(subset.cells, board.other_than(subset.digits));
    let technique = Technique::HiddenSubset(size as u8);
    Step::eliminating(victims, technique, Pattern::HiddenSubset(subset))
}
