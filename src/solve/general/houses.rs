//! What houses rule out, and why.

use super::bitboard::{Bitboard, Values, ones};
use super::clauses::Premises;
use super::domains::{Domains, Narrowed, Reason};

impl<const W: usize> Domains<'_, W> {
    /// Takes a cell's only digit from its peers.
    #[inline]
    pub fn place(&mut self, cell: usize) -> Narrowed {
        let digit = self.values(cell).trailing_zeros() as usize % 16;
        self.places.open.remove(cell);
        self.places.settled[digit] |= self.model.houses_of[cell];
        for peer in self.places.of[digit] & self.model.peers[cell] {
            self.narrow_cell(peer, !(1 << digit), Reason::Peer { cell: cell as u8 })?;
        }
        Ok(())
    }

    /// Looks at the houses in which this digit has lost a place.
    #[inline]
    pub fn check_houses(&mut self, digit: usize) -> Narrowed {
        let houses = std::mem::take(&mut self.pending.houses[digit]);
        for house in ones(houses & !self.places.settled[digit]) {
            let reason = Reason::House { house: house as u8, digit: digit as u8 };
            self.require(self.model.houses[house], digit, reason)?;
        }
        Ok(())
    }

    /// Propagates that one of `cells` holds the digit. If only one can, it gets the digit. Otherwise
    /// the digit goes from every cell that sees all those that can.
    #[inline(always)]
    pub fn require(&mut self, mut cells: Bitboard<W>, digit: usize, reason: Reason) -> Narrowed {
        let mut places = self.places.of[digit % 16] & cells;
        let mut seeing_all = self.places.of[digit % 16] - cells;
        let first = places.next().or_else(|| cells.next()).unwrap_or_default();
        if places.is_empty() {
            return self.narrow_cell(first, 1 << digit, reason);
        }
        seeing_all = seeing_all & self.model.peers[first];
        for place in places {
            seeing_all = seeing_all & self.model.peers[place];
            if seeing_all.is_empty() {
                return Ok(());
            }
        }
        seeing_all.try_for_each(|cell| self.narrow_cell(cell, !(1 << digit), reason))
    }

    /// Why [`Self::require`] narrowed `cell`. Returns the values that it leaves.
    #[inline]
    pub fn explain_requirement(
        &self,
        mut cells: Bitboard<W>,
        digit: u8,
        cell: usize,
        premises: &mut Premises,
    ) -> Values {
        let is_lone_place = cells.contains(cell);
        cells.remove(cell);
        let others = if is_lone_place { cells } else { cells - self.model.peers[cell] };
        others.for_each(|other| premises.add(other, 1 << digit));
        if is_lone_place { 1 << digit } else { !(1 << digit) }
    }

    /// The law of leftovers, for one digit.
    pub fn check_leftovers(&mut self, digit: usize) -> Narrowed {
        for (leftover, &[these, those]) in self.model.leftovers.iter().enumerate() {
            let reason = Reason::Leftover { leftover: leftover as u8, digit: digit as u8 };
            let places = self.places.of[digit];
            if (places & those).is_empty() {
                (places & these)
                    .try_for_each(|cell| self.narrow_cell(cell, !(1 << digit), reason))?;
            } else if !((places & these) - self.places.open).is_empty() {
                self.require(those, digit, reason)?;
            }
        }
        Ok(())
    }

    pub fn explain_leftover(
        &self,
        leftover: u8,
        digit: u8,
        cell: usize,
        premises: &mut Premises,
    ) -> Values {
        let [mut these, those] = self.model.leftovers[usize::from(leftover)];
        match these.find(|&other| other != cell && self.values(other) == 1 << digit) {
            Some(holder) if those.into_iter().any(|place| self.values(place) >> digit & 1 != 0) => {
                premises.add(holder, !(1 << digit));
                self.explain_requirement(those, digit, cell, premises)
            }
            _ => {
                those.for_each(|other| premises.add(other, 1 << digit));
                !(1 << digit)
            }
        }
    }
}
