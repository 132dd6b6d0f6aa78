//! How many cells a board has along its side.

use std::fmt;
use std::sync::LazyLock;

use super::{Cell, CellSet, Digit, DigitSet};

/// From 4 to 16. It prints as "9×9".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Size(u8);

impl Size {
    pub const CLASSIC: Self = Self(9);

    pub const fn new(side: usize) -> Option<Self> {
        if matches!(side, 4..=16) { Some(Self(side as u8)) } else { None }
    }

    /// The size of a board with so many cells.
    pub fn with_area(cells: usize) -> Option<Self> {
        Self::new(cells.isqrt()).filter(|size| size.area() == cells)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (4..=16).map(Self)
    }

    pub const fn side(self) -> usize {
        self.0 as usize
    }

    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.0))
    }

    /// The digits whose values pass a test.
    pub fn digits_where(self, passes: impl Fn(u8) -> bool) -> DigitSet {
        self.digits().iter().filter(|digit| passes(digit.get())).collect()
    }

    /// What the digits of a house add up to.
    pub const fn house_total(self) -> u16 {
        (self.side() * (self.side() + 1) / 2) as u16
    }

    pub fn digit(self, value: usize) -> Option<Digit> {
        (1..=self.side()).contains(&value).then(|| Digit::from_index(value - 1))
    }

    /// The digit written as `1` to `9` or `A` to `G`, in either case.
    pub fn digit_from_char(self, character: char) -> Option<Digit> {
        self.digit(character.to_digit(17)? as usize)
    }

    pub fn cells(self) -> CellSet {
        static CELLS: LazyLock<Vec<CellSet>> =
            LazyLock::new(|| Size::all().map(|size| size.in_reading_order().collect()).collect());
        CELLS[self.side() - 4]
    }

    /// Every cell, row by row.
    pub fn in_reading_order(self) -> impl Iterator<Item = Cell> + Clone {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell::at(row, column)))
    }

    /// The cell in this row and column, each counted from 0, if the board has one there.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row.max(column) < self.side()).then(|| Cell::at(row, column))
    }

    /// The cell so many places into the reading order.
    pub fn nth_cell(self, place: usize) -> Option<Cell> {
        self.cell(place / self.side(), place % self.side())
    }

    /// How many cells come before this one in reading order.
    pub fn place_of(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    /// The cell so many rows down and columns right, if the board has one there.
    pub fn offset(self, cell: Cell, rows: isize, columns: isize) -> Option<Cell> {
        self.cell(cell.row().checked_add_signed(rows)?, cell.column().checked_add_signed(columns)?)
    }

    /// Every two cells that are one of these steps apart, each as so many rows down and columns right.
    pub fn pairs(self, steps: &[(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
        let from = move |cell| {
            steps.iter().filter_map(move |it| Some([cell, self.offset(cell, it.0, it.1)?]))
        };
        self.in_reading_order().flat_map(from)
    }

    /// The cells from `first` on, a step at a time, as far as the edge.
    pub fn ray(self, first: Cell, (rows, columns): (isize, isize)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(first), move |&cell| self.offset(cell, rows, columns))
    }

    /// The cell that a half turn takes this one to.
    pub fn opposite(self, cell: Cell) -> Cell {
        Cell::at(self.side() - 1 - cell.row(), self.side() - 1 - cell.column())
    }

    /// The cells outside `cells` that share a side with one of them.
    pub fn around(self, cells: CellSet) -> CellSet {
        cells.iter().flat_map(|cell| self.neighbours(cell)).collect::<CellSet>() - cells
    }

    /// Whether the cells are in one piece.
    pub fn is_connected(self, cells: CellSet) -> bool {
        let mut reached: CellSet = cells.first().into_iter().collect();
        let mut edge = reached;
        while !edge.is_empty() {
            edge = self.around(edge) & (cells - reached);
            reached |= edge;
        }
        reached == cells
    }

    /// The cells that share a side with this one.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let sides = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        sides.filter_map(move |(rows, columns)| self.offset(cell, rows, columns))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
