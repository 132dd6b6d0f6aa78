//! The cells of a board of any size.
//!
//! A cell has one index whatever its board. The classic 81 come first, in reading order, and each
//! larger size adds its last column and row, so tables for 9×9 stay small:
//!
//! ```text
//!  0  1 …  8 │ 81 │ 100
//!  ⋮       ⋮ │  ⋮ │  ⋮
//! 72 73 … 80 │ 89 │ 108
//! ───────────┘    │
//! 90 91 … 98   99 │ 109
//! ```

use std::fmt;

/// One of the 81 cells. It prints as `r5c3`, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// The cells of the largest board.
pub const MOST_CELLS: usize = 256;

/// Each cell's row and column.
static PLACES: [[u8; 2]; MOST_CELLS] = {
    let mut places = [[0; 2]; MOST_CELLS];
    let mut n = 0;
    while n < MOST_CELLS {
        places[Cell::at(n / 16, n % 16).index()] = [(n / 16) as u8, (n % 16) as u8];
        n += 1;
    }
    places
};

impl Cell {
    /// The cell in this row and column, each counted from 0.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self((row * 9 + column) as u8)) } else { None }
    }

    /// All 81, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// Its row, counted from 0.
    pub const fn row(self) -> usize {
        PLACES[self.index()][0] as usize
    }

    /// Its column, counted from 0.
    pub const fn column(self) -> usize {
        PLACES[self.index()][1] as usize
    }

    /// The cell in this row and column of a board of any size.
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::from_index(match (row, column) {
            (..9, ..9) => row * 9 + column,
            _ if row < column => column * column + row,
            _ => row * row + row + column,
        })
    }

    /// Below 81, the cell `row × 9 + column`.
    pub(crate) const fn from_index(index: usize) -> Self {
        assert!(index < MOST_CELLS, "no board has such a cell");
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// How many rows down and columns right the other is.
    pub(crate) const fn step_to(self, other: Self) -> (isize, isize) {
        (
            other.row() as isize - self.row() as isize,
            other.column() as isize - self.column() as isize,
        )
    }

    /// Whether the two share a side or a corner.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.row().abs_diff(other.row()).max(self.column().abs_diff(other.column())) == 1
    }

    /// Its name inside a sentence: "row 5, column 3".
    pub(crate) fn in_words(self) -> String {
        format!("row {}, column {}", self.row() + 1, self.column() + 1)
    }

    /// Its name at the start of a sentence: "Row 5, column 3".
    pub(crate) fn as_heading(self) -> String {
        format!("Row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

index_by!(Cell, 81);
index_by!(Cell, MOST_CELLS);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_place_has_an_index_of_its_own() {
        for (row, column) in itertools::iproduct!(0..16, 0..16) {
            let cell = Cell::at(row, column);
            assert_eq!((cell.row(), cell.column()), (row, column));
            assert_eq!(Cell::new(row, column), (cell.index() < 81).then_some(cell));
        }
    }
}
