//! A two-candidate cell against cells of one house that have one digit to spare.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{Cell, CellSet, DigitSet, House};
use crate::logic::masks::{self, confined};
use crate::logic::step::{Pattern, Sink};
use crate::logic::tables::is_compact;
use crate::logic::{CandidateSet, Candidates, Changes, Step, Technique};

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
pub fn wings(
    board: &Candidates,
    size: usize,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    let (tables, tips) = (board.tables(), board.cells_with_up_to(2));
    for house in board.geometry().houses() {
        let changed = changes.cells & tables.cells(house);
        if changed.is_empty() && !tips.intersects(changes.cells) {
            continue;
        }
        confined(&board.digits_by_offset(house), size - 1, size, |offsets, digits| {
            if !is_compact(house) && tables.parts(house).iter().any(|part| offsets & !part == 0) {
                return Continue(());
            }
            let (body, digits) = (tables.cells_at(house, offsets), DigitSet::from_bits(digits));
            let tips = if body.intersects(changed) { tips } else { tips & changes.cells };
            let others = board.other_than(digits).iter();
            let tips = others.fold(tips - body, |tips, digit| tips - board.places(digit));
            if tips.is_empty() {
                return Continue(());
            }
            let facing = facing(board, body, digits);
            let linked: CellSet = digits.iter().map(|digit| facing[digit]).collect();
            let mut steps =
                (tips & linked).iter().filter_map(|tip| Wing::at(board, tip, house, body, &facing));
            steps.try_for_each(&mut *found)
        })?;
    }
    Continue(())
}

/// For each digit of a body, its candidates that see every place it has there.
fn facing(board: &Candidates, body: CellSet, digits: DigitSet) -> CandidateSet {
    let mut facing = CandidateSet::EMPTY;
    for digit in digits {
        let places = board.places(digit);
        facing[digit] = board.tables().common_peers(places & body) & (places - body);
    }
    facing
}

impl Wing {
    /// The step that the same cells give in another position, if they are still a wing.
    pub fn again(&self, board: &Candidates) -> Option<Step> {
        let (Self { tip, house, body, .. }, digits) = (*self, board.digits_in(self.body));
        let fits = board.open().contains(body)
            && digits.len() == body.len() + 1
            && board.count(tip) == 2
            && digits.contains(board.digits(tip));
        fits.then(|| Self::at(board, tip, house, body, &facing(board, body, digits)))?
    }

    fn at(
        board: &Candidates,
        tip: Cell,
        house: House,
        body: CellSet,
        facing: &CandidateSet,
    ) -> Option<Step> {
        let linked: DigitSet =
            board.digits(tip).iter().filter(|&it| facing[it].contains(tip)).collect();
        let wing = (!linked.is_empty()).then_some(Self { tip, house, body, linked })?;
        Some(wing.step(board, wing.victims(board, facing)?))
    }

    fn victims(&self, board: &Candidates, facing: &CandidateSet) -> Option<CandidateSet> {
        let (pair, peers) = (board.digits(self.tip), board.tables().peers(self.tip));
        if let Some(shared) = (pair - self.linked).single() {
            let victims = facing[shared] & peers;
            return (!victims.is_empty()).then(|| CandidateSet::of(victims, shared));
        }
        // Linked by both digits, the tip takes one of them for certain and the body needs the rest.
        let mut victims = *facing;
        pair.iter().for_each(|digit| victims[digit] &= peers);
        (!victims.is_empty()).then_some(victims)
    }

    fn step(self, board: &Candidates, victims: CandidateSet) -> Step {
        let counts = || self.body.iter().map(|cell| board.count(cell));
        let (size, widest) = (self.body.len() + 1, counts().max().unwrap_or(0));
        let from_three = widest.abs_diff(3) as u8;
        let (technique, extra) = match size {
            3 => (if widest == 2 { Technique::XyWing } else { Technique::XyzWing }, 0),
            4 | 5 => (Technique::Wing(size as u8), size as u8 - 3 - from_three),
            _ => (Technique::Wing(size as u8), 0),
        };
        let precedence = match self.pivot(board) {
            Some(pivot) => pivot.index() as i32,
            None => {
                let links = masks::size(self.linked.bits());
                -((victims.len() << 16 | links << 12 | widest << 8 | counts().sum::<usize>())
                    as i32)
            }
        };
        Step::eliminating(victims, technique, Pattern::Wing(self))
            .harder_by(extra)
            .with_precedence(precedence)
    }

    /// In a wing of three, the cell that sees both others.
    pub fn pivot(&self, board: &Candidates) -> Option<Cell> {
        let linked = self.linked.single().filter(|_| self.body.len() == 2)?;
        (board.places(linked) & self.body).single()
    }
}
