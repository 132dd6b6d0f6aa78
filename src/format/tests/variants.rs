//! Rules beyond the classic ones, in each program's notation.

use super::*;
use crate::grid::CellSet;
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Cage, Puzzle, Regions, Rules};

const REGIONS: &str =
    "AAABBBCCCAAABBBCCCAADBBBCCCDDAEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";

fn jigsaw() -> Rules {
    only_board(&format!(r#"{{"givens": "{PUZZLE}", "regions": "{REGIONS}"}}"#)).rules().clone()
}

/// Each row of each box is a cage.
fn killer() -> Rules {
    let cage = |cells: &[Cell]| Cage {
        cells: cells.iter().copied().collect::<CellSet>(),
        sum: Some(cells.iter().map(|it| u16::from(SOLUTION.as_bytes()[it.index()] - b'0')).sum()),
    };
    Rules::CLASSIC.with_cages(Cell::all().collect_vec().chunks(3).map(cage).collect::<Vec<_>>())
}

#[track_caller]
fn assert_each_has(rules: &Rules, texts: impl IntoIterator<Item = String>) {
    for text in texts {
        assert_eq!(only_board(&text).rules(), rules, "{text}");
    }
}

#[test]
fn any_rules_survive_our_forms_and_a_sudokupad_link() {
    let rules = killer().with(DIAGONALS).with(WINDOWS).with_regions(jigsaw().regions);
    let board =
        Board { title: "A \"mix\"".into(), ..Puzzle::new(rules, grid(PUZZLE).into()).into() };
    for text in [to_ron(&board), write(&board, Form::Json), write(&board, Form::SudokuPad)] {
        assert_eq!(only_board(&text), board, "{text}");
    }
}

#[test]
fn indented_json_reads_the_same_among_other_text() {
    let mut board = Board::from(Puzzle::new(killer(), grid(PUZZLE).into()));
    board.entries[cell(1, 3)] = Digit::from_char('4');
    board.centre_marks[cell(2, 2)] = digits("27");
    let value: serde_json::Value = serde_json::from_str(&write(&board, Form::Json)).unwrap();
    let json = format!("{value:#}");
    for text in [
        format!("```json\n{json}\n```"),
        format!("Here it is:\n\n{json}\n\nAny ideas?").replace('\n', "\r\n"),
        format!("{json}\nAny ideas?"),
    ] {
        assert_eq!(only_board(&text), board, "{text}");
    }
    assert_eq!(&*only_board(&format!("Sunday\n{json}")).title, "Sunday");
    assert_each_gives(&[PUZZLE, OTHER], [format!("Two:\n{json}\n{OTHER}")]);
    let after = json.lines().count() + 3;
    let error = outcome(&format!("Two:\r\n{json}\r\n\r\n{{\"givens\": \"12\", \"size\": 4}}"));
    assert!(
        error.as_ref().unwrap_err().to_lowercase().contains(&format!("line {after}")),
        "{error:?}"
    );
}

#[test]
fn damaged_json_gives_no_puzzle_without_its_rule() {
    let text = format!("{{\n  \"givens\": \"{PUZZLE}\",\n  \"windows\": true,\n}}");
    let cancel = Cancel::default();
    let mut reader = PuzzleReader::new(text.as_bytes(), None, Keep::Clues, &cancel).unwrap();
    let error = reader.read(&mut Puzzles::default(), 1, &cancel).unwrap_err().to_string();
    assert!(error.contains("`windows`") && error.to_lowercase().contains("line 3"), "{error}");
}

#[test]
fn a_key_or_a_notation_states_diagonals_and_windows() {
    assert_each_has(
        &Rules::CLASSIC.with(DIAGONALS),
        [
            format!(r#"{{"variant": "x", "puzzles": ["{PUZZLE}"]}}"#),
            format!(r#"{{"puzzle": "{PUZZLE}", "options": {{"diagonal": true}}}}"#),
            "3x3x:5_3zzza".to_owned(),
        ],
    );
    assert_each_has(
        &Rules::CLASSIC.with(WINDOWS),
        [
            format!(r#"{{"puzzle": "{PUZZLE}", "hyper": true}}"#),
            "https://sudokupad.app/scf53KxLxMxNxOx*w".to_owned(),
        ],
    );
}

#[test]
fn a_jigsaw_has_a_map_beside_its_clues() {
    let digits = REGIONS.bytes().map(|letter| char::from(letter - b'A' + b'1')).collect::<String>();
    assert!(matches!(jigsaw().regions, Regions::Jigsaw(_)));
    assert_each_has(
        &jigsaw(),
        [
            format!("{PUZZLE}{REGIONS}"),
            format!("{PUZZLE} {digits}"),
            format!(r#"{{"puzzle": "{PUZZLE}", "regions": "{REGIONS}"}}"#),
            format!(r#"{{"puzzle": "{PUZZLE}", "map": [{}]}}"#, digits.chars().join(",")),
            format!(
                "https://www.sudokuwiki.org/jigsaw.aspx?shape=33&jigmap={digits}&bd={}",
                PUZZLE.replace('.', "0")
            ),
        ],
    );
}

#[test]
fn killer_strings_give_their_cages() {
    let sums = killer().cages().map(|cage| cage.sum.unwrap()).collect_vec();
    let each = |cage: &dyn Fn(u16, u16) -> String| {
        sums.iter().zip(0..).map(|(&sum, nth)| cage(sum, nth)).join("")
    };
    let numbered =
        format!("3x3::k:{}", each(&|sum, nth| format!("{}:", sum * 256 + nth).repeat(3)));
    let wrapped = numbered.chars().chunks(70).into_iter().map(String::from_iter).join("\n");
    assert_each_has(
        &killer(),
        [
            numbered,
            format!("Try this:\n{wrapped}\nGood luck"),
            format!("SumoCueV1{}", each(&|sum, nth| format!("={sum}+{0}+{0}", nth * 3))),
            each(&|sum, _| {
                format!("{}<<", char::from_digit(sum.into(), 36).unwrap()).to_uppercase()
            }),
        ],
    );
}

#[test]
fn a_rule_is_never_dropped() {
    let squares = vec![format!("[{}]", ["{}"; 4].join(",")); 4].join(",");
    assert_refused([
        (format!("{PUZZLE}\n{REGIONS}"), "map of regions apart from its clues"),
        (format!(r#"{{"givens": "{PUZZLE}", "thermos": [["r1c1"]]}}"#), "thermometers (thermos)"),
        (
            format!(r#"{{"all": ["{PUZZLE}", "{OTHER}"], "rules": {{"antiKing": true}}}}"#),
            "a variant after its puzzles",
        ),
        (format!(r#"{{"size": 4, "grid": [{squares}], "invented": [1]}}"#), "the key `invented`"),
        (
            format!(r#"{{"givens": "{PUZZLE}", "diagonals": true,}}"#),
            "`diagonals` is in JSON that is damaged",
        ),
        (
            format!(r#"{{"givens": "{PUZZLE}", "rules": [{{"kind": "anti-king"}}],}}"#),
            "`rules` is in JSON that is damaged",
        ),
        (
            format!("Mine:\n{{\n\"givens\": \"{PUZZLE}\",\n\"windows\": true\n}}"),
            "`windows` is in JSON",
        ),
        ("https://f-puzzles.com/?load=N4IgzglgXgpiBcBO".to_owned(), "cut short or damaged"),
    ]);
}

#[test]
fn malformed_rules_name_the_place() {
    let with = |rules: &str| format!(r#"{{"givens": "{}", {rules}}}"#, ".".repeat(36));
    assert_refused([
        (
            with(r#""cages": [{"cells": ["r1c1"]}, {"cells": ["r1c1"]}]"#),
            "Cages 1 and 2 overlap at r1c1",
        ),
        (with(r#""cages": [{"sum": 3, "cells": ["r1c7"]}]"#), "r1c7, which is off the 6×6 board"),
        (with(r#""windows": true"#), "no room for windows"),
        (format!(r#"{{"givens": "5{}"}}"#, ".".repeat(15)), "Row 1, column 1 is 5"),
    ]);
}
