//! The next thing to tell a player, from the board as they have it.

use super::ladder::next_step;
use super::walk::only_solution;
use super::{Candidate, Candidates, NotUnique, Step};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, CellSet, DigitSet, Grid};

#[derive(Clone, Debug)]
pub enum Hint {
    /// These cells hold a digit that is not the solution's.
    WrongDigits(CellSet),
    /// The marks of these cells leave out the solution's digit.
    WrongMarks(CellSet),
    /// The easiest step, and the position that it starts from.
    Step(Box<Step>, Box<Candidates>),
    Finished,
    NotUnique(NotUnique),
}

/// `placed` holds the player's digits, with or without the givens. A cell's marks narrow its
/// candidates, unless it has none.
pub fn hint(
    givens: &Grid,
    placed: &Grid,
    marks: &[DigitSet; 81],
    cancel: &Cancel,
) -> Result<Hint, Cancelled> {
    let grid = givens.or(placed);
    match only_solution(givens).map(|solution| mistake(&grid, marks, &solution)) {
        Err(cause) => return Ok(Hint::NotUnique(cause)),
        Ok(Some(mistake)) => return Ok(mistake),
        Ok(None) => {}
    }
    // The solution is among the candidates that remain, which is all that any technique needs:
    // a deadly pattern would give the givens a second solution, however the player reached it.
    let mut position = Candidates::of(&grid);
    for cell in Cell::all().filter(|&cell| !marks[cell].is_empty()) {
        for digit in !marks[cell] {
            position.eliminate(Candidate { cell, digit });
        }
    }
    Ok(match next_step(&position, None, cancel)? {
        Some(step) => Hint::Step(Box::new(step), Box::new(position)),
        None => Hint::Finished,
    })
}

fn mistake(grid: &Grid, marks: &[DigitSet; 81], solution: &Grid) -> Option<Hint> {
    let wrong_digits = grid.filled() & grid.differences(solution);
    if !wrong_digits.is_empty() {
        return Some(Hint::WrongDigits(wrong_digits));
    }
    let wrong_marks: CellSet = (solution.digits())
        .filter(|&(cell, _)| grid[cell].is_none() && !marks[cell].is_empty())
        .filter_map(|(cell, digit)| (!marks[cell].contains(digit)).then_some(cell))
        .collect();
    (!wrong_marks.is_empty()).then_some(Hint::WrongMarks(wrong_marks))
}
