//! Telling an unfinished puzzle from a broken one.

use crate::grid::{Cell, House, Size};
use crate::rules::Puzzle;
use crate::rules::kinds::CAGE;

/// No classic puzzle with fewer givens has exactly one solution (McGuire, Tugemann and Civario, 2012).
pub const FEWEST_GIVENS: usize = 17;

/// Whether more givens are plainly to come, so that "several solutions" is no news. `cursor` is the
/// cell that the next key would fill. It takes no search, and says nothing of clashes.
pub fn is_still_being_typed(puzzle: &Puzzle, cursor: Option<Cell>) -> bool {
    if !puzzle.rules().is_classic() {
        return is_variant_unfinished(puzzle, cursor);
    }
    let (givens, pattern) = (puzzle.givens, puzzle.givens.filled());
    let (Some(first), Some(last)) = (pattern.first(), pattern.iter().last()) else {
        return true;
    };
    // People who click their way about go box by box, or digit by digit.
    let has_empty_third = [House::row, House::column].into_iter().any(|line| {
        let third = |n: usize| puzzle.geometry.cells_of((3 * n..3 * n + 3).map(line).collect());
        (0..3).any(|n| !pattern.intersects(third(n)))
    });
    let lacks_digits = givens.digits_in(pattern).len() < 7;
    // A symmetric puzzle ends with as many blanks as it starts with, give or take one slip.
    let blanks_at_end = Size::CLASSIC.opposite(last).index();
    let ends_early = blanks_at_end > first.index() + 1;
    let is_under_way = match cursor {
        Some(cursor) if cursor.index() == 80 => false,
        Some(cursor) if cursor > last => ends_early,
        _ => ends_early && blanks_at_end > 13,
    };
    pattern.len() < FEWEST_GIVENS - 1 || has_empty_third || lacks_digits || is_under_way
}

fn is_variant_unfinished(puzzle: &Puzzle, cursor: Option<Cell>) -> bool {
    let (rules, size) = (puzzle.rules(), puzzle.size());
    // Nothing tells how many marks are still to come, but a killer's cages cover its board.
    let marks = || rules.list().iter().filter(|rule| !rule.cells.is_empty());
    if marks().next().is_some() {
        let is_killer = marks().all(|rule| rule.kind == CAGE);
        return !rules.is_finished() || is_killer && rules.caged_cells() != size.cells();
    }
    let Some((last, _)) = puzzle.givens.digits().last() else { return true };
    let blanks_at_end = size.area() - 1 - size.place_of(last);
    let is_under_way = match cursor.map(|cursor| size.place_of(cursor)) {
        Some(place) if place + 1 == size.area() => false,
        Some(place) if place > size.place_of(last) => true,
        _ => blanks_at_end > 2 * size.side(),
    };
    !rules.is_finished() || puzzle.givens.filled().len() + 1 < size.side() || is_under_way
}
