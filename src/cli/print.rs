//! `ninefold-cli print`

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::input::FileArguments;
use super::{Outcome, guard, put};
use crate::cancel::Cancel;
use crate::format::{Keep, write_atomically};
use crate::print::{self, Layout, Paper, PerPage};

const EXAMPLES: &str = "\
Examples:
  ninefold-cli print -o sunday.pdf sunday.txt
  ninefold-cli print -o book.pdf --per-page 6 --answers puzzles.txt
  ninefold-cli generate --level medium --count 24 | ninefold-cli print -o book.pdf";

/// Lay puzzles out as a PDF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Print {
    /// The file to write; - is standard output
    #[arg(short, long, value_name = "OUT.pdf")]
    output: PathBuf,
    /// How many puzzles a page has
    #[arg(long, value_enum, value_name = "N", default_value_t)]
    per_page: PerPage,
    /// Add the solutions, on pages of their own at the back
    #[arg(long)]
    answers: bool,
    /// A heading for each page of puzzles
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
    #[command(flatten)]
    files: FileArguments,
}

impl Print {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let Self { output, per_page, answers, title, paper, files } = self;
        guard::check_pdf(&output, files.paths())?;
        // One too many, for `sheets` to refuse.
        let boards = files.read(Keep::Everything).first(print::MOST_PUZZLES + 1)?;
        let cancel = Cancel::default();
        let pdf = print::pdf(
            &print::sheets(&boards, &cancel)?,
            &title.unwrap_or_default(),
            &Layout { per_page, paper, answers },
            &cancel,
        )?;
        if output == Path::new("-") {
            put(&pdf)?;
        } else {
            write_atomically(&output, &pdf)
                .with_context(|| format!("Cannot write {}", output.display()))?;
        }
        Ok(Outcome::Done)
    }
}
