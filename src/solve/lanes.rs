//! A register of 32-bit words that are all worked on at once. Each lane holds its own puzzle.

use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

/// The operations that the solver needs. Each acts on every lane apart, and sums wrap around.
///
/// Code that is generic over this trait is marked `#[inline(always)]` and keeps lanes out of
/// closures: it gets vector instructions only by becoming part of a function that enables them.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const COUNT: usize;

    /// The same word in every lane.
    fn splat(word: u32) -> Self;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    fn max(self, other: Self) -> Self;

    /// A bit for each lane, set where the two are equal.
    fn equal(self, other: Self) -> u32;

    fn words(&self) -> &[u32];

    fn words_mut(&mut self) -> &mut [u32];
}

/// One lane in an ordinary register.
#[derive(Clone, Copy)]
pub struct Portable(u32);

macro_rules! operators {
    ($($operator:ident $method:ident $function:expr;)*) => {$(
        impl $operator for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($function(self.0, other.0))
            }
        }
    )*};
}

operators! {
    BitAnd bitand u32::bitand;
    BitOr bitor u32::bitor;
    Add add u32::wrapping_add;
    Sub sub u32::wrapping_sub;
}

impl Shl<u32> for Portable {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(self.0 << bits)
    }
}

impl Shr<u32> for Portable {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }
}

impl Lanes for Portable {
    const COUNT: usize = 1;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(word)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline(always)]
    fn equal(self, other: Self) -> u32 {
        u32::from(self.0 == other.0)
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        std::slice::from_ref(&self.0)
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        std::slice::from_mut(&mut self.0)
    }
}
