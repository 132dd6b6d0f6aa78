//! From the board as a player has it to the position that a hint starts from.

use super::{Candidate, Candidates};
use crate::grid::{CellSet, DigitSet, MOST_CELLS, Puzzle, SizedGrid};

/// What a player has written.
#[derive(Clone, Debug)]
pub struct Notes {
    /// All the digits on show.
    pub digits: SizedGrid,
    pub centre: [DigitSet; MOST_CELLS],
    pub corner: [DigitSet; MOST_CELLS],
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mistake {
    /// These cells hold a digit that is not the solution's.
    Digits(CellSet),
    /// The centre marks of these cells leave out the solution's digit.
    Marks(CellSet),
}

/// A cell's centre marks narrow its candidates, unless it has none.
pub fn position(
    puzzle: &Puzzle,
    solution: &SizedGrid,
    notes: &Notes,
) -> Result<Candidates, Mistake> {
    let grid = puzzle.givens.or(&notes.digits);
    let wrong = grid.filled() & grid.differences(solution);
    if !wrong.is_empty() {
        return Err(Mistake::Digits(wrong));
    }
    let marked = || grid.blanks().iter().filter(|&cell| !notes.centre[cell].is_empty());
    let lacks_truth = |&cell: &_| solution[cell].is_some_and(|it| !notes.centre[cell].contains(it));
    let wrong: CellSet = marked().filter(lacks_truth).collect();
    if !wrong.is_empty() {
        return Err(Mistake::Marks(wrong));
    }
    // The solution is among the candidates that remain, which is all that any technique needs:
    // a deadly pattern would give the givens a second solution, however the player reached it.
    let mut position = Candidates::new(&puzzle.with_givens(grid));
    for cell in marked() {
        for digit in position.digits(cell) - notes.centre[cell] {
            position.eliminate(Candidate { cell, digit });
        }
    }
    Ok(position)
}
