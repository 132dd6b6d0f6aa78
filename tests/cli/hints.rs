//! `hint`, practice puzzles, and the logic of other sizes and rules.

use serde_json::{Value, json};

use super::*;

/// After the easy digits, a skyscraper is the only way on.
const HARD: &str =
    ".6912.....47..51...2.....6...297...6.9.....1.6...419...8.....2...47..69.....1285.";

/// A 4×4 whose first digit is the last of a cage.
const KILLER: &str =
    r#"{"givens": "1......2..4..3..", "cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}]}"#;

fn object(arguments: &str, input: &str, status: i32) -> Value {
    serde_json::from_str(&run(arguments, &[input]).quietly(status)).unwrap()
}

fn board(givens: &str, entries: &str) -> String {
    json!({"givens": givens, "entries": format!("{entries:.<81}")}).to_string()
}

fn place_of(cell: &Value) -> usize {
    let name = cell.as_str().unwrap().as_bytes();
    usize::from((name[1] - b'1') * 9 + name[3] - b'1')
}

#[test]
fn a_hint_starts_from_the_players_digits() {
    let mut entries = vec![b'.'; 81];
    let path = object("explain --json", HARD, 0);
    for placed in path["steps"].as_array().unwrap().iter().map_while(|it| it["place"].get(0)) {
        entries[place_of(&placed[0])] = b'0' + placed[1].as_u64().unwrap() as u8;
    }
    let stuck = board(HARD, str::from_utf8(&entries).unwrap());
    let hint = object("hint --json", &stuck, 0);
    assert_eq!((&hint["puzzle"], &hint["mistakes"]), (&json!(HARD), &json!([])));
    let [first, last] = &hint["steps"].as_array().unwrap()[..] else { panic!("{hint}") };
    assert_eq!((&first["technique"], &first["place"]), (&json!("Skyscraper"), &json!([])));
    assert_eq!(entries[place_of(&last["place"][0][0])], b'.');
    assert!(run("hint", &[&stuck]).quietly(0).contains("2 steps to a digit:\n   1. "));
}

#[test]
fn a_hint_for_a_cell_places_only_that_cell() {
    let hint = object("hint --json --cell R1C3", PUZZLE, 0);
    let placed = hint["steps"].as_array().unwrap().iter().filter_map(|step| step["place"].get(0));
    assert_eq!(placed.collect::<Vec<_>>(), [&json!(["r1c3", 4])]);
    assert!(run("hint --cell r1c1", &[PUZZLE]).quietly(0).ends_with("is already 5.\n"));
    run("hint --cell r10c1", &[PUZZLE]).failing_with("is 9×9, so it has no cell r10c1");
}

#[test]
fn mistakes_come_instead_of_steps() {
    let wanted = json!({"puzzle": PUZZLE, "verdict": "unique", "mistakes": ["r1c3"], "steps": []});
    assert_eq!(object("hint --json", &board(PUZZLE, "..16"), 0), wanted);
    let marked = json!({"givens": PUZZLE, "marks": {"r1c3": "12"}}).to_string();
    assert_eq!(object("hint --json", &marked, 0), wanted);
}

#[test]
fn a_broken_or_finished_puzzle_gets_no_hint() {
    let wanted = json!({"puzzle": TWO_WAYS, "verdict": "multiple", "mistakes": [], "steps": []});
    assert_eq!(object("hint --json", TWO_WAYS, 1), wanted);
    assert!(run("hint", &[SOLUTION]).quietly(0).ends_with("The puzzle is finished.\n"));
}

#[test]
fn a_killer_is_hinted_explained_and_rated_by_its_sums() {
    for command in ["hint --json", "explain --json"] {
        let step = &object(command, KILLER, 0)["steps"][0];
        assert_eq!(step["technique"], "Last cell of a cage");
        assert_eq!(step["place"], json!([["r1c2", 2]]));
    }
    assert_eq!(run("rate", &[KILLER]).quietly(0), "1......2..4..3..\t1.2\teasy\n");
}

#[test]
fn a_practice_puzzle_needs_its_technique_and_nothing_harder() {
    let puzzles = run("generate --technique xy-WING --count 2 --seed 3", &[]).quietly(0);
    assert_eq!(puzzles, run("generate --technique XY-wing --count 2 --seed 3", &[]).quietly(0));
    assert_eq!(puzzles.lines().count(), 2);
    for puzzle in puzzles.lines() {
        let path = object("explain --json", puzzle, 0);
        assert_eq!(path["rating"], 4.2);
        assert!(path["steps"].as_array().unwrap().iter().any(|it| it["technique"] == "XY-wing"));
    }
}

#[test]
fn why_gives_the_clash_or_the_steps_against_each_wrong_digit() {
    let wrong = board(PUZZLE, "..1.....9");
    let hint = object("hint --why --json", &wrong, 0);
    assert_eq!(hint["mistakes"], json!(["r1c3", "r1c9"]));
    let [reasoned, clash] = &hint["why"].as_array().unwrap()[..] else { panic!("{hint}") };
    assert_eq!((&clash["cell"], &clash["steps"]), (&json!("r1c9"), &json!([])));
    assert!(!reasoned["steps"].as_array().unwrap().is_empty(), "{hint}");
    let plain = run("hint --why", &[&wrong]).quietly(0);
    assert!(plain.contains("Row 1, column 3 cannot be 1") && plain.contains("Two 9s in column 9"));
    assert_eq!(object("hint --why --json", PUZZLE, 0)["why"], json!([]));
}
