//! The reference solver: classic backtracking, one move at a time so that it can be watched.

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
