use super::*;
use crate::grid::{Size, grid};
use crate::rules::Rules;
use crate::testing::{CLASSIC, cell, digit, digits};

fn after(edits: &[Edit]) -> Board {
    edits.iter().fold(Board::new(grid(CLASSIC)), |board, edit| board.edited(edit))
}

fn enter(row: usize, column: usize, value: u8) -> Edit {
    Edit::Enter(cell(row, column).into(), digit(value))
}

fn reveal_all() -> Edit {
    Edit::Reveal(Size::CLASSIC.cells(), crate::first_solution(&grid(CLASSIC)).unwrap().into())
}

#[test]
fn play_cannot_change_a_given() {
    let board =
        after(&[Edit::Enter(Size::CLASSIC.cells(), digit(1)), Edit::Erase(Size::CLASSIC.cells())]);
    assert_eq!(board, after(&[]));
}

#[test]
fn a_new_given_clears_the_solvers_digits_and_keeps_the_players() {
    let givens = grid(CLASSIC).with(cell(1, 1), None);
    let board = after(&[enter(1, 3, 4), reveal_all(), Edit::Givens(givens.into())]);
    assert!(board.revealed.is_empty());
    assert_eq!(board.entries[cell(1, 3)], Some(digit(4)));
}

#[test]
fn a_solution_covers_only_the_entries_that_differ() {
    let board = after(&[enter(1, 3, 4), enter(1, 4, 2), reveal_all()]);
    assert_eq!(board.overruled(), cell(1, 4).into());
    assert_eq!(board.revealed[cell(1, 3)], None);
}

#[test]
fn an_entry_leaves_its_peers_marks_unless_it_clashes() {
    let fits = after(&[Edit::FillCandidates, enter(1, 3, 4)]);
    assert_eq!(fits.centre_marks[cell(2, 2)], digits("27"));
    let clashes = after(&[Edit::FillCandidates, enter(1, 3, 7)]);
    assert_eq!(clashes.centre_marks[cell(2, 2)], digits("247"));
}

#[test]
fn a_mark_goes_to_all_the_cells_before_it_leaves_any() {
    let both = CellSet::from(cell(1, 3)) | cell(1, 4);
    let toggle = |cells| Edit::Toggle(Layer::Corner, cells, digit(2));
    let board = after(&[toggle(cell(1, 3).into()), toggle(both)]);
    assert!(both.iter().all(|cell| board.corner_marks[cell] == digits("2")));
    assert_eq!(board.edited(&toggle(both)), after(&[]));
}

#[test]
fn erasing_takes_the_digit_then_marks_then_colour() {
    let here = cell(1, 3).into();
    let layers = [
        Edit::Toggle(Layer::Colour, here, digit(1)),
        Edit::Toggle(Layer::Centre, here, digit(2)),
        enter(1, 3, 4),
    ];
    let mut board = after(&layers);
    for left in (0..3).rev() {
        board = board.edited(&Edit::Erase(here));
        assert_eq!(board, after(&layers[..left]));
    }
}

#[test]
fn filling_candidates_keeps_what_was_ruled_out() {
    let board = after(&[Edit::Mark(vec![(cell(1, 3), digits("145"))]), Edit::FillCandidates]);
    assert_eq!(board.centre_marks[cell(1, 3)], digits("14"));
}

#[test]
fn erasing_or_replacing_a_digit_gives_back_the_marks_that_it_took() {
    let filled = after(&[Edit::FillCandidates]);
    let erase = Edit::Erase(cell(1, 3).into());
    assert_eq!(after(&[Edit::FillCandidates, enter(1, 3, 2), erase.clone()]), filled);
    let replaced = after(&[Edit::FillCandidates, enter(1, 3, 2), enter(1, 3, 4)]);
    assert_eq!(replaced, after(&[Edit::FillCandidates, enter(1, 3, 4)]));
    let marked_later = after(&[enter(1, 3, 2), Edit::FillCandidates, erase]);
    assert_eq!(marked_later.centre_marks[cell(2, 2)], digits("247"));
}

#[test]
fn a_mark_stays_away_while_another_peer_has_its_digit() {
    let erase = |row, column| Edit::Erase(cell(row, column).into());
    let board = after(&[Edit::FillCandidates, enter(1, 3, 2), enter(2, 8, 2), erase(1, 3)]);
    assert_eq!(board.centre_marks[cell(2, 2)], digits("47"));
    assert_eq!(board.edited(&erase(2, 8)).centre_marks[cell(2, 2)], digits("247"));
}

#[test]
fn a_clue_becomes_the_players_digit_and_back() {
    let swap = Edit::SwapKind(CellSet::from(cell(1, 1)) | cell(1, 3));
    let own = after(std::slice::from_ref(&swap));
    assert_eq!((own.givens[cell(1, 1)], own.entries[cell(1, 1)]), (None, Some(digit(5))));
    assert_eq!(own.edited(&swap), after(&[]));
}

#[test]
fn a_smaller_size_keeps_what_fits() {
    let size = Size::new(4).unwrap();
    let small = Puzzle::new(Rules::plain(size), SizedGrid::empty(size));
    let board = after(&[enter(1, 3, 4), enter(1, 4, 6), Edit::FillCandidates, Edit::Puzzle(small)]);
    assert_eq!(board.entries.to_string(), "..4.............");
    assert!(board.centre_marks.iter().all(|&marks| size.digits().contains(marks)));
    assert_eq!(board.centre_marks[cell(5, 5)], DigitSet::EMPTY);
}
