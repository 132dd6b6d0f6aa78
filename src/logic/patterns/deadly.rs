//! What follows from a pattern that would give a second solution: one of its extra candidates is
//! true. Rectangles, loops and the BUG share these four types of conclusion.

use std::ops::ControlFlow::{self, Continue};

use super::Subset;
use crate::grid::{CellSet, Digit, DigitSet, House};
use crate::logic::masks::{self, Masks, confined};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{CandidateSet, Candidates, Step, Technique};

/// A deadly pattern, and the way out of it that a step takes.
#[derive(Clone, Debug)]
pub struct Uniqueness {
    pub cells: CellSet,
    /// The candidates of those cells that are no part of the pattern.
    pub extras: CandidateSet,
    pub escape: Escape,
}

#[derive(Clone, Copy, Debug)]
pub enum Escape {
    /// Type 1: one cell has all the extras.
    OneCell,
    /// Type 2: the extras are all one digit.
    OneDigit,
    /// Type 3: the extras act as one more cell of a naked subset.
    Naked(Subset),
    /// Type 3: the cells with extras act as one more cell of a hidden subset.
    Hidden(Subset),
    /// Type 4: the two cells with extras are the only places for a digit in a house.
    Locked(House, Digit),
}

/// A deadly pattern that has been found, before any conclusion is drawn.
pub struct DeadlyPattern {
    pub cells: CellSet,
    pub extras: CandidateSet,
    pub technique: Technique,
    /// What its size adds to the technique's rating, in tenths.
    pub extra: u8,
}

impl DeadlyPattern {
    pub fn conclude(&self, board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
        let (exits, digits) = (self.extras.cells(), self.extras.digits());
        let pattern = board.in_cells(exits).without(&self.extras);
        if exits.single().is_some() {
            return self.offer(pattern, Escape::OneCell, found);
        }
        if digits.single().is_some() {
            self.offer(
                board.among(board.tables().common_peers(exits), digits),
                Escape::OneDigit,
                found,
            )?;
        }
        for house in board.tables().houses_holding(exits) {
            if digits.len() > 1 {
                self.naked_subsets(board, house, found)?;
                self.hidden_subsets(board, house, found)?;
            }
            for digit in pattern.digits().iter().filter(|_| exits.len() == 2) {
                if pattern[digit] == exits
                    && board.places(digit) & board.tables().cells(house) == exits
                {
                    let victims = pattern.without(&CandidateSet::of(exits, digit));
                    self.offer(victims, Escape::Locked(house, digit), found)?;
                }
            }
        }
        Continue(())
    }

    fn naked_subsets(&self, board: &Candidates, house: House, found: &mut Sink) -> ControlFlow<()> {
        let (exits, extras) = (self.extras.cells(), self.extras.digits());
        let mut options: Masks = board.digits_by_offset(house);
        for offset in masks::bits(masks::those(|offset| options[offset] != 0)) {
            let is_exit = exits.contains(board.tables().cell_at(house, offset));
            options[offset] = if is_exit { 0 } else { options[offset] | extras.bits() };
        }
        (extras.len()..=5).try_for_each(|size| {
            confined(&options, size - 1, size, |offsets, digits| {
                let subset @ Subset { cells, digits, .. } =
                    Subset::at(board, house, offsets, digits);
                let victims = board.among(board.tables().cells(house) - cells - exits, digits);
                self.offer(victims, Escape::Naked(subset), found)
            })
        })
    }

    /// Of a loop's two exits, one at most holds either of its digits.
    fn hidden_subsets(
        &self,
        board: &Candidates,
        house: House,
        found: &mut Sink,
    ) -> ControlFlow<()> {
        let exits = self.extras.cells();
        if self.technique == Technique::Bug || exits.len() != 2 {
            return Continue(());
        }
        let pair = board.digits_in(self.cells) - self.extras.digits();
        let mut offer = |digits: DigitSet| {
            let cells = board.among(board.tables().cells(house) - exits, digits).cells();
            if cells.len() + 1 != digits.len() {
                return Continue(());
            }
            let escape = Escape::Hidden(Subset { house, cells, digits });
            self.offer(board.among(cells, board.other_than(digits)), escape, found)
        };
        offer(pair)?;
        let mut others = board.digits_in(board.tables().cells(house)) - board.digits_in(self.cells);
        while let Some(third) = others.first() {
            others -= third;
            offer(pair | third)?;
            others.iter().try_for_each(|fourth| offer(pair | third | fourth))?;
        }
        Continue(())
    }

    fn offer(&self, victims: CandidateSet, escape: Escape, found: &mut Sink) -> ControlFlow<()> {
        if victims.is_empty() {
            return Continue(());
        }
        let (kind, extra) = match escape {
            Escape::OneCell => (1, 0),
            Escape::OneDigit => (2, 0),
            Escape::Naked(subset) => (3, subset.cells.len() as u8),
            Escape::Hidden(subset) => (3, subset.cells.len() as u8 - 1),
            Escape::Locked(..) => (4, 0),
        };
        let extra = self.extra + extra + u8::from(self.technique == Technique::Bug && kind > 1);
        let deadly = Uniqueness { cells: self.cells, extras: self.extras, escape };
        let step = Step::eliminating(victims, self.technique, Pattern::Uniqueness(deadly.into()));
        found(step.harder_by(extra).with_precedence(kind))
    }
}
