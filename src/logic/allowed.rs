//! The candidates that a player would write down.

use super::by_rule::RuleSearch;
use super::sums::SumSearch;
use super::{Candidates, Rung};

impl Candidates {
    /// Less the digits that a cell's own cage or rule forbids at a glance, such as an 8 in two cells
    /// that total 7. The ladder takes those out in steps, and only once it needs to.
    pub fn within_rules(&self) -> Self {
        let is_at_a_glance = |rung: &Rung| {
            matches!(rung, Rung::Sums(SumSearch::Combinations) | Rung::Rules(RuleSearch::Limits))
        };
        let rungs = Rung::all(self.geometry()).map(|(rung, _)| rung).filter(is_at_a_glance);
        let mut allowed = self.clone();
        for step in rungs.flat_map(|rung| rung.steps(self)) {
            allowed.eliminate_all(&step.eliminations);
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{CellSet, Grid};
    use crate::rules::{Cage, Puzzle, Rules};
    use crate::testing::{cell, digits};

    #[test]
    fn two_cells_that_total_seven_allow_nothing_above_six() {
        let cage = Cage { cells: CellSet::from(cell(1, 1)) | cell(1, 2), sum: Some(7) };
        let puzzle = Puzzle::new(Rules::CLASSIC.with_cages(vec![cage]), Grid::EMPTY.into());
        let allowed = Candidates::new(&puzzle).within_rules();
        assert_eq!(allowed.digits(cell(1, 2)), digits("123456"));
        assert_eq!(allowed.digits(cell(1, 3)), digits("123456789"));
    }
}
