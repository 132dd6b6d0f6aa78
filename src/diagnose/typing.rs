//! Telling an unfinished puzzle from a broken one.

use super::FEWEST_GIVENS;
use crate::grid::{Cell, CellSet, House, Puzzle};

/// Whether more givens are plainly to come, so that "several solutions" is no news. `cursor` is the
/// cell that the next key would fill. It takes no search, and says nothing of clashes.
pub fn is_still_being_typed(puzzle: &Puzzle, cursor: Option<Cell>) -> bool {
    let Some(givens) = puzzle.classic() else {
        let rules = puzzle.rules();
        let is_half_caged = !rules.cages.is_empty() && rules.caged_cells() != rules.size.cells();
        return !rules.is_finished() || is_half_caged || puzzle.is_blank();
    };
    let pattern = givens.filled();
    let (Some(first), Some(last)) = (pattern.first(), pattern.iter().last()) else {
        return true;
    };
    // People who click their way about go box by box, or digit by digit.
    let has_empty_third = [House::row, House::column].into_iter().any(|line| {
        let third = |n: usize| (3 * n..3 * n + 3).map(|n| line(n).cells()).collect::<CellSet>();
        (0..3).any(|n| !pattern.intersects(third(n)))
    });
    let lacks_digits = givens.digits_in(pattern).len() < 7;
    // A symmetric puzzle ends with as many blanks as it starts with, give or take one slip.
    let blanks_at_end = last.opposite().index();
    let ends_early = blanks_at_end > first.index() + 1;
    let is_under_way = match cursor {
        Some(cursor) if cursor.next().is_none() => false,
        Some(cursor) if cursor > last => ends_early,
        _ => ends_early && blanks_at_end > 13,
    };
    pattern.len() < FEWEST_GIVENS - 1 || has_empty_third || lacks_digits || is_under_way
}
