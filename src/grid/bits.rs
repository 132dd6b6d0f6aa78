//! The words in which sets keep their members.

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub trait Bits {
    /// Only this bit set.
    fn only(index: usize) -> Self;
    fn without_lowest(self) -> Self;
}

macro_rules! bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            #[inline]
            fn only(index: usize) -> Self {
                1 << index
            }

            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}

bits!(u16, u64, u128);

/// 256 bits, ordered as a number.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wide {
    pub high: u128,
    pub low: u128,
}

impl Wide {
    pub const ZERO: Self = Self::from_low(0);

    pub const fn from_low(low: u128) -> Self {
        Self { high: 0, low }
    }

    #[inline]
    pub const fn count_ones(self) -> u32 {
        self.low.count_ones() + if self.high == 0 { 0 } else { self.high.count_ones() }
    }

    #[inline]
    pub const fn trailing_zeros(self) -> u32 {
        if self.low == 0 { 128 + self.high.trailing_zeros() } else { self.low.trailing_zeros() }
    }
}

impl Bits for Wide {
    #[inline]
    fn only(index: usize) -> Self {
        match index.checked_sub(128) {
            None => Self::from_low(1 << index),
            Some(index) => Self { high: 1 << index, low: 0 },
        }
    }

    #[inline]
    fn without_lowest(self) -> Self {
        match self.low {
            0 => Self { high: self.high.without_lowest(), low: 0 },
            low => Self { low: low.without_lowest(), ..self },
        }
    }
}

macro_rules! operators {
    ($($op:ident::$method:ident),*) => {$(
        impl $op for Wide {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self { high: self.high.$method(other.high), low: self.low.$method(other.low) }
            }
        }
    )*};
}

operators!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for Wide {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { high: !self.high, low: !self.low }
    }
}
