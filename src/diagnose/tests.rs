use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::grid::{Cell, CellSet, Digit, Grid, grid};
use crate::rules::Geometry;
use crate::solve::{count, solve};
use crate::testing::{CLASSIC, outside_table, seeded};

fn puzzle() -> Grid {
    grid(CLASSIC)
}

fn solution() -> Grid {
    solve(&puzzle()).solution().unwrap()
}

/// The cell as people count: `at(5, 3)` is r5c3.
fn at(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn check(givens: &Grid) -> Diagnosis {
    Cancel::never(|cancel| diagnose(&(*givens).into(), None, Effort::Quick, cancel))
}

fn classic(repair: &Repair) -> Grid {
    repair.puzzle.classic().unwrap()
}

fn assert_first_repair(typed: Grid, text: &str, label: &str) {
    let Diagnosis { repairs, suspects, .. } = check(&typed);
    assert_eq!((classic(&repairs[0]), repairs[0].text.as_str()), (puzzle(), text));
    assert_eq!(suspects[0].label, label);
}

/// What the window holds after these keys: the cursor stops at the last cell.
fn typed_in(keys: &str) -> Grid {
    let cells = (0..).map(|index: usize| Cell::from_index(index.min(80)));
    cells
        .zip(keys.chars())
        .fold(Grid::EMPTY, |so_far, (cell, key)| so_far.with(cell, Digit::from_char(key)))
}

#[test]
fn a_valid_symmetric_puzzle_needs_no_word() {
    let diagnosis = check(&puzzle());
    assert_eq!(diagnosis.verdict, SizedVerdict::Unique(solution().into()));
    assert_eq!((diagnosis.repairs.len(), diagnosis.summary()), (0, None));
}

#[test]
fn a_wrong_digit_is_changed_back() {
    let typed = puzzle().with(at(2, 1), Digit::new(9));
    assert_eq!(check(&typed).clashes.len(), 2);
    assert_eq!(check(&typed).repairs[0].text, "Row 2, column 1: change 9 to 6");
    assert!(check(&typed).suspects[0].label.starts_with("Row 2, column 1: 9 → 6"));
}

#[test]
fn a_missing_clue_is_sought_where_the_symmetry_has_a_gap() {
    let needed =
        puzzle().sized().filled().iter().filter(|&cell| count(&puzzle().with(cell, None), 2) > 1);
    let needed = needed.collect_vec();
    assert!(!needed.is_empty());
    for cell in needed {
        let suspect = &check(&puzzle().with(cell, None)).suspects[0];
        assert_eq!(suspect.cells, cell.into());
        assert!(suspect.repairs.iter().any(|repair| classic(repair) == puzzle()));
    }
}

#[test]
fn a_surplus_clue_is_removed() {
    let typed = puzzle().with(at(1, 3), Digit::new(1));
    assert_eq!(check(&typed).repairs[0].text, "Row 1, column 3: remove 1");
}

#[test]
fn a_misplaced_clue_is_moved_back() {
    let typed = puzzle().with(at(3, 8), None).with(at(3, 9), Digit::new(6));
    let text = "Row 3, column 9: move 6 to row 3, column 8";
    assert_first_repair(typed, text, "Row 3, column 9: move 6 left");
}

#[test]
fn swapped_neighbours_are_swapped_back() {
    let typed = puzzle().with(at(2, 4), Digit::new(9)).with(at(2, 5), Digit::new(1));
    let swap =
        check(&typed).repairs.into_iter().find(|repair| classic(repair) == puzzle()).unwrap();
    assert_eq!(swap.text, "Row 2, column 4: swap 9 with the 1 in row 2, column 5");
}

#[test]
fn any_skipped_or_doubled_key_is_mended() {
    let keys = puzzle().to_string();
    for index in 0..81 {
        let skipped = format!("{}{}", &keys[..index], &keys[index + 1..]);
        let doubled = format!("{}{}", &keys[..=index], &keys[index..]);
        for typed in [&skipped, &doubled, &doubled[..81]].map(typed_in) {
            let Diagnosis { verdict, repairs, .. } = check(&typed);
            let is_listed = repairs.iter().any(|repair| classic(repair) == puzzle());
            assert!(is_listed || matches!(verdict, SizedVerdict::Unique(_)), "{typed}");
        }
    }
}

#[test]
fn a_skipped_blank_is_named_where_its_run_starts() {
    let typed = typed_in(&puzzle().to_string().replacen("7....", "7...", 1));
    let text = "Row 1, column 6: insert a skipped blank and push the rest one cell on";
    assert_first_repair(typed, text, "Row 1, column 6: key skipped");
}

#[test]
fn a_valid_puzzle_one_move_from_symmetry_gets_a_note() {
    let moves = puzzle().sized().digits().collect_vec().into_iter().cartesian_product(Cell::all());
    let moved = moves.filter(|&((from, _), to)| {
        Cell::all().nth(from.index() + 1) == Some(to) && puzzle()[to].is_none()
    });
    let mut moved =
        moved.map(|((from, digit), to)| puzzle().with(from, None).with(to, Some(digit)));
    let diagnosis = check(&moved.find(|typed| count(typed, 2) == 1).unwrap());
    assert!(diagnosis.repairs.is_empty());
    assert!(diagnosis.summary().unwrap().starts_with("One move would make the pattern symmetric"));
    assert_eq!(classic(&diagnosis.symmetric_twin.unwrap()), puzzle());
}

#[test]
fn with_no_repair_the_contradicting_clues_are_singled_out() {
    // The top-left box has no place for a 1.
    let typed = grid(
        "... 1.. ...
         ... ... 1..
         234 ... ...
         ... .5. ...
         .7. ... .8.
         ... ..6 ...
         ... ... ...
         9.. ... ..2
         ... ... ...",
    );
    let givens = [at(1, 4), at(2, 7), at(3, 1), at(3, 2), at(3, 3)].into_iter().collect();
    assert_eq!(check(&typed).fault, Some(Fault::Contradiction { givens }));
}

#[test]
fn with_no_repair_the_solutions_are_counted_and_compared() {
    let emptied: CellSet =
        (1..=3).map(|n| solution().sized().cells_with(Digit::from_index(n))).collect();
    let typed = solution().sized().without(emptied).classic().unwrap();
    let expected = Fault::Ambiguity { solutions: count(&typed, 1000), differing: emptied };
    assert_eq!(check(&typed).fault, Some(expected));
    let summary = check(&Grid::EMPTY).summary().unwrap();
    assert_eq!(summary, "At least 10,000 solutions, which differ in 81 cells.");
}

#[test]
fn a_full_grid_with_one_wrong_digit_has_one_suspect() {
    let suspects = check(&solution().with(at(1, 1), Digit::new(1))).suspects;
    let labels = suspects.iter().map(|suspect| &suspect.label).collect_vec();
    assert_eq!(labels, ["Row 1, column 1: 1 → 5 or blank"]);
}

#[test]
fn a_clash_that_nothing_mends_is_just_named() {
    let summary = check(&typed_in("3.........3")).summary().unwrap();
    assert_eq!(summary, "Two 3s in the top-left box: row 1, column 1 and row 2, column 2.");
}

#[test]
fn a_clue_that_spoilt_a_valid_puzzle_is_suspected_first() {
    for cell in puzzle().sized().blanks() {
        let wrong = (Geometry::classic().candidates(&puzzle().sized(), cell)
            - solution()[cell].unwrap())
        .first();
        let typed =
            puzzle().with(cell, wrong.or(Digit::new(1)).filter(|&it| Some(it) != solution()[cell]));
        let diagnosis =
            Cancel::never(|cancel| diagnose(&typed.into(), Some(cell), Effort::Quick, cancel));
        assert!(typed == puzzle() || diagnosis.suspects[0].cells == cell.into(), "{typed}");
    }
}

#[test]
fn a_cancelled_diagnosis_stops() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(
        diagnose(&puzzle().with(at(1, 3), Digit::new(1)).into(), None, Effort::Quick, &cancel),
        Err(Cancelled)
    );
}

#[test]
fn typing_is_under_way_until_the_last_clue() {
    let keys = puzzle().to_string();
    for cursor in Cell::all().take(80) {
        let typed = typed_in(&keys[..cursor.index()]);
        assert!(is_still_being_typed(&typed.into(), Some(cursor)), "{cursor}");
    }
    assert!(is_still_being_typed(&typed_in(&keys[..63]).into(), None));
    for cursor in [None, Some(at(1, 1)), Some(at(9, 9))] {
        assert!(!is_still_being_typed(&puzzle().with(at(9, 9), None).into(), cursor));
    }
}

fn assert_sound(typed: &Grid) {
    let Diagnosis { verdict, repairs, rule_repairs, suspects, fault, .. } = check(typed);
    assert!(repairs.iter().all(|repair| count(&classic(repair), 2) == 1));
    assert!(repairs.iter().map(classic).all_unique());
    assert!(repairs.iter().map(|repair| &repair.text).all_unique());
    assert_eq!(
        suspects.iter().map(|suspect| suspect.repairs.len()).sum::<usize>(),
        repairs.len() + rule_repairs.len()
    );
    assert!(
        suspects
            .iter()
            .all(|suspect| suspect.label.chars().count() <= 32 || suspect.cells.is_empty())
    );
    assert_eq!(fault.is_some(), suspects.is_empty() && !matches!(verdict, SizedVerdict::Unique(_)));
    if let Some(Fault::Contradiction { givens }) = fault {
        assert_eq!(count(&typed.sized().only(givens).classic().unwrap(), 1), 0);
        assert!(
            givens
                .iter()
                .all(|cell| count(&typed.sized().only(givens - cell).classic().unwrap(), 1) == 1)
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn what_is_said_of_a_damaged_puzzle_is_true(
        damage in prop::collection::vec((0..81usize, 0..14u8), 1..4),
    ) {
        let damaged = |typed: Grid, (index, key)| typed.with(Cell::from_index(index), Digit::new(key));
        assert_sound(&damage.into_iter().fold(puzzle(), damaged));
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn boards_that_stall_solvers_are_diagnosed() {
    for row in outside_table("puzzles/worst-cases.tsv") {
        assert_sound(&grid(&row[1]));
    }
}
