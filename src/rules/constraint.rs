//! The few things that a rule can demand of the digits.

use crate::grid::{CellSet, SizedGrid};

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Constraint {
    /// The cells hold every digit once.
    House(CellSet),
    /// No digit repeats among the cells.
    Differ(CellSet),
    Sum(Sum),
}

impl Constraint {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::House(cells) | Self::Differ(cells) => *cells,
            Self::Sum(sum) => sum.added | sum.subtracted,
        }
    }

    /// False only if no way to fill the blanks can satisfy it. A repeated digit is not its concern:
    /// peers tell of that.
    pub fn is_in_reach(&self, grid: &SizedGrid) -> bool {
        match self {
            Self::House(_) | Self::Differ(_) => true,
            Self::Sum(sum) => sum.is_in_reach(grid),
        }
    }
}

/// The digits of `added`, less those of `subtracted`, come to `total`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Sum {
    pub added: CellSet,
    pub subtracted: CellSet,
    pub total: i32,
    /// Whether nothing is subtracted and the rule forbids repeats, as in a cage.
    pub is_distinct: bool,
}

impl Sum {
    fn is_in_reach(&self, grid: &SizedGrid) -> bool {
        let held = grid.digits_in(self.added);
        let blanks = self.added.iter().filter(|&cell| grid[cell].is_none()).count();
        let unused = grid.size().digits() - held;
        let values = || unused.iter().map(|digit| i32::from(digit.get()));
        let least: i32 = values().take(blanks).sum();
        let most: i32 = values().skip(unused.len().saturating_sub(blanks)).sum();
        (least..=most).contains(&(self.total - i32::from(held.total())))
    }
}
