//! `ninefold-cli count`

use std::io::Write;

use super::Outcome;
use super::input::FileArguments;
use super::pipeline::{self, Threads};
use crate::format::Keep;
use crate::solve::Solver;

const EXAMPLES: &str = "\
Examples:
  ninefold-cli count draft.txt
  ninefold-cli count --limit 100 list.txt";

/// Count each puzzle's solutions
///
/// Prints their number, or `N+` on reaching the limit.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    /// Stop counting at this many
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    files: FileArguments,
}

impl Count {
    pub fn run(self) -> anyhow::Result<Outcome> {
        pipeline::run(self.files.read(Keep::Clues), &self.threads, |batch, text, cancel| {
            let mut push =
                |count| writeln!(text, "{count}{}", if count >= self.limit { "+" } else { "" });
            if let Some(puzzles) = batch.puzzles.classic() {
                for found in Solver::Fast.search_all(puzzles, self.limit, cancel)? {
                    push(found.count)?;
                }
            } else {
                for (_, puzzle) in batch.each_puzzle() {
                    push(Solver::Fast.search_puzzle(&puzzle, self.limit, cancel)?.count)?;
                }
            }
            Ok(Outcome::Done)
        })
    }
}
