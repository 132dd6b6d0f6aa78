//! One puzzle, written in every way that we know of, and spoilt in every way.

mod collected;
mod documents;
mod evidence;
mod further;
mod grids;
mod growth;
mod lines;
mod near_misses;
mod orders;
mod own_file;
mod patterns;
mod properties;
mod saves;
mod setters;
mod sizes;
mod variants;

use itertools::Itertools;
use patterns::*;

use super::*;
use crate::game::Board;
use crate::grid::{Cell, Digit, DigitSet, Grid, grid};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first and last rows and its fifth column have no clues.
const OTHER: &str =
    "..........1.2.3..45....6.7...8...9..2..4.1..6..7...3...9.8....13..5.7.2..........";

fn read(text: &str) -> Result<Opened, ReadError> {
    read_text(text, &Cancel::default())
}

/// The puzzles' lines, or the message.
fn outcome(text: &str) -> Result<Vec<String>, String> {
    let lines = |Opened { puzzles, .. }| {
        (0..puzzles.len()).map(|index| puzzles.puzzle(index).givens.to_string()).collect()
    };
    read(text).map(lines).map_err(|error| error.to_string())
}

#[track_caller]
fn only_board(text: &str) -> Board {
    let puzzles = read(text).unwrap().puzzles;
    assert_eq!(puzzles.len(), 1);
    puzzles.board(0)
}

/// Checks every case before it fails, and shows each text that went wrong.
#[track_caller]
fn assert_all(cases: impl IntoIterator<Item = (String, Result<Vec<&'static str>, &'static str>)>) {
    let mut wrong = cases.into_iter().filter_map(|(text, expected)| {
        let outcome = outcome(&text);
        let is_right = match (&outcome, &expected) {
            (Ok(lines), Ok(expected)) => lines == expected,
            (Err(message), Err(expected)) => message.contains(expected),
            _ => false,
        };
        (!is_right).then(|| format!("{text:.700}\ngives {outcome:?}, not {expected:?}"))
    });
    let wrong = wrong.join("\n\n");
    assert!(wrong.is_empty(), "{wrong}");
}

#[track_caller]
fn assert_each_gives(puzzles: &[&'static str], texts: impl IntoIterator<Item = String>) {
    assert_all(texts.into_iter().map(|text| (text, Ok(puzzles.to_vec()))));
}

#[track_caller]
fn assert_refused(cases: impl IntoIterator<Item = (String, &'static str)>) {
    assert_all(cases.into_iter().map(|(text, message)| (text, Err(message))));
}

/// Nine rows after a pattern, in which `$` is the next cell, `N` the row's number and `@` its letter.
fn rows(puzzle: &str, pattern: &str, blank: &str) -> Vec<String> {
    let mut cells = puzzle.chars().map(|cell| cell.to_string().replace('.', blank));
    let row = |(number, letter): (usize, char)| {
        let part = |character| match character {
            '$' => cells.next().expect("a pattern has nine cells"),
            'N' => number.to_string(),
            '@' => letter.to_string(),
            other => other.to_string(),
        };
        pattern.chars().map(part).collect()
    };
    (1..=9).zip('A'..).map(row).collect()
}

fn drawn(puzzle: &str, pattern: &str, blank: &str) -> String {
    rows(puzzle, pattern, blank).join("\n")
}

/// With a rule between the bands, and above and below.
fn ruled(puzzle: &str, pattern: &str, blank: &str, rule: &str) -> String {
    let bands = rows(puzzle, pattern, blank).chunks(3).map(|band| band.join("\n")).collect_vec();
    format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}
