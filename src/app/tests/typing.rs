use super::*;

use crate::testing::{cell, digit};

#[test]
fn eighty_one_keys_and_ctrl_enter_solve_a_puzzle() {
    let mut window = Window::new();
    window.type_keys(&classic().to_string());
    window.expect("One solution");
    window.press(CTRL, Key::Enter);
    assert_eq!(window.board().shown(), solution().into());
    window.expect("Row 1, column 1, clue 5");
    window.expect("Row 1, column 3, solver's 4");
    window.press(CTRL, Key::Z);
    assert_eq!(window.board(), Board::new(classic()));
}

#[test]
fn the_mouse_alone_enters_clues() {
    let mut window = Window::new();
    window.click_cell(2, 8);
    ["4", "3"].into_iter().for_each(|label| window.click(label));
    assert_eq!(window.board().givens, Grid::EMPTY.with(cell(2, 8), Some(digit(3))).into());
    window.click("Erase");
    assert_eq!(window.board(), Board::default());
}

#[test]
fn solve_straight_after_a_paste_solves_the_pasted_puzzle() {
    let mut window = Window::new();
    window.send([Event::Paste(classic().to_string())].into_iter().chain(stroke(
        Key::Enter,
        Key::Enter,
        CTRL,
    )));
    assert_eq!(window.board().shown(), solution().into());
}

#[test]
fn a_solution_never_lands_on_a_board_that_has_changed() {
    let mut window = Window::playing();
    let app = window.harness.state_mut().as_mut().unwrap();
    app.outbox.send(Command::Solve);
    app.outbox.send(crate::game::Edit::Enter(cell(1, 3).into(), digit(1)));
    window.settle();
    assert_eq!(window.board().revealed, Grid::EMPTY.into());
}

#[test]
fn backspace_blanks_a_filled_cell_or_else_the_one_before() {
    let mut window = Window::new();
    window.type_keys("123");
    window.key(Key::Backspace);
    window.key(Key::ArrowLeft);
    window.key(Key::Backspace);
    assert!(window.board().givens.to_string().starts_with("1.."));
    assert_eq!(window.app().session.cursor(), cell(1, 2));
}

#[test]
fn insert_mends_a_skipped_key() {
    let mut window = Window::new();
    window.type_keys(&classic().to_string().replacen('.', "", 1));
    window.click_cell(1, 3);
    window.key(Key::Insert);
    assert_eq!(window.board().givens, classic().into());
    window.key(Key::Insert);
    window.expect("would fall off");
}

#[test]
fn a_stray_p_among_the_clues_is_pointed_out() {
    let mut window = Window::new();
    window.type_keys("53-xp70");
    window.click("Back to the clues");
    window.type_keys("7");
    assert!(window.board().givens.to_string().starts_with("53..7"));
    assert!(!window.shows("Back to the clues"));
}

#[test]
fn an_azerty_keyboard_types_a_dash_for_a_blank_and_clues_with_shift() {
    let mut window = Window::new();
    let [down, up] = stroke(Key::Minus, Key::Num6, Modifiers::NONE);
    window.send([down, Event::Text("-".into()), up]);
    window.send(stroke(Key::Num7, Key::Num7, Modifiers::SHIFT));
    assert!(window.board().givens.to_string().starts_with(".7."));
}

#[test]
fn an_unfinished_puzzle_is_no_cause_for_alarm_but_a_clash_is() {
    let mut window = Window::new();
    window.type_keys("53..7");
    window.expect("Keep going");
    window.type_keys("5");
    window.expect("Two 5s in row 1");
    window.expect("Row 1, column 6, clue 5, clash");
    window.press(CTRL, Key::Enter);
    assert!(!window.board().has_work());
    window.key(Key::W);
    window.expect("Watch cannot start");
}

#[test]
fn one_of_several_solutions_is_called_that() {
    let mut window = Window::new();
    window.type_keys("123");
    window.press(CTRL, Key::Enter);
    assert!(window.board().is_complete());
    window.expect("One of many solutions");
}

#[test]
fn a_typo_is_lettered_and_one_click_mends_it() {
    let mut window = Window::new();
    window.type_keys(&classic().with(cell(5, 4), Some(digit(9))).to_string());
    window.expect("Row 5, column 4, clue 9, suspect");
    let suspects = &window.app().session.diagnosis().unwrap().suspects;
    let suspect = suspects.iter().find(|suspect| suspect.cells.contains(cell(5, 4))).unwrap();
    let label = if suspect.repairs.len() == 1 { &suspect.label } else { &suspect.repairs[0].text };
    window.click(&label.clone());
    window.expect("One solution");
    window.press(CTRL, Key::Z);
    window.expect("No solution");
}

#[test]
fn watching_changes_nothing() {
    let mut window = Window::playing();
    let before = window.app().session.workspace().clone();
    window.key(Key::W);
    window.click("One step");
    window.type_keys("1");
    window.expect("Digits do nothing here");
    window.key(Key::Escape);
    window.click("Skip to the end");
    window.expect("Found a solution");
    assert_eq!(window.app().scene().board.shown(), solution().into());
    window.key(Key::Escape);
    assert_eq!(window.app().situation().activity, None);
    assert_eq!(*window.app().session.workspace(), before);
}

#[test]
fn copy_takes_the_board_as_shown_or_the_clues_alone() {
    let mut window = Window::playing();
    window.press(CTRL, Key::Enter);
    assert_eq!(window.copied_by([Event::Copy]), solution().to_string());
    let clues = window.copied_by(stroke(Key::C, Key::C, CTRL | Modifiers::SHIFT));
    assert_eq!(clues.trim(), classic().to_string());
}

#[test]
fn pasting_prose_leaves_the_board_alone() {
    let mut window = Window::playing();
    window.paste("See you at 10.30 on the 4th.");
    assert_eq!(window.board().givens, classic().into());
    window.expect("No puzzle");
}

#[test]
fn the_board_is_one_tab_stop() {
    let mut window = Window::new();
    window.key(Key::ArrowRight);
    assert!(window.harness.get_by_label("Row 1, column 2, empty").is_focused());
    window.key(Key::Tab);
    assert!(window.harness.get_by_label("File").is_focused());
}

#[test]
fn nothing_is_clipped_in_the_smallest_window() {
    let mut window = Window::playing();
    window.harness.set_size(egui::vec2(480.0, 600.0));
    window.settle();
    let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(480.0, 600.0));
    for label in
        ["Row 9, column 9, clue 9", "Solve", "Erase", "Colour", "Play", "One solution", "Help"]
    {
        assert!(screen.contains_rect(window.harness.get_by_label(label).rect()), "{label}");
    }
}

#[test]
fn an_idle_window_asks_for_no_frame() {
    let mut window = Window::playing();
    window.run_until(|app| app.outbox.jobs().is_idle() && app.files.is_all_written());
    window.harness.run();
    let delay = window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert_eq!(delay, Duration::MAX);
}

#[test]
fn a_players_own_digits_are_typed_after_the_clues_with_the_same_moving_cursor() {
    let mut window = Window::new();
    window.type_keys(&classic().to_string());
    window.type_keys("m5316");
    assert_eq!(window.board().givens, classic().into());
    assert!(window.board().entries.to_string().starts_with("..16."));
}

#[test]
fn a_crowded_board_is_asked_about_before_any_repair_gives_a_digit_away() {
    let mut window = Window::new();
    let crowded = classic().sized().or(&solution()
        .sized()
        .only((7..=9).flat_map(|row| (1..=9).map(move |column| cell(row, column))).collect()));
    window.paste(&crowded.with(cell(1, 3), Some(digit(1))).to_string());
    assert!(
        window.shows("Are some of these digits your own")
            && !window.shows("Check these against the paper")
    );
    window.click_cell(1, 3);
    window.click("Mine");
    window.expect("Row 1, column 3, your 1");
    assert!(window.app().session.solution().is_some());
}

#[test]
fn the_switch_turns_a_chosen_digit_but_not_the_one_just_typed() {
    let mut window = Window::new();
    window.click_cell(2, 2);
    ["4", "Mine"].into_iter().for_each(|label| window.click(label));
    window.expect("Row 2, column 2, clue 4");
    window.click_cell(2, 2);
    window.click("Mine");
    window.expect("Row 2, column 2, your 4");
    window.key(Key::M);
    window.expect("Row 2, column 2, clue 4");
}
