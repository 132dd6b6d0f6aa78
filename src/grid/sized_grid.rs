//! The digits on a board of any size.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, CellSet, Digit, DigitSet, Grid, MOST_CELLS, Size};

/// A square of cells, each blank or holding a digit. The digits may clash. It prints as a line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SizedGrid {
    size: Size,
    /// Blank beyond the board.
    digits: [Option<Digit>; MOST_CELLS],
}

impl SizedGrid {
    pub const fn empty(size: Size) -> Self {
        Self { size, digits: [None; MOST_CELLS] }
    }

    /// Asks for the cells in reading order.
    pub fn from_fn(size: Size, mut digit_in: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::empty(size);
        size.in_reading_order().for_each(|cell| grid[cell] = digit_in(cell));
        grid
    }

    /// Reads what it prints as, with `0` for a blank too. The length gives the size.
    pub fn from_line(line: &str) -> Option<Self> {
        let mut grid = Self::empty(Size::with_area(line.len())?);
        for (cell, byte) in grid.size.in_reading_order().zip(line.bytes()) {
            if !matches!(byte, b'.' | b'0') {
                grid[cell] = Some(grid.size.digit_from_char(byte.into())?);
            }
        }
        Some(grid)
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The same digits as the classic type, if it is 9×9.
    pub fn classic(&self) -> Option<Grid> {
        (self.size == Size::CLASSIC).then(|| Grid::from_fn(|cell| self[cell]))
    }

    /// On a board of another size, less the digits that have no place there.
    pub fn resized(&self, size: Size) -> Self {
        Self::from_fn(size, |cell| self[cell].filter(|&digit| size.digits().contains(digit)))
    }

    pub fn is_empty(&self) -> bool {
        // With no early exit, it compiles to a few vector instructions.
        self.digits.iter().fold(true, |all, digit| all & digit.is_none())
    }

    /// The filled cells with their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.size.in_reading_order().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub fn filled(&self) -> CellSet {
        self.cells_where(|cell| self[cell].is_some())
    }

    pub fn blanks(&self) -> CellSet {
        self.cells_where(|cell| self[cell].is_none())
    }

    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.cells_where(|cell| self[cell] == Some(digit))
    }

    /// The cells in which the two differ, a blank against a digit included.
    pub fn differences(&self, other: &Self) -> CellSet {
        self.cells_where(|cell| self[cell] != other[cell])
    }

    fn cells_where(&self, holds: impl Fn(Cell) -> bool) -> CellSet {
        self.size.cells().iter().filter(|&cell| holds(cell)).collect()
    }

    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// This grid with one cell changed.
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self[cell] = digit;
        self
    }

    /// This grid, blank outside `cells`.
    pub fn only(&self, cells: CellSet) -> Self {
        Self::from_fn(self.size, |cell| self[cell].filter(|_| cells.contains(cell)))
    }

    /// This grid, blank in `cells`.
    pub fn without(&self, cells: CellSet) -> Self {
        self.only(self.size.cells() - cells)
    }

    /// This grid, its blanks filled from `under`.
    pub fn or(&self, under: &Self) -> Self {
        Self::from_fn(self.size, |cell| self[cell].or(under[cell]))
    }

    /// A blank at `gap`, and every later cell moved one on. `None` if a digit would fall off.
    pub fn pushed_on(self, gap: Cell) -> Option<Self> {
        let pushed = self.rotated(gap, <[_]>::rotate_right);
        pushed[gap].is_none().then_some(pushed)
    }

    /// `dropped` taken out, and every later cell moved one back.
    pub fn pulled_back(self, dropped: Cell) -> Self {
        self.with(dropped, None).rotated(dropped, <[_]>::rotate_left)
    }

    fn rotated(mut self, from: Cell, rotate: fn(&mut [Option<Digit>], usize)) -> Self {
        // The typo finder tries thousands, and a classic grid is stored in reading order.
        if self.size == Size::CLASSIC {
            rotate(&mut self.digits[from.index()..81], 1);
            return self;
        }
        let mut line: Vec<_> = self.size.in_reading_order().map(|cell| self[cell]).collect();
        rotate(&mut line[self.size.place_of(from)..], 1);
        Self::from_fn(self.size, |cell| line[self.size.place_of(cell)])
    }
}

impl From<Grid> for SizedGrid {
    fn from(grid: Grid) -> Self {
        let mut sized = Self::empty(Size::CLASSIC);
        sized.digits[..81].copy_from_slice(&grid.0);
        sized
    }
}

impl Index<Cell> for SizedGrid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell]
    }
}

impl IndexMut<Cell> for SizedGrid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.digits[cell]
    }
}

/// Row by row: `.` for a blank, `1` to `9`, then `A` to `G`.
impl fmt::Display for SizedGrid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = self.size.in_reading_order();
        f.write_str(&cells.map(|cell| self[cell].map_or('.', Digit::to_char)).collect::<String>())
    }
}

impl fmt::Debug for SizedGrid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_grid_keeps_its_reading_order() {
        let line = format!("123456789ABC{}", ".".repeat(132));
        let grid = SizedGrid::from_line(&line.to_lowercase()).unwrap();
        assert_eq!(grid.to_string(), line);
        let pushed = grid.pushed_on(Cell::at(0, 9)).unwrap();
        assert!(pushed.to_string().starts_with("123456789.ABC."));
        assert_eq!(pushed.pulled_back(Cell::at(0, 9)), grid);
    }

    #[test]
    fn a_digit_must_fit_the_size() {
        assert_eq!(SizedGrid::from_line("5..............."), None);
    }
}
