//! What the tests of several modules share.

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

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
