//! The command line: a file a subcommand, over one reader and one ordered pipeline.

mod check;
mod completions;
mod convert;
mod count;
mod explain;
mod feed;
mod generate;
mod guard;
mod hint;
mod input;
mod manual;
mod pipeline;
mod print;
mod progress;
mod rate;
mod solve;
mod steps;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::format::printable;
use crate::solve::SizedVerdict;

const EXAMPLES: &str = "\
Examples:
  ninefold-cli solve sunday.txt             Solve a puzzle in any form
  ninefold-cli solve list.txt > solved.txt  Solve a list, on every core
  ninefold-cli check photo.jpg              Find the mistyped clue
  ninefold-cli generate --level hard --count 12 | ninefold-cli print -o book.pdf

Exit status:
  0  done
  1  some puzzle has no solution or several (solve, check, hint, explain, rate)
  2  bad usage, or input that is unreadable or holds no puzzle";

/// Solve, check, explain, rate, generate and print Sudoku puzzles
#[derive(Parser)]
#[command(name = "ninefold-cli", version, after_help = EXAMPLES)]
enum Subcommand {
    Solve(solve::Solve),
    Count(count::Count),
    Convert(convert::Convert),
    Check(check::Check),
    Hint(hint::Hint),
    Explain(explain::Explain),
    Rate(rate::Rate),
    Generate(generate::Generate),
    Print(print::Print),
    Completions(completions::Completions),
    Manual(manual::Manual),
}

/// How a command that ran to its end went. The worse of two is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Outcome {
    Done = 0,
    /// Some puzzle has no solution or several.
    Broken = 1,
}

impl Outcome {
    fn broken_if(broken: bool) -> Self {
        if broken { Self::Broken } else { Self::Done }
    }
}

/// Runs `ninefold-cli` with this process's arguments.
pub fn run_cli() -> ExitCode {
    let outcome = match Subcommand::parse() {
        Subcommand::Solve(command) => command.run(),
        Subcommand::Count(command) => command.run(),
        Subcommand::Convert(command) => command.run(),
        Subcommand::Check(command) => command.run(),
        Subcommand::Hint(command) => command.run(),
        Subcommand::Explain(command) => command.run(),
        Subcommand::Rate(command) => command.run(),
        Subcommand::Generate(command) => command.run(),
        Subcommand::Print(command) => command.run(),
        Subcommand::Completions(command) => command.run(),
        Subcommand::Manual(command) => command.run(),
    };
    match outcome {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.downcast_ref::<io::Error>().is_some_and(|error| {
        error.kind() == io::ErrorKind::BrokenPipe
            || cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED)
    })
}

/// Writes a message to standard error. If that fails there is nowhere left to say so.
fn tell(message: &str) {
    progress::around_message(|| {
        let _ = writeln!(io::stderr(), "ninefold-cli: {}", printable(message));
    });
}

fn in_words(verdict: &SizedVerdict) -> &'static str {
    match verdict {
        SizedVerdict::None => "No solution.",
        SizedVerdict::Unique(_) => "One solution.",
        SizedVerdict::Multiple(_) => "Several solutions.",
    }
}

/// Appends a line of `--json`.
fn push_json(text: &mut Vec<u8>, object: &impl serde::Serialize) -> serde_json::Result<()> {
    crate::format::push_json(text, object).map(|()| text.push(b'\n'))
}

/// Writes results to standard output.
fn put(results: &[u8]) -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    let written = output.write_all(results).and_then(|()| output.flush());
    anyhow::Context::context(written, "Cannot write the results")
}
