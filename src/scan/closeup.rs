//! One cell at a size that shows its finest ink, with the lines around it and any sum taken away.

use std::ops::Range;

use itertools::Itertools;
use ndarray::{Array2, s};

use super::pyramid::{Pyramid, Scaled};
use super::sight::Sight;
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
    (pixel as i32 as f32 + 0.5) * (SIDE as f32).recip()
}

impl Closeup {
    /// `None` if the cell is empty.
    pub fn of(pyramid: &Pyramid, sight: &Sight, cell: Cell) -> Option<Self> {
        let (mesh, fill) = (&sight.mesh, sight.backdrop.fills[cell]);
        let clutter = sight.signs.clutter(cell);
        let levels = pyramid.in_colour(mesh.cell_size(), 48.0);
        let sampled = |level: &Scaled, paper: f32| {
            let mut ink = Array2::zeros((SIDE, SIDE));
            let pixels = ink.as_slice_mut().expect("a new array is contiguous");
            for (y, row) in pixels.chunks_mut(SIDE).enumerate() {
                let [left, right] = [0.0, 1.0].map(|x| mesh.in_cell(cell, x, within(y)));
                for (x, pixel) in row.iter_mut().enumerate() {
                    if !clutter.covers(within(x), within(y)) {
                        *pixel = level.at(left.towards(right, within(x))) - paper;
                    }
                }
            }
            let middle = ink.slice(s![RIM + 2..SIDE - RIM - 2, RIM + 2..SIDE - RIM - 2]);
            let contrast = middle.fold(0.0_f32, |a, &b| if b.abs() > a.abs() { b } else { a });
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
        // The foot of a sum can show below where it was thought to end.
        let sliver = if sight.signs.has_a_sum_in(cell) { SIDE / 18 } else { 0 };
        let rim = (0..SIDE).take_while(|&pixel| within(pixel) < clutter.rim).count();
        (contrast.abs() >= LEAST_CONTRAST).then(|| Self::without_lines(ink / contrast, rim, sliver))
    }

    /// So many pixels of the `rim` are blank already. Ink no taller than `sliver` goes too.
    fn without_lines(mut ink: Array2<f32>, rim: usize, sliver: usize) -> Self {
        let [rows, columns] = [ink.view(), ink.t()].map(|ink| {
            let is_line = |&at: &usize| {
                5 * ink.row(at).iter().filter(|&&ink| ink > 0.6 * INKED).count() > 4 * SIDE
            };
            let start = (0..RIM).rfind(is_line).map_or(2, |line| line + 2);
            let end = (SIDE - RIM..SIDE).find(is_line).map_or(SIDE - 2, |line| line - 1);
            start.max(rim)..end.min(SIDE - rim)
        });
        for span in [0..rows.start, rows.end..SIDE] {
            ink.slice_mut(s![span, ..]).fill(0.0);
        }
        for span in [0..columns.start, columns.end..SIDE] {
            ink.slice_mut(s![.., span]).fill(0.0);
        }
        // What is left of a line, a tile's corner, or the paper around a disc.
        let is_frame = |blot: &Blot| {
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
        let mut blots = Vec::new();
        for runs in touching_runs(&ink) {
            match runs.iter().cloned().reduce(Blot::joined) {
                Some(blot) if !is_frame(&blot) && blot.rows.len() > sliver => blots.push(blot),
                _ => runs
                    .into_iter()
                    .for_each(|run| ink.slice_mut(s![run.rows, run.columns]).fill(0.0)),
            }
        }
        Self { ink, blots }
    }

    /// The box around the ink in the middle of the cell.
    pub fn digit(&self) -> Option<Blot> {
        let is_central = |blot: &&Blot| blot.centre().iter().all(|offset| offset.abs() < 0.25);
        self.blots.iter().filter(is_central).cloned().reduce(Blot::joined)
    }
}

/// The runs of ink in each row, grouped by which touch. It is several times faster than labelling
/// each pixel.
fn touching_runs(ink: &Array2<f32>) -> Vec<Vec<Blot>> {
    let mut groups: Vec<Vec<Blot>> = Vec::new();
    for (y, row) in ink.rows().into_iter().enumerate() {
        for columns in runs(0..SIDE, |x| row[x] > INKED) {
            let touches = |group: &mut Vec<Blot>| {
                let mut recent = group.iter().rev().take_while(|run| run.rows.end >= y);
                recent
                    .any(|run| run.columns.start <= columns.end && columns.start <= run.columns.end)
            };
            let joined = groups.extract_if(.., touches).reduce(|own, other| {
                own.into_iter().merge_by(other, |a, b| a.rows.end <= b.rows.end).collect()
            });
            let mut group = joined.unwrap_or_default();
            group.push(Blot { rows: y..y + 1, columns });
            groups.push(group);
        }
    }
    groups
}

/// The stretches of `span` in which `is_inked` holds.
pub fn runs(span: Range<usize>, is_inked: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let pixels = span.filter(|&at| is_inked(at)).map(|at| at..at + 1);
    pixels
        .coalesce(|a, b| if a.end == b.start { Ok(a.start..b.end) } else { Err((a, b)) })
        .collect()
}
