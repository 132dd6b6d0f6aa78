//! `ninefold-cli solve`

use super::Outcome;
use super::input::Files;
use super::pipeline::{self, Threads};
use crate::format::{Keep, push_line};
use crate::solve::Solver;

const EXAMPLES: &str = "\
Examples:
  ninefold-cli solve sunday.txt
  ninefold-cli solve --first --threads 2 list.txt > solved.txt
  ninefold-cli solve list.txt | grep -n -v unique";

/// Solve each puzzle
///
/// Prints a solution, a tab, and `unique`, `multiple` or `none`. With `none` it prints the puzzle
/// itself.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// Stop at the first solution, and say `solved` or `none`
    #[arg(long)]
    first: bool,
    /// Which solver to use
    #[arg(long, value_enum, default_value_t = SolverName::Fast)]
    solver: SolverName,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SolverName {
    /// Vector instructions, where the processor has them
    Fast,
    /// The same answers on any processor
    Portable,
    /// Classic backtracking, which can take minutes
    Backtrack,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let solver = match self.solver {
            SolverName::Fast => Solver::Fast,
            SolverName::Portable => Solver::Portable,
            SolverName::Backtrack => Solver::Backtrack,
        };
        let limit = if self.first { 1 } else { 2 };
        pipeline::run(self.files.read(Keep::Clues), &self.threads, |batch, text, cancel| {
            let puzzles = batch.puzzles.givens();
            let mut broken = false;
            for (puzzle, found) in puzzles.iter().zip(&solver.search_all(puzzles, limit, cancel)?) {
                push_line(text, found.first.as_ref().unwrap_or(puzzle));
                match found.count {
                    0 => text.extend_from_slice(b"\tnone\n"),
                    1 if self.first => text.extend_from_slice(b"\tsolved\n"),
                    1 => text.extend_from_slice(b"\tunique\n"),
                    _ => text.extend_from_slice(b"\tmultiple\n"),
                }
                broken |= found.count != 1;
            }
            Ok(Outcome::broken_if(broken))
        })
    }
}
