//! Headings, addresses and keys only suggest a rule, and the clues decide.

use super::*;
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Regions, Rules};

/// Each of these has one solution with its rules, and several without.
pub const X: &str =
    "..5.29.......71..4...4..2.1........9..7...1..3........2.9..6...4..75.......98.5..";
pub const WINDOKU: &str =
    "6....3...8....72.....249.61.........1..8.6..9.........36.412.....89....2...6....4";
const BOTH: &str =
    "...738.....4.....6.9.6......5......1.46...39.7......5......4.7.4.....8.....517...";
/// It has one solution with flat boxes, and another with upright ones.
const EITHER_WAY: &str = ".....4..36.1....6..5....2.61..3.....";
const UPRIGHT: &str = ".12...6....3..4......4..5....2...25.";

fn x() -> Rules {
    Rules::CLASSIC.with(DIAGONALS)
}

#[track_caller]
pub fn assert_read_as(rules: &Rules, texts: impl IntoIterator<Item = String>) {
    for text in texts {
        let opened = read(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (opened.puzzles.puzzle(0).rules(), &opened.warnings[..]),
            (rules, &[][..]),
            "{text}"
        );
    }
}

fn under(headings: &[&str], puzzle: &str) -> Vec<String> {
    let forms = [puzzle.to_owned(), drawn(puzzle, SPACED, ".")];
    itertools::iproduct!(headings, forms)
        .map(|(heading, form)| format!("{heading}\n{form}"))
        .collect()
}

#[test]
fn a_rule_that_is_named_is_taken_if_it_leaves_one_solution() {
    let headings = [
        "Sudoku X",
        "Daily Sudoku X, no. 12",
        "X-SUDOKU",
        "# Variant: diagonal",
        "#DSudokuX",
        "Diagonal Sudoku\nDifficulty: hard\n",
        "I have been at this one all week, and yes, I do know about the diagonals:",
    ];
    assert_read_as(&x(), under(&headings, X));
    assert_read_as(
        &x(),
        [
            format!("Sudoku X: {X}"),
            format!("{X} # Sudoku X"),
            format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={}", X.replace('.', "0")),
            format!("example.org/diagonal/{X}"),
            format!(r#"{{"type": "Daily Sudoku X", "puzzle": "{X}"}}"#),
            format!(r#"{{"rules": "Both diagonals have every digit.", "puzzle": "{X}"}}"#),
            format!("Sudoku X\n{{\"puzzle\": \"{X}\"}}"),
            format!("Sudoku X\n{{\n  \"givens\": \"{X}\"\n}}"),
        ],
    );
    let windoku = Rules::CLASSIC.with(WINDOWS);
    assert_read_as(&windoku, under(&["Windoku 12", "Hyper Sudoku", "X-Windoku"], WINDOKU));
    assert_read_as(&windoku, [format!(r#"{{"givens": "{WINDOKU}", "window": true}}"#)]);
    assert_read_as(&x().with(WINDOWS), under(&["X-Windoku", "Hyper Sudoku X"], BOTH));
}

#[test]
fn a_classic_puzzle_stays_one_under_any_heading() {
    let headings = [
        "Sudoku 9x9",
        "Sudoku 9 x 9",
        "Sudoku: X-wing practice",
        "Sudoku X",
        "Killer Sudoku",
        "Arrow",
    ];
    assert_read_as(&Rules::CLASSIC, under(&headings, PUZZLE));
    assert_read_as(
        &Rules::CLASSIC,
        [
            format!("https://example.org/sudoku/9x9/?x=1&puzzle={PUZZLE}"),
            format!(r#"{{"type": "9x9", "puzzle": "{PUZZLE}", "featured": true}}"#),
        ],
    );
}

#[test]
fn a_title_or_prose_leaves_a_mistyped_puzzle_alone() {
    let headings =
        ["Sudoku 9x9", "Sudoku: X-wing practice", "This one is a killer!", "Mr X wrote:", "Sunday"];
    let mistyped = PUZZLE.replacen("53", "51", 1);
    assert_read_as(&Rules::CLASSIC, under(&headings, &mistyped));
    assert_read_as(
        &Rules::CLASSIC,
        [
            format!(r#"{{"id": 7, "title": "Killer", "givens": "{mistyped}", "shape": [9, 9]}}"#),
            format!(
                r#"{{"puzzle": "{mistyped}", "verdict": "none", "clashes": [["r1c1", "r1c7"]]}}"#
            ),
            format!(r#"{{"puzzle": "{mistyped}", "rules": "Normal sudoku rules apply."}}"#),
        ],
    );
}

#[test]
fn a_plainly_named_rule_is_kept_in_spite_of_a_typo_and_that_is_said() {
    for mistyped in [X.replacen("5.29", "5.25", 1), X.replacen("5.29", "....", 1)] {
        let opened = read(&format!("Daily Sudoku X\n{mistyped}")).unwrap();
        assert_eq!(opened.puzzles.puzzle(0).rules(), &x());
        let [warning] = &opened.warnings[..] else { panic!("{:?}", opened.warnings) };
        assert!(
            warning.contains("diagonals") && warning.contains("\"Daily Sudoku X\""),
            "{warning}"
        );
    }
}

#[test]
fn a_heading_reaches_every_puzzle_that_bears_it_out() {
    let text =
        format!("Sudoku X\nGrid 1\n{X}\nGrid 2\n{PUZZLE}\nGrid 3\n{X}\n{X}\nWindoku {WINDOKU}");
    let puzzles = read(&text).unwrap().puzzles;
    let names = (0..puzzles.len()).map(|it| puzzles.puzzle(it).rules().variant_names().concat());
    assert_eq!(names.collect_vec(), ["diagonal", "", "diagonal", "diagonal", "windoku"]);
}

#[test]
fn a_list_of_clues_keeps_a_rule_that_one_line_names() {
    let text = format!("{PUZZLE}\n{PUZZLE}\n{X} # Sudoku X\n{PUZZLE}\nwindoku,{WINDOKU}\n");
    let (cancel, mut batch) = (Cancel::default(), Puzzles::default());
    let mut reader = PuzzleReader::new(text.as_bytes(), None, Keep::Clues, &cancel).unwrap();
    reader.read(&mut batch, 9, &cancel).unwrap();
    let counts = (0..batch.len()).map(|it| batch.puzzle(it).rules().list().len());
    assert_eq!(counts.collect_vec(), [0, 0, 1, 0, 1]);
}

#[test]
fn clues_that_lack_their_marks_are_refused_and_can_be_opened_anyway() {
    for (heading, rule) in [
        ("Daily Killer Sudoku", "cages"),
        ("# Variant: jigsaw", "jigsaw regions"),
        ("Greater Than Sudoku", "greater-than signs"),
        ("Thermo Sudoku no. 12", "thermometers"),
    ] {
        let error = read(&format!("{heading}\n\n{X}")).unwrap_err();
        let (message, clues) = (error.to_string(), error.clues().unwrap());
        assert!(message.contains(rule) && message.contains("several solutions"), "{message}");
        assert!(
            clues.has_unread_rules && heading.ends_with(&*clues.note) && !clues.note.is_empty()
        );
        assert_eq!(clues.puzzle(), grid(X).into());
    }
}

#[test]
fn an_unknown_key_that_may_be_a_rule_is_a_sign() {
    let keys = [
        r#""magic": true"#,
        r#""magic": [["r1c1", "r1c2"]]"#,
        r#""magic": [[[0, 0], [0, 1]]]"#,
        r#""magic": [{"row": 1, "col": 2}]"#,
        r#""options": {"magic": true}"#,
    ];
    for (key, clues) in itertools::iproduct!(keys, ["givens", "puzzle"]) {
        let with = |puzzle: &str| format!(r#"{{"{clues}": "{puzzle}", {key}}}"#);
        assert_refused([(with(X), "the key `magic`")]);
        assert_read_as(&Rules::CLASSIC, [with(PUZZLE)]);
    }
    let thermo = r#""rules": [{"kind": "slow thermometer", "cells": ["r1c1", "r1c2"]}]"#;
    assert_refused([(format!(r#"{{"givens": "{PUZZLE}", {thermo}}}"#), "slow thermometer")]);
}

#[test]
fn candidates_that_leave_no_single_solution_are_not_dropped() {
    let mut board = Board::default();
    board.centre_marks[..81].fill(digits("1234"));
    assert_refused([(write(&board, Form::PencilMarks), "candidates that are its clues")]);
    assert!(read(&write(&Board::default(), Form::PencilMarks)).is_ok());
}

#[test]
fn a_box_shape_that_was_a_guess_is_said() {
    let (flat, upright) =
        (Regions::Boxes { width: 3, height: 2 }, Regions::Boxes { width: 2, height: 3 });
    let opened = read(EITHER_WAY).unwrap();
    assert_eq!(opened.puzzles.puzzle(0).rules().regions, flat);
    assert!(
        opened.warnings.concat().contains("they give another solution"),
        "{:?}",
        opened.warnings
    );

    let opened = read(&[UPRIGHT, UPRIGHT, EITHER_WAY].join("\n")).unwrap();
    assert!((0..3).all(|it| opened.puzzles.puzzle(it).rules().regions == upright));
    let [first, third] = &opened.warnings[..] else { panic!("{:?}", opened.warnings) };
    assert!(first.contains("2 wide and 3 high") && third.starts_with("Puzzle 3: The box shape"));

    let drawn = write(&opened.puzzles.board(2), Form::Grid);
    assert_read_as(opened.puzzles.puzzle(2).rules(), [drawn]);
}
