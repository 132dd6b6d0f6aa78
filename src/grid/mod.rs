//! The nouns of Sudoku: digits, cells, houses and sets of each; the classic grid; and the grid
//! of any size.

/// Lets an array of this length be indexed by a digit, a cell or a house.
macro_rules! index_by {
    ($key:ty, $length:expr) => {
        impl<T> std::ops::Index<$key> for [T; $length] {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                &self[key.index()]
            }
        }

        impl<T> std::ops::IndexMut<$key> for [T; $length] {
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self[key.index()]
            }
        }
    };
}

mod bits;
mod cell;
mod digit;
mod house;
mod line;
mod set;
mod size;
mod sized_grid;

use std::ops::{Index, IndexMut};

pub use cell::{Cell, MOST_CELLS};
pub use digit::Digit;
pub use house::{House, HouseKind, MOST_HOUSES};
pub use line::ParseGridError;
pub use set::{CellSet, DigitSet, HouseSet};
pub use size::Size;
pub use sized_grid::SizedGrid;

/// Nine rows of nine cells, each blank or holding a digit. The digits may clash.
///
/// ```
/// use ninefold::{Cell, Digit, Grid};
///
/// let mut grid = Grid::EMPTY;
/// grid[Cell::new(0, 2).unwrap()] = Digit::new(7);
/// assert!(grid.to_string().starts_with("..7..."));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    /// The grid with every cell blank.
    pub const EMPTY: Self = Self([None; 81]);

    pub(crate) fn from_fn(mut digit_in: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit_in(Cell::from_index(index))))
    }

    /// From a byte a cell, in reading order. Any value but 1 to 9 is a blank.
    #[inline]
    pub(crate) fn from_values(values: &[u8; 81]) -> Self {
        Self(std::array::from_fn(|index| Digit::new(values[index])))
    }

    /// A byte a cell, in reading order, with 0 for a blank.
    #[inline]
    pub(crate) fn values(&self) -> [u8; 81] {
        std::array::from_fn(|index| self.0[index].map_or(0, Digit::get))
    }

    /// This grid with one cell changed.
    pub(crate) fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self[cell] = digit;
        self
    }

    /// As the type that the crate works with.
    pub(crate) fn sized(self) -> SizedGrid {
        self.into()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell]
    }
}

/// A grid written out in a test.
#[cfg(test)]
pub fn grid(text: &str) -> Grid {
    text.parse().expect("a test's grid has 81 cells")
}
