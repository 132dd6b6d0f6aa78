//! What a setter asks of a puzzle: which digits are still open, and which clues could go.

use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::rules::{Puzzle, Rule};
use crate::solve::{Solver, judge};

type Possible = (Cell, DigitSet);

/// The digits that each blank holds in at least one solution. `so_far` gets the cells that are done.
pub fn possible_digits(
    puzzle: &Puzzle,
    cancel: &Cancel,
    so_far: &mut dyn FnMut(&[Possible]),
) -> Result<Vec<Possible>, Cancelled> {
    let Puzzle { geometry, givens } = puzzle;
    let mut found: Vec<_> = givens.blanks().iter().map(|cell| (cell, DigitSet::EMPTY)).collect();
    for place in 0..found.len() {
        let cell = found[place].0;
        for digit in geometry.candidates(givens, cell) - found[place].1 {
            let trial = puzzle.with_givens(givens.with(cell, Some(digit)));
            // One solution vouches for a digit in every cell.
            if let Some(solution) = Solver::Fast.search_puzzle(&trial, 1, cancel)?.first {
                found.iter_mut().for_each(|(cell, all)| *all |= solution.digits_in((*cell).into()));
            }
        }
        so_far(&found[..=place]);
    }
    Ok(found)
}

/// The clues and the rules of which any one can go, and leave the same one solution.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Spares {
    pub givens: CellSet,
    pub rules: Vec<Rule>,
}

impl Spares {
    /// None, unless the puzzle has exactly one solution. `so_far` gets them as they are found.
    pub fn of(
        puzzle: &Puzzle,
        cancel: &Cancel,
        so_far: &mut dyn FnMut(&Self),
    ) -> Result<Self, Cancelled> {
        let mut spares = Self::default();
        let Some(solution) = judge(puzzle, cancel)?.unique() else { return Ok(spares) };
        // Without its dot, a pair may fall under a rule for unmarked pairs, and the solution change.
        let is_same = |less: Puzzle| judge(&less, cancel).map(|it| it.unique() == Some(solution));
        for cell in puzzle.givens.filled() {
            if is_same(puzzle.with_givens(puzzle.givens.with(cell, None)))? {
                spares.givens |= cell;
            }
            so_far(&spares);
        }
        for (place, rule) in puzzle.rules().list().iter().enumerate() {
            let (mut less, mut places) = (puzzle.rules().clone(), 0..);
            less.retain(|_| places.next() != Some(place));
            if is_same(Puzzle::new(less, puzzle.givens))? {
                spares.rules.push(rule.clone());
            }
            so_far(&spares);
        }
        Ok(spares)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Size, SizedGrid};
    use crate::rules::Rules;
    use crate::rules::kinds::thermo::THERMO;
    use crate::testing::{cell, digits};

    /// Its four blanks take 1 and 2 either way round.
    const TWO_WAYS: &str = "..343412..434321";

    fn small(givens: &str, thermometers: &[[Cell; 2]]) -> Puzzle {
        let lines = thermometers.iter().map(|&cells| Rule::new(THERMO, cells));
        let rules = Rules::plain(Size::new(4).unwrap()).with_all(lines);
        Puzzle::new(rules, SizedGrid::from_line(givens).unwrap())
    }

    #[test]
    fn a_cell_can_hold_only_what_some_solution_has_there() {
        let sets = |puzzle| {
            let found = possible_digits(&puzzle, &Cancel::default(), &mut |_| {}).unwrap();
            found.into_iter().map(|(_, digits)| digits).collect::<Vec<_>>()
        };
        assert_eq!(sets(small(TWO_WAYS, &[])), [digits("12"); 4]);
        let one_way = sets(small(TWO_WAYS, &[[cell(1, 1), cell(1, 2)]]));
        assert_eq!(one_way, ["1", "2", "2", "1"].map(digits));
        let rising = possible_digits(
            &small(&".".repeat(16), &[[cell(1, 1), cell(1, 2)]]),
            &Cancel::default(),
            &mut |_| {},
        );
        assert_eq!(
            rising.unwrap()[..2],
            [(cell(1, 1), digits("123")), (cell(1, 2), digits("234"))]
        );
    }

    #[test]
    fn a_clue_or_a_mark_is_spare_only_if_the_rest_settle_the_puzzle() {
        let (needed, idle) = ([cell(1, 1), cell(1, 2)], [cell(1, 3), cell(1, 4)]);
        let spares =
            Spares::of(&small(TWO_WAYS, &[needed, idle]), &Cancel::default(), &mut |_| {}).unwrap();
        assert_eq!(spares.rules, [Rule::new(THERMO, idle)]);
        let spares =
            Spares::of(&small("1.343412..434321", &[]), &Cancel::default(), &mut |_| {}).unwrap();
        assert!(!spares.givens.contains(cell(1, 1)) && spares.givens.contains(cell(4, 4)));
    }

    #[test]
    fn both_stop_when_cancelled() {
        let (cancel, puzzle) = (Cancel::default(), small(TWO_WAYS, &[]));
        cancel.cancel();
        assert!(
            possible_digits(&puzzle, &cancel, &mut |_| {}).is_err()
                && Spares::of(&puzzle, &cancel, &mut |_| {}).is_err()
        );
    }
}
