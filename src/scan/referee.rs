//! The solver as the judge between readings of one grid.

use std::cell::RefCell;
use std::sync::Arc;

use crate::cancel::Cancel;
use crate::grid::{CellSet, Size, SizedGrid};
use crate::rules::{Geometry, Puzzle, Rules};
use crate::solve::{Budget, SizedVerdict};

/// The dead ends allowed to one search, and to all those about one grid.
const DEAD_ENDS: [u64; 2] = [20_000, 100_000];

pub struct Referee {
    pub geometry: Arc<Geometry>,
    budget: RefCell<Budget>,
}

impl Referee {
    pub fn new(rules: Rules) -> Self {
        let [each, in_all] = DEAD_ENDS;
        Self { geometry: Geometry::of(rules), budget: Budget::new(each, in_all).into() }
    }

    /// With a tenth of the patience, for rules that are only a second reading.
    pub fn in_haste(self) -> Self {
        let [each, in_all] = DEAD_ENDS.map(|dead_ends| dead_ends / 10);
        Self { budget: Budget::new(each, in_all).into(), ..self }
    }

    /// Whether any search was too much work.
    pub fn has_given_up(&self) -> bool {
        self.budget.borrow().has_failed()
    }

    pub fn size(&self) -> Size {
        self.geometry.size()
    }

    /// A search that is too much work counts as finding no solution.
    pub fn verdict(&self, givens: &SizedGrid) -> SizedVerdict {
        if !self.geometry.rules().is_finished() {
            return SizedVerdict::None;
        }
        let puzzle = Puzzle { geometry: self.geometry.clone(), givens: *givens };
        let found = Cancel::never(|cancel| self.budget.borrow_mut().search(&puzzle, 2, cancel));
        found.map_or(SizedVerdict::None, |found| found.verdict())
    }

    pub fn is_unique(&self, givens: &SizedGrid) -> bool {
        self.verdict(givens).unique().is_some()
    }

    pub fn clashing(&self, grid: &SizedGrid) -> CellSet {
        self.geometry.clashing_cells(*grid)
    }

    /// No puzzle under these rules has exactly one solution with fewer.
    pub fn fewest_givens(&self) -> usize {
        match self.geometry.rules() {
            rules if rules.is_classic() => 17,
            rules if rules.caged_cells().is_empty() => rules.size.side() - 1,
            _ => 0,
        }
    }
}
