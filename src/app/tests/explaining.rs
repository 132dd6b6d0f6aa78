use std::collections::HashSet;

use super::*;

#[test]
fn a_hint_says_where_then_why_and_then_places_the_digit() {
    let mut window = Window::playing();
    window.key(Key::H);
    assert!(window.step().is_none());
    window.click("Show why");
    let explanation = window.step().unwrap();
    window.expect(&explanation.text);
    assert!(!window.board().has_work());
    window.click("Place it");
    assert_eq!(
        window.board().entries,
        solution().sized().only(explanation.placement.unwrap().cell.into())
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
    window.paste(&crate::generate(crate::Level::Hard, 1).to_string());
    let mut reasons = HashSet::new();
    while !window.board().is_complete() {
        window.key(Key::H);
        if let Some(step) = window.step() {
            assert!(reasons.insert((step.text.clone(), step.letters.clone())), "{}", step.text);
        }
    }
    assert!(window.shows("Finished") && !window.shows("Well done"));
}

#[test]
fn a_walkthrough_leaves_the_work_alone_until_asked() {
    let mut window = Window::playing();
    window.click_cell(9, 1);
    window.type_keys("3");
    let before = window.board();
    window.key(Key::T);
    window.expect("Step 1 of 50");
    window.click("The clues");
    window.key(Key::ArrowDown);
    window.click("Next");
    window.expect("Step 3 of 51");
    assert_eq!(window.board(), before);
    window.click("Play from here");
    assert_eq!(window.board().entries.filled().len(), 3);
    window.expect("Row 9, column 1, your 3");
}

#[test]
fn a_hint_for_the_selected_cell_ends_with_its_digit() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.press(Modifiers::SHIFT, Key::H);
    while window.app().situation().activity.is_some() {
        window.key(Key::H);
    }
    window.expect("Row 1, column 3, your 4");
}

#[test]
fn a_hint_that_is_asked_for_straight_after_a_paste_waits_for_the_verdict() {
    let mut window = Window::new();
    window.send([Event::Paste(CLASSIC.into())].into_iter().chain(stroke(
        Key::H,
        Key::H,
        Modifiers::NONE,
    )));
    window.expect("Show why");
}

#[test]
fn escape_calls_off_every_key_that_waits() {
    let mut window = Window::playing();
    let app = window.harness.state_mut().as_mut().unwrap();
    app.outbox.start::<Command>(crate::app::jobs::Kind::Open, |job| {
        loop {
            job.cancel.check()?;
            std::thread::yield_now();
        }
    });
    app.waiting.extend((0..60).map(|_| Command::Hint.into()));
    app.take([Command::Cancel.into()]);
    assert!(
        app.waiting.is_empty() && !app.outbox.jobs().any_running(&[crate::app::jobs::Kind::Open])
    );
    window.settle();
    assert!(!window.board().has_work());
}

#[test]
fn one_more_press_says_why_a_digit_is_wrong_and_the_last_takes_it_out() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("1hh");
    assert!(window.step().is_none());
    window.click("Show why");
    window.expect("Why row 1, column 3 is not 1");
    while window.shows("Next step") {
        window.click("Next step");
    }
    window.expect(&window.step().unwrap().text);
    assert_eq!(window.board().entries.filled().len(), 1);
    window.click("Take it out");
    assert!(!window.board().has_work() && window.app().situation().activity.is_none());
}

#[test]
fn the_reason_against_a_digit_has_the_marks_that_it_took() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("f1hh");
    assert!(window.board().taken_marks[1].iter().any(|marks| !marks.is_empty()));
    window.click("Show why");
    assert!(window.step().is_some());
    assert_eq!(window.app().scene().candidates, []);
}

#[test]
fn check_leads_to_the_reason_against_the_selected_digit() {
    let mut window = Window::playing();
    window.click_cell(1, 3);
    window.type_keys("1");
    window.click_cell(9, 1);
    window.type_keys("9c");
    window.click("Show where");
    window.click("Show why");
    window.expect("Why row 9, column 1 is not 9");
    assert!(window.step().is_none() && window.app().scene().look_at.len() == 2);
}

#[test]
fn a_wing_has_a_key_to_its_colours_and_its_nudge_shows_the_digits_that_it_asks_about() {
    let (puzzle, lesson) = crate::logic::Technique::XyWing.example().unwrap();
    let mut window = Window::new();
    window.paste(&puzzle.givens.or(&lesson.position().grid()).to_string());
    while window.app().scene().look_at.len() != 1 || window.app().scene().candidates.is_empty() {
        assert!(!window.board().is_complete());
        window.key(Key::H);
    }
    let scene = window.app().scene();
    assert!(scene.look_at.contains(scene.candidates[0].0) && scene.candidates[0].1.has_several());
    window.key(Key::H);
    window.expect("key digit");
    window.expect("to cross out");
}

#[test]
fn a_hint_for_a_cell_places_the_digits_on_its_way() {
    let mut window = Window::new();
    window
        .paste(".6912.....47..51...2.....6...297...6.9.....1.6...419...8.....2...47..69.....1285.");
    window.click_cell(9, 9);
    window.run(Command::HintHere);
    for _ in 0..60 {
        if window.shows("to row 9, column 9") {
            window.run(Command::Hint);
        }
    }
    let entries = window.board().entries;
    assert!(entries[crate::testing::cell(9, 9)].is_some() && entries.filled().len() > 1);
}
