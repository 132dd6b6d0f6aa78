//! The 27 houses: rows, columns and boxes.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::CellSet;

/// A row, a column or a box. It prints as people name it: "row 5", "the top-left box".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct House(u8);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

static CELLS: [CellSet; 27] = {
    let mut houses = [CellSet::EMPTY; 27];
    let mut n = 0;
    // In octal, three digits are one row of the grid.
    while n < 9 {
        houses[n] = CellSet::from_bits(0o777 << (9 * n));
        houses[9 + n] = CellSet::from_bits(0o001_001_001_001_001_001_001_001_001 << n);
        houses[18 + n] = CellSet::from_bits(0o007_007_007 << (n / 3 * 27 + n % 3 * 3));
        n += 1;
    }
    houses
};

const BOX_NAMES: [&str; 9] = [
    "top-left",
    "top-middle",
    "top-right",
    "middle-left",
    "centre",
    "middle-right",
    "bottom-left",
    "bottom-middle",
    "bottom-right",
];

impl House {
    pub const fn row(number: usize) -> Self {
        Self::nth_from(0, number)
    }

    pub const fn column(number: usize) -> Self {
        Self::nth_from(9, number)
    }

    /// A box; `box` is a keyword.
    pub const fn block(number: usize) -> Self {
        Self::nth_from(18, number)
    }

    const fn nth_from(first: u8, number: usize) -> Self {
        assert!(number < 9, "there are nine houses of a kind");
        Self(first + number as u8)
    }

    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    pub const fn from_index(index: usize) -> Self {
        assert!(index < 27, "a house's index is below 27");
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// Which of its kind it is, counted from 0.
    pub const fn number(self) -> usize {
        self.index() % 9
    }

    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind() {
            HouseKind::Row => write!(f, "row {}", self.number() + 1),
            HouseKind::Column => write!(f, "column {}", self.number() + 1),
            HouseKind::Box => write!(f, "the {} box", BOX_NAMES[self.number()]),
        }
    }
}

impl<T> Index<House> for [T; 27] {
    type Output = T;

    fn index(&self, house: House) -> &T {
        &self[house.index()]
    }
}

impl<T> IndexMut<House> for [T; 27] {
    fn index_mut(&mut self, house: House) -> &mut T {
        &mut self[house.index()]
    }
}
