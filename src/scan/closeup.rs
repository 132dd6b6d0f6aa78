//! One cell at a size that shows its finest ink, with the lines around it taken away.

use std::array::from_fn;
use std::ops::Range;

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};
use itertools::iproduct;
use ndarray::{Array2, s};

use super::mesh::Mesh;
use super::pyramid::{Level, Pyramid};
use super::rank::best_by;
use super::tone::Tone;
use crate::grid::Cell;

pub const SIDE: usize = 72;
/// With more than this share of the cell's strongest contrast, a pixel is ink.
pub const INKED: f32 = 0.33;
/// A cell with less contrast, in grey levels, is empty.
const LEAST_CONTRAST: f32 = 18.0;
/// A line lies within so many pixels of the edge.
const RIM: usize = SIDE / 8;

/// A box around some ink, in pixels.
#[derive(Clone, Debug)]
pub struct Blot {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Blot {
    pub fn joined(self, other: Self) -> Self {
        let join = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { rows: join(self.rows, other.rows), columns: join(self.columns, other.columns) }
    }

    /// Across and down from the middle of the cell, in cells.
    pub fn centre(&self) -> [f32; 2] {
        [&self.columns, &self.rows]
            .map(|span| (span.start + span.end) as f32 / 2.0 / SIDE as f32 - 0.5)
    }
}

pub struct Closeup {
    /// By row and column: 0 for paper, 1 for the strongest ink.
    pub ink: Array2<f32>,
    /// Each patch of touching ink.
    pub blots: Vec<Blot>,
}

/// Where the middle of a pixel is, as a share of the cell.
pub fn within(pixel: usize) -> f32 {
    (pixel as f32 + 0.5) / SIDE as f32
}

impl Closeup {
    /// `None` if the cell is empty.
    pub fn of(pyramid: &Pyramid, mesh: &Mesh, cell: Cell, fill: Tone) -> Option<Self> {
        let levels = pyramid.in_colour(mesh.cell_size(), 48.0);
        let sampled = |level: &Level, paper: f32| {
            let ends: [_; SIDE] = from_fn(|y| [0.0, 1.0].map(|x| mesh.in_cell(cell, x, within(y))));
            let ink = Array2::from_shape_fn((SIDE, SIDE), |(y, x)| {
                level.at(ends[y][0].towards(ends[y][1], within(x))) - paper
            });
            let middle = ink.slice(s![RIM + 2..SIDE - RIM - 2, RIM + 2..SIDE - RIM - 2]);
            let contrast = best_by(middle.iter().copied(), |ink| ink.abs()).unwrap_or(0.0);
            (ink, contrast)
        };
        let (mut ink, mut contrast) = sampled(levels.grey, fill.lightness());
        // Ink may be as grey as its highlight.
        for (level, paper) in [(levels.red, fill.0[0]), (levels.blue, fill.0[2])] {
            if (3.0..40.0).contains(&contrast.abs()) {
                let coloured = sampled(level, paper);
                if coloured.1.abs() > (2.0 * contrast.abs()).max(40.0) {
                    (ink, contrast) = coloured;
                }
            }
        }
        (contrast.abs() >= LEAST_CONTRAST).then(|| Self::without_lines(ink / contrast))
    }

    fn without_lines(mut ink: Array2<f32>) -> Self {
        let [rows, columns] = [ink.view(), ink.t()].map(|ink| {
            let is_line = |&at: &usize| {
                5 * ink.row(at).iter().filter(|&&ink| ink > 0.6 * INKED).count() > 4 * SIDE
            };
            let start = (0..RIM).rfind(is_line).map_or(2, |line| line + 2);
            start..(SIDE - RIM..SIDE).find(is_line).map_or(SIDE - 2, |line| line - 1)
        });
        let is_inside = |y: usize, x: usize| rows.contains(&y) && columns.contains(&x);
        let mask = GrayImage::from_fn(SIDE as u32, SIDE as u32, |x, y| {
            let (y, x) = (y as usize, x as usize);
            Luma([u8::from(is_inside(y, x) && ink[(y, x)] > INKED)])
        });
        let labels = connected_components(&mask, Connectivity::Eight, Luma([0]));
        let pixels = || iproduct!(0..SIDE, 0..SIDE).zip(labels.iter().map(|&label| label as usize));
        let mut blots: Vec<Option<Blot>> = vec![None];
        for ((y, x), label) in pixels().filter(|&(_, label)| label > 0) {
            blots.resize(blots.len().max(label + 1), None);
            let pixel = Blot { rows: y..y + 1, columns: x..x + 1 };
            blots[label] = Some(blots[label].take().into_iter().fold(pixel, Blot::joined));
        }
        // What is left of a line, a tile's corner, or the paper around a disc.
        let is_frame = |blot: &mut Blot| {
            let touches = |own: &Range<usize>, all: &Range<usize>| {
                own.start == all.start || own.end == all.end
            };
            let (height, width) = (blot.rows.len(), blot.columns.len());
            match (touches(&blot.rows, &rows), touches(&blot.columns, &columns)) {
                (true, true) => true,
                (true, false) => height <= 3,
                (false, true) => width <= 3,
                (false, false) => width > SIDE * 3 / 4 && height > SIDE * 3 / 4,
            }
        };
        blots.iter_mut().for_each(|blot| drop(blot.take_if(is_frame)));
        for ((y, x), label) in pixels() {
            if !is_inside(y, x) || label > 0 && blots[label].is_none() {
                ink[(y, x)] = 0.0;
            }
        }
        Self { ink, blots: blots.into_iter().flatten().collect() }
    }

    /// The box around the ink in the middle of the cell.
    pub fn digit(&self) -> Option<Blot> {
        let is_central = |blot: &&Blot| blot.centre().iter().all(|offset| offset.abs() < 0.25);
        self.blots.iter().filter(is_central).cloned().reduce(Blot::joined)
    }
}
