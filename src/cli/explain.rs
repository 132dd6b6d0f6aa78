//! `ninefold-cli explain`

use std::io::{self, Write};

use serde::Serialize;

use super::input::FileArguments;
use super::pipeline::{self, Threads};
use super::steps::{StepReport, write_steps, write_why_none};
use super::{Outcome, push_json};
use crate::cancel::{Cancel, Cancelled};
use crate::format::Keep;
use crate::logic::{Grade, Ladder, Rating};
use crate::rules::Puzzle;
use crate::solve::{SizedVerdict, judge};

const EXAMPLES: &str = "\
Examples:
  ninefold-cli explain sunday.txt | less
  ninefold-cli explain --json sunday.txt | jq -r '.steps[].technique'";

/// Explain every step from each puzzle to its solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    files: FileArguments,
}

impl Explain {
    pub fn run(self) -> anyhow::Result<Outcome> {
        pipeline::run(self.files.read(Keep::Clues), &self.threads, |batch, text, cancel| {
            let mut broken = false;
            for (index, puzzle) in batch.each_puzzle() {
                let verdict = judge(&puzzle, cancel)?;
                let report = PathReport::new(&puzzle, &verdict, cancel)?;
                broken |= report.rating.is_none();
                if self.json {
                    push_json(text, &report)?;
                } else {
                    text.extend((index > 0).then_some(b'\n'));
                    report.write_plainly(text, &verdict)?;
                }
            }
            Ok(Outcome::broken_if(broken))
        })
    }
}

/// Without exactly one solution, there is no rating and there are no steps.
#[derive(Serialize)]
struct PathReport {
    puzzle: String,
    verdict: &'static str,
    #[serde(serialize_with = "as_number")]
    rating: Option<Rating>,
    steps: Vec<StepReport>,
    /// The digits so far, if the steps end short of the solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    stops_at: Option<String>,
}

fn as_number<S: serde::Serializer>(rating: &Option<Rating>, json: S) -> Result<S::Ok, S::Error> {
    rating.map(f64::from).serialize(json)
}

impl PathReport {
    fn new(puzzle: &Puzzle, verdict: &SizedVerdict, cancel: &Cancel) -> Result<Self, Cancelled> {
        let (mut steps, mut rating, mut stops_at) = (Vec::new(), None, None);
        if verdict.unique().is_some() {
            let (mut ladder, mut grade) = (Ladder::through(puzzle), Grade::NONE);
            while let Some(lesson) = ladder.next_lesson(cancel)? {
                grade = grade.with(lesson.step());
                steps.push(StepReport::of_ladder(&lesson));
            }
            let grade = grade.ending_at(ladder.position());
            rating = Some(grade.rating);
            stops_at = grade.is_floor.then(|| ladder.position().grid().to_string());
        }
        Ok(Self {
            puzzle: puzzle.givens.to_string(),
            verdict: verdict.word(),
            rating,
            steps,
            stops_at,
        })
    }

    fn write_plainly(&self, text: &mut Vec<u8>, verdict: &SizedVerdict) -> io::Result<()> {
        writeln!(text, "{}", self.puzzle)?;
        let (Some(rating), Some(solution)) = (self.rating, verdict.unique()) else {
            return write_why_none(text, verdict);
        };
        let at_least = if self.stops_at.is_some() { "at least " } else { "" };
        writeln!(text, "Rated {at_least}{rating}: {}.", rating.level())?;
        write_steps(text, &self.steps)?;
        match &self.stops_at {
            Some(digits) => {
                writeln!(text, "No technique that ninefold knows goes on from: {digits}")
            }
            None => writeln!(text, "Solved: {solution}"),
        }
    }
}
