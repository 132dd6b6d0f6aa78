//! A jigsaw's law of leftovers: two sets of cells that must hold the same digits.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{Candidate, CandidateSet, Candidates, Changes, Step, Technique};
use crate::rules::Leftovers;

/// A deduction about one side of some leftovers, made from the other.
#[derive(Clone, Copy, Debug)]
pub struct Mirror {
    pub leftovers: Leftovers,
    /// The cells that we reason from, and those that the conclusion is about.
    pub from: CellSet,
    pub to: CellSet,
    /// A digit that is placed in `from`, and so needed in `to`. With none, `to` loses the digits
    /// that cannot be in `from`.
    pub needed: Option<Digit>,
}

pub fn leftovers(board: &Candidates, changes: Changes, found: &mut Sink) -> ControlFlow<()> {
    let grid = board.grid();
    for &leftovers @ Leftovers { sides: [these, those], .. } in &board.tables().leftovers {
        if !changes.cells.intersects(these | those) {
            continue;
        }
        for (from, to) in [(these, those), (those, these)] {
            let needs = (grid.digits_in(from) - grid.digits_in(to)).iter().map(Some);
            for needed in needs.chain([None]) {
                Mirror { leftovers, from, to, needed }
                    .step(board)
                    .map_or(Continue(()), &mut *found)?;
            }
        }
    }
    Continue(())
}

impl Mirror {
    pub fn step(self, board: &Candidates) -> Option<Step> {
        let (grid, extra) = (board.grid(), self.to.len() as u8 - 1);
        let pattern = || Pattern::Leftovers(Box::new(self));
        let victims = match self.needed {
            None => board.among(self.to, board.other_than(self.room(board))),
            Some(digit) => {
                if !(grid.digits_in(self.from) - grid.digits_in(self.to)).contains(digit) {
                    return None;
                }
                let places = board.places(digit) & self.to;
                if let Some(cell) = places.single() {
                    let placed = Candidate { cell, digit };
                    return Some(
                        Step::placing(placed, Technique::Leftovers, pattern()).harder_by(extra),
                    );
                }
                CandidateSet::of(board.tables().common_peers(places) & board.places(digit), digit)
            }
        };
        (!victims.is_empty())
            .then(|| Step::eliminating(victims, Technique::Leftovers, pattern()).harder_by(extra))
    }

    /// The digits placed or still possible in the cells that we reason from.
    pub fn room(&self, board: &Candidates) -> DigitSet {
        board.grid().digits_in(self.from) | board.digits_in(self.from)
    }
}
