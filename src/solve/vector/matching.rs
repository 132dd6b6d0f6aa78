//! The strong, slow reasoning that a rescue uses.
//!
//! A solution pairs the nine cells of a house with the nine digits, so a candidate that is in no
//! such pairing can go. This one rule covers naked and hidden subsets of every size, and sees at
//! once that four digits do not fit in three cells.

use std::array::from_fn;

use super::lanes::bits;
use super::position::Position;
use crate::grid::Cell;
use crate::rules::Geometry;

/// The candidate bits of a house's cells.
type HouseDigits = [u16; 9];

/// Strikes out the candidates that are in no pairing. `None` if some house has no pairing at all.
pub fn narrow(position: &Position) -> Option<Position> {
    let mut cells = position.cells();
    let geometry = Geometry::classic();
    for house in geometry.houses() {
        let mut members = geometry.cells(house).iter();
        let members: [Cell; 9] = from_fn(|_| members.next().expect("a house has nine cells"));
        let kept = usable(members.map(|cell| cells[cell]))?;
        for (cell, digits) in members.into_iter().zip(kept) {
            cells[cell] = digits;
        }
    }
    Some(Position::from_cells(&cells))
}

/// The candidates that are part of some pairing.
fn usable(mut candidates: HouseDigits) -> Option<HouseDigits> {
    let holders = Matching::find(candidates)?.holders;

    // A cell can change its digit only in a ring of cells that each take the next one's digit.
    // `leads_to[d]` grows into the digits at the end of any such chain from the holder of `d`.
    let mut leads_to = holders.map(|cell| candidates[cell]);
    for via in 0..9 {
        let onward = leads_to[via];
        for digits in &mut leads_to {
            *digits |= onward * ((*digits >> via) & 1);
        }
    }
    // Each digit leads to itself, so two digits share a ring exactly if they lead to the same ones.
    for (digit, cell) in holders.into_iter().enumerate() {
        let in_ring = |other: usize| u16::from(leads_to[other] == leads_to[digit]) << other;
        candidates[cell] &= (0..9).map(in_ring).sum::<u16>();
    }
    Some(candidates)
}

struct Matching {
    candidates: HouseDigits,
    /// The cell that holds each digit that is not free.
    holders: [usize; 9],
    free: u16,
    /// The digits whose holders have been asked to move for the newest cell.
    asked: u16,
}

impl Matching {
    fn find(candidates: HouseDigits) -> Option<Self> {
        let mut pairing = Self { candidates, holders: [0; 9], free: 0x1FF, asked: 0 };
        for cell in 0..9 {
            pairing.asked = 0;
            pairing.give_a_digit(cell)?;
        }
        Some(pairing)
    }

    /// Finds the cell a digit, moving other cells to other digits if need be.
    fn give_a_digit(&mut self, cell: usize) -> Option<()> {
        let wanted = self.candidates[cell] & !self.asked;
        self.asked |= wanted;
        let digit = bits((wanted & self.free).into()).next().or_else(|| {
            bits(wanted.into()).find(|&held| self.give_a_digit(self.holders[held]).is_some())
        })?;
        self.holders[digit] = cell;
        self.free &= !(1 << digit);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Tries every way of giving the first cells a digit each, and notes the ways that work.
    fn by_trial(candidates: &HouseDigits, chosen: &mut Vec<u16>, used: &mut Option<HouseDigits>) {
        let Some(&digits) = candidates.get(chosen.len()) else {
            let used = used.get_or_insert_default();
            return used.iter_mut().zip_eq(chosen).for_each(|(all, digit)| *all |= *digit);
        };
        for digit in bits((digits & !chosen.iter().sum::<u16>()).into()) {
            chosen.push(1 << digit);
            by_trial(candidates, chosen, used);
            chosen.pop();
        }
    }

    fn a_few_digits() -> impl Strategy<Value = u16> {
        let union = |digits: Vec<u16>| digits.iter().fold(0, |all, digit| all | (1 << digit));
        prop::collection::vec(0..9u16, 1..6).prop_map(union)
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn it_keeps_exactly_the_candidates_of_some_pairing(
            candidates in prop::array::uniform9(a_few_digits()),
        ) {
            let mut expected = None;
            by_trial(&candidates, &mut Vec::new(), &mut expected);
            prop_assert_eq!(usable(candidates), expected);
        }
    }
}
