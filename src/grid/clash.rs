//! Equal digits that share a house.

use std::fmt;

use super::{Cell, CellSet, Digit, Grid, House};

/// Two cells of one house that hold the same digit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Clash {
    pub digit: Digit,
    pub house: House,
    pub cells: [Cell; 2],
}

impl Grid {
    /// Every clashing pair once, in reading order.
    pub(crate) fn clashes(&self) -> impl Iterator<Item = Clash> {
        self.digits().flat_map(move |(first, digit)| {
            let twins = first.peers().iter();
            let twins = twins.filter(move |&peer| peer > first && self[peer] == Some(digit));
            twins.filter_map(move |second| {
                let mut houses = first.houses().into_iter();
                let house = houses.find(|house| house.cells().contains(second))?;
                let cells = [first, second];
                Some(Clash { digit, house, cells })
            })
        })
    }

    pub(crate) fn clashing_cells(&self) -> CellSet {
        self.clashes().flat_map(|clash| clash.cells).collect()
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.cells.map(Cell::in_words);
        let Self { digit, house, .. } = self;
        write!(f, "Two {digit}s in {house}: {first} and {second}.")
    }
}

#[cfg(test)]
mod tests {
    use crate::grid::grid;

    #[test]
    fn twins_in_a_row_and_a_box_clash_once() {
        let twins = grid(&format!("55{}", ".".repeat(79)));
        let clashes: Vec<_> = twins.clashes().map(|clash| clash.to_string()).collect();
        assert_eq!(clashes, ["Two 5s in row 1: row 1, column 1 and row 1, column 2."]);
    }
}
