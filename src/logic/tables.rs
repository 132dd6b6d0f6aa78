//! A geometry as the techniques look it up, worked out once for a puzzle.

use std::sync::{Arc, LazyLock};

use arrayvec::ArrayVec;
use itertools::{Itertools, iproduct};

use super::masks::{self, Mask};
use crate::grid::HouseKind::{self, Box, Column, Diagonal, Group, Row};
use crate::grid::{Cell, CellSet, House, HouseSet, MOST_CELLS, MOST_HOUSES};
use crate::rules::Geometry;
use crate::rules::MOST_HOUSES_OF_A_CELL;
use crate::rules::kinds::CAGE;

pub struct Tables {
    pub geometry: Arc<Geometry>,
    /// As the scale searches them: boxes, columns, rows, and then the others.
    pub search_order: Vec<House>,
    /// As a cell lists its own: boxes, rows, columns, and then the others.
    pub seat_order: Vec<House>,
    /// In the scale's order. It takes those of one group digit by digit.
    pub crossings: Vec<Vec<Crossing>>,
    /// Houses that do not overlap and lie together, fewest first. Only for a killer.
    pub house_groups: Vec<(HouseSet, CellSet)>,
    /// Only for a jigsaw, smallest first.
    pub leftovers: Vec<Leftovers>,
    seats: [ArrayVec<(House, Mask), MOST_HOUSES_OF_A_CELL>; MOST_CELLS],
    seated: [[Cell; 16]; MOST_HOUSES],
    parts: [Vec<Mask>; MOST_HOUSES],
    peers: [CellSet; MOST_CELLS],
    cage_peers: [Vec<Cell>; MOST_CELLS],
}

/// Two houses that share several cells, and the seats that those have in each.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub base: House,
    pub cover: House,
    pub in_base: Mask,
    pub in_cover: Mask,
}

/// Some lines, and as many regions that nearly match them. What is left over of each holds the
/// same digits.
#[derive(Clone, Copy, Debug)]
pub struct Leftovers {
    pub lines: HouseSet,
    pub regions: HouseSet,
    /// The cells only in the lines, and those only in the regions.
    pub sides: [CellSet; 2],
}

/// Beyond this many cells a side, leftovers hold nearly every digit and say nothing.
const MOST_LEFTOVERS: usize = 7;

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
            seat_order: of_kinds(geometry, &[Box, Row, Column, Diagonal, Group]),
            crossings: Vec::new(),
            house_groups: house_groups(geometry),
            leftovers: leftovers(geometry),
            seats: std::array::from_fn(|_| ArrayVec::new()),
            seated: [[Cell::from_index(0); 16]; MOST_HOUSES],
            parts: std::array::from_fn(|_| Vec::new()),
            peers: [CellSet::EMPTY; MOST_CELLS],
            cage_peers: std::array::from_fn(|_| Vec::new()),
        };
        for &house in &tables.seat_order {
            for (seat, cell) in geometry.cells(house).in_reading_order().enumerate() {
                tables.seats[cell].push((house, 1 << seat));
                tables.seated[house][seat] = cell;
            }
        }
        for cell in geometry.size().cells() {
            tables.peers[cell] = geometry.peers(cell);
            let in_houses = tables.cells_of(geometry.houses_of(cell));
            tables.cage_peers[cell] = (geometry.peers(cell) - in_houses - cell).iter().collect();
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

    /// The seats of `house` that are in `other` too.
    fn shared(&self, house: House, other: House) -> Mask {
        let cells = (self.cells(house) & self.cells(other)).iter();
        let seats = cells.flat_map(|cell| self.seats(cell)).filter(|seat| seat.0 == house);
        seats.map(|seat| seat.1).sum()
    }

    #[inline]
    pub fn cells(&self, house: House) -> CellSet {
        self.geometry.cells(house)
    }

    pub fn cells_of(&self, houses: HouseSet) -> CellSet {
        houses.iter().map(|house| self.cells(house)).collect()
    }

    /// A cell's box, row, column and other houses, each with the bit of its seat there.
    #[inline]
    pub fn seats(&self, cell: Cell) -> &[(House, Mask)] {
        &self.seats[cell]
    }

    #[inline]
    pub fn cell_at(&self, house: House, seat: usize) -> Cell {
        self.seated[house][seat]
    }

    #[inline]
    pub fn cells_at(&self, house: House, seats: Mask) -> CellSet {
        masks::bits(seats).map(|seat| self.cell_at(house, seat)).collect()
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

    /// The peers that share only a cage with it.
    #[inline]
    pub fn cage_peers(&self, cell: Cell) -> &[Cell] {
        &self.cage_peers[cell]
    }

    /// The cells that are peers of all of these, and none if there are none.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        let peers = cells.iter().map(|cell| self.peers(cell));
        peers.reduce(|common, peers| common & peers).unwrap_or_default()
    }

    /// The houses that hold all of these cells: the box first, then the row or column.
    pub fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let seats = cells.first().into_iter().flat_map(|cell| self.seats(cell));
        seats.map(|seat| seat.0).filter(move |&house| self.cells(house).contains(cells))
    }
}

/// Whether it is a patch of the board, and not a line across it.
pub fn is_compact(house: House) -> bool {
    matches!(house.kind(), Box | Group)
}

fn of_kinds(geometry: &Geometry, kinds: &[HouseKind]) -> Vec<House> {
    let of_kind = |&kind| geometry.houses().iter().filter(move |house| house.kind() == kind);
    kinds.iter().flat_map(of_kind).collect()
}

/// Every run of rows and of columns, short of the whole board.
fn runs(geometry: &Geometry) -> impl Iterator<Item = HouseSet> {
    let side = geometry.size().side();
    let spans = (1..side).flat_map(move |count| (0..=side - count).map(move |at| at..at + count));
    spans.flat_map(|span| {
        [span.clone().map(House::row).collect(), span.map(House::column).collect()]
    })
}

fn house_groups(geometry: &Geometry) -> Vec<(HouseSet, CellSet)> {
    if !geometry.rules().has(CAGE) {
        return Vec::new();
    }
    let cells = |houses: HouseSet| houses.iter().map(|it| geometry.cells(it)).collect::<CellSet>();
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
    let groups = groups.into_iter().chain(runs(geometry)).sorted_by_key(|houses| houses.len());
    let groups = groups.map(|houses| (houses, cells(houses))).unique_by(|group| group.1);
    groups.filter(|group| group.1 != geometry.size().cells()).collect()
}

fn leftovers(geometry: &Geometry) -> Vec<Leftovers> {
    if !geometry.rules().is_jigsaw() {
        return Vec::new();
    }
    let cells = |houses: HouseSet| houses.iter().map(|it| geometry.cells(it)).collect::<CellSet>();
    let of_lines = |lines: HouseSet| {
        let (band, regions) = (cells(lines), of_kinds(geometry, &[Box]).into_iter());
        let nearest = regions.sorted_by_key(|&region| (geometry.cells(region) - band).len());
        let regions: HouseSet = nearest.take(lines.len()).collect();
        let sides = [band - cells(regions), cells(regions) - band];
        let fits = regions.len() == lines.len() && (1..=MOST_LEFTOVERS).contains(&sides[0].len());
        fits.then_some(Leftovers { lines, regions, sides })
    };
    let all = runs(geometry).filter_map(of_lines).unique_by(|it| it.sides[0] | it.sides[1]);
    all.sorted_by_key(|it| it.sides[0].len()).collect()
}
