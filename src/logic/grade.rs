//! A puzzle's rating, which is that of the hardest step on the ladder's path through it.

use super::{Candidates, Ladder, Level, Rating, Step, Technique};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Grid;
use crate::rules::Puzzle;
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
    match solve(puzzle) {
        Verdict::Unique(_) => {}
        Verdict::None => return Err(NotUnique::NoSolution),
        Verdict::Multiple(_) => return Err(NotUnique::SeveralSolutions),
    }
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

impl Grade {
    /// Before any step.
    pub const NONE: Self = Self { rating: Rating::from_tenths(0), hardest: None, is_floor: false };

    /// Counts one more step.
    pub fn with(self, step: &Step) -> Self {
        match step.rating > self.rating {
            true => Self { rating: step.rating, hardest: Some(step.technique), ..self },
            false => self,
        }
    }

    /// For a path that has ended at `end` with no ceiling. Only a nested chain could have gone on.
    pub fn ending_at(self, end: &Candidates) -> Self {
        let (nested, is_floor) = (Technique::NestedChain, !end.open().is_empty());
        match is_floor && self.rating < nested.rating() {
            true => Self { rating: nested.rating(), hardest: Some(nested), is_floor },
            false => Self { is_floor, ..self },
        }
    }
}

/// Grades a puzzle known to have one solution. `None` as soon as it would pass `ceiling`.
pub fn grade(
    puzzle: &Puzzle,
    ceiling: Option<Rating>,
    cancel: &Cancel,
) -> Result<Option<Grade>, Cancelled> {
    grade_aloud(puzzle, ceiling, cancel, &mut |_| {})
}

/// [`grade`], for a person who waits: after each step, `so_far` gets the least that it can be.
pub fn grade_aloud(
    puzzle: &Puzzle,
    ceiling: Option<Rating>,
    cancel: &Cancel,
    so_far: &mut dyn FnMut(Grade),
) -> Result<Option<Grade>, Cancelled> {
    let (mut ladder, mut grade) = (Ladder::new(Candidates::new(puzzle), ceiling), Grade::NONE);
    while let Some(step) = ladder.advance(cancel)? {
        grade = grade.with(&step);
        so_far(Grade { is_floor: true, ..grade });
    }
    Ok(Some(grade.ending_at(ladder.position())).filter(|it| !it.is_floor || ceiling.is_none()))
}

/// The level of a puzzle known to have one solution. To be extreme is to pass the ceiling of
/// expert, by however much, so the slow top of the ladder is never climbed.
pub fn level(puzzle: &Puzzle, cancel: &Cancel) -> Result<Level, Cancelled> {
    let grade = grade(puzzle, Level::Expert.ceiling(), cancel)?;
    Ok(grade.map_or(Level::Extreme, |grade| grade.rating.level()))
}
