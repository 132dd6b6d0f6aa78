//! Puzzles that need one technique, and nothing harder.

use super::dice::Dice;
use super::{dug, filled};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Grid, Puzzle};
use crate::logic::{Candidates, Technique, Walk, grade};
use crate::solve::Solver;

pub struct Practice {
    pub puzzle: Puzzle,
    /// The position in which the technique is needed.
    pub spot: Candidates,
}

/// A seed's puzzle number `index` whose hardest step is of this technique, unless it is too rare.
pub fn practice(
    technique: Technique,
    seed: u64,
    index: u64,
    cancel: &Cancel,
) -> Result<Option<Practice>, Cancelled> {
    let dice = &mut Dice::new([seed, index, u64::MAX]);
    for _ in 0..5000 {
        let solution = filled(Grid::EMPTY, Cell::all().next(), dice).expect("a full grid exists");
        let givens = dug(solution, 0, dice, Solver::Fast, cancel)?;
        let grade = grade(&givens.into(), technique.rating().level().ceiling(), cancel)?;
        if grade.is_some_and(|grade| grade.hardest == Some(technique))
            && let Ok(mut walk) = Walk::new(&givens, cancel)
        {
            while let (spot, Some(step)) = (walk.position().clone(), walk.next().transpose()?) {
                if step.technique == technique {
                    return Ok(Some(Practice { puzzle: givens.into(), spot }));
                }
            }
        }
    }
    Ok(None)
}
