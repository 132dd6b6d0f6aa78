//! Files from other programs and from people, which are outside data.

use serde_json::Value;

use super::*;
use crate::format::evidence::{Claim, Draft, Judge};
use crate::solve::judge;
use crate::testing::{outside_data, outside_table};

fn opened(folder: &str, file: &str) -> Result<Puzzles, String> {
    let opened = open(&outside_data(folder).join(file), &Cancel::default());
    opened.map(|it| it.puzzles).map_err(|error| error.to_string())
}

/// Runs the check on each case of a folder's `expected.jsonl`, and names all that fail.
fn check_each(folder: &str, is_right: impl Fn(&Value, &Result<Vec<Value>, String>) -> bool) {
    let cases = std::fs::read_to_string(outside_data(folder).join("expected.jsonl")).unwrap();
    let wrong = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let boards = opened(folder, case["file"].as_str().unwrap()).map(|puzzles| {
            let json = |index| serde_json::json!(JsonBoard::from(&puzzles.board(index)));
            (0..puzzles.len()).map(json).collect()
        });
        (!is_right(&case, &boards)).then(|| format!("{} gives {boards:?}", case["file"]))
    };
    let wrong = cases.lines().filter_map(wrong).join("\n");
    assert!(!cases.is_empty() && wrong.is_empty(), "{wrong}");
}

/// What the message must say, for what a case's note says.
fn cause(note: &str) -> &'static str {
    const CAUSES: [(&str, &str); 11] = [
        ("line 1 has 80", "has 80 cells, not 81 (*, line 1)"),
        ("line 1 has 82", "has 82 cells, not 81 (*, line 1)"),
        ("line 2 has 80", "has 80 cells, not 81 (*, line 2)"),
        ("row 5 has 8", "Row 5 has 8 cells, not 9 (*, line"),
        ("row 1 has 8", "Row 1 has 8 cells, not 9 (*, line"),
        ("only 8 rows", "only 8 rows, not 9 (*"),
        ("the letter l", "Row 5, column 5 is the letter l, not a digit or a blank (*"),
        ("no puzzle", "No puzzle found (*)"),
        ("rounded", "and its digits are lost (*"),
        ("newer", "saved by a newer ninefold"),
        ("where it ends", "ends before the puzzle does (*, line"),
    ];
    CAUSES.iter().find(|(noted, _)| note.contains(noted)).expect("a known kind of error").1
}

#[test]
#[ignore = "needs outside data"]
fn the_collected_files_give_their_known_results() {
    let cases = outside_table("formats/expected.tsv");
    assert!(!cases.is_empty());
    for case in cases {
        match (opened("formats/cases", &case[0]), case[1].as_str()) {
            (Ok(puzzles), "ok") => {
                assert_eq!(puzzles.givens().iter().join(","), case[2], "{}", case[0])
            }
            (Err(message), "error") => {
                let cause = cause(&case[3]).replace('*', &case[0]);
                assert!(message.contains(&cause) && message.contains(&case[0]), "{message}");
            }
            (opened, _) => panic!("{} gives {opened:?}", case[0]),
        }
    }
}

#[test]
#[ignore = "needs outside data"]
fn other_programs_saves_open_with_their_entries_and_marks() {
    check_each("in-progress/saves", |case, boards| {
        let expected = case["puzzles"].as_array().unwrap();
        let is_same = |(board, expected): (&Value, &Value)| {
            let mut stated = expected.as_object().unwrap().iter();
            board["entries"] == expected["entries"] && stated.all(|(key, it)| board[key] == *it)
        };
        boards
            .as_ref()
            .is_ok_and(|it| it.len() == expected.len() && it.iter().zip(expected).all(is_same))
    });
}

#[test]
#[ignore = "needs outside data"]
fn variants_open_with_their_rules_or_are_refused_by_name() {
    const KEYS: [&str; 6] = ["size", "box", "givens", "regions", "diagonals", "windows"];
    const KINDS: [(&str, &str); 9] = [
        ("antiknight", "anti_knight"),
        ("thermometer", "thermo"),
        ("arrow", "arrow"),
        ("difference", "white_dot"),
        ("ratio", "black_dot"),
        ("renban", "renban"),
        ("diagonal+", "house"),
        ("sandwichsum", "sandwich"),
        ("maximum", "greater"),
    ];
    let kind_of = |name: &Value| KINDS.iter().find(|it| name == it.0).map(|it| it.1);
    let cages = |board: &Value| {
        board["cages"].as_array().into_iter().flatten().map(Value::to_string).sorted().collect_vec()
    };
    check_each("variants/formats", |case, boards| {
        match (boards.as_deref(), case["refuse"].as_array()) {
            (Ok([board]), None) => {
                KEYS.iter().all(|key| board[key] == case[key]) && cages(board) == cages(case)
            }
            // These cases are older than the further rules.
            (Ok([board]), Some(names)) => names.iter().all(|name| {
                let mut kinds =
                    board["rules"].as_array().into_iter().flatten().map(|it| &it["kind"]);
                kind_of(name).is_some_and(|kind| kinds.any(|it| it == kind))
            }),
            (Err(message), Some(names)) if names.iter().all(|it| kind_of(it).is_none()) => {
                let cause = message.replace(case["file"].as_str().unwrap(), "");
                names.iter().all(|name| cause.contains(name.as_str().unwrap()))
            }
            _ => false,
        }
    });
}

#[test]
#[ignore = "needs outside data"]
fn files_from_public_repositories_give_their_clues() {
    check_each("formats/real", |case, boards| {
        let givens = |boards: &[Value]| boards.iter().map(|it| it["givens"].clone()).collect_vec();
        boards.as_ref().is_ok_and(|it| givens(it) == givens(case["puzzles"].as_array().unwrap()))
    });
}

fn only_solution(board: &Board) -> Option<String> {
    Some(judge(&board.puzzle(), &Cancel::default()).unwrap().unique()?.to_string())
}

#[test]
#[ignore = "needs outside data"]
fn known_faults_give_one_of_their_right_results() {
    check_each("faults", |case, boards| {
        let file = case["file"].as_str().unwrap();
        let says = |words: &str| {
            case["says"].as_str().is_some_and(|it| words.replace(file, "").contains(it))
        };
        let opened = open(&outside_data("faults").join(file), &Cancel::default());
        let (opened, json) = match (opened, boards.as_deref()) {
            (Ok(opened), Ok([json])) => (opened, json),
            (Ok(_), _) => return false,
            // Only a refusal for its rules has clues to offer.
            (Err(it), _) => {
                return says(&it.to_string()) || (case["refuse"] == true && it.clues().is_some());
            }
        };
        let mut with = case["with"].as_array().into_iter().flatten();
        let is_solved = case["solution"].is_string()
            && only_solution(&opened.puzzles.board(0)).as_deref() == case["solution"].as_str()
            && json["entries"] == case["entries"]
            && with.all(|rule| json[rule.as_str().unwrap()] == true);
        let has_a_rule = ["regions", "windows", "rules"].iter().any(|key| !json[key].is_null());
        is_solved || (case["keeps_a_rule"] == true && has_a_rule) || says(&opened.warnings.concat())
    });
}

#[test]
#[ignore = "needs outside data"]
fn a_published_link_is_refused_or_has_its_one_solution() {
    let cases = std::fs::read_to_string(outside_data("rules/links.jsonl")).unwrap();
    let (mut outcomes, mut wrong) = (Vec::new(), Vec::new());
    for (line, number) in cases.lines().zip(1..) {
        let case: Value = serde_json::from_str(line).unwrap();
        let rules_in = case["rules_in"].as_str().unwrap_or("other").to_owned();
        let opened = read(case["link"].as_str().unwrap()).map(|it| it.puzzles.board(0));
        let fault = match &opened {
            Err(error) => matches!(&*rules_in, "common" | "keys").then(|| error.to_string()),
            Ok(board) => match only_solution(board) {
                Some(it) if case["solution"].is_null() || case["solution"] == it => {
                    let again = only_board(&write(board, Form::SudokuPad));
                    (again.puzzle() != board.puzzle()).then(|| "our link differs".to_owned())
                }
                solution => Some(format!("opens, with the solution {solution:?}")),
            },
        };
        wrong.extend(fault.map(|fault| format!("line {number}: {fault}")));
        outcomes.push((rules_in, opened.is_ok()));
    }
    assert!(!cases.is_empty() && wrong.is_empty(), "{}", wrong.join("\n"));
    for (rules_in, opened) in outcomes.into_iter().into_group_map() {
        let count = opened.iter().filter(|&&it| it).count();
        println!("{rules_in}: {count} of {} open", opened.len());
        assert!(rules_in == "other" || count * 4 >= opened.len() * 3);
    }
}

#[test]
#[ignore = "needs outside data"]
fn a_puzzle_too_hard_to_judge_opens_and_says_so() {
    let board = opened("faults/window", "slow-verdict.json").unwrap().board(0);
    let mut draft = Draft::from(board);
    draft.take(&Claim::Words("Cages show their sums.".into()));
    let decision = Judge::default().decide(draft).unwrap();
    assert!(decision.board.has_unread_rules && decision.doubts.concat().contains("too hard"));
}
