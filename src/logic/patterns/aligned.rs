//! Aligned exclusion: some ways to fill a few cells would empty a cell that sees them all.

use std::ops::BitOr;
use std::ops::ControlFlow::{self, Continue};

use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::masks;
use crate::logic::step::{Pattern, Sink};
use crate::logic::{CandidateSet, Candidates, Changes, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct Aligned {
    pub cells: CellSet,
    /// Peers of all those cells, with so few candidates that the cells could take them all.
    pub witnesses: CellSet,
}

/// Among `size` cells, a candidate that belongs to no workable filling is false.
pub fn aligned_exclusions(
    board: &Candidates,
    size: usize,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    let (small, peers) = (board.cells_with_up_to(size), |cell| board.tables().peers(cell));
    let mut earlier = CellSet::EMPTY;
    for second in board.open() {
        let near = small & peers(second);
        let mut firsts = earlier & seeing_two(board, near);
        // Away from the changes, only a third cell can make it new.
        if !changes.cells.contains(second) && (size == 2 || !small.intersects(changes.cells)) {
            firsts &= (near & changes.cells).iter().map(peers).collect::<CellSet>() | changes.cells;
        }
        for first in firsts {
            let witnesses = near & peers(first);
            let has_changed = changes.cells.intersects(witnesses | first | second);
            if size == 2 {
                if has_changed {
                    exclude(board, [first, second], witnesses, changes, found)?;
                }
                continue;
            }
            // The scale asks that the third cell be small itself, and a peer of one of the others.
            let thirds = (small & (peers(first) | peers(second))) - first - second;
            let thirds = if has_changed { thirds } else { thirds & changes.cells };
            if thirds.is_empty() {
                continue;
            }
            for third in thirds & seeing_two(board, witnesses) {
                let was_third = |cell: Cell, other: Cell| {
                    cell > third
                        && small.contains(cell)
                        && peers(cell).intersects(CellSet::from(other) | third)
                };
                if !was_third(first, second) && !was_third(second, first) {
                    exclude(
                        board,
                        [first, second, third],
                        witnesses & peers(third),
                        changes,
                        found,
                    )?;
                }
            }
        }
        earlier |= second;
    }
    Continue(())
}

/// The cells that are peers of at least two of these.
fn seeing_two(board: &Candidates, cells: CellSet) -> CellSet {
    let (mut see_one, mut see_two) = (CellSet::EMPTY, CellSet::EMPTY);
    for seeing in cells.iter().map(|cell| board.tables().peers(cell)) {
        (see_one, see_two) = (see_one | seeing, see_two | (see_one & seeing));
    }
    see_two
}

fn exclude<const SIZE: usize>(
    board: &Candidates,
    cells: [Cell; SIZE],
    witnesses: CellSet,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    let options = cells.map(|cell| board.digits(cell));
    let digits: DigitSet = options.into_iter().collect();
    let witnesses: CellSet =
        witnesses.iter().filter(|&witness| digits.contains(board.digits(witness))).collect();
    // With one witness it would be a subset or a wing.
    if !witnesses.has_several()
        || !changes.cells.intersects(cells.into_iter().fold(witnesses, BitOr::bitor))
    {
        return Continue(());
    }
    let mut trial = Trial { board, cells, witnesses, unused: options };
    trial.fill_from(0, options, DigitSet::EMPTY);
    if trial.unused == [DigitSet::EMPTY; SIZE] {
        return Continue(());
    }
    let unused = cells.iter().zip(trial.unused);
    let victims =
        unused.flat_map(|(&cell, digits)| CandidateSet::of(cell, digits).iter()).collect();
    let pattern = Pattern::Aligned(Aligned { cells: cells.into_iter().collect(), witnesses });
    let technique = Technique::AlignedExclusion(SIZE as u8);
    found(Step::eliminating(victims, technique, pattern))
}

struct Trial<'a, const SIZE: usize> {
    board: &'a Candidates,
    cells: [Cell; SIZE],
    witnesses: CellSet,
    /// For each cell, the digits that no workable filling has used yet.
    unused: [DigitSet; SIZE],
}

impl<const SIZE: usize> Trial<'_, SIZE> {
    /// Fills the cells from `index` on, after the earlier ones have `taken` their digits and left
    /// these `options`. Says whether any way works.
    fn fill_from(&mut self, index: usize, options: [DigitSet; SIZE], taken: DigitSet) -> bool {
        let mut workable = DigitSet::EMPTY;
        if index == SIZE - 1 {
            workable = options[index];
            for left in self.witnesses.iter().map(|witness| self.board.digits(witness) - taken) {
                match masks::size(left.bits()) {
                    0 => return false,
                    1 => workable -= left,
                    _ => {}
                }
            }
        } else {
            let peers = self.board.tables().peers(self.cells[index]);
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
