//! `ninefold-cli generate`

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use rand::TryRng;
use rand::rngs::SysRng;

use super::Outcome;
use super::pipeline::{self, Threads};
use crate::cancel::Cancel;
use crate::format::{JsonBoard, push_line};
use crate::generate::{nth_puzzle, practice};
use crate::logic::{Level, Technique};

const EXAMPLES: &str = "\
Examples:
  ninefold-cli generate --level easy | ninefold-cli convert --to grid
  ninefold-cli generate --level expert --count 100 --seed 7 > club.txt
  ninefold-cli generate --technique x-wing";

/// Make new puzzles
///
/// Prints a line each. Every one has exactly one solution and a symmetric pattern of clues.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// How hard they are to be
    #[arg(long, value_name = "L", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>()))]
    #[arg(required_unless_present = "technique", conflicts_with = "technique")]
    level: Option<Level>,
    /// What their hardest step is to be, as `explain` names it
    #[arg(long, value_name = "NAME", value_parser = technique_named)]
    technique: Option<Technique>,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let seed = self.seed.map_or_else(|| SysRng.try_next_u64(), Ok);
        let seed = seed.context("The system gives no random numbers, so pass --seed")?;
        pipeline::run(0..self.count, &self.threads, |numbers, text, cancel| {
            for number in numbers.clone() {
                match (self.technique, self.level) {
                    (Some(technique), _) => push_practice(text, technique, seed, number, cancel)?,
                    (_, Some(level)) => push_line(text, &nth_puzzle(level, seed, number, cancel)?),
                    (None, None) => unreachable!("clap asks for one or the other"),
                }
                text.push(b'\n');
            }
            Ok(Outcome::Done)
        })
    }
}

fn technique_named(name: &str) -> Result<Technique, String> {
    let is_named = |technique: &Technique| technique.name().eq_ignore_ascii_case(name.trim());
    let names = || Technique::ALL.map(Technique::name).iter().join(", ");
    Technique::ALL.into_iter().find(is_named).ok_or_else(|| format!("choose from {}", names()))
}

fn push_practice(
    text: &mut Vec<u8>,
    technique: Technique,
    seed: u64,
    number: u64,
    cancel: &Cancel,
) -> anyhow::Result<()> {
    let Some(made) = practice(technique, seed, number, cancel)? else {
        anyhow::bail!(
            "“{}” is too rare to make a puzzle for it in a few seconds.",
            technique.name()
        );
    };
    match made.puzzle.classic() {
        Some(givens) => push_line(text, &givens),
        None => serde_json::to_writer(text, &JsonBoard::from(&made.puzzle))?,
    }
    Ok(())
}
