//! Hints start from the board as the player has it.

use super::*;
use crate::grid::{Cell, Digit, DigitSet};

const NO_MARKS: [DigitSet; 81] = [DigitSet::EMPTY; 81];

fn ask(puzzle: &Grid, placed: &Grid, marks: &[DigitSet; 81]) -> Hint {
    hint(puzzle, placed, marks, &Cancel::default()).unwrap()
}

/// A blank cell and a digit that it does not hold.
fn slip(puzzle: &Grid, nth: usize) -> (Cell, Digit) {
    let cell = (!puzzle.filled()).iter().nth(nth).unwrap();
    (cell, Digit::all().find(|&digit| solution(puzzle)[cell] != Some(digit)).unwrap())
}

#[test]
fn a_wrong_digit_comes_before_wrong_marks_and_those_before_a_step() {
    let puzzle = sample("Pointing");
    let ((entered, entry), (marked, mark)) = (slip(&puzzle, 0), slip(&puzzle, 1));
    let mut marks = NO_MARKS;
    marks[marked] = mark.into();
    let placed = Grid::EMPTY.with(entered, Some(entry));
    assert!(matches!(ask(&puzzle, &placed, &marks), Hint::WrongDigits(at) if at == entered.into()));
    assert!(matches!(ask(&puzzle, &puzzle, &marks), Hint::WrongMarks(at) if at == marked.into()));
}

#[test]
fn marks_under_a_digit_are_ignored() {
    let puzzle = sample("Pointing");
    let (cell, wrong) = slip(&puzzle, 0);
    let mut marks = NO_MARKS;
    marks[cell] = wrong.into();
    assert!(matches!(ask(&puzzle, &solution(&puzzle), &marks), Hint::Finished));
}

#[test]
fn a_puzzle_with_several_solutions_gets_no_step() {
    let found = ask(&Grid::EMPTY, &sample("Pointing"), &NO_MARKS);
    assert!(matches!(found, Hint::NotUnique(NotUnique::SeveralSolutions)));
}

#[test]
fn a_player_with_no_marks_of_their_own_is_led_along_the_walkthrough() {
    for (puzzle, ..) in samples() {
        let (mut placed, mut marks) = (Grid::EMPTY, NO_MARKS);
        for (expected, _) in path(&puzzle) {
            let Hint::Step(step, mut position) = ask(&puzzle, &placed, &marks) else {
                panic!("the hints for {puzzle} stop early");
            };
            let effect = |step: &Step| (step.placement, step.eliminations);
            assert_eq!(effect(&step), effect(&expected), "{puzzle}");
            position.apply(&step);
            placed = position.grid().classic().unwrap();
            step.eliminations.cells().iter().for_each(|cell| marks[cell] = position.digits(cell));
        }
        assert!(matches!(ask(&puzzle, &placed, &marks), Hint::Finished));
    }
}
