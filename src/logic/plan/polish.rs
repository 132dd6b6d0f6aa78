//! Last touches to a way, so that it suits the marks which its steps leave on the board.

use std::sync::Arc;

use super::Goal;
use super::prune::redo;
use crate::grid::{CellSet, DigitSet};
use crate::logic::patterns::naked_single;
use crate::logic::step::Pattern;
use crate::logic::sums::{Equation, Reason, combinations};
use crate::logic::{Candidate, CandidateSet, Candidates, Lesson, Rating, Step};

/// The digit of one of these cells, if it is down to one candidate.
pub fn lone_mark(board: &Arc<Candidates>, marked: CellSet) -> Option<Lesson> {
    let mut cells = marked.in_reading_order();
    let placed = cells.find_map(|cell| Some(Candidate::new(cell, board.digits(cell).single()?)))?;
    Some(Lesson::new(naked_single(placed), board.clone()))
}

/// The same way only as far as a step that leaves a cell one mark, and then that cell's digit.
/// `None` if it passes over no such cell.
pub fn cut_at_lone_mark(way: &[Lesson]) -> Option<Vec<Lesson>> {
    way.windows(2).zip(1..).find_map(|(pair, taken)| {
        let (marked, next) = (pair[0].step().eliminations.cells(), &pair[1]);
        let is_lone = |it: Candidate| marked.contains(it.cell) && next.position.count(it.cell) == 1;
        let last = lone_mark(&next.position, marked)?;
        let is_passed_over = !next.step().placement.is_some_and(is_lone);
        is_passed_over.then(|| way[..taken].iter().cloned().chain([last]).collect())
    })
}

/// The same way, but with no step that leaves a mark which its cell's cage could never use. `None`
/// if a step that the goal needs does not hold after that.
pub fn within_sums(way: &[Lesson], goal: Goal, ceiling: Rating) -> Option<Vec<Lesson>> {
    let (mut position, mut lessons) = (way.first()?.position(), Vec::new());
    for lesson in way {
        let Some(mut step) = redo(lesson, &position, ceiling) else { continue };
        let spare = never_in_sum(&position, step.eliminations.cells()).without(&step.eliminations);
        if !spare.is_empty() {
            let eliminations = step.eliminations | spare;
            step = Step { eliminations, pattern: Pattern::WithinSums(step.clone().into()), ..step };
        }
        let is_last = goal.is_reached_by(&step, &position);
        let lesson = Lesson::new(step, position);
        position = Arc::new(lesson.after());
        lessons.push(lesson);
        if is_last {
            return Some(lessons);
        }
    }
    None
}

/// The candidates of these cells that no combination has, going by the digits in their cages alone.
fn never_in_sum(board: &Candidates, cells: CellSet) -> CandidateSet {
    let of_cage = |cage: Equation| {
        let unused = board.other_than(board.grid().digits_in(cage.known));
        let usable: DigitSet = combinations(&cage, unused).collect();
        board.among(cage.plus & cells, board.other_than(usable))
    };
    Equation::of_cages(board).map(of_cage).fold(CandidateSet::EMPTY, |all, it| all | it)
}

/// Where a sum leaves one of its own cells a single candidate, a player writes the digit at once.
pub fn place_by_sum(way: &mut Vec<Lesson>) {
    let [.., narrowing, last] = &way[..] else { return };
    let (Pattern::Sum(sum), Some(placed)) = (&narrowing.step().pattern, last.step().placement)
    else {
        return;
    };
    let is_narrowing = matches!(sum.reason, Reason::Combinations | Reason::Arrangement);
    let is_lone =
        narrowing.position.count(placed.cell) > 1 && last.position.count(placed.cell) == 1;
    if is_narrowing && is_lone {
        let (placement, eliminations) = (Some(placed), CandidateSet::EMPTY);
        let step = Step { placement, eliminations, ..narrowing.step().clone() };
        let lesson = Lesson::new(step, narrowing.position());
        way.splice(way.len() - 2.., [lesson]);
    }
}
