//! The argument that a chain step keeps.

use super::{Cause, Claim, FactId, Facts};
use crate::grid::{Cell, Digit, House};
use crate::logic::step::Pattern;
use crate::logic::{Candidate, CandidateSet, Candidates, Rating, Step, Technique};

#[derive(Clone, Debug)]
pub struct Proof {
    pub argument: Argument,
    pub branches: Vec<Branch>,
    /// Its size as the scale counts it.
    pub length: u32,
}

/// How the branches of a proof lead to its conclusion.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Argument {
    /// One branch with two ends: a candidate is true, and it is false.
    Refutation,
    /// One branch that ends with its own supposition, and so also runs backwards.
    Cycle,
    /// One branch from a candidate being false to another being true, so one of the two is true.
    EitherEnd,
    /// A branch for each case, and all end with the conclusion.
    Cases(Split),
}

/// Cases of which one must hold.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Split {
    /// It is true, or it is false.
    Candidate(Candidate),
    Cell(Cell),
    House(House, Digit),
}

/// A supposition, which is the first fact, and what it leads to.
#[derive(Clone, Debug)]
pub struct Branch {
    pub facts: Facts,
    pub ends: Vec<FactId>,
}

impl Branch {
    pub fn supposition(&self) -> Claim {
        self.facts[0].claim
    }
}

/// What a proof's length adds to its rating: a tenth for each of 4, 6, 8, 12, 16, 24… that the
/// length, less two, exceeds.
pub fn tenths_for_length(length: u32) -> u8 {
    let thresholds = (0..40).map(|n| [4, 6][n % 2] << (n / 2));
    thresholds.take_while(|threshold| length > threshold + 2).count() as u8
}

/// The longest proof that keeps a chain of this base at or under `ceiling`.
pub fn longest_under(ceiling: Rating, base: Rating) -> u32 {
    let spare = usize::from(ceiling.tenths().saturating_sub(base.tenths())).min(39);
    ([4, 6][spare % 2] << (spare / 2)) + 2
}

impl Proof {
    /// `base` is its rating before its length is added.
    pub fn into_step(self, conclusion: Claim, technique: Technique, base: Rating) -> Step {
        let (rating, candidate) = (base.plus(tenths_for_length(self.length)), conclusion.candidate);
        let pattern = Pattern::Chain(self);
        let step = match conclusion.is_true {
            true => Step::placing(candidate, technique, pattern),
            false => Step::eliminating([candidate].into_iter().collect(), technique, pattern),
        };
        Step { rating, ..step }
    }

    /// The whole steps that its claims rest on.
    pub fn inner_steps(&self) -> impl Iterator<Item = &Step> {
        let facts = self.branches.iter().map(|branch| &branch.facts);
        facts.flat_map(|facts| facts.ids().filter_map(|id| facts.step(id).map(AsRef::as_ref)))
    }

    /// The cells and houses whose every candidate it accounts for.
    pub fn exhausts(&self, board: &Candidates) -> CandidateSet {
        let mut all = match self.argument {
            Argument::Cases(Split::Cell(cell)) => CandidateSet::filling(cell),
            Argument::Cases(Split::House(house, digit)) => {
                CandidateSet::of(board.tables().cells(house), digit)
            }
            _ => CandidateSet::EMPTY,
        };
        for Branch { facts, .. } in &self.branches {
            for id in facts.ids() {
                let Candidate { cell, digit } = facts[id].claim.candidate;
                match facts[id].cause {
                    Cause::OnlyDigit => all = all | CandidateSet::filling(cell),
                    Cause::OnlyPlace(house) => all[digit] |= board.tables().cells(house),
                    _ => all = facts.step(id).map_or(all, |step| all | step.exhausts(board)),
                }
            }
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_past_each_threshold() {
        let lengths = [4, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 514, 515];
        assert_eq!(lengths.map(tenths_for_length), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 14, 15]);
    }
}
