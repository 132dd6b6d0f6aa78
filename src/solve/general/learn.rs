//! Conflict analysis: from a conflict to the clause at its first unique implication point (1UIP).
//!
//! It starts from "the emptied variable takes some value", and walks the trail backwards, resolving
//! each removal with its reason, until only one variable of the clause has lost a value since the
//! last decision. After the backjump, the clause narrows that variable.

use super::bitboard::Values;
use super::clauses::{Clauses, Literal, Premises};
use super::domains::{Domains, Reason, Removal};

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
    pub level: usize,
    pub glue: u32,
}

impl Learner {
    /// Fills in `clause`, with the literal that it asserts first. `None` if the conflict follows
    /// from the first `floor` decisions alone.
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
        let mut level = domains.level().checked_sub(1).filter(|&level| level >= floor)?;
        // The variables that have lost values of the clause since `level`.
        let mut recent =
            self.add(domains, Literal { variable: emptied.into(), values: Values::MAX }, level);
        loop {
            let removal = domains.take_back();
            let variable = usize::from(removal.variable);
            let lost = removal.values & self.values[variable];
            if lost == 0 {
                continue;
            }
            self.values[variable] &= explain(domains, clauses, removal, lost, &mut self.premises);
            recent -= usize::from(self.values[variable] & domains.values_at(level, variable) == 0);
            while let Some(premise) = self.premises.0.pop() {
                recent += self.add(domains, premise, level);
            }
            while recent == 0 {
                domains.backtrack_to(level);
                level = level.checked_sub(1).filter(|&level| level >= floor)?;
                let is_recent = |&&variable: &&u32| {
                    self.values[variable as usize] & domains.values_at(level, variable as usize)
                        != 0
                };
                recent = self.involved.iter().filter(is_recent).count();
            }
            if recent == 1 {
                self.minimise(domains, clauses, floor, level);
                return Some(self.write_clause(domains, level));
            }
        }
    }

    /// Clause minimisation. It also resolves removals of earlier levels, where that adds no new
    /// variable, or adds at most two and takes one away. Reasons tend to share their variables, so
    /// the clause shrinks: several cells are replaced by the one cage that narrowed them.
    fn minimise<const W: usize>(
        &mut self,
        domains: &Domains<W>,
        clauses: &mut Clauses,
        floor: usize,
        level: usize,
    ) {
        for &removal in domains.removals_between(floor, level).iter().rev() {
            let variable = usize::from(removal.variable);
            let lost = removal.values & self.values[variable];
            // Explaining these needs the domains as they were then, which are not at hand here.
            let needs_domains = matches!(
                removal.reason,
                Reason::Equation { .. }
                    | Reason::Leftover { .. }
                    | Reason::Table { .. }
                    | Reason::TableDigit { .. }
                    | Reason::Linear { .. }
            );
            if lost == 0 || needs_domains || matches!(removal.reason, Reason::Decision) {
                continue;
            }
            let left = self.values[variable]
                & (explain(domains, clauses, removal, lost, &mut self.premises)
                    | domains.values_at(level, variable));
            let is_new = |premise: &&Literal| {
                let variable = premise.variable as usize;
                self.values[variable] == 0 && premise.values & domains.values_at(0, variable) != 0
            };
            if self.premises.0.iter().filter(is_new).count() <= if left == 0 { 2 } else { 0 } {
                self.values[variable] = left;
                while let Some(premise) = self.premises.0.pop() {
                    self.add(domains, premise, level);
                }
            }
            self.premises.0.clear();
        }
    }

    /// Adds a literal to the clause. Returns 1 if that makes its variable one that has lost a value
    /// of the clause since `level`.
    #[inline]
    fn add<const W: usize>(
        &mut self,
        domains: &Domains<W>,
        literal: Literal,
        level: usize,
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
        let before = domains.values_at(level, variable);
        usize::from(old & before == 0 && new & before != 0)
    }

    fn write_clause<const W: usize>(&mut self, domains: &Domains<W>, last: usize) -> Backjump {
        self.clause.clear();
        self.clause.push(Literal::FALSE);
        let (mut highest, mut glue) = (0, 0u64);
        for &variable in &self.involved {
            let literal = Literal { variable, values: self.values[variable as usize] };
            if literal.values == 0 {
                continue;
            }
            let could_hold =
                |&level: &usize| domains.values_at(level, variable as usize) & literal.values != 0;
            let level = (0..=last).rev().find(could_hold).map_or(0, |level| level + 1);
            glue |= 1 << (level % 64);
            if level > last {
                self.clause[0] = literal;
                continue;
            }
            self.clause.push(literal);
            if level > highest {
                highest = level;
                let end = self.clause.len() - 1;
                self.clause.swap(1, end);
            }
        }
        if self.clause.len() == 1 {
            self.clause.push(Literal::FALSE);
        }
        Backjump { level: highest, glue: glue.count_ones() }
    }
}

/// Adds to `premises` why a variable lost the values `lost`, given the domains just before. Returns
/// the values that those premises allow it, which may exclude more than `lost`.
#[inline]
fn explain<const W: usize>(
    domains: &Domains<W>,
    clauses: &mut Clauses,
    removal: Removal,
    lost: Values,
    premises: &mut Premises,
) -> Values {
    let variable = usize::from(removal.variable);
    match removal.reason {
        Reason::Decision => unreachable!("the analysis ends before it reaches a decision"),
        Reason::Peer { cell } => {
            premises.add(cell.into(), !lost);
            !lost
        }
        Reason::House { house, digit } => domains.explain_requirement(
            domains.model.houses[usize::from(house)],
            digit,
            variable,
            premises,
        ),
        Reason::CageDigit { cage, digit } => {
            domains.explain_cage_digit(cage, digit, variable, premises)
        }
        Reason::CageCell { cage, cell } => {
            domains.explain_cage_cell(cage, cell, variable, lost, premises)
        }
        Reason::Equation { equation } => {
            domains.explain_equation(equation, variable, lost, premises)
        }
        Reason::Leftover { leftover, digit } => {
            domains.explain_leftover(leftover, digit, variable, premises)
        }
        Reason::Pair { cell, relation } => domains.explain_pair(cell, relation, lost, premises),
        Reason::Table { table } => domains.explain_table(table, variable, lost, premises),
        Reason::TableDigit { table, digit } => {
            domains.explain_table_digit(table, digit, variable, premises)
        }
        Reason::Linear { linear } => domains.explain_linear(linear, variable, lost, premises),
        Reason::Clause { start } => clauses.explain(start, premises),
    }
}
