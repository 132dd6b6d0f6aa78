//! Which digits of one cell go with which of another, laid out for quick looking up.

use super::bitboard::Values;
use crate::grid::DigitSet;
use crate::rules::Pair;

/// For each four bits of the first cell's digits, the second's that go with any of them.
pub struct Relation([[u16; 16]; 4]);

impl Relation {
    pub fn new(pair: &Pair) -> Self {
        Self(std::array::from_fn(|nibble| {
            std::array::from_fn(|bits| {
                pair.beside(DigitSet::from_bits((bits << (4 * nibble)) as u16)).bits()
            })
        }))
    }

    #[inline]
    pub fn beside(&self, first: Values) -> Values {
        let part = |nibble: usize| self.0[nibble][(first >> (4 * nibble)) as usize % 16];
        (part(0) | part(1) | part(2) | part(3)).into()
    }
}
