//! The changes that a person makes to the rules while entering a puzzle.

use super::{Board, Edit};
use crate::grid::{Cell, CellSet, Size};
use crate::rules::Rule;
use crate::rules::{Cage, Puzzle, Regions, Rules};

impl Board {
    /// The edit that gives it these rules, less any that are malformed, and keeps the clues that
    /// still have a place.
    pub fn edit_to(&self, rules: Rules) -> Edit {
        let givens = self.givens.resized(rules.size);
        Edit::Puzzle(Puzzle::new(rules.well_formed(), givens))
    }
}

impl Rules {
    /// At another size, with as many of the rules as still make sense.
    pub fn resized(&self, size: Size) -> Self {
        if size == self.size {
            return self.clone();
        }
        // The usual number at one size gives way to that at the other.
        let moved = self.list().iter().cloned().map(|rule| {
            let usual = (rule.kind.usual_number)(self.size);
            Rule { number: rule.number.filter(|&number| Some(number) != usual), ..rule }
        });
        Self::plain(size).with_all(moved).well_formed()
    }

    /// Less each rule that does not pass its check on this board.
    pub fn well_formed(mut self) -> Self {
        let board = self.clone();
        self.retain(|rule| rule.check(&board).is_ok());
        self
    }

    /// Less every cage that has one of these cells.
    pub fn without_cages(&self, cells: CellSet) -> Self {
        let cages = self.cages().filter(|cage| !cage.cells.intersects(cells));
        self.clone().with_cages(cages)
    }

    /// With this cage in place of those that it overlaps.
    pub fn with_cage(&self, cage: Cage) -> Self {
        let mut cages: Vec<_> = self.without_cages(cage.cells).cages().collect();
        let place = |cage: &Cage| self.size.place_of(cage.head());
        cages.insert(cages.partition_point(|other| place(other) < place(&cage)), cage);
        self.clone().with_cages(cages)
    }

    /// The first cell without a cage from `start` on, going round to the top if need be.
    pub fn next_uncaged(&self, start: Cell) -> Option<Cell> {
        let (caged, cells) = (self.caged_cells(), self.size.in_reading_order());
        let onwards = cells.clone().skip(self.size.place_of(start));
        onwards.chain(cells).find(|&cell| !caged.contains(cell))
    }

    /// The region that a stroke paints: that of the cell where it starts, else one that it touches
    /// and completes, else one not yet begun.
    pub fn region_to_paint(&self, start: Cell, stroke: CellSet) -> Option<usize> {
        let (regions, beside) = (self.region_cells(), self.size.around(stroke));
        let is_completed = |cells: &CellSet| {
            (*cells | stroke).len() == self.size.side() && cells.intersects(beside)
        };
        (regions.iter().position(|cells| cells.contains(start)))
            .or(regions.iter().position(is_completed))
            .or(regions.iter().position(|cells| cells.is_empty()))
    }

    /// With these cells in that region of the jigsaw, or in none. The last region paints itself.
    pub fn painted(&self, cells: CellSet, region: Option<usize>) -> Self {
        let mut regions = self.region_cells();
        regions.iter_mut().for_each(|own| *own -= cells);
        if let Some(region) = region {
            regions[region] |= cells;
            let rest = self.size.cells() - regions.iter().copied().collect::<CellSet>();
            let mut wrong = regions.iter_mut().filter(|own| own.len() != self.size.side());
            if let (Some(last), None) = (wrong.next().filter(|own| own.is_empty()), wrong.next()) {
                *last = rest;
            }
        }
        self.clone().with_regions(Regions::Jigsaw(regions))
    }
}

/// What the figures typed so far make of a cage's sum.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TypedSum {
    /// The cage can make it, and no further figure could follow.
    Whole,
    /// The cage can make it, and also a longer sum that starts with it.
    WholeOrStart,
    Start,
    Impossible,
}

impl TypedSum {
    pub fn of(cells: CellSet, typed: u16, size: Size) -> Self {
        let possible = Cage { cells, sum: None }.possible_sums(size);
        let is_start =
            possible.clone().any(|sum| typed > 0 && [sum / 10, sum / 100].contains(&typed));
        match (possible.contains(&typed), is_start) {
            (true, false) => Self::Whole,
            (true, true) => Self::WholeOrStart,
            (false, true) => Self::Start,
            (false, false) => Self::Impossible,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cell;

    #[test]
    fn a_sum_is_whole_as_soon_as_no_figure_can_follow() {
        let of =
            |cells, typed| TypedSum::of(Cell::all().take(cells).collect(), typed, Size::CLASSIC);
        use TypedSum::*;
        assert_eq!(
            [1, 2, 3, 17, 18].map(|typed| of(2, typed)),
            [Start, Impossible, Whole, Whole, Impossible]
        );
        assert_eq!([1, 2, 6, 25].map(|typed| of(3, typed)), [Start, Start, Whole, Impossible]);
        let lone = CellSet::from(cell(1, 1));
        assert_eq!(TypedSum::of(lone, 1, Size::new(16).unwrap()), WholeOrStart);
    }

    #[test]
    fn a_new_cage_replaces_those_under_it() {
        let cage = |columns: [usize; 2]| Cage {
            cells: columns.into_iter().map(|column| cell(1, column)).collect(),
            sum: Some(5),
        };
        let rules = Rules::CLASSIC.with_cage(cage([4, 5])).with_cage(cage([1, 2]));
        assert_eq!(rules.next_uncaged(cell(1, 1)), Some(cell(1, 3)));
        assert_eq!(
            rules.with_cage(cage([2, 3])).cages().collect::<Vec<_>>(),
            [cage([2, 3]), cage([4, 5])]
        );
        assert_eq!(
            rules.resized(Size::new(4).unwrap()).cages().collect::<Vec<_>>(),
            [cage([1, 2])]
        );
    }

    #[test]
    fn only_what_is_well_formed_survives_another_size_or_other_regions() {
        use crate::rules::kinds::{houses, sandwich::SANDWICH, whisper::WHISPER};
        let line = Rule::new(WHISPER, [cell(1, 1), cell(1, 2)]);
        let row = Rule { number: Some(5), ..Rule::new(SANDWICH, (1..=9).map(|it| cell(1, it))) };
        let rules = Rules::CLASSIC.with_all([line.clone(), row]);
        let size = Size::new(12).unwrap();
        assert_eq!(rules.resized(size), Rules::plain(size).with(line));
        let jigsaw = Rules::CLASSIC.with_regions(Regions::unpainted(Size::CLASSIC));
        let edit = Board::default().edit_to(jigsaw.clone().with(houses::DISJOINT_GROUPS));
        assert_eq!(*Board::default().edited(&edit).rules(), jigsaw);
    }

    #[test]
    fn a_stroke_joins_the_region_beside_it_only_to_complete_it() {
        let size = Size::new(4).unwrap();
        let stroke = |row, count| (1..=count).map(|column| cell(row, column)).collect();
        let rules = Rules::plain(size).with_regions(Regions::unpainted(size));
        let rules = rules.painted(stroke(1, 2), Some(0));
        let painted = [1, 2, 3].map(|count| rules.region_to_paint(cell(2, 1), stroke(2, count)));
        assert_eq!(painted, [Some(1), Some(0), Some(1)]);
    }

    #[test]
    fn the_last_region_paints_itself() {
        let size = Size::new(4).unwrap();
        let mut rules = Rules::plain(size).with_regions(Regions::unpainted(size));
        for row in 0..3 {
            assert!(!rules.is_finished());
            let cells = (0..4).map(|column| Cell::at(row, column)).collect();
            rules = rules.painted(cells, rules.region_to_paint(Cell::at(row, 0), cells));
        }
        assert!(rules.is_finished());
    }
}
