//! `ninefold-cli convert`

use anyhow::bail;

use super::input::Files;
use super::pipeline::{self, Threads};
use super::{Outcome, put};
use crate::format::{self, Form, Keep};
use crate::game::Board;

const EXAMPLES: &str = "\
Examples:
  ninefold-cli convert --to line book.opensudoku forum-post.txt
  ninefold-cli convert --to ron photo.jpg > sunday.ron";

/// Write each puzzle's clues in another form
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Target,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// 81 characters, with . for a blank
    Line,
    /// Nine rows, with rules between the boxes
    Grid,
    /// ninefold's own file, which holds exactly one puzzle
    Ron,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Outcome> {
        if self.to == Target::Ron {
            let [board] = &self.files.read(Keep::Everything).first(2)?[..] else {
                bail!("A RON file holds exactly one puzzle, and the input has several.");
            };
            put(format::to_ron(board).as_bytes())?;
            return Ok(Outcome::Done);
        }
        pipeline::run(self.files.read(Keep::Clues), &Threads::ONE, |batch, text, _| {
            for (index, givens) in (batch.before..).zip(batch.puzzles.givens()) {
                if self.to == Target::Line {
                    format::push_line(text, givens);
                    text.push(b'\n');
                } else {
                    text.extend((index > 0).then_some(b'\n'));
                    text.extend(format::write(&Board::new(*givens), Form::Grid).bytes());
                }
            }
            Ok(Outcome::Done)
        })
    }
}
