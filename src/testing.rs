//! What the tests of several modules share.

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

use crate::grid::{Cell, Digit, DigitSet};

/// The best-known of easy puzzles.
pub const CLASSIC: &str = "
    53. .7. ...
    6.. 195 ...
    .98 ... .6.
    8.. .6. ..3
    4.. 8.3 ..1
    7.. .2. ..6
    .6. ... 28.
    ... 419 ..5
    ... .8. .79";

/// A cell as messages name it, counted from 1.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1)
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).expect("a digit")
}

pub fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// A path inside the folder of outside data, for `#[ignore]`d tests.
pub fn outside_data(path: &str) -> PathBuf {
    let folder = std::env::var_os("NINEFOLD_DATA").expect("NINEFOLD_DATA names the data folder");
    PathBuf::from(folder).join(path)
}

/// The rows of a table of outside data, less its heading.
pub fn outside_table(path: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(outside_data(path)).expect("the table is readable");
    let fields = |row: &str| row.split('\t').map(str::to_owned).collect();
    text.lines().skip(1).map(fields).collect()
}
