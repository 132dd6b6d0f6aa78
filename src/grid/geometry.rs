//! What follows from the rules: the houses, and which cells see each other.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::rules::rectangle;
use super::{
    Cage, Cell, CellSet, DigitSet, House, HouseKind, HouseSet, MOST_HOUSES, Regions, Rules, Size,
    SizedGrid,
};

/// Derived once, and shared. Two are equal if their rules are.
pub struct Geometry {
    rules: Rules,
    houses: HouseSet,
    cells: [CellSet; MOST_HOUSES],
    /// By a cell's index.
    houses_of: Vec<HouseSet>,
    peers: Vec<CellSet>,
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
        let side = rules.size.side();
        let rows = (0..side).map(|n| (House::row(n), rectangle(n, 0, side, 1)));
        let columns = (0..side).map(|n| (House::column(n), rectangle(0, n, 1, side)));
        let regions = (0..).map(House::block).take(side).zip(rules.region_cells());
        let diagonals = (0..2).filter(|_| rules.diagonals).map(|n| {
            let cells = (0..side).map(|row| Cell::at(row, [row, side - 1 - row][n]));
            (House::diagonal(n), cells.collect())
        });
        let windows = (0..9).map(House::window).zip(rules.window_cells());
        let all = rows.chain(columns).chain(regions).chain(diagonals).chain(windows);

        let indices = rules.size.area().max(81);
        let (mut houses, mut cells) = (HouseSet::EMPTY, [CellSet::EMPTY; MOST_HOUSES]);
        let mut houses_of = vec![HouseSet::EMPTY; indices];
        let mut peers = vec![CellSet::EMPTY; indices];
        // A region that is still being painted is no house yet.
        for (house, members) in all.filter(|(_, members)| members.len() == side) {
            houses |= house;
            cells[house] = members;
            for cell in members {
                houses_of[cell.index()] |= house;
                peers[cell.index()] |= members - cell;
            }
        }
        for cage in &rules.cages {
            cage.cells.iter().for_each(|cell| peers[cell.index()] |= cage.cells - cell);
        }
        Self { rules, houses, cells, houses_of, peers }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn size(&self) -> Size {
        self.rules.size
    }

    /// Up to 9×9: the rows, the columns, the boxes, the diagonals, the windows. A cage is not one.
    pub fn houses(&self) -> HouseSet {
        self.houses
    }

    pub fn cells(&self, house: House) -> CellSet {
        self.cells[house]
    }

    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.houses_of[cell.index()]
    }

    /// The other cells that share a house or a cage with this one, and so not its digit.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.rules.cages.iter().find(|cage| cage.cells.contains(cell))
    }

    /// The digits that no peer of `cell` holds.
    pub fn candidates(&self, grid: &SizedGrid, cell: Cell) -> DigitSet {
        self.size().digits() - grid.digits_in(self.peers(cell))
    }

    /// As people name it inside a sentence: "row 5", "the top-left box".
    pub fn name(&self, house: House) -> String {
        let (number, side) = (house.number(), self.size().side());
        let among = |across: usize, count: usize, noun: &str| match position(
            number / across,
            count / across,
            number % across,
            across,
        ) {
            Some(position) => format!("the {position}{noun}"),
            None => format!("the {noun} at {}", self.first_cell(house).in_words()),
        };
        match (house.kind(), &self.rules.regions) {
            (HouseKind::Row, _) => format!("row {}", number + 1),
            (HouseKind::Column, _) => format!("column {}", number + 1),
            (HouseKind::Box, Regions::Boxes { height, .. }) => among(*height, side, "box"),
            (HouseKind::Box, Regions::Jigsaw(_)) => {
                format!("the region at {}", self.first_cell(house).in_words())
            }
            (HouseKind::Diagonal, _) => format!("the {} diagonal", ["falling", "rising"][number]),
            (HouseKind::Window, _) => among(side.isqrt() - 1, (side.isqrt() - 1).pow(2), "window"),
        }
    }

    fn first_cell(&self, house: House) -> Cell {
        self.cells(house).in_reading_order().next().expect("a house of this board has cells")
    }
}

/// "top-left ", for one of at most three by three things.
fn position(row: usize, rows: usize, column: usize, columns: usize) -> Option<String> {
    let word = |n: usize, count: usize, [first, last]: [&'static str; 2]| match n {
        0 => first,
        _ if n + 1 == count => last,
        _ => "middle",
    };
    let words = [word(row, rows, ["top", "bottom"]), word(column, columns, ["left", "right"])];
    match (rows.max(columns), words) {
        (1, _) => Some(String::new()),
        (4.., _) => None,
        (_, ["middle", "middle"]) => Some("centre ".into()),
        (_, [down, across]) => Some(format!("{down}-{across} ")),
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
    use crate::testing::cell;

    #[test]
    fn each_rule_adds_its_peers() {
        let peers = |rules| Geometry::of(rules).peers(cell(2, 2)).len();
        let cage = Cage { cells: CellSet::from(cell(2, 2)) | cell(3, 4), sum: None };
        assert_eq!(peers(Rules::CLASSIC), 20);
        assert_eq!(peers(Rules { diagonals: true, ..Rules::CLASSIC }), 26);
        assert_eq!(peers(Rules { windows: true, ..Rules::CLASSIC }), 23);
        assert_eq!(peers(Rules { cages: vec![cage], ..Rules::CLASSIC }), 21);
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
