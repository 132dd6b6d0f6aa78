//! Which of the grids in a picture or on a page are puzzles to list, and in what order.

use itertools::{Itertools, iproduct};

use super::mesh_reading::MeshReading;
use super::pyramid::Pyramid;
use super::rank::quantile;
use crate::grid::Cell;

/// Where a cell is sampled, as shares of its side: in its middle, to either hand of a small digit,
/// and all over.
const MIDDLE: [f32; 7] = [0.38, 0.42, 0.46, 0.5, 0.54, 0.58, 0.62];
const FLANKS: [f32; 4] = [0.22, 0.27, 0.73, 0.78];
const ALL_OVER: [f32; 12] =
    [0.17, 0.23, 0.29, 0.35, 0.41, 0.47, 0.53, 0.59, 0.65, 0.71, 0.77, 0.83];
/// A title runs across so many cells at least, with ink this much stronger than the digits'.
const TITLE_CELLS: usize = 4;
const TITLE_CONTRAST: f32 = 1.7;
const FEWEST_MARKS: usize = 5;

impl MeshReading {
    /// Whether a person would count it among the puzzles on its page. A grid of hints, which is
    /// full of numbers above its digits, and an empty grid have not even been read as puzzles.
    pub fn belongs_in_a_list(&self, pyramid: &Pyramid) -> bool {
        let doubts = self.settled.doubtful.len() as f32;
        let is_legible = self.has_enough_clues() && doubts <= 0.3 * self.sight.digits().max(10.0);
        self.sight.unseen.is_empty()
            && (self.is_unique() || is_legible)
            && !self.is_an_answer(pyramid)
            && !self.lies_behind_a_title(pyramid)
    }

    /// Whether it is a puzzle by its thermometers, dots or the like, however its digits read.
    pub fn lives_by_its_marks(&self, pyramid: &Pyramid) -> bool {
        self.sight.signs.unread.len() >= FEWEST_MARKS
            && 2.0 * self.sight.digits() < self.sight.mesh.size().area() as f32
            && !self.lies_behind_a_title(pyramid)
    }

    /// Whether every cell holds a digit, and not by hand.
    pub fn is_an_answer(&self, pyramid: &Pyramid) -> bool {
        let settled = &self.settled;
        let is_written = |&cell: &Cell| self.sight.impressions[cell].handwritten > 0.0;
        let written = settled.entries.filled().iter().filter(is_written).count();
        // An answer may print some of its digits so small that they pass for notes.
        let least = 0.3 * self.contrast_of_clues(pyramid);
        let holds_one_digit = |&cell: &Cell| {
            self.contrast(pyramid, cell, &MIDDLE, &MIDDLE) > least
                && self.contrast(pyramid, cell, &FLANKS, &MIDDLE) < least
        };
        let unread = settled.givens.or(&settled.entries).blanks() - settled.doubtful;
        let open = unread.iter().filter(|cell| !holds_one_digit(cell)).count();
        10 * open <= unread.len() && 2 * written <= settled.entries.filled().len()
    }

    /// A cover has a faint grid with its title across it.
    fn lies_behind_a_title(&self, pyramid: &Pyramid) -> bool {
        let least = TITLE_CONTRAST * self.contrast_of_clues(pyramid);
        let is_overprinted =
            |&cell: &Cell| self.contrast(pyramid, cell, &ALL_OVER, &ALL_OVER) > least;
        let overprinted = self.sight.mesh.size().cells().iter().filter(is_overprinted);
        self.sight.backdrop.is_flat && !self.is_beyond_doubt() && overprinted.count() >= TITLE_CELLS
    }

    /// With no clues, it is the most that there can be.
    fn contrast_of_clues(&self, pyramid: &Pyramid) -> f32 {
        let contrast = |cell| self.contrast(pyramid, cell, &ALL_OVER, &ALL_OVER);
        let clues = self.settled.givens.filled().iter().map(contrast);
        quantile(&mut clues.chain([255.0]).collect_vec(), 0.5)
    }

    /// How far the strongest ink at these places in a cell is from its fill, in grey levels.
    fn contrast(&self, pyramid: &Pyramid, cell: Cell, across: &[f32], down: &[f32]) -> f32 {
        let (mesh, fill) = (&self.sight.mesh, self.sight.backdrop.fills[cell].lightness());
        let level = pyramid.level_showing(mesh.cell_size(), 27.0);
        let greys = iproduct!(across, down).map(|(&x, &y)| level.at(mesh.in_cell(cell, x, y)));
        greys.map(|grey| (grey - fill).abs()).fold(0.0, f32::max)
    }
}

/// The positions of the grids in `readings`, in rows from the top and then from the left. The first
/// grid says which way is up.
pub fn reading_order(readings: &[MeshReading]) -> Vec<usize> {
    let Some(first) = readings.first() else { return Vec::new() };
    let (across, down) = first.sight.mesh.outline().axes();
    let in_view = |reading: &MeshReading| {
        let centre = reading.sight.mesh.outline().centre().in_terms_of(across, down);
        (centre, reading.sight.mesh.width() / first.sight.mesh.width())
    };
    let places = readings.iter().map(in_view).collect_vec();
    let top = |grid: usize| places[grid].0.y - places[grid].1 / 2.0;
    let mut order = (0..readings.len()).sorted_by(|&a, &b| top(a).total_cmp(&top(b))).collect_vec();
    let mut rest = &mut order[..];
    while let Some(&highest) = rest.first() {
        // A row holds the grids that start above the middle of its highest.
        let length = rest.partition_point(|&grid| top(grid) <= places[highest].0.y).max(1);
        let row;
        (row, rest) = rest.split_at_mut(length);
        row.sort_by(|&a, &b| places[a].0.x.total_cmp(&places[b].0.x));
    }
    order
}
