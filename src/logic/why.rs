//! The shortest reason against a wrong digit.

use super::chains::{Claim, Forcing, refutation};
use super::plan::{Goal, way_to};
use super::step::Pattern;
use super::{Candidate, Candidates, Lesson, Level, Notes, Step, Wording, position};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, CellSet, DigitSet, MOST_CELLS, SizedGrid};
use crate::rules::Puzzle;

/// Why a digit cannot be where the player has it.
#[derive(Clone, Debug)]
pub struct WhyWrong {
    /// The clash in words, or else a sentence that leads in to the lessons.
    pub text: String,
    /// The cells of the clash, the wrong one among them. Empty if there is none.
    pub clash: CellSet,
    /// They start from the board less all its wrong digits, and may place others on the way. The
    /// last crosses the digit out, or places one that rules it out. Empty for a clash, and where
    /// the ladder stops short.
    pub lessons: Vec<Lesson>,
}

/// `None` unless the player has a wrong digit in `cell`. The reason rests on right digits and
/// marks alone, so a clash with another wrong digit does not count.
pub fn why_wrong(
    puzzle: &Puzzle,
    solution: &SizedGrid,
    notes: &Notes,
    cell: Cell,
    cancel: &Cancel,
) -> Result<Option<WhyWrong>, Cancelled> {
    let shown = puzzle.givens.or(&notes.digits);
    let Some(digit) = shown[cell].filter(|&digit| Some(digit) != solution[cell]) else {
        return Ok(None);
    };
    let mut right = Notes { digits: shown.without(shown.differences(solution)), ..notes.clone() };
    let mut clashes = puzzle.geometry.clashes(right.digits.with(cell, Some(digit)));
    if let Some(clash) = clashes.next() {
        let text = clash.text(&puzzle.geometry);
        return Ok(Some(WhyWrong { text, clash: clash.cells(), lessons: Vec::new() }));
    }

    // Marks under a digit are not on show, and a wrong digit may have taken true marks with it.
    for (cell, truth) in solution.digits() {
        if shown[cell].is_some() || !right.centre[cell].contains(truth) {
            right.centre[cell] = DigitSet::EMPTY;
        }
    }
    right.corner = [DigitSet::EMPTY; MOST_CELLS];
    let start = position(puzzle, solution, &right).expect("its mistakes have been taken out");
    let lessons = lessons_against(start, Candidate { cell, digit }, cancel)?;
    let heading = cell.as_heading();
    let text = match lessons.len() {
        0 => format!("{heading} is not {digit} in the solution, but no technique shows why yet."),
        1 => format!("{heading} cannot be {digit}, as this step shows."),
        _ => format!("{heading} cannot be {digit}, as these steps show."),
    };
    Ok(Some(WhyWrong { text, clash: CellSet::EMPTY, lessons }))
}

/// The way of a hint, unless it is much shorter to follow the digit to its dead end.
fn lessons_against(
    start: Candidates,
    wrong: Candidate,
    cancel: &Cancel,
) -> Result<Vec<Lesson>, Cancelled> {
    let dead_end = refutation(&start, Claim::holds(wrong), Forcing::Dynamic(0), cancel)?;
    // With one forcing chain at hand, there is no call to search for others.
    let hardest = dead_end.as_ref().and(Level::Expert.ceiling());
    let way = way_to(&start, Goal::Against(wrong), hardest, cancel, &mut |_| {})?;
    let is_fit = |step: &Step| way.is_empty() || follows_from_its_start(step, &start);
    let Some(dead_end) = dead_end.filter(is_fit) else { return Ok(way) };
    let dead_end = vec![Lesson::new(dead_end, start.into())];
    let to_read = |way: &[Lesson]| -> usize {
        way.iter().map(|lesson| 1 + lesson.explain(Wording::Letters).lines.len()).sum()
    };
    let is_much_shorter = way.len() > 1 && 3 * to_read(&dead_end) <= 2 * to_read(&way);
    Ok(if way.is_empty() || is_much_shorter { dead_end } else { way })
}

/// A chain says "if … then" of each sum and rule in it, which misleads where that crosses
/// something out in any case.
fn follows_from_its_start(chain: &Step, board: &Candidates) -> bool {
    let mut inner = chain.proof().into_iter().flat_map(|proof| proof.inner_steps());
    inner.all(|step| match &step.pattern {
        Pattern::Sum(sum) => sum.step(board).is_none(),
        Pattern::Rule(deduction) => deduction.clone().step(board).is_none(),
        _ => true,
    })
}
