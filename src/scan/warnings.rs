//! Signs that a picture does not show a whole puzzle, or that it has rules which are not read.

use itertools::Itertools;

use super::lines::level_for_lines;
use super::mesh_reading::MeshReading;
use super::pyramid::Pyramid;
use super::rank::quantile;
use super::signs::total_of;
use crate::grid::{Cell, CellSet};
use crate::solve::SizedVerdict;

/// A line is lost where it has less than this share of its usual strength.
const LOST_LINE: f32 = 0.3;
/// Paper lighter than this has burnt out.
const BURNT_OUT: f32 = 250.0;

/// So many marks show a rule that is not read. A puzzle that has one solution without it needs
/// more, since a pen's stroke can pass for one.
const FEWEST_MARKS: [usize; 2] = [2, 5];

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

/// Whether it has thermometers, arrows, dots or the like.
pub fn has_unread_rules(attempt: &MeshReading) -> bool {
    // No puzzle with marks has so many clues, but large digits that touch can pass for marks.
    let is_crowded = 2 * attempt.clues() > attempt.sight.mesh.size().area();
    attempt.sight.signs.unread.len() >= FEWEST_MARKS[usize::from(attempt.is_unique())]
        && !(is_crowded && attempt.is_unique())
}

/// A sentence or two on each.
pub fn warnings(attempt: &MeshReading, covered: CellSet) -> Vec<String> {
    let MeshReading { sight, settled, proposal, .. } = attempt;
    let (rules, mut warnings) = (&proposal.rules, Vec::new());
    if !sight.unseen.is_empty() {
        warnings.push("Part of the grid is outside the picture.".to_owned());
    }
    if !covered.is_empty() {
        warnings
            .push("Glare or something else covers part of the grid, and may hide clues.".into());
    }
    if has_unread_rules(attempt) {
        warnings.push(format!(
            "The grid has marks that are not read from a picture, such as thermometers, arrows or \
             dots, as at {}. The puzzle was read without them.",
            sight.signs.unread[0].in_words()
        ));
    }
    if warnings.is_empty() && matches!(settled.verdict, SizedVerdict::Multiple(_)) {
        let hidden = "Clues may be hidden, or the puzzle may have a rule that was not seen.";
        warnings.push(hidden.into());
    }
    for kind in sight.signs.plain_houses().filter(|kind| !rules.has(kind)) {
        let name = kind.variant;
        warnings
            .push(format!("It looks like a {name} puzzle, but its clues do not fit that rule."));
    }
    let corrected =
        rules.region_cells().into_iter().filter(|it| proposal.corrected_regions.intersects(*it));
    let corrected = corrected.map(|cells| rules.regions.name(cells, rules.size)).join("; ");
    if !corrected.is_empty() {
        warnings.push(format!(
            "Borders were corrected to make the regions equal, so check: {corrected}."
        ));
    }
    if !rules.is_finished() {
        warnings.push("It is a jigsaw, and not all of its regions could be read.".into());
    }
    let total = rules.cages().map(|cage| cage.sum).sum::<Option<u16>>();
    let (size, due) = (rules.size, total_of(rules.size));
    if let Some(total) = total.filter(|&it| it != due && rules.caged_cells() == size.cells()) {
        warnings.push(format!("The cages' sums add up to {total}, not {due}."));
    }
    warnings
}
