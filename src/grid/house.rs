//! Houses: the groups of cells that hold every digit once. A geometry says which cells each has.

use std::fmt;

use super::{CellSet, Geometry};

/// A row, a column, a box, a diagonal or a window.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct House(u8);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum HouseKind {
    Row,
    Column,
    /// A box, or a jigsaw's region.
    Box,
    Diagonal,
    Window,
}

/// The houses of the largest board, with every rule.
pub const MOST_HOUSES: usize = 59;

/// Each house's kind and number. As with cells, those of a 9×9 board come first.
static KINDS: [(HouseKind, u8); MOST_HOUSES] = {
    let mut kinds = [(HouseKind::Row, 0); MOST_HOUSES];
    let mut n = 0;
    while n < 16 {
        kinds[House::row(n).index()] = (HouseKind::Row, n as u8);
        kinds[House::column(n).index()] = (HouseKind::Column, n as u8);
        kinds[House::block(n).index()] = (HouseKind::Box, n as u8);
        kinds[House::diagonal(n % 2).index()] = (HouseKind::Diagonal, n as u8 % 2);
        kinds[House::window(n % 9).index()] = (HouseKind::Window, n as u8 % 9);
        n += 1;
    }
    kinds
};

static CELLS: [CellSet; 27] = {
    let mut houses = [CellSet::EMPTY; 27];
    let mut n = 0;
    // In octal, three digits are one row of the grid.
    while n < 9 {
        houses[n] = CellSet::from_low_bits(0o777 << (9 * n));
        houses[9 + n] = CellSet::from_low_bits(0o001_001_001_001_001_001_001_001_001 << n);
        houses[18 + n] = CellSet::from_low_bits(0o007_007_007 << (n / 3 * 27 + n % 3 * 3));
        n += 1;
    }
    houses
};

impl House {
    pub const fn row(number: usize) -> Self {
        Self::nth_of(0, number)
    }

    pub const fn column(number: usize) -> Self {
        Self::nth_of(1, number)
    }

    /// A box; `box` is a keyword.
    pub const fn block(number: usize) -> Self {
        Self::nth_of(2, number)
    }

    /// 0 runs down from the top left, and 1 down from the top right.
    pub const fn diagonal(number: usize) -> Self {
        assert!(number < 2, "there are two diagonals");
        Self(27 + number as u8)
    }

    pub const fn window(number: usize) -> Self {
        assert!(number < 9, "no board has such a window");
        Self(29 + number as u8)
    }

    const fn nth_of(kind: usize, number: usize) -> Self {
        assert!(number < 16, "no board has such a house");
        Self::from_index(if number < 9 { kind * 9 + number } else { 38 + kind * 7 + number - 9 })
    }

    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    pub const fn from_index(index: usize) -> Self {
        assert!(index < MOST_HOUSES, "no board has such a house");
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> HouseKind {
        KINDS[self.index()].0
    }

    /// Which of its kind it is, counted from 0.
    pub const fn number(self) -> usize {
        KINDS[self.index()].1 as usize
    }

    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

/// Its name on a classic board. [`Geometry::name`] has it for any other.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Geometry::classic().name(*self))
    }
}

index_by!(House, 27);
index_by!(House, MOST_HOUSES);
