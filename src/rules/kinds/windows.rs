//! Windoku: shaded squares between the boxes are houses.

use crate::grid::{CellSet, Size};
use crate::rules::constraint::Constraint;
use crate::rules::figure::Figure;
use crate::rules::list::{Kind, Rules};
use crate::rules::regions::name_by_place;

pub const WINDOWS: &Kind = &Kind {
    key: "windows",
    title: "the windows",
    noun: "window",
    variant: "windoku",
    is_generated: true,
    // A window is a square with as many cells as a row.
    suits: |rules| matches!(rules.size.side(), 4 | 9 | 16),
    sentence: |_, _| "Each shaded window holds every digit once.".into(),
    lower: |_, rules| windows(rules.size).into_iter().map(Constraint::House).collect(),
    name: |_, cells, size| name_by_place("window", cells, &windows(size), size.side().isqrt() - 1),
    figures: |_, size| windows(size).into_iter().map(Figure::Shade).collect(),
    ..Kind::DEFAULT
};

/// In reading order. They stand one cell apart, and from the edge.
fn windows(size: Size) -> Vec<CellSet> {
    let side = size.side().isqrt();
    let starts = (0..side - 1).map(|n| 1 + n * (side + 1));
    let corners = itertools::iproduct!(starts.clone(), starts);
    corners.map(|(top, left)| CellSet::rectangle(top, left, side, side)).collect()
}

impl Rules {
    /// The cells of each window, if it has windows.
    pub fn window_cells(&self) -> Vec<CellSet> {
        if self.has(WINDOWS) { windows(self.size) } else { Vec::new() }
    }
}
