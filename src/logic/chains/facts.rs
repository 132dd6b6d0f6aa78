//! Claims about candidates, each with the earlier claims that it follows from.

use std::ops::{Index, Not, Range};
use std::sync::Arc;

use crate::grid::House;
use crate::logic::{Candidate, Step};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Claim {
    pub candidate: Candidate,
    pub is_true: bool,
}

impl Claim {
    pub const fn holds(candidate: Candidate) -> Self {
        Self { candidate, is_true: true }
    }

    pub const fn fails(candidate: Candidate) -> Self {
        Self { candidate, is_true: false }
    }

    pub const fn index(self) -> usize {
        2 * self.candidate.index() + self.is_true as usize
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Cause {
    Supposed,
    /// False, because its one premise is true in the same cell or in a peer.
    Blocked,
    /// True, because its premises took the cell's other digits.
    OnlyDigit,
    /// True, because its premises took the digit's other places in this house.
    OnlyPlace(House),
    /// Shown by a whole step, which its premises made possible. See [`Facts::step`].
    Step,
}

pub type FactId = u32;

#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub claim: Claim,
    pub cause: Cause,
    /// Its proof is at least this long.
    pub depth: u16,
    /// Its premises end here in [`Facts::premises`], and start where the previous fact's end.
    premises_end: u32,
}

/// Facts in the order that they were derived, so that premises come first.
#[derive(Clone, Default, Debug)]
pub struct Facts {
    facts: Vec<Fact>,
    premises: Vec<FactId>,
    /// The step behind each fact that has one, by ascending fact.
    steps: Vec<(FactId, Arc<Step>)>,
}

impl Facts {
    pub fn with_capacity(facts: usize) -> Self {
        let (premises, facts) = (Vec::with_capacity(2 * facts), Vec::with_capacity(facts));
        Self { facts, premises, steps: Vec::new() }
    }

    pub fn ids(&self) -> Range<FactId> {
        0..self.facts.len() as FactId
    }

    pub fn slice(&self, ids: &Range<FactId>) -> &[Fact] {
        &self.facts[ids.start as usize..ids.end as usize]
    }

    #[inline]
    pub fn add(
        &mut self,
        claim: Claim,
        cause: Cause,
        premises: impl IntoIterator<Item = FactId>,
    ) -> FactId {
        let mut depth = 0;
        for premise in premises {
            depth = self[premise].depth.max(depth);
            self.premises.push(premise);
        }
        let (depth, premises_end) = (depth.saturating_add(1), self.premises.len() as u32);
        self.facts.push(Fact { claim, cause, depth, premises_end });
        self.ids().end - 1
    }

    /// Adds that each of these is false because of one fact, and returns the first of them.
    #[inline]
    pub fn add_blocked(&mut self, candidates: &[Candidate], by: FactId) -> FactId {
        let (first, depth) = (self.ids().end, self[by].depth.saturating_add(1));
        let start = self.premises.len();
        self.premises.resize(start + candidates.len(), by);
        self.facts.extend(candidates.iter().enumerate().map(|(nth, &candidate)| Fact {
            claim: Claim::fails(candidate),
            cause: Cause::Blocked,
            depth,
            premises_end: (start + nth + 1) as u32,
        }));
        first
    }

    /// Forgets the facts after `last`, of which none has a step.
    pub fn end_at(&mut self, last: FactId) {
        self.premises.truncate(self[last].premises_end as usize);
        self.facts.truncate(last as usize + 1);
    }

    pub fn add_by_step(
        &mut self,
        claim: Claim,
        step: &Arc<Step>,
        premises: impl IntoIterator<Item = FactId>,
    ) -> FactId {
        let id = self.add(claim, Cause::Step, premises);
        self.steps.push((id, Arc::clone(step)));
        id
    }

    pub fn premises(&self, id: FactId) -> &[FactId] {
        let start = id.checked_sub(1).map_or(0, |previous| self[previous].premises_end);
        &self.premises[start as usize..self[id].premises_end as usize]
    }

    pub fn step(&self, id: FactId) -> Option<&Arc<Step>> {
        if self[id].cause != Cause::Step {
            return None;
        }
        let place = self.steps.binary_search_by_key(&id, |(id, _)| *id).ok()?;
        Some(&self.steps[place].1)
    }
}

impl Index<FactId> for Facts {
    type Output = Fact;

    fn index(&self, id: FactId) -> &Fact {
        &self.facts[id as usize]
    }
}

/// Finds what facts rest on, with buffers that one search reuses many times.
#[derive(Default)]
pub struct Ancestry {
    found: Vec<FactId>,
    is_found: Vec<bool>,
}

impl Ancestry {
    /// These facts and all that they follow from, in no order.
    pub fn of(&mut self, facts: &Facts, ends: &[FactId]) -> &mut [FactId] {
        self.is_found.resize(facts.facts.len(), false);
        self.found.clear();
        let (mut fresh, mut next) = (ends, 0);
        loop {
            for &id in fresh {
                if !std::mem::replace(&mut self.is_found[id as usize], true) {
                    self.found.push(id);
                }
            }
            let Some(&id) = self.found.get(next) else { break };
            (fresh, next) = (facts.premises(id), next + 1);
        }
        self.found.iter().for_each(|&id| self.is_found[id as usize] = false);
        &mut self.found
    }

    /// The scale's measure of a proof: the facts behind each end, counted for each end anew, and
    /// the length of each chain nested in it, counted once.
    pub fn length(&mut self, facts: &Facts, ends: &[FactId]) -> u32 {
        let mut length = 0;
        let mut nested: Vec<&Arc<Step>> = Vec::new();
        for &end in ends {
            let ancestors = self.of(facts, &[end]);
            length += ancestors.len() as u32;
            for step in ancestors.iter().filter_map(|&id| facts.step(id)) {
                if let Some(proof) = step.proof()
                    && !nested.iter().any(|counted| Arc::ptr_eq(counted, step))
                {
                    length += proof.length;
                    nested.push(step);
                }
            }
        }
        length
    }

    /// A copy of just the facts behind `ends`, and where those ends are in it.
    pub fn extract(&mut self, facts: &Facts, ends: &[FactId]) -> (Facts, Vec<FactId>) {
        let kept = self.of(facts, ends);
        kept.sort_unstable();
        let renumber = |id: &FactId| kept.partition_point(|kept| kept < id) as FactId;
        let mut copy = Facts::with_capacity(kept.len());
        for &id in kept.iter() {
            let premises = facts.premises(id).iter().map(renumber);
            match facts.step(id) {
                Some(step) => copy.add_by_step(facts[id].claim, step, premises),
                None => copy.add(facts[id].claim, facts[id].cause, premises),
            };
        }
        (copy, ends.iter().map(renumber).collect())
    }
}
