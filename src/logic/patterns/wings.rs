//! A two-candidate cell against cells of one house that have one digit to spare.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{Cell, CellSet, DigitSet, House, HouseKind};
use crate::logic::slots::{self, cells_at, common_peers, confined};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{CandidateSet, Candidates, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct Wing {
    /// The cell with two candidates.
    pub tip: Cell,
    pub house: House,
    /// Cells of `house` with one more digit between them than they can hold.
    pub body: CellSet,
    /// The digits that the tip would take from the whole body: one of its two, or both.
    pub linked: DigitSet,
}

/// Wings of `size` cells in all. Three make an XY-wing or an XYZ-wing.
pub fn wings(board: &Candidates, size: usize, found: &mut Sink) -> ControlFlow<()> {
    let tips = board.cells_with_up_to(2);
    for house in House::all() {
        confined(&board.digits_by_slot(house), size - 1, size, |slots, digits| {
            let is_in_one_box = [0o007, 0o070, 0o700].iter().any(|third: &u16| slots & !third == 0);
            if house.kind() != HouseKind::Box && is_in_one_box {
                return Continue(());
            }
            let (body, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
            let outside: CellSet = (!digits).iter().map(|digit| board.places(digit)).collect();
            let tips = tips - body - outside;
            if tips.is_empty() {
                return Continue(());
            }
            // For each digit, its candidates that see every place it has in the body.
            let mut facing = CandidateSet::EMPTY;
            for digit in digits {
                let places = board.places(digit);
                facing[digit] = common_peers(places & body) & (places - body);
            }
            for tip in tips & facing.cells() {
                let wing = Wing { tip, house, body, linked: facing.digits_at(tip) };
                let victims = wing.victims(board, &facing);
                if !victims.is_empty() {
                    found(wing.step(board, victims))?;
                }
            }
            Continue(())
        })?;
    }
    Continue(())
}

impl Wing {
    fn victims(&self, board: &Candidates, facing: &CandidateSet) -> CandidateSet {
        let pair = board.digits(self.tip);
        // Linked by both digits, the tip takes one of them for certain and the body needs the rest.
        let (mut victims, shared) = match self.linked == pair {
            true => (*facing, pair),
            false => (CandidateSet::EMPTY, pair - self.linked),
        };
        for digit in shared {
            victims[digit] = facing[digit] & self.tip.peers();
        }
        victims
    }

    fn step(self, board: &Candidates, victims: CandidateSet) -> Step {
        let counts = || self.body.iter().map(|cell| board.count(cell));
        let (size, widest) = (self.body.len() + 1, counts().max().unwrap_or(0));
        let from_three = widest.abs_diff(3) as u8;
        let (technique, tenths) = match size {
            3 if widest == 2 => (Technique::XyWing, 42),
            3 => (Technique::XyzWing, 44),
            4 => (Technique::Wing(4), 56 - from_three),
            5 => (Technique::Wing(5), 64 - from_three),
            6 => (Technique::Wing(6), 66),
            _ => (Technique::Wing(7), 75),
        };
        let precedence = match self.pivot(board) {
            Some(pivot) => pivot.index() as i32,
            None => {
                let links = slots::size(self.linked.bits());
                -((victims.len() << 16 | links << 12 | widest << 8 | counts().sum::<usize>())
                    as i32)
            }
        };
        Step::eliminating(victims, technique, tenths, Pattern::Wing(self))
            .with_precedence(precedence)
    }

    /// In a wing of three, the cell that sees both others.
    pub fn pivot(&self, board: &Candidates) -> Option<Cell> {
        let linked = self.linked.single().filter(|_| self.body.len() == 2)?;
        (board.places(linked) & self.body).single()
    }
}
