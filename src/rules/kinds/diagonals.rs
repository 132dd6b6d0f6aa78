//! Sudoku X: both long diagonals are houses.

use kurbo::Point;

use crate::grid::{Cell, CellSet, Size};
use crate::rules::constraint::Constraint;
use crate::rules::figure::Figure;
use crate::rules::list::Kind;

pub const DIAGONALS: &Kind = &Kind {
    key: "diagonals",
    title: "the diagonals",
    noun: "diagonal",
    variant: "diagonal",
    is_generated: true,
    sentence: |_, _| "Each long diagonal holds every digit once.".into(),
    lower: |_, rules| diagonals(rules.size).map(Constraint::House).into(),
    figures: |_, size| {
        let side = size.side() as f64;
        [0.0, side]
            .map(|top| Figure::Diagonal([Point::new(0.0, top), Point::new(side, side - top)]))
            .into()
    },
    name: |_, cells, size| match cells == diagonals(size)[0] {
        true => "the falling diagonal".into(),
        false => "the rising diagonal".into(),
    },
    ..Kind::DEFAULT
};

/// The one that falls to the right, and the one that rises.
pub fn diagonals(size: Size) -> [CellSet; 2] {
    let last = size.side() - 1;
    [0, last].map(|start| (0..=last).map(|row| Cell::at(row, start.abs_diff(row))).collect())
}
