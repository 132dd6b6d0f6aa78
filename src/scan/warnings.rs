//! Signs that a picture does not show a whole classic puzzle.

use itertools::Itertools;

use super::lines::level_for_lines;
use super::pyramid::Pyramid;
use super::rank::quantile;
use super::search::MeshReading;
use crate::grid::{Cell, CellSet};
use crate::solve::Verdict;

/// A line is lost where it has less than this share of its usual strength.
const LOST_LINE: f32 = 0.3;
/// Paper lighter than this has burnt out.
const BURNT_OUT: f32 = 250.0;

/// The blank cells that glare, a finger or another window may have emptied.
pub fn covered(pyramid: &Pyramid, attempt: &MeshReading) -> CellSet {
    let MeshReading { sight, settled } = attempt;
    let level = level_for_lines(pyramid, sight.mesh.cell_size());
    let lost = [sight.mesh.clone(), sight.mesh.transposed()].map(|mesh| {
        let strengths: [[f32; 9]; 10] = std::array::from_fn(|row| {
            std::array::from_fn(|column| mesh.side(level, row, column).strength())
        });
        let usual = quantile(&mut [1, 2, 4, 5, 7, 8].map(|row| strengths[row]).concat(), 0.6);
        strengths.map(|line| line.map(|strength| usual > 5.0 && strength < LOST_LINE * usual))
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
    let lightness = sight.backdrop.fills.map(|fill| fill.lightness());
    let paper = quantile(&mut lightness.clone(), 0.5);
    let is_open = matches!(settled.verdict, Verdict::Multiple(_));
    let is_covered = |&cell: &Cell| {
        let middle = level.at(sight.mesh.in_cell(cell, 0.5, 0.5));
        let is_burnt = !sight.backdrop.is_flat && middle > BURNT_OUT.max(paper + 15.0);
        let is_glaring = middle > paper + 8.0 && paper > 128.0;
        // A highlight can hide lines too, so their loss alone counts only if clues seem missing.
        is_burnt && (is_open || lost_sides(cell) > 0)
            || lost_sides(cell) >= 3 && (is_open || is_glaring)
    };
    let shown = settled.givens.filled() | settled.entries.filled() | sight.unseen;
    Cell::all().filter(|&cell| !shown.contains(cell)).filter(is_covered).collect()
}

/// A sentence or two on each.
pub fn warnings(attempt: &MeshReading, covered: CellSet, has_neighbours: bool) -> Vec<String> {
    let MeshReading { sight, settled } = attempt;
    let is_whole = sight.unseen.is_empty() && covered.is_empty();
    let is_open = matches!(settled.verdict, Verdict::Multiple(_));
    let (in_lines, in_boxes): (Vec<_>, Vec<_>) = (settled.givens.digits().array_combinations())
        .filter(|[(a, first), (b, second)]| first == second && a.peers().contains(*b))
        .partition(|[(a, _), (b, _)]| a.row() == b.row() || a.column() == b.column());
    let signs = [
        (
            has_neighbours,
            "The picture has more than one puzzle, and the most prominent was read. Crop the \
             picture to read another.",
        ),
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
