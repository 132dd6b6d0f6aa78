//! Finding and counting solutions, with three solvers: `vector` for classic puzzles, `general` for
//! any other, and `backtrack`, the reference to which both are held.

mod backtrack;
mod budget;
mod general;
mod samples;
mod vector;
mod verdict;

pub use backtrack::{Backtracker, Move};
pub use budget::Budget;
pub use samples::{shuffled, sparse_board, with_more_givens};
pub use vector::{Findings, InstructionSet};
pub use verdict::{Found, SizedVerdict, Verdict};

use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Grid, SizedGrid};
use crate::rules::Puzzle;
use general::Wanted;

/// Solves a puzzle, and proves whether the solution is the only one.
///
/// ```
/// use ninefold::{Grid, Verdict, solve};
///
/// let puzzle: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///                     7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let Verdict::Unique(solution) = solve(&puzzle) else { panic!("it has one solution") };
/// assert!(solution.to_string().starts_with("534678912"));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solve(puzzle: &Grid) -> Verdict {
    Cancel::never(|cancel| Solver::Fast.search(puzzle, 2, cancel)).verdict()
}

/// [`solve`] for each puzzle, in order. It works on several at once in the processor's vector
/// registers, so a long list is several times faster than a call for each.
///
/// ```
/// use ninefold::{Level, generate, solve, solve_all};
///
/// let puzzles: Vec<_> = (0..20).map(|seed| generate(Level::Easy, seed)).collect();
/// let verdicts = solve_all(&puzzles);
/// assert_eq!(verdicts[7], solve(&puzzles[7]));
/// ```
pub fn solve_all(puzzles: &[Grid]) -> Vec<Verdict> {
    let found = Cancel::never(|cancel| Solver::Fast.search_all(puzzles, 2, cancel));
    found.iter().map(Found::verdict).collect()
}

/// The first solution found, with no proof that it is the only one.
///
/// ```
/// use ninefold::{Grid, first_solution};
///
/// assert!(first_solution(&Grid::EMPTY).is_some());
///
/// let two_fives_in_a_row: Grid = format!("55{}", ".".repeat(79)).parse()?;
/// assert_eq!(first_solution(&two_fives_in_a_row), None);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn first_solution(puzzle: &Grid) -> Option<Grid> {
    Cancel::never(|cancel| Solver::Fast.search(puzzle, 1, cancel)).first
}

/// The number of solutions, or `limit` if there are at least that many.
///
/// ```
/// use ninefold::{Grid, count};
///
/// let puzzle: Grid = "534678912 672195348 198342567 85976.42. 42685.79.
///                     713924856 961537284 287419635 345286179".parse()?;
/// assert_eq!(count(&puzzle, 1000), 2);
/// assert_eq!(count(&Grid::EMPTY, 1000), 1000);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn count(puzzle: &Grid, limit: u64) -> u64 {
    Cancel::never(|cancel| Solver::Fast.search(puzzle, limit, cancel)).count
}

/// Solves a puzzle of any size and rules, and proves whether the solution is the only one.
pub fn judge(puzzle: &Puzzle, cancel: &Cancel) -> Result<SizedVerdict, Cancelled> {
    Ok(Solver::Fast.search_puzzle(puzzle, 2, cancel)?.verdict())
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Solver {
    /// The widest vectors that the processor has.
    Fast,
    /// The same search and the same results, with no special instructions.
    Portable,
    /// The reference solver.
    Backtrack,
}

impl Solver {
    /// Counts solutions up to `limit`.
    pub fn search(self, puzzle: &Grid, limit: u64, cancel: &Cancel) -> Result<Found, Cancelled> {
        Ok(self.search_all(std::slice::from_ref(puzzle), limit, cancel)?[0])
    }

    /// [`Self::search`] for any size and rules. A region that is still being painted is ignored.
    pub fn search_puzzle(
        self,
        puzzle: &Puzzle,
        limit: u64,
        cancel: &Cancel,
    ) -> Result<Found<SizedGrid>, Cancelled> {
        match (self, puzzle.classic()) {
            (Self::Backtrack, _) => backtrack::search(puzzle, limit, cancel),
            (_, None) => {
                let found =
                    general::search(puzzle, Wanted::first_of(limit), &mut { u64::MAX }, cancel)?;
                found.map(Found::from).ok_or(Cancelled)
            }
            (_, Some(givens)) => {
                let Found { count, first } = self.search(&givens, limit, cancel)?;
                Ok(Found { count, first: first.map(SizedGrid::from) })
            }
        }
    }

    /// [`Self::search`] for each puzzle, in order. Many at once are several times faster than one
    /// by one, and give the same results.
    pub fn search_all(
        self,
        puzzles: &[Grid],
        limit: u64,
        cancel: &Cancel,
    ) -> Result<Vec<Found>, Cancelled> {
        let instructions = match self {
            Self::Fast => InstructionSet::fastest_for(puzzles.len()),
            Self::Portable => InstructionSet::Portable,
            Self::Backtrack => {
                let search = |&puzzle: &Grid| {
                    let Found { count, first } = backtrack::search(&puzzle.into(), limit, cancel)?;
                    Ok(Found { count, first: first.and_then(|first| first.classic()) })
                };
                return puzzles.iter().map(search).collect();
            }
        };
        Ok(instructions.search_all(puzzles, limit, cancel)?.found)
    }
}
