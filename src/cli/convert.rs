//! `ninefold-cli convert`

use anyhow::bail;

use super::input::FileArguments;
use super::pipeline::{self, Threads};
use super::{Outcome, put};
use crate::format::{self, Form, Keep};

const EXAMPLES: &str = "\
Examples:
  ninefold-cli convert --to line book.opensudoku forum-post.txt
  ninefold-cli convert --to ron photo.jpg > sunday.ron
  ninefold-cli convert --to json game.ksudoku.xml";

/// Write each puzzle in another form
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Target,
    #[command(flatten)]
    files: FileArguments,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// The clues, a character a cell, with . for a blank
    Line,
    /// The clues in rows, with rules between the boxes
    Grid,
    /// The rules and clues as ninefold's own file, which holds exactly one puzzle
    Ron,
    /// The rules, clues, player's digits and marks, an object a line
    Json,
    /// The rules and clues as a link that opens in SudokuPad
    Sudokupad,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let (form, keep) = match self.to {
            Target::Line => (Form::Line, Keep::Clues),
            Target::Grid => (Form::Grid, Keep::Clues),
            Target::Json => (Form::Json, Keep::Everything),
            Target::Sudokupad => (Form::SudokuPad, Keep::Everything),
            Target::Ron => {
                let input = self.files.read(Keep::Everything).unfinished_too();
                let [board] = &input.first(2)?[..] else {
                    bail!("A RON file holds exactly one puzzle, and the input has several.");
                };
                put(format::to_ron(board).as_bytes())?;
                return Ok(Outcome::Done);
            }
        };
        pipeline::run(self.files.read(keep).unfinished_too(), &Threads::ONE, |batch, text, _| {
            if let (Form::Line, Some(puzzles)) = (form, batch.puzzles.classic()) {
                for givens in puzzles {
                    format::push_line(text, givens);
                    text.push(b'\n');
                }
                return Ok(Outcome::Done);
            }
            for (index, board) in batch.each_board() {
                if !form.fits(board.rules()) {
                    let (number, lost) = (index + 1, form.lost_rules(board.rules()).join(", "));
                    bail!(
                        "Puzzle {number} would lose rules in that form: {lost}. Use --to json or --to ron."
                    );
                }
                // An empty line parts grids, and a newline ends any other form.
                text.extend((form == Form::Grid && index > 0).then_some(b'\n'));
                text.extend(format::write(&board, form).bytes());
                text.extend((form != Form::Grid).then_some(b'\n'));
            }
            Ok(Outcome::Done)
        })
    }
}
