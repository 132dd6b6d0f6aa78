//! A digit with one place, or a cell with one digit.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{Digit, HouseKind};
use crate::logic::slots::{self, CELLS, houses_in_search_order};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{Candidate, Candidates, Step, Technique};

/// A house has one open cell.
pub fn last_cells(board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
    houses_in_search_order().try_for_each(|house| {
        if let Some(cell) = (board.open() & house.cells()).single()
            && let Some(digit) = board.digits(cell).single()
        {
            let pattern = Pattern::LastCell(house);
            found(Step::placing(Candidate { cell, digit }, Technique::LastCell, 10, pattern))?;
        }
        Continue(())
    })
}

/// A house has one place for a digit.
pub fn hidden_singles(board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
    houses_in_search_order().try_for_each(|house| {
        for (index, &places) in board.slots_by_digit(house).iter().enumerate() {
            if slots::size(places) == 1 {
                let cell = CELLS[house][places.trailing_zeros() as usize];
                let placement = Candidate::new(cell, Digit::from_index(index));
                let tenths = if house.kind() == HouseKind::Box { 12 } else { 15 };
                let pattern = Pattern::HiddenSingle(house);
                found(Step::placing(placement, Technique::HiddenSingle, tenths, pattern))?;
            }
        }
        Continue(())
    })
}

/// A cell has one candidate.
pub fn naked_singles(board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
    for cell in board.open() {
        if let Some(digit) = board.digits(cell).single() {
            let placement = Candidate { cell, digit };
            found(Step::placing(placement, Technique::NakedSingle, 23, Pattern::NakedSingle))?;
        }
    }
    Continue(())
}
