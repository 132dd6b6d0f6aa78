//! The reference solver: classic backtracking, one move at a time so that it can be watched.

use super::Found;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Clash, Digit, DigitSet, Grid};

/// What the search did in one move.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Move {
    /// Wrote the lowest untried digit that fits into the first blank cell.
    Try(Cell),
    /// Met a dead end, and rubbed out the digit it wrote last.
    Backtrack(Cell),
    /// The grid is full. The next move goes on to look for another solution.
    Solved,
    /// Every possibility has been tried.
    Exhausted,
}

#[derive(Clone, Debug)]
pub struct Backtracker {
    grid: Grid,
    /// The digits used in each row, column and box.
    used: [DigitSet; 27],
    /// The cells without a given, in row order. The first `depth` hold a trial digit.
    blanks: Vec<Cell>,
    depth: usize,
    /// The highest digit that failed in the cell at `depth`.
    failed: Option<Digit>,
    solution_reported: bool,
    pub tries: u64,
    pub backtracks: u64,
}

impl Backtracker {
    /// Declines givens that clash: the search checks only its own digits, and would accept them.
    pub fn new(givens: &Grid) -> Result<Self, Clash> {
        if let Some(clash) = givens.clashes().next() {
            return Err(clash);
        }
        let mut search = Self {
            grid: *givens,
            used: [DigitSet::EMPTY; 27],
            blanks: Cell::all().filter(|&cell| givens[cell].is_none()).collect(),
            depth: 0,
            failed: None,
            solution_reported: false,
            tries: 0,
            backtracks: 0,
        };
        givens.digits().for_each(|(cell, digit)| search.toggle(cell, digit));
        Ok(search)
    }

    /// The givens and the trial digits.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn step(&mut self) -> Move {
        let Some(&cell) = self.blanks.get(self.depth) else {
            self.solution_reported = !self.solution_reported;
            return if self.solution_reported { Move::Solved } else { self.backtrack() };
        };
        let used: DigitSet = cell.houses().map(|house| self.used[house]).into_iter().collect();
        let Some(digit) = (!used).iter().find(|&digit| Some(digit) > self.failed) else {
            return self.backtrack();
        };
        self.grid[cell] = Some(digit);
        self.toggle(cell, digit);
        self.depth += 1;
        self.failed = None;
        self.tries += 1;
        Move::Try(cell)
    }

    fn backtrack(&mut self) -> Move {
        let Some(depth) = self.depth.checked_sub(1) else {
            return Move::Exhausted;
        };
        let cell = self.blanks[depth];
        self.depth = depth;
        self.failed = self.grid[cell].take();
        if let Some(digit) = self.failed {
            self.toggle(cell, digit);
        }
        self.backtracks += 1;
        Move::Backtrack(cell)
    }

    fn toggle(&mut self, cell: Cell, digit: Digit) {
        for house in cell.houses() {
            self.used[house] = self.used[house] ^ digit;
        }
    }
}

/// Runs the reference solver until it has found `limit` solutions or tried everything.
pub fn search(puzzle: &Grid, limit: u64, cancel: &Cancel) -> Result<Found, Cancelled> {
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
            Move::Try(_) | Move::Backtrack(_) => {}
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::grid;

    #[test]
    fn it_shows_each_try_and_each_retreat_on_the_way_to_both_solutions() {
        let puzzle = grid(
            "534678912 672195348 198342567
             85976.42. 42685.79. 713924856
             961537284 287419635 345286179",
        );
        let blanks = [(3, 5), (3, 8), (4, 5), (4, 8)].map(|(r, c)| Cell::new(r, c).unwrap());
        let mut search = Backtracker::new(&puzzle).unwrap();
        for digits in [[1, 3, 3, 1], [3, 1, 1, 3]] {
            for (cell, digit) in blanks.into_iter().zip(digits) {
                assert_eq!(search.step(), Move::Try(cell));
                assert_eq!(search.grid()[cell], Digit::new(digit));
            }
            assert_eq!(search.step(), Move::Solved);
            for cell in blanks.into_iter().rev() {
                assert_eq!(search.step(), Move::Backtrack(cell));
            }
            assert_eq!(search.grid(), &puzzle);
        }
        assert_eq!([search.step(), search.step()], [Move::Exhausted; 2]);
        assert_eq!((search.tries, search.backtracks), (8, 8));
    }

    #[test]
    fn it_declines_givens_that_clash() {
        let clash = Backtracker::new(&grid(&format!("7.......7{}", ".".repeat(72)))).unwrap_err();
        assert!(matches!(clash, Clash::Twins { digit, .. } if digit.get() == 7));
    }
}
