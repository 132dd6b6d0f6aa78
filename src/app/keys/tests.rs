//! Each row is a key as egui reports it (held, named, placed, typed), then what it means in Enter
//! clues and in Play.

use Key::*;
use OperatingSystem::{Mac, Nix, Windows};

use super::*;

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);
const CMD: Modifiers = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);

type Case = (Modifiers, Key, Key, &'static str, &'static str, &'static str);

fn classic(platform: OperatingSystem) -> Keyboard {
    Keyboard { focus: Focus::Board, mode: Mode::Play, highest_digit: 9, platform }
}

fn event(key: Key, physical: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(physical), pressed, repeat: false, modifiers }
}

fn meaning(events: &[Event], keyboard: Keyboard) -> String {
    let in_words = |typed| match typed {
        Typed::Run(command) => format!("{command:?}"),
        Typed::Board(BoardKey::Digit { value, layer: None }) => value.to_string(),
        Typed::Board(BoardKey::Digit { value, layer: Some(layer) }) => format!("{layer:?} {value}"),
        Typed::Board(BoardKey::Arrow { rows, columns, extend }) => {
            format!("{} {rows} {columns}", if extend { "extend" } else { "move" })
        }
        Typed::Board(BoardKey::Home { extend: false }) => "Home".into(),
        Typed::Board(BoardKey::End { extend: false }) => "End".into(),
        Typed::Board(key) => format!("{key:?}"),
        other => format!("{other:?}"),
    };
    let input = RawInput { events: events.to_vec(), ..RawInput::default() };
    read(&input, keyboard).into_iter().map(in_words).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn check_after(before: &[Event], keyboard: Keyboard, cases: &[Case]) {
    for case @ &(held, key, physical, text, in_clues, in_play) in cases {
        let mut events = before.to_vec();
        events.push(event(key, physical, true, held));
        events.extend((!text.is_empty()).then(|| Event::Text(text.into())));
        events.push(event(key, physical, false, held));
        let meanings = [Mode::EnterClues, Mode::Play]
            .map(|mode| meaning(&events, Keyboard { mode, ..keyboard }));
        assert_eq!(meanings, [in_clues, in_play], "{case:?}");
    }
}

#[track_caller]
fn check(keyboard: Keyboard, cases: &[Case]) {
    check_after(&[], keyboard, cases);
}

#[test]
fn us() {
    let cases = [
        (PLAIN, Num4, Num4, "4", "4", "4"),
        (SHIFT, Num4, Num4, "$", "4", "Corner 4"),
        (SHIFT, Exclamationmark, Num1, "!", "1", "Corner 1"),
        (SHIFT, Num8, Num8, "*", "Blank", "Corner 8"),
        (CTRL, Num4, Num4, "", "4", "Centre 4"),
        (CTRL_SHIFT, Num4, Num4, "", "4", "Colour 4"),
        (ALT, Num4, Num4, "4", "", "Colour 4"),
        (PLAIN, Num0, Num0, "0", "Zero", "Zero"),
        (CTRL, Num0, Num0, "", "ZoomReset", "ZoomReset"),
        (PLAIN, Minus, Minus, "-", "Blank", ""),
        (SHIFT, Minus, Minus, "_", "Blank", ""),
        (SHIFT, X, X, "X", "Blank", ""),
        (PLAIN, Period, Period, ".", "Zero", "Zero"),
        (SHIFT, Period, Period, ">", "", ""),
        (PLAIN, Space, Space, " ", "Space", "Space"),
        (CTRL_SHIFT, Plus, Equals, "", "ZoomIn", "ZoomIn"),
        (PLAIN, H, H, "h", "Hint", "Hint"),
        (ALT, H, H, "h", "", ""),
        (PLAIN, Home, Home, "", "Home", "Home"),
        (PLAIN, End, End, "", "End", "End"),
        (SHIFT, ArrowDown, ArrowDown, "", "extend 1 0", "extend 1 0"),
    ];
    [Nix, Windows, Mac].into_iter().for_each(|platform| check(classic(platform), &cases));
}

#[test]
fn azerty() {
    let cases = [
        (SHIFT, Num4, Num4, "4", "4", "4"),
        (SHIFT, Num0, Num0, "0", "Zero", "Zero"),
        (PLAIN, Quote, Num4, "'", "4", "4"),
        (PLAIN, Num2, Num2, "é", "2", "2"),
        (PLAIN, Minus, Num6, "-", "Blank", "6"),
        (PLAIN, Num8, Num8, "_", "Blank", "8"),
        (SHIFT, Period, Comma, ".", "Zero", "Zero"),
        (CTRL, Minus, Num6, "", "ZoomOut", "ZoomOut"),
        (CTRL, Quote, Num4, "", "4", "Centre 4"),
        (CTRL, Z, W, "", "Undo", "Undo"),
    ];
    check(classic(Nix), &cases);
}

#[test]
fn czech() {
    let cases = [
        (SHIFT, Num2, Num2, "2", "2", "2"),
        (PLAIN, Num2, Num2, "ě", "2", "2"),
        (PLAIN, Plus, Num1, "+", "1", "1"),
        (CTRL, Plus, Num1, "", "ZoomIn", "ZoomIn"),
        (CTRL, Num2, Num2, "", "2", "Centre 2"),
    ];
    check(classic(Nix), &cases);
}

#[test]
fn german() {
    let cases = [
        (SHIFT, Slash, Num7, "/", "7", "Corner 7"),
        (CTRL_SHIFT, Slash, Num7, "", "7", "Colour 7"),
        (CTRL_SHIFT, Equals, Num0, "", "ZoomIn", "ZoomIn"),
        (CTRL, Plus, CloseBracket, "", "ZoomIn", "ZoomIn"),
        (SHIFT, CloseBracket, CloseBracket, "*", "Blank", ""),
        (PLAIN, Minus, Slash, "-", "Blank", ""),
        (CTRL, Z, Y, "", "Undo", "Undo"),
    ];
    check(classic(Nix), &cases);
}

#[test]
fn russian() {
    let cases = [(PLAIN, H, H, "р", "Hint", "Hint"), (PLAIN, Period, Period, "ю", "", "")];
    check(classic(Nix), &cases);
}

#[test]
fn with_num_lock_off_the_pad_moves() {
    let cases = [
        (PLAIN, ArrowLeft, Num4, "", "move 0 -1", "move 0 -1"),
        (CTRL, ArrowUp, Num8, "", "extend -1 0", "extend -1 0"),
        (PLAIN, Home, Num7, "", "Home", "Home"),
        (PLAIN, PageDown, Num3, "", "NextListed", "NextListed"),
        (PLAIN, Insert, Num0, "", "PushClues", "PushClues"),
        (PLAIN, Clear, Num5, "", "", ""),
    ];
    [Nix, Windows].into_iter().for_each(|platform| check(classic(platform), &cases));
    check(classic(Windows), &[(SHIFT, ArrowLeft, Num4, "", "extend 0 -1", "extend 0 -1")]);
}

#[test]
fn shift_with_the_pad_writes_corner_marks() {
    check(classic(Nix), &[(SHIFT, Home, Num7, "", "7", "Corner 7")]);
    let hidden = [event(ShiftLeft, ShiftLeft, false, SHIFT), Event::ModifiersChanged(PLAIN)];
    let cases = [
        (PLAIN, Home, Num7, "", "7", "Corner 7"),
        (PLAIN, Clear, Num5, "", "5", "Corner 5"),
        (CTRL, ArrowUp, Num8, "", "8", "Colour 8"),
        // Here Shift really was let go.
        (PLAIN, Num7, Num7, "7", "7", "7"),
        (CTRL, Num7, Num7, "", "7", "Centre 7"),
        (PLAIN, ArrowUp, ArrowUp, "", "move -1 0", "move -1 0"),
    ];
    check_after(&hidden, classic(Windows), &cases);
}

#[test]
fn a_mac_needs_neither_insert_nor_the_screenshot_keys() {
    let cases = [
        (CMD, Num3, Num3, "", "3", "Centre 3"),
        (ALT, Num3, Num3, "£", "", "Colour 3"),
        (ALT, OpenBracket, Num5, "[", "", "Colour 5"),
        (CMD, I, I, "", "PushClues", "PushClues"),
        (CMD, Backspace, Backspace, "", "PullClues", "PullClues"),
        (CMD, Q, Q, "", "Quit", "Quit"),
    ];
    check(classic(Mac), &cases);
}

#[test]
fn letters_are_digits_on_a_board_that_needs_them() {
    let cases = [
        (PLAIN, A, Q, "a", "10", "10"),
        (PLAIN, Q, A, "q", "", ""),
        (PLAIN, C, C, "c", "12", "12"),
        (SHIFT, G, G, "G", "16", "Corner 16"),
        (PLAIN, H, H, "h", "Hint", "Hint"),
        (PLAIN, E, E, "e", "14", "14"),
        (ALT, E, E, "e", "SetMode(EnterClues)", "SetMode(EnterClues)"),
        (ALT, F, F, "f", "FillCandidates", "FillCandidates"),
        (ALT, G, G, "g", "", ""),
        (CTRL, A, A, "", "SelectAll", "SelectAll"),
    ];
    check(Keyboard { highest_digit: 16, ..classic(Nix) }, &cases);
    let twelve =
        [(PLAIN, C, C, "c", "12", "12"), (PLAIN, F, F, "f", "FillCandidates", "FillCandidates")];
    check(Keyboard { highest_digit: 12, ..classic(Nix) }, &twelve);
    check(classic(Nix), &[(PLAIN, C, C, "c", "Check", "Check"), (PLAIN, A, A, "a", "", "")]);
}

#[test]
fn a_control_keeps_its_own_keys() {
    let on_a_button = [
        (PLAIN, Num4, Num4, "4", "4", "4"),
        (PLAIN, Space, Space, " ", "", ""),
        (PLAIN, ArrowUp, ArrowUp, "", "", ""),
    ];
    check(Keyboard { focus: Focus::Control, ..classic(Nix) }, &on_a_button);
    let in_a_field = [
        (PLAIN, Num4, Num4, "4", "", ""),
        (PLAIN, H, H, "h", "", ""),
        (CTRL, Z, Z, "", "", ""),
        (CTRL, Backspace, Backspace, "", "", ""),
        (CTRL, S, S, "", "Save", "Save"),
    ];
    check(Keyboard { focus: Focus::Text, ..classic(Nix) }, &in_a_field);
}

#[test]
fn text_with_no_key_is_typed_too() {
    let keyboard = Keyboard { mode: Mode::EnterClues, ..classic(Nix) };
    assert_eq!(meaning(&[Event::Text("5*,?".into())], keyboard), "5, Blank, Zero");
}
