//! The path from a puzzle to its solution, and the rating that is the path's hardest step.

use super::ladder::next_step;
use super::{Candidates, Level, Rating, Step, Technique};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Grid, Puzzle};
use crate::solve::{Verdict, solve};

/// Why a puzzle has no rating.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NotUnique {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has more than one solution.
    #[error("the puzzle has more than one solution")]
    SeveralSolutions,
}

pub(super) fn only_solution(puzzle: &Grid) -> Result<Grid, NotUnique> {
    match solve(puzzle) {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::None => Err(NotUnique::NoSolution),
        Verdict::Multiple(_) => Err(NotUnique::SeveralSolutions),
    }
}

/// Rates a puzzle by the hardest step on the easiest way to solve it. A full grid is rated 0.0.
///
/// Most puzzles take well under a millisecond, and the hardest known take seconds.
///
/// ```
/// use ninefold::{Grid, Level, NotUnique, rate};
///
/// let puzzle: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///                     7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let rating = rate(&puzzle)?;
/// assert_eq!(rating.to_string(), "1.2");
/// assert_eq!(rating.level(), Level::Easy);
///
/// assert_eq!(rate(&Grid::EMPTY), Err(NotUnique::SeveralSolutions));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Grid) -> Result<Rating, NotUnique> {
    only_solution(puzzle)?;
    let grade = Cancel::never(|cancel| grade(&(*puzzle).into(), None, cancel));
    Ok(grade.expect("the top of the ladder solves any puzzle").rating)
}

/// A rating, with the technique that earned it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Grade {
    pub rating: Rating,
    /// `None` for a full grid.
    pub hardest: Option<Technique>,
    /// The ladder stopped short of the solution, and the true rating is at least this.
    pub is_floor: bool,
}

/// Grades a puzzle known to have one solution. `None` as soon as it would pass `ceiling`.
pub fn grade(
    puzzle: &Puzzle,
    ceiling: Option<Rating>,
    cancel: &Cancel,
) -> Result<Option<Grade>, Cancelled> {
    let Some(givens) = puzzle.classic() else {
        return Ok(Some(Grade { rating: Rating::from_tenths(10), hardest: None, is_floor: true }));
    };
    let mut walk = Walk::under(ceiling, &givens, cancel);
    while walk.advance()?.is_some() {}
    Ok(walk.position.open().is_empty().then_some(walk.grade))
}

/// The level of a puzzle known to have one solution. To be extreme is to pass the ceiling of
/// expert, by however much, so the slow top of the ladder is never climbed.
pub fn level(puzzle: &Puzzle, cancel: &Cancel) -> Result<Level, Cancelled> {
    let grade = grade(puzzle, Level::Expert.ceiling(), cancel)?;
    Ok(grade.map_or(Level::Extreme, |grade| grade.rating.level()))
}

/// The steps from a puzzle to its solution, each found when it is asked for.
pub struct Walk {
    position: Candidates,
    grade: Grade,
    ceiling: Option<Rating>,
    /// Gone once the walk has reported that it was cancelled.
    cancel: Option<Cancel>,
}

impl Walk {
    pub fn new(puzzle: &Grid, cancel: &Cancel) -> Result<Self, NotUnique> {
        only_solution(puzzle)?;
        Ok(Self::under(None, puzzle, cancel))
    }

    fn under(ceiling: Option<Rating>, puzzle: &Grid, cancel: &Cancel) -> Self {
        let grade = Grade { rating: Rating::from_tenths(0), hardest: None, is_floor: false };
        Self { position: Candidates::of(puzzle), grade, ceiling, cancel: Some(cancel.clone()) }
    }

    /// The position that the next step starts from.
    pub fn position(&self) -> &Candidates {
        &self.position
    }

    /// The grade of the steps so far.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    fn advance(&mut self) -> Result<Option<Step>, Cancelled> {
        let Some(cancel) = self.cancel.take() else { return Ok(None) };
        let step = next_step(&self.position, self.ceiling, &cancel)?;
        self.cancel = Some(cancel);
        if let Some(step) = &step {
            self.position.apply(step);
            if step.rating > self.grade.rating {
                self.grade =
                    Grade { rating: step.rating, hardest: Some(step.technique), is_floor: false };
            }
        }
        Ok(step)
    }
}

impl Iterator for Walk {
    type Item = Result<Step, Cancelled>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}
