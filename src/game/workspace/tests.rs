use proptest::prelude::*;

use super::*;
use crate::game::Layer;
use crate::grid::{Cell, Grid, grid};
use crate::rules::Geometry;
use crate::testing::{CLASSIC, cell, digit, seeded};

fn open(workspace: &mut Workspace, file: &str) {
    let board = Board::new(grid(CLASSIC));
    let document =
        Document { file: Some(file.into()), saved: board.clone().into(), ..Document::default() };
    workspace.begin(&board, Mode::Play, document);
}

fn opened(file: &str) -> Workspace {
    let mut workspace = Workspace::default();
    open(&mut workspace, file);
    workspace
}

fn enter(workspace: &mut Workspace, row: usize, column: usize, value: u8) {
    workspace.edit(&Edit::Enter(cell(row, column).into(), digit(value)));
}

#[test]
fn a_change_that_changes_nothing_is_no_step() {
    let mut workspace = Workspace::default();
    workspace.edit(&Edit::ClearAllButGivens);
    workspace.begin(&Board::default(), Mode::EnterClues, Document::default());
    assert!(!workspace.history().can_undo());
}

#[test]
fn undoing_an_open_restores_the_file_to_save_to() {
    let mut workspace = opened("a.ron");
    open(&mut workspace, "b.ron");
    workspace.undo();
    assert_eq!(workspace.name(), "a.ron");
}

#[test]
fn undoing_an_edit_keeps_the_file_it_was_saved_as() {
    let mut workspace = opened("a.ron");
    enter(&mut workspace, 1, 3, 4);
    workspace.note_save(workspace.state().document, "b.ron".into(), &workspace.board_to_save());
    assert!(!workspace.is_unsaved());
    workspace.undo();
    assert_eq!(workspace.name(), "b.ron");
    assert!(workspace.is_unsaved());
}

#[test]
fn a_puzzle_loses_the_file_that_another_is_saved_over() {
    let mut workspace = opened("a.ron");
    open(&mut workspace, "b.ron");
    workspace.note_save(workspace.state().document, "a.ron".into(), &workspace.board_to_save());
    workspace.undo();
    assert_eq!(workspace.document().file, None);
    assert!(workspace.is_unsaved());
}

fn updates(workspace: &mut Workspace) -> Vec<Update> {
    workspace.take_changes(SystemTime::now()).unwrap_or_default()
}

#[test]
fn undoing_out_of_a_puzzle_leaves_its_furthest_board_on_record() {
    let mut workspace = opened("a.ron");
    open(&mut workspace, "b.ron");
    updates(&mut workspace);
    enter(&mut workspace, 1, 3, 4);
    updates(&mut workspace);
    for step in [Workspace::undo, Workspace::undo, Workspace::redo, |it: &mut _| open(it, "c.ron")]
    {
        step(&mut workspace);
        assert!(updates(&mut workspace).iter().all(|update| update.replaces.is_empty()));
    }
}

#[test]
fn a_game_that_is_gone_on_with_replaces_only_the_record_that_it_came_from() {
    let record = updates(&mut opened("a.ron")).remove(0).record;
    let mut workspace = Workspace::default();
    workspace.go_on_with(record.clone());
    assert_eq!((workspace.board(), workspace.name()), (record.board(), "a.ron".into()));
    let [update] = &updates(&mut workspace)[..] else { panic!("one game has changed") };
    assert_ne!(update.record.id, record.id);
    assert_eq!(update.replaces, [record.id]);
}

#[test]
fn rewinding_stops_before_the_first_mistake_still_on_the_board() {
    let mut workspace = opened("a.ron");
    enter(&mut workspace, 1, 3, 1);
    enter(&mut workspace, 1, 3, 4);
    let sound = workspace.board().clone();
    enter(&mut workspace, 1, 4, 2);
    enter(&mut workspace, 1, 6, 8);
    enter(&mut workspace, 1, 7, 1);
    workspace.rewind(&crate::first_solution(&grid(CLASSIC)).unwrap().into());
    assert_eq!(*workspace.board(), sound);
}

fn any_edit() -> impl Strategy<Value = Edit> {
    (0..7, 0..81_usize, 1..=9_u8).prop_map(|(kind, index, value)| {
        let (cell, digit) = (Cell::from_index(index), digit(value));
        match kind {
            0 => Edit::Givens(grid(CLASSIC).with(cell, Some(digit)).into()),
            1 => Edit::Enter(cell.into(), digit),
            2 => Edit::Toggle(Layer::Corner, Geometry::classic().peers(cell), digit),
            3 => Edit::Toggle(Layer::Colour, cell.into(), digit),
            4 => Edit::Erase(Geometry::classic().peers(cell)),
            5 => Edit::FillCandidates,
            _ => {
                Edit::Reveal(Geometry::classic().peers(cell), Grid::from_fn(|_| Some(digit)).into())
            }
        }
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn undo_and_redo_retrace_every_board(edits in prop::collection::vec(any_edit(), 1..40)) {
        let mut workspace = Workspace::default();
        let mut boards = vec![workspace.board().clone()];
        for edit in &edits {
            workspace.edit(edit);
            boards.push(workspace.board().clone());
        }
        boards.dedup();
        for board in boards.iter().rev() {
            prop_assert_eq!(workspace.board(), board);
            workspace.undo();
        }
        for board in &boards {
            prop_assert_eq!(workspace.board(), board);
            workspace.redo();
        }
    }
}
