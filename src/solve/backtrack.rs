//! The reference solver: classic backtracking, one move at a time so that it can be watched.
//!
//! It tries cells and digits in a fixed order, so the digits on the board tell which move came
//! last. That lets it step backwards as far as one likes, with no record of its moves.

use std::fmt;
use std::sync::Arc;

use super::Found;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Digit, DigitSet, MOST_CELLS, MOST_HOUSES, SizedGrid};
use crate::rules::Constraint;
use crate::rules::{Clash, Geometry, Puzzle};

/// What the search did in one move.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Move {
    /// Wrote the lowest untried digit that fits into the first blank cell.
    Try(Cell),
    /// Rubbed out the digit it wrote last, in this cell.
    Backtrack(Cell, DeadEnd),
    /// The grid is full. The next move goes on to look for another solution.
    Solved,
    /// Every possibility has been tried.
    Exhausted,
}

/// Why the search turned back. It prints as a sentence.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum DeadEnd {
    NothingFits(Cell),
    /// Some digits fit in this cell, but each has been tried.
    AllTried(Cell),
    Full,
}

impl DeadEnd {
    /// Where the search could not go on.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::NothingFits(cell) | Self::AllTried(cell) => Some(cell),
            Self::Full => None,
        }
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NothingFits(cell) => write!(f, "No digit fits in {}.", cell.in_words()),
            Self::AllTried(cell) => write!(f, "No other digit fits in {}.", cell.in_words()),
            Self::Full => f.write_str("The board is full, so it looks for another solution."),
        }
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Backtracker {
    geometry: Arc<Geometry>,
    grid: SizedGrid,
    in_house: [DigitSet; MOST_HOUSES],
    /// By a cell's index, the geometry's constraints on it, but for houses.
    constraints_on: Vec<Vec<usize>>,
    /// The cells without a given, in reading order. The first `depth` hold a trial digit.
    blanks: Vec<Cell>,
    depth: usize,
    /// The highest digit that failed in the cell at `depth`.
    failed: Option<Digit>,
    /// The last move, if it changed no digit.
    announced: Option<Move>,
    pub tries: u64,
    pub backtracks: u64,
}

impl Backtracker {
    /// Declines givens that clash: the search checks only its own digits, and would accept them.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Clash> {
        if let Some(clash) = puzzle.geometry.clashes(puzzle.givens).next() {
            return Err(clash);
        }
        let mut constraints_on = vec![Vec::new(); MOST_CELLS];
        for (index, (constraint, _)) in puzzle.geometry.constraints().enumerate() {
            if !matches!(constraint, Constraint::House(_)) {
                constraint.cells().iter().for_each(|cell| constraints_on[cell.index()].push(index));
            }
        }
        let mut search = Self {
            geometry: puzzle.geometry.clone(),
            grid: puzzle.givens,
            in_house: [DigitSet::EMPTY; MOST_HOUSES],
            constraints_on,
            blanks: puzzle.givens.blanks().in_reading_order().collect(),
            depth: 0,
            failed: None,
            announced: None,
            tries: 0,
            backtracks: 0,
        };
        puzzle.givens.digits().for_each(|(cell, digit)| search.toggle(cell, digit));
        Ok(search)
    }

    /// The givens and the trial digits.
    pub fn grid(&self) -> &SizedGrid {
        &self.grid
    }

    pub fn step(&mut self) -> Move {
        let dead_end = match (self.blanks.get(self.depth), self.announced) {
            (_, Some(Move::Exhausted)) => return Move::Exhausted,
            (None, None) => return *self.announced.insert(Move::Solved),
            (None, Some(_)) => DeadEnd::Full,
            (Some(&cell), _) => {
                let fitting = self.fitting(cell);
                if let Some(digit) = fitting.iter().find(|&digit| Some(digit) > self.failed) {
                    self.write(digit);
                    (self.failed, self.tries) = (None, self.tries + 1);
                    return Move::Try(cell);
                }
                if fitting.is_empty() {
                    DeadEnd::NothingFits(cell)
                } else {
                    DeadEnd::AllTried(cell)
                }
            }
        };
        if self.depth == 0 {
            return *self.announced.insert(Move::Exhausted);
        }
        (self.failed, self.announced) = (self.rub_out(), None);
        self.backtracks += 1;
        Move::Backtrack(self.blanks[self.depth], dead_end)
    }

    /// Takes the last move back, if there was one.
    pub fn step_back(&mut self) -> bool {
        if let Some(announced) = self.announced.take() {
            let was_full = announced == Move::Exhausted && self.blanks.is_empty();
            self.announced = was_full.then_some(Move::Solved);
        } else if let Some(digit) = self.failed {
            self.write(digit);
            let next = self.blanks.get(self.depth);
            self.failed = next.and_then(|&next| self.fitting(next).iter().last());
            self.announced = next.is_none().then_some(Move::Solved);
            self.backtracks -= 1;
        } else if self.depth > 0 {
            let tried = self.rub_out();
            let fitting = self.fitting(self.blanks[self.depth]);
            self.failed = fitting.iter().take_while(|&digit| Some(digit) < tried).last();
            self.tries -= 1;
        } else {
            return false;
        }
        true
    }

    /// The move that led here, whether the search came forwards or backwards.
    pub fn last_move(&self) -> Option<Move> {
        let mut before = self.clone();
        before.step_back().then(|| before.step())
    }

    /// The digits that no peer holds, and that leave every constraint within reach.
    fn fitting(&self, cell: Cell) -> DigitSet {
        let houses = self.geometry.houses_of(cell).iter();
        let seen: DigitSet = houses.map(|house| self.in_house[house]).collect();
        let mut fitting = self.grid.size().digits() - seen;
        for &index in &self.constraints_on[cell.index()] {
            fitting = match self.geometry.constraint(index).0 {
                Constraint::Differ(cells) => fitting - self.grid.digits_in(*cells),
                other => {
                    let fits =
                        |&digit: &Digit| other.is_in_reach(&self.grid.with(cell, Some(digit)));
                    fitting.iter().filter(fits).collect()
                }
            };
        }
        fitting
    }

    fn write(&mut self, digit: Digit) {
        let cell = self.blanks[self.depth];
        self.grid[cell] = Some(digit);
        self.toggle(cell, digit);
        self.depth += 1;
    }

    fn rub_out(&mut self) -> Option<Digit> {
        self.depth -= 1;
        let cell = self.blanks[self.depth];
        self.grid[cell].take().inspect(|&digit| self.toggle(cell, digit))
    }

    fn toggle(&mut self, cell: Cell, digit: Digit) {
        for house in self.geometry.houses_of(cell) {
            self.in_house[house] = self.in_house[house] ^ digit;
        }
    }
}

/// Runs the reference solver until it has found `limit` solutions or tried everything.
pub fn search(puzzle: &Puzzle, limit: u64, cancel: &Cancel) -> Result<Found<SizedGrid>, Cancelled> {
    let mut found = Found::default();
    let Ok(mut search) = Backtracker::new(puzzle) else {
        return Ok(found);
    };
    while found.count < limit {
        cancel.check()?;
        match search.step() {
            Move::Exhausted => break,
            Move::Solved => {
                found.count += 1;
                found.first.get_or_insert(*search.grid());
            }
            Move::Try(_) | Move::Backtrack(..) => {}
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{CellSet, Size, grid};
    use crate::rules::{Cage, Rules};
    use crate::testing::cell;

    fn small(line: &str, cages: Vec<Cage>) -> Puzzle {
        let rules = Rules::plain(Size::new(4).unwrap()).with_cages(cages);
        Puzzle::new(rules, SizedGrid::from_line(&format!("{line:.<16}")).unwrap())
    }

    #[test]
    fn it_says_why_it_turns_back() {
        // The top-left cell takes a 1 first, which the third cell needs.
        let mut search = Backtracker::new(&small("...4..3...2", Vec::new())).unwrap();
        let [first, second, third] = [1, 2, 3].map(|column| cell(1, column));
        let expected = [
            Move::Try(first),
            Move::Try(second),
            Move::Backtrack(second, DeadEnd::NothingFits(third)),
            Move::Try(second),
            Move::Backtrack(second, DeadEnd::NothingFits(third)),
            Move::Backtrack(first, DeadEnd::AllTried(second)),
        ];
        assert_eq!(expected.map(|_| search.step()), expected);
        assert_eq!((search.tries, search.backtracks), (3, 3));
        assert_eq!(DeadEnd::NothingFits(third).to_string(), "No digit fits in row 1, column 3.");
    }

    #[test]
    fn it_retraces_every_move_back_to_the_start() {
        let cage = Cage { cells: CellSet::from(cell(2, 2)) | cell(3, 2), sum: Some(5) };
        for puzzle in [small("1......3", vec![cage]), small("1234341221434321", Vec::new())] {
            let mut search = Backtracker::new(&puzzle).unwrap();
            let mut past = Vec::new();
            while search.last_move() != Some(Move::Exhausted) {
                past.push((search.clone(), search.step()));
            }
            assert!(past.iter().any(|&(_, made)| made == Move::Solved));
            for (before, made) in past.into_iter().rev() {
                assert_eq!(search.last_move(), Some(made));
                assert!(search.step_back());
                assert_eq!(search, before);
            }
            assert!(!search.step_back());
        }
    }

    #[test]
    fn it_declines_givens_that_clash() {
        let puzzle = grid(&format!("7.......7{}", ".".repeat(72))).into();
        let clash = Backtracker::new(&puzzle).unwrap_err();
        assert_eq!(clash.cells(), CellSet::from(cell(1, 1)) | cell(1, 9));
    }
}
