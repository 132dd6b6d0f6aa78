//! A short, slow and careful attempt on a position whose search has stalled.
//!
//! A search stalls when the position has a flaw in one corner and the guesses go on in another, so that
//! the flaw is found again under each of them. A rescue starts afresh and draws its guesses towards
//! the cells at which it meets dead ends.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::matching::narrow;
use super::position::Position;
use crate::grid::Cell;

/// The blame for one dead end. Every cell starts with that much, and a random part of it again.
const BLAME: u32 = 256;

pub struct Rescue {
    blame: [u32; 81],
    last_guess: Option<Cell>,
}

impl Rescue {
    /// Each attempt breaks ties its own way: any one order of guesses has positions that defeat it.
    pub fn new(attempt: u64) -> Self {
        let mut noise = [0; 81];
        ChaCha8Rng::seed_from_u64(attempt).fill_bytes(&mut noise);
        Self { blame: noise.map(|noise| BLAME + u32::from(noise)), last_guess: None }
    }

    /// The open cell with the most blame for each wrong candidate that it has.
    pub fn choose(&mut self, position: &Position) -> Option<Cell> {
        let cells = position.cells();
        let score = |cell: Cell| {
            let wrong = cells[cell].count_ones().saturating_sub(1);
            Some((self.blame[cell].checked_div(wrong)?, cell))
        };
        self.last_guess = Cell::all().filter_map(score).max().map(|(_, cell)| cell);
        self.last_guess
    }

    /// After a dead end, drops the untried positions that matching refutes, and narrows the next.
    pub fn back_out(&mut self, untried: &mut Vec<Position>) {
        while let Some(position) = untried.pop() {
            if let Some(cell) = self.last_guess {
                self.blame[cell] = self.blame[cell].saturating_add(BLAME);
            }
            if let Some(narrowed) = narrow(&position) {
                return untried.push(narrowed);
            }
        }
    }
}
