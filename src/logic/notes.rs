//! From the board as a player has it to the position that a hint starts from.

use std::cell::LazyCell;

use super::candidates::Marks;
use super::{Candidate, CandidateSet, Candidates, Level, Rung};
use crate::grid::{Cell, CellSet, DigitSet, HouseKind, MOST_CELLS, SizedGrid};
use crate::rules::Puzzle;

/// What a player has written.
#[derive(Clone, Debug)]
pub struct Notes {
    /// All the digits on show.
    pub digits: SizedGrid,
    pub centre: [DigitSet; MOST_CELLS],
    pub corner: [DigitSet; MOST_CELLS],
}

impl Notes {
    /// These digits, and no marks.
    pub fn unmarked(digits: SizedGrid) -> Self {
        Self {
            digits,
            centre: [DigitSet::EMPTY; MOST_CELLS],
            corner: [DigitSet::EMPTY; MOST_CELLS],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mistake {
    /// These cells hold a digit that is not the solution's.
    Digits(CellSet),
    /// The centre marks of these cells leave out the solution's digit.
    Marks(CellSet),
}

impl Mistake {
    pub fn cells(self) -> CellSet {
        let (Self::Digits(cells) | Self::Marks(cells)) = self;
        cells
    }
}

/// A cell's centre marks narrow its candidates, unless it has none. Corner marks narrow a digit's
/// places in a box, where they plainly can.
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
    let narrowed = ruled_out_by_corners(&position, solution, notes).within(position.all());
    position.eliminate_all(&narrowed);
    Ok(position.with_marks(Marks { centre: notes.centre, left_out_of_corners: narrowed }))
}

/// Corner marks list a digit's places in a box, but the list may be unfinished, so one that leaves
/// out the true place is no mistake. A list counts if the player has marked the whole box. Else it
/// needs two places or more, and the others must each be one plain step from being crossed out, or
/// a hint could rest on a lucky omission.
fn ruled_out_by_corners(board: &Candidates, solution: &SizedGrid, notes: &Notes) -> CandidateSet {
    let having = |has: &dyn Fn(Cell) -> bool| board.open().iter().filter(|&it| has(it)).collect();
    let cornered: CellSet = having(&|cell| !notes.corner[cell].is_empty());
    let (mut ruled_out, one_step) =
        (CandidateSet::EMPTY, LazyCell::new(|| crossed_out_in_one_step(board)));
    for house in board.geometry().houses().iter().filter(|house| house.kind() == HouseKind::Box) {
        let cells = board.tables().cells(house) & board.open();
        let written: DigitSet = cells.iter().map(|cell| notes.corner[cell]).collect();
        let is_whole = cornered.contains(cells)
            && cells
                .iter()
                .all(|cell| solution[cell].is_some_and(|it| notes.corner[cell].contains(it)));
        for digit in written & board.digits_in(cells) {
            let unlisted = cells - having(&|cell| notes.corner[cell].contains(digit));
            let is_list = ((cells - unlisted) & board.places(digit)).has_several();
            if is_whole || is_list && one_step[digit].contains(unlisted & board.places(digit)) {
                ruled_out[digit] |= unlisted;
            }
        }
    }
    ruled_out
}

/// All that some technique of a hard puzzle crosses out in this very position.
fn crossed_out_in_one_step(board: &Candidates) -> CandidateSet {
    let rungs = Rung::all(board.geometry()).filter(|(_, it)| it.level() <= Level::Hard);
    let steps = rungs.flat_map(|(rung, _)| rung.steps(board));
    steps.fold(CandidateSet::EMPTY, |all, step| all | step.eliminations)
}
