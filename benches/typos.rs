//! How well and how fast the typo finder names one random slip.
//!
//! `cargo bench --no-default-features --bench typos -- FILE…`, where a file has a puzzle somewhere
//! in each line. With no file, it uses puzzles of its own making.

mod common;

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;
use itertools::Itertools;
use ninefold::internal::Cancel;
use ninefold::internal::diagnose::diagnose;
use ninefold::{Grid, count};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Slips of each kind, for each set of puzzles.
const TRIALS: usize = 1000;

/// Spoils a puzzle's line. Every cell, digit and direction is as likely as any other, so the
/// finder gains nothing here from its knowledge of keys and look-alikes.
type Slip = fn(&mut Vec<u8>, &mut ChaCha8Rng);

const COMMON_SLIPS: [(&str, Slip); 3] = [
    ("wrong digit", |line, random| {
        let cell = any_given(line, random);
        line[cell] = random.random_range(b'1'..=b'9');
    }),
    ("missing clue", |line, random| {
        let cell = any_given(line, random);
        line[cell] = b'.';
    }),
    ("clue in the next cell", |line, random| swap_with_neighbour(line, random, false)),
];

const RARER_SLIPS: [(&str, Slip); 4] = [
    ("neighbours swapped", |line, random| swap_with_neighbour(line, random, true)),
    ("surplus clue", |line, random| {
        let cell = random.random_range(0..81);
        if line[cell] == b'.' {
            line[cell] = random.random_range(b'1'..=b'9');
        }
    }),
    ("skipped key", |line, random| {
        line.remove(random.random_range(0..81));
        line.push(b'.');
    }),
    ("doubled key", |line, random| {
        let cell = random.random_range(0..81);
        line.insert(cell, line[cell]);
        line.remove(random.random_range(80..=81));
    }),
];

fn any_given(line: &[u8], random: &mut ChaCha8Rng) -> usize {
    let givens = line.iter().positions(u8::is_ascii_digit).collect_vec();
    *givens.choose(random).expect("a valid puzzle has givens")
}

fn swap_with_neighbour(line: &mut [u8], random: &mut ChaCha8Rng, is_given: bool) {
    let cell = any_given(line, random);
    let other = cell.wrapping_add_signed([-9, -1, 1, 9][random.random_range(0..4)]);
    let touches = other < 81 && (other / 9 == cell / 9 || other % 9 == cell % 9);
    if touches && line[other].is_ascii_digit() == is_given {
        line.swap(cell, other);
    }
}

struct Trial {
    /// Where the true repair stands among the repairs, and among the suspects.
    rank: Option<usize>,
    suspect: Option<usize>,
    time: Duration,
}

/// `None` if the slip did not break the puzzle.
fn trial(puzzle: &Grid, slip: Slip, random: &mut ChaCha8Rng) -> Option<Trial> {
    let mut line = puzzle.to_string().into_bytes();
    slip(&mut line, random);
    let typed = str::from_utf8(&line).ok()?.parse().ok().filter(|typed| count(typed, 2) != 1)?;
    let (diagnosis, time) = common::cpu_time(|| Cancel::never(|cancel| diagnose(&typed, cancel)));
    let rank_in = |repairs: &[ninefold::internal::diagnose::Repair]| {
        repairs.iter().position(|repair| repair.puzzle == *puzzle)
    };
    let suspect = diagnosis.suspects.iter().position(|suspect| rank_in(&suspect.repairs).is_some());
    Some(Trial { rank: rank_in(&diagnosis.repairs), suspect, time })
}

/// Tries the slips in turn, each until it breaks the next puzzle.
fn report(name: &str, puzzles: &[Grid], slips: &[(&str, Slip)]) {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let cases = puzzles.iter().cycle().take(TRIALS).cartesian_product(slips);
    // Some puzzles survive the loss of any one given.
    let trials = cases
        .filter_map(|(puzzle, &(_, slip))| (0..200).find_map(|_| trial(puzzle, slip, &mut random)))
        .collect_vec();
    let share = |rank: fn(&Trial) -> Option<usize>, among: usize| {
        let hits = trials.iter().filter_map(rank).filter(|&rank| rank < among).count();
        100.0 * hits as f64 / trials.len() as f64
    };
    let [listed, first, three] = [usize::MAX, 1, 3].map(|among| share(|trial| trial.rank, among));
    let suspects = share(|trial| trial.suspect, 3);
    let times = trials.iter().map(|trial| trial.time.as_secs_f64() * 1e3);
    let (mean, worst) =
        (times.clone().sum::<f64>() / trials.len() as f64, times.fold(0.0, f64::max));
    println!(
        "{name:<24}{listed:>7.1}%{first:>7.1}%{three:>9.1}%{suspects:>11.1}%{mean:>9.2}{worst:>9.2}"
    );
}

fn report_all(name: &str, puzzles: &[Grid]) {
    println!("\n{name}: {} puzzles", puzzles.len());
    println!("slip                      listed   first   first 3  3 suspects  mean ms worst ms");
    COMMON_SLIPS.iter().for_each(|&slip| report(slip.0, puzzles, &[slip]));
    report("these three together", puzzles, &COMMON_SLIPS);
    RARER_SLIPS.iter().for_each(|&slip| report(slip.0, puzzles, &[slip]));
}

fn main() -> anyhow::Result<()> {
    for file in common::arguments() {
        let lines = common::lines(Path::new(&file))?;
        let words = lines.iter().flat_map(|line| line.split_whitespace());
        let puzzles = words.filter_map(|word| word.parse().ok());
        let puzzles = puzzles.filter(|puzzle| count(puzzle, 2) == 1).take(TRIALS).collect_vec();
        ensure!(!puzzles.is_empty(), "{file} holds no puzzle with exactly one solution");
        report_all(&file, &puzzles);
    }
    Ok(())
}
