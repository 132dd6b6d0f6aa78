//! One lane's way through a search tree: the branches that it has left, and which to take next.
//!
//! A descent that meets too many dead ends takes turns with [rescues](super::rescue). Both search the
//! same position, so whichever finds a solution or runs out of branches has the answer:
//!
//! ```text
//!   ──────── plain ────────┤ rescue ├─ plain ─┤ rescue ├── plain ──┤  rescue  ├─ …
//!                          afresh    resumed   afresh    resumed     afresh
//! ```
//!
//! The plain search loses nothing by this, so a puzzle that is merely hard pays little.

use std::mem;

use super::matching::narrow;
use super::position::Position;
use super::rescue::Rescue;

/// The dead ends before the first rescue. All but a few of the hardest known puzzles need fewer.
const FIRST_TURN: u64 = 512;
/// The dead ends of each turn after that, and how many more each rescue adds.
const LATER_TURN: u64 = 64;
const TURN_GROWTH: u64 = 4;
/// Hard puzzles seldom have more untried positions than this. A search with more is far from its end,
/// so each further position doubles what a dead end costs, up to `DOUBLINGS` times.
const USUAL_DEPTH: usize = 9;
const DOUBLINGS: usize = 4;

pub struct Descent {
    /// The last position on which no guess was pending. It has all the solutions of the task.
    pub root: Position,
    /// The other branch of each guess that led to the lane's position, oldest first.
    pub untried: Vec<Position>,
    /// What this turn may still spend on dead ends.
    patience: u64,
    rescues: u64,
    pub rescue: Option<Box<Rescue>>,
    /// The untried positions of the plain search, while a rescue has its turn.
    shelved: Vec<Position>,
}

impl Descent {
    pub fn new() -> Self {
        Self {
            root: Position::EMPTY,
            untried: Vec::new(),
            patience: FIRST_TURN,
            rescues: 0,
            rescue: None,
            shelved: Vec::new(),
        }
    }

    /// Forgets the last task, and keeps the memory that it used.
    #[inline(always)]
    pub fn reset(&mut self) {
        self.untried.clear();
        (self.patience, self.rescues, self.rescue) = (FIRST_TURN, 0, None);
    }

    /// After a dead end, leaves the position to try next on top of `untried`. If that is then empty,
    /// there is no solution.
    #[inline(always)]
    pub fn back_out(&mut self) {
        if self.untried.is_empty() {
            return;
        }
        let cost = 1 << self.untried.len().saturating_sub(USUAL_DEPTH).min(DOUBLINGS);
        self.patience = self.patience.saturating_sub(cost);
        match (self.patience, &mut self.rescue) {
            (1.., None) => {}
            (1.., Some(rescue)) => rescue.back_out(&mut self.untried),
            (0, None) => self.begin_rescue(),
            (0, Some(_)) => self.resume(),
        }
    }

    fn later_turn(&self) -> u64 {
        LATER_TURN + TURN_GROWTH * self.rescues
    }

    #[cold]
    fn begin_rescue(&mut self) {
        self.rescues += 1;
        self.rescue = Some(Box::new(Rescue::new(self.rescues)));
        self.patience = self.later_turn();
        self.shelved = mem::take(&mut self.untried);
        self.untried.extend(narrow(&self.root));
    }

    #[cold]
    fn resume(&mut self) {
        self.rescue = None;
        self.patience = self.later_turn();
        self.untried = mem::take(&mut self.shelved);
    }
}
