//! The few things that a rule can demand of the digits.

use itertools::Itertools;

use crate::grid::{Cell, CellSet, Digit, DigitSet, Size, SizedGrid};

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Constraint {
    /// The cells hold every digit once.
    House(CellSet),
    /// No digit repeats among the cells.
    Differ(CellSet),
    /// The cell holds one of these digits.
    Only(Cell, DigitSet),
    Pair(Pair),
    Sum(Sum),
    Table(Table),
}

impl Constraint {
    /// Two cells whose digits, as numbers, pass a test.
    pub fn pair(cells: [Cell; 2], size: Size, passes: impl Fn(u8, u8) -> bool) -> Self {
        Self::Pair(Pair { cells, allows: Pair::allowing(size, passes) })
    }

    /// The same test for each of many pairs.
    pub fn pairs(
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        size: Size,
        passes: impl Fn(u8, u8) -> bool,
    ) -> Vec<Self> {
        let allows = Pair::allowing(size, passes);
        pairs.into_iter().map(|cells| Self::Pair(Pair { cells, allows })).collect()
    }

    /// Whether it cares which digit is which, and not only whether two are the same.
    pub fn is_about_values(&self) -> bool {
        !matches!(self, Self::House(_) | Self::Differ(_))
    }

    pub fn cells(&self) -> CellSet {
        match self {
            Self::House(cells) | Self::Differ(cells) => *cells,
            Self::Only(cell, _) => (*cell).into(),
            Self::Pair(pair) => pair.cells.into_iter().collect(),
            Self::Sum(sum) => sum.added | sum.subtracted,
            Self::Table(table) => table.cells.iter().copied().collect(),
        }
    }

    /// False only if no way to fill the blanks can satisfy it, and exact once they are filled. A
    /// repeated digit is not its concern: peers tell of that.
    pub fn is_in_reach(&self, grid: &SizedGrid) -> bool {
        let options = |cell: Cell| grid[cell].map_or(grid.size().digits(), DigitSet::from);
        match self {
            Self::House(_) | Self::Differ(_) => true,
            Self::Only(cell, digits) => options(*cell).intersects(*digits),
            Self::Pair(pair) => {
                pair.beside(options(pair.cells[0])).intersects(options(pair.cells[1]))
            }
            Self::Sum(sum) if sum.is_distinct => sum.is_in_reach_of_distinct_digits(grid),
            Self::Sum(sum) => {
                let (least, most) = sum.bounds(options);
                (least..=most).contains(&sum.total)
            }
            Self::Table(table) => table.cases().any(|case| table.fits(case, options)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Pair {
    pub cells: [Cell; 2],
    /// For each digit of the first cell, those that the second can have.
    pub allows: [DigitSet; 16],
}

impl Pair {
    fn allowing(size: Size, passes: impl Fn(u8, u8) -> bool) -> [DigitSet; 16] {
        let mut allows = [DigitSet::EMPTY; 16];
        for first in size.digits() {
            allows[first] = size.digits_where(|second| passes(first.get(), second));
        }
        allows
    }

    /// The digits that the second cell can have, if the first has one of these.
    pub fn beside(&self, first: DigitSet) -> DigitSet {
        first.iter().map(|digit| self.allows[digit]).collect()
    }

    /// The same demand, with its cells the other way round.
    pub fn reversed(&self) -> Self {
        let mut allows = [DigitSet::EMPTY; 16];
        for first in (0..16).map(Digit::from_index) {
            self.allows[first].iter().for_each(|second| allows[second] |= first);
        }
        Self { cells: [self.cells[1], self.cells[0]], allows }
    }
}

/// The digits of `added`, less those of `subtracted`, come to `total`.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Sum {
    pub added: CellSet,
    pub subtracted: CellSet,
    pub total: i32,
    /// Whether nothing is subtracted and the rule forbids repeats, as in a cage.
    pub is_distinct: bool,
    /// The cells that count several times, such as the tens of a number.
    pub weights: Vec<(Cell, i32)>,
}

impl Sum {
    /// Each cell's digit is multiplied by its number. A cell may come more than once.
    pub fn of(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut sum = Self { total, ..Self::default() };
        let terms = terms.into_iter().sorted().coalesce(|one, next| match one.0 == next.0 {
            true => Ok((one.0, one.1 + next.1)),
            false => Err((one, next)),
        });
        for (cell, factor) in terms.filter(|term| term.1 != 0) {
            *(if factor > 0 { &mut sum.added } else { &mut sum.subtracted }) |= cell;
            sum.weights.extend((factor.abs() > 1).then_some((cell, factor.abs())));
        }
        sum
    }

    /// Each cell, with what its digit is multiplied by.
    pub fn terms(&self) -> impl Iterator<Item = (Cell, i32)> + Clone {
        (self.added | self.subtracted).iter().map(|cell| {
            let weight = self.weights.iter().find(|it| it.0 == cell).map_or(1, |it| it.1);
            (cell, if self.added.contains(cell) { weight } else { -weight })
        })
    }

    /// The least and the most that it can come to, if every cell has some options.
    pub fn bounds(&self, options: impl Fn(Cell) -> DigitSet) -> (i32, i32) {
        let each = self.terms().map(|(cell, factor)| Self::bounds_of_term(options(cell), factor));
        each.fold((0, 0), |(least, most), (low, high)| (least + low, most + high))
    }

    pub fn bounds_of_term(options: DigitSet, factor: i32) -> (i32, i32) {
        let (low, high) = (factor * options.least(), factor * options.most());
        (low.min(high), low.max(high))
    }

    fn is_in_reach_of_distinct_digits(&self, grid: &SizedGrid) -> bool {
        let held = grid.digits_in(self.added);
        let blanks = self.added.iter().filter(|&cell| grid[cell].is_none()).count();
        let unused = grid.size().digits() - held;
        let values = || unused.iter().map(|digit| i32::from(digit.get()));
        let least: i32 = values().take(blanks).sum();
        let most: i32 = values().skip(unused.len().saturating_sub(blanks)).sum();
        (least..=most).contains(&(self.total - i32::from(held.total())))
    }
}

/// Some cases, of which at least one holds. A case says which digits each cell can have.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Table {
    /// No cell is there twice.
    pub cells: Vec<Cell>,
    /// The cases end to end, each with an entry for each cell.
    allows: Vec<DigitSet>,
    needs: Vec<DigitSet>,
}

#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// In the order of the table's cells.
    pub allows: &'a [DigitSet],
    /// Digits that must then be somewhere in the cells. That follows from the rules anyway, but
    /// it would take a search to find out.
    pub needs: DigitSet,
}

impl Table {
    /// With no case yet. `cells` must not be empty.
    pub fn new(cells: &[Cell]) -> Self {
        Self {
            cells: cells.iter().copied().unique().collect(),
            allows: Vec::new(),
            needs: Vec::new(),
        }
    }

    /// `allows` is asked for each place among the table's cells.
    pub fn add_case(&mut self, needs: DigitSet, allows: impl Fn(usize) -> DigitSet) {
        self.allows.extend((0..self.cells.len()).map(allows));
        self.needs.push(needs);
    }

    pub fn cases(&self) -> impl ExactSizeIterator<Item = Case<'_>> + Clone {
        let cases = self.allows.chunks(self.cells.len()).zip(&self.needs);
        cases.map(|(allows, &needs)| Case { allows, needs })
    }

    /// Whether the cells' options leave room for this case.
    pub fn fits(&self, case: Case, options: impl Fn(Cell) -> DigitSet) -> bool {
        let mut anywhere = DigitSet::EMPTY;
        let mut cells = self.cells.iter().zip(case.allows).map(|(&cell, &it)| options(cell) & it);
        let each_fits = cells.all(|left| {
            anywhere |= left;
            !left.is_empty()
        });
        each_fits && anywhere.contains(case.needs)
    }
}
