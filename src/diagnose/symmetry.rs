//! The symmetries that setters give to the pattern of givens.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::grid::{Cell, CellSet};

/// Where a row and column go.
type Motion = fn(usize, usize) -> (usize, usize);

const HALF_TURN: Motion = |row, column| (8 - row, 8 - column);
const QUARTER_TURN: Motion = |row, column| (column, 8 - row);
const LEFT_RIGHT: Motion = |row, column| (row, 8 - column);
const TOP_BOTTOM: Motion = |row, column| (8 - row, column);
const DIAGONAL: Motion = |row, column| (column, row);
const OTHER_DIAGONAL: Motion = |row, column| (8 - column, 8 - row);

pub struct Symmetry {
    /// The share of all puzzles that are set with it.
    pub share: f64,
    /// The sets of cells that it fills or leaves blank together.
    pub orbits: Vec<CellSet>,
}

/// Every symmetry of a square, those with larger orbits first. Two puzzles in three have one.
pub static SYMMETRIES: LazyLock<[Symmetry; 9]> = LazyLock::new(|| {
    [
        Symmetry::new(0.02, &[QUARTER_TURN, LEFT_RIGHT]),
        Symmetry::new(0.04, &[QUARTER_TURN]),
        Symmetry::new(0.04, &[LEFT_RIGHT, TOP_BOTTOM]),
        Symmetry::new(0.01, &[DIAGONAL, OTHER_DIAGONAL]),
        Symmetry::new(0.46, &[HALF_TURN]),
        Symmetry::new(0.04, &[LEFT_RIGHT]),
        Symmetry::new(0.02, &[TOP_BOTTOM]),
        Symmetry::new(0.02, &[DIAGONAL]),
        Symmetry::new(0.02, &[OTHER_DIAGONAL]),
    ]
});

impl Symmetry {
    fn new(share: f64, motions: &[Motion]) -> Self {
        let orbits = Cell::all().map(|cell| orbit(cell.into(), motions)).unique().collect();
        Self { share, orbits }
    }

    /// The fullest symmetry that the pattern has.
    pub fn of(pattern: CellSet) -> Option<&'static Self> {
        let is_whole = |&orbit: &CellSet| pattern.contains(orbit) || !pattern.intersects(orbit);
        SYMMETRIES.iter().find(|symmetry| symmetry.orbits.iter().all(is_whole))
    }
}

/// The cells, and all to which the motions can take them.
fn orbit(cells: CellSet, motions: &[Motion]) -> CellSet {
    let images = cells.iter().cartesian_product(motions).filter_map(|(cell, motion)| {
        let (row, column) = motion(cell.row(), cell.column());
        Cell::new(row, column)
    });
    let grown = cells | images.collect::<CellSet>();
    if grown == cells { cells } else { orbit(grown, motions) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symmetry_parts_the_grid_into_its_known_number_of_orbits() {
        let counts = SYMMETRIES.each_ref().map(|symmetry| symmetry.orbits.len());
        assert_eq!(counts, [15, 21, 25, 25, 41, 45, 45, 45, 45]);
    }
}
