//! The sets of digits that make each sum, worked out once for each size.

use std::sync::OnceLock;

use super::bitboard::ones;
use super::domains::Values;

/// The combinations of so many digits with one sum. Bit `n` of a cage's values stands for the nth.
#[derive(Default, Clone)]
pub struct Combinations {
    digits: Vec<u16>,
    holding: [Values; 16],
}

impl Combinations {
    pub fn len(&self) -> usize {
        self.digits.len()
    }

    #[inline]
    pub fn digits(&self, combination: usize) -> Values {
        self.digits[combination].into()
    }

    /// `None` if there are no combinations.
    pub fn sum(&self) -> Option<i32> {
        self.digits.first().map(|&digits| ones(digits).map(|digit| digit as i32 + 1).sum())
    }

    /// The digits of all these combinations together.
    #[inline]
    pub fn digits_of_any(&self, combinations: Values) -> Values {
        ones(combinations).fold(0, |any, combination| any | self.digits(combination))
    }

    #[inline]
    pub fn holding(&self, digit: usize) -> Values {
        self.holding[digit % 16]
    }

    #[inline]
    pub fn holding_any(&self, digits: Values) -> Values {
        ones(digits).fold(0, |any, digit| any | self.holding(digit))
    }
}

/// Past the sum of the digits of any board.
const SUMS: usize = 137;

/// `None` if there are more than a variable has room for, as there can be from 12×12 up.
pub fn combinations(side: usize, cells: usize, sum: i32) -> Option<&'static Combinations> {
    static BY_SIDE: [OnceLock<Vec<Combinations>>; 17] = [const { OnceLock::new() }; 17];
    let all = BY_SIDE[side].get_or_init(|| {
        let mut all = vec![Combinations::default(); (side + 1) * SUMS];
        for digits in 0..=u16::MAX >> (16 - side) {
            let sum: usize = ones(digits).map(|digit| digit + 1).sum();
            let table = &mut all[digits.count_ones() as usize * SUMS + sum];
            let bit = Values::checked_shl(1, table.len() as u32).unwrap_or(0);
            ones(digits).for_each(|digit| table.holding[digit] |= bit);
            table.digits.push(digits);
        }
        all
    });
    let is_in_range = cells <= side && (0..SUMS as i32).contains(&sum);
    // No digits make 1, so that table is empty.
    let table = &all[if is_in_range { cells * SUMS + sum as usize } else { 1 }];
    (table.len() <= Values::BITS as usize).then_some(table)
}
