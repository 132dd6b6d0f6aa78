//! Looking for a printed line near the side of a cell, and bending a mesh onto such lines.

use std::array::from_fn;

use itertools::Itertools;

use super::mesh::Mesh;
use super::point::Point;
use super::pyramid::{Pyramid, Scaled};
use super::rank::{best_by, quantile};

/// A side is searched in steps of this much of a cell, `REACH` steps to either hand.
const STEP: f32 = 1.0 / 24.0;
const REACH: usize = 8;
/// A line is compared with the paper this many steps away.
const FLANK: usize = 2;
const OFFSETS: usize = 2 * REACH + 1;

/// The size at which a step is about a pixel.
pub fn level_for_lines(pyramid: &Pyramid, cell_size: f32) -> &Scaled {
    pyramid.level_showing(cell_size, 17.0)
}

/// How strongly a line, dark or light, runs beside one side of a cell, at each offset from it.
pub struct Side([f32; OFFSETS]);

impl Side {
    /// `across` is the step of one cell at right angles to the side.
    pub fn measure(level: &Scaled, start: Point, end: Point, across: Point) -> Self {
        let middle = start.towards(end, 0.5);
        if !level.contains(middle + across * 0.1) && !level.contains(middle - across * 0.1) {
            return Self([0.0; OFFSETS]);
        }
        let quarters: [[f32; OFFSETS + 2 * FLANK]; 4] = from_fn(|quarter| {
            let along = |n| start.towards(end, 0.115 + 0.07 * (3 * quarter + n) as f32);
            let places: [Point; 3] = from_fn(along);
            from_fn(|step| {
                let aside = across * ((step as f32 - (REACH + FLANK) as f32) * STEP);
                places.iter().map(|&place| level.at(place + aside)).sum::<f32>() / 3.0
            })
        });
        // A line shows in all four quarters of the side, which a digit's stroke seldom does.
        Self(from_fn(|at| {
            let ridge =
                |greys: &[f32; _]| (greys[at] + greys[at + 2 * FLANK]) / 2.0 - greys[at + FLANK];
            let [a, b, c, d] = quarters.each_ref().map(ridge);
            let (dark, light) = (a.min(b).min(c).min(d), -a.max(b).max(c).max(d));
            dark.max(light).max(0.0)
        }))
    }

    /// The contrast, in grey levels, of the strongest line within a sixth of a cell.
    pub fn strength(&self) -> f32 {
        self.0[REACH - 4..=REACH + 4].iter().copied().fold(0.0, f32::max)
    }

    /// The offset, in cells, and the strength of each line.
    fn lines(&self) -> impl Iterator<Item = (f32, f32)> {
        let is_peak = |&at: &usize| {
            let near = &self.0[at.saturating_sub(FLANK + 1)..(at + FLANK + 2).min(OFFSETS)];
            self.0[at] > 0.0 && near.iter().all(|&other| other <= self.0[at])
        };
        (1..OFFSETS - 1).filter(is_peak).map(|at| {
            let [before, peak, after] = from_fn(|n| self.0[at + n - 1]);
            let between = (after - before) / (before + peak + after);
            ((at as f32 + between - REACH as f32) * STEP, peak)
        })
    }
}

/// From 0 to 1, how sure it is that there is a line of this strength. A thin line counts nearly
/// as much as a thick one.
pub fn presence(strength: f32) -> f32 {
    strength * strength / (strength * strength + 4.0)
}

impl Mesh {
    /// This mesh, each crossing moved onto the lines nearby. Where a line is missing, the
    /// crossings follow their neighbours.
    pub fn fitted(mut self, pyramid: &Pyramid) -> Self {
        let level = level_for_lines(pyramid, self.cell_size());
        for tolerance in [0.2, 0.14, 0.1] {
            for _ in ["rows", "columns"] {
                self = self.with_rows_fitted(level, tolerance).transposed();
            }
        }
        self
    }

    /// From 0 to 1, how much of the weakest line between a 9×9's boxes is there.
    pub(super) fn box_lines_seen(&self, pyramid: &Pyramid) -> f32 {
        let level = level_for_lines(pyramid, self.cell_size());
        let seen = |mesh: &Self, row| {
            let mut sides: [f32; 9] = from_fn(|column| mesh.side(level, row, column).strength());
            presence(quantile(&mut sides, 0.3))
        };
        let transposed = self.transposed();
        [3, 6]
            .map(|row| seen(self, row).min(seen(&transposed, row)))
            .into_iter()
            .fold(1.0, f32::min)
    }

    fn step_down(&self, row: usize, column: usize) -> Point {
        let (above, below) = (row.saturating_sub(1), (row + 1).min(self.size().side()));
        (self.crossing(below, column) - self.crossing(above, column))
            * ((below - above) as f32).recip()
    }

    /// The top of a cell, or the bottom of one in the last row.
    pub(super) fn side(&self, level: &Scaled, row: usize, column: usize) -> Side {
        let (start, end) = (self.crossing(row, column), self.crossing(row, column + 1));
        Side::measure(level, start, end, self.step_down(row, column))
    }

    fn with_rows_fitted(&self, level: &Scaled, tolerance: f32) -> Self {
        // Each side votes for the offset of its likeliest line.
        let vote = |row, column| {
            let side = self.side(level, row, column);
            let votes = side.lines().map(|(offset, strength)| {
                let nearness = (-0.5 * (offset / tolerance).powi(2)).exp();
                (offset, nearness * strength / (strength + 4.0))
            });
            best_by(votes, |&(_, weight)| weight).unwrap_or_default()
        };
        let side = self.size().side();
        // At each crossing, the votes of its own line: their weighted offsets, and their weights.
        let in_row = |row| {
            let votes = (0..side).map(|column| vote(row, column)).collect_vec();
            let near = |column: usize| {
                let mut sums = (0.0, 0.0);
                for (voter, &(offset, weight)) in votes.iter().enumerate() {
                    let along = voter as f32 + 0.5 - column as f32;
                    let weight = weight / (1.0 + (along / 1.4).powi(4));
                    sums = (sums.0 + offset * weight, sums.1 + weight);
                }
                sums
            };
            (0..=side).map(near).collect_vec()
        };
        let rows = (0..=side).map(in_row).collect_vec();
        Self::from_crossings(self.size(), |row, column| {
            let (mut offsets, mut weights) = (0.0, 0.02);
            for (voters, sums) in rows.iter().enumerate() {
                let apart = voters.abs_diff(row) as f32;
                let say = if voters == row { 1.0 } else { 0.12 / (apart * apart) };
                offsets += sums[column].0 * say;
                weights += sums[column].1 * say;
            }
            self.crossing(row, column) + self.step_down(row, column) * (offsets / weights)
        })
    }
}
