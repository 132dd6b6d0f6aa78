use std::collections::HashSet;

use super::*;
use crate::app::examples::EXAMPLES;

#[test]
fn a_hint_says_where_then_why_and_then_places_the_digit() {
    let mut window = Window::playing();
    window.key(Key::H);
    assert!(window.app().lesson().is_none());
    window.click("Show why");
    let explanation = window.app().lesson().unwrap().explanation.clone();
    window.expect(&explanation.text);
    assert!(!window.board().has_work());
    window.click("Place it");
    assert_eq!(
        window.board().entries,
        solution().only(explanation.placement.unwrap().cell.into()).into()
    );
}

#[test]
fn a_wrong_digit_is_pointed_out_before_any_step() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("1hh");
    window.expect("Row 1, column 3, your 1, wrong");
}

#[test]
fn hints_alone_finish_a_hard_puzzle_and_never_repeat() {
    let mut window = Window::new();
    window.paste(EXAMPLES[1].1);
    let mut reasons = HashSet::new();
    while !window.board().is_complete() {
        window.key(Key::H);
        if let Some(lesson) = window.app().lesson() {
            assert!(reasons.insert(lesson.explanation.text.clone()), "{}", lesson.explanation.text);
        }
    }
    window.expect("Well done");
}

#[test]
fn a_walkthrough_leaves_the_work_alone_until_asked() {
    let mut window = Window::playing();
    window.click_cell(9, 1);
    window.type_keys("3");
    let before = window.board();
    window.key(Key::T);
    window.key(Key::ArrowDown);
    window.click("Next");
    window.expect("Step 3 of 51");
    assert_eq!(window.board(), before);
    window.click("Play from here");
    assert_eq!(window.board().entries.filled().len(), 3);
    window.expect("Row 9, column 1, your 3");
}
