//! `ninefold-cli rate`

use std::io::Write;

use super::Outcome;
use super::input::FileArguments;
use super::pipeline::{self, Threads};
use crate::format::{Keep, push_sized_line};
use crate::logic::{Grade, grade};
use crate::solve::judge;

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
    files: FileArguments,
}

impl Rate {
    pub fn run(self) -> anyhow::Result<Outcome> {
        pipeline::run(self.files.read(Keep::Clues), &self.threads, |batch, text, cancel| {
            let mut broken = false;
            for (index, puzzle) in batch.each_puzzle() {
                let verdict = judge(&puzzle, cancel)?;
                let grade = verdict.unique().map(|_| grade(&puzzle, None, cancel)).transpose()?;
                push_sized_line(text, &puzzle.givens);
                let Some(Grade { rating, is_floor, .. }) = grade.flatten() else {
                    writeln!(text, "\t-\t{}", verdict.word())?;
                    broken = true;
                    continue;
                };
                writeln!(text, "\t{rating}\t{}", rating.level())?;
                if is_floor {
                    super::tell(&format!(
                        "Puzzle {} is beyond the techniques that ninefold knows, so its rating is \
                         {rating} at least.",
                        index + 1
                    ));
                }
            }
            Ok(Outcome::broken_if(broken))
        })
    }
}
