//! Nothing in My puzzles goes, or goes backwards, except by Forget.

use std::fs;

use super::*;
use crate::app::files::LibraryAction;
use crate::app::keys::BoardKey;
use crate::draw::{self, Scene, Style};
use crate::format::to_ron;
use crate::game::{Edit, Fingerprint, Summary};
use crate::logic::Level;
use crate::testing::{cell, digit};

impl Window {
    pub(super) fn act(&mut self, action: impl Into<Action>) {
        let app = self.harness.state_mut().as_mut().unwrap();
        app.tick();
        act(app, action);
    }

    pub(super) fn games(&self) -> &[Summary] {
        self.app().files.my_puzzles().library().games()
    }

    fn keeps(&self, board: &Board) -> bool {
        self.games().iter().any(|game| game.board == Fingerprint::of_board(board))
    }

    fn enter(&mut self, row: usize, column: usize, value: u8) {
        self.act(Edit::Enter(cell(row, column).into(), digit(value)));
    }

    fn wait_for_the_disk(&mut self) {
        self.run_until(|app| app.outbox.jobs().is_idle() && app.files.is_all_written());
    }

    fn played(&self) -> Duration {
        self.app().session.workspace().document().played
    }

    fn best_time(&self) -> (usize, Option<Duration>) {
        let tally = self.app().files.my_puzzles().library().tally(Level::Easy);
        (tally.finished, tally.best_without_help)
    }
}

fn another() -> Grid {
    crate::generate(Level::Easy, 1)
}

fn finished() -> Window {
    let mut window = Window::playing();
    for cell in window.board().open_cells() {
        window.act(Edit::Enter(cell.into(), solution()[cell].unwrap()));
    }
    window
}

/// One that plays the classic puzzle, and one that has My puzzles open.
fn two_windows() -> (Window, Window) {
    let mut first = Window::playing();
    first.wait_for_the_disk();
    let mut second = Window::in_home(first.home.clone());
    second.press(CTRL, Key::L);
    (first, second)
}

#[test]
fn renaming_a_tile_keeps_what_another_window_has_played_since() {
    let (mut first, mut second) = two_windows();
    first.enter(1, 3, 4);
    first.wait_for_the_disk();
    let board = first.board();
    drop(first);
    second.act(LibraryAction::Rename(second.games()[0].id.clone(), "Sunday".into()));
    let window = second.restart();
    assert!(window.keeps(&board));
    assert!(matches!(window.games(), [game] if &*game.title == "Sunday"));
}

#[test]
fn playing_on_keeps_the_name_that_another_window_has_given() {
    let (mut first, mut second) = two_windows();
    second.act(LibraryAction::Rename(second.games()[0].id.clone(), "Sunday".into()));
    second.wait_for_the_disk();
    for (column, value) in [(3, 4), (4, 6)] {
        first.enter(1, column, value);
        first.wait_for_the_disk();
    }
    let window = second.restart();
    assert!(window.keeps(&first.board()));
    assert!(matches!(window.games(), [game] if &*game.title == "Sunday"));
}

#[test]
fn a_game_that_two_windows_play_becomes_two() {
    let (mut first, mut second) = two_windows();
    first.enter(1, 3, 4);
    first.wait_for_the_disk();
    second.key(Key::Enter);
    assert_eq!(second.board(), first.board());
    first.enter(1, 4, 6);
    second.enter(1, 6, 8);
    let boards = [first.board(), second.board()];
    second.wait_for_the_disk();
    let window = first.restart();
    assert!(window.games().len() == 2 && boards.iter().all(|board| window.keeps(board)));
}

#[test]
fn forgetting_a_tile_keeps_what_another_window_has_played_since() {
    let (mut first, mut second) = two_windows();
    first.enter(1, 3, 4);
    first.wait_for_the_disk();
    second.act(LibraryAction::Forget(second.games()[0].id.clone()));
    assert!(second.restart().keeps(&first.board()));
}

#[test]
fn a_list_that_has_been_replaced_shows_its_own_digits() {
    let list = |entries: &str| {
        let first = format!(r#"{{"givens": "{}", "entries": "{entries:.<81}"}}"#, classic());
        format!("{first}\n{{\"givens\": \"{}\"}}\n", another())
    };
    let mut window = Window::new();
    window.open_text("games.jsonl", &list("..46"));
    let monday = window.board();
    let mut window = window.restart();
    window.open_text("games.jsonl", &list("..46.8912"));
    assert_eq!(window.board().entries.filled().len(), 6);
    assert!(window.keeps(&monday));
}

#[test]
fn another_puzzle_in_the_same_file_is_another_game_with_its_own_clock() {
    let mut window = Window::playing();
    window.enter(1, 3, 4);
    window.choose(CTRL, Key::S, "today.ron");
    let first = window.board();
    assert!(!window.played().is_zero());
    window.open_text("today.ron", &to_ron(&Board::new(another())));
    assert_eq!(window.played(), Duration::ZERO);
    assert!(window.restart().keeps(&first));
}

#[test]
fn a_puzzle_that_is_typed_over_stays() {
    let mut window = Window::new();
    let puzzles = [classic(), another(), crate::generate(Level::Easy, 2)];
    for puzzle in puzzles {
        window.click_cell(1, 1);
        for key in puzzle.to_string().chars().map(|key| key.to_digit(10)) {
            window.act(
                key.map_or(BoardKey::Blank, |it| BoardKey::Digit { value: it as u8, layer: None }),
            );
        }
    }
    let window = window.restart();
    assert!(puzzles.iter().all(|&puzzle| window.keeps(&Board::new(puzzle))));
    // On the way to the second, the clues happen to make one more puzzle with one solution.
    assert_eq!(window.games().len(), 4);
}

#[test]
fn a_clue_that_is_taken_out_and_put_back_leaves_one_game() {
    let mut window = Window::playing();
    window.key(Key::E);
    window.key(Key::Delete);
    window.press(CTRL, Key::Z);
    assert_eq!(window.games().len(), 1);
    window.press(CTRL, Key::A);
    window.key(Key::Delete);
    assert!(window.board().givens.is_empty());
    assert!(window.restart().keeps(&Board::new(classic())));
}

#[test]
fn a_copy_of_a_picture_s_board_leaves_the_picture_stored() {
    let picture = draw::image(&Scene::new(Board::new(classic()), Style::default()));
    let size = [picture.width() as usize, picture.height() as usize];
    let paste =
        || [Event::PasteImage(egui::ColorImage::from_rgba_unmultiplied(size, &picture).into())];
    let pictures = |window: &Window| fs::read_dir(window.path("store/pictures")).unwrap().count();
    let mut window = Window::new();
    window.send(paste());
    window.paste(&classic().to_string());
    window.press(CTRL, Key::N);
    window.send(paste());
    let mut window = window.restart();
    assert!(matches!(window.games(), [game] if game.picture.is_some()));
    assert_eq!(pictures(&window), 2);
    window.act(LibraryAction::Forget(window.games()[0].id.clone()));
    window.wait_for_the_disk();
    assert_eq!((window.games().len(), pictures(&window)), (0, 0));
}

#[test]
fn a_best_time_outlasts_reopening_the_save_and_playing_it_again() {
    let mut window = finished();
    window.choose(CTRL, Key::S, "done.ron");
    let best = window.best_time();
    assert!(matches!(best, (1, Some(_))));
    window.press(CTRL, Key::Z);
    window.press(CTRL, Key::Y);
    assert_eq!((window.best_time(), window.games().len()), (best, 1));
    window.press(CTRL, Key::N);
    let mut window = window.restart();
    window.choose(CTRL, Key::O, "done.ron");
    assert_eq!((window.best_time(), window.games().len()), (best, 1));
    window.act(Edit::ClearAllButGivens);
    assert_eq!(window.restart().best_time(), best);
}

#[test]
fn one_notice_names_all_the_damaged_files() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("store/puzzles")).unwrap();
    for name in ["autosave-1.ron", "settings.ron", "puzzles/1.ron", "puzzles/2.ron"] {
        fs::write(home.path().join("store").join(name), "(version: 1, hist").unwrap();
    }
    let window = Window::in_home(Arc::new(home));
    window.expect("the autosave, the settings and 2 of your puzzles");
    for name in ["autosave-1", "settings", " 1", " 2"] {
        window.expect(&format!("{name}.unreadable-1"));
    }
}

#[test]
fn a_note_lasts_through_edits_a_restart_and_my_puzzles() {
    let board = Board { note: "Mind the gap.".into(), ..Board::new(classic()) };
    let mut window = Window::new();
    window.paste(&to_ron(&board));
    window.enter(1, 3, 4);
    let mut window = window.restart();
    assert_eq!(window.board().note, board.note);
    window.press(CTRL, Key::N);
    let mut window = window.restart();
    window.act(window.app().files.my_puzzles().game_to_continue().unwrap().action);
    assert_eq!(window.board().note, board.note);
}
