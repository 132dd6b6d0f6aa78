//! How well and how fast the typo finder names one random slip.
//!
//! `cargo bench --no-default-features --bench typos -- FILE…`, where a file has a puzzle somewhere
//! in each line. Puzzles that are broken already are only timed. With no file, it uses newly
//! generated puzzles and random boards.

mod common;

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;
use itertools::Itertools;
use ninefold::internal::Cancel;
use ninefold::internal::diagnose::{Diagnosis, Effort, Repair, diagnose};
use ninefold::{Cell, Digit, Grid, Level, count, generate};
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

fn timed_diagnosis(typed: &Grid) -> (Diagnosis, Duration) {
    common::cpu_time(|| {
        Cancel::never(|cancel| diagnose(&(*typed).into(), None, Effort::Quick, cancel))
    })
}

/// The mean and the worst, in milliseconds.
fn mean_and_worst(times: impl Iterator<Item = Duration>) -> (f64, f64) {
    let times = times.map(|time| time.as_secs_f64() * 1e3).collect_vec();
    (times.iter().sum::<f64>() / times.len() as f64, times.into_iter().fold(0.0, f64::max))
}

/// `None` if the slip did not break the puzzle.
fn trial(puzzle: &Grid, slip: Slip, random: &mut ChaCha8Rng) -> Option<Trial> {
    let mut line = puzzle.to_string().into_bytes();
    slip(&mut line, random);
    let typed = str::from_utf8(&line).ok()?.parse().ok().filter(|typed| count(typed, 2) != 1)?;
    let (diagnosis, time) = timed_diagnosis(&typed);
    let rank_in = |repairs: &[Repair]| {
        repairs.iter().position(|repair| repair.puzzle.classic() == Some(*puzzle))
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
    let (mean, worst) = mean_and_worst(trials.iter().map(|trial| trial.time));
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

fn report_times(name: &str, boards: &[Grid]) {
    let (mean, worst) = mean_and_worst(boards.iter().map(|board| timed_diagnosis(board).1));
    println!("\n{name}: {} boards, mean {mean:.2} ms, worst {worst:.2} ms", boards.len());
}

/// Random digits in random cells, wherever they do not clash.
fn random_board(attempts: usize, random: &mut ChaCha8Rng) -> Grid {
    let cells = Cell::all().collect_vec();
    let box_of = |cell: Cell| (cell.row() / 3, cell.column() / 3);
    let sees =
        |a: Cell, b: Cell| a.row() == b.row() || a.column() == b.column() || box_of(a) == box_of(b);
    let mut board = Grid::EMPTY;
    for _ in 0..attempts {
        let (cell, digit) = (cells[random.random_range(0..81)], random.random_range(1..=9));
        if !Cell::all().any(|peer| sees(cell, peer) && board[peer] == Digit::new(digit)) {
            board[cell] = Digit::new(digit);
        }
    }
    board
}

fn main() -> anyhow::Result<()> {
    let files = common::arguments();
    if files.is_empty() {
        let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
        let puzzles = (0..200).flat_map(|seed| levels.map(|level| generate(level, seed)));
        report_all("generated at every level", &puzzles.collect_vec());
        let mut random = ChaCha8Rng::seed_from_u64(9);
        let boards = (0..2 * TRIALS).map(|n| random_board(n % 100, &mut random));
        report_times("random", &boards.collect_vec());
    }
    for file in files {
        let lines = common::lines(Path::new(&file))?;
        let words = lines.iter().flat_map(|line| line.split_whitespace());
        let boards = words.filter_map(|word| word.parse().ok()).take(TRIALS);
        let (valid, broken): (Vec<Grid>, _) = boards.partition(|board| count(board, 2) == 1);
        ensure!(valid.len() + broken.len() > 0, "{file} holds no puzzle");
        if !valid.is_empty() {
            report_all(&file, &valid);
        }
        if !broken.is_empty() {
            report_times(&file, &broken);
        }
    }
    Ok(())
}
