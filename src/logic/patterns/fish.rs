//! A digit whose places in some houses, the bases, all lie in as many others, the covers.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{CellSet, Digit, House, HouseSet};
use crate::logic::masks::{self, confined};
use crate::logic::step::{Pattern, Sink};
use crate::logic::tables::{Crossing, is_compact};
use crate::logic::{Candidate, CandidateSet, Candidates, Changes, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct Fish {
    pub digit: Digit,
    pub bases: HouseSet,
    pub covers: HouseSet,
}

impl Fish {
    /// The bases supply the digit to every cover, so the rest of the covers lose it.
    fn victims(&self, board: &Candidates) -> CellSet {
        let tables = board.tables();
        board.places(self.digit) & (tables.cells_of(self.covers) - tables.cells_of(self.bases))
    }

    fn step(self, board: &Candidates, technique: Technique) -> Step {
        let victims = CandidateSet::of(self.victims(board), self.digit);
        Step::eliminating(victims, technique, Pattern::Fish(self))
    }
}

/// Visits each fish with one base that has victims, and that base.
fn each_locked(
    board: &Candidates,
    changes: Changes,
    mut visit: impl FnMut(Fish, House) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut fishes = Vec::new();
    for group in &board.tables().crossings {
        for &Crossing { base, cover, in_base, in_cover } in group {
            // A cover that has changed has only lost victims.
            if !changes.houses.contains(base) {
                continue;
            }
            let (here, there) = (board.offsets_by_digit(base), board.offsets_by_digit(cover));
            let digits = masks::those(|digit| {
                let is_several = here[digit] & here[digit].wrapping_sub(1) != 0;
                is_several & (here[digit] & !in_base == 0) & (there[digit] & !in_cover != 0)
            });
            fishes.extend(masks::bits(digits).map(|digit| (Digit::from_index(digit), base, cover)));
        }
        fishes.sort_by_key(|fish| fish.0);
        for (digit, base, cover) in fishes.drain(..) {
            visit(Fish { digit, bases: base.into(), covers: cover.into() }, base)?;
        }
    }
    Continue(())
}

fn locked_step(board: &Candidates, fish: Fish, base: House) -> Step {
    match is_compact(base) {
        true => fish.step(board, Technique::Pointing),
        false => fish.step(board, Technique::Claiming),
    }
}

/// Pointing, where the one base is a box, and then claiming, where it is a line.
pub fn locked(board: &Candidates, changes: Changes, found: &mut Sink) -> ControlFlow<()> {
    each_locked(board, changes, |fish, base| found(locked_step(board, fish, base)))
}

/// Pointing or claiming leaves the digit one place in a house beside the base.
pub fn direct_locked(board: &Candidates, changes: Changes, found: &mut Sink) -> ControlFlow<()> {
    each_locked(board, board.everywhere(), |fish @ Fish { digit, .. }, base| {
        if !changes.digits.contains(digit) {
            return Continue(());
        }
        let victims = fish.victims(board);
        let houses: HouseSet =
            victims.iter().map(|cell| board.geometry().houses_of(cell)).collect();
        for house in houses.iter().filter(|house| house.kind() == base.kind()) {
            let left = board.places(digit) & (board.tables().cells(house) - victims);
            if let Some(cell) = left.single() {
                let technique = match is_compact(house) {
                    true => Technique::DirectPointing,
                    false => Technique::DirectClaiming,
                };
                let first = Box::new(locked_step(board, fish, base));
                let pattern = Pattern::Uncovered { first, house };
                found(Step::placing(Candidate { cell, digit }, technique, pattern))?;
            }
        }
        Continue(())
    })
}

/// Some cell sees every place that a digit has in a house. With plain boxes and no other rule,
/// that is always pointing or claiming.
pub fn common_peers(board: &Candidates, changes: Changes, found: &mut Sink) -> ControlFlow<()> {
    let tables = board.tables();
    for house in board.houses_in(changes) {
        for digit in changes.digits {
            let places = board.places(digit) & tables.cells(house);
            let victims = tables.common_peers(places) & board.places(digit);
            if !victims.is_empty() && places.has_several() {
                let victims = CandidateSet::of(victims, digit);
                let pattern = Pattern::CommonPeers(house, digit);
                found(Step::eliminating(victims, Technique::CommonPeers, pattern))?;
            }
        }
    }
    Continue(())
}

/// `size` columns have a digit only in `size` rows, or the other way round.
pub fn fish(
    board: &Candidates,
    size: usize,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    type NthLine = fn(usize) -> House;
    let ways: [(NthLine, NthLine); 2] = [(House::column, House::row), (House::row, House::column)];
    for (base, cover) in ways {
        for digit in changes.digits {
            let places = std::array::from_fn(|line| board.offsets_by_digit(base(line))[digit]);
            confined(&places, size, size, |bases, covers| {
                if masks::those(|line| places[line] & covers != 0) == bases {
                    return Continue(());
                }
                let bases = masks::bits(bases).map(base).collect();
                let covers = masks::bits(covers).map(cover).collect();
                found(Fish { digit, bases, covers }.step(board, Technique::Fish(size as u8)))
            })?;
        }
    }
    Continue(())
}
