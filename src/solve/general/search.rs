//! The search: narrow, guess where dead ends have been, learn from each, and now and then restart.

use super::bitboard::ones;
use super::clauses::Clauses;
use super::domains::{Domains, Narrowed, Values};
use super::learn::Learner;
use crate::cancel::{Cancel, Cancelled};

/// A guess at a cage's combination settles far more than one at a cell's digit.
const CAGE_WEIGHT: f32 = 2000.0;
/// A cage is blamed along with its cells, and its own blame counts for so many of them.
const OWN_BLAME: f32 = 3.0;
/// Each dead end counts for this much more than the one before.
const BLAME_GROWTH: f32 = 1.02;
/// In dead ends, between two restarts.
const SHORTEST_RUN: u64 = 50;
/// How many clauses are kept until half are forgotten, and how many more after each time.
const FIRST_CLAUSES: usize = 2000;
const MORE_CLAUSES: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Solution,
    /// There are no more solutions.
    End,
    OutOfPatience,
}

struct Fork {
    variable: usize,
    value: Values,
    /// Whether the value's solutions have been counted, and the search is on to the others.
    is_turned: bool,
}

pub struct ClauseSearch<'a, const W: usize> {
    pub domains: Domains<'a, W>,
    clauses: Clauses,
    learner: Learner,
    /// One for each guess in force.
    forks: Vec<Fork>,
    /// So many forks lead to the last turned one. They record what has been counted, so no restart
    /// or backjump undoes them.
    floor: usize,
    is_at_solution: bool,
    /// Each variable's part in recent dead ends.
    blame: Vec<f32>,
    next_blame: f32,
    pub dead_ends: u64,
    next_restart: u64,
    restarts: u64,
    most_clauses: usize,
}

impl<'a, const W: usize> ClauseSearch<'a, W> {
    pub fn new(domains: Domains<'a, W>) -> Self {
        let variables = domains.model.variables();
        Self {
            domains,
            clauses: Clauses::default(),
            learner: Learner::default(),
            forks: Vec::new(),
            floor: 0,
            is_at_solution: false,
            blame: vec![1.0; variables],
            next_blame: 1.0,
            dead_ends: 0,
            next_restart: SHORTEST_RUN,
            restarts: 0,
            most_clauses: FIRST_CLAUSES,
        }
    }

    /// Goes on to the next solution, unless `dead_ends` reaches `patience` first.
    pub fn next_solution(&mut self, patience: u64, cancel: &Cancel) -> Result<Stop, Cancelled> {
        if std::mem::take(&mut self.is_at_solution) && !self.turn(self.forks.len()) {
            return Ok(Stop::End);
        }
        loop {
            cancel.check()?;
            if self.propagate().is_err() {
                self.dead_ends += 1;
                if !self.back_out() {
                    return Ok(Stop::End);
                }
            } else if self.domains.places.open.is_empty() {
                self.is_at_solution = true;
                return Ok(Stop::Solution);
            } else if self.dead_ends >= patience {
                return Ok(Stop::OutOfPatience);
            } else if self.dead_ends >= self.next_restart {
                self.restart();
            } else {
                self.guess();
            }
        }
    }

    /// Applies the rules, the cheapest first, until none has more to say.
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
            if let Some(cage) = pending.cages.next() {
                domains.check_cage(cage)?;
            } else if let Some(equation) = pending.equations.next() {
                domains.check_equation(equation)?;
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

    /// Guesses at the variable with the most blame for its number of values.
    fn guess(&mut self) {
        let model = self.domains.model;
        let cells = self.domains.places.open.map(|cell| (cell, self.blame[cell]));
        let cages = model.cages.iter().zip(model.first_cage..).map(|(cage, variable)| {
            let of_cells: f32 = cage.list().iter().map(|&cell| self.blame[usize::from(cell)]).sum();
            (variable, CAGE_WEIGHT * (OWN_BLAME * self.blame[variable] + of_cells))
        });
        let (mut best, mut best_score) = (0, -1.0);
        for (variable, blame) in cells.chain(cages) {
            let count = self.domains.values(variable).count_ones();
            let score = blame / count as f32;
            if count > 1 && score > best_score {
                (best, best_score) = (variable, score);
            }
        }
        let values = self.domains.values(best);
        self.fork(Fork { variable: best, value: values & values.wrapping_neg(), is_turned: false });
    }

    fn fork(&mut self, fork: Fork) {
        self.domains.guess(fork.variable, if fork.is_turned { !fork.value } else { fork.value });
        self.forks.push(fork);
    }

    fn back_to(&mut self, depth: usize) {
        self.domains.back_to(depth);
        self.forks.truncate(depth);
    }

    /// Nothing is left under the first `depth` forks, so it takes the other way at the last that
    /// has one.
    fn turn(&mut self, depth: usize) -> bool {
        let Some(last) = self.forks[..depth].iter().rposition(|fork| !fork.is_turned) else {
            return false;
        };
        let turned = Fork { is_turned: true, ..self.forks[last] };
        self.back_to(last);
        self.fork(turned);
        self.floor = last + 1;
        true
    }

    /// Learns from a dead end and leaves it, if there is anywhere left to go.
    fn back_out(&mut self) -> bool {
        let Some(jump) = self.learner.learn(&mut self.domains, &mut self.clauses, self.floor)
        else {
            return self.turn(self.floor);
        };
        for &variable in &self.learner.involved {
            self.blame[variable as usize] += self.next_blame;
        }
        self.next_blame *= BLAME_GROWTH;
        if self.next_blame > 1e20 {
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / 1e20).max(1e-10));
            self.next_blame /= 1e20;
        }
        self.back_to(jump.depth.max(self.floor));
        let clause = &self.learner.clause;
        let because = self.clauses.add(clause, jump.depths, self.domains.model.variables());
        self.domains.narrow(clause[0].variable as usize, clause[0].values, because).is_ok()
    }

    fn restart(&mut self) {
        self.back_to(self.floor);
        self.restarts += 1;
        // 1, 2, 1, 4, 1, 2, 1, 8…: mostly short runs, and now and then a long one.
        self.next_restart =
            self.dead_ends + (SHORTEST_RUN << self.restarts.trailing_zeros().min(6));
        if self.clauses.len() > self.most_clauses {
            self.clauses.forget_half();
            self.most_clauses += MORE_CLAUSES;
        }
    }
}
