//! From a dead end to a clause that keeps the search out of it.
//!
//! It starts from "the emptied variable takes some value", and walks the trail backwards, putting
//! each removal's premises in its place, until only one variable has lost anything since the last
//! guess. The clause then narrows that variable before that guess is made.

use super::clauses::{Clauses, Literal, Premises};
use super::domains::{Because, Domains, Removal, Values};

#[derive(Default)]
pub struct Learner {
    /// The clause so far, by variable.
    values: Vec<Values>,
    /// Every variable that has been in it.
    pub involved: Vec<u32>,
    is_involved: Vec<bool>,
    premises: Premises,
    pub clause: Vec<Literal>,
}

/// Where a new clause applies.
pub struct Backjump {
    pub depth: usize,
    pub depths: u32,
}

impl Learner {
    /// Fills in `clause`, with the literal that it asserts first. `None` if the dead end follows
    /// from the first `floor` guesses alone.
    pub fn learn<const W: usize>(
        &mut self,
        domains: &mut Domains<W>,
        clauses: &mut Clauses,
        floor: usize,
    ) -> Option<Backjump> {
        self.values.resize(domains.model.variables(), 0);
        self.is_involved.resize(domains.model.variables(), false);
        for variable in self.involved.drain(..) {
            (self.values[variable as usize], self.is_involved[variable as usize]) = (0, false);
        }
        let emptied = domains.trail.last()?.variable;
        let mut depth = domains.depth().checked_sub(1).filter(|&depth| depth >= floor)?;
        // The variables that have lost values of the clause since `depth`.
        let mut recent =
            self.add(domains, Literal { variable: emptied.into(), values: Values::MAX }, depth);
        loop {
            let removal = domains.take_back();
            let variable = usize::from(removal.variable);
            let lost = removal.values & self.values[variable];
            if lost == 0 {
                continue;
            }
            self.values[variable] &= explain(domains, clauses, removal, lost, &mut self.premises);
            recent -= usize::from(self.values[variable] & domains.values_at(depth, variable) == 0);
            while let Some(premise) = self.premises.0.pop() {
                recent += self.add(domains, premise, depth);
            }
            while recent == 0 {
                domains.back_to(depth);
                depth = depth.checked_sub(1).filter(|&depth| depth >= floor)?;
                let is_recent = |&&variable: &&u32| {
                    self.values[variable as usize] & domains.values_at(depth, variable as usize)
                        != 0
                };
                recent = self.involved.iter().filter(is_recent).count();
            }
            if recent == 1 {
                self.shorten(domains, clauses, floor, depth);
                return Some(self.write_clause(domains, depth));
            }
        }
    }

    /// Walks on through the removals of earlier guesses, and puts premises in their place wherever
    /// that brings in no variable, or two for one that goes. Premises tend to be shared, so the
    /// clause shrinks: several cells give way to the one cage that narrowed them.
    fn shorten<const W: usize>(
        &mut self,
        domains: &Domains<W>,
        clauses: &mut Clauses,
        floor: usize,
        depth: usize,
    ) {
        for &removal in domains.removals_between(floor, depth).iter().rev() {
            let variable = usize::from(removal.variable);
            let lost = removal.values & self.values[variable];
            // These are explained from the domains of their time, which are not at hand.
            let needs_domains =
                matches!(removal.because, Because::Equation { .. } | Because::Leftover { .. });
            if lost == 0 || needs_domains || matches!(removal.because, Because::Guess) {
                continue;
            }
            let left = self.values[variable]
                & (explain(domains, clauses, removal, lost, &mut self.premises)
                    | domains.values_at(depth, variable));
            let is_new = |premise: &&Literal| {
                let variable = premise.variable as usize;
                self.values[variable] == 0 && premise.values & domains.values_at(0, variable) != 0
            };
            if self.premises.0.iter().filter(is_new).count() <= if left == 0 { 2 } else { 0 } {
                self.values[variable] = left;
                while let Some(premise) = self.premises.0.pop() {
                    self.add(domains, premise, depth);
                }
            }
            self.premises.0.clear();
        }
    }

    /// Returns 1 if that makes its variable a recent one.
    #[inline]
    fn add<const W: usize>(
        &mut self,
        domains: &Domains<W>,
        literal: Literal,
        depth: usize,
    ) -> usize {
        let variable = literal.variable as usize;
        let (old, new) = (self.values[variable], literal.values & domains.values_at(0, variable));
        debug_assert_eq!(new & domains.values(variable), 0, "a premise has failed");
        if new & !old == 0 {
            return 0;
        }
        if !std::mem::replace(&mut self.is_involved[variable], true) {
            self.involved.push(literal.variable);
        }
        self.values[variable] = old | new;
        let before = domains.values_at(depth, variable);
        usize::from(old & before == 0 && new & before != 0)
    }

    fn write_clause<const W: usize>(&mut self, domains: &Domains<W>, last: usize) -> Backjump {
        self.clause.clear();
        self.clause.push(Literal::FALSE);
        let (mut deepest, mut depths) = (0, 0u64);
        for &variable in &self.involved {
            let literal = Literal { variable, values: self.values[variable as usize] };
            if literal.values == 0 {
                continue;
            }
            let could_hold =
                |&depth: &usize| domains.values_at(depth, variable as usize) & literal.values != 0;
            let depth = (0..=last).rev().find(could_hold).map_or(0, |depth| depth + 1);
            depths |= 1 << (depth % 64);
            if depth > last {
                self.clause[0] = literal;
                continue;
            }
            self.clause.push(literal);
            if depth > deepest {
                deepest = depth;
                let end = self.clause.len() - 1;
                self.clause.swap(1, end);
            }
        }
        if self.clause.len() == 1 {
            self.clause.push(Literal::FALSE);
        }
        Backjump { depth: deepest, depths: depths.count_ones() }
    }
}

/// Why a variable lost the values `lost`, in the domains just before. Returns what the reason leaves
/// it, which may rule out values that were gone already.
#[inline]
fn explain<const W: usize>(
    domains: &Domains<W>,
    clauses: &mut Clauses,
    removal: Removal,
    lost: Values,
    premises: &mut Premises,
) -> Values {
    let variable = usize::from(removal.variable);
    match removal.because {
        Because::Guess => unreachable!("a guess is the only recent loss by the time it is reached"),
        Because::Peer { cell } => {
            premises.add(cell.into(), !lost);
            !lost
        }
        Because::House { house, digit } => domains.explain_requirement(
            domains.model.houses[usize::from(house)],
            digit,
            variable,
            premises,
        ),
        Because::CageDigit { cage, digit } => {
            domains.explain_cage_digit(cage, digit, variable, premises)
        }
        Because::CageCell { cage, cell } => {
            domains.explain_cage_cell(cage, cell, variable, lost, premises)
        }
        Because::Equation { equation } => {
            domains.explain_equation(equation, variable, lost, premises)
        }
        Because::Leftover { leftover, digit } => {
            domains.explain_leftover(leftover, digit, variable, premises)
        }
        Because::Clause { start } => clauses.explain(start, premises),
    }
}
