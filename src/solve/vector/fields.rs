//! Arithmetic on the three fields of a word.
//!
//! A field is nine candidate bits under a guard bit. The guard is clear in a stored word. It catches
//! the carry of a sum, which is how one instruction tests three cells.
//!
//! ```text
//!  bit  29  28     20  19  18     10   9  8       0
//!      ┌───┬─────────┬───┬─────────┬───┬─────────┐
//!      │ g │987654321│ g │987654321│ g │987654321│
//!      └───┴─────────┴───┴─────────┴───┴─────────┘
//!        bottom band   middle band     top band
//! ```

use super::lanes::Lanes;

pub const FIELD_BITS: u32 = 10;
/// All nine digits in the lowest field.
pub const FIELD: u32 = 0x1FF;
/// The lowest bit of each field.
pub const ONES: u32 = 1 | (1 << FIELD_BITS) | (1 << (2 * FIELD_BITS));
/// All nine digits in each field.
pub const DIGITS: u32 = ONES * FIELD;
pub const GUARDS: u32 = ONES << 9;

/// The guard bit of each field that is not empty.
#[inline(always)]
pub fn occupied<L: Lanes>(word: L) -> L {
    (word + L::splat(DIGITS)) & L::splat(GUARDS)
}

/// All nine digits in each field whose guard bit is set.
#[inline(always)]
pub fn fill<L: Lanes>(guards: L) -> L {
    guards - (guards >> 9)
}

/// Each field less its lowest digit.
#[inline(always)]
pub fn without_lowest<L: Lanes>(word: L) -> L {
    // Under the guard, adding 511 is taking 1, but an empty field borrows nothing from the next.
    word & (word + L::splat(DIGITS))
}

/// Each band gets the field of the band below it, and the bottom band that of the top one. The
/// two spare bits above the fields are left dirty.
#[inline(always)]
pub fn from_next_band<L: Lanes>(word: L) -> L {
    (word >> FIELD_BITS) | (word << (2 * FIELD_BITS))
}

/// The opposite turn to [`from_next_band`].
#[inline(always)]
pub fn from_previous_band<L: Lanes>(word: L) -> L {
    (word << FIELD_BITS) | (word >> (2 * FIELD_BITS))
}
