//! The depth-first search, with a task in each lane.
//!
//! All lanes propagate together. Between rounds each lane takes its own step: it guesses, backs out
//! of a dead end, or reports a solution and takes the next task.
//!
//! ```text
//!   puzzles ──▶ ┌───────┐ ──▶ lane 0: its search tree  ───────▶ found
//!               │ queue │ ──▶ lane 1: its search tree  ───────▶ found
//!   branches ─▶ └───────┘      …               │
//!      ▲                                       │ at a solution
//!      └───────────────────────────────────────┘
//! ```
//!
//! Up to its first solution a puzzle stays in one lane, so that solution is the same on every path
//! and in every batch. What is left of its tree then goes back to the queue, for any lane to count.

use std::iter::Enumerate;
use std::slice;

use super::descent::Descent;
use super::guess::{BestPairs, fewest_candidates};
use super::lanes::{LaneSet, Lanes, bits};
use super::position::{Position, Positions};
use super::propagate;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Grid;
use crate::solve::Found;

/// Puzzles whose solutions are to be counted, each up to `limit`.
#[derive(Clone, Copy)]
pub struct Workload<'a> {
    pub puzzles: &'a [Grid],
    pub limit: u64,
    pub cancel: &'a Cancel,
}

/// What a search found for each puzzle, and the work that it took.
#[derive(Debug)]
pub struct Findings {
    pub found: Vec<Found>,
    /// The forks of all the search trees.
    pub guesses: u64,
    /// Their leaves that were no solution.
    pub dead_ends: u64,
}

impl Workload<'_> {
    #[inline(always)]
    pub fn run<L: Lanes>(self) -> Result<Findings, Cancelled> {
        let mut search = LaneSearch::<L>::new(self);
        loop {
            self.cancel.check()?;
            search.fill_idle_lanes();
            if search.busy == 0 {
                return Ok(search.findings);
            }
            search.advance();
        }
    }
}

/// A puzzle, or a branch of one, in which no solution has been counted yet.
#[derive(Clone, Copy)]
struct Task {
    puzzle: usize,
    position: Position,
}

struct Lane {
    puzzle: usize,
    descent: Descent,
}

struct LaneSearch<'a, L> {
    positions: Positions<L>,
    lanes: Vec<Lane>,
    busy: LaneSet,
    puzzles: Enumerate<slice::Iter<'a, Grid>>,
    branches: Vec<Task>,
    limit: u64,
    findings: Findings,
}

impl<'a, L: Lanes> LaneSearch<'a, L> {
    #[inline(always)]
    fn new(workload: Workload<'a>) -> Self {
        Self {
            positions: Positions::new(),
            lanes: (0..L::COUNT).map(|_| Lane { puzzle: 0, descent: Descent::new() }).collect(),
            busy: 0,
            puzzles: workload.puzzles.iter().enumerate(),
            branches: Vec::new(),
            limit: workload.limit,
            findings: Findings {
                found: vec![Found::default(); workload.puzzles.len()],
                guesses: 0,
                dead_ends: 0,
            },
        }
    }

    #[inline(always)]
    fn fill_idle_lanes(&mut self) {
        for index in bits(!self.busy & ((1 << L::COUNT) - 1)) {
            let Some(task) = self.next_task() else { return };
            self.positions.set(index, &task.position);
            self.lanes[index].puzzle = task.puzzle;
            self.lanes[index].descent.reset();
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
        Some(Task { puzzle, position: Position::new(grid) })
    }

    #[inline(always)]
    fn wants_more(&self, puzzle: usize) -> bool {
        self.findings.found[puzzle].count < self.limit
    }

    #[inline(always)]
    fn advance(&mut self) {
        let round = propagate::round(&mut self.positions);
        if round.stuck & self.busy != 0 {
            let pairs = BestPairs::new(&self.positions);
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
        let descent = &mut self.lanes[index].descent;
        if descent.untried.is_empty() {
            self.positions.copy_out(index, &mut descent.root);
        }
        let cell = match (&mut descent.rescue, pairs.cell(index)) {
            (None, Some(pair)) => Some(pair),
            (None, None) => fewest_candidates(&self.positions.get(index)),
            (Some(rescue), _) => rescue.choose(&self.positions.get(index)),
        };
        // With no open cell there is nothing to guess, and the next round gives the verdict.
        if let Some(cell) = cell {
            self.positions.guess(index, cell, &mut descent.untried);
            self.findings.guesses += 1;
        }
    }

    #[inline(always)]
    fn back_out(&mut self, index: usize) {
        self.findings.dead_ends += 1;
        let descent = &mut self.lanes[index].descent;
        descent.back_out();
        let Some(position) = descent.untried.last() else {
            return self.release(index);
        };
        self.positions.set(index, position);
        descent.untried.pop();
    }

    #[inline(always)]
    fn count_solution(&mut self, index: usize) {
        let Lane { puzzle, ref descent } = self.lanes[index];
        if self.wants_more(puzzle) {
            let found = &mut self.findings.found[puzzle];
            found.count += 1;
            if found.first.is_none() {
                found.first = Some(self.positions.get(index).solution());
            }
        }
        if self.wants_more(puzzle) {
            self.branches.extend(descent.untried.iter().map(|&position| Task { puzzle, position }));
        }
        self.release(index);
    }

    #[inline(always)]
    fn release(&mut self, index: usize) {
        self.busy &= !(1 << index);
    }
}
