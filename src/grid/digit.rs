//! The digits 1 to 9.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{Index, IndexMut};

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// Its value, 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// All nine, ascending.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..9).map(Self::from_index)
    }

    pub(crate) fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    pub(crate) const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }

    /// The digit `index + 1`, for an index below 9.
    pub(crate) const fn from_index(index: usize) -> Self {
        Self::new(index as u8 + 1).expect("a digit's index is below 9")
    }

    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Index<Digit> for [T; 9] {
    type Output = T;

    fn index(&self, digit: Digit) -> &T {
        &self[digit.index()]
    }
}

impl<T> IndexMut<Digit> for [T; 9] {
    fn index_mut(&mut self, digit: Digit) -> &mut T {
        &mut self[digit.index()]
    }
}
