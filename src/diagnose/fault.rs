//! What is wrong with a puzzle that no single repair mends.

use std::fmt;

use itertools::{Itertools, chain};

use crate::cancel::{Cancel, Cancelled};
use crate::grid::{CellSet, Digit, Grid, House};
use crate::solve::Solver;

/// Solutions are counted this far.
pub const SOLUTION_LIMIT: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Fault {
    /// These givens alone have no solution, and would have one with any of them gone.
    Contradiction { givens: CellSet },
    /// There are this many solutions, or at least so many at the limit of 10,000. `differing`
    /// holds every cell in which any two differ, whatever their number.
    Ambiguity { solutions: u64, differing: CellSet },
}

impl Fault {
    /// The cells to light up.
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::Contradiction { givens } => givens,
            Self::Ambiguity { differing, .. } => differing,
        }
    }

    /// For a puzzle with no solution. Which givens remain depends on the order in which they are
    /// dropped, and small contradictions tend to lie in one digit or around one box, so each of
    /// those is tried as the part to drop last.
    pub(super) fn contradiction(puzzle: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        if let Some(clash) = puzzle.clashes().next() {
            return Ok(Self::Contradiction { givens: clash.cells() });
        }
        let digits = Digit::all().map(|digit| puzzle.cells_with(digit));
        let surroundings =
            (0..9).map(|n| House::block(n).cells().iter().map(|cell| cell.peers()).collect());
        let mut smallest = puzzle.filled();
        for kept_longest in chain!(digits, surroundings) {
            let needed = needed_givens(puzzle, kept_longest, cancel)?;
            if needed.len() < smallest.len() {
                smallest = needed;
            }
        }
        Ok(Self::Contradiction { givens: smallest })
    }

    /// For a puzzle with several solutions, of which `solution` is one.
    pub(super) fn ambiguity(
        puzzle: &Grid,
        solution: &Grid,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut differing = CellSet::EMPTY;
        for cell in !puzzle.filled() {
            for digit in puzzle.candidates(cell) {
                if differing.contains(cell) || solution[cell] == Some(digit) {
                    continue;
                }
                let other = Solver::Fast.search(&puzzle.with(cell, Some(digit)), 1, cancel)?.first;
                differing |= other.map_or(CellSet::EMPTY, |other| other.differences(solution));
            }
        }
        let solutions = Solver::Fast.search(puzzle, SOLUTION_LIMIT, cancel)?.count;
        Ok(Self::Ambiguity { solutions, differing })
    }
}

/// Drops each given in turn, unless that would let the rest be solved.
fn needed_givens(
    puzzle: &Grid,
    kept_longest: CellSet,
    cancel: &Cancel,
) -> Result<CellSet, Cancelled> {
    let mut needed = puzzle.filled();
    for cell in needed.iter().sorted_by_key(|&cell| kept_longest.contains(cell)) {
        if Solver::Fast.search(&puzzle.only(needed - cell), 1, cancel)?.count == 0 {
            needed -= cell;
        }
    }
    Ok(needed)
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = self.cells().len();
        match *self {
            Self::Contradiction { .. } => {
                write!(f, "No single change mends it. {cells} clues contradict each other.")
            }
            Self::Ambiguity { solutions, .. } => {
                let at_least = if solutions >= SOLUTION_LIMIT { "At least " } else { "" };
                let solutions = match solutions {
                    0..1000 => solutions.to_string(),
                    _ => format!("{},{:03}", solutions / 1000, solutions % 1000),
                };
                write!(f, "{at_least}{solutions} solutions, which differ in {cells} cells.")
            }
        }
    }
}
