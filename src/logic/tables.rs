//! A geometry as the techniques look it up, worked out once for a puzzle.

use std::sync::{Arc, LazyLock};

use arrayvec::ArrayVec;
use itertools::{Itertools, iproduct};

use super::masks::{self, Mask};
use super::units::{Unit, units};
use crate::grid::HouseKind::{self, Box, Column, Diagonal, Group, Row};
use crate::grid::{Cell, CellSet, House, HouseSet, MOST_CELLS, MOST_HOUSES};
use crate::rules::{Constraint, Geometry, Leftovers, MOST_HOUSES_OF_A_CELL, Pair};

pub struct Tables {
    pub geometry: Arc<Geometry>,
    /// As the rating scale searches them: boxes, columns, rows, and then the others.
    pub search_order: Vec<House>,
    /// As a cell lists its own: boxes, rows, columns, and then the others.
    pub listing_order: Vec<House>,
    /// In the groups of [`CROSSINGS`]. The rating scale searches each group digit by digit.
    pub crossings: Vec<Vec<Crossing>>,
    /// For the rule of 45: neighbouring houses that do not overlap, fewest first.
    pub house_groups: Vec<(HouseSet, CellSet)>,
    /// Only for a jigsaw, smallest first.
    pub leftovers: Vec<Leftovers>,
    pub units: Vec<Unit>,
    /// By a cell's index, unless there are no pairs at all.
    pairs_from: Vec<Vec<Pair>>,
    houses_of: [ArrayVec<(House, Mask), MOST_HOUSES_OF_A_CELL>; MOST_CELLS],
    members: [[Cell; 16]; MOST_HOUSES],
    parts: [Vec<Mask>; MOST_HOUSES],
    peers: [CellSet; MOST_CELLS],
    rule_peers: [Vec<Cell>; MOST_CELLS],
}

/// Two houses that share several cells, and the offsets that those have in each.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub base: House,
    pub cover: House,
    pub in_base: Mask,
    pub in_cover: Mask,
}

/// The kinds of base and cover in each group of crossings. Pointing comes before claiming.
const CROSSINGS: [(HouseKind, &[HouseKind]); 9] = [
    (Box, &[Column]),
    (Box, &[Row]),
    (Box, &[Diagonal, Group]),
    (Group, &[Column, Row, Box, Diagonal]),
    (Column, &[Box]),
    (Row, &[Box]),
    (Column, &[Group]),
    (Row, &[Group]),
    (Diagonal, &[Box, Group]),
];

impl Tables {
    pub fn of(geometry: &Arc<Geometry>) -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Tables>> =
            LazyLock::new(|| Arc::new(Tables::derive(Geometry::classic())));
        match geometry.rules().is_classic() {
            true => CLASSIC.clone(),
            false => Arc::new(Self::derive(geometry)),
        }
    }

    fn derive(geometry: &Arc<Geometry>) -> Self {
        let mut tables = Self {
            geometry: geometry.clone(),
            search_order: of_kinds(geometry, &[Box, Column, Row, Diagonal, Group]),
            listing_order: of_kinds(geometry, &[Box, Row, Column, Diagonal, Group]),
            crossings: Vec::new(),
            house_groups: house_groups(geometry),
            leftovers: geometry.leftovers(),
            units: units(geometry),
            pairs_from: Vec::new(),
            houses_of: std::array::from_fn(|_| ArrayVec::new()),
            members: [[Cell::from_index(0); 16]; MOST_HOUSES],
            parts: std::array::from_fn(|_| Vec::new()),
            peers: [CellSet::EMPTY; MOST_CELLS],
            rule_peers: std::array::from_fn(|_| Vec::new()),
        };
        for &house in &tables.listing_order {
            for (offset, cell) in geometry.cells(house).in_reading_order().enumerate() {
                tables.houses_of[cell].push((house, 1 << offset));
                tables.members[house][offset] = cell;
            }
        }
        for cell in geometry.size().cells() {
            tables.peers[cell] = geometry.peers(cell);
            let in_houses = tables.cells_of(geometry.houses_of(cell));
            tables.rule_peers[cell] = (geometry.peers(cell) - in_houses - cell).iter().collect();
        }
        for (constraint, _) in geometry.constraints() {
            if let Constraint::Pair(pair) = constraint {
                tables.pairs_from.resize(MOST_CELLS, Vec::new());
                [*pair, pair.reversed()]
                    .into_iter()
                    .for_each(|it| tables.pairs_from[it.cells[0].index()].push(it));
            }
        }
        for house in geometry.houses() {
            let cuts: &[_] = if is_compact(house) { &[Row, Column] } else { &[Box] };
            let parts = of_kinds(geometry, cuts).into_iter().map(|by| tables.shared(house, by));
            tables.parts[house] = parts.filter(|&part| part != 0).collect();
        }
        for (bases, covers) in CROSSINGS {
            let pairs = iproduct!(of_kinds(geometry, &[bases]), of_kinds(geometry, covers));
            let crossing = |(base, cover)| {
                let (in_base, in_cover) = (tables.shared(base, cover), tables.shared(cover, base));
                (masks::size(in_base) > 1).then_some(Crossing { base, cover, in_base, in_cover })
            };
            let group = pairs.filter_map(crossing).collect_vec();
            tables.crossings.extend((!group.is_empty()).then_some(group));
        }
        tables
    }

    /// The offsets of `house` that are in `other` too.
    fn shared(&self, house: House, other: House) -> Mask {
        let cells = (self.cells(house) & self.cells(other)).iter();
        cells.flat_map(|cell| self.houses_of(cell)).filter(|it| it.0 == house).map(|it| it.1).sum()
    }

    #[inline]
    pub fn cells(&self, house: House) -> CellSet {
        self.geometry.cells(house)
    }

    pub fn cells_of(&self, houses: HouseSet) -> CellSet {
        self.geometry.cells_of(houses)
    }

    /// A cell's box, row, column and other houses, each with the bit for the cell's offset in it.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[(House, Mask)] {
        &self.houses_of[cell]
    }

    #[inline]
    pub fn cell_at(&self, house: House, offset: usize) -> Cell {
        self.members[house][offset]
    }

    #[inline]
    pub fn cells_at(&self, house: House, offsets: Mask) -> CellSet {
        masks::bits(offsets).map(|offset| self.cell_at(house, offset)).collect()
    }

    /// How boxes cut a line, or how rows and then columns cut a box.
    pub fn parts(&self, house: House) -> &[Mask] {
        &self.parts[house]
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell]
    }

    #[inline]
    pub fn are_peers(&self, one: Cell, other: Cell) -> bool {
        self.peers[one].words()[other.index() / 64] >> (other.index() % 64) & 1 == 1
    }

    /// The peers that share no house with it, but are peers by a rule.
    #[inline]
    pub fn rule_peers(&self, cell: Cell) -> &[Cell] {
        &self.rule_peers[cell]
    }

    /// Each constraint between this cell and one other, with this cell first.
    #[inline]
    pub fn pairs_from(&self, cell: Cell) -> &[Pair] {
        self.pairs_from.get(cell.index()).map_or(&[], Vec::as_slice)
    }

    /// The cells that are peers of all of these, and none if there are none.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        let peers = cells.iter().map(|cell| self.peers(cell));
        peers.reduce(|common, peers| common & peers).unwrap_or_default()
    }

    /// The houses that hold all of these cells: the box first, then the row or column.
    pub fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let houses = cells.first().into_iter().flat_map(|cell| self.houses_of(cell));
        houses.map(|it| it.0).filter(move |&house| self.cells(house).contains(cells))
    }
}

/// Whether it is a patch of the board, and not a line across it.
pub fn is_compact(house: House) -> bool {
    matches!(house.kind(), Box | Group)
}

fn of_kinds(geometry: &Geometry, kinds: &[HouseKind]) -> Vec<House> {
    kinds.iter().flat_map(|&kind| geometry.houses_of_kind(kind)).collect()
}

fn house_groups(geometry: &Geometry) -> Vec<(HouseSet, CellSet)> {
    if geometry.cages().is_empty() {
        return Vec::new();
    }
    let cells = |houses| geometry.cells_of(houses);
    let boxes = of_kinds(geometry, &[Box]);
    let beside = |&house: &House| {
        let edge = geometry.cells(house).iter().flat_map(|cell| geometry.size().neighbours(cell));
        (house, edge.collect::<CellSet>())
    };
    let edges = boxes.iter().map(beside).collect_vec();
    let mut groups =
        of_kinds(geometry, &[Box, Group, Diagonal]).into_iter().map_into().collect_vec();
    let mut patches: Vec<HouseSet> = boxes.iter().copied().map_into().collect();
    for _ in 2..=4 {
        let grown = iproduct!(patches, &edges).filter(|&(patch, &(house, edge))| {
            !patch.contains(house) && edge.intersects(cells(patch))
        });
        patches = grown.map(|(patch, &(house, _))| patch | house).unique().collect();
        groups.extend(&patches);
    }
    let groups =
        groups.into_iter().chain(geometry.runs_of_lines()).sorted_by_key(|houses| houses.len());
    let groups = groups.map(|houses| (houses, cells(houses))).unique_by(|group| group.1);
    groups.filter(|group| group.1 != geometry.size().cells()).collect()
}
