//! What runs between two cells, and through the crossings: a cage's outline, a heavy line, a
//! diagonal, or the mark of a rule that is not read.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};

use super::window::{level_for_details, remove_paper, sample, strong_ink};
use crate::grid::{Cell, Size};
use crate::scan::mesh::Mesh;
use crate::scan::model::{Architecture, Head, Model};
use crate::scan::pyramid::Pyramid;
use crate::scan::rank::quantile;

/// A window lies along a line, and is sampled more finely across it.
const ROWS: usize = 31;
const COLUMNS: usize = 23;
const EXTENT: [f32; 2] = [0.9, 0.54];

/// Beside a window it is shown the grid's plainest and boldest edges, since "heavy" is relative.
/// Its heads are the fields of an [`Edge`], then those of a [`Crossing`] that an edge has not.
pub const EDGES: Architecture = Architecture {
    input: [ROWS, COLUMNS, 3],
    widths: &[16, 32, 48, 64],
    heads: &[Head::Flag, Head::Flag, Head::Length, Head::Flag, Head::Flag, Head::Flag, Head::Flag],
};

/// The side that two cells share. Each score is the logarithm of some odds.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The upper or left one first.
    pub cells: [Cell; 2],
    /// That each cell has a cage's outline along it.
    pub outlined: [f32; 2],
    /// How far from the line an outline would run, in cells.
    pub inset: f32,
    /// That it is drawn as a box's or a region's border.
    pub heavy: f32,
    /// That a dot or a sign stands on it, or a line crosses it.
    pub marked: f32,
}

/// Where four cells meet.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// Below it and to its right.
    pub cell: Cell,
    /// That a ring stands on it.
    pub marked: f32,
    /// That a line runs through it down to the right, and up to the right.
    pub falling: f32,
    pub rising: f32,
}

/// The cells either side of each inner edge: first those above each other, then those abreast.
pub fn pairs(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    let places = iproduct!(1..size.side(), 0..size.side());
    let stacked = places.clone().map(|(row, n)| [Cell::at(row - 1, n), Cell::at(row, n)]);
    stacked.chain(places.map(|(column, n)| [Cell::at(n, column - 1), Cell::at(n, column)]))
}

/// What the model is shown: each edge in the order of [`pairs`], then each inner crossing.
pub fn cut_edges(pyramid: &Pyramid, mesh: &Mesh) -> Vec<Vec<f32>> {
    let (level, side) = (level_for_details(pyramid, mesh), mesh.size().side());
    let window = |mesh: &Mesh, across: f32, down: usize| {
        let corner = [across - EXTENT[0] / 2.0, down as f32 - EXTENT[1] / 2.0];
        // Two samples a pixel, or a dotted line could fall between them.
        let fine = sample(level, mesh, corner, EXTENT, [ROWS, 2 * COLUMNS]);
        let mut greys = fine.as_chunks().0.iter().map(|&[a, b]| 0.5 * (a + b)).collect_vec();
        let (above, below) = greys.split_at_mut(ROWS / 2 * COLUMNS);
        remove_paper(above);
        remove_paper(below);
        greys
    };
    let mut windows = Vec::new();
    for mesh in [mesh, &mesh.transposed()] {
        let places = iproduct!(1..side, 0..side);
        windows.extend(places.map(|(row, column)| window(mesh, column as f32 + 0.5, row)));
    }
    let (edges, ink) = (windows.len(), strong_ink(&windows));
    let crossings = iproduct!(1..side, 1..side);
    windows.extend(crossings.map(|(row, column)| window(mesh, column as f32, row)));
    // Faint ink is raised, since an outline may be far paler than the lines.
    for pixel in windows.iter_mut().flatten() {
        *pixel = 1.4 * *pixel * ink.signum() / (pixel.abs() + 0.4 * ink.abs());
    }
    let usual: [[f32; 2]; ROWS] = std::array::from_fn(|row| {
        let mean =
            |it: &Vec<f32>| it[row * COLUMNS..][..COLUMNS].iter().sum::<f32>() / COLUMNS as f32;
        let mut means = windows[..edges].iter().map(mean).collect_vec();
        [0.2, 0.88].map(|share| quantile(&mut means, share))
    });
    let with_the_usual = |window: &Vec<f32>| {
        let mut pixels = Vec::with_capacity(window.len());
        for (row, [plain, bold]) in window.chunks(COLUMNS).zip(usual) {
            pixels.extend(row.iter().map(|&pixel| [pixel, plain, bold]));
        }
        pixels.into_flattened()
    };
    windows.iter().map(with_the_usual).collect()
}

pub fn look_between_cells(pyramid: &Pyramid, mesh: &Mesh) -> (Vec<Edge>, Vec<Crossing>) {
    static MODEL: LazyLock<Model> =
        LazyLock::new(|| Model::embedded(&EDGES, include_bytes!("../../../assets/edges.bin")));
    let side = mesh.size().side();
    let mut scores = MODEL.scores::<7>(&cut_edges(pyramid, mesh)).into_iter();
    let edge = |(cells, [first, second, inset, heavy, marked, ..]): (_, [f32; 7])| Edge {
        cells,
        outlined: [first, second],
        inset: inset / 10.0,
        heavy,
        marked,
    };
    let edges = pairs(mesh.size()).zip(scores.by_ref()).map(edge).collect();
    let crossing = |((row, column), [.., marked, falling, rising]): (_, [f32; 7])| Crossing {
        cell: Cell::at(row, column),
        marked,
        falling,
        rising,
    };
    (edges, iproduct!(1..side, 1..side).zip(scores).map(crossing).collect())
}
