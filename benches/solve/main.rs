//! The solver's speed beside other solvers, its worst cases, and its use of threads and memory.
//!
//! `cargo bench --no-default-features --bench solve -- FOLDER [--peer COMMAND]…`

mod cliffs;
#[path = "../common/mod.rs"]
mod common;
mod program;
mod race;
mod scale;
mod sets;

use std::path::PathBuf;

use clap::Parser;

use program::{Files, Program};

#[derive(Parser)]
#[command(name = "solve")]
struct Options {
    /// Holds the sets, as .txt files of one puzzle a line, and perhaps worst-cases.tsv
    folder: PathBuf,
    /// Another solver to time. {input} and {output} stand for its files; without them it gets
    /// standard input and output
    #[arg(long = "peer", value_name = "COMMAND")]
    peers: Vec<String>,
    /// Run only these parts
    #[arg(long, value_delimiter = ',', default_value = "memory,race,threads,cliffs")]
    only: Vec<Part>,
    /// Keep the best of this many runs
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The seed of the shuffles and of the climb
    #[arg(long, default_value_t = 9)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Memory,
    Race,
    Threads,
    Cliffs,
    /// Hill-climb for boards that stall the solver
    Climb,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse_from(["solve".to_owned()].into_iter().chain(common::arguments()));
    let random = &mut <sets::Random as rand::SeedableRng>::seed_from_u64(options.seed);
    let wanted = |part| options.only.contains(&part);
    let sets = sets::read_folder(&options.folder)?;
    let files = Files::new()?;

    // The system reports one peak for all child processes, so this part runs before the others.
    if wanted(Part::Memory) {
        scale::memory(&sets, &files, options.runs, random)?;
    }
    if wanted(Part::Race) {
        let peers: Vec<_> = options.peers.iter().map(|command| Program::peer(command)).collect();
        race::run(&sets, &peers, &files, options.runs, random)?;
    }
    if wanted(Part::Threads) {
        scale::threads(&sets, &files, options.runs, random)?;
    }
    if wanted(Part::Cliffs) {
        cliffs::measure(&options.folder, &sets, random)?;
    }
    if wanted(Part::Climb) {
        cliffs::climb(random)?;
    }
    Ok(())
}
