//! Finding and counting solutions.
//!
//! The fast solver gives each lane of a vector register its own puzzle, so the rules of Sudoku run
//! without a branch on 4, 8 or 16 puzzles at once. From the bottom up:
//!
//! | Module | Its job |
//! |---|---|
//! | `lanes`, `x86` | a register, for each instruction set |
//! | `fields`, `board` | how candidates lie in words, and words in registers |
//! | `propagate`, `guess` | the rules, and the choice of a guess, in all lanes at once |
//! | `walk` | one lane's way through its search tree |
//! | `rescue`, `matching` | the way out of a search that has stalled |
//! | `search` | keeping every lane busy |

// Loops over fixed ranges unroll inside a function that enables vector instructions. Iterator
// adapters may be left outside it.
#![allow(clippy::needless_range_loop)]

mod backtrack;
mod board;
mod fields;
mod guess;
mod instruction_set;
mod lanes;
mod matching;
mod propagate;
mod rescue;
mod samples;
mod search;
#[cfg(test)]
mod tests;
mod walk;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use backtrack::{Backtracker, Move};
pub use instruction_set::InstructionSet;
pub use samples::{shuffled, sparse_board, with_more_givens};
pub use search::Report;

use crate::cancel::{Cancel, Cancelled};
use crate::grid::Grid;

/// How many solutions a puzzle has. There is no fourth case, so a `match` needs no wildcard.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Verdict {
    /// It has no solution.
    None,
    /// It has exactly this one.
    Unique(Grid),
    /// It has several, and this is one of them.
    Multiple(Grid),
}

impl Verdict {
    /// The solution, or one of them.
    pub fn solution(&self) -> Option<Grid> {
        match *self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }

    /// The word that the command line prints.
    pub(crate) fn word(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
        }
    }
}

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

/// What a search found before it ended or reached its limit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Found {
    pub count: u64,
    pub first: Option<Grid>,
}

impl Found {
    /// The verdict of a search whose limit was at least 2.
    pub fn verdict(&self) -> Verdict {
        match (self.first, self.count) {
            (None, _) => Verdict::None,
            (Some(solution), 1) => Verdict::Unique(solution),
            (Some(solution), _) => Verdict::Multiple(solution),
        }
    }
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
                let search = |puzzle| backtrack::search(puzzle, limit, cancel);
                return puzzles.iter().map(search).collect();
            }
        };
        Ok(instructions.search_all(puzzles, limit, cancel)?.found)
    }
}
