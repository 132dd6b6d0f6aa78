//! The command line beside an earlier build of itself: reading each form, and the slowest cases.
//!
//! `cargo bench --no-default-features --bench commands -- [PART…] --baseline PROGRAM`

mod common;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use itertools::Itertools;
use ninefold::{Level, generate};

const OURS: &str = env!("CARGO_BIN_EXE_ninefold-cli");
const PUZZLES: usize = 40_000;
const ROUNDS: usize = 5;

#[derive(Parser)]
struct Options {
    #[arg(value_enum, default_values = ["reading", "slowest"])]
    parts: Vec<Part>,
    /// The `ninefold-cli` to compare with.
    #[arg(long, value_name = "PROGRAM")]
    baseline: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Long files of puzzles in each form.
    Reading,
    /// Each variant of `NINEFOLD_DATA` on its own, to find the one that takes longest.
    Slowest,
}

/// How the puzzle with this number and line is written.
type Form = fn(usize, &str) -> String;

const FORMS: [(&str, Form); 4] = [
    ("titled grids", |number, line| {
        format!("Grid {number}\n{}\n", groups(&line.replace('.', "0"), 9).join("\n"))
    }),
    ("titled grids with bars", |number, line| {
        let row = |row| groups(row, 3).map(|part| part.chars().join(" ")).join(" | ");
        let mut bands = groups(line, 27).map(|band| groups(band, 9).map(row).join("\n"));
        format!("Puzzle of the day {number}\n\n{}\n\n", bands.join("\n------+-------+------\n"))
    }),
    ("lines among prose", |number, line| {
        format!(
            "Here is one that I found in the paper on day {number}, and it took me 25 minutes.\n\
             Has anyone a neat way to start it?\n{line}\n\n"
        )
    }),
    ("JSON lines", |number, line| {
        format!("{{\"id\": {number}, \"puzzle\": \"{line}\", \"level\": \"easy\"}}\n")
    }),
];

fn groups(text: &str, length: usize) -> impl Iterator<Item = &str> {
    (0..text.len()).step_by(length).map(move |start| &text[start..start + length])
}

fn main() -> Result<()> {
    let arguments = ["commands".to_owned()].into_iter().chain(common::arguments());
    let Options { parts, baseline } = Options::parse_from(arguments);
    let (folder, programs) = (tempfile::tempdir()?, [Path::new(OURS), &baseline]);
    println!("{:<28}{:>10}{:>10}{:>8}", "CPU time", "ours", "baseline", "speed");
    for part in parts {
        match part {
            Part::Reading => reading(programs, folder.path())?,
            Part::Slowest => slowest(programs, folder.path())?,
        }
    }
    Ok(())
}

/// The two take turns, and each keeps its best round.
fn reading(programs: [&Path; 2], folder: &Path) -> Result<()> {
    let lines = (0..PUZZLES as u64).map(|seed| generate(Level::Easy, seed).to_string());
    let lines = lines.collect_vec();
    for (name, form) in FORMS {
        let text: String = (1..).zip(&lines).map(|(number, line)| form(number, line)).collect();
        fs::write(folder.join("input"), text)?;
        let mut best = [Duration::MAX; 2];
        for (_, side) in (0..ROUNDS).cartesian_product(0..2) {
            best[side] = best[side].min(run(programs[side], "convert --to line", folder)?);
            ensure!(common::lines(&folder.join("output"))? == lines, "{name} were misread");
        }
        print(name, best);
    }
    Ok(())
}

fn slowest(programs: [&Path; 2], folder: &Path) -> Result<()> {
    let data = std::env::var_os("NINEFOLD_DATA").context("set NINEFOLD_DATA to the data folder")?;
    let set = |name| common::lines(&Path::new(&data).join(format!("variants/sets/{name}.jsonl")));
    let sound = "diagonal windoku jigsaw jigsaw-x killer killer-x killer-jigsaw";
    for (command, sets) in [("hint", sound), ("explain", sound), ("check", "broken")] {
        let mut worst = [Duration::ZERO; 2];
        for puzzle in sets.split(' ').map(set).flatten_ok() {
            fs::write(folder.join("input"), puzzle?)?;
            for side in 0..2 {
                worst[side] = worst[side].max(run(programs[side], command, folder)?);
            }
        }
        print(&format!("the slowest {command}"), worst);
    }
    Ok(())
}

/// From the folder's `input` to its `output`.
fn run(program: &Path, arguments: &str, folder: &Path) -> Result<Duration> {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).arg(folder.join("input"));
    command.stdout(File::create(folder.join("output"))?).stderr(Stdio::null());
    let (status, time) = common::child_cpu_time(|| command.status());
    let status = status.with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(matches!(status.code(), Some(0 | 1)), "{command:?} ended with {status}");
    Ok(time)
}

fn print(name: &str, [ours, baseline]: [Duration; 2]) {
    println!("{name:<28}{ours:>10.2?}{baseline:>10.2?}{:>7.1}×", baseline.div_duration_f64(ours));
}
