//! Whether the lines in a picture are just those of a mesh, which tells a grid's size.

use itertools::Itertools;

use super::lines::{Side, level_for_lines};
use super::mesh::Mesh;
use super::pyramid::{Pyramid, Scaled};
use super::rank::quantile;

/// A line of less contrast, in grey levels, may be noise.
pub const FAINTEST_LINE: f32 = 1.5;
/// What has less than this share of the strength of a grid's thin lines is no line of it.
pub const WEAKEST_SHARE: f32 = 0.35;
/// The same, where the lines of the mesh may be only those between boxes.
const THIN_BESIDE_BOLD: f32 = 0.15;

impl Mesh {
    /// Whether every inner line is there from edge to edge, and none between them or beyond.
    pub(super) fn is_whole_grid(&self, pyramid: &Pyramid) -> bool {
        let level = level_for_lines(pyramid, self.cell_size());
        let side = self.size().side();
        // A grid of another size differs most in the middle, and most guesses fail at once.
        let lines = (1..side).sorted_by_key(|&line| (2 * line).abs_diff(side)).collect_vec();
        let has_only_its_rows = |mesh: &Self| {
            let strength = |&row: &usize| {
                let sides = (0..side).map(|column| mesh.strength(level, row as f32, column as f32));
                Some(quantile(&mut sides.collect_vec(), 0.35)).filter(|&it| it > FAINTEST_LINE)
            };
            let Some(mut strengths) = lines.iter().map(strength).collect::<Option<Vec<_>>>() else {
                return false;
            };
            let usual = quantile(&mut strengths, 0.25);
            let is_clear = |share: f32, places: &mut dyn Iterator<Item = (f32, f32)>| {
                let sides = places.map(|(row, column)| mesh.strength(level, row, column));
                quantile(&mut sides.collect_vec(), 0.35) < (share * usual).max(FAINTEST_LINE)
            };
            let is_bare =
                |column| is_clear(WEAKEST_SHARE, &mut (1..side).map(|row| (row as f32, column)));
            // From the middle of one cell to the middle of the next, which no digit's stroke spans.
            let middles = (1..side).flat_map(|n| [(n, n), (n + 1, side - n)]);
            let mut middles = middles.map(|(row, column)| (row as f32 - 0.5, column as f32 - 0.5));
            is_clear(THIN_BESIDE_BOLD, &mut middles)
                && is_bare(-1.0)
                && is_bare(side as f32)
                && !is_bare(0.0)
                && !is_bare(side as f32 - 1.0)
        };
        [self, &self.transposed()]
            .iter()
            .all(|mesh| mesh.has_even_rows() && has_only_its_rows(mesh))
    }

    /// Fitting a mesh of too many cells draws some of its lines together.
    fn has_even_rows(&self) -> bool {
        let side = self.size().side();
        let height =
            |row| (self.crossing(row + 1, side / 2) - self.crossing(row, side / 2)).length();
        (0..side).map(height).tuple_windows().all(|(a, b)| a.min(b) > 0.7 * a.max(b))
    }

    /// Of the strongest line near the top of a cell, which may lie beyond the mesh.
    fn strength(&self, level: &Scaled, row: f32, column: f32) -> f32 {
        let (start, end) = (self.at(column, row), self.at(column + 1.0, row));
        let down = self.at(column + 0.5, row + 0.5) - self.at(column + 0.5, row - 0.5);
        Side::measure(level, start, end, down).strength()
    }
}
