//! Thermometers, dots and the other further rules: by key, by drawing, by words, and in our links.

use serde_json::{Value, json};

use super::evidence::{X, assert_read_as};
use super::setters::{fpuzzles, scl, squares, unpacked_link};
use super::*;
use crate::rules::kinds::{self, parity};
use crate::rules::{Place, Puzzle, Rules};

/// `SOLUTION` less a rectangle of 1s and 3s: r4c6 and r5c9 are 1, and r4c9 and r5c6 are 3.
fn two_ways() -> String {
    SOLUTION.replacen("859761423426853791", "85976.42.42685.79.", 1)
}

/// From rules as `thermo r1c1 r1c2 | arrow r1c2 circle r1c1 | sandwich r1c1 … sum 5`.
fn rules(text: &str) -> Rules {
    let rule = |words: &str| {
        let mut words = words.split_whitespace();
        let (mut rule, mut key) = (json!({"kind": words.next()}), "cells");
        for word in words {
            match (word.parse::<u16>(), cell_named(word)) {
                (Ok(number), _) if key != "digits" => rule[key] = json!(number),
                (Err(_), Err(_)) => key = word,
                _ if rule[key].is_null() => rule[key] = json!([word]),
                _ => rule[key].as_array_mut().unwrap().push(word.into()),
            }
        }
        rule
    };
    let board = json!({"givens": ".".repeat(81), "rules": text.split('|').map(rule).collect_vec()});
    only_board(&board.to_string()).rules().clone()
}

fn names(cells: &str) -> Value {
    cells.to_uppercase().split(' ').collect()
}

fn lines(lines: &[&str]) -> Value {
    json!([{"lines": lines.iter().map(|it| names(it)).collect_vec()}])
}

/// It has one solution with the rule, and several without.
const ANTI_KNIGHT: &str =
    "..3..6.8.4.....12....123.5...45..8.1..7.9.....9.....6.3..6...12678.....5.1..4...8";
const ROW_4: &str = "r4c1 r4c2 r4c3 r4c4 r4c5 r4c6 r4c7 r4c8 r4c9";
const ROW_4_BACK: &str = "r4c9 r4c8 r4c7 r4c6 r4c5 r4c4 r4c3 r4c2 r4c1";
const FALLING: &str = "r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7 r8c8 r9c9";

/// Keys as f-puzzles writes them, each with its rules.
fn keys() -> Vec<(Value, String)> {
    let dot = json!([{"cells": names("r1c1 r1c2")}]);
    let cases = [
        (
            json!({"thermometer": lines(&["r1c1 r1c2 r1c3", "r1c1 r2c2"])}),
            "thermo r1c1 r1c2 r1c3 | thermo r1c1 r2c2",
        ),
        (
            json!({"arrow": [{"cells": names("r1c2 r1c1"),
                "lines": [names("r1c1 r1c2 r2c3 r3c3"), names("r2c3 r2c4")]}]}),
            "arrow r2c3 r3c3 circle r1c1 r1c2 | arrow r2c3 r2c4 circle r1c1 r1c2",
        ),
        (
            json!({"regionsumline": lines(&["r1c3 r1c4 r2c4 r2c3 r1c3"])}),
            "region_sum r1c4 r2c4 r2c3 r1c3",
        ),
        (
            json!({"whispers": [{"lines": [names("r1c1 r1c2")], "value": "4"}],
                "line": [{"lines": [names("r1c1 r1c2")], "isNewConstraint": true}]}),
            "whisper r1c1 r1c2 gap 4",
        ),
        (json!({"nonconsecutive": true}), "non_consecutive"),
        (
            json!({"nonconsecutive": true, "difference": dot}),
            "white_dot r1c1 r1c2 | all_white_dots",
        ),
        (
            json!({"nonconsecutive": true, "negative": ["ratio"], "ratio": dot}),
            "black_dot r1c1 r1c2 | all_dots",
        ),
        (
            json!({"negative": ["xv"], "xv": [{"cells": names("r1c1 r1c2"), "value": "V"}]}),
            "v r1c1 r1c2 | all_xv",
        ),
        (
            json!({"maximum": [{"cell": "R1C1"}, {"cell": "R1C2"}], "minimum": [{"cell": "R2C1"}]}),
            "greater r1c1 r2c1 | greater r1c2 r2c2 | greater r1c2 r1c3 | greater r2c2 r2c1 | greater r3c1 r2c1",
        ),
        (
            json!({"quadruple": [{"cells": names("r2c2 r1c1 r1c2 r2c1"), "values": [1, 1]}]}),
            "quadruple r1c1 r1c2 r2c1 r2c2 digits 1 1",
        ),
        (
            json!({"littlekillersum": [{"cell": "R3C0", "direction": "UR", "value": "8"}]}),
            "little_killer r2c1 r1c2 sum 8",
        ),
        (
            json!({"sandwichsum": [{"cell": "R4C0", "value": "0"}]}),
            &format!("sandwich {ROW_4} sum 0"),
        ),
        (
            json!({"xsum": [{"cell": "R4C10", "value": "9"}],
                "text": [{"cells": ["R4C10"], "value": "9", "fromConstraint": "X Sum"}]}),
            &format!("x_sum {ROW_4_BACK} sum 9"),
        ),
        (json!({"diagonal-": true}), &format!("house {FALLING}")),
        (json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R5C5"]}]}), "clone r1c1 twin r5c5"),
        (json!({"odd": [{"cell": "R1C1"}], "antiking": true}), "odd r1c1 | anti_king"),
    ];
    cases.into_iter().map(|(keys, rules)| (keys, rules.to_owned())).collect()
}

#[track_caller]
fn assert_has(text: &str, expected: &str) {
    let board = read(text).unwrap_or_else(|error| panic!("{expected}: {error}")).puzzles.board(0);
    let (read, expected) = (board.rules().list(), rules(expected));
    let is_same =
        read.len() == expected.list().len() && read.iter().all(|it| expected.list().contains(it));
    assert!(is_same, "{read:?}, not {:?}", expected.list());
}

#[test]
fn each_key_of_fpuzzles_states_its_rules() {
    for (keys, expected) in keys() {
        assert_has(&fpuzzles(&".".repeat(81), keys), &expected);
    }
    let mut grid = squares(PUZZLE);
    (grid[0]["givenPencilMarks"], grid[2]["givenPencilMarks"]) = (json!([5, 6]), json!([2, 4]));
    assert_has(
        &fpuzzles(PUZZLE, json!({"grid": grid.chunks(9).collect_vec()})),
        "only r1c3 digits 2 4",
    );
}

#[test]
fn our_link_needs_only_the_usual_keys_for_usual_rules() {
    for (_, text) in keys().into_iter().filter(|(_, text)| !text.starts_with("greater")) {
        let board = Board::from(Puzzle::new(rules(&text), Grid::EMPTY.into()));
        assert_eq!(unpacked_link(&board)["ninefoldRules"], Value::Null, "{text}");
        assert_eq!(only_board(&write(&board, Form::SudokuPad)), board);
    }
}

#[test]
fn our_link_draws_what_has_no_key_and_says_what_cannot_be_drawn() {
    let puzzle =
        Puzzle::new(rules("greater r2c1 r1c1 | renban r1c1 r1c2 | anti_king"), Grid::EMPTY.into());
    let board = Board { note: "Have fun!".into(), ..puzzle.into() };
    let link = unpacked_link(&board);
    assert_eq!(
        (&link["text"][0]["cells"], &link["text"][0]["angle"]),
        (&names("r1c1 r2c1"), &json!(-90.0))
    );
    assert_eq!(link["line"][0]["lines"][0], names("r1c1 r1c2"));
    assert!(link["ruleset"].as_str().unwrap().contains("fun!\nCells that touch at a corner"));
    assert_eq!(only_board(&write(&board, Form::SudokuPad)), board);
    assert_eq!(
        Form::SudokuPad.lost_rules(&rules("only r1c1 digits 1 2 | odd r1c2")),
        ["pencilmark"]
    );
}

#[test]
fn a_key_that_is_used_for_another_rule_is_refused() {
    let product = json!([{"cells": ["R5C3"], "lines": [names("r5c3 r5c2 r6c3")]}]);
    let capsule = json!([{"cells": names("r1c1 r1c2"), "lines": []}]);
    let with = |keys| fpuzzles(&two_ways(), keys);
    assert_refused([
        (with(json!({"arrow": product, "ruleset": "Arrows multiply."})), "Arrows multiply"),
        (with(json!({"arrow": capsule})), "marks under `arrow`"),
        (with(json!({"sandwichsum": [{"cell": "R1C0", "value": "<5"}]})), "under `sandwichsum`"),
        (with(json!({"sandwichsum": [{"cell": "R5C5", "value": "5"}]})), "sandwich at R5C5"),
        (with(json!({"thermometer": lines(&["r1c1 r1c3"])})), "goes from r1c1 to r1c3"),
    ]);
}

fn stroke(colour: &str, points: &[[f64; 2]]) -> Value {
    json!({"color": colour, "wayPoints": points})
}

fn disc(at: [f64; 2], side: f64, fill: &str, text: &str) -> Value {
    json!({"center": at, "width": side, "height": side, "rounded": true, "backgroundColor": fill, "text": text})
}

#[test]
fn a_drawing_in_its_usual_look_is_read_where_it_leaves_one_solution() {
    let thermo = |bulb| {
        let line = stroke("#ccc", &[[3.5, 7.5], [3.5, 8.5]]);
        json!({"lines": [line], "underlays": [disc(bulb, 0.8, "#cccf", "")]})
    };
    let over = |shape| json!({"overlays": [shape]});
    let renban =
        [[[3.5, 6.5], [3.5, 7.5]], [[3.5, 8.5], [3.5, 7.5]]].map(|it| stroke("f067f0", &it));
    for (drawing, expected) in [
        (thermo([3.5, 7.5]), "thermo r4c8 r4c9"),
        (json!({"lines": renban}), "renban r4c9 r4c8 r4c7"),
        (json!({"lines": [stroke("#67f067", &[[3.5, 4.5], [3.5, 5.5]])]}), "whisper r4c5 r4c6"),
        (
            json!({"arrows": [stroke("#aaa", &[[3.5, 6.1], [3.5, 5.5], [4.5, 5.5]])],
                "overlays": [disc([3.5, 6.5], 0.8, "#fff", ""), disc([3.5, 8.0], 0.3, "#fff", "V")]}),
            "arrow r4c6 r5c6 circle r4c7 | v r4c8 r4c9",
        ),
        (over(disc([4.5, 8.0], 0.3, "#fff", "X")), "x r5c8 r5c9"),
        (over(disc([3.5, 8.0], 0.3, "#fff", "<")), "greater r4c9 r4c8"),
        (
            json!({"lines": [stroke("#000", &[[3.4, 8.1], [3.5, 7.95], [3.6, 8.1]])]}),
            "greater r4c9 r4c8",
        ),
        (over(disc([3.0, 5.0], 0.7, "#fff", "1 6")), "quadruple r3c5 r3c6 r4c5 r4c6 digits 1 6"),
        (
            json!({"arrows": [stroke("#000", &[[2.8, 9.2], [2.95, 9.05]])],
                "overlays": [disc([2.5, 9.5], 1.0, "#fff", "30")]}),
            "little_killer r4c9 r5c8 r6c7 r7c6 r8c5 r9c4 sum 30",
        ),
    ] {
        assert_has(&scl(&two_ways(), drawing), expected);
    }
    // Neither solution rises from the bulb, and both fit the dot.
    let wrong = json!({"lines": [stroke("#ccc", &[[3.5, 4.5], [3.5, 5.5]])], "underlays": [disc([3.5, 4.5], 0.8, "#ccc", "")]});
    assert_refused(
        [wrong, over(disc([3.5, 8.0], 0.3, "#fff", ""))]
            .map(|it| (scl(&two_ways(), it), "does not read")),
    );
}

#[test]
fn the_words_say_what_a_drawing_may_be() {
    let line = json!([{"lines": [names("r4c5 r4c6")], "outlineC": "#F067F0"}]);
    let with = |words: &str| fpuzzles(&two_ways(), json!({"line": line, "ruleset": words}));
    assert_has(&with("Neighbours on a line differ by at least 5."), "whisper r4c5 r4c6");
    assert_has(&with("On a line they differ by 4 or more."), "whisper r4c5 r4c6 gap 4");
    assert_has(&with("German whispers."), "whisper r4c5 r4c6");

    let number = json!([{"cells": ["R4C10"], "value": "9"}]);
    let outside = |words: &str| fpuzzles(&two_ways(), json!({"text": number, "ruleset": words}));
    assert_has(
        &outside("A clue is the sum of the first X digits."),
        &format!("x_sum {ROW_4_BACK} sum 9"),
    );
    assert_refused([
        (with("Digits on a line are square numbers."), "several solutions"),
        (outside("A clue is the product of two digits."), "several solutions"),
    ]);
}

#[test]
fn a_guess_at_half_of_a_drawing_needs_the_setters_solution() {
    let mut keys = json!({
        "line": lines(&["r4c5 r4c6"]),
        "text": [{"cells": ["R1C1"], "value": "★"}],
        "ruleset": "German whispers. Stars are lucky.",
    });
    assert_refused([(fpuzzles(&two_ways(), keys.clone()), "such as \"★\"")]);
    keys["solution"] = json!(SOLUTION);
    assert_has(&fpuzzles(&two_ways(), keys), "whisper r4c5 r4c6");
}

#[test]
fn diagonals_are_not_guessed_from_a_letter_or_beside_unread_marks() {
    let star = json!([{"cells": ["R1C1"], "value": "★"}]);
    let both = lines(&[FALLING, "r9c1 r8c2 r7c3 r6c4 r5c5 r4c6 r3c7 r2c8 r1c9"]);
    let words = "Digits do not repeat on a diagonal.";
    assert_has(&fpuzzles(X, json!({"ruleset": words, "line": both})), "diagonals");
    assert_refused([
        (fpuzzles(X, json!({"ruleset": "A digit X is X cells from a 9."})), "several solutions"),
        (fpuzzles(X, json!({"ruleset": words, "text": star})), "several solutions"),
    ]);
}

#[test]
fn a_heading_or_a_description_suggests_a_rule_of_the_whole_board() {
    let words = "Cells a knight's move apart differ.";
    assert_has(&format!("Anti-knight Sudoku\n{ANTI_KNIGHT}"), "anti_knight");
    assert_has(&fpuzzles(ANTI_KNIGHT, json!({"ruleset": words})), "anti_knight");
    assert_read_as(&Rules::CLASSIC, [format!("Anti-knight Sudoku\n{PUZZLE}")]);
}

#[test]
fn every_kind_is_known_by_its_own_names() {
    for &kind in kinds::ALL.iter().filter(|&&it| it != parity::ONLY && it.place == Place::Board) {
        let board = json!({"puzzle": PUZZLE, "variant": kind.variant});
        assert_read_as(&Rules::CLASSIC.with(kind), [board.to_string()]);
    }
}

#[test]
fn sudoku_makers_constraints_are_read() {
    let with = |constraint: Value| {
        let puzzle =
            json!({"cells": squares(&".".repeat(81)), "constraints": [constraint, {"type": 1}]});
        json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string()
    };
    for (constraint, expected) in [
        (json!({"type": 300, "thermometers": [[0, 1, 10]]}), "thermo r1c1 r1c2 r2c2"),
        (json!({"type": 401, "lines": [[0, 1]], "minDifference": 4}), "whisper r1c1 r1c2 gap 4"),
        (
            json!({"type": 200, "clues": [{"edge": 1}, {"edge": 28}], "negative": [1]}),
            "white_dot r1c1 r1c2 | white_dot r2c2 r3c2 | all_white_dots",
        ),
        (json!({"type": 202, "clues": [{"edge": 1, "value": 5}]}), "v r1c1 r1c2"),
        (
            json!({"type": 303, "clues": [{"corner": 11, "digits": [3]}]}),
            "quadruple r1c1 r1c2 r2c1 r2c2 digits 3",
        ),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 2]]}]}),
            "arrow r1c2 r1c3 circle r1c1",
        ),
        (
            json!({"type": 500, "clues": [{"outerCell": 33, "diagonal": 1, "value": 8}]}),
            "little_killer r2c1 r1c2 sum 8",
        ),
        (
            json!({"type": 501, "clues": [{"outerCell": 44, "value": 0}]}),
            &format!("sandwich {ROW_4} sum 0"),
        ),
    ] {
        assert_has(&with(constraint), expected);
    }
    let slow = json!({"type": 300, "thermometers": [[0, 1]], "slow": true});
    assert_refused([(with(slow), "an unusual thermometer")]);
}

#[test]
fn candidates_alone_are_a_puzzle() {
    // Turning each 1 to 2, 2 to 9 and 9 to 1 would give a second solution, but for one cell.
    let pair = |(place, digit)| match digit {
        '1' if place < 9 => "13".into(),
        '1' => "12".into(),
        '9' => "19".into(),
        _ => format!("{digit}9"),
    };
    let pairs: Vec<String> = SOLUTION.char_indices().map(pair).collect();
    let in_place =
        |pair: &String| ('1'..='9').map(|it| if pair.contains(it) { it } else { '.' }).join("");
    for text in
        [pairs.iter().map(in_place).join(""), pairs.chunks(9).map(|row| row.join(" ")).join("\n")]
    {
        let board = only_board(&text);
        assert_eq!(board.rules().of(parity::ONLY).count(), 81);
        assert!(Cell::all().all(|cell| board.marks(cell).is_empty()));
        let verdict = crate::solve::judge(&board.puzzle(), &Cancel::default()).unwrap();
        assert_eq!(verdict.unique().unwrap().to_string(), SOLUTION);
    }
}

#[test]
fn each_malformed_rule_gets_an_error_that_names_its_place() {
    let with = |(rule, message): (Value, &'static str)| {
        (json!({"givens": ".".repeat(36), "rules": [rule]}).to_string(), message)
    };
    let rule = |kind: &str, cells: &str| json!({"kind": kind, "cells": names(cells)});
    let and = |mut rule: Value, key: &str, value: Value| {
        rule[key] = value;
        rule
    };
    let corner = || rule("quadruple", "r1c1 r1c2 r2c1 r2c2");
    assert_refused(
        [
            (rule("thermo", "r1c1 r1c3"), "thermometer at r1c1 goes from r1c1 to r1c3"),
            (rule("thermo", "r1c6 r1c7"), "at r1c6 has r1c7, which is off the 6×6 board"),
            (rule("renban", "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r2c6"), "at r1c1 has 7 cells"),
            (rule("white_dot", "r2c2"), "white dot at r2c2 needs 2 cells"),
            (rule("arrow", "r2c2"), "arrow at r2c2 has no `circle`"),
            (and(rule("arrow", "r2c2"), "circle", names("r5c5")), "at r2c2 does not start beside"),
            (and(rule("sandwich", "r2c2 r2c3"), "sum", json!(3)), "at r2c2 needs a whole row"),
            (rule("little_killer", "r2c1 r1c2"), "at r2c1 has no `sum`"),
            (and(corner(), "digits", json!([7])), "at r1c1 has the digit 7"),
            (and(corner(), "sum", json!(7)), "at r1c1 takes no `sum`"),
            (
                and(rule("clone", "r1c1 r1c2"), "twin", names("r5c5")),
                "at r1c1 has 2 cells, but its twin",
            ),
            (rule("house", "r3c3 r3c4"), "at r3c3 has 2 cells, not 6"),
            (rule("between", "r3c3"), "at r3c3 needs two ends"),
            (rule("entropic", "r3c3 r3c4"), "at r3c3 does not suit a 6×6 board"),
            (rule("anti_king", "r3c3"), "anti_king holds for the whole board"),
        ]
        .map(with),
    );
}
