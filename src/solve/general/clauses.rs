//! The learnt clauses, each saying that one of its literals holds.
//!
//! A literal is "this variable takes one of these values", so a clause names a cell once however
//! many of its digits matter. Each clause watches two literals that can still hold, and is looked
//! at only when one of them no longer can.

use super::bitboard::Values;
use super::domains::{Domains, MOST_VARIABLES, Narrowed, Reason};

/// Added to a clause's age in conflicts, so that among young clauses glue and length decide.
const YOUTH: u64 = 100;

#[derive(Clone, Copy, Debug)]
pub struct Literal {
    pub variable: u32,
    pub values: Values,
}

impl Literal {
    pub const FALSE: Self = Self { variable: 0, values: 0 };

    #[inline]
    fn can_hold<const W: usize>(self, domains: &Domains<W>) -> bool {
        domains.values(self.variable as usize) & self.values != 0
    }

    #[inline]
    fn holds<const W: usize>(self, domains: &Domains<W>) -> bool {
        domains.values(self.variable as usize) & !self.values == 0
    }
}

/// The literals that had all failed when a rule narrowed a variable.
#[derive(Default)]
pub struct Premises(pub Vec<Literal>);

impl Premises {
    /// The variable had lost all these values.
    #[inline]
    pub fn add(&mut self, variable: usize, values: Values) {
        self.0.push(Literal { variable: (variable % MOST_VARIABLES) as u32, values });
    }
}

#[derive(Clone, Copy)]
struct Watcher {
    values: Values,
    start: u32,
    /// A blocking literal: while this other one of the clause holds, the clause need not be read.
    other: Literal,
}

struct Clause {
    start: u32,
    /// How many decision levels its literals span, also called LBD. The fewer, the more useful.
    glue: u32,
}

#[derive(Default)]
pub struct Clauses {
    /// For each clause, a header and then its literals, the watched two first. The header has the
    /// length for its variable, and the time of the clause's last use for its values.
    literals: Vec<Literal>,
    all: Vec<Clause>,
    watchers: Vec<Vec<Watcher>>,
    time: u32,
}

impl Clauses {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// At least two literals, of which the first two are those that failed last.
    pub fn add(&mut self, literals: &[Literal], glue: u32, variables: usize) -> Reason {
        self.watchers.resize_with(variables, Vec::new);
        self.time = self.time.wrapping_add(1);
        let start = self.store(literals, glue, self.time);
        Reason::Clause { start }
    }

    fn store(&mut self, literals: &[Literal], glue: u32, used: u32) -> u32 {
        let start = self.literals.len() as u32;
        self.literals.push(Literal { variable: literals.len() as u32, values: used });
        self.literals.extend_from_slice(literals);
        self.all.push(Clause { start, glue });
        for (Literal { variable, values }, other) in
            [(literals[0], literals[1]), (literals[1], literals[0])]
        {
            if values != 0 {
                self.watchers[variable as usize].push(Watcher { values, start, other });
            }
        }
        start
    }

    /// Why the clause narrowed `variable`. Returns the values that it leaves.
    #[inline]
    pub fn explain(&mut self, start: u32, premises: &mut Premises) -> Values {
        let start = start as usize;
        self.literals[start].values = self.time;
        let literals = &self.literals[start + 1..][..self.literals[start].variable as usize];
        premises.0.extend_from_slice(&literals[1..]);
        literals[0].values
    }

    /// Looks at the clauses whose watched literal has failed with this variable's last losses.
    pub fn check<const W: usize>(&mut self, variable: usize, domains: &mut Domains<W>) -> Narrowed {
        let mut watchers = std::mem::take(&mut self.watchers[variable]);
        let (left, mut narrowed, mut next) = (domains.values(variable), Ok(()), 0);
        while let Some(watcher) = watchers.get_mut(next) {
            next += 1;
            if (watcher.values & left != 0) | watcher.other.holds(domains) {
                continue;
            }
            let start = watcher.start;
            let len = self.literals[start as usize].variable as usize;
            let literals = &mut self.literals[start as usize + 1..][..len];
            if literals[0].variable as usize == variable {
                literals.swap(0, 1);
            }
            let other = literals[0];
            watcher.other = other;
            if other.holds(domains) {
                continue;
            }
            if let Some(found) = literals[2..].iter().position(|literal| literal.can_hold(domains))
            {
                literals.swap(1, found + 2);
                let Literal { variable, values } = literals[1];
                self.watchers[variable as usize].push(Watcher { values, start, other });
                next -= 1;
                watchers.swap_remove(next);
            } else {
                narrowed =
                    domains.narrow(other.variable as usize, other.values, Reason::Clause { start });
                if narrowed.is_err() {
                    break;
                }
            }
        }
        self.watchers[variable] = watchers;
        narrowed
    }

    /// Keeps the better half. That moves the clauses, so it is only for just after a restart, when
    /// no removal that conflict analysis can reach has a clause for its reason.
    pub fn forget_half(&mut self) {
        let (literals, mut all) =
            (std::mem::take(&mut self.literals), std::mem::take(&mut self.all));
        let time = self.time;
        all.sort_by_cached_key(|clause| {
            let Literal { variable: len, values: used } = literals[clause.start as usize];
            (u64::from(time.wrapping_sub(used)) + YOUTH) * u64::from(clause.glue * len)
        });
        self.watchers.iter_mut().for_each(Vec::clear);
        for clause in &all[..all.len() / 2] {
            let header = literals[clause.start as usize];
            let own = &literals[clause.start as usize + 1..][..header.variable as usize];
            self.store(own, clause.glue, header.values);
        }
    }
}
