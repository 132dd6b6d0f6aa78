//! Digits that break a rule as they stand.

use super::combinations::combinations;
use super::constraint::Constraint;
use super::geometry::Geometry;
use crate::grid::{Cell, CellSet, Digit, SizedGrid};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Clash {
    /// Two peers hold the same digit.
    Twins { digit: Digit, cells: [Cell; 2] },
    /// The digits break one of the geometry's constraints, or leave its blanks no way to keep it.
    /// `total` is what they add up to, if there are no blanks.
    Broken { constraint: usize, cells: CellSet, total: Option<u16> },
}

impl Clash {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Twins { cells, .. } => cells.iter().copied().collect(),
            Self::Broken { cells, .. } => *cells,
        }
    }

    pub fn text(&self, geometry: &Geometry) -> String {
        match *self {
            Self::Twins { digit, cells } => {
                let [first, second] = cells.map(Cell::in_words);
                format!("Two {digit}s {}: {first} and {second}.", geometry.relation(cells))
            }
            Self::Broken { constraint, cells, total } => {
                let (constraint, rule) = geometry.constraint(constraint);
                let name = (rule.kind.name)(rule, cells, geometry.size()).replacen('t', "T", 1);
                match (constraint, total) {
                    (Constraint::Sum(sum), Some(total)) if sum.subtracted.is_empty() => {
                        format!("{name} adds up to {total}, not {}.", sum.total)
                    }
                    (Constraint::Sum(sum), None) if sum.subtracted.is_empty() => {
                        format!("{name} can no longer add up to {}.", sum.total)
                    }
                    _ => {
                        format!("{name} is broken. {}", (rule.kind.sentence)(rule, geometry.size()))
                    }
                }
            }
        }
    }
}

impl Geometry {
    /// Every clashing pair once, in reading order, and then every broken constraint.
    pub fn clashes(&self, grid: SizedGrid) -> impl Iterator<Item = Clash> {
        let filled = self.size().in_reading_order();
        let twins = filled.filter_map(move |cell| Some((cell, grid[cell]?)));
        let twins = twins.flat_map(move |(first, digit)| {
            let is_later = move |peer| self.size().place_of(peer) > self.size().place_of(first);
            let twins = self.peers(first).iter();
            let twins = twins.filter(move |&peer| grid[peer] == Some(digit) && is_later(peer));
            twins.map(move |second| Clash::Twins { digit, cells: [first, second] })
        });
        let broken = self.constraints().enumerate().filter(move |(_, it)| is_broken(it.0, &grid));
        twins.chain(broken.map(move |(index, (constraint, _))| {
            let cells = constraint.cells();
            let total = cells.iter().map(|cell| Some(u16::from(grid[cell]?.get()))).sum();
            Clash::Broken { constraint: index, cells, total }
        }))
    }

    /// The filled cells that take part in a clash.
    pub fn clashing_cells(&self, grid: SizedGrid) -> CellSet {
        self.clashes(grid).map(|clash| clash.cells()).collect::<CellSet>() & grid.filled()
    }
}

fn is_broken(constraint: &Constraint, grid: &SizedGrid) -> bool {
    let (cells, held) = (constraint.cells(), grid.digits_in(constraint.cells()));
    match constraint {
        // No digit is to blame yet.
        _ if held.is_empty() => false,
        Constraint::Sum(sum) if sum.is_distinct => {
            let blanks = cells.iter().filter(|&cell| grid[cell].is_none()).count();
            let (unused, rest) = (grid.size().digits() - held, sum.total - i32::from(held.total()));
            // Twins are a clash of their own.
            held.len() + blanks == cells.len()
                && combinations(unused, blanks, rest).next().is_none()
        }
        _ => !constraint.is_in_reach(grid),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::rules::{Cage, Rules};

    /// On a 4×4 board with one cage.
    fn clashes(line: &str, cage: &[(usize, usize)], sum: u16) -> Vec<String> {
        let cells = cage.iter().map(|&(row, column)| Cell::at(row, column)).collect();
        let cages = vec![Cage { cells, sum: Some(sum) }];
        let geometry = Geometry::of(Rules::plain(Size::new(4).unwrap()).with_cages(cages));
        let grid = SizedGrid::from_line(&format!("{line:.<16}")).unwrap();
        geometry.clashes(grid).map(|clash| clash.text(&geometry)).collect()
    }

    #[test]
    fn twins_in_a_row_and_a_box_clash_once() {
        let text = "Two 3s in row 1: row 1, column 1 and row 1, column 2.";
        assert_eq!(clashes("33", &[(3, 3)], 1), [text]);
    }

    #[test]
    fn twins_clash_in_a_cage_that_is_in_no_house() {
        let text = "Two 3s in one cage: row 1, column 2 and row 2, column 3.";
        assert_eq!(clashes(".3....3", &[(0, 1), (0, 2), (1, 2)], 8), [text]);
    }

    #[test]
    fn a_sum_clashes_once_it_is_out_of_reach() {
        let pair = [(0, 0), (0, 1)];
        assert_eq!(clashes("1", &pair, 4), [""; 0]);
        assert_eq!(clashes("13", &pair, 4), [""; 0]);
        assert_eq!(
            clashes("2", &pair, 4),
            ["The cage at row 1, column 1 can no longer add up to 4."]
        );
        assert_eq!(clashes("14", &pair, 4), ["The cage at row 1, column 1 adds up to 5, not 4."]);
    }
}
