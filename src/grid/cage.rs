//! A killer's cage, and the digits that can make its sum.

use std::ops::RangeInclusive;

use super::{Cell, CellSet, DigitSet, Size};

/// Cells whose digits differ, and add up to the sum if it has one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: Option<u16>,
}

impl Cage {
    /// The first cell in reading order, where the sum is written.
    pub fn head(&self) -> Cell {
        let first = self.cells.iter().min_by_key(|cell| (cell.row(), cell.column()));
        first.expect("a cage has a cell")
    }

    /// The sums that so many different digits can make. Empty if the board has too few digits.
    pub fn possible_sums(&self, size: Size) -> RangeInclusive<u16> {
        let (cells, side) = (self.cells.len() as u16, size.side() as u16);
        let least = cells.saturating_mul(cells + 1) / 2;
        least..=side.checked_sub(cells).map_or(0, |spare| least + cells * spare)
    }

    /// Every set of digits out of `from` that fills the cage and makes its sum, lowest first.
    /// None, if it has no sum.
    pub fn combinations(&self, from: DigitSet) -> Vec<DigitSet> {
        let mut found = Vec::new();
        if let Some(sum) = self.sum {
            extend(DigitSet::EMPTY, from, self.cells.len(), sum, &mut found);
        }
        found
    }
}

fn extend(chosen: DigitSet, mut from: DigitSet, more: usize, sum: u16, found: &mut Vec<DigitSet>) {
    if more == 0 {
        return found.extend((sum == 0).then_some(chosen));
    }
    while let Some(digit) = from.first()
        && from.len() >= more
        && usize::from(digit.get()) * more <= sum.into()
    {
        from -= digit;
        extend(chosen | digit, from, more - 1, sum - u16::from(digit.get()), found);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::digits;

    fn cage(cells: usize, sum: u16) -> Cage {
        Cage { cells: Cell::all().take(cells).collect(), sum: Some(sum) }
    }

    #[test]
    fn combinations_use_each_digit_once() {
        assert_eq!(cage(2, 8).combinations(digits("123456789")), ["17", "26", "35"].map(digits));
        assert_eq!(cage(3, 10).combinations(digits("23456789")), [digits("235")]);
    }

    #[test]
    fn the_possible_sums_are_those_with_a_combination() {
        let size = Size::new(6).unwrap();
        for (cells, sum) in itertools::iproduct!(1..8, 0..30) {
            let cage = cage(cells, sum);
            let can_be_made = !cage.combinations(size.digits()).is_empty();
            assert_eq!(cage.possible_sums(size).contains(&sum), can_be_made, "{cells} {sum}");
        }
    }
}
