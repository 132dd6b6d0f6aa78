//! The total of some cells of a killer, where adding and subtracting cages and houses gives it.

use itertools::Itertools;

use super::Board;
use crate::grid::{Cell, CellSet};

/// The coefficients stay small fractions, so anything nearer to 0 than this is rounding.
const NEGLIGIBLE: f64 = 1e-6;

/// A coefficient for each open cell, and last what those cells must come to.
type Equation = Vec<f64>;

impl Board {
    /// What `cells` must total, given the cages' sums, each house's total and the digits on show.
    /// `None` if those leave it open or contradict each other, or if there are no cages.
    pub fn total_of(&self, cells: CellSet) -> Option<u16> {
        let (geometry, shown) = (&self.geometry, self.shown());
        let sums = self
            .geometry
            .cages()
            .iter()
            .filter_map(|cage| Some((cage.cells, cage.sum?)))
            .collect_vec();
        if sums.is_empty() {
            return None;
        }
        let houses = geometry.houses().iter().map(|house| geometry.cells(house));
        let houses = houses.map(|cells| (cells, self.size().house_total()));
        let open: Vec<Cell> = shown.blanks().iter().collect();
        let equation = |cells: CellSet, total: u16| -> Equation {
            let known: f64 = shown.only(cells).digits().map(|(_, it)| f64::from(it.get())).sum();
            let coefficients = open.iter().map(|&cell| f64::from(cells.contains(cell)));
            coefficients.chain([f64::from(total) - known]).collect()
        };

        // Gaussian elimination. Each row is kept with its pivot, which is 0 in every later row.
        let mut basis: Vec<(usize, Equation)> = Vec::new();
        for (cells, total) in sums.into_iter().chain(houses) {
            let row = reduced(equation(cells, total), &basis);
            match row.iter().position(|it| it.abs() > NEGLIGIBLE) {
                Some(pivot) if pivot == open.len() => return None,
                Some(pivot) => basis.push((pivot, row)),
                None => {}
            }
        }
        // If "they total 0" reduces to no cells, what is left is how far out that is.
        let mut rest = reduced(equation(cells, 0), &basis);
        let total = -rest.pop()?;
        let is_whole = total > 0.0 && (total - total.round()).abs() < NEGLIGIBLE;
        (is_whole && rest.iter().all(|it| it.abs() < NEGLIGIBLE)).then_some(total.round() as u16)
    }
}

fn reduced(mut row: Equation, basis: &[(usize, Equation)]) -> Equation {
    for (pivot, other) in basis {
        let times = row[*pivot] / other[*pivot];
        if times.abs() > NEGLIGIBLE {
            row.iter_mut().zip(other).for_each(|(own, other)| *own -= times * other);
        }
    }
    row
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use super::*;
    use crate::cancel::Cancel;
    use crate::generate::Recipe;
    use crate::logic::Level;
    use crate::rules::{Cage, Rules};
    use crate::testing::cell;

    #[test]
    fn the_cells_that_cages_leave_of_a_row_have_a_total_and_others_have_none() {
        let cage = |columns: RangeInclusive<usize>, sum| Cage {
            cells: columns.map(|it| cell(1, it)).collect(),
            sum: Some(sum),
        };
        let rules = Rules::CLASSIC.with_cages([cage(1..=3, 10), cage(4..=7, 22)]);
        let board = Board::default().edited(&Board::default().edit_to(rules));
        let total =
            |columns: &[usize]| board.total_of(columns.iter().map(|&it| cell(1, it)).collect());
        assert_eq!(
            [total(&[8, 9]), total(&[1, 2, 3, 8, 9]), total(&[7, 8])],
            [Some(13), Some(23), None]
        );
        assert_eq!(Board::default().total_of((1..=9).map(|it| cell(1, it)).collect()), None);
    }

    #[test]
    fn every_total_is_the_solutions() {
        let cancel = Cancel::default();
        let recipe = Recipe::CLASSIC.with("killer");
        let puzzle = recipe.nth_puzzle(Level::Easy, 1, 0, &cancel).unwrap();
        let solution = crate::solve::judge(&puzzle, &cancel).unwrap().unique().unwrap();
        let (board, mut settled) = (Board::from(puzzle), 0);
        for run in board.size().in_reading_order().collect_vec().windows(3) {
            let cells = run.iter().copied().collect();
            if let Some(total) = board.total_of(cells) {
                assert_eq!(
                    total,
                    solution.only(cells).digits().map(|it| u16::from(it.1.get())).sum::<u16>()
                );
                settled += 1;
            }
        }
        assert!(settled > 0);
    }
}
