//! Bit sets of digits, cells and houses: `|` is union, `&` intersection and `-` difference. There
//! is no complement, since that depends on the board. The right-hand side may be a set or a single member.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use itertools::Itertools;

use super::bits::{Bits, Wide};
use super::{Cell, Digit, House};

macro_rules! operator {
    ($set:ident, $op:ident::$method:ident $($assign:ident::$assign_method:ident)?,
     |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<$set>> $op<T> for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        $(impl<T: Into<$set>> $assign<T> for $set {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        })?
    };
}

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $iter:ident, $member:ident, $bits:ty, $none:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self($none);

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub fn is_empty(self) -> bool {
                self.0 == $none
            }

            /// Whether it holds this member, or every member of this set.
            pub fn contains(self, other: impl Into<Self>) -> bool {
                (other.into() - self).is_empty()
            }

            pub fn intersects(self, other: Self) -> bool {
                !(self & other).is_empty()
            }

            /// Its lowest member.
            pub fn first(self) -> Option<$member> {
                self.iter().next()
            }

            /// Its member, if it has exactly one.
            pub fn single(self) -> Option<$member> {
                self.first().filter(|_| self.0.without_lowest() == $none)
            }

            pub fn has_several(self) -> bool {
                self.0.without_lowest() != $none
            }

            pub fn iter(self) -> $iter {
                $iter(self.0)
            }
        }

        /// The members of a set, ascending.
        #[derive(Clone)]
        pub struct $iter($bits);

        impl Iterator for $iter {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                (self.0 != $none).then(|| {
                    let index = self.0.trailing_zeros() as usize;
                    self.0 = self.0.without_lowest();
                    $member::from_index(index)
                })
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl From<$member> for $set {
            #[inline]
            fn from(member: $member) -> Self {
                Self(<$bits>::only(member.index()))
            }
        }

        /// The union of members, or of sets.
        impl<T: Into<$set>> FromIterator<T> for $set {
            fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
                parts.into_iter().fold(Self::EMPTY, |set, part| set | part)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        operator!($set, BitOr::bitor BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($set, BitAnd::bitand BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($set, Sub::sub SubAssign::sub_assign, |a, b| a & !b);
        operator!($set, BitXor::bitxor, |a, b| a ^ b);
    };
}

bit_set!(
    /// A set of digits.
    DigitSet, Digits, Digit, u16, 0
);
bit_set!(
    /// A set of cells.
    CellSet, Cells, Cell, Wide, Wide::ZERO
);
bit_set!(
    /// A set of houses.
    HouseSet, Houses, House, u64, 0
);

// Bit `n` stands for the member with index `n`.

impl DigitSet {
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The value of its lowest digit, if it has any.
    pub const fn least(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The value of its highest digit, or 0.
    pub const fn most(self) -> i32 {
        16 - self.0.leading_zeros() as i32
    }

    pub fn total(self) -> u16 {
        self.iter().map(|digit| u16::from(digit.get())).sum()
    }
}

impl CellSet {
    /// From the first 128 cells, which hold every board up to 11×11.
    pub const fn from_low_bits(bits: u128) -> Self {
        Self(Wide::from_low(bits))
    }

    pub fn rectangle(top: usize, left: usize, width: usize, height: usize) -> Self {
        let places = itertools::iproduct!(top..top + height, left..left + width);
        places.map(|(row, column)| Cell::at(row, column)).collect()
    }

    pub const fn low_bits(self) -> u128 {
        self.0.low
    }

    /// Its bits, the lowest word first.
    #[inline]
    pub const fn words(self) -> [u64; 4] {
        let Wide { low, high } = self.0;
        [low as u64, (low >> 64) as u64, high as u64, (high >> 64) as u64]
    }

    /// Whether they all lie on one line, at any angle.
    pub fn is_straight(self) -> bool {
        let places = self.iter().map(|cell| (cell.row() as isize, cell.column() as isize));
        places
            .tuple_windows()
            .all(|(a, b, c)| (b.0 - a.0) * (c.1 - a.1) == (b.1 - a.1) * (c.0 - a.0))
    }

    /// Row by row. Up to 9×9, `iter` has that order too.
    pub fn in_reading_order(self) -> impl Iterator<Item = Cell> + Clone {
        self.iter().sorted_by_key(|cell| (cell.row(), cell.column()))
    }
}

impl HouseSet {
    pub const fn bits(self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::digits;

    #[test]
    fn operators_are_those_of_sets() {
        assert_eq!(digits("123") | digits("39"), digits("1239"));
        assert_eq!(digits("123") & digits("39"), digits("3"));
        assert_eq!(digits("123") - digits("39"), digits("12"));
        assert_eq!(digits("123") ^ digits("39"), digits("129"));
    }

    #[test]
    fn a_set_of_cells_spans_the_largest_board() {
        let cells = [0, 127, 128, 255].map(Cell::from_index);
        let set: CellSet = cells.into_iter().collect();
        assert!(set.iter().eq(cells) && set.len() == 4);
        assert_eq!((set - cells[0] - cells[1]).single(), None);
        assert_eq!((set & cells[2]).single(), Some(cells[2]));
    }

    #[test]
    fn only_a_set_of_one_has_a_single() {
        assert_eq!(digits("7").single(), Digit::new(7));
        assert_eq!(digits("").single(), None);
        assert_eq!(digits("79").single(), None);
    }
}
