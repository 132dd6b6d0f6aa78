//! What some open cells must add up to.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::fillings::Fillings;
use crate::grid::{CellSet, DigitSet, HouseSet};
use crate::logic::Candidates;
use crate::rules::Cage;

/// The digits of `plus`, less those of `minus`, make `total`.
#[derive(Clone, Copy, Debug)]
pub struct Equation {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i16,
    /// The filled cells whose digits went into the total.
    pub known: CellSet,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Origin {
    Cage(Cage),
    /// The rule of 45: these houses, against the cages that make up `caged`.
    Houses {
        houses: HouseSet,
        caged: CellSet,
    },
}

/// The most cells of an equation whose digits may repeat, since every filling is tried.
const MOST_LOOSE_CELLS: usize = 4;

impl Equation {
    pub fn cells(&self) -> CellSet {
        self.plus | self.minus
    }

    /// Whether its cells all add, and all see each other, as those of a cage do.
    pub fn is_like_a_cage(&self, board: &Candidates) -> bool {
        let sees_the_rest = |cell| board.tables().peers(cell).contains(self.plus - cell);
        self.minus.is_empty() && self.plus.iter().all(sees_the_rest)
    }

    /// Whether it is an equation in this position too.
    pub fn stands_in(&self, board: &Candidates) -> bool {
        board.open().contains(self.cells()) && !board.open().intersects(self.known)
    }

    /// One for each cage that has a sum and an open cell.
    pub fn of_cages(board: &Candidates) -> impl Iterator<Item = Self> {
        board.geometry().cages().iter().filter_map(|&cage| {
            let sum = cage.sum.filter(|_| cage.cells.intersects(board.open()))?;
            Some(Self::new(board, cage.cells, CellSet::EMPTY, sum as i16, Origin::Cage(cage)))
        })
    }

    /// Those that the rule of 45 gives with up to `most` cells, fewest houses first. For each group
    /// of houses: its innies, its outies, and whichever side of each straddling cage is smaller.
    pub fn of_houses(board: &Candidates, most: usize) -> Vec<Self> {
        let (open, cages) = (board.open(), board.geometry().cages());
        let cages =
            cages.iter().filter_map(|cage| Some((cage.cells, cage.sum? as i16))).collect_vec();
        let house_total = board.geometry().size().house_total() as i16;
        let mut equations = Vec::new();
        for &(houses, area) in &board.tables().house_groups {
            let mut counted = [(CellSet::EMPTY, 0); 3];
            for &(cells, sum) in cages.iter().filter(|cage| cage.0.intersects(area)) {
                let (inside, outside) = (cells & area & open, (cells - area) & open);
                let choices = match (inside.is_empty(), outside.is_empty()) {
                    (true, true) => [area.contains(cells); 3],
                    (true, false) => [false; 3],
                    (false, true) => [true; 3],
                    (false, false) => [false, true, outside.len() < inside.len()],
                };
                for (counted, _) in counted.iter_mut().zip(choices).filter(|choice| choice.1) {
                    *counted = (counted.0 | cells, counted.1 + sum);
                }
            }
            for (nth, &(caged, sums)) in counted.iter().enumerate() {
                let size = ((area ^ caged) & open).len();
                if caged.is_empty()
                    || !(1..=most).contains(&size)
                    || counted[..nth].contains(&(caged, sums))
                {
                    continue;
                }
                let (origin, gap) =
                    (Origin::Houses { houses, caged }, houses.len() as i16 * house_total - sums);
                let equation = match (area - caged).intersects(open) {
                    true => Self::new(board, area - caged, caged - area, gap, origin),
                    false => Self::new(board, caged - area, area - caged, -gap, origin),
                };
                let is_new = |it: &Self| (it.plus, it.minus) != (equation.plus, equation.minus);
                if (size <= MOST_LOOSE_CELLS || equation.is_like_a_cage(board))
                    && equations.iter().all(is_new)
                {
                    equations.push(equation);
                }
            }
        }
        equations
    }

    /// The innies and outies, of two cells up to `most`, that can stand in for a cage.
    pub fn of_hidden_cages(board: &Candidates, most: usize) -> impl Iterator<Item = Self> {
        let all = Self::of_houses(board, most).into_iter();
        all.filter(|it| it.plus.has_several() && it.is_like_a_cage(board))
    }

    /// The totals that some of its cells, all on one side, can make by themselves.
    pub fn range_of(&self, board: &Candidates, cells: CellSet) -> RangeInclusive<i16> {
        let bound = |of: fn(DigitSet) -> i32| {
            cells.iter().map(|cell| of(board.digits(cell)) as i16).sum::<i16>()
        };
        let can_make = |&total: &i16| {
            let part = Self { plus: cells, minus: CellSet::EMPTY, total, ..*self };
            cells.is_empty() || Fillings::of(board, &part).exist()
        };
        let mut totals = (bound(DigitSet::least)..=bound(DigitSet::most)).filter(can_make);
        let least = totals.next().unwrap_or_default();
        least..=totals.next_back().unwrap_or(least)
    }

    /// Moves the filled cells into the total.
    fn new(board: &Candidates, plus: CellSet, minus: CellSet, total: i16, origin: Origin) -> Self {
        let open = board.open();
        let total = total - Self::held(board, plus - open) + Self::held(board, minus - open);
        Self { plus: plus & open, minus: minus & open, total, known: (plus | minus) - open, origin }
    }

    /// The total of these cells' digits.
    pub fn held(board: &Candidates, cells: CellSet) -> i16 {
        cells.iter().filter_map(|cell| board.settled(cell)).map(|it| i16::from(it.get())).sum()
    }
}

/// The equations that a chain follows: the cages, and the short ones of the rule of 45.
pub fn equations_for_chains(board: &Candidates) -> Vec<Equation> {
    Equation::of_cages(board).chain(Equation::of_houses(board, MOST_LOOSE_CELLS)).collect()
}
