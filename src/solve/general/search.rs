//! The search: narrow, guess where dead ends have been, learn from each, and now and then restart.

use super::bitboard::ones;
use super::clauses::Clauses;
use super::learn::Learner;
use super::state::{Narrowed, State, Values};
use super::tune;
use crate::cancel::{Cancel, Cancelled};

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
    pub state: State<'a, W>,
    clauses: Clauses,
    learner: Learner,
    /// One for each guess in force.
    forks: Vec<Fork>,
    /// So many forks lead to the last turned one. They record what has been counted, so no restart
    /// or backjump undoes them.
    floor: usize,
    is_at_solution: bool,
    /// For each variable: its part in recent dead ends, and the value that it last had.
    blame: Vec<f32>,
    last_value: Vec<Values>,
    next_blame: f32,
    pub dead_ends: u64,
    next_restart: u64,
    restarts: u64,
    most_clauses: usize,
}

impl<'a, const W: usize> ClauseSearch<'a, W> {
    pub fn new(state: State<'a, W>) -> Self {
        let variables = state.model.variables();
        Self {
            state,
            clauses: Clauses::default(),
            learner: Learner::default(),
            forks: Vec::new(),
            floor: 0,
            is_at_solution: false,
            blame: vec![1.0; variables],
            last_value: vec![0; variables],
            next_blame: 1.0,
            dead_ends: 0,
            next_restart: tune(3).into(),
            restarts: 0,
            most_clauses: tune(4) as usize,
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
            } else if self.state.places.open.is_empty() {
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
        let (state, model) = {
            let model = self.state.model;
            (&mut self.state, model)
        };
        loop {
            while let Some(cell) = state.pending.singles.next() {
                state.place(cell)?;
            }
            if let Some(digit) = ones(state.pending.digits).next() {
                state.pending.digits ^= 1 << digit;
                state.pending.leftover_digits |= 1 << digit;
                state.check_houses(digit % 16)?;
                continue;
            }
            let pending = &mut state.pending;
            let changed = pending.cells.drain();
            pending.watched_cells |= changed;
            if model.has_sums() {
                for cell in changed {
                    pending.cages |= model.cages_of[cell];
                    pending.equations |= model.equations_of[cell];
                }
            }
            if let Some(cage) = pending.cages.next() {
                state.check_cage(cage)?;
            } else if let Some(equation) = pending.equations.next() {
                state.check_equation(equation)?;
            } else if !model.leftovers.is_empty()
                && let Some(digit) = ones(pending.leftover_digits).next()
            {
                pending.leftover_digits ^= 1 << digit;
                state.check_leftovers(digit)?;
            } else if self.clauses.len() == 0 {
                return Ok(());
            } else if let Some(cage) = pending.watched_cages.next() {
                self.clauses.check(model.first_cage + cage, state)?;
            } else if let Some(cell) = pending.watched_cells.next() {
                self.clauses.check(cell, state)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Guesses at the variable with the most blame for its number of values.
    fn guess(&mut self) {
        let model = self.state.model;
        let (mut best, mut best_score) = (0, -1.0);
        let mut consider = |variable: usize, weight: f32| {
            let count = self.state.values(variable).count_ones();
            let score = self.blame[variable] * weight
                / match tune(5) {
                    0 => 1.0,
                    1 => count as f32,
                    2 => count as f32 - 1.0,
                    _ => (count * count) as f32,
                };
            if count > 1 && score > best_score {
                (best, best_score) = (variable, score);
            }
        };
        self.state.places.open.for_each(|cell| consider(cell, 1.0));
        (model.first_cage..model.variables())
            .for_each(|cage| consider(cage, tune(6) as f32 / 10.0));
        let values = self.state.values(best);
        let liked = if values & self.last_value[best] != 0 && tune(7) > 0 {
            self.last_value[best] & values
        } else {
            values
        };
        self.fork(Fork { variable: best, value: liked & liked.wrapping_neg(), is_turned: false });
    }

    fn fork(&mut self, fork: Fork) {
        self.state.guess(fork.variable, if fork.is_turned { !fork.value } else { fork.value });
        self.forks.push(fork);
    }

    fn back_to(&mut self, depth: usize) {
        self.state.back_to(depth);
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
        if tune(7) == 1 {
            for (variable, last) in self.last_value.iter_mut().enumerate() {
                let values = self.state.values(variable);
                *last = if values & values.wrapping_sub(1) == 0 { values } else { *last };
            }
        }
        let Some(jump) = self.learner.learn(&mut self.state, &mut self.clauses, self.floor) else {
            return self.turn(self.floor);
        };
        for &variable in &self.learner.involved {
            self.blame[variable as usize] += self.next_blame;
        }
        self.next_blame *= 1.0 + tune(8) as f32 / 1000.0;
        if self.next_blame > 1e20 {
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / 1e20).max(1e-10));
            self.next_blame /= 1e20;
        }
        self.back_to(jump.depth.max(self.floor));
        let clause = &self.learner.clause;
        let because = self.clauses.add(clause, jump.depths, self.state.model.variables());
        self.state.narrow(clause[0].variable as usize, clause[0].values, because).is_ok()
    }

    fn restart(&mut self) {
        self.back_to(self.floor);
        self.restarts += 1;
        // 1, 2, 1, 4, 1, 2, 1, 8…: mostly short runs, and now and then a long one.
        self.next_restart =
            self.dead_ends + (u64::from(tune(3)) << self.restarts.trailing_zeros().min(tune(11)));
        if self.clauses.len() > self.most_clauses {
            self.clauses.forget_half();
            self.most_clauses += tune(12) as usize;
        }
    }
}
