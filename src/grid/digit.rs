//! The digits. Only the crate itself can make those above 9, for larger boards.

use std::fmt;
use std::num::NonZeroU8;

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

    /// `1` to `9`, then `A` to `G`.
    pub(crate) const fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }

    /// The digit `index + 1`, for an index below 16.
    pub(crate) const fn from_index(index: usize) -> Self {
        assert!(index < 16, "no board has such a digit");
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

/// As the board shows it.
impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.get() <= 9 { self.0.fmt(f) } else { self.to_char().fmt(f) }
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

index_by!(Digit, 9);
index_by!(Digit, 16);
