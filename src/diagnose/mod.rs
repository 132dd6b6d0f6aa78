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
use crate::grid::{Clash, Grid};
use crate::solve::{Solver, Verdict};

/// No puzzle with fewer givens has exactly one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_GIVENS: usize = 17;

/// All that can be said about a puzzle's givens.
#[derive(Clone, PartialEq, Debug)]
pub struct Diagnosis {
    pub verdict: Verdict,
    pub clashes: Vec<Clash>,
    /// Every mended slip that leaves exactly one solution, most likely first, no two alike.
    pub repairs: Vec<Repair>,
    /// The same repairs, gathered by the place to check, most likely first.
    pub suspects: Vec<Suspect>,
    /// What is wrong, for a broken puzzle that no single repair mends.
    pub fault: Option<Fault>,
    /// For a valid puzzle: the moved given that would make its pattern symmetric and keep it valid.
    pub symmetric_twin: Option<Repair>,
}

/// Solves the puzzle and, unless it has exactly one solution, looks for the typo.
pub fn diagnose(givens: &Grid, cancel: &Cancel) -> Result<Diagnosis, Cancelled> {
    let verdict = Solver::Fast.search(givens, 2, cancel)?.verdict();
    let (repairs, symmetric_twin) = match verdict {
        Verdict::Unique(_) => (Vec::new(), repair::symmetric_twin(givens, cancel)?),
        _ => (repair::ranked(givens, verdict, cancel)?, None),
    };
    let fault = match verdict {
        Verdict::None if repairs.is_empty() => Some(Fault::contradiction(givens, cancel)?),
        Verdict::Multiple(solution) if repairs.is_empty() => {
            Some(Fault::ambiguity(givens, &solution, cancel)?)
        }
        _ => None,
    };
    let (clashes, suspects) = (givens.clashes().collect(), suspect::gather(&repairs));
    Ok(Diagnosis { verdict, clashes, repairs, suspects, fault, symmetric_twin })
}

impl Diagnosis {
    /// A sentence or two to stand under the verdict. A valid puzzle seldom needs any.
    pub fn summary(&self) -> Option<String> {
        if let Some(twin) = &self.symmetric_twin {
            return Some(format!("One move would make the pattern symmetric. {}.", twin.text));
        }
        match (&self.fault, self.verdict) {
            (Some(fault), _) => Some(fault.to_string()),
            (None, Verdict::None) => Some("A clue is probably mistyped.".to_owned()),
            (None, Verdict::Multiple(_)) => Some("A clue is probably missing or mistyped.".into()),
            (None, Verdict::Unique(_)) => None,
        }
    }
}
