//! `ninefold-cli check`

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use super::input::FileArguments;
use super::pipeline::{self, Threads};
use super::{Outcome, push_json};
use crate::diagnose::{Diagnosis, Effort, Fault, diagnose};
use crate::format::{JsonBoard, Keep};
use crate::rules::Puzzle;
use crate::solve::{SizedVerdict, judge};

/// More places than this are no help to a person. `--json` has them all.
const MOST_SUSPECTS: usize = 10;

const EXAMPLES: &str = "\
Examples:
  ninefold-cli check sunday.txt
  ninefold-cli check --json list.txt | jq -r '.repairs[0].text'";

/// Say why a puzzle has no solution or several, and find the typo
///
/// Lists the clashes, and the repairs that leave exactly one solution, most likely first.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    /// Search far longer, where some changes were too hard to try
    #[arg(long)]
    thorough: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    files: FileArguments,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let effort = if self.thorough { Effort::Thorough } else { Effort::Quick };
        pipeline::run(self.files.read(Keep::Clues), &self.threads, |batch, text, cancel| {
            let mut broken = false;
            for (index, board) in batch.each_board() {
                let puzzle = board.puzzle();
                let diagnosis = match board.has_unread_rules {
                    true => Diagnosis::without_advice(&puzzle, judge(&puzzle, cancel)?),
                    false => diagnose(&puzzle, None, effort, cancel)?,
                };
                let is_broken = !matches!(diagnosis.verdict, SizedVerdict::Unique(_));
                let summary = match is_broken && board.has_unread_rules {
                    true => Some(
                        "It has rules that were not read, so that is no sign of a typo.".into(),
                    ),
                    false => diagnosis.summary(),
                };
                broken |= is_broken;
                if self.json {
                    push_json(text, &Report::new(&puzzle, &diagnosis, summary))?;
                } else {
                    text.extend((index > 0).then_some(b'\n'));
                    write_plainly(text, &puzzle, &diagnosis, summary)?;
                }
            }
            Ok(Outcome::broken_if(broken))
        })
    }
}

fn write_plainly(
    text: &mut Vec<u8>,
    puzzle: &Puzzle,
    diagnosis: &Diagnosis,
    summary: Option<String>,
) -> io::Result<()> {
    let verdict = super::in_words(&diagnosis.verdict).to_owned();
    // Digits that clash are listed in any case.
    let is_a_clash = matches!(diagnosis.fault, Some(Fault::Clash { .. }));
    let summary = summary.filter(|_| !is_a_clash || diagnosis.clashes.is_empty());
    writeln!(text, "{}\n{}", puzzle.givens, [verdict].into_iter().chain(summary).format(" "))?;
    for clash in &diagnosis.clashes {
        writeln!(text, "{}", clash.text(&puzzle.geometry))?;
    }
    let is_listed = |fault: &&Fault| !is_a_clash && fault.cells() != puzzle.size().cells();
    if let Some(fault) = diagnosis.fault.as_ref().filter(is_listed) {
        writeln!(text, "The cells: {}", fault.cells().in_reading_order().format(" "))?;
    }
    if !diagnosis.suspects.is_empty() {
        writeln!(text, "Places to check against the paper, most likely first:")?;
    }
    for (suspect, number) in diagnosis.suspects.iter().zip(1..=MOST_SUSPECTS) {
        match &suspect.repairs[..] {
            [only] => writeln!(text, "{number:4}. {}", only.text)?,
            _ => writeln!(text, "{number:4}. {}", suspect.label)?,
        }
    }
    if let more @ 1.. = diagnosis.suspects.len().saturating_sub(MOST_SUSPECTS) {
        writeln!(text, "      and {more} more, which --json lists")?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Report<'a> {
    puzzle: String,
    verdict: &'static str,
    clashes: Vec<Vec<String>>,
    repairs: Vec<ClueRepair<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_repairs: Option<Vec<RuleRepair<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<String>,
    /// With no single repair: the clues that contradict each other, or where solutions differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<String>>,
}

#[derive(Serialize)]
struct RuleRepair<'a> {
    board: JsonBoard,
    text: &'a str,
}

#[derive(Serialize)]
struct ClueRepair<'a> {
    puzzle: String,
    text: &'a str,
}

impl<'a> Report<'a> {
    fn new(puzzle: &Puzzle, diagnosis: &'a Diagnosis, summary: Option<String>) -> Self {
        let clashes = diagnosis
            .clashes
            .iter()
            .map(|clash| clash.cells().in_reading_order().map(|cell| cell.to_string()).collect());
        let repairs = diagnosis.repairs.iter();
        let rule_repairs = diagnosis
            .rule_repairs
            .iter()
            .map(|it| RuleRepair { board: JsonBoard::from(&it.puzzle), text: &it.text });
        let has_rules = rule_repairs.len() > 0 || !puzzle.rules().is_classic();
        let cells =
            |fault: &Fault| fault.cells().in_reading_order().map(|cell| cell.to_string()).collect();
        Self {
            puzzle: puzzle.givens.to_string(),
            verdict: diagnosis.verdict.word(),
            clashes: clashes.collect(),
            repairs: repairs
                .map(|it| ClueRepair { puzzle: it.puzzle.givens.to_string(), text: &it.text })
                .collect(),
            rule_repairs: has_rules.then(|| rule_repairs.collect()),
            summary,
            cells: diagnosis.fault.as_ref().map(cells),
        }
    }
}
