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
    pub(super) fn at(board: &Candidates, house: House, seats: Mask, digits: Mask) -> Self {
        let cells = board.tables().cells_at(house, seats);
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
        confined(&board.digits_by_seat(house), size, size, |seats, digits| {
            if masks::bits(digits).all(|digit| board.seats_by_digit(house)[digit] & !seats == 0) {
                return Continue(());
            }
            let subset = Subset::at(board, house, seats, digits);
            let victims = board.among(board.tables().cells(house) - subset.cells, subset.digits);
            let (technique, tenths) = (Technique::NakedSubset(size as u8), [30, 36, 50][size - 2]);
            found(Step::eliminating(victims, technique, tenths, Pattern::NakedSubset(subset)))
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
    each_hidden(board, size, changes, |house, seats, digits, _| {
        found(hidden_step(board, Subset::at(board, house, seats, digits)))
    })
}

/// A hidden subset leaves another digit one place in the same house.
pub fn direct_hidden_subsets(
    board: &Candidates,
    size: usize,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    each_hidden(board, size, changes, |house, seats, digits, others| {
        for other in masks::bits(others) {
            let left = board.seats_by_digit(house)[other] & !seats;
            if left.is_power_of_two() {
                let cell = board.tables().cell_at(house, masks::lowest(left));
                let first = hidden_step(board, Subset::at(board, house, seats, digits));
                found(Step::placing(
                    Candidate::new(cell, Digit::from_index(other)),
                    Technique::DirectHiddenSubset(size as u8),
                    [20, 25][size - 2],
                    Pattern::Uncovered { first: Box::new(first), house },
                ))?;
            }
        }
        Continue(())
    })
}

/// Visits the house, seats and digits of each hidden subset that has other digits, and those.
fn each_hidden(
    board: &Candidates,
    size: usize,
    changes: Changes,
    mut visit: impl FnMut(House, Mask, Mask, Mask) -> ControlFlow<()>,
) -> ControlFlow<()> {
    board.houses_in(changes).try_for_each(|house| {
        let places = board.seats_by_digit(house);
        confined(places, size, size, |digits, seats| {
            match masks::those(|digit| places[digit] & seats != 0) & !digits {
                0 => Continue(()),
                others => visit(house, seats, digits, others),
            }
        })
    })
}

fn hidden_step(board: &Candidates, subset: Subset) -> Step {
    let size = subset.digits.len();
    let victims = board.among(subset.cells, board.other_than(subset.digits));
    let (technique, tenths) = (Technique::HiddenSubset(size as u8), [34, 40, 54][size - 2]);
    Step::eliminating(victims, technique, tenths, Pattern::HiddenSubset(subset))
}
