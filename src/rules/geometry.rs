//! What follows from the rules: the constraints, the houses, and which cells see each other.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::constraint::Constraint;
use super::kinds::cage::Cage;
use super::list::{Rule, Rules};
use crate::grid::{
    Cell, CellSet, DigitSet, House, HouseKind, HouseSet, MOST_HOUSES, Size, SizedGrid,
};

pub const MOST_HOUSES_OF_A_CELL: usize = 6;

/// Derived once, and shared. Two are equal if their rules are.
pub struct Geometry {
    rules: Rules,
    /// Each with the place of its rule in the list. Those that became `houses` are here too.
    constraints: Vec<(Constraint, usize)>,
    houses: HouseSet,
    cells: [CellSet; MOST_HOUSES],
    /// By a cell's index.
    houses_of: Vec<HouseSet>,
    peers: Vec<CellSet>,
    constrained: CellSet,
    cages: Vec<Cage>,
}

static CLASSIC: LazyLock<Arc<Geometry>> =
    LazyLock::new(|| Arc::new(Geometry::derive(Rules::CLASSIC)));

impl Geometry {
    pub fn classic() -> &'static Arc<Self> {
        &CLASSIC
    }

    pub fn of(rules: Rules) -> Arc<Self> {
        if rules.is_classic() { CLASSIC.clone() } else { Arc::new(Self::derive(rules)) }
    }

    fn derive(rules: Rules) -> Self {
        let (side, indices) = (rules.size.side(), rules.size.area().max(81));
        let mut geometry = Self {
            rules: Rules::CLASSIC,
            constraints: Vec::with_capacity(2 * rules.list().len()),
            houses: HouseSet::EMPTY,
            cells: [CellSet::EMPTY; MOST_HOUSES],
            houses_of: vec![HouseSet::EMPTY; indices],
            peers: vec![CellSet::EMPTY; indices],
            constrained: CellSet::EMPTY,
            cages: Vec::new(),
        };
        for (n, region) in rules.region_cells().into_iter().enumerate() {
            geometry.add_house(House::row(n), CellSet::rectangle(n, 0, side, 1));
            geometry.add_house(House::column(n), CellSet::rectangle(0, n, 1, side));
            // A region that is still being painted is no house yet.
            if region.len() == side {
                geometry.add_house(House::block(n), region);
            }
        }
        for (place, rule) in rules.list().iter().enumerate() {
            for constraint in (rule.kind.lower)(rule, &rules) {
                let constraint = match constraint {
                    Constraint::House(cells) => match geometry.free_house(cells) {
                        Some(house) => {
                            geometry.add_house(house, cells);
                            constraint
                        }
                        // So many cells can only differ by holding every digit.
                        None => Constraint::Differ(cells),
                    },
                    other => other,
                };
                match constraint {
                    Constraint::Differ(cells) => {
                        cells.iter().for_each(|cell| geometry.peers[cell.index()] |= cells - cell)
                    }
                    Constraint::Sum(ref sum) if sum.is_distinct => {
                        geometry.cages.push(Cage { cells: sum.added, sum: Some(sum.total as u16) })
                    }
                    _ => {}
                }
                if !matches!(constraint, Constraint::House(_)) {
                    geometry.constrained |= constraint.cells();
                }
                geometry.constraints.push((constraint, place));
            }
        }
        Self { rules, ..geometry }
    }

    fn free_house(&self, cells: CellSet) -> Option<House> {
        let kind = if cells.is_straight() { HouseKind::Diagonal } else { HouseKind::Group };
        let has_room = cells.iter().all(|cell| self.houses_of(cell).len() < MOST_HOUSES_OF_A_CELL);
        House::extras(kind).find(|&house| has_room && !self.houses.contains(house))
    }

    fn add_house(&mut self, house: House, cells: CellSet) {
        self.houses |= house;
        self.cells[house] = cells;
        for cell in cells {
            self.houses_of[cell.index()] |= house;
            self.peers[cell.index()] |= cells - cell;
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn size(&self) -> Size {
        self.rules.size
    }

    /// What the rules demand beyond rows, columns and regions, each with the rule that does.
    pub fn constraints(&self) -> impl ExactSizeIterator<Item = (&Constraint, &Rule)> + Clone {
        (0..self.constraints.len()).map(|index| self.constraint(index))
    }

    pub fn constraint(&self, index: usize) -> (&Constraint, &Rule) {
        let (constraint, place) = &self.constraints[index];
        (constraint, &self.rules.list()[*place])
    }

    /// The sums of digits that differ, which is what the rule of 45 works with. No two overlap.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The cells that are bound by more than their houses.
    pub fn constrained(&self) -> CellSet {
        self.constrained
    }

    /// Up to 9×9: the rows, the columns, the boxes, and then those that the rules add.
    pub fn houses(&self) -> HouseSet {
        self.houses
    }

    pub fn cells(&self, house: House) -> CellSet {
        self.cells[house]
    }

    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.houses_of[cell.index()]
    }

    /// The other cells that cannot hold this one's digit, by a house or by a rule.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The digits that no peer of `cell` holds.
    pub fn candidates(&self, grid: &SizedGrid, cell: Cell) -> DigitSet {
        self.size().digits() - grid.digits_in(self.peers(cell))
    }

    /// Each group of cells, other than a house, in which a rule keeps this cell's digit from
    /// repeating.
    pub fn apart_from(&self, cell: Cell) -> impl Iterator<Item = (&Rule, CellSet)> {
        self.constraints().filter_map(move |(constraint, rule)| match *constraint {
            Constraint::Differ(cells) if cells.contains(cell) => Some((rule, cells)),
            _ => None,
        })
    }

    /// The rule that ties the digits of two cells to each other, as a dot does.
    pub fn rule_between(&self, [one, other]: [Cell; 2]) -> Option<&Rule> {
        let ties = |constraint: &Constraint| matches!(constraint, Constraint::Pair(pair) if pair.cells == [one, other] || pair.cells == [other, one]);
        self.constraints().find(|it| ties(it.0)).map(|it| it.1)
    }

    /// Where two peers are, for the end of "two 5s …": "in row 4", "in one cage".
    pub fn relation(&self, [one, other]: [Cell; 2]) -> String {
        let house = (self.houses_of(one) & self.houses_of(other)).first();
        match (house, self.apart_from(one).find(|it| it.1.contains(other))) {
            (Some(house), _) => format!("in {}", self.name(house)),
            (_, Some((rule, _))) => rule.kind.twins.into(),
            _ => "that see each other".into(),
        }
    }

    /// The rule that adds this house, unless it is a row, a column or a region.
    pub fn rule_of(&self, house: House) -> Option<&Rule> {
        let own = Constraint::House(self.cells(house));
        let found = self.constraints().find(|(constraint, _)| **constraint == own);
        found
            .filter(|_| matches!(house.kind(), HouseKind::Diagonal | HouseKind::Group))
            .map(|(_, rule)| rule)
    }

    /// What sort of house it is: "row", "diagonal".
    pub fn noun(&self, house: House) -> &'static str {
        match (self.rule_of(house), house.kind()) {
            (Some(rule), _) => rule.kind.noun,
            (_, HouseKind::Row) => "row",
            (_, HouseKind::Column) => "column",
            _ if self.rules.is_jigsaw() => "region",
            _ => "box",
        }
    }

    /// As people name it inside a sentence: "row 5", "the top-left box".
    pub fn name(&self, house: House) -> String {
        match (self.rule_of(house), house.kind()) {
            (Some(rule), _) => (rule.kind.name)(rule, self.cells(house), self.size()),
            (_, HouseKind::Box) => self.rules.regions.name(self.cells(house), self.size()),
            _ => format!("{} {}", self.noun(house), house.number() + 1),
        }
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules
    }
}

impl Eq for Geometry {}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rules.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::kinds::{DIAGONALS, WINDOWS};
    use crate::testing::cell;

    #[test]
    fn each_rule_adds_its_peers() {
        let peers = |rules| Geometry::of(rules).peers(cell(2, 2)).len();
        let cage = Cage { cells: CellSet::from(cell(2, 2)) | cell(3, 4), sum: None };
        assert_eq!(peers(Rules::CLASSIC), 20);
        assert_eq!(peers(Rules::CLASSIC.with(DIAGONALS)), 26);
        assert_eq!(peers(Rules::CLASSIC.with(WINDOWS)), 23);
        assert_eq!(peers(Rules::CLASSIC.with_cages(vec![cage])), 21);
        assert_eq!(peers(Rules::plain(Size::new(16).unwrap())), 39);
        assert_eq!(peers(Rules::plain(Size::new(7).unwrap())), 12);
    }

    #[test]
    fn a_box_is_named_by_where_it_is() {
        let name = |side, number| {
            Geometry::of(Rules::plain(Size::new(side).unwrap())).name(House::block(number))
        };
        assert_eq!(name(9, 4), "the centre box");
        assert_eq!(name(9, 7), "the bottom-middle box");
        assert_eq!(name(6, 3), "the middle-right box");
        assert_eq!(name(16, 6), "the box at row 5, column 9");
    }
}
