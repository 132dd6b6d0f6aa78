//! Aligned exclusion: some ways to fill a few cells would empty a cell that sees them all.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::slots::{self, has_several};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{CandidateSet, Candidates, Step, Technique};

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
                exclude(board, [first, second], witnesses, found)?;
                continue;
            }
            // The scale asks that the third cell be small itself, and a peer of one of the others.
            for third in (small & (first.peers() | second.peers())) - first - second {
                let was_third = |cell: Cell, other: Cell| {
                    cell > third
                        && small.contains(cell)
                        && cell.peers().intersects(CellSet::from(other) | third)
                };
                let witnesses = witnesses & third.peers();
                if has_several(witnesses) && !was_third(first, second) && !was_third(second, first)
                {
                    exclude(board, [first, second, third], witnesses, found)?;
                }
            }
        }
        earlier |= second;
    }
    Continue(())
}

fn exclude<const SIZE: usize>(
    board: &Candidates,
    cells: [Cell; SIZE],
    witnesses: CellSet,
    found: &mut Sink,
) -> ControlFlow<()> {
    let options = cells.map(|cell| board.digits(cell));
    let digits: DigitSet = options.into_iter().collect();
    let witnesses: CellSet =
        witnesses.iter().filter(|&witness| digits.contains(board.digits(witness))).collect();
    // With one witness it would be a subset or a wing.
    if !has_several(witnesses) {
        return Continue(());
    }
    let mut fillings = Fillings { board, cells, witnesses, unused: options };
    fillings.fill_from(0, options, DigitSet::EMPTY);
    if fillings.unused == [DigitSet::EMPTY; SIZE] {
        return Continue(());
    }
    let unused = cells.iter().zip(fillings.unused);
    let victims =
        unused.flat_map(|(&cell, digits)| CandidateSet::of(cell, digits).iter()).collect();
    let pattern = Pattern::Aligned(Aligned { cells: cells.into_iter().collect(), witnesses });
    let technique = Technique::AlignedExclusion(SIZE as u8);
    found(Step::eliminating(victims, technique, [62, 75][SIZE - 2], pattern))
}

struct Fillings<'a, const SIZE: usize> {
    board: &'a Candidates,
    cells: [Cell; SIZE],
    witnesses: CellSet,
    /// For each cell, the digits that no workable filling has used yet.
    unused: [DigitSet; SIZE],
}

impl<const SIZE: usize> Fillings<'_, SIZE> {
    /// Fills the cells from `index` on, after the earlier ones have `taken` their digits and left
    /// these `options`. Says whether any way works.
    fn fill_from(&mut self, index: usize, options: [DigitSet; SIZE], taken: DigitSet) -> bool {
        let mut workable = DigitSet::EMPTY;
        if index == SIZE - 1 {
            workable = options[index];
            for left in self.witnesses.iter().map(|witness| self.board.digits(witness) - taken) {
                match slots::size(left.bits()) {
                    0 => return false,
                    1 => workable -= left,
                    _ => {}
                }
            }
        } else {
            let peers = self.cells[index].peers();
            let is_peer = self.cells.map(|cell| peers.contains(cell));
            for digit in options[index] {
                let narrowed =
                    |other| if is_peer[other] { options[other] - digit } else { options[other] };
                if self.fill_from(index + 1, std::array::from_fn(narrowed), taken | digit) {
                    workable |= digit;
                }
            }
        }
        self.unused[index] -= workable;
        !workable.is_empty()
    }
}
