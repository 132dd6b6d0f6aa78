//! A register of 32-bit words that are all worked on at once. Each lane holds its own puzzle.

use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

/// A bit for each lane.
pub type LaneSet = u32;

/// The positions of the set bits, lowest first.
pub fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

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

    /// The lanes in which the two are equal.
    fn equal(self, other: Self) -> LaneSet;

    fn words(&self) -> &[u32];

    fn words_mut(&mut self) -> &mut [u32];
}

/// Four lanes in plain Rust. The compiler fits them to the 128-bit vectors that most processors have.
#[derive(Clone, Copy)]
pub struct Portable([u32; 4]);

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        for lane in 0..Self::COUNT {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident: $operation:expr),*; $($shift:ident $shift_method:ident),*) => {
        $(impl $operator for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $operation)
            }
        })*

        $(impl $shift<u32> for Portable {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, bits: u32) -> Self {
                self.zip(Self::splat(bits), u32::$shift_method)
            }
        })*
    };
}

operators! {
    BitAnd bitand: u32::bitand, BitOr bitor: u32::bitor,
    Add add: u32::wrapping_add, Sub sub: u32::wrapping_sub;
    Shl shl, Shr shr
}

impl Lanes for Portable {
    const COUNT: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 4])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |left, right| left & !right)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, u32::max)
    }

    #[inline(always)]
    fn equal(self, other: Self) -> LaneSet {
        (0..Self::COUNT).map(|lane| LaneSet::from(self.0[lane] == other.0[lane]) << lane).sum()
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        &mut self.0
    }
}
