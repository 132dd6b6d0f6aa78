//! An alternating chain as players read it: one of its two ends is true.
//!
//! The scale has a chain refute one candidate. Without that first supposition and its denial, the
//! same links rule out all that both ends rule out, or prove an end that is both.

use super::{Argument, Branch, Cause, Facts, Proof};
use crate::logic::step::Pattern;
use crate::logic::{CandidateSet, Candidates, Step, Technique};

/// Any other kind of step comes back as it is.
pub fn from_either_end(step: Step, board: &Candidates) -> Step {
    let (Technique::XChain | Technique::Chain, Pattern::Chain(proof)) =
        (step.technique, &step.pattern)
    else {
        return step;
    };
    let (old, trim) = (&proof.branches[0].facts, u32::from(proof.argument == Argument::Refutation));
    let mut facts = Facts::with_capacity(old.ids().len());
    let mut last = facts.add(old[trim].claim, Cause::Supposed, []);
    for id in trim + 1..old.ids().end - trim {
        last = facts.add(old[id].claim, old[id].cause, [last]);
    }
    let [first_end, last_end] = [0, last].map(|id| facts[id].claim.candidate);
    let (placement, eliminations) = match first_end == last_end {
        true => (Some(first_end), CandidateSet::EMPTY),
        false => (None, board.excluded_by(first_end).within(&board.excluded_by(last_end))),
    };
    let branches = vec![Branch { facts, ends: vec![last] }];
    let proof = Proof { argument: Argument::EitherEnd, branches, length: proof.length };
    Step { placement, eliminations, pattern: Pattern::Chain(proof), ..step }
}
