//! Finding the patterns that would give a puzzle a second solution.
//!
//! Each swaps digits so that every house keeps all of its own, which holds whatever the houses
//! are. A swap could break any other constraint, so no cell that has one takes part.

use std::ops::ControlFlow::{self, Continue};

use super::deadly::DeadlyPattern;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::logic::masks;
use crate::logic::step::Sink;
use crate::logic::{CandidateSet, Candidates, Technique};

/// Cells that could swap two digits among themselves: two in each house that they touch. A cell
/// may have lost one of the two already, since a swap would solve the puzzle all the same.
pub fn unique_loops(board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
    let free = board.open() - board.geometry().constrained();
    let pairs = board.cells_with_up_to(2) & free;
    let mut blocked = CandidateSet::EMPTY;
    board.grid().digits().for_each(|(cell, digit)| blocked[digit] |= board.tables().peers(cell));
    for start in pairs {
        let digits = board.digits(start);
        let blocked: CellSet = digits.iter().map(|digit| blocked[digit]).collect();
        // A loop is grown from its first cell with just these digits.
        let done: CellSet = pairs
            .iter()
            .take_while(|&cell| cell < start)
            .filter(|&cell| board.digits(cell) == digits)
            .collect();
        let places: CellSet = digits.iter().map(|digit| board.places(digit)).collect();
        let usable = (places & free) - done - blocked;
        Loop::default().grow(start, 0, &LoopSearch { board, digits, usable }, found)?;
    }
    Continue(())
}

struct LoopSearch<'a> {
    board: &'a Candidates,
    digits: DigitSet,
    usable: CellSet,
}

/// A loop in the making. Its cells take two sides, and it closes when both touch the same houses.
#[derive(Clone, Copy, Default)]
struct Loop {
    cells: CellSet,
    houses: [HouseSet; 2],
    /// The cells that each side may no longer use.
    barred: [CellSet; 2],
    cells_with_extras: usize,
    extras: DigitSet,
}

impl Loop {
    fn grow(
        mut self,
        cell: Cell,
        side: usize,
        search: &LoopSearch,
        found: &mut Sink,
    ) -> ControlFlow<()> {
        let extras = search.board.digits(cell) - search.digits;
        self.extras |= extras;
        self.cells_with_extras += usize::from(!extras.is_empty());
        if self.cells_with_extras > 2 && self.extras.single().is_none() {
            return Continue(());
        }
        self.cells |= cell;
        self.barred[side] |= search.board.tables().peers(cell);
        self.houses[side] |= search.board.geometry().houses_of(cell);
        // Boxes come last among houses and leave the fewest choices.
        let Some(last) = (self.houses[0] ^ self.houses[1]).bits().checked_ilog2() else {
            return self.closed(search).conclude(search.board, found);
        };
        let house = House::from_index(last as usize);
        let side = usize::from(self.houses[0].contains(house));
        for next in
            (search.usable & search.board.tables().cells(house)) - self.cells - self.barred[side]
        {
            self.grow(next, side, search, found)?;
        }
        Continue(())
    }

    fn closed(&self, search: &LoopSearch) -> DeadlyPattern {
        let (technique, extra) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let extras = search.board.among(self.cells, self.extras);
        DeadlyPattern { cells: self.cells, extras, technique, extra }
    }
}

/// But for a few extra candidates, every open cell has two digits and every digit two places.
pub fn bugs(board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
    if board.open().intersects(board.geometry().constrained()) {
        return Continue(());
    }
    let places =
        |board: &Candidates, house, digit: Digit| masks::size(board.offsets_by_digit(house)[digit]);
    let mut extras = *board.all();
    for cell in board.open() {
        let is_extra = |digit| {
            board.tables().houses_of(cell).iter().all(|&(house, _)| places(board, house, digit) > 2)
        };
        let has_extras = board.count(cell) > 2;
        let kept: DigitSet =
            board.digits(cell).iter().filter(|&digit| !(has_extras && is_extra(digit))).collect();
        if masks::size(kept.bits()) != 2 {
            return Continue(());
        }
        kept.iter().for_each(|digit| extras[digit] -= cell);
    }
    let mut bare = board.clone();
    extras.iter().for_each(|extra| bare.eliminate(extra));
    let is_paired =
        |house| bare.offsets_by_digit(house).iter().all(|&it| matches!(masks::size(it), 0 | 2));
    if !board.geometry().houses().iter().all(is_paired) {
        return Continue(());
    }
    DeadlyPattern { cells: board.open(), extras, technique: Technique::Bug, extra: 0 }
        .conclude(board, found)
}

#[cfg(test)]
mod tests {
    use crate::grid::{Cell, Digit, DigitSet, Grid};
    use crate::logic::{Candidate, CandidateSet, Candidates, Rung};

    #[test]
    fn a_rectangle_counts_though_a_corner_has_lost_one_of_its_digits() {
        let digits = |text: &str| text.chars().filter_map(Digit::from_char).collect::<DigitSet>();
        let mut board = Candidates::new(&Grid::EMPTY.into());
        for (index, kept) in [(0, "23"), (3, "12"), (9, "12"), (12, "12")] {
            for digit in board.other_than(digits(kept)) {
                board.eliminate(Candidate::new(Cell::from_index(index), digit));
            }
        }
        let found: Vec<_> =
            Rung::UniqueLoop.steps(&board).iter().map(|step| step.eliminations).collect();
        assert!(found.contains(&CandidateSet::of(Cell::from_index(0), digits("2"))));
    }
}
