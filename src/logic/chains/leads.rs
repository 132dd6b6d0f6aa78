//! One slow search for forcing chains finds many, and most of them outlast the next few steps.

use std::collections::VecDeque;

use super::forcing::{forcing_chains, refutation};
use super::{Argument, Claim, Forcing};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{Candidates, Rating, Step};

/// A full search follows several hundred suppositions.
const MOST_TRIES: usize = 40;

/// The suppositions that the last search refuted, and that no step has used.
pub struct Leads {
    /// The shortest first.
    refuted: VecDeque<(Claim, Forcing)>,
    /// Whether they have been tried since the last step.
    are_tried: bool,
    hardest: Rating,
}

impl Default for Leads {
    fn default() -> Self {
        Self { refuted: VecDeque::new(), are_tried: false, hardest: Rating::from_tenths(0) }
    }
}

impl Leads {
    pub fn note(&mut self, taken: &Step) {
        (self.hardest, self.are_tried) = (self.hardest.max(taken.rating), false);
    }

    /// A chain from a lead, if one is no harder than an earlier step. Otherwise the shortest of
    /// this strength, so that the rating never rises without a full search.
    pub fn chain(
        &mut self,
        board: &Candidates,
        forcing: Forcing,
        cancel: &Cancel,
    ) -> Result<Option<Step>, Cancelled> {
        self.refuted.retain(|(claim, _)| board.all().contains(claim.candidate));
        let tries = if std::mem::replace(&mut self.are_tried, true) { 0 } else { MOST_TRIES };
        for _ in 0..tries.min(self.refuted.len()) {
            let Some((claim, forcing)) = self.refuted.pop_front() else { break };
            match refutation(board, claim, forcing, cancel)? {
                Some(step) if step.rating <= self.hardest => return Ok(Some(step)),
                // It may be shorter once other candidates have gone.
                Some(_) => self.refuted.push_back((claim, forcing)),
                None => {}
            }
        }
        let mut steps = forcing_chains(board, forcing, Rating::HIGHEST, cancel)?.into_iter();
        let Some(shortest) = steps.next() else { return Ok(None) };
        let lead = |step: Step| {
            let proof = step.proof().filter(|proof| proof.argument == Argument::Refutation)?;
            Some((proof.branches[0].supposition(), forcing))
        };
        self.refuted = steps.filter_map(lead).collect();
        Ok(Some(shortest))
    }
}
