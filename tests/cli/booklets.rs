//! What `print` writes, the other commands read back.

use crate::{MISTYPED, PUZZLE, run, run_with};

/// The boards as JSON, first as they are and then as their PDF is read.
fn before_and_after(puzzles: &str, per_page: &str) -> (String, crate::Run) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("booklet.pdf");
    let file = file.to_str().unwrap();
    run_with(&["print", "--answers", "--per-page", per_page, "-o", file], puzzles).quietly(0);
    let before = run_with(&["convert", "--to", "json"], puzzles).quietly(0);
    (before, run_with(&["convert", "--to", "json", file], ""))
}

#[test]
fn a_booklet_is_read_back_without_its_answers_and_with_its_doubts_placed() {
    let (before, after) = before_and_after(&format!("{PUZZLE}\n{MISTYPED}\n"), "2");
    assert_eq!(after.output, before);
    let doubt = "Puzzle 2, on page 1: As read, the puzzle has no solution.";
    assert!(after.errors.contains(doubt) && after.errors.lines().count() == 1, "{}", after.errors);
}

#[test]
#[ignore = "slow: draws and reads many pages"]
fn every_size_and_rule_is_read_back_exactly() {
    let sizes = [4, 6, 8, 9, 12, 16].map(|side| format!("--size {side}"));
    let rules = ["diagonal", "windoku", "jigsaw", "killer"].map(|rule| format!("--rules {rule}"));
    let generate = |kind| run(&format!("generate --level easy --seed 1 {kind}"), &[]).quietly(0);
    let puzzles: String = sizes.iter().chain(&rules).map(generate).collect();
    for per_page in ["2", "6"] {
        let (before, after) = before_and_after(&puzzles, per_page);
        assert_eq!(after.quietly(0), before, "{per_page} to a page");
    }
}
