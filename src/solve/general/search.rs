//! The CDCL loop: propagate, decide on the most active variable, learn from each conflict, and now
//! and then restart.

use super::bitboard::{Bitboard, Values, ones};
use super::branching::Activities;
use super::clauses::Clauses;
use super::domains::{Domains, Narrowed};
use super::learn::Learner;
use crate::cancel::{Cancel, Cancelled};

/// In conflicts, between two restarts.
const SHORTEST_RUN: u64 = 50;
/// How many clauses are kept until half are forgotten, and how many more after each time.
const FIRST_CLAUSES: usize = 2000;
const MORE_CLAUSES: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Solution,
    /// There are no more solutions.
    End,
    OutOfBudget,
}

struct Decision {
    variable: usize,
    values: Values,
    /// Whether it now rules the values out, since the solutions with them are all counted.
    is_flipped: bool,
}

pub struct Cdcl<'a, const W: usize> {
    pub domains: Domains<'a, W>,
    clauses: Clauses,
    learner: Learner,
    /// One for each decision level.
    decisions: Vec<Decision>,
    /// The level of the last flipped decision. The decisions up to it record which solutions have
    /// been counted, so no restart or backjump goes below it.
    floor: usize,
    is_at_solution: bool,
    activities: Activities,
    pub conflicts: u64,
    next_restart: u64,
    restarts: u64,
    most_clauses: usize,
}

impl<'a, const W: usize> Cdcl<'a, W> {
    pub fn new(domains: Domains<'a, W>) -> Self {
        let variables = domains.model.variables();
        Self {
            domains,
            clauses: Clauses::default(),
            learner: Learner::default(),
            decisions: Vec::new(),
            floor: 0,
            is_at_solution: false,
            activities: Activities::new(variables),
            conflicts: 0,
            next_restart: SHORTEST_RUN,
            restarts: 0,
            most_clauses: FIRST_CLAUSES,
        }
    }

    /// Goes on to the next solution, unless `conflicts` reaches `most_conflicts` first.
    pub fn next_solution(
        &mut self,
        most_conflicts: u64,
        cancel: &Cancel,
    ) -> Result<Stop, Cancelled> {
        if std::mem::take(&mut self.is_at_solution) && !self.flip(self.decisions.len()) {
            return Ok(Stop::End);
        }
        loop {
            cancel.check()?;
            if self.propagate().is_err() {
                self.conflicts += 1;
                if !self.resolve_conflict() {
                    return Ok(Stop::End);
                }
            } else if self.domains.places.open.is_empty() {
                self.is_at_solution = true;
                return Ok(Stop::Solution);
            } else if self.conflicts >= most_conflicts {
                return Ok(Stop::OutOfBudget);
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else {
                let (variable, values) = self.activities.choose(&self.domains);
                self.take(Decision { variable, values, is_flipped: false });
            }
        }
    }

    /// Applies the constraints, the cheapest first, until none has more to say.
    fn propagate(&mut self) -> Narrowed {
        let (model, domains) = (self.domains.model, &mut self.domains);
        loop {
            while let Some(cell) = domains.pending.singles.next() {
                domains.place(cell)?;
            }
            if let Some(digit) = ones(domains.pending.digits).next() {
                domains.pending.digits ^= 1 << digit;
                domains.pending.leftover_digits |= 1 << digit;
                domains.check_houses(digit % 16)?;
                continue;
            }
            let pending = &mut domains.pending;
            let changed = pending.cells.drain();
            pending.watched_cells |= changed;
            if model.has_sums() {
                for cell in changed {
                    pending.cages |= model.cages_of[cell];
                    pending.equations |= model.equations_of[cell];
                }
            }
            if !model.others_of.is_empty() {
                changed.for_each(|cell| pending.others |= model.others_of[cell]);
            }
            if !model.pairs_of.is_empty() && !changed.is_empty() {
                { changed }.try_for_each(|cell| domains.check_pairs(cell))?;
            } else if let Some(cage) = pending.cages.next() {
                domains.check_cage(cage)?;
            } else if let Some(equation) = pending.equations.next() {
                domains.check_equation(equation)?;
            } else if let Some(first) = pending.others.next() {
                let sharing_its_bit = |count| (first..count).step_by(Bitboard::<W>::CAPACITY);
                sharing_its_bit(model.tables.len()).try_for_each(|it| domains.check_table(it))?;
                sharing_its_bit(model.linears.len()).try_for_each(|it| domains.check_linear(it))?;
            } else if !model.leftovers.is_empty()
                && let Some(digit) = ones(pending.leftover_digits).next()
            {
                pending.leftover_digits ^= 1 << digit;
                domains.check_leftovers(digit)?;
            } else if self.clauses.len() == 0 {
                return Ok(());
            } else if let Some(cage) = pending.watched_cages.next() {
                self.clauses.check(model.first_cage + cage, domains)?;
            } else if let Some(cell) = pending.watched_cells.next() {
                self.clauses.check(cell, domains)?;
            } else {
                return Ok(());
            }
        }
    }

    fn take(&mut self, decision: Decision) {
        self.domains.decide(
            decision.variable,
            if decision.is_flipped { !decision.values } else { decision.values },
        );
        self.decisions.push(decision);
    }

    fn backtrack_to(&mut self, level: usize) {
        self.domains.backtrack_to(level);
        self.decisions.truncate(level);
    }

    /// The first `level` decisions lead to no further solution, so it flips the last of them that
    /// is not yet flipped. False if there is none.
    fn flip(&mut self, level: usize) -> bool {
        let Some(last) = self.decisions[..level].iter().rposition(|decision| !decision.is_flipped)
        else {
            return false;
        };
        let flipped = Decision { is_flipped: true, ..self.decisions[last] };
        self.backtrack_to(last);
        self.take(flipped);
        self.floor = last + 1;
        true
    }

    /// Learns a clause from a conflict and backjumps. False if the search is at its end.
    fn resolve_conflict(&mut self) -> bool {
        let Some(jump) = self.learner.learn(&mut self.domains, &mut self.clauses, self.floor)
        else {
            return self.flip(self.floor);
        };
        self.activities.bump(&self.learner, &self.domains);
        self.backtrack_to(jump.level.max(self.floor));
        let clause = &self.learner.clause;
        let reason = self.clauses.add(clause, jump.glue, self.domains.model.variables());
        self.domains.narrow(clause[0].variable as usize, clause[0].values, reason).is_ok()
    }

    fn restart(&mut self) {
        self.backtrack_to(self.floor);
        self.restarts += 1;
        // 1, 2, 1, 4, 1, 2, 1, 8…: mostly short runs, and now and then a long one.
        self.next_restart =
            self.conflicts + (SHORTEST_RUN << self.restarts.trailing_zeros().min(6));
        if self.clauses.len() > self.most_clauses {
            self.clauses.forget_half();
            self.most_clauses += MORE_CLAUSES;
        }
    }
}
