//! A set of small numbers in `W` words: two hold the cells of a 9×9 board, and four those of any.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::CellSet;

/// The values left to a variable, a bit each: a cell's digits, or a cage's combinations.
pub type Values = u32;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Bitboard<const W: usize>([u64; W]);

impl<const W: usize> Bitboard<W> {
    pub const EMPTY: Self = Self([0; W]);
    pub const CAPACITY: usize = 64 * W;

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64 % W] >> (member % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64 % W] |= 1 << (member % 64);
    }

    #[inline]
    pub fn remove(&mut self, member: usize) {
        self.0[member / 64 % W] &= !(1 << (member % 64));
    }

    #[inline]
    pub fn drain(&mut self) -> Self {
        std::mem::replace(self, Self::EMPTY)
    }
}

/// Takes out the members, lowest first.
impl<const W: usize> Iterator for Bitboard<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        for (index, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let member = 64 * index + word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(member);
            }
        }
        None
    }
}

impl<const W: usize> From<CellSet> for Bitboard<W> {
    #[inline]
    fn from(cells: CellSet) -> Self {
        let words = cells.words();
        Self(from_fn(|index| words[index]))
    }
}

macro_rules! operator {
    ($op:ident::$method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $op for Bitboard<W> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..W {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                }
                self
            }
        }
    };
}

operator!(BitAnd::bitand, |a, b| a & b);
operator!(BitOr::bitor, |a, b| a | b);
operator!(Sub::sub, |a, b| a & !b);

impl<const W: usize> BitOrAssign for Bitboard<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The numbers of a word's set bits, lowest first.
#[inline]
pub fn ones(word: impl Into<u64>) -> Bitboard<1> {
    Bitboard([word.into()])
}
