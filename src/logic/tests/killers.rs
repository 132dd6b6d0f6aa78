//! A killer's hints, in a killer player's words.

use super::*;
use crate::grid::{CellSet, DigitSet, SizedGrid};
use crate::logic::sums::{SumSearch, combinations};
use crate::rules::{Cage, Rules, kinds};
use crate::testing::{cell, digits};

/// A board with only these cages, each a sum and its cells' rows and columns.
fn with_cages(cages: &[(u16, &[(usize, usize)])], givens: SizedGrid) -> Candidates {
    let cage = |&(sum, cells): &(u16, &[(usize, usize)])| Cage {
        cells: cells.iter().map(|&(row, column)| cell(row, column)).collect::<CellSet>(),
        sum: Some(sum),
    };
    let cages = cages.iter().map(cage).collect_vec();
    Candidates::new(&Puzzle::new(Rules::CLASSIC.with_cages(cages), givens))
}

fn first(search: SumSearch, board: &Candidates) -> Explanation {
    Rung::Sums(search).steps(board)[0].explain(board, Wording::Letters)
}

#[test]
fn a_cage_is_spoken_of_by_its_combination() {
    let board = with_cages(&[(17, &[(1, 1), (1, 2)])], Grid::EMPTY.into());
    assert_eq!(
        first(SumSearch::Combinations, &board).text,
        "In their cage, A and B total 17, which is 8 + 9. So cross out every other digit there."
    );
}

#[test]
fn a_cage_points_with_all_its_digits_at_once() {
    let board = with_cages(&[(23, &[(1, 1), (1, 2), (2, 1)])], Grid::EMPTY.into());
    let view = first(SumSearch::Pointing, &board);
    assert_eq!(view.eliminations.digits_at(cell(3, 3)), digits("689"));
    assert!(view.text.contains("6, 8 and 9 in the rest of the top-left box"), "{}", view.text);
}

#[test]
fn a_difference_is_argued_from_the_most() {
    let row: [(u16, &[_]); 2] =
        [(22, &[(1, 2), (1, 3), (1, 4), (1, 5)]), (29, &[(1, 6), (1, 7), (1, 8), (1, 9), (2, 9)])];
    let view = first(SumSearch::Differences, &with_cages(&row, Grid::EMPTY.into()));
    let wanted = "So B is 51 − 45 = 6 more than A. B is at most 9, so A is at most 3.";
    assert!(view.text.contains(wanted), "{}", view.text);
    let totals = view.groups.iter().map(|group| group.total).collect_vec();
    assert_eq!(totals, [Some(51), None, None]);
}

#[test]
fn a_digit_that_blocks_by_another_rule_is_not_called_a_crossing_out() {
    let givens = grid(&format!("{:.<81}", "123......456......8...........7")).into();
    let knight = Rules::CLASSIC.with(kinds::by_key("anti_knight").unwrap());
    let board = Candidates::new(&Puzzle::new(knight, givens));
    let view = Rung::HiddenSingle.steps(&board)[0].explain(&board, Wording::Letters);
    assert!(
        view.text.ends_with("a 7 in A would make two 7s a knight's move apart."),
        "{}",
        view.text
    );
}

#[test]
fn no_hint_has_a_negative_number_or_leaves_a_mark_that_its_cage_forbids() {
    for technique in [Technique::CagePointing, Technique::InnieOutieDifference] {
        let mut position = Candidates::new(&technique.example().unwrap().0);
        while !position.open().is_empty() {
            for lesson in hint(&position, None) {
                let text = lesson.explain(Wording::Places).full_text();
                assert!(text.split('−').skip(1).all(|rest| rest.starts_with(' ')), "{text}");
                position = lesson.after();
                for cage in sums::Equation::of_cages(&position) {
                    let usable: DigitSet =
                        combinations(&cage, position.grid().size().digits()).collect();
                    let marked = cage.plus & lesson.step().eliminations.cells();
                    assert!(usable.contains(position.digits_in(marked)), "{text}");
                }
            }
        }
    }
}
