//! Digits that break a rule as they stand.

use super::{Cage, Cell, CellSet, Digit, Geometry, Grid, House, SizedGrid};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Clash {
    /// Two peers hold the same digit. With no house, it is a cage that they share.
    Twins { digit: Digit, cells: [Cell; 2], house: Option<House> },
    /// A cage's digits miss its sum, or leave its blanks no way to make it.
    Sum { cage: Cage, total: u16, is_full: bool },
}

impl Clash {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Twins { cells, .. } => cells.iter().copied().collect(),
            Self::Sum { cage, .. } => cage.cells,
        }
    }

    pub fn text(&self, geometry: &Geometry) -> String {
        match *self {
            Self::Twins { digit, cells, house } => {
                let [first, second] = cells.map(Cell::in_words);
                let place = house.map_or("one cage".into(), |house| geometry.name(house));
                format!("Two {digit}s in {place}: {first} and {second}.")
            }
            Self::Sum { cage, total, is_full } => {
                let (head, sum) = (cage.head().in_words(), cage.sum.unwrap_or_default());
                match is_full {
                    true => format!("The cage at {head} adds up to {total}, not {sum}."),
                    false => format!("The cage at {head} can no longer add up to {sum}."),
                }
            }
        }
    }
}

impl Geometry {
    /// Every clashing pair once, in reading order, and then every missed sum.
    pub fn clashes(&self, grid: SizedGrid) -> impl Iterator<Item = Clash> {
        let filled = self.size().in_reading_order();
        let twins = filled.filter_map(move |cell| Some((cell, grid[cell]?)));
        let twins = twins.flat_map(move |(first, digit)| {
            let is_later = move |peer| self.size().place_of(peer) > self.size().place_of(first);
            let twins = self.peers(first).iter();
            twins.filter(move |&peer| grid[peer] == Some(digit) && is_later(peer)).map(
                move |second| {
                    let house = (self.houses_of(first) & self.houses_of(second)).first();
                    Clash::Twins { digit, cells: [first, second], house }
                },
            )
        });
        twins.chain(self.rules().cages.iter().filter_map(move |cage| missed_sum(cage, &grid)))
    }

    /// The filled cells that take part in a clash.
    pub fn clashing_cells(&self, grid: SizedGrid) -> CellSet {
        self.clashes(grid).map(|clash| clash.cells()).collect::<CellSet>() & grid.filled()
    }
}

fn missed_sum(cage: &Cage, grid: &SizedGrid) -> Option<Clash> {
    let (sum, held) = (cage.sum?, grid.digits_in(cage.cells));
    let blanks = cage.cells & grid.blanks();
    let total = held.total();
    // An empty cage has no digit to blame, and twins are a clash of their own.
    if held.is_empty() || held.len() + blanks.len() < cage.cells.len() {
        return None;
    }
    let rest = Cage { cells: blanks, sum: sum.checked_sub(total) };
    let is_missed = rest.combinations(grid.size().digits() - held).is_empty();
    is_missed.then_some(Clash::Sum { cage: *cage, total, is_full: blanks.is_empty() })
}

impl Grid {
    pub(crate) fn clashes(&self) -> impl Iterator<Item = Clash> + use<> {
        Geometry::classic().clashes((*self).into())
    }

    pub(crate) fn clashing_cells(&self) -> CellSet {
        Geometry::classic().clashing_cells((*self).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Rules, Size};

    /// On a 4×4 board with one cage.
    fn clashes(line: &str, cage: &[(usize, usize)], sum: u16) -> Vec<String> {
        let cells = cage.iter().map(|&(row, column)| Cell::at(row, column)).collect();
        let cages = vec![Cage { cells, sum: Some(sum) }];
        let geometry = Geometry::of(Rules { cages, ..Rules::plain(Size::new(4).unwrap()) });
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
