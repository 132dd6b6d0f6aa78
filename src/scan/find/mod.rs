//! Guessing where in a picture a grid may lie.
//!
//! Lines cut a picture into tiles. Many equal tiles in rows and columns are likely cells; a large
//! tile on its own may be the middle box or the whole grid.

mod lattice;
mod tiles;
mod window;

use itertools::Itertools;

use super::mesh::Mesh;
use super::point::{Quad, point};
use super::pyramid::{Pyramid, Scaled};
use lattice::Lattice;
use tiles::{Shade, Tiles};

/// The search starts at the first level with at most so many pixels.
const FIRST_PIXELS: usize = 700_000;
/// Digits in a smaller cell, in pixels, cannot be read.
const SMALLEST_CELL: f32 = 9.0;
const MANY_TILES: usize = 20;
const OTHER_SIDES: [usize; 6] = [4, 6, 8, 10, 12, 16];
const MOST_LATTICES: usize = 6;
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

/// The grid that fills a square picture to its edges.
pub fn tight_crop(pyramid: &Pyramid) -> Option<Mesh> {
    let cell = pyramid.size() * (1.0 / 9.0);
    let fits = (0.9..1.1).contains(&(cell.x / cell.y)) && cell.x >= SMALLEST_CELL;
    fits.then(|| Mesh::from_fn(|column, row| point(column * cell.x, row * cell.y)))
}

/// Where a grid may roughly be.
pub struct Guess {
    pub mesh: Mesh,
    /// Whether so many cells were seen there that it needs no lines to bear it out.
    pub is_tiled: bool,
}

/// A square grid of a size that other Sudokus have.
pub struct OtherGrid {
    pub side: usize,
    pub outline: Quad,
}

impl OtherGrid {
    fn of(lattice: &Lattice) -> Option<Self> {
        let (left, right) = lattice.places().map(|place| place.0).minmax().into_option()?;
        let (top, bottom) = lattice.places().map(|place| place.1).minmax().into_option()?;
        let side = (right - left + 1) as usize;
        let corners = [(left, top), (right + 1, top), (right + 1, bottom + 1), (left, bottom + 1)];
        let is_whole = right - left == bottom - top && 5 * lattice.len() >= 4 * side * side;
        (is_whole && OTHER_SIDES.contains(&side))
            .then(|| Self { side, outline: Quad(corners.map(|place| lattice.corner_of(place))) })
    }
}

impl Pass<'_> {
    /// The likeliest come first. With them is the largest grid in view, if it has another size.
    pub fn guesses(self, pyramid: &Pyramid) -> (Vec<Guess>, Option<OtherGrid>) {
        let Tiles { mut spaces, frames } = Tiles::of(self.level, self.lines);
        let lattices = largest(Lattice::all_among(&mut spaces), Lattice::area, MOST_LATTICES);
        let mut guesses = Vec::new();
        for lattice in &lattices {
            let is_tiled = lattice.len() >= MANY_TILES;
            let windows = window::likeliest(lattice, pyramid).into_iter();
            guesses.extend(windows.map(|mesh| Guess { mesh, is_tiled }));
        }

        // A box has at most eight like it, so a tile among more is a cell.
        let is_cell = |tile: &Quad| {
            lattices.iter().any(|lattice| lattice.len() > 9 && lattice.holds(tile.centre()))
        };
        spaces.retain(|tile| !is_cell(tile));
        let boxes = largest(spaces.clone(), Quad::area, MOST_OUTLINES);
        let wholes = largest([frames, spaces].concat(), Quad::area, MOST_OUTLINES);
        let outlines = (wholes.into_iter().filter_map(Mesh::within))
            .chain(boxes.into_iter().filter_map(|tile| Mesh::around(tile, 3.0)))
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
        (guesses, lattices.first().and_then(OtherGrid::of))
    }
}

fn largest<T>(mut items: Vec<T>, area: impl Fn(&T) -> f32, most: usize) -> Vec<T> {
    items.sort_by(|a, b| area(b).total_cmp(&area(a)));
    items.truncate(most);
    items
}
