//! Finding and counting solutions.

mod backtrack;
mod board;
mod guess;
mod lanes;
mod matching;
mod propagate;
mod search;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use backtrack::{Backtracker, Move};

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
pub fn solve(puzzle: &Grid) -> Verdict {
    Cancel::never(|cancel| Solver::Fast.search(puzzle, 2, cancel)).verdict()
}

/// The first solution found, with no proof that it is the only one.
pub fn first_solution(puzzle: &Grid) -> Option<Grid> {
    Cancel::never(|cancel| Solver::Fast.search(puzzle, 1, cancel)).first
}

/// The number of solutions, or `limit` if there are at least that many.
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
    /// The vector path where the processor has one, else the portable one.
    Fast,
    Portable,
    /// The reference solver.
    Backtrack,
}

impl Solver {
    /// Counts solutions up to `limit`.
    pub fn search(self, puzzle: &Grid, limit: u64, cancel: &Cancel) -> Result<Found, Cancelled> {
        match self {
            Self::Fast | Self::Portable => Ok(self.search_all(&[*puzzle], limit, cancel)?[0]),
            Self::Backtrack => {
                let mut found = Found::default();
                let Ok(mut search) = Backtracker::new(puzzle) else {
                    return Ok(found);
                };
                while found.count < limit {
                    cancel.check()?;
                    match search.step() {
                        Move::Exhausted => break,
                        Move::Solved => {
                            found.count += 1;
                            found.first.get_or_insert(*search.grid());
                        }
                        Move::Try(_) | Move::Backtrack(_) => {}
                    }
                }
                Ok(found)
            }
        }
    }

    /// [`Self::search`] for each puzzle, in order. Many at once are faster than one by one.
    pub fn search_all(
        self,
        puzzles: &[Grid],
        limit: u64,
        cancel: &Cancel,
    ) -> Result<Vec<Found>, Cancelled> {
        let path = match self {
            Self::Backtrack => {
                return puzzles.iter().map(|puzzle| self.search(puzzle, limit, cancel)).collect();
            }
            Self::Portable => 0,
            Self::Fast if puzzles.len() < 16 => 1,
            Self::Fast => 2,
        };
        Ok(run(path, search::Job { puzzles, limit, cancel })?.0)
    }
}

pub use search::Job;
pub fn run(path: u32, job: Job) -> search::Outcome {
    if path >= 2
        && let Some(outcome) = x86::with_avx512(job)
    {
        return outcome;
    }
    if path >= 1
        && let Some(outcome) = x86::with_avx2(job)
    {
        return outcome;
    }
    job.run::<lanes::Portable>()
}

fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}
