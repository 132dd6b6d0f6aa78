//! Runs a solver as a process, file to file, and checks what it wrote.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use ninefold::internal::solve::InstructionSet;
use ninefold::{Cell, Grid};
use tempfile::TempDir;

use crate::common;

pub struct Files {
    input: PathBuf,
    output: PathBuf,
    _folder: TempDir,
}

impl Files {
    pub fn new() -> anyhow::Result<Self> {
        let folder = TempDir::new()?;
        let (input, output) = (folder.path().join("in.txt"), folder.path().join("out.txt"));
        Ok(Self { input, output, _folder: folder })
    }

    pub fn write_input(&self, puzzles: impl IntoIterator<Item = Grid>) -> anyhow::Result<()> {
        let mut file = BufWriter::new(File::create(&self.input)?);
        puzzles.into_iter().try_for_each(|puzzle| writeln!(file, "{puzzle}"))?;
        // Otherwise the system would be writing it out while a solver is timed.
        Ok(file.into_inner()?.sync_all()?)
    }

    /// Checks ninefold's answers against the rules, and so against nothing of its own.
    pub fn check_answers(&self, puzzles: &[Grid]) -> anyhow::Result<()> {
        for (puzzle, answer) in puzzles.iter().zip(self.answers(puzzles.len())?) {
            let solution = answer.strip_suffix("\tunique").and_then(|line| line.parse().ok());
            ensure!(solution.is_some_and(|grid| solves(&grid, puzzle)), "{puzzle} gave {answer}");
        }
        Ok(())
    }

    /// The lines of the output, which must be one a puzzle.
    pub fn answers(&self, puzzles: usize) -> anyhow::Result<Vec<String>> {
        let answers = common::lines(&self.output)?;
        ensure!(answers.len() == puzzles, "{} lines for {puzzles} puzzles", answers.len());
        Ok(answers)
    }
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let mut seen = [0u16; 27];
    for cell in Cell::all() {
        let (row, column) = (cell.row(), cell.column());
        for house in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
            seen[house] |= solution[cell].map_or(0, |digit| 1 << (digit.get() - 1));
        }
    }
    let kept = |cell| puzzle[cell].is_none() || puzzle[cell] == solution[cell];
    seen == [0x1FF; 27] && Cell::all().all(kept)
}

pub struct Program {
    pub name: String,
    words: Vec<String>,
    instructions: Option<InstructionSet>,
}

#[derive(Clone, Copy)]
pub struct Times {
    pub cpu: Duration,
    pub wall: Duration,
}

impl Program {
    /// `None` leaves the choice of instructions to the program.
    pub fn ours(instructions: Option<InstructionSet>, threads: usize) -> Self {
        let threads = format!("--threads={threads}");
        let words = [env!("CARGO_BIN_EXE_ninefold-cli"), "solve", &threads, "{input}"];
        let name = instructions.map_or("ninefold", InstructionSet::name).to_owned();
        Self { name, words: words.map(str::to_owned).into(), instructions }
    }

    pub fn peer(command: &str) -> Self {
        let mut words: Vec<_> = command.split_whitespace().map(str::to_owned).collect();
        words.resize(words.len().max(1), String::new());
        let name = Path::new(&words[0]).file_name().unwrap_or_default().display().to_string();
        Self { name, words, instructions: None }
    }

    pub fn is_ours(&self) -> bool {
        self.words[0] == env!("CARGO_BIN_EXE_ninefold-cli")
    }

    fn run(&self, files: &Files) -> anyhow::Result<Times> {
        let mut command = Command::new(&self.words[0]);
        // A new file each time, so that nobody pays for discarding the last one.
        let _ = fs::remove_file(&files.output);
        command.stdin(File::open(&files.input)?).stdout(File::create(&files.output)?);
        for word in &self.words[1..] {
            match word.as_str() {
                "{input}" => command.arg(&files.input).stdin(Stdio::null()),
                "{output}" => command.arg(&files.output).stdout(Stdio::null()),
                _ => command.arg(word),
            };
        }
        command.envs(self.instructions.map(|set| (InstructionSet::VARIABLE, set.name())));

        let started = Instant::now();
        let (status, cpu) = common::child_cpu_time(|| command.status());
        let wall = started.elapsed();
        let status = status.with_context(|| format!("cannot run {:?}", self.words[0]))?;
        ensure!(status.success(), "{} ended with {status}", self.name);
        Ok(Times { cpu, wall })
    }
}

/// Each program's best times. They take turns, so that a busy spell of the machine hits them all.
/// `check` is called after each program's first run.
pub fn best_times(
    programs: &[&Program],
    files: &Files,
    runs: u32,
    check: impl Fn(&Program) -> anyhow::Result<()>,
) -> anyhow::Result<Vec<Times>> {
    let mut best = vec![Times { cpu: Duration::MAX, wall: Duration::MAX }; programs.len()];
    for run in 0..runs {
        for (program, best) in programs.iter().zip(&mut best) {
            let times = program.run(files)?;
            *best = Times { cpu: best.cpu.min(times.cpu), wall: best.wall.min(times.wall) };
            if run == 0 {
                check(program).with_context(|| format!("the output of {}", program.name))?;
            }
        }
    }
    Ok(best)
}
