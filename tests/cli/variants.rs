//! The commands on other sizes and rules, and on games in progress.

use serde_json::{Value, json};

use super::*;

/// Without its cage it has three solutions.
const KILLER: &str =
    r#"{"givens": "1..4..1..1.3....", "cages": [{"sum": 5, "cells": ["r2c1", "r3c1"]}]}"#;
const SMALL: &str = "12.43.12.1434.21";
const SMALL_SOLUTION: &str = "1234341221434321";

#[test]
fn sizes_and_rules_mix_in_one_list() {
    let list = [SMALL, KILLER, PUZZLE];
    let solved = [SMALL_SOLUTION, SMALL_SOLUTION, SOLUTION].map(|it| format!("{it}\tunique\n"));
    for solver in ["fast", "portable", "backtrack"] {
        assert_eq!(run(&format!("solve --solver {solver}"), &list).quietly(0), solved.concat());
    }
    assert_eq!(run("count", &list).quietly(0), "1\n1\n1\n");
    assert!(run("print -o -", &list).quietly(0).starts_with("%PDF"));
}

#[test]
fn rate_and_explain_use_the_rules() {
    assert!(run("rate", &[KILLER]).quietly(0).starts_with("1..4..1..1.3....\t"));
    assert!(run("explain", &[KILLER]).quietly(0).contains(SMALL_SOLUTION));
}

#[test]
fn check_knows_the_rules() {
    let diagonal = r#"{"givens": "1.........1.....", "diagonals": true}"#;
    let report: Value = serde_json::from_str(&run("check --json", &[diagonal]).quietly(1)).unwrap();
    assert_eq!(report["puzzle"], "1.........1.....");
    assert_eq!(report["clashes"], json!([["r1c1", "r3c3"]]));
    assert!(report["rule_repairs"].is_array());
    assert!(run("check", &[KILLER]).quietly(0).contains("One solution."));
}

#[test]
fn convert_keeps_the_rules_or_names_those_it_would_lose() {
    let board = run("convert --to json", &[KILLER]).quietly(0);
    for form in ["json", "ron", "sudokupad"] {
        let written = run(&format!("convert --to {form}"), &[KILLER]).quietly(0);
        assert_eq!(run("convert --to json", &[&written]).quietly(0), board);
    }
    for form in ["line", "grid"] {
        let convert = format!("convert --to {form}");
        let written = run(&convert, &[SMALL, KILLER])
            .failing_with("Puzzle 2 would lose rules in that form: killer");
        assert_eq!(run("convert --to line", &[&written]).quietly(0), format!("{SMALL}\n"));
    }
}

#[test]
fn a_link_carries_a_further_rule_or_names_it() {
    let with = |rule| json!({"givens": SMALL, "rules": [rule]}).to_string();
    let thermo = with(json!({"kind": "thermo", "cells": ["r1c1", "r1c2"]}));
    let link = run("convert --to sudokupad", &[&thermo]).quietly(0);
    let as_json = |text: &str| run("convert --to json", &[text]).quietly(0);
    assert_eq!(as_json(&link), as_json(&thermo));
    run("convert --to line", &[&thermo]).failing_with("would lose rules in that form: thermo");
    let only = with(json!({"kind": "only", "cells": ["r1c2"], "digits": [2, 3]}));
    run("convert --to sudokupad", &[&only]).failing_with("in that form: pencilmark");
}

#[test]
fn the_json_board_keeps_the_players_work() {
    let entries = format!("..4{}", ".".repeat(78));
    let game = json!({"size": 9, "box": [3, 3], "givens": PUZZLE, "entries": entries, "marks": {"r1c4": "26"}, "title": "Sunday"});
    let written = run("convert --to json", &[&game.to_string()]).quietly(0);
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), game);
}

#[test]
fn a_half_painted_jigsaw_converts_but_has_no_verdict() {
    let board = r#"{"givens": "1...............", "regions": "AAA............."}"#;
    assert!(run("convert --to ron", &[board]).quietly(0).contains("version: 2"));
    run("solve", &[board]).failing_with("Puzzle 1 is unfinished: the region at r1c1 has 3 cells");
}

#[test]
fn generate_prints_a_line_for_a_size_and_a_board_for_rules() {
    let line = run("generate --level easy --size 6 --seed 1", &[]).quietly(0);
    assert_eq!(line.trim().len(), 36);
    let board =
        run("generate --level medium --size 6 --rules Killer,jigsaw --seed 1", &[]).quietly(0);
    assert!(board.contains("\"cages\"") && board.contains("\"regions\""), "{board}");
    assert!(run("rate", &[&board]).quietly(0).ends_with("\tmedium\n"));
    run("generate --level easy --size 6 --rules windoku", &[]).failing_with("no room for windows");
    run("generate --level extreme --size 4", &[]).failing_with("no harder than easy");
}

#[test]
fn check_finds_a_forgotten_rule() {
    let board = run("generate --level hard --rules diagonal --seed 1", &[]).quietly(0);
    let board: serde_json::Value = serde_json::from_str(&board).unwrap();
    let report = run("check --json", &[board["givens"].as_str().unwrap()]).quietly(1);
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["rule_repairs"][0]["board"], board);
}

#[test]
fn check_names_a_clash_once() {
    let report = run("check", &[&format!("3.........3{}", ".".repeat(70))]).quietly(1);
    assert_eq!((report.matches("Two 3s").count(), report.contains("mends")), (1, false));
}

#[test]
fn a_guessed_box_shape_is_said_on_standard_error() {
    let ran = run("solve", &[PUZZLE, ".....4..36.1....6..5....2.61..3....."]);
    assert_eq!((ran.status, ran.output.matches("unique").count()), (0, 2));
    assert!(ran.errors.contains("Puzzle 2: The box shape is a guess"), "{}", ran.errors);
}

#[test]
fn check_offers_no_repair_where_rules_were_not_read() {
    let board = json!({"givens": MISTYPED, "note": "Cages multiply.", "unread_rules": true});
    let report = run("check --json", &[&board.to_string()]).quietly(1);
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!((&report["verdict"], &report["repairs"]), (&json!("none"), &json!([])));
}

#[test]
fn convert_keeps_the_note() {
    let board = json!({"size": 9, "box": [3, 3], "givens": TWO_WAYS, "note": "Two\nlines \u{9b}"});
    for form in ["json", "ron", "sudokupad"] {
        let written = run(&format!("convert --to {form}"), &[&board.to_string()]).quietly(0);
        assert!(written.is_ascii(), "{written}");
        let read = run("convert --to json", &[&written]).quietly(0);
        assert_eq!(serde_json::from_str::<Value>(&read).unwrap(), board);
    }
}
