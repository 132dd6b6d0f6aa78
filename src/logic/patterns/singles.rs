//! A digit with one place, or a cell with one digit.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{Digit, House, HouseKind};
use crate::logic::masks;
use crate::logic::step::{Pattern, Sink};
use crate::logic::{Candidate, Candidates, Changes, Step, Technique};

/// A house has one open cell.
pub fn last_cells(board: &Candidates, changes: Changes, found: &mut Sink) -> ControlFlow<()> {
    board.houses_in(changes).try_for_each(|house| {
        if let Some(cell) = (board.open() & board.tables().cells(house)).single()
            && let Some(digit) = board.digits(cell).single()
        {
            found(last_cell(Candidate { cell, digit }, house))?;
        }
        Continue(())
    })
}

/// A house has one place for a digit.
pub fn hidden_singles(board: &Candidates, changes: Changes, found: &mut Sink) -> ControlFlow<()> {
    board.houses_in(changes).try_for_each(|house| {
        let offsets = board.offsets_by_digit(house);
        for index in masks::bits(masks::those(|index| offsets[index].is_power_of_two())) {
            let cell = board.tables().cell_at(house, masks::lowest(offsets[index]));
            found(hidden_single(Candidate::new(cell, Digit::from_index(index)), house))?;
        }
        Continue(())
    })
}

/// A cell has one candidate.
pub fn naked_singles(board: &Candidates, changes: Changes, found: &mut Sink) -> ControlFlow<()> {
    for cell in board.open() & changes.cells {
        if let Some(digit) = board.digits(cell).single() {
            found(naked_single(Candidate { cell, digit }))?;
        }
    }
    Continue(())
}

/// The easiest single that places this candidate.
pub fn single_for(board: &Candidates, placed: Candidate) -> Option<Step> {
    let Candidate { cell, digit } = placed;
    let (tables, is_alone) = (board.tables(), board.digits(cell) == digit.into());
    let houses = || tables.houses_of(cell).iter();
    let is_last = |own: &&(House, _)| is_alone && board.open() & tables.cells(own.0) == cell.into();
    if let Some(&(house, _)) = houses().find(is_last) {
        return Some(last_cell(placed, house));
    }
    match houses().find(|&&(house, bit)| board.offsets_by_digit(house)[digit] == bit) {
        Some(&(house, _)) => Some(hidden_single(placed, house)),
        None => is_alone.then(|| naked_single(placed)),
    }
}

fn last_cell(placed: Candidate, house: House) -> Step {
    Step::placing(placed, Technique::LastCell, Pattern::LastCell(house))
}

fn hidden_single(placed: Candidate, house: House) -> Step {
    let step = Step::placing(placed, Technique::HiddenSingle, Pattern::HiddenSingle(house));
    step.harder_by(if house.kind() == HouseKind::Box { 0 } else { 3 })
}

pub fn naked_single(placed: Candidate) -> Step {
    Step::placing(placed, Technique::NakedSingle, Pattern::NakedSingle)
}
