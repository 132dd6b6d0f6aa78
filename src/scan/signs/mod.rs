//! The signs of a puzzle's rules: heavy lines, cages and sums, diagonals, shading, and marks that
//! are not read.
//!
//! `edges` and `sums` ask the models, and `colours` looks at the fills. `regions` and `cages` turn
//! that into readings, both through `partition`. The solver then chooses among the [`Proposal`]s.

mod cages;
mod colours;
pub mod edges;
mod partition;
mod regions;
pub mod sums;
mod window;

use itertools::{Itertools, iproduct};

use super::backdrop::Backdrop;
use super::mesh::Mesh;
use super::pyramid::Pyramid;
use super::rank::{best_by, quantile};
use crate::grid::{Cell, CellSet, Size};
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Kind, Rules};
pub use cages::total_of;
use cages::{CageReading, CageSigns};
use colours::{colour_borders, share_shaded};
use edges::{Crossing, Edge, look_between_cells};
use partition::Borders;
use regions::read_regions;
use sums::{Corner, read_sums};

/// The score above which a mark or a diagonal line is there.
const SEEN: f32 = 2.0;
/// Shading must show along this share of a house's edges.
const SHADED: f32 = 0.75;
/// A highlight on the selected cell's other houses hides a third of one on its diagonal.
const HIGHLIGHTED: f32 = 0.6;
/// Of a killer's borders, at least this share part two cages.
const CLOSED: f32 = 0.5;
const CORNERS: [Corner; 4] = [[false, false], [true, false], [false, true], [true, true]];
/// So many cells tell which corner the sums are in, and which way is up.
const CELLS_TO_TURN: usize = 14;

pub struct Signs {
    size: Size,
    heavy: Borders,
    coloured: Borders,
    cages: Option<CageSigns>,
    /// The cells with sums, and where in them those are.
    labels: CellSet,
    corner: Corner,
    /// How far inside its cells an outline runs.
    inset: f32,
    /// Rules of the whole board, each with whether it is plain to see.
    houses: Vec<(&'static Kind, bool)>,
    /// Each mark that is not read, as a cell beside it.
    pub unread: Vec<Cell>,
}

/// Rules that the picture may show.
#[derive(Clone)]
pub struct Proposal {
    pub rules: Rules,
    /// The cells of the cages and of the regions that are not just as they were seen.
    pub corrected_cages: CellSet,
    pub corrected_regions: CellSet,
    /// The cells of the cages that were hard to read.
    pub doubtful_cages: CellSet,
}

/// The parts of a killer's cell that hold no digit and no note, as shares of the cell.
#[derive(Clone, Copy, Default)]
pub struct Clutter {
    /// How far in from each side an outline may reach.
    pub rim: f32,
    /// The left, top, right and bottom of the sum.
    sum: [f32; 4],
}

impl Clutter {
    pub fn covers(&self, across: f32, down: f32) -> bool {
        let [left, top, right, bottom] = self.sum;
        across.min(down) < self.rim
            || across.max(down) > 1.0 - self.rim
            || (left..right).contains(&across) && (top..bottom).contains(&down)
    }
}

impl Signs {
    /// With the mesh turned so that any sums are upright.
    pub fn upright(pyramid: &Pyramid, mut mesh: Mesh) -> (Self, Mesh) {
        let (signs, turns) = Self::with_turns(pyramid, &mesh);
        if turns == 0 {
            return (signs, mesh);
        }
        (0..turns).for_each(|_| mesh = mesh.turned());
        (Self::with_turns(pyramid, &mesh).0, mesh)
    }

    /// The signs as the mesh lies, and the quarter turns that would set its sums upright.
    fn with_turns(pyramid: &Pyramid, mesh: &Mesh) -> (Self, usize) {
        let (size, backdrop) = (mesh.size(), &Backdrop::of(pyramid, mesh));
        let (edges, crossings) = look_between_cells(pyramid, mesh);
        let borders = |score: fn(&Edge) -> f32| {
            Borders::new(size, edges.iter().map(|it| (it.cells, score(it))))
        };
        let (heavy, coloured) = (borders(|edge| edge.heavy), colour_borders(backdrop, size));
        let outlines = borders(|edge| edge.outlined[0].max(edge.outlined[1]));
        let sides = edges.iter().flat_map(|edge| edge.cells.into_iter().zip(edge.outlined));
        let outlined: CellSet =
            sides.filter(|&(_, score)| score > 0.0).map(|(cell, _)| cell).collect();
        let insets = edges.iter().filter(|edge| edge.outlined[0] > 0.0).map(|edge| edge.inset);
        let inset = quantile(&mut insets.chain([0.0]).collect_vec(), 0.5);

        let are_cages = |borders: &&Borders| {
            let small = borders.plain_pieces().into_iter().filter(|it| it.len() < size.side());
            3 * small.collect::<CellSet>().len() > 2 * size.area()
        };
        let shown = match outlines.likely().count() >= size.side() {
            true => Some((outlines, outlined)),
            false => {
                [&coloured, &heavy].into_iter().find(are_cages).map(|it| (it.clone(), size.cells()))
            }
        };
        let (mut cages, mut corner, mut turns) = (None, CORNERS[0], 0);
        // The edges of a shadow look like outlines, but seldom enclose anything.
        if let Some((borders, outlined)) = shown.filter(|it| it.0.share_closed() > CLOSED) {
            let cells = size.in_reading_order().collect_vec();
            let sums = read_sums(pyramid, mesh, &cells, corner);
            let mut signs = CageSigns { borders, sums, outlined };
            if signs.share_labelled() < 0.8 {
                (turns, corner) = place_of_sums(pyramid, mesh);
                signs.sums = read_sums(pyramid, mesh, &cells, corner);
            }
            cages = Some(signs).filter(|signs| signs.share_labelled() > 0.5);
        }
        let (houses, stray) = houses(backdrop, size, &crossings);
        let on_edges = edges.iter().filter(|edge| edge.marked > SEEN).map(|edge| edge.cells[0]);
        let ringed = crossings.iter().filter(|it| it.marked > SEEN).map(|crossing| crossing.cell);
        let unread = on_edges.chain(ringed).chain(stray).collect();
        let labels = cages.as_ref().map_or(CellSet::EMPTY, CageSigns::labels);
        (Self { size, heavy, coloured, cages, labels, corner, inset, houses, unread }, turns)
    }

    /// For [`Mesh::turned`]. There must be no cages, whose sums would have to be read again.
    pub fn turned(&self) -> Self {
        let turn = |cell| turned(cell, self.size);
        Self {
            heavy: self.heavy.moved(turn),
            coloured: self.coloured.moved(turn),
            cages: None,
            houses: self.houses.clone(),
            unread: self.unread.iter().copied().map(turn).collect(),
            ..*self
        }
    }

    pub fn is_caged(&self) -> bool {
        self.cages.is_some()
    }

    /// Whether outlines or diagonals may run through its cells.
    pub fn crosses_cells(&self) -> bool {
        self.is_caged() || self.plain_houses().any(|kind| kind == DIAGONALS)
    }

    /// The rules of the whole board that are plain to see.
    pub fn plain_houses(&self) -> impl Iterator<Item = &'static Kind> {
        self.houses.iter().filter(|(_, is_plain)| *is_plain).map(|&(kind, _)| kind)
    }

    /// The likeliest first. Each of the others differs from that in one respect.
    pub fn proposals(&self) -> Vec<Proposal> {
        let regions = read_regions(&self.heavy, &self.coloured);
        let cages = self.cages.as_ref().map_or(vec![CageReading::default()], CageSigns::readings);
        let all = self.houses.iter().map(|&(kind, _)| kind).collect_vec();
        let houses =
            [self.plain_houses().collect(), all, Vec::new()].into_iter().unique().collect_vec();
        let is_near =
            |&(a, b, c): &(usize, usize, usize)| [a, b, c].iter().filter(|&&n| n > 0).count() < 2;
        let proposal = |(house, region, cage): (usize, usize, usize)| {
            let (region, cage) = (&regions[region], &cages[cage]);
            let rules = Rules::new(self.size, region.regions.clone());
            Proposal {
                rules: rules.with_all(houses[house].clone()).with_cages(cage.cages.clone()),
                corrected_cages: cage.corrected,
                corrected_regions: region.corrected,
                doubtful_cages: cage.doubtful,
            }
        };
        let mut proposals = iproduct!(0..houses.len(), 0..regions.len(), 0..cages.len())
            .filter(is_near)
            .collect_vec();
        // A faint sign is right if the clues bear it out, which they do by chance once in 100,000.
        if self.houses.iter().any(|(_, is_plain)| !is_plain) {
            proposals.sort_by_key(|&(house, ..)| house != 1);
        }
        proposals.into_iter().map(proposal).collect()
    }

    /// Whether these rules rest on a faint sign, and so stand only if they give one solution.
    pub fn is_a_guess(&self, rules: &Rules) -> bool {
        self.houses.iter().any(|&(kind, is_plain)| !is_plain && rules.has(kind))
    }

    pub fn has_a_sum_in(&self, cell: Cell) -> bool {
        self.labels.contains(cell)
    }

    pub fn clutter(&self, cell: Cell) -> Clutter {
        let Some(cages) = &self.cages else { return Clutter::default() };
        let (seen, rim) = (cages.sum_in(cell), self.inset + 0.035);
        if !self.has_a_sum_in(cell) {
            return Clutter { rim, ..Clutter::default() };
        }
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let reach = seen.reach[axis] + [0.06, 0.035][axis];
            if self.corner[axis] { [1.0 - reach, 1.0] } else { [0.0, reach] }
        });
        Clutter { rim, sum: [left, top, right, bottom] }
    }
}

/// Where [`Mesh::turned`] takes a cell.
fn turned(cell: Cell, size: Size) -> Cell {
    Cell::at(cell.column(), size.side() - 1 - cell.row())
}

/// The quarter turns of the mesh, and the corner of its cells, at which most sums are read.
fn place_of_sums(pyramid: &Pyramid, mesh: &Mesh) -> (usize, Corner) {
    let size = mesh.size();
    let some = size.in_reading_order().step_by(size.area().div_ceil(CELLS_TO_TURN)).collect_vec();
    // The same cells of the picture are compared, wherever a turn takes them.
    let ways = std::iter::successors(Some((mesh.clone(), some)), |(mesh, cells)| {
        Some((mesh.turned(), cells.iter().map(|&cell| turned(cell, size)).collect_vec()))
    });
    let scores =
        iproduct!(ways.take(4).enumerate(), CORNERS).map(|((turns, (mesh, cells)), corner)| {
            let sums = read_sums(pyramid, &mesh, &cells, corner);
            let head_start = 0.3 * f32::from(turns == 0) + 0.5 * f32::from(corner == CORNERS[0]);
            ((turns, corner), sums.iter().map(|sum| sum.sureness()).sum::<f32>() + head_start)
        });
    best_by(scores, |&(_, score)| score).map_or((0, CORNERS[0]), |(place, _)| place)
}

/// The diagonals and the windows, if there is a sign of them, each with whether it is plain. Also
/// a cell at each slanting line that belongs to neither.
fn houses(
    backdrop: &Backdrop,
    size: Size,
    crossings: &[Crossing],
) -> (Vec<(&'static Kind, bool)>, Vec<Cell>) {
    let side = size.side();
    let falling = crossings.iter().filter(|it| it.falling > SEEN).map(|it| it.cell);
    let rising = crossings.iter().filter(|it| it.rising > SEEN).map(|it| it.cell);
    let (falling, mut stray): (Vec<_>, Vec<_>) = falling.partition(|it| it.row() == it.column());
    let (rising, more): (Vec<_>, Vec<_>) = rising.partition(|it| it.row() + it.column() == side);
    let are_ruled = 2 * falling.len().min(rising.len()) >= side;
    stray.extend(more.into_iter().chain(falling.into_iter().chain(rising).filter(|_| !are_ruled)));

    let diagonals: [CellSet; 2] = [false, true].map(|rises| {
        (0..side).map(|n| Cell::at(n, if rises { side - 1 - n } else { n })).collect()
    });
    let is_shaded = |cells| share_shaded(backdrop, size, cells) > SHADED;
    let mut houses = Vec::new();
    let is_highlighted = |&cells: &CellSet| share_shaded(backdrop, size, cells) > HIGHLIGHTED;
    match diagonals.map(is_shaded) {
        // On a small board, the shaded cells of clues can make a diagonal by chance.
        shaded if are_ruled || shaded == [true; 2] => {
            houses.push((DIAGONALS, are_ruled || side > 6))
        }
        // An app may light up only the diagonal of the selected cell.
        _ if side > 6 && diagonals.iter().any(is_highlighted) => houses.push((DIAGONALS, false)),
        _ => {}
    }
    let windoku = Rules::plain(size).with(WINDOWS);
    if windoku.can_have(WINDOWS) && is_shaded(windoku.window_cells().into_iter().collect()) {
        houses.push((WINDOWS, side > 6));
    }
    (houses, stray)
}
