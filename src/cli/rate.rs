//! `ninefold-cli rate`

use std::io::Write;

use super::Outcome;
use super::input::Files;
use super::pipeline::{self, Threads};
use crate::format::{Keep, push_line};
use crate::logic::{Grade, grade};
use crate::solve::Solver;

const EXAMPLES: &str = "\
Examples:
  ninefold-cli rate sunday.txt
  ninefold-cli rate list.txt | sort -k2 -n | tail";

/// Rate how hard each puzzle is
///
/// Prints the puzzle, its rating and its level, between tabs. For a puzzle without exactly one
/// solution it prints `-`, and `none` or `multiple`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Rate {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    files: Files,
}

impl Rate {
    pub fn run(self) -> anyhow::Result<Outcome> {
        pipeline::run(self.files.read(Keep::Clues), &self.threads, |batch, text, cancel| {
            let puzzles = batch.puzzles.givens();
            let mut broken = false;
            for (puzzle, found) in puzzles.iter().zip(Solver::Fast.search_all(puzzles, 2, cancel)?)
            {
                let grade =
                    if found.count == 1 { grade(&(*puzzle).into(), None, cancel)? } else { None };
                push_line(text, puzzle);
                match grade {
                    Some(Grade { rating, .. }) => writeln!(text, "\t{rating}\t{}", rating.level())?,
                    None => writeln!(text, "\t-\t{}", found.verdict().word())?,
                }
                broken |= grade.is_none();
            }
            Ok(Outcome::broken_if(broken))
        })
    }
}
