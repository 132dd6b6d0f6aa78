//! The depth-first search, with a task in each lane.
//!
//! All lanes propagate together. Between rounds each lane takes its own step: it guesses, backs out
//! of a dead end, or reports a solution and takes the next task.
//!
//! ```text
//!   puzzles ──▶ ┌───────┐ ──▶ lane 0: board, untried boards ──▶ found
//!               │ queue │ ──▶ lane 1: board, untried boards ──▶ found
//!   branches ─▶ └───────┘      …               │
//!      ▲                                       │ at a solution
//!      └───────────────────────────────────────┘
//! ```
//!
//! Up to its first solution a puzzle stays in one lane, so that solution is the same on every path
//! and in every batch. What is left of its tree then goes back to the queue, for any lane to count.

use std::iter::Enumerate;
use std::slice;

use super::board::{Board, Boards};
use super::guess::{BestPairs, fewest_candidates};
use super::lanes::{LaneSet, Lanes, bits};
use super::walk::Walk;
use super::{Found, propagate};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Grid;

/// Puzzles whose solutions are to be counted, each up to `limit`.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub puzzles: &'a [Grid],
    pub limit: u64,
    pub cancel: &'a Cancel,
}

/// What a search found for each puzzle, and the work that it took.
#[derive(Debug)]
pub struct Report {
    pub found: Vec<Found>,
    /// The forks of all the search trees.
    pub guesses: u64,
    /// Their leaves that were no solution.
    pub dead_ends: u64,
}

pub type Outcome = Result<Report, Cancelled>;

impl Job<'_> {
    #[inline(always)]
    pub fn run<L: Lanes>(self) -> Outcome {
        let mut search = Search::<L>::new(self);
        loop {
            self.cancel.check()?;
            search.fill_idle_lanes();
            if search.busy == 0 {
                return Ok(search.report);
            }
            search.advance();
        }
    }
}

/// A puzzle, or a branch of one, in which no solution has been counted yet.
#[derive(Clone, Copy)]
struct Task {
    puzzle: usize,
    board: Board,
}

struct Lane {
    puzzle: usize,
    walk: Walk,
}

struct Search<'a, L> {
    boards: Boards<L>,
    lanes: Vec<Lane>,
    busy: LaneSet,
    puzzles: Enumerate<slice::Iter<'a, Grid>>,
    branches: Vec<Task>,
    limit: u64,
    report: Report,
}

impl<'a, L: Lanes> Search<'a, L> {
    #[inline(always)]
    fn new(job: Job<'a>) -> Self {
        Self {
            boards: Boards::new(),
            lanes: (0..L::COUNT).map(|_| Lane { puzzle: 0, walk: Walk::new() }).collect(),
            busy: 0,
            puzzles: job.puzzles.iter().enumerate(),
            branches: Vec::new(),
            limit: job.limit,
            report: Report {
                found: vec![Found::default(); job.puzzles.len()],
                guesses: 0,
                dead_ends: 0,
            },
        }
    }

    #[inline(always)]
    fn fill_idle_lanes(&mut self) {
        for index in bits(!self.busy & ((1 << L::COUNT) - 1)) {
            let Some(task) = self.next_task() else { return };
            self.boards.set(index, &task.board);
            self.lanes[index].puzzle = task.puzzle;
            self.lanes[index].walk.reset();
            self.busy |= 1 << index;
        }
    }

    /// The newest branch comes first, which keeps their number near the depth of the trees.
    #[inline(always)]
    fn next_task(&mut self) -> Option<Task> {
        while let Some(branch) = self.branches.pop() {
            if self.wants_more(branch.puzzle) {
                return Some(branch);
            }
        }
        let (puzzle, grid) = self.puzzles.next()?;
        Some(Task { puzzle, board: Board::new(grid) })
    }

    #[inline(always)]
    fn wants_more(&self, puzzle: usize) -> bool {
        self.report.found[puzzle].count < self.limit
    }

    #[inline(always)]
    fn advance(&mut self) {
        let round = propagate::round(&mut self.boards);
        if round.stuck & self.busy != 0 {
            let pairs = BestPairs::new(&self.boards);
            for index in bits(round.stuck & self.busy) {
                self.guess(index, &pairs);
            }
        }
        for index in bits(round.dead & self.busy) {
            self.back_out(index);
        }
        for index in bits(round.solved & self.busy) {
            self.count_solution(index);
        }
    }

    #[inline(always)]
    fn guess(&mut self, index: usize, pairs: &BestPairs<L>) {
        if !self.wants_more(self.lanes[index].puzzle) {
            return self.release(index);
        }
        let walk = &mut self.lanes[index].walk;
        if walk.untried.is_empty() {
            self.boards.copy_out(index, &mut walk.root);
        }
        let cell = match (&mut walk.rescue, pairs.cell(index)) {
            (None, Some(pair)) => Some(pair),
            (None, None) => fewest_candidates(&self.boards.get(index)),
            (Some(rescue), _) => rescue.choose(&self.boards.get(index)),
        };
        // With no open cell there is nothing to guess, and the next round gives the verdict.
        if let Some(cell) = cell {
            self.boards.guess(index, cell, &mut walk.untried);
            self.report.guesses += 1;
        }
    }

    #[inline(always)]
    fn back_out(&mut self, index: usize) {
        self.report.dead_ends += 1;
        let walk = &mut self.lanes[index].walk;
        walk.back_out();
        let Some(board) = walk.untried.last() else {
            return self.release(index);
        };
        self.boards.set(index, board);
        walk.untried.pop();
    }

    #[inline(always)]
    fn count_solution(&mut self, index: usize) {
        let Lane { puzzle, ref walk } = self.lanes[index];
        if self.wants_more(puzzle) {
            let found = &mut self.report.found[puzzle];
            found.count += 1;
            if found.first.is_none() {
                found.first = Some(self.boards.get(index).solution());
            }
        }
        if self.wants_more(puzzle) {
            self.branches.extend(walk.untried.iter().map(|&board| Task { puzzle, board }));
        }
        self.release(index);
    }

    #[inline(always)]
    fn release(&mut self, index: usize) {
        self.busy &= !(1 << index);
    }
}
