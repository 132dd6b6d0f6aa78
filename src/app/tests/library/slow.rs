//! Puzzles whose verdict is out of reach: too slow to find, or resting on rules that were not read.

use itertools::Itertools;

use super::*;
use crate::app::files::Open;
use crate::game::{Check, Edit};
use crate::grid::SizedGrid;
use crate::testing::cell;

/// A 16×16 killer with no givens and large cages, which straddle the boxes.
fn too_hard(givens: &str) -> String {
    let cells = (0..16).cartesian_product(0..16);
    let cages = cells.into_group_map_by(|(row, column)| ((row + 1) / 3, (column + 1) / 3));
    let cage = |cells: Vec<(usize, usize)>| {
        let digit = |(row, column): &(usize, usize)| (4 * row + row / 4 + column) * 7 % 16 + 1;
        let names = cells.iter().map(|(row, column)| format!("r{}c{}", row + 1, column + 1));
        serde_json::json!({ "sum": cells.iter().map(digit).sum::<usize>(), "cells": names.collect_vec() })
    };
    let cages = cages.into_values().sorted().map(cage).collect_vec();
    serde_json::json!({ "size": 16, "cages": cages, "givens": format!("{givens:.<256}") })
        .to_string()
}

impl Window {
    fn act_until_slow(&mut self, action: impl Into<Action>) {
        self.harness.state_mut().as_mut().unwrap().waiting.push_back(action.into());
        self.run_until(|app| app.session.is_verdict_slow());
    }
}

#[test]
fn a_puzzle_that_is_too_hard_opens_with_its_verdict_pending_until_escape() {
    let mut window = Window::new();
    window.act_until_slow(Open::Text(too_hard("")));
    assert_eq!(window.board().size().side(), 16);
    window.expect("Checking the clues");
    window.key(Key::Escape);
    window.expect("Not checked");
    window.act_until_slow(Command::Hint);
    (0..2).for_each(|_| {
        window.harness.input_mut().events.extend(stroke(Key::Escape, Key::Escape, Modifiers::NONE))
    });
    window.settle();

    let Window { home, .. } = window.restart();
    let app = App::new(
        &egui::Context::default(),
        Arc::new(Scripted::default()),
        Some(home.path().join("store")),
    );
    assert!(!app.outbox.jobs().any_running(&[Kind::Verdict]));
}

#[test]
fn the_verdict_on_the_clues_before_an_edit_does_not_stay() {
    let mut window = Window::new();
    window.act(Open::Text(too_hard("11")));
    window.settle();
    window.expect("No solution");
    window.act_until_slow(Edit::Givens(SizedGrid::empty(window.board().size())));
    assert!(!window.shows("No solution"));
    window.key(Key::Escape);
}

#[test]
fn my_puzzles_gives_up_rating_a_puzzle_and_remembers_that() {
    let mut window = Window::new();
    let board =
        crate::format::read_text(&too_hard(""), &Default::default()).unwrap().puzzles.board(0);
    let begin = crate::app::session::SessionAction::Begin(
        board.into(),
        crate::game::Mode::Play,
        Box::default(),
    );
    let app = window.harness.state_mut().as_mut().unwrap();
    app.outbox.send(begin);
    app.outbox.send(Command::New);
    window.settle();
    assert_eq!(window.games()[0].check, Check::NotYet);
    let window = window.restart();
    let (stored, _) = crate::app::files::store::index::load(&window.path("store"), drop);
    assert!(matches!(&stored[..], [game] if game.check == Check::TooSlow && !game.is_unchecked()));
}

#[test]
fn clues_with_unread_rules_get_no_typo_advice() {
    let mut window = Window::new();
    let board = Board {
        has_unread_rules: true,
        ..Board::new(classic().with(cell(1, 3), classic()[cell(1, 1)]))
    };
    window.paste(&crate::format::to_ron(&board));
    window.expect("Some rules are not read");
    assert!(
        window.app().session.diagnosis().is_none() && !window.app().session.may_hold_own_digits()
    );
}

#[test]
fn after_a_refusal_the_clues_open_with_the_setters_words() {
    let words = "Each digit counts the circles that hold it.";
    let givens = format!("12{}", ".".repeat(79));
    let mut window = Window::new();
    window.paste(&serde_json::json!({"givens": givens, "ruleset": words}).to_string());
    assert!(window.board().is_empty());
    window.click("Open the clues anyway");
    assert_eq!(window.board().givens.to_string(), givens);
    assert!(window.board().has_unread_rules);
    window.expect(words);
}
