//! A sum's combinations of digits, as the values of a variable.

use std::sync::OnceLock;

use super::bitboard::{Values, ones};
use crate::grid::DigitSet;
use crate::rules::{self, SUMS};

/// The combinations of so many digits with one sum. Bit `n` of a cage's values stands for the nth.
#[derive(Default)]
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

/// `None` if there are more than a variable has room for, as there can be from 12×12 up.
pub fn combinations(side: usize, cells: usize, sum: i32) -> Option<&'static Combinations> {
    type Tables = Box<[OnceLock<Box<Combinations>>]>;
    static BY_SIDE: [OnceLock<Tables>; 17] = [const { OnceLock::new() }; 17];
    let tables =
        BY_SIDE[side].get_or_init(|| (0..(side + 1) * SUMS).map(|_| OnceLock::new()).collect());
    // Every impossible sum shares the table of no cells that make 1, which is empty.
    let (cells, sum) =
        if cells <= side && (0..SUMS as i32).contains(&sum) { (cells, sum) } else { (0, 1) };
    let table = tables[cells * SUMS + sum as usize].get_or_init(|| {
        let mut table = Box::<Combinations>::default();
        for digits in rules::combinations(DigitSet::from_bits(u16::MAX >> (16 - side)), cells, sum)
        {
            let bit = Values::checked_shl(1, table.len() as u32).unwrap_or(0);
            digits.iter().for_each(|digit| table.holding[digit] |= bit);
            table.digits.push(digits.bits());
        }
        table
    });
    (table.len() <= Values::BITS as usize).then_some(table)
}
