//! The symmetries that setters give to the pattern of givens.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};

use crate::grid::{Cell, CellSet, House};
use crate::rules::Geometry;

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

/// The number of forms that a half turn can take once rows, columns, bands and stacks are shuffled.
pub const SHUFFLED_HALF_TURNS: usize = 54 * 54;

/// The 54 ways in which a shuffled half turn pairs up rows, or columns: one band keeps a row and
/// swaps its other two, and the other bands are matched row for row.
static PAIRINGS: LazyLock<Vec<[usize; 9]>> = LazyLock::new(|| {
    let pairing = |(band, kept, matches): (usize, usize, Vec<usize>)| {
        let mut partners = std::array::from_fn(|line| line);
        partners.swap(3 * band + (kept + 1) % 3, 3 * band + (kept + 2) % 3);
        for (line, partner) in matches.into_iter().enumerate() {
            partners.swap((band + 1) % 3 * 3 + line, (band + 2) % 3 * 3 + partner);
        }
        partners
    };
    iproduct!(0..3, 0..3, (0..3).permutations(3)).map(pairing).collect()
});

/// Many papers make each day's puzzle by shuffling the lines of a stock one, which hides its
/// symmetry from the eye. For each shuffled half turn that the pattern keeps or nearly keeps, this
/// is the number of givens that lack a partner.
pub fn lone_givens_when_unshuffled(pattern: CellSet) -> Vec<usize> {
    const MOST_LONE: usize = 2;
    // Paired lines hold equally many givens, which rules out most pairings at a glance.
    let [of_rows, of_columns] = [House::row, House::column].map(|line| {
        let counts: [_; 9] =
            std::array::from_fn(|n| (pattern & Geometry::classic().cells(line(n))).len());
        let excess = |partners: &[usize; 9]| -> usize {
            (0..9).map(|n| counts[n].saturating_sub(counts[partners[n]])).sum()
        };
        PAIRINGS.iter().filter(|partners| excess(partners) <= MOST_LONE).collect_vec()
    });
    let lone_givens = |(rows, columns): (&&[usize; 9], &&[usize; 9])| {
        let partner = |cell: Cell| Cell::from_index(9 * rows[cell.row()] + columns[cell.column()]);
        let lone = pattern.iter().filter(|&cell| !pattern.contains(partner(cell)));
        Some(lone.take(MOST_LONE + 1).count()).filter(|&lone| lone <= MOST_LONE)
    };
    iproduct!(&of_rows, &of_columns).filter_map(lone_givens).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    #[test]
    fn each_symmetry_parts_the_grid_into_its_known_number_of_orbits() {
        let counts = SYMMETRIES.each_ref().map(|symmetry| symmetry.orbits.len());
        assert_eq!(counts, [15, 21, 25, 25, 41, 45, 45, 45, 45]);
    }

    #[test]
    fn shuffling_lines_does_not_hide_a_half_turn() {
        assert_eq!(PAIRINGS.iter().unique().count().pow(2), SHUFFLED_HALF_TURNS);
        let half = [0, 1, 4, 9, 12, 13, 14, 19, 20, 25, 27, 31, 35, 38].map(Cell::from_index);
        let (rows, columns) = ([4, 3, 5, 8, 6, 7, 0, 2, 1], [2, 0, 1, 6, 8, 7, 5, 3, 4]);
        let cells = half.into_iter().flat_map(|cell| [cell, Size::CLASSIC.opposite(cell)]);
        let shuffled: CellSet =
            cells.filter_map(|cell| Cell::new(rows[cell.row()], columns[cell.column()])).collect();
        assert!(Symmetry::of(shuffled).is_none());
        let fewest_lone = |pattern| lone_givens_when_unshuffled(pattern).into_iter().min();
        assert_eq!(fewest_lone(shuffled), Some(0));
        assert_eq!(fewest_lone(shuffled - shuffled.first().unwrap()), Some(1));
    }
}
