use super::*;
use crate::testing::{cell, digits};

#[test]
fn in_play_no_key_changes_a_clue() {
    let mut window = Window::playing();
    window.type_keys("90.");
    [Key::Backspace, Key::Delete, Key::Insert].into_iter().for_each(|key| window.key(key));
    window.press(CTRL, Key::Delete);
    assert_eq!(window.board(), Board::new(classic()));
}

#[test]
fn shift_and_ctrl_mark_every_selected_cell_from_either_row_of_digits() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.send(stroke(Key::Exclamationmark, Key::Num1, Modifiers::SHIFT));
    window.send(stroke(Key::Home, Key::Num7, Modifiers::SHIFT));
    window.press(CTRL, Key::Num2);
    window.click("Colour");
    window.click("green");
    for column in [3, 4] {
        window.expect(&format!(
            "Row 1, column {column}, empty, corner marks 1 7, centre marks 2, green"
        ));
    }
}

#[test]
fn space_moves_on_to_corner_marks() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys(" 4");
    assert_eq!(window.board().corner_marks[cell(1, 3)], digits("4"));
}

#[test]
fn checking_says_whether_before_it_says_where() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("1");
    window.click("Check my work");
    window.expect("One of your digits is wrong");
    assert!(!window.shows("your 1, wrong"));
    window.click("Show where");
    window.expect("Row 1, column 3, your 1, wrong");
    window.click("Rewind");
    assert_eq!(window.board(), Board::new(classic()));
}

#[test]
fn solve_shows_which_of_the_players_digits_differ() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("1");
    window.click("Solve");
    window.expect("Your digit in row 1, column 3 differs");
    window.expect("solver's 4 in place of your 1");
}

#[test]
fn reveal_fills_the_selected_cell_only() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.key(Key::R);
    assert_eq!(window.board().revealed, solution().sized().only(cell(1, 3).into()));
}

#[test]
fn the_clock_waits_for_the_first_move_and_stops_out_of_focus() {
    let mut window = Window::playing();
    let played = |window: &Window| window.app().session.workspace().document().played;
    assert!(played(&window).is_zero());
    window.key(Key::F);
    assert!(!played(&window).is_zero());
    let app = window.harness.state_mut().as_mut().unwrap();
    app.is_attended = false;
    app.tick();
    let before = app.session.workspace().document().played;
    assert_eq!(app.session.tick(Instant::now() + Duration::from_secs(60), false), None);
    window.settle();
    assert_eq!(played(&window), before);
}

#[test]
fn the_keyboard_alone_picks_a_new_puzzle_from_the_menu() {
    let mut window = Window::new();
    let (down, right) = (Key::ArrowDown, Key::ArrowRight);
    [Key::F10, down, down, Key::Enter, right, Key::Enter]
        .into_iter()
        .for_each(|key| window.key(key));
    assert_eq!(
        crate::rate(&window.board().givens.classic().unwrap()).unwrap().level(),
        crate::Level::Medium
    );
    window.expect("Corner");
    window.key(down);
    assert_eq!(window.app().session.cursor(), cell(2, 1));
}

#[test]
fn left_and_right_move_between_the_menus() {
    let mut window = Window::new();
    [Key::F10, Key::ArrowRight].into_iter().for_each(|key| window.key(key));
    window.settle();
    window.expect("Select all");
    [Key::ArrowLeft, Key::ArrowLeft].into_iter().for_each(|key| window.key(key));
    window.settle();
    assert!(window.shows("About") && !window.shows("Select all"));
    window.key(Key::Escape);
    window.click("File");
    window.key(Key::ArrowRight);
    window.settle();
    window.expect("Select all");
}

#[test]
fn a_picked_digit_goes_into_each_cell_that_is_clicked() {
    let mut window = Window::playing();
    window.key(Key::D);
    window.click("4");
    window.expect("Digit first");
    assert!(!window.board().has_work());
    [(1, 3), (2, 8)].into_iter().for_each(|(row, column)| window.click_cell(row, column));
    assert_eq!(window.board().entries.filled(), [cell(1, 3), cell(2, 8)].into_iter().collect());
    window.type_keys("2");
    window.click_cell(2, 3);
    let entered =
        [cell(2, 8), cell(2, 3)].map(|cell| window.board().entries[cell].map(|it| it.get()));
    assert_eq!(entered, [Some(4), Some(2)]);
}

#[test]
fn arrows_wrap_and_a_fast_drag_leaves_no_gaps() {
    let mut window = Window::playing();
    [Key::ArrowLeft, Key::ArrowUp].into_iter().for_each(|key| window.key(key));
    assert_eq!(window.app().session.cursor(), cell(9, 9));
    window.drag((3, 1), (3, 9));
    assert_eq!(window.app().scene().selection, (1..=9).map(|column| cell(3, column)).collect());
}

#[test]
fn erasing_a_digit_gives_its_peers_their_marks_back() {
    let mut window = Window::playing();
    window.key(Key::F);
    let marked = window.board().centre_marks;
    window.click_cell(1, 3);
    window.type_keys("2");
    assert_ne!(window.board().centre_marks, marked);
    window.key(Key::Delete);
    assert_eq!(window.board().centre_marks, marked);
}

#[test]
fn a_solved_board_can_be_hidden_again() {
    let mut window = Window::playing();
    ["Solve", "Hide solution"].into_iter().for_each(|label| window.click(label));
    assert_eq!(window.board(), Board::new(classic()));
}

#[test]
fn the_candidates_button_goes_on_to_enter_the_single_marks() {
    let mut window = Window::playing();
    window.click("Fill in candidates");
    let singles = window.board().single_marks();
    window.click("Fill in single marks");
    assert!(!singles.is_empty());
    assert_eq!(window.board().entries, solution().sized().only(singles));
}

#[test]
fn a_cages_combinations_are_struck_out_and_a_selection_has_a_total() {
    let mut window = Window::new();
    window.key(Key::K);
    window.click("Killer cages");
    window.drag((1, 1), (1, 3));
    window.type_keys("8");
    window.click_cell(1, 1);
    window.key(Key::P);
    window.key(Key::Escape);
    window.expect("This 8 must have 1.");
    window.click("1+2+5");
    window.expect("This 8 must have 1, 3, 4.");
    window.click("1+2+5, struck out");
    window.expect("This 8 must have 1.");
    window.drag((1, 4), (1, 9));
    window.expect("These 6 cells total 37.");
}
