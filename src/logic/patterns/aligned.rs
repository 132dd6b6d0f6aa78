//! Aligned exclusion: some ways to fill a few cells would empty a cell that sees them all.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::slots::has_several;
use crate::logic::step::{Pattern, Sink};
use crate::logic::{Candidate, CandidateSet, Candidates, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct Aligned {
    pub cells: CellSet,
    /// Peers of all those cells, with so few candidates that the cells could take them all.
    pub witnesses: CellSet,
}

/// Among `size` cells, a candidate that belongs to no workable filling is false.
pub fn aligned_exclusions(board: &Candidates, size: usize, found: &mut Sink) -> ControlFlow<()> {
    let small = board.cells_with_up_to(size);
    let mut earlier = CellSet::EMPTY;
    for second in board.open() {
        for first in earlier {
            let witnesses = small & first.peers() & second.peers();
            if !has_several(witnesses) {
                continue;
            }
            if size == 2 {
                exclude(board, &[first, second], witnesses, found)?;
                continue;
            }
            // The scale asks that the third cell be small itself, and a peer of one of the others.
            for third in (small & (first.peers() | second.peers())) - first - second {
                if has_several(witnesses & third.peers()) {
                    exclude(board, &[first, second, third], witnesses & third.peers(), found)?;
                }
            }
        }
        earlier |= second;
    }
    Continue(())
}

fn exclude(
    board: &Candidates,
    cells: &[Cell],
    witnesses: CellSet,
    found: &mut Sink,
) -> ControlFlow<()> {
    let digits: DigitSet = cells.iter().map(|&cell| board.digits(cell)).collect();
    let (mut at_risk, mut threatened) = (CellSet::EMPTY, DigitSet::EMPTY);
    for witness in witnesses.iter().filter(|&witness| digits.contains(board.digits(witness))) {
        at_risk |= witness;
        threatened |= board.digits(witness);
    }
    let mut victims = CandidateSet::EMPTY;
    for &cell in cells {
        for digit in board.digits(cell) & threatened {
            let mut filling = [Candidate { cell, digit }; 3];
            if !can_complete(board, cells, at_risk, &mut filling, 1) {
                victims[digit] |= cell;
            }
        }
    }
    if threatened.is_empty() || victims.is_empty() {
        return Continue(());
    }
    let aligned = Aligned { cells: cells.iter().copied().collect(), witnesses: at_risk };
    let technique = Technique::AlignedExclusion(cells.len() as u8);
    found(Step::eliminating(
        victims,
        technique,
        [62, 75][cells.len() - 2],
        Pattern::Aligned(aligned),
    ))
}

/// Whether the first `filled` of `filling` extend to all the cells, and leave each witness a digit.
fn can_complete(
    board: &Candidates,
    cells: &[Cell],
    witnesses: CellSet,
    filling: &mut [Candidate; 3],
    filled: usize,
) -> bool {
    let so_far = &filling[..filled];
    let Some(&cell) = cells.iter().find(|&&cell| so_far.iter().all(|done| done.cell != cell))
    else {
        return emptied(board, witnesses, so_far).is_none();
    };
    let seen = so_far.iter().filter(|done| cell.peers().contains(done.cell));
    let taken: DigitSet = seen.map(|done| done.digit).collect();
    (board.digits(cell) - taken).iter().any(|digit| {
        filling[filled] = Candidate { cell, digit };
        can_complete(board, cells, witnesses, filling, filled + 1)
    })
}

fn emptied(board: &Candidates, witnesses: CellSet, filling: &[Candidate]) -> Option<Cell> {
    let taken: DigitSet = filling.iter().map(|done| done.digit).collect();
    witnesses.iter().find(|&witness| taken.contains(board.digits(witness)))
}

impl Aligned {
    /// The witness that this filling leaves with no digit.
    pub fn emptied_by(&self, board: &Candidates, filling: &[Candidate]) -> Option<Cell> {
        emptied(board, self.witnesses, filling)
    }
}
