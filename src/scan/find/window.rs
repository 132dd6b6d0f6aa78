//! Choosing which rows and columns of a lattice are the grid.

use std::ops::{Range, RangeInclusive};

use itertools::{Itertools, iproduct};
use ndarray::Array2;

use super::lattice::Lattice;
use crate::grid::Size;
use crate::scan::lines::{Side, level_for_lines};
use crate::scan::mesh::Mesh;
use crate::scan::point::Point;
use crate::scan::pyramid::{Pyramid, Scaled};

/// A window with this share of the best one's score is worth a try too.
const RUNNER_UP: f32 = 0.93;
const MOST_WINDOWS: usize = 3;

/// What shows at one cell. Each counts by its logarithm, so that no bold stroke outvotes the rest.
#[derive(Clone, Copy)]
struct Evidence {
    top_line: f32,
    left_line: f32,
    ink: f32,
}

/// The best windows of this size on a lattice, best first.
pub fn likeliest(lattice: &Lattice, size: Size, pyramid: &Pyramid) -> Vec<Mesh> {
    let side = size.side();
    let [columns, rows] = lattice.spans().map(|tiles| starts(tiles, side as i32));
    let (across, down) = (columns.clone().count(), rows.clone().count());
    let corners = Array2::from_shape_fn((across + side + 1, down + side + 1), |(x, y)| {
        lattice.corner_of((columns.start() + x as i32, rows.start() + y as i32))
    });
    let level = level_for_lines(pyramid, lattice.cell_size());
    let evidence = Array2::from_shape_fn((across + side, down + side), |(x, y)| {
        Evidence::at(level, corners[(x, y)], corners[(x + 1, y)], corners[(x, y + 1)])
    });

    let score = |(left, top): (usize, usize)| -> f32 {
        // Lines between boxes are the bold ones, and the border may be missing.
        let weight = |line| if matches!((side, line), (9, 3 | 6)) { 2.5 } else { 1.0 };
        let lines = iproduct!(0..=side, 0..side).map(|(line, along)| {
            let (row, column) = ((left + along, top + line), (left + line, top + along));
            weight(line) * (evidence[row].top_line + evidence[column].left_line)
        });
        let cells = iproduct!(left..left + side, top..top + side).map(|(x, y)| {
            let place = (columns.start() + x as i32, rows.start() + y as i32);
            evidence[(x, y)].ink + f32::from(lattice.has_tile_at(place))
        });
        lines.chain(cells).sum()
    };
    let mut windows: Vec<_> = iproduct!(0..across, 0..down).map(|at| (score(at), at)).collect();
    windows.sort_by(|a, b| b.0.total_cmp(&a.0));
    (windows.iter().take(MOST_WINDOWS))
        .filter(|(score, _)| *score >= RUNNER_UP * windows[0].0)
        .map(|(_, (left, top))| {
            Mesh::from_crossings(size, |row, column| corners[(left + column, top + row)])
        })
        .collect()
}

/// Where a window may start along one axis, given where the tiles are.
fn starts(tiles: Range<i32>, side: i32) -> RangeInclusive<i32> {
    tiles.start.min(tiles.end - side) - 1..=tiles.start.max(tiles.end - side) + 1
}

impl Evidence {
    fn at(level: &Scaled, corner: Point, right: Point, below: Point) -> Self {
        let (across, down) = (right - corner, below - corner);
        let line = |end, step| Side::measure(level, corner, end, step).strength().ln_1p();
        let middle = [0.35, 0.425, 0.5, 0.575, 0.65];
        let greys =
            iproduct!(middle, middle).map(|(x, y)| level.at(corner + across * x + down * y));
        let (darkest, lightest) = greys.minmax().into_option().unwrap_or_default();
        let ink = 0.3 * ((lightest - darkest) / 8.0).ln_1p();
        Self { top_line: line(right, down), left_line: line(below, across), ink }
    }
}
