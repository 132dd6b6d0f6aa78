use super::*;
use crate::testing::cell;

fn four_by_four() -> Window {
    let mut window = Window::new();
    window.key(Key::K);
    window.harness.get_by_role_and_label(egui::accesskit::Role::RadioButton, "4").click();
    window.settle();
    window
}

#[test]
fn a_small_puzzle_is_typed_solved_saved_and_reopened() {
    let mut window = four_by_four();
    window.key(Key::Escape);
    window.type_keys("1..4.4.....3.3.15");
    window.expect("A 4×4 board has no 5");
    window.press(CTRL, Key::Enter);
    assert!(window.board().is_complete());
    let solved = window.board();
    window.choose(CTRL, Key::S, "small.ron");
    window.press(CTRL, Key::N);
    assert_eq!(window.board(), Board::default());
    window.choose(CTRL, Key::O, "small.ron");
    assert_eq!(window.board(), solved);
}

#[test]
fn a_cage_is_a_drag_and_a_sum_and_the_cursor_goes_on() {
    let mut window = Window::new();
    window.key(Key::K);
    window.click("Killer cages");
    window.drag((1, 1), (1, 2));
    window.type_keys("17");
    window.expect("Row 1, column 2, empty, cage of 2 with sum 17");
    assert_eq!(window.app().session.cursor(), cell(1, 3));
    window.press(Modifiers::SHIFT, Key::ArrowDown);
    window.type_keys("18");
    window.expect("cannot make 18");
    window.click("Dismiss");
    window.expect("The sums total 17 of 405");
    window.key(Key::Escape);
    window.click_cell(1, 1);
    window.run(Command::SetMode(crate::game::Mode::Play));
    window.key(Key::Escape);
    window.expect("This 17 must have 8, 9.");
    window.key(Key::F);
    window.expect("Row 1, column 1, empty, centre marks 8 9,");
    (0..2).for_each(|_| window.press(CTRL, Key::Z));
    assert_eq!(window.board(), Board::default());
}

#[test]
fn a_half_painted_jigsaw_has_no_verdict_and_survives_a_restart() {
    let mut window = four_by_four();
    window.click("Jigsaw");
    window.drag((1, 1), (1, 4));
    window.expect("Paint the regions");
    let mut window = window.restart();
    window.expect("Row 1, column 4, empty, region 1");
    window.key(Key::K);
    (2..=4).for_each(|row| window.drag((row, 1), (row, 4)));
    assert!(window.board().rules().is_finished());
}

#[test]
fn a_letter_is_a_digit_on_a_large_board_and_a_command_with_alt() {
    let mut window = Window::new();
    window.paste(&format!(r#"{{"size": 16, "givens": "G{}"}}"#, ".".repeat(255)));
    window.click_cell(1, 2);
    window.type_keys("ce");
    assert!(window.board().givens.to_string().starts_with("GCE."));
}

#[test]
fn a_look_at_the_rules_costs_a_player_neither_the_mode_nor_the_puzzle() {
    let mut window = Window::playing();
    let board = window.board();
    [Key::K, Key::Escape].into_iter().for_each(|key| window.key(key));
    window.settle();
    assert_eq!(window.app().session.workspace().mode(), crate::game::Mode::Play);
    window.key(Key::K);
    window.harness.get_by_role_and_label(egui::accesskit::Role::RadioButton, "6").click();
    window.settle();
    window.expect("Size and rules");
    assert_eq!((window.board().size().side(), window.board().givens.is_empty()), (6, true));
    let library = window.app().files.my_puzzles().library();
    assert!(
        library.games().iter().any(|game| game.board == crate::game::Fingerprint::of_board(&board))
    );
}

#[test]
fn a_cage_that_replaces_another_says_so() {
    let mut window = Window::new();
    window.key(Key::K);
    window.click("Killer cages");
    window.drag((1, 1), (1, 3));
    window.type_keys("12");
    window.drag((1, 2), (2, 2));
    window.type_keys("9");
    window.expect("This replaces 1 cage");
}

#[test]
fn once_a_jigsaw_is_painted_a_click_and_a_digit_set_a_clue() {
    let mut window = four_by_four();
    window.click("Jigsaw");
    (1..=3).for_each(|row| window.drag((row, 1), (row, 4)));
    window.click_cell(2, 2);
    window.click("3");
    window.expect("Row 2, column 2, clue 3, region 2");
}

#[test]
fn the_arrows_go_to_the_board_once_cages_are_chosen_by_keyboard() {
    let mut window = Window::new();
    window.key(Key::K);
    window.harness.get_by_label("Killer cages").focus();
    window.settle();
    window.key(Key::Enter);
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.type_keys("17");
    window.expect("Row 1, column 2, empty, cage of 2 with sum 17");
}
