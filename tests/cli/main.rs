//! `ninefold-cli` as a script sees it.

mod booklets;
mod commands;
mod guards;
mod hints;
mod streams;
mod variants;

use assert_cmd::Command;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// A 1 for the 3 in row 1, column 2: no clash, and no solution.
const MISTYPED: &str =
    "51..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// The solution less a rectangle of 1s and 3s, which can be filled in two ways.
const TWO_WAYS: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";

const READERS: [&str; 7] =
    ["solve", "count", "convert --to line", "check", "explain", "rate", "print -o -"];

struct Run {
    status: i32,
    output: String,
    errors: String,
}

/// `NINEFOLD_CLI` names another build to test, such as the one for Windows.
fn program() -> std::process::Command {
    let another = std::env::var_os("NINEFOLD_CLI");
    std::process::Command::new(another.unwrap_or(env!("CARGO_BIN_EXE_ninefold-cli").into()))
}

fn run_with(arguments: &[&str], input: &str) -> Run {
    let ran = Command::from_std(program()).args(arguments).write_stdin(input).output().unwrap();
    let [output, errors] = [ran.stdout, ran.stderr].map(|it| String::from_utf8_lossy(&it).into());
    Run { status: ran.status.code().expect("it was not killed"), output, errors }
}

/// Runs a command line whose arguments have no spaces, on these lines.
fn run(arguments: &str, lines: &[&str]) -> Run {
    run_with(&arguments.split_whitespace().collect::<Vec<_>>(), &lines.join("\n"))
}

impl Run {
    /// What it printed, having ended with this status and no message.
    #[track_caller]
    fn quietly(self, status: i32) -> String {
        assert_eq!((self.status, self.errors.as_str()), (status, ""));
        self.output
    }

    /// What it printed before it failed with this message.
    #[track_caller]
    fn failing_with(self, message: &str) -> String {
        assert_eq!(self.status, 2);
        assert!(self.errors.contains(message), "{}", self.errors);
        self.output
    }
}
