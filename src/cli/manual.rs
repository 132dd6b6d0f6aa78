//! `ninefold-cli manual`

use std::path::PathBuf;

use anyhow::Context;
use clap::CommandFactory;

use super::{Outcome, Subcommand};

const EXAMPLES: &str = "\
Example:
  ninefold-cli manual ~/.local/share/man/man1";

/// Write the man pages into a folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Manual {
    /// The folder, which is made if need be
    folder: PathBuf,
}

impl Manual {
    pub fn run(self) -> anyhow::Result<Outcome> {
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(Subcommand::command(), &self.folder))
            .with_context(|| format!("Cannot write into {}", self.folder.display()))?;
        Ok(Outcome::Done)
    }
}
