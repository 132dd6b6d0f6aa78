//! What lies behind the ink: each cell's colour, and whether a program painted it.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::mesh::Mesh;
use super::pyramid::Pyramid;
use super::rank::best_by;
use super::tint::Tint;
use crate::grid::{Cell, CellSet, MOST_CELLS};

/// A cell is sampled on arcs to either side of its digit, which lie within any disc.
const RADII: [f32; 3] = [0.3, 0.335, 0.37];
const BEARINGS: i8 = 7;
/// Greys nearer than this may be one fill.
const SAME_GREY: f32 = 2.5;
/// No camera sees so many cells in exactly one colour, unless they are burnt out.
const FLAT_CELLS: usize = 12;

pub struct Backdrop {
    pub fills: [Tint; MOST_CELLS],
    cells: CellSet,
    /// Whether it has the even colours of a screenshot or a clean scan.
    pub is_flat: bool,
}

impl Backdrop {
    pub fn of(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        let levels = pyramid.in_colour(mesh.cell_size(), 40.0);
        let arcs =
            iproduct!(RADII, -BEARINGS..=BEARINGS, [-1.0, 1.0]).map(|(radius, step, side)| {
                let (sine, cosine) = (0.1 * f32::from(step)).sin_cos();
                (0.5 + side * radius * cosine, 0.5 + radius * sine)
            });
        let arcs = arcs.collect_vec();
        let mut even = CellSet::EMPTY;
        let (cells, mut fills) = (mesh.size().cells(), [Tint::default(); MOST_CELLS]);
        for cell in cells {
            let places = arcs.iter().map(|&(x, y)| mesh.in_cell(cell, x, y));
            let mut greys = places.map(|place| (levels.grey.at(place), place)).collect_vec();
            greys.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            // The commonest grey, since a large digit can cover half of the arcs.
            let below = |limit: f32| greys.partition_point(|(grey, _)| *grey < limit);
            let near = |at: usize| below(greys[at].0 - SAME_GREY)..below(greys[at].0 + SAME_GREY);
            let most = (0..greys.len()).step_by(5).map(near).max_by_key(Range::len);
            let middle = most.map_or(0, |most| most.start.midpoint(most.end));
            let middle = middle.clamp(4, greys.len() - 5);
            let alike = greys.iter().filter(|(grey, _)| (grey - greys[middle].0).abs() < 0.6);
            if 3 * alike.count() > greys.len() {
                even |= cell;
            }
            let around = greys[middle - 4..=middle + 4].iter().map(|&(_, place)| levels.at(place));
            fills[cell] = around.fold(Tint::default(), |sum, tint| sum + tint * (1.0 / 9.0));
        }
        let mut backdrop = Self { fills, cells, is_flat: false };
        let twins = |cell| (backdrop.filled_like(cell, 1.0) & even).len();
        backdrop.is_flat = even.iter().any(|cell| twins(cell) >= FLAT_CELLS.min(cells.len() / 3));
        backdrop
    }

    /// For dark ink on light paper, where a black fill is a heavy digit that covers its cell.
    pub fn without_black_fills(mut self) -> Self {
        let lightest = best_by(self.cells.iter().map(|cell| self.fills[cell]), |it| it.lightness());
        if let Some(paper) = lightest.filter(|paper| self.is_flat && paper.lightness() > 200.0) {
            for fill in self.fills.iter_mut().filter(|fill| fill.lightness() < 40.0) {
                *fill = paper;
            }
        }
        self
    }

    /// The cells whose colour is within `tolerance` of this one's.
    pub fn filled_like(&self, cell: Cell, tolerance: f32) -> CellSet {
        let is_like = |&other: &Cell| (self.fills[other] - self.fills[cell]).length() <= tolerance;
        self.cells.iter().filter(is_like).collect()
    }
}
