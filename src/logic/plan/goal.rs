//! What a way has to reach.

use crate::grid::Cell;
use crate::logic::{Candidate, Candidates, Step};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Goal {
    AnyDigit,
    DigitOf(Cell),
    /// To cross this candidate out, or to place a digit that rules it out.
    Against(Candidate),
}

impl Goal {
    /// Whether there is anything left to reach.
    pub fn is_open(self, board: &Candidates) -> bool {
        match self {
            Self::AnyDigit => true,
            Self::DigitOf(cell) => board.open().contains(cell),
            Self::Against(wrong) => board.all().contains(wrong),
        }
    }

    pub fn is_reached_by(self, step: &Step, board: &Candidates) -> bool {
        match (self, step.placement) {
            (Self::AnyDigit, placed) => placed.is_some(),
            (Self::DigitOf(cell), placed) => placed.is_some_and(|it| it.cell == cell),
            (Self::Against(wrong), Some(placed)) => board.excludes(placed, wrong),
            (Self::Against(wrong), None) => step.eliminations.contains(wrong),
        }
    }
}
