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
    window.expect("Size and boxes");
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

fn drawing(mut window: Window, shelf: &str, kind: &str) -> Window {
    ["Rules", shelf, kind].into_iter().for_each(|label| window.click(label));
    window
}

fn click_at(window: &mut Window, pos: egui::Pos2) {
    let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
    let events =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    window.send([Event::PointerMoved(pos)].into_iter().chain(events));
}

#[test]
fn a_thermometer_is_a_drag_that_is_heard_stated_erased_and_undone() {
    let mut window = drawing(four_by_four(), "Lines", "Thermometer");
    window.drag((1, 1), (1, 3));
    window.expect("Row 1, column 1, empty, thermometer cell 1 of 3 (the bulb)");
    window.expect("1 mark so far.");
    window.expect("Digits rise along a thermometer");
    let drawn = window.board();
    window.click("Erase");
    assert!(window.board().puzzle().is_blank());
    window.press(CTRL, Key::Z);
    assert_eq!(window.board(), drawn);
}

#[test]
fn a_rule_is_picked_and_drawn_by_keys_alone() {
    let mut window = Window::new();
    [Key::K, Key::K, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| window.key(key));
    (0..2).for_each(|_| window.press(Modifiers::SHIFT, Key::ArrowDown));
    window.key(Key::Enter);
    window.expect("Row 1, column 1, empty, arrow to row 3, column 1 (the circle)");
    let keys = [Key::K, Key::K, Key::K, Key::ArrowLeft, Key::ArrowDown, Key::Enter];
    keys.into_iter().for_each(|key| window.key(key));
    assert!(window.board().rules().has(crate::rules::kinds::moves::ANTI_KNIGHT));
}

#[test]
fn a_click_on_an_edge_makes_a_dot_and_another_changes_it() {
    let mut window = drawing(four_by_four(), "Edges", "White dot");
    let edge = window.cell_rect(2, 2).right_center();
    click_at(&mut window, edge);
    window.expect("Row 2, column 2, empty, white dot with row 2, column 3");
    click_at(&mut window, edge);
    window.expect("Row 2, column 3, empty, black dot with row 2, column 2");
}

#[test]
fn a_sandwich_is_a_click_beside_the_board_and_a_number_on_the_pad() {
    let mut window = drawing(four_by_four(), "Outside", "Sandwich");
    let top = window.cell_rect(1, 3);
    click_at(&mut window, top.center() - egui::vec2(0.0, 0.9 * top.height()));
    window.click("5");
    window.expect("Row 2, column 3, empty, sandwich with sum 5 from row 1, column 3 to row 4,");
}

#[test]
fn a_rule_that_the_regions_do_not_suit_goes_and_says_so() {
    let mut window = drawing(four_by_four(), "Board", "Disjoint");
    assert_eq!(window.board().rules().list().len(), 1);
    window.click("Size");
    window.click("Jigsaw");
    window.expect("no place for 1 rule");
    assert!(window.board().rules().list().is_empty());
}

#[test]
fn a_setter_sees_what_each_cell_can_hold_and_then_what_is_not_needed() {
    let mut window = four_by_four();
    window.type_keys("..343412..434321");
    window.click("Clues");
    window.harness.get_by_label("What each cell can hold").click_accesskit();
    window.settle();
    let both = crate::testing::digits("12");
    assert_eq!(window.app().scene().candidates.iter().filter(|it| it.1 == both).count(), 4);
    let mut window = drawing(window, "Lines", "Thermometer");
    window.drag((1, 1), (1, 2));
    window.expect("One solution");
    window.drag((1, 3), (1, 4));
    assert!(window.app().scene().candidates.is_empty());
    window.harness.get_by_label("What is not needed").click_accesskit();
    window.settle();
    window.expect("The thermometer at row 1, column 3");
    assert!(!window.shows("The thermometer at row 1, column 1"));
}

#[test]
fn new_game_offers_every_variant() {
    let mut window = Window::new();
    window.run(Command::ChooseNewPuzzle);
    window.click("Thermo, kropki and more…");
    window.settle();
    for variant in crate::generate::VARIANTS.iter() {
        window.harness.get_by_label(&crate::app::words::variant_label(variant));
    }
}
