//! Signs that a picture does not show a whole classic puzzle.

use itertools::Itertools;

use super::lines::level_for_lines;
use super::mesh_reading::MeshReading;
use super::pyramid::Pyramid;
use super::rank::quantile;
use crate::grid::{Cell, CellSet};
use crate::solve::SizedVerdict;

/// A line is lost where it has less than this share of its usual strength.
const LOST_LINE: f32 = 0.3;
/// Paper lighter than this has burnt out.
const BURNT_OUT: f32 = 250.0;

/// The blank cells that glare, a finger or another window may have emptied.
pub fn covered(pyramid: &Pyramid, attempt: &MeshReading) -> CellSet {
    let MeshReading { sight, settled, .. } = attempt;
    let size = sight.mesh.size();
    let level = level_for_lines(pyramid, sight.mesh.cell_size());
    let lost = [sight.mesh.clone(), sight.mesh.transposed()].map(|mesh| {
        let line =
            |row| (0..size.side()).map(|x| mesh.side(level, row, x).strength()).collect_vec();
        let lines = (0..=size.side()).map(line).collect_vec();
        // Bold lines are fewer than half, so this is among the thin ones.
        let usual = quantile(&mut lines[1..size.side()].concat(), 0.45);
        let is_lost = |&strength: &f32| usual > 5.0 && strength < LOST_LINE * usual;
        lines.iter().map(|line| line.iter().map(is_lost).collect_vec()).collect_vec()
    });
    let lost_sides = |cell: Cell| {
        let (row, column) = (cell.row(), cell.column());
        let sides = [
            lost[0][row][column],
            lost[0][row + 1][column],
            lost[1][column][row],
            lost[1][column + 1][row],
        ];
        sides.into_iter().filter(|&is_lost| is_lost).count()
    };
    let mut lightness =
        size.cells().iter().map(|cell| sight.backdrop.fills[cell].lightness()).collect_vec();
    let paper = quantile(&mut lightness, 0.5);
    let is_open = matches!(settled.verdict, SizedVerdict::Multiple(_));
    let is_covered = |&cell: &Cell| {
        let middle = level.at(sight.mesh.in_cell(cell, 0.5, 0.5));
        let is_burnt = !sight.backdrop.is_flat && middle > BURNT_OUT.max(paper + 15.0);
        let is_glaring = middle > paper + 8.0 && paper > 128.0;
        // A highlight can hide lines too, so their loss alone counts only if clues seem missing.
        is_burnt && (is_open || lost_sides(cell) > 0)
            || lost_sides(cell) >= 3 && (is_open || is_glaring)
    };
    let shown = settled.givens.filled() | settled.entries.filled() | sight.unseen;
    size.cells().iter().filter(|&cell| !shown.contains(cell)).filter(is_covered).collect()
}

/// A sentence or two on each.
pub fn warnings(attempt: &MeshReading, covered: CellSet) -> Vec<String> {
    let MeshReading { sight, settled, referee } = attempt;
    let is_whole = sight.unseen.is_empty() && covered.is_empty();
    let is_open = matches!(settled.verdict, SizedVerdict::Multiple(_));
    let (in_lines, in_boxes): (Vec<_>, Vec<_>) = (settled.givens.digits().array_combinations())
        .filter(|[(a, first), (b, second)]| {
            first == second && referee.geometry.peers(*a).contains(*b)
        })
        .partition(|[(a, _), (b, _)]| a.row() == b.row() || a.column() == b.column());
    let signs = [
        (!sight.unseen.is_empty(), "Part of the grid is outside the picture."),
        (
            !covered.is_empty(),
            "Glare or something else covers part of the grid, and may hide clues.",
        ),
        (
            sight.is_caged,
            "The grid seems to have cages, as a killer has. Cages are not read from a picture.",
        ),
        (
            in_lines.is_empty() && in_boxes.len() >= 2,
            "Clues clash in boxes alone, so this may be a jigsaw. Regions are not read from a \
             picture.",
        ),
        (
            is_open && is_whole && !sight.is_caged,
            "Clues may be hidden, or the puzzle may have rules that are not read from a picture, \
             such as diagonals or cages.",
        ),
    ];
    signs.into_iter().filter(|(is_seen, _)| *is_seen).map(|(_, text)| text.to_owned()).collect()
}
