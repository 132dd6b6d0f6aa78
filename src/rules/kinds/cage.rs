//! A killer's cage.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::grid::{Cell, CellSet, DigitSet, Size};
use crate::rules::combinations::{combinations, matching};
use crate::rules::constraint::{Constraint, Sum};
use crate::rules::figure::Figure;
use crate::rules::list::{Argument, Kind, Rule, Rules};
use crate::rules::place::Place;

pub const CAGE: &Kind = &Kind {
    key: "cage",
    noun: "cage",
    variant: "killer",
    is_generated: true,
    sentence: |rule, _| match rule.number {
        Some(_) => "The digits in a cage add up to its sum, and do not repeat.".into(),
        None => "Digits do not repeat in a cage.".into(),
    },
    place: Place::Area,
    argument: Argument::OptionalNumber("sum"),
    peers: "its cage",
    twins: "in one cage",
    figures: |rule, _| vec![Figure::Cage { cells: rule.area(), sum: rule.number }],
    lower: |rule, _| {
        let added = rule.area();
        let sum =
            |total: u16| Sum { added, total: total.into(), is_distinct: true, ..Sum::default() };
        let sum = rule.number.map(sum).map(Constraint::Sum);
        std::iter::once(Constraint::Differ(added)).chain(sum).collect()
    },
    ..Kind::DEFAULT
};

/// Cells whose digits differ, and add up to the sum if it has one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: Option<u16>,
}

impl Cage {
    /// The first cell in reading order, where the sum is written.
    pub fn head(&self) -> Cell {
        self.cells.in_reading_order().next().expect("a cage has a cell")
    }

    /// The sums that so many different digits can make. Empty if the board has too few digits.
    pub fn possible_sums(&self, size: Size) -> RangeInclusive<u16> {
        let (cells, side) = (self.cells.len() as u16, size.side() as u16);
        let least = cells.saturating_mul(cells + 1) / 2;
        least..=side.checked_sub(cells).map_or(0, |spare| least + cells * spare)
    }

    /// Every set of digits out of `from` that fills the cage and makes its sum, lowest first.
    /// None, if it has no sum.
    pub fn combinations(&self, from: DigitSet) -> Vec<DigitSet> {
        let sets =
            self.sum.iter().flat_map(|&sum| combinations(from, self.cells.len(), sum.into()));
        sets.sorted_by_key(|set| Reverse(set.bits().reverse_bits())).collect()
    }

    /// Those of its combinations that can be shared out among its cells, given each one's options.
    pub fn workable(&self, options: impl Fn(Cell) -> DigitSet) -> Vec<DigitSet> {
        let options = self.cells.iter().map(options).collect_vec();
        let mut sets = self.combinations(options.iter().copied().collect());
        sets.retain(|&set| matching(&options.iter().map(|&own| own & set).collect_vec()).is_some());
        sets
    }
}

impl From<Cage> for Rule {
    fn from(Cage { cells, sum }: Cage) -> Self {
        Self { number: sum, ..Self::new(CAGE, cells.in_reading_order()) }
    }
}

impl Rules {
    /// No two overlap. They need not cover the board.
    pub fn cages(&self) -> impl Iterator<Item = Cage> + Clone {
        self.of(CAGE).map(|rule| Cage { cells: rule.area(), sum: rule.number })
    }

    pub fn nth_cage(&self, place: usize) -> Cage {
        self.cages().nth(place).expect("there are so many cages")
    }

    pub fn cage_of(&self, cell: Cell) -> Option<Cage> {
        self.cages().find(|cage| cage.cells.contains(cell))
    }

    pub fn caged_cells(&self) -> CellSet {
        self.of(CAGE).map(Rule::area).collect()
    }

    /// With these cages in place of its own.
    pub fn with_cages(self, cages: impl IntoIterator<Item = Cage>) -> Self {
        self.without(CAGE).with_all(cages)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Trying each order of the digits would take years.
    #[test]
    fn a_large_cage_that_cannot_be_filled_has_no_workable_combination() {
        let size = Size::new(16).unwrap();
        let cage = Cage { cells: CellSet::rectangle(0, 0, 16, 1), sum: Some(136) };
        assert_eq!(cage.workable(|_| size.digits()), [size.digits()]);
        let highest_two = DigitSet::from_bits(0xC000);
        let options = |cell: Cell| match cell.column() {
            15 => size.digits(),
            _ => size.digits() - highest_two,
        };
        assert_eq!(cage.workable(options), []);
    }

    #[test]
    fn the_possible_sums_are_those_with_a_combination() {
        let size = Size::new(6).unwrap();
        for (cells, sum) in itertools::iproduct!(1..8, 0..30) {
            let cage = Cage { cells: Cell::all().take(cells).collect(), sum: Some(sum) };
            let can_be_made = !cage.combinations(size.digits()).is_empty();
            assert_eq!(cage.possible_sums(size).contains(&sum), can_be_made, "{cells} {sum}");
        }
    }
}
