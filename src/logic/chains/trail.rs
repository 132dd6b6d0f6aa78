//! Following one supposition as far as it goes.

use std::collections::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::sync::Arc;

use super::graph::{Graph, MOST_EXCLUDED, Remaining};
use super::{Cause, ChainKind, Claim, FactId, Facts, Forcing, alternating_chains};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::by_rule::{Angle, RuleDeduction};
use crate::logic::step::Pattern;
use crate::logic::sums::{Deduction, Equation, Reason, equations_for_chains};
use crate::logic::{Candidate, Candidates, Changes, Rating, Rung, Step};

/// Two facts that contradict each other, the true claim first.
pub type Conflict = [FactId; 2];

/// A trail breaks off at a conflict, or with none when it has gone too deep.
type Onward = ControlFlow<Option<Conflict>>;

/// Finds the forcing chains of a position. They are made of trails, and a trail can nest them.
pub type Nested = fn(&Candidates, Forcing, Rating, &Cancel) -> Result<Vec<Step>, Cancelled>;

/// What one supposition led to.
pub struct Trail {
    pub facts: Range<FactId>,
    pub conflict: Option<Conflict>,
}

/// Follows suppositions in one position, and keeps the facts of them all.
pub struct Tracker<'a> {
    base: &'a Candidates,
    graph: &'a Graph,
    /// A trail is given up at facts this deep, which no proof that is wanted can have.
    too_deep: u32,
    forcing: Forcing,
    nested: Nested,
    pub facts: Facts,
    /// The latest fact for each claim. One from before `start` belongs to another trail.
    latest: Vec<FactId>,
    start: FactId,
    /// The graph's, less the candidates that this trail has ruled out, if it remembers them.
    tallies: Vec<Remaining>,
    /// Room for what one candidate rules out.
    blocked: [Candidate; MOST_EXCLUDED],
    /// The position under the supposition, which is brought up to date only for inner steps.
    board: Candidates,
    equations: Vec<Equation>,
    /// The step, if any, that an equation or a unit gave with these candidates in its cells. The
    /// equations are numbered first. Many trails narrow a few cells in just the same way.
    arranged: HashMap<(usize, Vec<DigitSet>), Option<Box<Step>>>,
}

/// The patterns that a trail tries when it stalls, in order.
const INNER_RUNGS: [Rung; 4] =
    [Rung::Locked, Rung::HiddenSubset(2), Rung::NakedSubset(2), Rung::Fish(2)];

/// What has changed in a trail since its sums, and each of its inner rungs, last gave nothing.
struct Unsearched {
    sums: CellSet,
    rungs: [Changes; INNER_RUNGS.len()],
}

impl<'a> Tracker<'a> {
    pub fn new(
        base: &'a Candidates,
        graph: &'a Graph,
        forcing: Forcing,
        too_deep: u32,
        nested: Nested,
    ) -> Self {
        let mut facts = Facts::with_capacity(128 * graph.tallies.len());
        // A placeholder, so that zeroes in `latest` come before every trail.
        let any = Candidate::new(Cell::from_index(0), Digit::from_index(0));
        facts.add(Claim::fails(any), Cause::Supposed, []);
        let follows_sums = matches!(forcing, Forcing::Dynamic(_));
        Self {
            base,
            graph,
            too_deep,
            forcing,
            nested,
            facts,
            latest: vec![0; 2 * base.indices()],
            start: 0,
            tallies: graph.tallies.clone(),
            blocked: [any; _],
            board: base.clone(),
            arranged: HashMap::new(),
            equations: if follows_sums { equations_for_chains(base) } else { Vec::new() },
        }
    }

    pub fn follow(&mut self, supposition: Claim, cancel: &Cancel) -> Result<Trail, Cancelled> {
        cancel.check()?;
        self.start = self.facts.ids().end;
        self.tallies.copy_from_slice(&self.graph.tallies);
        self.latest[supposition.index()] = self.facts.add(supposition, Cause::Supposed, []);
        let mut flow = self.spread(self.start);
        // A supposition that forces nothing leaves the position as it was, and so without steps.
        let has_inner_steps = !self.equations.is_empty()
            || matches!(self.forcing, Forcing::Dynamic(_)) && !self.base.tables().units.is_empty()
            || matches!(self.forcing, Forcing::Dynamic(1..))
                && self.facts.ids().end > self.start + 1;
        if flow.is_continue() && has_inner_steps {
            flow = self.go_on_by_steps(cancel)?;
        }
        let conflict = flow.break_value().flatten();
        Ok(Trail { facts: self.start..self.facts.ids().end, conflict })
    }

    /// Each time that the trail stalls, adopts the inner steps that there are.
    fn go_on_by_steps(&mut self, cancel: &Cancel) -> Result<Onward, Cancelled> {
        self.board.clone_from(self.base);
        let mut unsearched = Unsearched { sums: CellSet::EMPTY, rungs: Default::default() };
        let mut fresh = self.start;
        loop {
            let mut changed = Changes::default();
            for fact in self.facts.slice(&(fresh..self.facts.ids().end)) {
                if !fact.claim.is_true {
                    self.board.eliminate_within(fact.claim.candidate, &mut changed);
                }
            }
            unsearched.sums |= changed.cells;
            unsearched.rungs.iter_mut().for_each(|changes| *changes |= changed);
            let steps = self.inner_steps(&mut unsearched, cancel)?;
            fresh = self.facts.ids().end;
            let mut flow = self.adopt(steps);
            if flow.is_continue() && self.facts.ids().end > fresh {
                flow = self.spread(fresh);
            }
            if flow.is_break() || self.facts.ids().end == fresh {
                return Ok(flow);
            }
        }
    }

    fn known(&self, claim: Claim) -> Option<FactId> {
        Some(self.latest[claim.index()]).filter(|&id| id >= self.start)
    }

    /// Notes the newest fact, and stops if its opposite is known.
    #[inline]
    fn note(&mut self, claim: Claim, id: FactId) -> Onward {
        self.latest[claim.index()] = id;
        match self.known(!claim) {
            None => Continue(()),
            Some(opposite) => {
                Break(Some(if claim.is_true { [id, opposite] } else { [opposite, id] }))
            }
        }
    }

    /// Works through the facts from `next` on: true ones at once, and false ones in their turn.
    fn spread(&mut self, mut next: FactId) -> Onward {
        self.spread_true(next)?;
        while next < self.facts.ids().end {
            let (id, claim) = (next, self.facts[next].claim);
            next += 1;
            if u32::from(self.facts[id].depth) >= self.too_deep {
                return Break(None);
            } else if !claim.is_true {
                let fresh = self.facts.ids().end;
                self.force(id, claim.candidate)?;
                self.spread_true(fresh)?;
            }
        }
        Continue(())
    }

    #[inline]
    fn spread_true(&mut self, from: FactId) -> Onward {
        for id in from..self.facts.ids().end {
            let claim = self.facts[id].claim;
            if claim.is_true {
                self.block(id, claim.candidate)?;
            }
        }
        Continue(())
    }

    /// A true candidate makes false the others of its cell, and its like in its peers.
    fn block(&mut self, id: FactId, candidate: Candidate) -> Onward {
        self.graph.groups_of(candidate).for_each(|group| self.tallies[group].meet());
        // About half are false already. A branch on that would be mispredicted, so each is written,
        // and only the new ones are counted.
        let mut count = 0;
        for &excluded in self.graph.excluded_by(candidate) {
            self.blocked[count] = excluded;
            count += usize::from(self.latest[Claim::fails(excluded).index()] < self.start);
        }
        let first = self.facts.add_blocked(&self.blocked[..count], id);
        for (nth, id) in (0..count).zip(first..) {
            if let conflict @ Break(_) = self.note(Claim::fails(self.blocked[nth]), id) {
                self.facts.end_at(id);
                return conflict;
            }
        }
        Continue(())
    }

    /// A false candidate may leave its cell one digit, or a house one place.
    #[inline]
    fn force(&mut self, id: FactId, lost: Candidate) -> Onward {
        let graph = self.graph;
        for group in graph.groups_of(lost) {
            let left = self.tallies[group].without(lost);
            if self.forcing != Forcing::Multiple {
                self.tallies[group] = left;
            }
            if let Some(claim) = left.forced().map(Claim::holds)
                && self.known(claim).is_none()
            {
                let (cause, members) = graph.group(group);
                let before = members.iter().filter(|&&it| it != lost && it != claim.candidate);
                let before = before.map(|&gone| self.latest[Claim::fails(gone).index()]);
                let forced = self.facts.add(claim, cause, std::iter::once(id).chain(before));
                self.note(claim, forced)?;
            }
        }
        Continue(())
    }

    /// Every step of the simplest technique that is allowed inside a stalled trail.
    fn inner_steps(
        &mut self,
        unsearched: &mut Unsearched,
        cancel: &Cancel,
    ) -> Result<Vec<Step>, Cancelled> {
        let (board, changed) = (&self.board, std::mem::take(&mut unsearched.sums));
        let mut steps = Vec::new();
        let groups = self.equations.iter().map(|it| it.cells()).chain(
            board
                .tables()
                .units
                .iter()
                .map(|it| if it.is_cage { CellSet::EMPTY } else { it.cells }),
        );
        for (index, cells) in groups.enumerate().filter(|(_, cells)| cells.intersects(changed)) {
            let state = (index, cells.iter().map(|cell| board.digits(cell)).collect());
            let arrange = || match self.equations.get(index) {
                Some(&equation) => Deduction { equation, reason: Reason::Arrangement }.step(board),
                None => RuleDeduction::of_one(index - self.equations.len(), Angle::Arrangement)
                    .step(board),
            };
            steps.extend(
                self.arranged
                    .entry(state)
                    .or_insert_with(|| arrange().map(Box::new))
                    .as_deref()
                    .cloned(),
            );
        }
        let level = match self.forcing {
            Forcing::Dynamic(level @ 1..) if steps.is_empty() => level,
            _ => return Ok(steps),
        };
        for (rung, changes) in INNER_RUNGS.into_iter().zip(&mut unsearched.rungs) {
            let steps = rung.steps_in(board, *changes);
            if !steps.is_empty() {
                return Ok(steps);
            }
            *changes = Changes::default();
        }
        let steps = match level {
            2 | 3 => alternating_chains(board, ChainKind::Mixed, false, Rating::HIGHEST),
            _ => Vec::new(),
        };
        match level {
            3 if steps.is_empty() => {
                (self.nested)(board, Forcing::Multiple, Rating::HIGHEST, cancel)
            }
            4.. => (self.nested)(board, Forcing::Dynamic(level - 4), Rating::HIGHEST, cancel),
            _ => Ok(steps),
        }
    }

    /// The facts of this trail that made an inner step possible.
    fn premises(&self, step: &Step) -> Vec<FactId> {
        let lost = |gone| self.latest[Claim::fails(gone).index()];
        let cells = match &step.pattern {
            Pattern::Sum(sum) => sum.equation.cells(),
            Pattern::Rule(deduction) => deduction.cells(self.base) & self.base.open(),
            _ => {
                let gone = self.base.all().without(self.board.all());
                return gone.within(&step.exhausts(self.base)).iter().map(lost).collect();
            }
        };
        // A sum or a rule goes by a cell's digit once it has one, and not by each that the cell has lost.
        let mut premises = Vec::new();
        for cell in cells {
            let (left, at) = (self.board.digits(cell), |digit| Candidate { cell, digit });
            match left.single().and_then(|digit| self.known(Claim::holds(at(digit)))) {
                Some(id) => premises.push(id),
                None => premises.extend((self.base.digits(cell) - left).iter().map(at).map(lost)),
            }
        }
        premises
    }

    fn adopt(&mut self, steps: Vec<Step>) -> Onward {
        for step in steps.into_iter().map(Arc::new) {
            let premises = self.premises(&step);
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
