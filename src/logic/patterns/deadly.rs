//! What follows from a pattern that would give a second solution: one of its extra candidates is
//! true. Rectangles, loops and the BUG share these four types of conclusion.

use std::ops::ControlFlow::{self, Continue};

use super::Subset;
use crate::grid::{CellSet, Digit, DigitSet, House};
use crate::logic::slots::{CELLS, Mask, cells_at, common_peers, confined, houses_holding};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{CandidateSet, Candidates, Step, Technique};

#[derive(Clone, Debug)]
pub struct Deadly {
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
pub struct Trap {
    pub cells: CellSet,
    pub extras: CandidateSet,
    pub technique: Technique,
    pub tenths: u8,
}

impl Trap {
    pub fn spring(&self, board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
        let (exits, digits) = (self.extras.cells(), self.extras.digits());
        let pattern = board.among(exits, DigitSet::ALL).without(&self.extras);
        if exits.single().is_some() {
            return self.offer(pattern, Escape::OneCell, found);
        }
        if digits.single().is_some() {
            self.offer(board.among(common_peers(exits), digits), Escape::OneDigit, found)?;
        }
        for house in houses_holding(exits) {
            if digits.len() > 1 {
                self.naked_subsets(board, house, found)?;
                self.hidden_subsets(board, house, found)?;
            }
            for digit in pattern.digits().iter().filter(|_| exits.len() == 2) {
                if pattern[digit] == exits && board.places(digit) & house.cells() == exits {
                    let victims = pattern.without(&CandidateSet::of(exits, digit));
                    self.offer(victims, Escape::Locked(house, digit), found)?;
                }
            }
        }
        Continue(())
    }

    fn naked_subsets(&self, board: &Candidates, house: House, found: &mut Sink) -> ControlFlow<()> {
        let (exits, extras) = (self.extras.cells(), self.extras.digits());
        let with_extras = |cell| match (board.open() - exits).contains(cell) {
            true => (board.digits(cell) | extras).bits(),
            false => 0,
        };
        let masks: [Mask; 9] = CELLS[house].map(with_extras);
        (extras.len()..=5).try_for_each(|size| {
            confined(&masks, size - 1, size, |slots, digits| {
                let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
                let victims = board.among(house.cells() - cells - exits, digits);
                self.offer(victims, Escape::Naked(Subset { house, cells, digits }), found)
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
            let cells = board.among(house.cells() - exits, digits).cells();
            if cells.len() + 1 != digits.len() {
                return Continue(());
            }
            let escape = Escape::Hidden(Subset { house, cells, digits });
            self.offer(board.among(cells, !digits), escape, found)
        };
        offer(pair)?;
        let mut others = board.digits_in(house.cells()) - board.digits_in(self.cells);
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
        let tenths = self.tenths + extra + u8::from(self.technique == Technique::Bug && kind > 1);
        let deadly = Deadly { cells: self.cells, extras: self.extras, escape };
        let step =
            Step::eliminating(victims, self.technique, tenths, Pattern::Deadly(deadly.into()));
        found(step.with_precedence(kind))
    }
}
