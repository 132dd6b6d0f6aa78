//! `ninefold-cli explain`

use std::io::{self, Write};

use serde::Serialize;

use super::input::Files;
use super::pipeline::{self, Threads};
use super::{Outcome, push_json};
use crate::cancel::{Cancel, Cancelled};
use crate::format::Keep;
use crate::grid::Grid;
use crate::logic::{Candidate, Rating, Walk};
use crate::solve::{Solver, Verdict};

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
    files: Files,
}

impl Explain {
    pub fn run(self) -> anyhow::Result<Outcome> {
        pipeline::run(self.files.read(Keep::Clues), &self.threads, |batch, text, cancel| {
            let mut broken = false;
            for (index, puzzle) in (batch.before..).zip(batch.puzzles.givens()) {
                let verdict = Solver::Fast.search(puzzle, 2, cancel)?.verdict();
                let walkthrough = Walkthrough::new(puzzle, &verdict, cancel)?;
                broken |= walkthrough.rating.is_none();
                if self.json {
                    push_json(text, &walkthrough)?;
                } else {
                    text.extend((index > 0).then_some(b'\n'));
                    walkthrough.write_plainly(text, &verdict)?;
                }
            }
            Ok(Outcome::broken_if(broken))
        })
    }
}

/// Without exactly one solution, there is no rating and there are no steps.
#[derive(Serialize)]
struct Walkthrough {
    puzzle: String,
    verdict: &'static str,
    #[serde(serialize_with = "as_number")]
    rating: Option<Rating>,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    technique: String,
    rating: f64,
    text: String,
    place: Vec<(String, u8)>,
    eliminate: Vec<(String, u8)>,
    /// `text` in parts: the reason, then the links of a chain.
    #[serde(skip)]
    parts: (String, Vec<String>),
}

fn as_number<S: serde::Serializer>(rating: &Option<Rating>, json: S) -> Result<S::Ok, S::Error> {
    rating.map(f64::from).serialize(json)
}

impl Walkthrough {
    fn new(puzzle: &Grid, verdict: &Verdict, cancel: &Cancel) -> Result<Self, Cancelled> {
        let (mut steps, mut rating) = (Vec::new(), None);
        if let Ok(mut walk) = Walk::new(puzzle, cancel) {
            let pair = |it: Candidate| (it.cell.to_string(), it.digit.get());
            while let (before, Some(step)) = (walk.position().clone(), walk.next().transpose()?) {
                let explanation = step.explain(&before);
                steps.push(Step {
                    technique: step.technique.name().to_string(),
                    rating: step.rating.into(),
                    text: explanation.full_text(),
                    place: step.placement.into_iter().map(pair).collect(),
                    eliminate: step.eliminations.iter().map(pair).collect(),
                    parts: (
                        explanation.text,
                        explanation.lines.into_iter().map(|it| it.text).collect(),
                    ),
                });
            }
            rating = Some(walk.grade().rating);
        }
        Ok(Self { puzzle: puzzle.to_string(), verdict: verdict.word(), rating, steps })
    }

    fn write_plainly(&self, text: &mut Vec<u8>, verdict: &Verdict) -> io::Result<()> {
        writeln!(text, "{}", self.puzzle)?;
        let (Some(rating), Some(solution)) = (self.rating, verdict.solution()) else {
            return writeln!(
                text,
                "{} `ninefold-cli check` says why.",
                super::in_words(&(*verdict).into())
            );
        };
        writeln!(text, "Rated {rating}: {}.", rating.level())?;
        for (Step { technique, rating, parts: (reason, links), .. }, number) in
            self.steps.iter().zip(1..)
        {
            writeln!(text, "{number:4}. {reason} ({technique}, {rating:.1})")?;
            for (link, number) in links.iter().zip(1..) {
                writeln!(text, "        ({number}) {link}")?;
            }
        }
        writeln!(text, "Solved: {solution}")
    }
}
