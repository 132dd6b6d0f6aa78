//! Bit sets of digits, cells and houses: `|` is union, `&` intersection, `-` difference and `!`
//! complement. The right-hand side may be a set or a single member.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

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
    ($(#[$doc:meta])* $set:ident, $iter:ident, $member:ident, $bits:ty, $size:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            /// Bit `n` stands for the member with index `n`. Higher bits are dropped.
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub const fn bits(self) -> $bits {
                self.0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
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
                self.first().filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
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
                (self.0 != 0).then(|| {
                    let index = self.0.trailing_zeros() as usize;
                    self.0 &= self.0 - 1;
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
                Self(1 << member.index())
            }
        }

        /// The union of members, or of sets.
        impl<T: Into<$set>> FromIterator<T> for $set {
            fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
                parts.into_iter().fold(Self::EMPTY, |set, part| set | part)
            }
        }

        impl Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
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
    DigitSet, Digits, Digit, u16, 9
);
bit_set!(
    /// A set of cells.
    CellSet, Cells, Cell, u128, 81
);
bit_set!(
    /// A set of houses.
    HouseSet, Houses, House, u32, 27
);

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
        assert_eq!(!digits("1234567"), digits("89"));
    }

    #[test]
    fn only_a_set_of_one_has_a_single() {
        assert_eq!(digits("7").single(), Digit::new(7));
        assert_eq!(digits("").single(), None);
        assert_eq!(digits("79").single(), None);
    }
}
