//! `ninefold-cli completions`

use clap::CommandFactory;

use super::{Outcome, Subcommand, put};

const EXAMPLES: &str = "\
Examples:
  source <(ninefold-cli completions bash)
  ninefold-cli completions fish > ~/.config/fish/completions/ninefold-cli.fish";

/// Print the script by which a shell completes these commands
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell that is to read it
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut Subcommand::command(),
            "ninefold-cli",
            &mut script,
        );
        put(&script)?;
        Ok(Outcome::Done)
    }
}
