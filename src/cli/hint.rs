//! `ninefold-cli hint`

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use super::input::FileArguments;
use super::pipeline::{self, Threads};
use super::steps::{StepReport, write_steps, write_why_none};
use super::{Outcome, push_json};
use crate::cancel::{Cancel, Cancelled};
use crate::format::{Keep, cell_named};
use crate::game::Board;
use crate::grid::{Cell, CellSet};
use crate::logic::{Lesson, Mistake, Notes, plan, position, why_wrong, with_one_placement};
use crate::solve::{SizedVerdict, judge};

const EXAMPLES: &str = "\
Examples:
  ninefold-cli hint half-done.jpg
  ninefold-cli hint --cell r5c3 sunday.ron
  ninefold-cli hint --why half-done.jpg";

/// Give the shortest way to the next digit
///
/// Starts from the board as the file or picture has it, with the player's digits and marks. If
/// some of those are wrong, it lists them instead.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Hint {
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    /// Give the way to this cell's digit, such as r5c3 for row 5, column 3
    #[arg(long, value_name = "CELL", value_parser = |name: &str| cell_named(name).map_err(|why| why.to_string()))]
    cell: Option<Cell>,
    /// Give the shortest reason against each wrong digit
    #[arg(long)]
    why: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    files: FileArguments,
}

impl Hint {
    pub fn run(self) -> anyhow::Result<Outcome> {
        pipeline::run(self.files.read(Keep::Everything), &self.threads, |batch, text, cancel| {
            let mut broken = false;
            for (index, board) in batch.each_board() {
                let (size, number) = (board.size(), index + 1);
                if let Some(cell) = self.cell.filter(|&cell| !size.cells().contains(cell)) {
                    anyhow::bail!("Puzzle {number} is {size}, so it has no cell {cell}.");
                }
                let advice = HintFindings::new(&board, self.cell, self.why, cancel)?;
                broken |= advice.verdict.unique().is_none();
                if self.json {
                    push_json(text, &advice.report(&board))?;
                } else {
                    text.extend((index > 0).then_some(b'\n'));
                    advice.write_plainly(text, &board, self.cell)?;
                }
            }
            Ok(Outcome::broken_if(broken))
        })
    }
}

struct HintFindings {
    verdict: SizedVerdict,
    mistake: Option<Mistake>,
    steps: Vec<StepReport>,
    /// Only if they were asked for.
    reasons: Option<Vec<Reason>>,
}

/// Why one cell's digit is wrong.
#[derive(Serialize)]
struct Reason {
    cell: String,
    text: String,
    #[serde(rename = "steps", serialize_with = "as_reports")]
    lessons: Vec<Lesson>,
}

#[derive(Serialize)]
struct HintReport<'a> {
    puzzle: String,
    verdict: &'static str,
    mistakes: Vec<String>,
    steps: &'a [StepReport],
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<&'a [Reason]>,
}

impl HintFindings {
    fn new(
        board: &Board,
        target: Option<Cell>,
        wants_reasons: bool,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let (puzzle, digits) = (board.puzzle(), board.shown());
        let notes = Notes { digits, centre: board.centre_marks, corner: board.corner_marks };
        let verdict = judge(&puzzle, cancel)?;
        let (mistake, lessons) = match verdict.unique().map(|it| position(&puzzle, &it, &notes)) {
            Some(Ok(position)) => (None, plan(&position, target, cancel)?),
            Some(Err(mistake)) => (Some(mistake), Vec::new()),
            None => (None, Vec::new()),
        };
        let mut reasons = Vec::new();
        if let (true, Some(solution), Some(mistake)) = (wants_reasons, verdict.unique(), mistake) {
            for cell in mistake.cells().in_reading_order() {
                let why = why_wrong(&puzzle, &solution, &notes, cell, cancel)?;
                reasons.extend(why.map(|why| Reason {
                    cell: cell.to_string(),
                    text: why.text,
                    lessons: why.lessons,
                }));
            }
        }
        let (steps, reasons) = (reports(lessons), wants_reasons.then_some(reasons));
        Ok(Self { verdict, mistake, steps, reasons })
    }

    fn report(&self, board: &Board) -> HintReport<'_> {
        let cells = self.mistake.map_or(CellSet::EMPTY, Mistake::cells).in_reading_order();
        HintReport {
            puzzle: board.givens.to_string(),
            verdict: self.verdict.word(),
            mistakes: cells.map(|cell| cell.to_string()).collect(),
            steps: &self.steps,
            why: self.reasons.as_deref(),
        }
    }

    fn write_plainly(
        &self,
        text: &mut Vec<u8>,
        board: &Board,
        target: Option<Cell>,
    ) -> io::Result<()> {
        writeln!(text, "{}", board.givens)?;
        if self.verdict.unique().is_none() {
            return write_why_none(text, &self.verdict);
        }
        let named = |cells: CellSet| cells.in_reading_order().map(Cell::in_words).join("; ");
        let filled = target.and_then(|cell| Some((cell.as_heading(), board.shown()[cell]?)));
        let heading = match (self.mistake, self.steps.len(), filled) {
            (Some(Mistake::Digits(cells)), ..) => {
                format!("Not what the solution has: {}.", named(cells))
            }
            (Some(Mistake::Marks(cells)), ..) => {
                format!("These pencil marks rule out a digit that is right: {}.", named(cells))
            }
            (.., Some((cell, digit))) => format!("{cell} is already {digit}."),
            _ if board.shown().blanks().is_empty() => "The puzzle is finished.".to_owned(),
            (_, 0, _) => "No technique that ninefold knows gets there from here.".to_owned(),
            (_, 1, _) => "1 step to a digit:".to_owned(),
            (_, count, _) => format!("{count} steps to a digit:"),
        };
        writeln!(text, "{heading}")?;
        for reason in self.reasons.iter().flatten() {
            writeln!(text, "{}", reason.text)?;
            write_steps(text, &reason.lessons.iter().map(StepReport::of_hint).collect_vec())?;
        }
        write_steps(text, &self.steps)
    }
}

fn reports(way: Vec<Lesson>) -> Vec<StepReport> {
    with_one_placement(way).iter().map(StepReport::of_hint).collect()
}

/// A script is promised that only the last step places a digit. A person reads placed digits more easily.
fn as_reports<S: serde::Serializer>(way: &[Lesson], json: S) -> Result<S::Ok, S::Error> {
    reports(way.to_vec()).serialize(json)
}
