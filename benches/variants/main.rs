//! Other sizes and rules: solving beside a peer, finding a wrong sum, and generating beside Solo.
//!
//! `cargo bench --no-default-features --bench variants -- FOLDER [--peer COMMAND] [--only PARTS]`

#[path = "../common/mod.rs"]
mod common;
mod generate;
mod solve;
mod sums;

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use itertools::Itertools;
use ninefold::internal::Cancel;
use ninefold::internal::variants::{Puzzle, read_text};

#[derive(Parser)]
#[command(name = "variants")]
struct Options {
    /// Holds the sets, as .jsonl files of JSON boards, each with its `solution` or `verdict`
    folder: PathBuf,
    /// Another solver, which is given a file of boards and prints a line each, ending in the verdict
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// Run only these parts
    #[arg(long, value_delimiter = ',', default_value = "race,stages,sums,generate")]
    only: Vec<Part>,
    /// How many puzzles to generate of each kind
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    Race,
    /// The verdict after each rule or clue that is entered
    Stages,
    Sums,
    Generate,
}

pub struct Set {
    pub name: String,
    pub lines: Vec<String>,
    pub puzzles: Vec<Puzzle>,
}

fn read_set(path: &Path) -> anyhow::Result<Set> {
    let name = path.file_stem().context("a set has a name")?.display().to_string();
    let lines = common::lines(path)?;
    let puzzles = lines
        .iter()
        .map(|line| read_text(line, &Cancel::default()).map(|it| it.puzzles.puzzle(0)))
        .try_collect()?;
    Ok(Set { name, lines, puzzles })
}

fn main() -> anyhow::Result<()> {
    let options =
        Options::parse_from(["variants".to_owned()].into_iter().chain(common::arguments()));
    let files: Vec<_> = options.folder.read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
    let is_a_set = |path: &&PathBuf| {
        path.extension().is_some_and(|it| it == "jsonl") && !path.ends_with("links.jsonl")
    };
    let files = files.iter().filter(is_a_set).sorted();
    let sets: Vec<_> = files.map(|path| read_set(path)).try_collect()?;
    for part in options.only {
        match part {
            Part::Race => solve::race(&sets, options.peer.as_deref())?,
            Part::Stages => solve::stages(&sets),
            Part::Sums => sums::measure(&sets),
            Part::Generate => generate::measure(options.count),
        }
    }
    Ok(())
}
