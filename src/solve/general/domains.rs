//! Each variable's domain, the trail of removals with their reasons, and the decision levels.

use super::bitboard::{Bitboard, Values, ones};
use super::model::Model;

/// The cells come first, by their index, and then the cages.
pub const MOST_VARIABLES: usize = 512;

/// Some variable has no value left. It is the last in the trail.
pub struct Conflict;

pub type Narrowed = Result<(), Conflict>;

/// Why a variable lost values. It is only flipped into literals if conflict analysis needs it.
#[derive(Clone, Copy, Debug)]
pub enum Reason {
    Decision,
    /// A peer holds the digit.
    Peer {
        cell: u8,
    },
    /// The house must hold the digit somewhere.
    House {
        house: u8,
        digit: u8,
    },
    /// The cage holds the digit somewhere, or has no combination that does.
    CageDigit {
        cage: u8,
        digit: u8,
    },
    /// One of the cage's cells holds a digit of its combination.
    CageCell {
        cage: u8,
        cell: u8,
    },
    Equation {
        equation: u8,
    },
    /// None of the digits that a cell has left goes with them, by this relation from it.
    Pair {
        cell: u8,
        relation: u16,
    },
    /// No case that allows them is still possible.
    Table {
        table: u16,
    },
    /// Every case that is still possible needs the digit.
    TableDigit {
        table: u16,
        digit: u8,
    },
    Linear {
        linear: u16,
    },
    Leftover {
        leftover: u8,
        digit: u8,
    },
    Clause {
        start: u32,
    },
}

#[derive(Clone, Copy)]
pub struct Removal {
    pub variable: u16,
    pub values: Values,
    pub reason: Reason,
}

/// The cells' domains again, as the places of each digit.
#[derive(Clone, Copy)]
pub struct Places<const W: usize> {
    pub of: [Bitboard<W>; 16],
    /// For each digit, the houses in which it has been placed.
    pub settled: [u64; 16],
    /// The cells that have not been placed.
    pub open: Bitboard<W>,
}

/// What has changed since each constraint was last propagated.
#[derive(Clone, Copy)]
pub struct Pending<const W: usize> {
    /// Cells down to one digit, which their peers have yet to lose.
    pub singles: Bitboard<W>,
    /// The digits that have lost places, and for each the houses where.
    pub digits: Values,
    pub houses: [u64; 16],
    pub cells: Bitboard<W>,
    pub cages: Bitboard<W>,
    pub equations: Bitboard<W>,
    pub others: Bitboard<W>,
    pub leftover_digits: Values,
    /// For the clauses.
    pub watched_cells: Bitboard<W>,
    pub watched_cages: Bitboard<W>,
}

impl<const W: usize> Pending<W> {
    const NOTHING: Self = Self {
        singles: Bitboard::EMPTY,
        digits: 0,
        houses: [0; 16],
        cells: Bitboard::EMPTY,
        cages: Bitboard::EMPTY,
        equations: Bitboard::EMPTY,
        others: Bitboard::EMPTY,
        leftover_digits: 0,
        watched_cells: Bitboard::EMPTY,
        watched_cages: Bitboard::EMPTY,
    };
}

pub struct Domains<'a, const W: usize> {
    pub model: &'a Model<W>,
    values: [Values; MOST_VARIABLES],
    pub places: Places<W>,
    pub pending: Pending<W>,
    pub trail: Vec<Removal>,
    /// Room for a table to work in.
    pub scratch: Vec<Values>,
    /// Before each decision: the places and the trail's length, and every variable's values.
    saved: Vec<(Places<W>, usize)>,
    saved_values: Vec<Values>,
}

impl<'a, const W: usize> Domains<'a, W> {
    /// With each digit in these places, and every rule still to be applied. `None` if that leaves
    /// a cell or a cage with nothing.
    pub fn new(model: &'a Model<W>, of: [Bitboard<W>; 16]) -> Option<Self> {
        let mut domains = Self {
            model,
            values: [0; MOST_VARIABLES],
            places: Places { of, settled: [0; 16], open: model.cells },
            pending: Pending::NOTHING,
            trail: Vec::with_capacity(4 * model.variables()),
            scratch: Vec::new(),
            saved: Vec::new(),
            saved_values: Vec::new(),
        };
        let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for digit in ones(model.digits) {
            of[digit].for_each(|cell| domains.values[cell] |= 1 << digit);
            (once, twice) = (once | of[digit], twice | (once & of[digit]));
        }
        for (index, cage) in model.cages.iter().enumerate() {
            let unused = Values::BITS - cage.combinations.len() as u32;
            domains.values[model.first_cage + index] = Values::MAX.checked_shr(unused)?;
        }
        domains.pending = Pending {
            singles: once - twice,
            digits: model.digits,
            houses: [u64::MAX >> (64 - model.houses.len()); 16],
            cells: model.cells,
            leftover_digits: model.digits,
            ..Pending::NOTHING
        };
        (once == model.cells).then_some(domains)
    }

    #[inline]
    pub fn values(&self, variable: usize) -> Values {
        self.values[variable % MOST_VARIABLES]
    }

    /// The current decision level.
    #[inline]
    pub fn level(&self) -> usize {
        self.saved.len()
    }

    /// A variable's values at the end of an earlier decision level.
    #[inline]
    pub fn values_at(&self, level: usize, variable: usize) -> Values {
        self.saved_values[level * self.model.variables() + variable]
    }

    #[inline]
    pub fn narrow(&mut self, variable: usize, keep: Values, reason: Reason) -> Narrowed {
        match variable.checked_sub(self.model.first_cage) {
            None => self.narrow_cell(variable, keep, reason),
            Some(cage) => self.narrow_cage(cage, keep, reason),
        }
    }

    #[inline(always)]
    pub fn narrow_cell(&mut self, cell: usize, keep: Values, reason: Reason) -> Narrowed {
        let removed = self.values(cell) & !keep;
        if removed == 0 {
            return Ok(());
        }
        let left = self.remove(cell, removed, reason)?;
        let houses = self.model.houses_of[cell];
        for digit in ones(removed) {
            self.places.of[digit % 16].remove(cell);
            self.pending.houses[digit % 16] |= houses;
        }
        self.pending.digits |= removed;
        self.pending.cells.insert(cell);
        if left & (left - 1) == 0 {
            self.pending.singles.insert(cell);
        }
        Ok(())
    }

    #[inline]
    pub fn narrow_cage(&mut self, cage: usize, keep: Values, reason: Reason) -> Narrowed {
        let variable = self.model.first_cage + cage;
        let removed = self.values(variable) & !keep;
        if removed != 0 {
            self.remove(variable, removed, reason)?;
            self.pending.cages.insert(cage);
            self.pending.watched_cages.insert(cage);
        }
        Ok(())
    }

    #[inline(always)]
    fn remove(
        &mut self,
        variable: usize,
        values: Values,
        reason: Reason,
    ) -> Result<Values, Conflict> {
        self.trail.push(Removal { variable: variable as u16, values, reason });
        let left = &mut self.values[variable % MOST_VARIABLES];
        *left ^= values;
        if *left == 0 { Err(Conflict) } else { Ok(*left) }
    }

    /// `keep` must hold some of the variable's values, and not all.
    pub fn decide(&mut self, variable: usize, keep: Values) {
        self.saved.push((self.places, self.trail.len()));
        self.saved_values.extend_from_slice(&self.values[..self.model.variables()]);
        let narrowed = self.narrow(variable, keep, Reason::Decision);
        debug_assert!(narrowed.is_ok());
    }

    /// Gives the last removal's values back. The places are stale until [`Self::backtrack_to`].
    #[inline]
    pub fn take_back(&mut self) -> Removal {
        let removal = self.trail.pop().expect("a conflict goes back to a decision");
        self.values[usize::from(removal.variable) % MOST_VARIABLES] |= removal.values;
        removal
    }

    /// The removals of the levels above `from`, up to and including `to`.
    pub fn removals_between(&self, from: usize, to: usize) -> &[Removal] {
        &self.trail[self.saved[from].1..self.saved[to].1]
    }

    /// Undoes every level above this one.
    pub fn backtrack_to(&mut self, level: usize) {
        let Some(&(places, trail)) = self.saved.get(level) else { return };
        let variables = self.model.variables();
        self.values[..variables]
            .copy_from_slice(&self.saved_values[level * variables..][..variables]);
        (self.places, self.pending) = (places, Pending::NOTHING);
        self.trail.truncate(trail);
        self.saved.truncate(level);
        self.saved_values.truncate(level * variables);
    }
}
