use std::fs;

use super::*;
use crate::cancel::Cancel;
use crate::draw::{self, Scene, Style};
use crate::format::{self, to_ron};
use crate::game::Mode;
use crate::rules::kinds::DIAGONALS;
use crate::testing::{cell, digit};

fn board_in(path: PathBuf) -> Board {
    Board { seconds: 0, ..format::open(&path, &Cancel::default()).unwrap().puzzles.board(0) }
}

fn other_puzzle() -> Grid {
    classic().with(cell(1, 3), Some(digit(4)))
}

#[test]
fn a_saved_board_opens_as_it_was() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("2");
    window.press(CTRL, Key::Enter);
    assert_eq!(window.app().window_title(), "*Untitled - ninefold");
    window.choose(CTRL, Key::S, "sunday");
    assert_eq!(window.app().window_title(), "sunday.ron - ninefold");
    let saved = window.board();
    window.press(CTRL, Key::N);
    window.choose(CTRL, Key::O, "sunday.ron");
    assert_eq!((window.board(), window.app().session.workspace().mode()), (saved, Mode::Play));
}

#[test]
fn after_undoing_an_open_save_writes_the_earlier_file() {
    let mut window = Window::new();
    window.open_text("a.ron", &to_ron(&Board::new(classic())));
    window.press(CTRL, Key::Enter);
    window.open_text("b.ron", &to_ron(&Board::new(other_puzzle())));
    window.press(CTRL, Key::Z);
    window.press(CTRL, Key::S);
    assert_eq!(board_in(window.path("a.ron")).shown(), solution().into());
    assert_eq!(board_in(window.path("b.ron")), Board::new(other_puzzle()));
}

#[test]
fn save_never_overwrites_a_foreign_file() {
    let mut window = Window::new();
    window.open_text("paper.txt", &classic().to_string());
    window.choose(CTRL, Key::S, "paper.txt");
    assert_eq!(fs::read_to_string(window.path("paper.txt")).unwrap(), classic().to_string());
    assert_eq!(board_in(window.path("paper.txt.ron")).givens, classic().into());
}

#[test]
fn save_asks_before_replacing_what_another_window_wrote() {
    let mut window = Window::playing();
    window.choose(CTRL, Key::S, "a.ron");
    fs::write(window.path("a.ron"), to_ron(&Board::new(other_puzzle()))).unwrap();
    window.press(CTRL, Key::S);
    assert_eq!(board_in(window.path("a.ron")).givens, other_puzzle().into());
    window.click("Replace");
    assert_eq!(board_in(window.path("a.ron")).givens, classic().into());
    assert!(!window.shows("Replace"));
}

#[test]
fn saves_in_quick_succession_do_not_suspect_each_other() {
    let mut window = Window::playing();
    window.choose(CTRL, Key::S, "a.ron");
    window.click_cell(1, 3);
    let enter_and_save =
        |key| [stroke(key, key, Modifiers::NONE), stroke(Key::S, Key::S, CTRL)].concat();
    window.send([Key::Num1, Key::Num2, Key::Num4].into_iter().flat_map(enter_and_save));
    assert_eq!(board_in(window.path("a.ron")), window.board());
}

#[test]
fn a_failed_save_says_why_and_the_work_stays_unsaved() {
    let mut window = Window::playing();
    window.choose(CTRL, Key::S, "gone/a.ron");
    window.expect("a.ron could not be saved");
    assert!(window.app().session.workspace().is_unsaved());
}

#[test]
fn a_desktop_without_dialogs_is_told_what_to_install() {
    let mut window = Window::playing();
    window.will_answer(Answer::Failed("Install zenity.".into()));
    window.press(CTRL, Key::S);
    window.expect("Install zenity");
}

#[test]
fn a_bad_file_names_its_line_and_changes_nothing() {
    let mut window = Window::playing();
    window.open_text("bad.ron", "Puzzle(version: 1,\n givens: [\"53\"");
    window.expect("bad.ron, line 2");
    assert_eq!(window.board().givens, classic().into());
}

#[test]
fn a_restart_brings_back_the_board_and_its_history() {
    let mut window = Window::playing();
    window.press(CTRL, Key::Enter);
    window.press(CTRL, Key::N);
    window.type_keys("12");
    let mut window = window.restart();
    window.type_keys("3");
    assert!(window.board().givens.to_string().starts_with("123."));
    (0..4).for_each(|_| window.press(CTRL, Key::Z));
    assert_eq!(window.board().shown(), solution().into());
}

#[test]
fn quitting_asks_first_when_there_can_be_no_autosave() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("store"), "a file where the folder should be").unwrap();
    let mut window = Window::in_home(Arc::new(home));
    window.expect("not being autosaved");
    window.type_keys("1");
    window.press(CTRL, Key::Q);
    window.expect("Quit anyway");
}

#[test]
fn work_on_a_listed_puzzle_survives_a_look_at_another_an_undo_and_a_restart() {
    let mut window = Window::new();
    window.open_text("club.txt", &format!("{}\n{}\n", classic(), other_puzzle()));
    window.click_cell(1, 4);
    window.type_keys("6");
    window.click("Next in the list");
    assert_eq!(window.board(), Board::new(other_puzzle()));
    let mut window = window.restart();
    window.expect("Puzzle 2 of 2");
    window.key(Key::PageUp);
    window.press(CTRL, Key::Z);
    window.key(Key::PageUp);
    window.expect("Row 1, column 4, your 6");
}

#[test]
fn printing_saves_a_pdf_and_opens_it() {
    let mut window = Window::playing();
    window.press(CTRL, Key::P);
    window.choose(Modifiers::NONE, Key::Enter, "page.pdf");
    assert!(fs::read(window.path("page.pdf")).unwrap().starts_with(b"%PDF"));
    assert_eq!(*window.desktop.viewed.lock().unwrap(), [window.path("page.pdf")]);
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn one_dropped_file_opens_and_several_are_refused() {
    let mut window = Window::new();
    let path = window.path("sunday.txt");
    fs::write(&path, CLASSIC).unwrap();
    for (files, givens) in [(2, Grid::EMPTY), (1, classic())] {
        let dropped = Arc::new(Dropped(path.clone()));
        window.harness.input_mut().dropped_files = vec![dropped; files];
        window.settle();
        assert_eq!(window.board().givens, givens.into());
        assert_eq!(window.shows("Drop one at a time"), files > 1);
    }
}

pub fn with_a_picture_of(givens: Grid) -> Window {
    let picture = draw::image(&Scene::new(Board::new(givens), Style::default()));
    let size = [picture.width() as usize, picture.height() as usize];
    let mut window = Window::new();
    window
        .send([Event::PasteImage(egui::ColorImage::from_rgba_unmultiplied(size, &picture).into())]);
    window
}

#[test]
fn a_picture_of_an_x_puzzle_is_one_click_from_its_diagonals() {
    let mut window = with_a_picture_of(grid(
        "....9.......8...32...31....174..25..5...8...6..65..321....68...89...3.......2....",
    ));
    window.expect("Clues may be hidden");
    window.click("With the diagonals, it has one solution");
    assert!(window.board().rules().has(DIAGONALS));
    window.expect("One solution");
}

#[test]
fn a_pasted_picture_is_read_in_one_undo_step() {
    let window = with_a_picture_of(classic());
    assert_eq!(window.board().givens, classic().into());
    let mut window = window.restart();
    window.press(CTRL, Key::Z);
    assert_eq!(window.board(), Board::default());
    window.press(CTRL, Key::Y);
    window.run(Command::ShowPicture);
    window.click("Move the corners");
    window.click("Read the grid");
    window.expect("Hide the picture");
    assert_eq!(window.board().givens, classic().into());
}

#[test]
fn a_picture_without_a_grid_changes_nothing_and_offers_its_corners() {
    let mut window = Window::playing();
    window
        .send([Event::PasteImage(egui::ColorImage::from_gray([300, 200], &[200; 60_000]).into())]);
    window.expect("Top left corner");
    assert_eq!(window.board().givens, classic().into());
}

#[test]
fn save_asks_before_it_drops_a_comment() {
    let mut window = Window::playing();
    window.choose(CTRL, Key::S, "a.ron");
    let with_comment =
        format!("// From Sunday's paper\n{}", fs::read_to_string(window.path("a.ron")).unwrap());
    fs::write(window.path("a.ron"), &with_comment).unwrap();
    window.press(CTRL, Key::S);
    window.expect("has a comment");
    assert_eq!(fs::read_to_string(window.path("a.ron")).unwrap(), with_comment);
}

#[test]
fn a_slash_in_a_note_is_no_comment() {
    let mut window = Window::new();
    let board = Board { note: "Odd and/or even.".into(), ..Board::new(classic()) };
    fs::write(window.path("a.ron"), crate::format::to_ron(&board)).unwrap();
    window.choose(CTRL, Key::O, "a.ron");
    window.press(CTRL, Key::S);
    window.expect("Saved as a.ron");
}

#[test]
fn opening_a_file_tells_of_unsaved_work_on_it() {
    let mut window = Window::playing();
    window.choose(CTRL, Key::S, "a.ron");
    window.click_cell(1, 3);
    window.type_keys("4");
    let mut window = window.restart();
    window.choose(CTRL, Key::O, "a.ron");
    assert!(!window.board().has_work());
    window.click("Go on with that");
    window.expect("Row 1, column 3, your 4");
}

#[test]
fn saving_and_quitting_do_not_wait_for_the_pdf_viewer() {
    let mut window = Window::playing();
    let desktop = window.desktop.clone();
    let viewer_is_open = desktop.viewed.lock().unwrap();
    window.press(CTRL, Key::P);
    for (key, name) in [(Key::P, "page.pdf"), (Key::S, "a.ron")] {
        window.will_answer(Answer::Chosen(window.path(name)));
        window.harness.input_mut().events.extend(stroke(key, key, CTRL));
        window.run_until(|app| app.notice.as_ref().is_some_and(|it| it.text.contains(name)));
    }
    assert!(!window.app().outbox.jobs().any_running(&[crate::app::jobs::Kind::Save]));
    drop(viewer_is_open);
}

#[test]
fn a_list_shows_each_level() {
    let mut window = Window::new();
    window.paste(&format!("{}\n{}\n", classic(), crate::generate(crate::Level::Hard, 1)));
    window.settle();
    let files = &window.app().files;
    let (list, _) = files.lists().of(window.app().session.workspace().document()).unwrap();
    assert_eq!(files.lists().level(list, 1), Some(Some(crate::Level::Hard)));
}

#[test]
fn a_half_done_board_is_checked_as_it_comes_in() {
    let mut window = Window::new();
    window.paste(&format!(r#"{{"givens": "{}", "entries": "..14{}"}}"#, classic(), ".".repeat(77)));
    window.expect("2 of your digits are wrong");
}

#[test]
fn a_picture_is_exported_as_svg() {
    let mut window = Window::playing();
    window.run(Command::Export);
    window.will_answer(Answer::Chosen(window.path("board")));
    window.click("Save SVG…");
    assert!(fs::read_to_string(window.path("board.svg")).unwrap().contains("<svg"));
}
