//! The CPU time to make a puzzle at each level, beside qqwing if it is installed.
//!
//! `cargo bench --no-default-features --bench generate -- [PUZZLES_A_LEVEL]`

mod common;

use std::process::Command;

use anyhow::{Context, ensure};
use itertools::Itertools;
use ninefold::{Level, generate, rate};

/// Each level, with the nearest of qqwing's four. Its "expert" is whatever needs a guess.
const LEVELS: [(Level, &str); 5] = [
    (Level::Easy, "simple"),
    (Level::Medium, "easy"),
    (Level::Hard, "intermediate"),
    (Level::Expert, "expert"),
    (Level::Extreme, "expert"),
];
const PEER_PUZZLES: usize = 40;

/// Milliseconds a puzzle, if qqwing runs.
fn peer_time(difficulty: &str) -> Option<f64> {
    let mut qqwing = Command::new("qqwing");
    qqwing.args(["--generate", &PEER_PUZZLES.to_string(), "--difficulty", difficulty]);
    qqwing.args(["--symmetry", "rotate180", "--one-line"]);
    let (output, time) = common::child_cpu_time(|| qqwing.output());
    let puzzles = String::from_utf8(output.ok()?.stdout).ok()?.lines().count();
    (puzzles == PEER_PUZZLES).then(|| time.as_secs_f64() * 1e3 / PEER_PUZZLES as f64)
}

fn main() -> anyhow::Result<()> {
    let count = common::arguments().first().map_or(Ok(1000), |count| count.parse());
    let count: u64 = count.context("the argument is a number of puzzles")?;
    ensure!(count > 0, "it takes at least one puzzle");
    println!("level      clues  ratings  mean ms   99% ms  worst ms  qqwing ms  times faster");
    for (level, difficulty) in LEVELS {
        let (mut times, mut clues, mut ratings) = (Vec::new(), Vec::new(), Vec::new());
        for seed in 0..count {
            let (puzzle, time) = common::cpu_time(|| generate(level, seed));
            let rating = rate(&puzzle)?;
            ensure!(rating.level() == level, "{puzzle} is rated {rating}, which is not {level}");
            times.push(time.as_secs_f64() * 1e3);
            clues.push(puzzle.to_string().replace('.', "").len());
            ratings.push(rating);
        }
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / count as f64;
        let (tail, worst) = (times[times.len() * 99 / 100], times[times.len() - 1]);
        let peer = peer_time(difficulty).map(|time| format!("{time:>11.1}{:>14.0}", time / mean));
        let (clues, ratings, peer) = (span(clues), span(ratings), peer.unwrap_or_default());
        println!("{level:<9}{clues:>7}{ratings:>9}{mean:>9.2}{tail:>9.2}{worst:>10.2}{peer}");
    }
    Ok(())
}

fn span<T: Ord + std::fmt::Display>(values: Vec<T>) -> String {
    [values.iter().min(), values.iter().max()].into_iter().flatten().join("-")
}
