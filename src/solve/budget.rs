//! Searches that give up.

use super::general::{self, Solutions, Wanted};
use super::{Found, Solver};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::SizedGrid;
use crate::rules::Puzzle;

/// A bound on many searches together. It counts work and not time, so its results repeat.
pub struct Budget {
    /// In conflicts of the general solver: for any one search, and for all those still to come.
    each: u64,
    left: u64,
    failures: usize,
    most_failures: usize,
}

impl Budget {
    /// About what a search costs before its first conflict.
    const START: u64 = 3;

    pub fn new(each: u64, in_all: u64) -> Self {
        Self { each, left: in_all, failures: 0, most_failures: usize::MAX }
    }

    /// For searches that are all much alike, so that after a few have failed the rest would too.
    pub fn ending_after(self, most_failures: usize) -> Self {
        Self { most_failures, ..self }
    }

    /// How many conflicts the searches to come may have.
    pub fn left(&self) -> u64 {
        self.left
    }

    /// Counts solutions up to `limit`, unless that is too much work. A classic puzzle never is.
    pub fn search(
        &mut self,
        puzzle: &Puzzle,
        limit: u64,
        cancel: &Cancel,
    ) -> Result<Option<Found<SizedGrid>>, Cancelled> {
        if puzzle.rules().is_classic() {
            return Solver::Fast.search_puzzle(puzzle, limit, cancel).map(Some);
        }
        Ok(self.spend_on(puzzle, Wanted::first_of(limit), cancel)?.map(Found::from))
    }

    /// A variant's solutions, up to `limit` of them, unless that is too much work.
    pub fn list(
        &mut self,
        puzzle: &Puzzle,
        limit: u64,
        cancel: &Cancel,
    ) -> Result<Option<Vec<SizedGrid>>, Cancelled> {
        Ok(self.spend_on(puzzle, Wanted { limit, kept: usize::MAX }, cancel)?.map(|it| it.kept))
    }

    fn spend_on(
        &mut self,
        puzzle: &Puzzle,
        wanted: Wanted,
        cancel: &Cancel,
    ) -> Result<Option<Solutions>, Cancelled> {
        let (allowed, mut found) = (self.each.min(self.left), None);
        let mut unused = allowed;
        if allowed > 0 {
            found = general::search(puzzle, wanted, &mut unused, cancel)?;
        }
        self.left = self.left.saturating_sub(Self::START + (allowed - unused));
        self.failures += usize::from(found.is_none());
        if self.failures >= self.most_failures {
            self.left = 0;
        }
        Ok(found)
    }

    /// Whether it can be shown to have exactly one solution.
    pub fn is_unique(&mut self, puzzle: &Puzzle, cancel: &Cancel) -> Result<bool, Cancelled> {
        Ok(self.search(puzzle, 2, cancel)?.is_some_and(|found| found.count == 1))
    }

    /// Whether it can be shown to have no solution.
    pub fn is_impossible(&mut self, puzzle: &Puzzle, cancel: &Cancel) -> Result<bool, Cancelled> {
        Ok(self.search(puzzle, 1, cancel)?.is_some_and(|found| found.count == 0))
    }

    /// Whether any search has been given up.
    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }
}
