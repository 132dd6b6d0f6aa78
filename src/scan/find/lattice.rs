//! Joining equal tiles into rows and columns.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use itertools::Itertools;

use crate::scan::point::{Point, Quad, point};
use crate::scan::rank::best_by;

const FEWEST_TILES: usize = 6;
/// A lattice stops this many cells from its first tile, as it must on squared paper.
const REACH: i32 = 16;
/// How far a tile may be from where it is expected, in cells.
const TOLERANCE: f32 = 0.24;

/// A column and a row, counted from the lattice's first tile.
pub type LatticePlace = (i32, i32);

/// Tiles in rows and columns, with gaps where a tile was not found.
pub struct Lattice {
    centres: BTreeMap<LatticePlace, Point>,
    tile_area: f32,
}

/// The lattice near one place: a position, and the steps to the next column and the next row.
struct Frame {
    origin: Point,
    across: Point,
    down: Point,
}

/// The tiles, sorted from left to right, and which of them are in a lattice already.
struct Pool<'a> {
    tiles: &'a [Quad],
    taken: Vec<bool>,
}

impl Pool<'_> {
    /// The free tile nearest to the frame's origin that fills a share of a cell like `fill`.
    fn tile_at(&self, frame: &Frame, fill: f32, tolerance: f32) -> Option<usize> {
        let reach = tolerance * (frame.across.x.abs() + frame.down.x.abs());
        let left_of = |x: f32| self.tiles.partition_point(|tile| tile.centre().x < x);
        let area = fill * frame.across.cross(frame.down);
        let miss = |index: usize| {
            let step = self.tiles[index].centre() - frame.origin;
            step.in_terms_of(frame.across, frame.down).length()
        };
        let fits = |&index: &usize| {
            let is_alike = (0.6 * area..1.5 * area).contains(&self.tiles[index].area());
            !self.taken[index] && is_alike && miss(index) < tolerance
        };
        let near = left_of(frame.origin.x - reach)..left_of(frame.origin.x + reach);
        best_by(near.filter(fits), |&index| -miss(index))
    }
}

impl Lattice {
    pub fn all_among(tiles: &mut [Quad]) -> Vec<Self> {
        tiles.sort_by(|a, b| a.centre().x.total_cmp(&b.centre().x));
        let mut pool = Pool { tiles, taken: vec![false; tiles.len()] };
        (0..tiles.len()).filter_map(|seed| Self::grown_from(seed, &mut pool)).collect()
    }

    /// A tile with a neighbour beside it and one below it, which give the steps.
    fn seeded(seed: usize, pool: &Pool) -> Option<[(LatticePlace, usize); 3]> {
        let tile = pool.tiles[seed];
        let (across, down) = tile.axes();
        let neighbour = |step: Point| {
            let frame = Frame { origin: tile.centre() + step * 1.17, across, down };
            pool.tile_at(&frame, 1.0, 0.3)
        };
        Some([((0, 0), seed), ((1, 0), neighbour(across)?), ((0, 1), neighbour(down)?)])
    }

    fn grown_from(seed: usize, pool: &mut Pool) -> Option<Self> {
        let seeds = (!pool.taken[seed]).then(|| Self::seeded(seed, pool))??;
        let centres = seeds.iter().map(|&(place, tile)| (place, pool.tiles[tile].centre()));
        let mut lattice = Self { centres: centres.collect(), tile_area: pool.tiles[seed].area() };
        let first = lattice.frame_at(point(0.0, 0.0));
        let fill = lattice.tile_area / first.across.cross(first.down);
        let mut members = Vec::from(seeds.map(|(_, tile)| tile));
        members.iter().for_each(|&tile| pool.taken[tile] = true);

        // Next-door places come first; a jump over a missing tile waits until none is left.
        let mut waiting: VecDeque<_> = [1, 2]
            .into_iter()
            .flat_map(|distance| seeds.map(|(place, _)| (place, distance)))
            .collect();
        while let Some((from, distance)) = waiting.pop_front() {
            for place in ring(from, distance) {
                if place.0.abs().max(place.1.abs()) > REACH || lattice.centres.contains_key(&place)
                {
                    continue;
                }
                let frame = lattice.frame_at(point(place.0 as f32, place.1 as f32));
                if let Some(tile) = pool.tile_at(&frame, fill, TOLERANCE) {
                    pool.taken[tile] = true;
                    members.push(tile);
                    lattice.centres.insert(place, pool.tiles[tile].centre());
                    waiting.push_front((place, 1));
                    waiting.push_back((place, 2));
                }
            }
        }
        if members.len() < FEWEST_TILES {
            members.iter().for_each(|&tile| pool.taken[tile] = false);
            return None;
        }
        Some(lattice)
    }

    /// A least-squares plane through the tiles, weighted to those nearby, so that it follows
    /// perspective and a curved page.
    fn frame_at(&self, place: Point) -> Frame {
        let weighted = || {
            self.centres.iter().map(move |(&(column, row), &centre)| {
                let step = point(column as f32, row as f32) - place;
                let spread = 3.0 + step.x * step.x + step.y * step.y;
                (step, centre, (spread * spread).recip())
            })
        };
        let (mut total, mut mean_step, mut mean_centre) = (0.0, Point::default(), Point::default());
        for (step, centre, weight) in weighted() {
            total += weight;
            mean_step = mean_step + step * weight;
            mean_centre = mean_centre + centre * weight;
        }
        let (mean_step, mean_centre) = (mean_step * total.recip(), mean_centre * total.recip());
        let [mut by_x, mut by_y, mut with_x, mut with_y] = [Point::default(); 4];
        for (step, centre, weight) in weighted() {
            let (step, centre) = (step - mean_step, centre - mean_centre);
            let (x, y) = (step.x * weight / total, step.y * weight / total);
            (by_x, by_y) = (by_x + step * x, by_y + step * y);
            (with_x, with_y) = (with_x + centre * x, with_y + centre * y);
        }
        let scale = by_x.cross(by_y).recip();
        let across = (with_x * by_y.y - with_y * by_x.y) * scale;
        let down = (with_y * by_x.x - with_x * by_x.y) * scale;
        Frame { origin: mean_centre - across * mean_step.x - down * mean_step.y, across, down }
    }

    /// The top left corner of the tile at `place`, found or not.
    pub fn corner_of(&self, (column, row): LatticePlace) -> Point {
        self.frame_at(point(column as f32 - 0.5, row as f32 - 0.5)).origin
    }

    /// The columns and the rows over which its tiles are spread.
    pub fn spans(&self) -> [Range<i32>; 2] {
        [0, 1].map(|axis| {
            let places = self.centres.keys().map(|&(column, row)| [column, row][axis]);
            let (first, last) = places.minmax().into_option().unwrap_or_default();
            first..last + 1
        })
    }

    pub fn cell_size(&self) -> f32 {
        (self.corner_of((1, 0)) - self.corner_of((0, 0))).length()
    }

    pub fn has_tile_at(&self, place: LatticePlace) -> bool {
        self.centres.contains_key(&place)
    }

    pub fn holds(&self, centre: Point) -> bool {
        self.centres.values().any(|&own| own == centre)
    }

    pub fn len(&self) -> usize {
        self.centres.len()
    }

    pub fn area(&self) -> f32 {
        self.tile_area * self.len() as f32
    }
}

/// The places exactly `distance` king's moves away.
fn ring((column, row): LatticePlace, distance: i32) -> impl Iterator<Item = LatticePlace> {
    itertools::iproduct!(-distance..=distance, -distance..=distance)
        .filter(move |(right, down)| right.abs().max(down.abs()) == distance)
        .map(move |(right, down)| (column + right, row + down))
}
