use proptest::prelude::*;

use super::*;
use crate::game::Layer;
use crate::game::history::MOST_STEPS;
use crate::grid::{Cell, grid};
use crate::testing::{CLASSIC, cell, digit, seeded};

fn open(desk: &mut Desk, file: &str) {
    let board = Board::new(grid(CLASSIC));
    let document =
        Document { file: Some(file.into()), safe: board.clone().into(), ..Document::default() };
    desk.begin(board, Mode::Play, document);
}

fn opened(file: &str) -> Desk {
    let mut desk = Desk::default();
    open(&mut desk, file);
    desk
}

fn enter(desk: &mut Desk, row: usize, column: usize, value: u8) {
    desk.edit(&Edit::Enter(cell(row, column).into(), digit(value)));
}

#[test]
fn a_change_that_changes_nothing_is_no_step() {
    let mut desk = Desk::default();
    desk.edit(&Edit::ClearAllButGivens);
    desk.begin(Board::default(), Mode::EnterClues, Document::default());
    assert!(!desk.history().can_undo());
}

#[test]
fn undoing_an_open_restores_the_file_to_save_to() {
    let mut desk = opened("a.ron");
    open(&mut desk, "b.ron");
    desk.undo();
    assert_eq!(desk.name_of(desk.page()), "a.ron");
}

#[test]
fn undoing_an_edit_keeps_the_file_it_was_saved_as() {
    let mut desk = opened("a.ron");
    enter(&mut desk, 1, 3, 4);
    desk.record_save(desk.page().document, "b.ron".into(), &desk.board_to_save());
    assert!(!desk.has_unsaved_work());
    desk.undo();
    assert_eq!(desk.name_of(desk.page()), "b.ron");
    assert!(desk.has_unsaved_work());
}

#[test]
fn a_puzzle_loses_the_file_that_another_is_saved_over() {
    let mut desk = opened("a.ron");
    open(&mut desk, "b.ron");
    desk.record_save(desk.page().document, "a.ron".into(), &desk.board_to_save());
    desk.undo();
    assert_eq!(desk.document().file, None);
    assert!(desk.has_unsaved_work());
}

#[test]
fn unsaved_work_outlives_the_history() {
    let mut desk = opened("a.ron");
    enter(&mut desk, 1, 3, 4);
    let work = desk.page().clone();
    open(&mut desk, "b.ron");
    (0..=MOST_STEPS).for_each(|step| enter(&mut desk, 1, 3, 1 + step as u8 % 2));
    desk.take_up(work.document);
    assert_eq!(*desk.page(), work);
}

#[test]
fn unsaved_work_outlives_a_step_after_undo() {
    let mut desk = opened("a.ron");
    open(&mut desk, "b.ron");
    enter(&mut desk, 1, 3, 4);
    let work = desk.page().clone();
    desk.undo();
    desk.undo();
    enter(&mut desk, 1, 4, 6);
    assert_eq!(desk.put_aside().collect::<Vec<_>>(), [&work]);
}

#[test]
fn rewinding_stops_before_the_first_mistake_still_on_the_board() {
    let mut desk = opened("a.ron");
    enter(&mut desk, 1, 3, 1);
    enter(&mut desk, 1, 3, 4);
    let sound = desk.board().clone();
    enter(&mut desk, 1, 4, 2);
    enter(&mut desk, 1, 6, 8);
    enter(&mut desk, 1, 7, 1);
    desk.rewind(&crate::first_solution(&grid(CLASSIC)).unwrap());
    assert_eq!(*desk.board(), sound);
}

fn any_edit() -> impl Strategy<Value = Edit> {
    (0..7, 0..81_usize, 1..=9_u8).prop_map(|(kind, index, value)| {
        let (cell, digit) = (Cell::from_index(index), digit(value));
        match kind {
            0 => Edit::Givens(grid(CLASSIC).with(cell, Some(digit)).into()),
            1 => Edit::Enter(cell.into(), digit),
            2 => Edit::Toggle(Layer::Corner, cell.peers(), digit),
            3 => Edit::Toggle(Layer::Colour, cell.into(), digit),
            4 => Edit::Erase(cell.peers()),
            5 => Edit::FillCandidates,
            _ => Edit::Reveal(cell.peers(), Grid::from_fn(|_| Some(digit)).into()),
        }
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn undo_and_redo_retrace_every_board(edits in prop::collection::vec(any_edit(), 1..40)) {
        let mut desk = Desk::default();
        let mut boards = vec![desk.board().clone()];
        for edit in &edits {
            desk.edit(edit);
            boards.push(desk.board().clone());
        }
        boards.dedup();
        for board in boards.iter().rev() {
            prop_assert_eq!(desk.board(), board);
            desk.undo();
        }
        for board in &boards {
            prop_assert_eq!(desk.board(), board);
            desk.redo();
        }
    }
}
