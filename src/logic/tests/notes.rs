//! Hints start from the board as the player has it.

use super::*;
use crate::grid::{CellSet, Digit, DigitSet, HouseKind};
use crate::rules::Geometry;

fn position_of(puzzle: Grid, notes: &Notes) -> Result<Candidates, Mistake> {
    position(&puzzle.into(), &solution(&puzzle).into(), notes)
}

/// A blank cell and a digit that it does not hold.
fn slip(puzzle: &Grid, nth: usize) -> (Cell, Digit) {
    let cell = Cell::all().filter(|&cell| puzzle[cell].is_none()).nth(nth).unwrap();
    (cell, Digit::all().find(|&digit| solution(puzzle)[cell] != Some(digit)).unwrap())
}

#[test]
fn a_wrong_digit_comes_before_wrong_marks() {
    let puzzle = sample("Pointing");
    let ((entered, entry), (marked, mark)) = (slip(&puzzle, 0), slip(&puzzle, 1));
    let mut notes = Notes::unmarked(puzzle.into());
    notes.centre[marked] = mark.into();
    assert_eq!(position_of(puzzle, &notes), Err(Mistake::Marks(marked.into())));
    notes.digits[entered] = Some(entry);
    assert_eq!(position_of(puzzle, &notes), Err(Mistake::Digits(entered.into())));
}

#[test]
fn marks_under_a_digit_are_ignored() {
    let puzzle = sample("Pointing");
    let (cell, wrong) = slip(&puzzle, 0);
    let mut notes = Notes::unmarked(solution(&puzzle).into());
    notes.centre[cell] = wrong.into();
    assert!(hint(&position_of(puzzle, &notes).unwrap(), None).is_empty());
}

#[test]
fn centre_marks_remember_a_crossing_out() {
    let lesson = first_lesson("X-wing");
    let (after, mut notes) = (lesson.after(), Notes::unmarked(lesson.position.grid()));
    after.open().iter().for_each(|cell| notes.centre[cell] = after.digits(cell));
    assert_eq!(position_of(sample("X-wing"), &notes), Ok(after));
}

fn box_of(cell: Cell) -> CellSet {
    let mut houses = Geometry::classic().houses_of(cell).iter();
    Geometry::classic().cells(houses.find(|house| house.kind() == HouseKind::Box).unwrap())
}

#[test]
fn corner_marks_remember_a_crossing_out_in_their_box() {
    let lesson = first_lesson("Claiming");
    let (after, victim) = (lesson.after(), lesson.step().eliminations.iter().next().unwrap());
    let mut notes = Notes::unmarked(after.grid());
    let has_victim =
        |notes: &Notes| position_of(sample("Claiming"), notes).unwrap().all().contains(victim);
    assert!(has_victim(&notes));
    for cell in after.places(victim.digit) & box_of(victim.cell) {
        notes.corner[cell] = victim.digit.into();
    }
    assert!(!has_victim(&notes));
}

#[test]
fn a_lone_corner_mark_is_neither_a_mistake_nor_a_proof() {
    let (puzzle, stuck) = (sample("Nishio"), first_lesson("Nishio").position());
    let bare = Notes::unmarked(stuck.grid());
    for Candidate { cell, digit } in stuck.all().iter() {
        let mut notes = bare.clone();
        notes.corner[cell] = DigitSet::from(digit);
        assert_eq!(position_of(puzzle, &notes), position_of(puzzle, &bare));
    }
}

#[test]
fn a_cell_down_to_one_mark_is_the_next_digit() {
    let puzzle = sample("Hidden pair");
    let (cell, _) = slip(&puzzle, 20);
    let (mut notes, digit) = (Notes::unmarked(puzzle.into()), solution(&puzzle)[cell].unwrap());
    notes.centre[cell] = digit.into();
    let [only] = &hint(&position_of(puzzle, &notes).unwrap(), None)[..] else { panic!() };
    assert_eq!(only.step().placement, Some(Candidate { cell, digit }));
    assert!(only.explain(Wording::Places).text.contains("is down to one mark"));
}

#[test]
fn a_cages_digits_in_its_corners_give_no_digit_away() {
    let puzzle = Technique::CagePointing.example().unwrap().0;
    let solution = Cancel::never(|cancel| crate::solve::judge(&puzzle, cancel)).unique().unwrap();
    for cage in puzzle.rules().cages() {
        let mut notes = Notes::unmarked(puzzle.givens);
        cage.cells.iter().for_each(|cell| notes.corner[cell] = solution.digits_in(cage.cells));
        let position = position(&puzzle, &solution, &notes).unwrap();
        assert!(Rung::HiddenSingle.steps(&position).is_empty(), "{cage:?}");
    }
}
