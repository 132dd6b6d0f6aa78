//! A small search for the ways to fill the cells of a rule.

use arrayvec::ArrayVec;

use crate::grid::{Cell, CellSet, Digit, DigitSet, MOST_CELLS};
use crate::logic::{Candidate, CandidateSet, Candidates};
use crate::rules::{Constraint, Sum};

/// The digits that each cell may have.
pub type Options = [DigitSet; MOST_CELLS];

/// A search that tries more digits than this is taken to succeed, which only loses a deduction.
const MOST_TRIES: u32 = 200;

/// Some cells, bound by some constraints and by being each other's peers.
pub struct Scope<'a> {
    pub board: &'a Candidates,
    pub cells: CellSet,
    pub constraints: Vec<&'a Constraint>,
    /// A digit that must be in one of these cells.
    pub claim: Option<(CellSet, Digit)>,
}

impl Scope<'_> {
    /// What the board shows.
    pub fn candidates(&self) -> Options {
        self.options(|cell| {
            self.board.grid_at(cell).map_or(self.board.digits(cell), DigitSet::from)
        })
    }

    /// Only the cells that are down to one digit say anything.
    pub fn settled(&self) -> Options {
        let all = self.board.geometry().size().digits();
        self.options(|cell| self.board.settled(cell).map_or(all, DigitSet::from))
    }

    fn options(&self, of: impl Fn(Cell) -> DigitSet) -> Options {
        let mut options = [DigitSet::EMPTY; MOST_CELLS];
        self.cells.iter().for_each(|cell| options[cell] = of(cell));
        options
    }

    /// Those of the suspects that no filling from these options goes with. A suspect outside the
    /// scope goes with a filling that has its digit in none of its peers.
    pub fn refuted(&self, options: &Options, suspects: CandidateSet) -> CandidateSet {
        let (mut refuted, mut unknown, mut start) = (CandidateSet::EMPTY, suspects, *options);
        if !self.propagate(&mut start) {
            return suspects;
        }
        for suspect @ Candidate { cell, digit } in suspects.iter() {
            if !unknown.contains(suspect) {
                continue;
            }
            let mut supposed = start;
            supposed[cell] &= digit;
            (self.board.tables().peers(cell) & self.cells)
                .iter()
                .for_each(|it| supposed[it] -= digit);
            match self.fill(supposed, &mut { MOST_TRIES }) {
                Some(filling) => self.strike_off(&filling, &mut unknown),
                None => refuted[digit] |= cell,
            }
        }
        refuted
    }

    /// Takes out the candidates that go with this filling.
    fn strike_off(&self, filling: &Options, unknown: &mut CandidateSet) {
        let mut against = [self.cells; 16];
        for cell in self.cells {
            for digit in filling[cell] {
                against[digit] =
                    (against[digit] | (self.board.tables().peers(cell) - self.cells)) - cell;
            }
        }
        self.board
            .geometry()
            .size()
            .digits()
            .iter()
            .for_each(|digit| unknown[digit] &= against[digit]);
    }

    fn fill(&self, mut options: Options, tries: &mut u32) -> Option<Options> {
        if !self.propagate(&mut options) {
            return None;
        }
        let open = self.cells.iter().filter(|&cell| options[cell].has_several());
        let Some(cell) = open.min_by_key(|&cell| options[cell].len()).filter(|_| *tries > 0) else {
            return Some(options);
        };
        options[cell].iter().find_map(|digit| {
            *tries = tries.saturating_sub(1);
            options[cell] = digit.into();
            self.fill(options, tries)
        })
    }

    /// Applies the peers and the constraints until they have no more to say. False if they leave
    /// a cell nothing.
    fn propagate(&self, options: &mut Options) -> bool {
        let count =
            |options: &Options| self.cells.iter().map(|it| options[it].len()).sum::<usize>();
        let (mut before, mut placed) = (usize::MAX, CellSet::EMPTY);
        loop {
            for cell in self.cells - placed {
                if let Some(digit) = options[cell].single() {
                    placed |= cell;
                    (self.board.tables().peers(cell) & self.cells)
                        .iter()
                        .for_each(|it| options[it] -= digit);
                }
            }
            let has_room = |(cells, digit): (CellSet, Digit)| {
                cells.iter().any(|it| options[it].contains(digit))
            };
            if self.cells.iter().any(|cell| options[cell].is_empty())
                || !self.claim.is_none_or(has_room)
            {
                return false;
            }
            if !self.constraints.iter().all(|constraint| narrow(constraint, options)) {
                return false;
            }
            let after = count(options);
            if std::mem::replace(&mut before, after) == after {
                return true;
            }
        }
    }
}

/// False if it leaves a cell nothing.
fn narrow(constraint: &Constraint, options: &mut Options) -> bool {
    let keep = |options: &mut Options, cell: Cell, digits: DigitSet| {
        options[cell] &= digits;
        !options[cell].is_empty()
    };
    match constraint {
        Constraint::House(_) | Constraint::Differ(_) => true,
        Constraint::Only(cell, digits) => keep(options, *cell, *digits),
        Constraint::Pair(pair) => {
            let [first, second] = pair.cells;
            let has_partner = |&digit: &Digit| pair.allows[digit].intersects(options[second]);
            let left = options[first].iter().filter(has_partner).collect();
            keep(options, first, left) && keep(options, second, pair.beside(left))
        }
        Constraint::Sum(sum) => {
            let (least, most) = sum.bounds(|cell| options[cell]);
            sum.terms().all(|(cell, factor)| {
                let (low, high) = Sum::bounds_of_term(options[cell], factor);
                let range = sum.total - (most - high)..=sum.total - (least - low);
                let fits = |digit: &Digit| range.contains(&(factor * i32::from(digit.get())));
                keep(options, cell, options[cell].iter().filter(fits).collect())
            })
        }
        Constraint::Table(table) => {
            let mut allowed: ArrayVec<DigitSet, MOST_CELLS> =
                table.cells.iter().map(|_| DigitSet::EMPTY).collect();
            for case in table.cases().filter(|&case| table.fits(case, |cell| options[cell])) {
                allowed.iter_mut().zip(case.allows).for_each(|(all, &digits)| *all |= digits);
            }
            table.cells.iter().zip(allowed).all(|(&cell, digits)| keep(options, cell, digits))
        }
    }
}
