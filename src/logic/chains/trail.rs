//! Following one supposition as far as it goes.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::sync::Arc;

use super::forcing::forcing_chains;
use super::{Cause, Claim, FactId, Facts, Forcing, Strand, alternating_chains};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Digit};
use crate::logic::slots::{self, CELLS, SEATS};
use crate::logic::{Candidate, Candidates, Rung, Step};

/// Two facts that contradict each other, the true claim first.
pub type Conflict = [FactId; 2];

/// What one supposition led to.
pub struct Trail {
    pub facts: Range<FactId>,
    pub conflict: Option<Conflict>,
}

/// Follows suppositions in one position, and keeps the facts of them all.
pub struct Tracker<'a> {
    base: &'a Candidates,
    rules: Forcing,
    pub facts: Facts,
    /// The latest fact for each claim. One from before `start` belongs to another trail.
    latest: [FactId; Claim::COUNT],
    start: FactId,
    /// The position less the candidates that this trail has ruled out, if the rules remember them.
    board: Candidates,
}

impl<'a> Tracker<'a> {
    pub fn new(base: &'a Candidates, rules: Forcing) -> Self {
        let mut facts = Facts::with_capacity(8192);
        // A placeholder, so that zeroes in `latest` come before every trail.
        let any = Candidate::new(Cell::from_index(0), Digit::from_index(0));
        facts.add(Claim::fails(any), Cause::Supposed, []);
        Self { base, rules, facts, latest: [0; Claim::COUNT], start: 0, board: base.clone() }
    }

    pub fn follow(&mut self, supposition: Claim, cancel: &Cancel) -> Result<Trail, Cancelled> {
        cancel.check()?;
        self.start = self.facts.ids().end;
        if self.rules != Forcing::Multiple {
            self.board.clone_from(self.base);
        }
        self.latest[supposition.index()] = self.facts.add(supposition, Cause::Supposed, []);
        let mut flow = self.spread(self.start);
        // A supposition that forces nothing leaves the position as it was, and so without steps.
        while flow.is_continue() && self.facts.ids().end > self.start + 1 {
            let (steps, fresh) = (self.inner_steps(cancel)?, self.facts.ids().end);
            flow = self.adopt(steps);
            if flow.is_break() || self.facts.ids().end == fresh {
                break;
            }
            flow = self.spread(fresh);
        }
        Ok(Trail { facts: self.start..self.facts.ids().end, conflict: flow.break_value() })
    }

    fn known(&self, claim: Claim) -> Option<FactId> {
        Some(self.latest[claim.index()]).filter(|&id| id >= self.start)
    }

    /// Notes the newest fact, and stops if its opposite is known.
    #[inline]
    fn note(&mut self, claim: Claim, id: FactId) -> ControlFlow<Conflict> {
        self.latest[claim.index()] = id;
        match self.known(!claim) {
            None => Continue(()),
            Some(opposite) => Break(if claim.is_true { [id, opposite] } else { [opposite, id] }),
        }
    }

    /// Works through the facts from `next` on: true ones at once, and false ones in their turn.
    fn spread(&mut self, mut next: FactId) -> ControlFlow<Conflict> {
        self.spread_true(next)?;
        while next < self.facts.ids().end {
            let (id, claim) = (next, self.facts[next].claim);
            next += 1;
            if !claim.is_true {
                let fresh = self.facts.ids().end;
                self.force(id, claim.candidate)?;
                self.spread_true(fresh)?;
            }
        }
        Continue(())
    }

    #[inline]
    fn spread_true(&mut self, from: FactId) -> ControlFlow<Conflict> {
        for id in from..self.facts.ids().end {
            let claim = self.facts[id].claim;
            if claim.is_true {
                self.block(id, claim.candidate)?;
            }
        }
        Continue(())
    }

    /// A true candidate makes false the others of its cell, and its like in its houses.
    fn block(&mut self, id: FactId, Candidate { cell, digit }: Candidate) -> ControlFlow<Conflict> {
        if self.rules != Forcing::Nishio {
            for digit in self.board.digits(cell) - digit {
                self.rule_out(Candidate { cell, digit }, id)?;
            }
        }
        for (house, bit) in SEATS[cell] {
            for slot in slots::bits(self.board.slots_by_digit(house)[digit] & !bit) {
                self.rule_out(Candidate::new(CELLS[house][slot], digit), id)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn rule_out(&mut self, candidate: Candidate, by: FactId) -> ControlFlow<Conflict> {
        let claim = Claim::fails(candidate);
        if self.known(claim).is_some() {
            return Continue(());
        }
        let id = self.facts.add(claim, Cause::Blocked, [by]);
        self.note(claim, id)
    }

    /// A false candidate may leave its cell one digit, or a house one place.
    fn force(&mut self, id: FactId, lost: Candidate) -> ControlFlow<Conflict> {
        let Candidate { cell, digit } = lost;
        let remembers = self.rules != Forcing::Multiple;
        if remembers {
            self.board.eliminate(lost);
        }
        if self.rules != Forcing::Nishio
            && let Some(left) = (self.board.digits(cell) - digit).single()
        {
            let gone = self.base.digits(cell) - left - digit;
            let gone = gone.iter().map(|digit| Candidate { cell, digit });
            self.make_true(Candidate::new(cell, left), Cause::OnlyDigit, id, gone)?;
        }
        for (house, bit) in SEATS[cell] {
            let left = self.board.slots_by_digit(house)[digit] & !bit;
            if slots::size(left) == 1 {
                let at = |slot: usize| Candidate::new(CELLS[house][slot], digit);
                let gone = slots::bits(self.base.slots_by_digit(house)[digit] & !left & !bit);
                let forced = at(left.trailing_zeros() as usize);
                self.make_true(forced, Cause::OnlyPlace(house), id, gone.map(at))?;
            }
        }
        Continue(())
    }

    #[inline]
    fn make_true(
        &mut self,
        candidate: Candidate,
        cause: Cause,
        last_gone: FactId,
        gone_before: impl Iterator<Item = Candidate>,
    ) -> ControlFlow<Conflict> {
        let claim = Claim::holds(candidate);
        if self.known(claim).is_some() {
            return Continue(());
        }
        let before = gone_before.map(|gone| self.latest[Claim::fails(gone).index()]);
        let id = self.facts.add(claim, cause, std::iter::once(last_gone).chain(before));
        self.note(claim, id)
    }

    /// Every step of the simplest technique that the rules allow inside a stalled trail.
    fn inner_steps(&self, cancel: &Cancel) -> Result<Vec<Step>, Cancelled> {
        let Forcing::Dynamic(level @ 1..) = self.rules else { return Ok(Vec::new()) };
        for rung in [Rung::Locked, Rung::HiddenSubset(2), Rung::NakedSubset(2), Rung::Fish(2)] {
            let steps = rung.steps(&self.board);
            if !steps.is_empty() {
                return Ok(steps);
            }
        }
        let steps = match level {
            2 | 3 => alternating_chains(&self.board, Strand::Mixed, false),
            _ => Vec::new(),
        };
        match level {
            3 if steps.is_empty() => forcing_chains(&self.board, Forcing::Multiple, cancel),
            4.. => forcing_chains(&self.board, Forcing::Dynamic(level - 4), cancel),
            _ => Ok(steps),
        }
    }

    fn adopt(&mut self, steps: Vec<Step>) -> ControlFlow<Conflict> {
        for step in steps.into_iter().map(Arc::new) {
            let gone = self.base.all().without(self.board.all()).within(&step.exhausts());
            let premises: Vec<FactId> =
                gone.iter().map(|gone| self.latest[Claim::fails(gone).index()]).collect();
            let placed = step.placement.map(Claim::holds);
            for claim in step.eliminations.iter().map(Claim::fails).chain(placed) {
                if self.known(claim).is_none() && !premises.is_empty() {
                    let id = self.facts.add_by_step(claim, &step, premises.iter().copied());
                    self.note(claim, id)?;
                }
            }
        }
        Continue(())
    }
}
