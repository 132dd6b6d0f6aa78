//! The reason against a wrong digit.

use super::reasons::assert_holds;
use super::*;
use crate::grid::{Digit, SizedGrid};
use crate::solve::judge;
use crate::testing::{CLASSIC, cell, digit};

fn why(puzzle: &Puzzle, digits: SizedGrid, cell: Cell) -> Option<WhyWrong> {
    let solution = Cancel::never(|cancel| judge(puzzle, cancel)).unique().unwrap();
    Cancel::never(|cancel| why_wrong(puzzle, &solution, &Notes::unmarked(digits), cell, cancel))
}

#[test]
fn a_clash_needs_no_steps_and_a_right_digit_no_reason() {
    let (puzzle, at) = (Puzzle::from(grid(CLASSIC)), cell(1, 3));
    let entering = |value| why(&puzzle, puzzle.givens.with(at, Some(digit(value))), at);
    let clash = entering(7).unwrap();
    assert_eq!(clash.text, "Two 7s in row 1: row 1, column 3 and row 1, column 5.");
    assert!(clash.lessons.is_empty() && clash.clash.contains(cell(1, 5)));
    assert!(entering(4).is_none());
}

#[test]
fn another_wrong_digit_is_no_reason() {
    let puzzle = Puzzle::from(grid(CLASSIC));
    let both = puzzle.givens.with(cell(1, 3), Some(digit(2))).with(cell(1, 4), Some(digit(2)));
    let why = why(&puzzle, both, cell(1, 3)).unwrap();
    assert!(why.clash.is_empty());
    assert_eq!(why.lessons[0].position.grid(), puzzle.givens);
}

#[test]
fn the_steps_hold_and_only_the_last_rules_the_digit_out() {
    let classics = ["Pointing", "XY-wing", "Mixed chain"].map(|it| Puzzle::from(sample(it)));
    for puzzle in classics.into_iter().chain([Technique::CagePointing.example().unwrap().0]) {
        let solution = Cancel::never(|cancel| judge(&puzzle, cancel)).unique().unwrap();
        let start = Candidates::new(&puzzle);
        for cell in start.open().iter().step_by(13) {
            let is_wrong = |&digit: &Digit| solution[cell] != Some(digit);
            let Some(digit) = start.digits(cell).iter().find(is_wrong) else { continue };
            let why = why(&puzzle, puzzle.givens.with(cell, Some(digit)), cell).unwrap();
            let mut board = start.clone();
            for lesson in with_one_placement(why.lessons) {
                assert!(board.digits(cell).contains(digit), "{}", why.text);
                assert_holds(lesson.step(), &board);
                lesson.step().apply_to(&mut board);
            }
            assert!(
                why.clash.contains(cell) || !board.digits(cell).contains(digit),
                "{}",
                why.text
            );
        }
    }
}
