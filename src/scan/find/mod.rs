//! Guessing where in a picture a grid may lie.
//!
//! Lines cut a picture into tiles. Many equal tiles in rows and columns are likely cells; a large
//! tile on its own may be the middle box or the whole grid. A 9×9 is tried wherever it might lie,
//! even with lines missing. A grid of another size must show all its lines.

mod extent;
mod lattice;
mod tiles;
mod window;

use std::cmp::Reverse;

use itertools::Itertools;

use super::mesh::Mesh;
use super::point::{Point, Quad, point};
use super::pyramid::{Pyramid, Scaled};
use crate::grid::Size;
use lattice::Lattice;
use tiles::{Shade, Tiles};

/// The search starts at the first level with at most so many pixels.
const FIRST_PIXELS: usize = 700_000;
/// Digits in a smaller cell, in pixels, cannot be read.
const SMALLEST_CELL: f32 = 9.0;
const MANY_TILES: usize = 20;
/// Beside these, every lattice of more than a few tiles is tried, up to as many grids as a page has.
const MOST_LATTICES: usize = 6;
const MOST_GRIDS: usize = 30;
/// A page is searched at no finer level than has so many pixels.
const PAGE_PIXELS: usize = 2_000_000;
const MOST_OUTLINES: usize = 12;

/// One way to look at the picture.
#[derive(Clone, Copy)]
pub struct Pass<'a> {
    level: &'a Scaled,
    lines: Shade,
}

/// Every look, the likeliest and cheapest first.
pub fn passes(pyramid: &Pyramid) -> impl Iterator<Item = Pass<'_>> {
    let levels = pyramid.levels();
    let first = levels.iter().position(|level| level.pixels.len() <= FIRST_PIXELS);
    let (finer, coarser) = levels.split_at(first.unwrap_or(levels.len() - 1));
    (coarser.iter().take(2).chain(finer.iter().rev()))
        .filter(|level| {
            level.pixels.width().min(level.pixels.height()) as f32 >= 7.0 * SMALLEST_CELL
        })
        .flat_map(|level| [Shade::Dark, Shade::Light].map(|lines| Pass { level, lines }))
}

/// The looks that a PDF's page needs. It is sharp, and most often ruled in dark lines.
pub fn passes_over_a_page(pyramid: &Pyramid) -> impl Iterator<Item = Pass<'_>> {
    let levels = pyramid.levels();
    let finest = levels.iter().position(|level| level.pixels.len() <= PAGE_PIXELS).unwrap_or(0);
    [(1, Shade::Dark), (0, Shade::Dark), (1, Shade::Light)]
        .into_iter()
        .filter_map(move |(step, lines)| Some(Pass { level: levels.get(finest + step)?, lines }))
}

/// The grid that fills a square picture to its edges.
pub fn tight_crop(pyramid: &Pyramid) -> Option<Mesh> {
    let Point { x, y } = pyramid.size();
    let outline = Quad([point(0.0, 0.0), point(x, 0.0), point(x, y), point(0.0, y)]);
    let mesh = (0.9..1.1).contains(&(x / y)).then(|| filling(outline, pyramid))??;
    (mesh.cell_size() >= SMALLEST_CELL).then_some(mesh)
}

/// The grid whose lines fill `outline`, or else a 9×9.
fn filling(outline: Quad, pyramid: &Pyramid) -> Option<Mesh> {
    let meshes = likeliest_sizes().filter_map(|size| Mesh::within(size, outline));
    let mut legible = meshes.filter(|mesh| mesh.cell_size() >= SMALLEST_CELL);
    legible
        .find(|mesh| mesh.is_whole_grid(pyramid))
        .or_else(|| Mesh::within(Size::CLASSIC, outline))
}

/// The same, for an outline that may be a quarter of a cell out.
pub fn roughly_filling(outline: Quad, pyramid: &Pyramid) -> Option<Mesh> {
    let mut meshes = likeliest_sizes().filter_map(|size| Mesh::within(size, outline));
    let is_whole = |mesh: &Mesh| mesh.clone().fitted(pyramid).is_whole_grid(pyramid);
    meshes.find(is_whole).or_else(|| Mesh::within(Size::CLASSIC, outline))
}

/// Larger sizes come before smaller, since a cell of a 4×4 may be a box of a 16×16.
fn likeliest_sizes() -> impl Iterator<Item = Size> {
    Size::all().sorted_by_key(|&size| (size != Size::CLASSIC, Reverse(size.side())))
}

/// Where a grid may roughly be.
pub struct Guess {
    pub mesh: Mesh,
    /// Whether so many cells were seen there that it needs no lines to bear it out.
    pub is_tiled: bool,
}

impl Pass<'_> {
    /// The likeliest come first.
    pub fn guesses(self, pyramid: &Pyramid) -> Vec<Guess> {
        let Tiles { mut spaces, frames } = Tiles::of(self.level, self.lines);
        let mut lattices = largest(Lattice::all_among(&mut spaces), Lattice::area, MOST_GRIDS);
        let smaller = lattices.split_off(lattices.len().min(MOST_LATTICES));
        lattices.extend(smaller.into_iter().filter(|it| it.len() >= Size::CLASSIC.side()));
        let mut guesses = Vec::new();
        for lattice in &lattices {
            let is_tiled = lattice.len() >= MANY_TILES;
            let sizes = extent::ruled(lattice, pyramid).into_iter().filter_map(Size::new);
            let sizes = sizes.filter(|&size| size != Size::CLASSIC).dedup().chain([Size::CLASSIC]);
            let windows = sizes.flat_map(|size| window::likeliest(lattice, size, pyramid));
            guesses.extend(windows.map(|mesh| Guess { mesh, is_tiled }));
        }

        // A box has at most eight like it, so a tile among more is a cell.
        let is_cell = |tile: &Quad| {
            lattices.iter().any(|lattice| lattice.len() > 9 && lattice.holds(tile.centre()))
        };
        spaces.retain(|tile| !is_cell(tile));
        let boxes = largest(spaces.clone(), Quad::area, MOST_OUTLINES);
        let wholes = largest([frames, spaces].concat(), Quad::area, MOST_OUTLINES);
        let outlines = (wholes.into_iter().filter_map(|outline| filling(outline, pyramid)))
            .chain(boxes.into_iter().filter_map(|tile| Mesh::around(Size::CLASSIC, tile, 3.0)))
            .map(|mesh| Guess { mesh, is_tiled: false });
        let is_part_of_a_grid = |part: Quad| {
            let mut grids =
                guesses.iter().filter(|grid| grid.is_tiled).map(|grid| grid.mesh.outline());
            grids.any(|grid| grid.contains(part.centre()) && part.area() < 0.3 * grid.area())
        };
        guesses.extend(
            outlines.filter(|guess| !is_part_of_a_grid(guess.mesh.outline())).collect::<Vec<_>>(),
        );
        guesses.retain(|Guess { mesh, .. }| {
            mesh.outline().is_convex() && mesh.cell_size() >= SMALLEST_CELL
        });
        guesses
    }
}

fn largest<T>(mut items: Vec<T>, area: impl Fn(&T) -> f32, most: usize) -> Vec<T> {
    items.sort_by(|a, b| area(b).total_cmp(&area(a)));
    items.truncate(most);
    items
}
