mod keeping;
mod slow;
mod two_windows;

use super::*;
use crate::app::action::Action;
use crate::app::jobs::Kind;

/// Sees an action through with no frame drawn and no typo looked for, which take the most time.
fn act(app: &mut App, action: impl Into<Action>) {
    app.take([action.into()]);
    while app.catch_up() || !app.outbox.jobs().is_idle() {
        app.outbox.cancel(&[Kind::Diagnose]);
        std::thread::sleep(Duration::from_micros(200));
    }
}

fn with_two_puzzles() -> Window {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("4");
    window.press(CTRL, Key::N);
    window.type_keys("123");
    let mut window = window.restart();
    window.press(CTRL, Key::L);
    window
}

#[test]
fn an_earlier_puzzle_is_taken_up_as_it_was_left() {
    let mut window = with_two_puzzles();
    window.expect("1% done");
    [Key::ArrowRight, Key::Enter].into_iter().for_each(|key| window.key(key));
    window.expect("Row 1, column 3, your 4");
    assert_eq!(window.app().files.my_puzzles().library().games().len(), 2);
}

#[test]
fn a_puzzle_is_renamed_or_forgotten_for_good() {
    let mut window = with_two_puzzles();
    window.click("Rename");
    window.send([Event::Text("Sunday".into())]);
    window.click("Set the name");
    [Key::ArrowRight, Key::Delete].into_iter().for_each(|key| window.key(key));
    window.click("Forget it");
    let window = window.restart();
    let names: Vec<_> =
        window.app().files.my_puzzles().library().games().iter().map(|it| &*it.title).collect();
    assert_eq!(names, ["Sunday"]);
}

#[test]
fn a_finished_puzzle_is_counted_at_its_level() {
    let mut window = Window::new();
    window.type_keys(&format!("{}m{}", classic(), solution()));
    window.expect("Well done");
    window.press(CTRL, Key::L);
    window.expect("Easy: 1 finished");
}

#[test]
fn a_puzzle_is_named_by_its_kind_level_and_day_and_scraps_are_folded_away() {
    let mut window = with_two_puzzles();
    window.expect("Easy classic, Today, 1% done");
    window.expect("3 clues");
    window.press(CTRL, Key::N);
    let game = window.app().files.my_puzzles().game_to_continue().unwrap();
    assert_eq!(game.name, "Easy classic, today");
    window.press(CTRL, Key::L);
    assert!(!window.shows("3 clues"));
    window.click("1 scrap");
    window.expect("3 clues");
    assert!(!window.shows("Easy classic"));
}
