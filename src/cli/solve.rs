//! `ninefold-cli solve`

use super::Outcome;
use super::input::FileArguments;
use super::pipeline::{self, Threads};
use crate::format::{Keep, push_line, push_sized_line};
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
    files: FileArguments,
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
            let mut broken = false;
            let mut end_line = |text: &mut Vec<u8>, solutions| {
                match solutions {
                    0 => text.extend_from_slice(b"\tnone\n"),
                    1 if self.first => text.extend_from_slice(b"\tsolved\n"),
                    1 => text.extend_from_slice(b"\tunique\n"),
                    _ => text.extend_from_slice(b"\tmultiple\n"),
                }
                broken |= solutions != 1;
            };
            if let Some(puzzles) = batch.puzzles.classic() {
                for (puzzle, found) in
                    puzzles.iter().zip(&solver.search_all(puzzles, limit, cancel)?)
                {
                    push_line(text, found.first.as_ref().unwrap_or(puzzle));
                    end_line(text, found.count);
                }
            } else {
                for (_, puzzle) in batch.each_puzzle() {
                    let found = solver.search_puzzle(&puzzle, limit, cancel)?;
                    push_sized_line(text, found.first.as_ref().unwrap_or(&puzzle.givens));
                    end_line(text, found.count);
                }
            }
            Ok(Outcome::broken_if(broken))
        })
    }
}
