//! A digit whose places in some houses, the bases, all lie in as many others, the covers.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::{CellSet, Digit, House, HouseKind, HouseSet};
use crate::logic::slots::{self, CELLS, Mask, SEATS, confined};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{Candidate, CandidateSet, Candidates, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct Fish {
    pub digit: Digit,
    pub bases: HouseSet,
    pub covers: HouseSet,
}

impl Fish {
    pub fn base_cells(&self) -> CellSet {
        self.bases.iter().map(House::cells).collect()
    }

    pub fn cover_cells(&self) -> CellSet {
        self.covers.iter().map(House::cells).collect()
    }

    /// The bases supply the digit to every cover, so the rest of the covers lose it.
    fn offer(
        self,
        board: &Candidates,
        technique: Technique,
        tenths: u8,
        found: &mut Sink,
    ) -> ControlFlow<()> {
        let victims = board.places(self.digit) & (self.cover_cells() - self.base_cells());
        if victims.is_empty() {
            return Continue(());
        }
        let victims = CandidateSet::of(victims, self.digit);
        found(Step::eliminating(victims, technique, tenths, Pattern::Fish(self)))
    }
}

type Houses = fn(usize) -> House;

/// How a house is crossed: the base, the slots of its first third, and the cover's place in `SEATS`.
const CROSSINGS: [(Houses, Mask, usize); 4] = [
    (House::block, 0o111, 2),
    (House::block, 0o007, 1),
    (House::column, 0o007, 0),
    (House::row, 0o007, 0),
];

/// Pointing, where the one base is a box, and then claiming, where it is a line.
pub fn locked(board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
    for (houses, third, seat) in CROSSINGS {
        let (technique, tenths) =
            if seat == 0 { (Technique::Claiming, 28) } else { (Technique::Pointing, 26) };
        let stride = if third == 0o111 { 1 } else { 3 };
        let thirds = [third, third << stride, third << (2 * stride)];
        for digit in Digit::all() {
            for base in (0..9).map(houses) {
                let places = board.slots_by_digit(base)[digit];
                if thirds.iter().any(|third| places & !third == 0) && slots::size(places) > 1 {
                    let (cover, _) = SEATS[CELLS[base][places.trailing_zeros() as usize]][seat];
                    let fish = Fish { digit, bases: base.into(), covers: cover.into() };
                    fish.offer(board, technique, tenths, found)?;
                }
            }
        }
    }
    Continue(())
}

/// Pointing or claiming leaves the digit one place in a house beside the base.
pub fn direct_locked(board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
    locked(board, &mut |first| {
        let Pattern::Fish(Fish { digit, bases, .. }) = first.pattern else {
            return Continue(());
        };
        let victims = first.eliminations[digit];
        let is_beside = |house: &House| {
            bases.iter().all(|base| base.kind() == house.kind())
                && house.cells().intersects(victims)
        };
        for house in House::all().filter(is_beside) {
            if let Some(cell) = (board.places(digit) & (house.cells() - victims)).single() {
                let (technique, tenths) = match house.kind() {
                    HouseKind::Box => (Technique::DirectPointing, 17),
                    _ => (Technique::DirectClaiming, 19),
                };
                let pattern = Pattern::Uncovered { first: Box::new(first.clone()), house };
                found(Step::placing(Candidate { cell, digit }, technique, tenths, pattern))?;
            }
        }
        Continue(())
    })
}

/// `size` columns have a digit only in `size` rows, or the other way round.
pub fn fish(board: &Candidates, size: usize, found: &mut Sink) -> ControlFlow<()> {
    let ways: [(Houses, Houses); 2] = [(House::column, House::row), (House::row, House::column)];
    for (base, cover) in ways {
        for digit in Digit::all() {
            let places = std::array::from_fn(|line| board.slots_by_digit(base(line))[digit]);
            confined(&places, size, size, |bases, covers| {
                let bases = slots::bits(bases).map(base).collect();
                let covers = slots::bits(covers).map(cover).collect();
                let (technique, tenths) = (Technique::Fish(size as u8), [32, 38, 52][size - 2]);
                Fish { digit, bases, covers }.offer(board, technique, tenths, found)
            })?;
        }
    }
    Continue(())
}
