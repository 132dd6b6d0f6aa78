//! Why a puzzle has no solution or several, and which slip of the hand would explain it.

mod fault;
mod likelihood;
mod repair;
mod slip;
mod suspect;
mod symmetry;
#[cfg(test)]
mod tests;
mod typing;

pub use fault::Fault;
pub use repair::Repair;
pub use suspect::Suspect;
pub use typing::is_still_being_typed;

use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Clash, Puzzle};
use crate::solve::{SizedVerdict, Solver, Verdict, judge};

/// No puzzle with fewer givens has exactly one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_GIVENS: usize = 17;

/// All that can be said about a puzzle's givens.
#[derive(Clone, PartialEq, Debug)]
pub struct Diagnosis {
    pub verdict: SizedVerdict,
    pub clashes: Vec<Clash>,
    /// Every mended slip that leaves exactly one solution, most likely first, no two alike.
    pub repairs: Vec<Repair>,
    /// The same for slips in the rules: a sum, a cage, a region, a forgotten rule.
    pub rule_repairs: Vec<Repair>,
    /// Both kinds of repair, gathered by the place to check, most likely first.
    pub suspects: Vec<Suspect>,
    /// What is wrong, for a broken puzzle that no single repair mends.
    pub fault: Option<Fault>,
    /// For a valid puzzle: the moved given that would make its pattern symmetric and keep it valid.
    pub symmetric_twin: Option<Repair>,
}

/// Solves the puzzle and, unless it has exactly one solution, looks for the typo.
/// `last_typed` is a clue until whose typing the board had one solution.
pub fn diagnose(
    puzzle: &Puzzle,
    last_typed: Option<Cell>,
    cancel: &Cancel,
) -> Result<Diagnosis, Cancelled> {
    let clashes = puzzle.geometry.clashes(puzzle.givens).collect();
    let Some(givens) = &puzzle.classic() else {
        let verdict = judge(puzzle, cancel)?;
        return Ok(Diagnosis {
            verdict,
            clashes,
            repairs: Vec::new(),
            rule_repairs: Vec::new(),
            suspects: Vec::new(),
            fault: None,
            symmetric_twin: None,
        });
    };
    let verdict = Solver::Fast.search(givens, 2, cancel)?.verdict();
    let (mut repairs, symmetric_twin) = match verdict {
        Verdict::Unique(_) => (Vec::new(), repair::symmetric_twin(givens, cancel)?),
        _ => (repair::ranked(givens, verdict, cancel)?, None),
    };
    repairs.sort_by_key(|repair| last_typed.is_none_or(|cell| !repair.cells.contains(cell)));
    let fault = match verdict {
        Verdict::None if repairs.is_empty() => Some(Fault::contradiction(givens, cancel)?),
        Verdict::Multiple(solution) if repairs.is_empty() => {
            Some(Fault::ambiguity(givens, &solution, cancel)?)
        }
        _ => None,
    };
    let (verdict, suspects) = (verdict.into(), suspect::gather(&repairs));
    Ok(Diagnosis {
        verdict,
        clashes,
        repairs,
        rule_repairs: Vec::new(),
        suspects,
        fault,
        symmetric_twin,
    })
}

impl Diagnosis {
    /// A sentence or two to stand under the verdict. A valid puzzle seldom needs any.
    pub fn summary(&self) -> Option<String> {
        if let Some(twin) = &self.symmetric_twin {
            return Some(format!("One move would make the pattern symmetric. {}.", twin.text));
        }
        match (&self.fault, self.verdict) {
            (Some(fault), _) => Some(fault.to_string()),
            (None, SizedVerdict::None) => Some("A clue is probably mistyped.".to_owned()),
            (None, SizedVerdict::Multiple(_)) => {
                Some("A clue is probably missing or mistyped.".into())
            }
            (None, SizedVerdict::Unique(_)) => None,
        }
    }
}
