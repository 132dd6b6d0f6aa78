//! Links and files from the setters' programs, with their words, drawings and solutions.

use serde_json::{Value, json};

use super::evidence::{WINDOKU, X, assert_read_as};
use super::*;
use crate::format::evidence::{Claim, Draft, Judge};
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Cage, Puzzle, Rules};

const OWN_RULE: &str = "Normal rules apply. No digit is twice the one above it.";

pub fn squares(puzzle: &str) -> Vec<Value> {
    let square =
        |it: char| it.to_digit(10).map_or(json!({}), |it| json!({"value": it, "given": true}));
    puzzle.chars().map(square).collect()
}

fn merged(mut puzzle: Value, more: Value) -> Value {
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    puzzle
}

fn packed(address: &str, puzzle: &Value) -> String {
    address.to_owned() + &lz_str::compress_to_base64(&puzzle.to_string())
}

pub fn fpuzzles(puzzle: &str, more: Value) -> String {
    let puzzle = json!({"size": 9, "grid": squares(puzzle).chunks(9).collect_vec()});
    packed("https://f-puzzles.com/?load=", &merged(puzzle, more))
}

fn bare_scl(puzzle: &str, more: Value) -> Value {
    let places =
        |cells: crate::grid::CellSet| cells.iter().map(|it| [it.row(), it.column()]).collect_vec();
    let regions = Rules::CLASSIC.region_cells().into_iter().map(places).collect_vec();
    merged(json!({"cells": squares(puzzle).chunks(9).collect_vec(), "regions": regions}), more)
}

pub fn scl(puzzle: &str, more: Value) -> String {
    packed("https://sudokupad.app/scl", &bare_scl(puzzle, more))
}

/// The same words in each place where the programs put them.
fn with_words(puzzle: &str, words: &str) -> [String; 6] {
    let carried = format!("rules: {words}");
    [
        fpuzzles(puzzle, json!({"ruleset": words})),
        fpuzzles(puzzle, json!({"cage": [{"cells": [], "value": carried}]})),
        fpuzzles(puzzle, json!({"metadata": {"rules": words, "msgcorrect": "Well done"}})),
        scl(puzzle, json!({"metadata": {"rules": [words]}})),
        scl(puzzle, json!({"metaData": {"rules": words}})),
        scl(puzzle, json!({"cages": [{"value": "rules: No rules provided"}, {"value": carried}]})),
    ]
}

#[test]
fn with_one_solution_the_setters_words_are_the_note() {
    for link in with_words(PUZZLE, "No knights, no thermos: just a classic.") {
        let board = only_board(&link);
        assert_eq!(&*board.note, "No knights, no thermos: just a classic.");
        assert!(board.rules().is_classic() && !board.has_unread_rules);
    }
}

#[test]
fn without_one_solution_the_words_are_quoted_and_the_clues_can_be_opened() {
    let mistyped = PUZZLE.replacen("53", "51", 1);
    for (puzzle, verdict) in [(X, "several solutions"), (&mistyped, "no solution")] {
        for link in with_words(puzzle, OWN_RULE) {
            let error = read(&link).unwrap_err();
            let (message, clues) = (error.to_string(), error.clues().unwrap());
            assert!(message.contains(OWN_RULE) && message.contains(verdict), "{message}");
            assert_eq!((&*clues.note, clues.has_unread_rules), (OWN_RULE, true));
            assert_eq!(clues.puzzle(), grid(puzzle).into());
        }
        assert_read_as(&Rules::CLASSIC, with_words(puzzle, "Normal 9x9 Sudoku rules apply!"));
    }
}

#[test]
fn words_shading_and_outlines_suggest_rules() {
    assert_read_as(
        &Rules::CLASSIC.with(DIAGONALS),
        with_words(X, "Each diagonal has every digit."),
    );

    let windoku = Rules::CLASSIC.with(WINDOWS);
    let shaded = |cells: Vec<Cell>| {
        let mut squares = squares(WINDOKU);
        cells.iter().for_each(|cell| squares[cell.index()]["c"] = json!("#A8A8A8"));
        fpuzzles(WINDOKU, json!({"grid": squares.chunks(9).collect_vec()}))
    };
    assert_read_as(&windoku, [shaded(windoku.window_cells().into_iter().flatten().collect())]);
    assert_refused([(shaded(vec![cell(1, 2)]), "shaded cells")]);

    // The sum settles a rectangle of 1s and 3s.
    let two_ways = SOLUTION.replacen("859761423426853791", "85976.42.42685.79.", 1);
    let outline =
        |sum| scl(&two_ways, json!({"cages": [{"cells": [[3, 4], [3, 5]], "value": sum}]}));
    let cage = Cage { cells: [cell(4, 5), cell(4, 6)].into_iter().collect(), sum: Some(7) };
    assert_read_as(&Rules::CLASSIC.with(cage), [outline(7)]);
    assert_refused([(outline(6), "cages that are only drawn")]);
}

#[test]
fn what_is_stated_or_drawn_without_words_is_refused_by_name() {
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let drawn = json!([{"wayPoints": [[0.5, 0.5], [0.5, 1.5]]}]);
    let indexer = json!([{"cells": [[0, 0]], "fromConstraint": "Column Indexer"}]);
    assert_refused([
        (fpuzzles(PUZZLE, json!({"lockout": line, "ruleset": OWN_RULE})), "lockout lines"),
        (fpuzzles(PUZZLE, json!({"line": line})), "drawn lines"),
        (fpuzzles(PUZZLE, json!({"text": [{"cells": ["R0C1"], "value": "12"}]})), "such as \"12\""),
        (scl(PUZZLE, json!({"lines": drawn})), "drawn lines"),
        (bare_scl(PUZZLE, json!({"lines": drawn})).to_string(), "drawn lines"),
        (scl(PUZZLE, json!({"cages": indexer})), "Column Indexer"),
        (scl(PUZZLE, json!({"metaData": {"fogofwar": true}})), "fog of war"),
        (scl(X, json!({"metadata": {"bgimage": "clues.png"}})), "a background picture"),
        (fpuzzles(X, json!({"invented": line})), "the key `invented`"),
    ]);
    assert_read_as(&Rules::CLASSIC, [fpuzzles(PUZZLE, json!({"line": line, "ruleset": OWN_RULE}))]);
}

#[test]
fn a_solution_that_breaks_the_rules_read_shows_that_there_are_others() {
    let numbers = SOLUTION.bytes().map(|it| it - b'0').collect_vec();
    for solution in [json!(SOLUTION), json!(numbers)] {
        let with = |sum| json!({"solution": solution, "killercage": [{"cells": ["R1C8", "R1C9"], "value": sum}]});
        assert!(read(&fpuzzles(PUZZLE, with(3))).is_ok());
        assert_refused([
            (fpuzzles(PUZZLE, with(12)), "own solution breaks"),
            (scl(X, json!({"metadata": {"solution": solution}})), "own solution breaks"),
        ]);
    }
}

#[test]
fn our_own_forms_keep_a_note_and_are_never_refused_for_it() {
    for (note, has_unread_rules) in
        itertools::iproduct!(["", OWN_RULE, "Normal sudoku rules apply."], [false, true])
    {
        let board = Board { note: note.into(), has_unread_rules, ..Board::new(grid(X)) };
        for text in [to_ron(&board), write(&board, Form::Json), write(&board, Form::SudokuPad)] {
            assert_eq!(only_board(&text), board, "{text}");
        }
    }
}

pub fn unpacked_link(board: &Board) -> Value {
    let link = write(board, Form::SudokuPad).replace("%2F", "/").replace("%2B", "+");
    let text = lz_str::decompress_from_base64(link.split_once("fpuzzles").unwrap().1).unwrap();
    serde_json::from_str(&String::from_utf16_lossy(&text)).unwrap()
}

#[test]
fn our_link_tells_a_player_the_rules() {
    let ruleset = |board: &Board| unpacked_link(board)["ruleset"].clone();
    let board = Board::from(Puzzle::new(Rules::CLASSIC.with(DIAGONALS), grid(X).into()));
    assert!(ruleset(&board).as_str().unwrap().contains("diagonal"));
    assert_eq!(ruleset(&Board { note: OWN_RULE.into(), ..board }), OWN_RULE);
}

#[test]
fn sudoku_maker_is_read_or_refused_by_name() {
    let regions = Cell::all().map(|it| it.row() / 3 * 3 + it.column() / 3).collect_vec();
    let with = |mut constraints: Vec<Value>| {
        constraints.extend([json!({"type": 0}), json!({"type": 1, "regions": regions})]);
        let file = json!({"formatVersion": "1.5.0", "puzzle": {"cells": squares(X), "constraints": constraints}});
        [
            packed("https://sudokumaker.app/?puzzle=", &file)
                .replace('/', "-")
                .replacen('-', "/", 3),
            file.to_string(),
        ]
    };
    let cages = json!({"type": 301, "cages": [{"value": 14, "cells": [2, 5]}]});
    let cage = Cage { cells: [cell(1, 3), cell(1, 6)].into_iter().collect(), sum: Some(14) };
    let rules = Rules::CLASSIC.with(DIAGONALS).with(cage);
    assert_read_as(&rules, with(vec![json!({"type": 10}), json!({"type": 11}), cages]));
    assert_refused(with(vec![json!({"type": 407})]).map(|it| (it, "lockout lines (Sudoku Maker")));
}

#[test]
fn short_codes_and_links_without_a_scheme_open() {
    let runs = PUZZLE.as_bytes().chunk_by(|_, &next| next == b'.').flat_map(|run| run.chunks(6));
    let alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect_vec();
    let code: String = runs
        .map(|run| alphabet[usize::from(run[0].saturating_sub(b'0')) + 10 * (run.len() - 1)])
        .collect();
    let pair = |low: usize, high: usize| char::from(b'!' + (low + 9 * high) as u8);
    let givens = grid(PUZZLE);
    let with = |digit| Cell::all().filter(move |&it| givens[it] == Some(digit));
    let counts = Digit::all().map(|digit| with(digit).count()).chain([0]).tuples();
    let places = Digit::all().flat_map(with).map(|cell| (cell.row(), cell.column()));
    let shared: String = counts.chain(places).map(|(low, high)| pair(low, high)).collect();
    assert_each_gives(
        &[PUZZLE],
        [
            format!("https://sudokupad.app/classic{code}"),
            format!("https://sudokuexchange.com/play/?s={code}&d=2"),
            format!("#{shared}"),
            write(&Board::new(givens), Form::SudokuPad).replace("https://", ""),
        ],
    );
    assert_refused([
        ("https://cracking-the-cryptic.web.app/sudoku/Zy9xWv8uTs".to_owned(), "short link"),
        ("https://sudokupad.app/classic-one".to_owned(), "short link"),
    ]);
}

#[test]
fn judging_stops_when_it_is_cancelled() {
    let (cancel, mut draft) = (Cancel::default(), Draft::from(Board::new(grid(X))));
    draft.take(&Claim::Words("Both diagonals count.".into()));
    cancel.cancel();
    let stopped = Judge::new(&cancel).decide(draft).err().map(|problem| problem.to_string());
    assert_eq!(stopped.as_deref(), Some("Reading was cancelled"));
}
