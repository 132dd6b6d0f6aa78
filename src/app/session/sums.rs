//! A killer player's arithmetic: the total of the selection, and the combinations struck out.

use std::sync::Arc;

use crate::game::Board;
use crate::grid::{CellSet, DigitSet};

#[derive(Default)]
pub struct Sums {
    /// Each with the cells of its cage.
    struck: Vec<(CellSet, DigitSet)>,
    /// What `total` is of, so that it is worked out once and not in every frame.
    subject: Option<(Arc<Board>, CellSet)>,
    total: Option<u16>,
}

impl Sums {
    /// The total of several selected cells, if the cages and the houses settle it.
    pub fn total(&self) -> Option<u16> {
        self.total
    }

    pub fn is_struck(&self, cage: CellSet, digits: DigitSet) -> bool {
        self.struck.contains(&(cage, digits))
    }

    pub(super) fn strike(&mut self, cage: CellSet, digits: DigitSet) {
        match self.is_struck(cage, digits) {
            true => self.struck.retain(|&other| other != (cage, digits)),
            false => self.struck.push((cage, digits)),
        }
    }

    pub(super) fn follow(&mut self, board: &Arc<Board>, selected: CellSet) {
        let subject = selected.has_several().then(|| (board.clone(), selected));
        if subject != self.subject {
            self.total = subject.as_ref().and_then(|(board, cells)| board.total_of(*cells));
            self.subject = subject;
        }
    }
}
