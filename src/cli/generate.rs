//! `ninefold-cli generate`

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use rand::TryRng;
use rand::rngs::SysRng;

use super::Outcome;
use super::pipeline::{self, Threads};
use crate::cancel::Cancel;
use crate::format::JsonBoard;
use crate::generate::{Recipe, VARIANTS, practice};
use crate::grid::Size;
use crate::logic::{Level, Technique};
use crate::rules::{Puzzle, Rules};

const EXAMPLES: &str = "\
Examples:
  ninefold-cli generate --level easy | ninefold-cli convert --to grid
  ninefold-cli generate --level expert --count 100 --seed 7 > club.txt
  ninefold-cli generate --technique x-wing
  ninefold-cli generate --level easy --size 6
  ninefold-cli generate --level hard --rules killer,diagonal
  ninefold-cli generate --level medium --rules thermo";

/// Make new puzzles
///
/// Prints a line each, or a JSON board if it has further rules. Every one has exactly one solution
/// and a symmetric pattern of clues.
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
    /// The cells along a side, from 4 to 16. A size with no boxes, such as 7, is a jigsaw
    #[arg(long, value_name = "N", default_value = "9", value_parser = size_of_side, conflicts_with = "technique")]
    size: Size,
    /// Further rules, with commas between
    #[arg(
        long,
        value_parser = PossibleValuesParser::new(VARIANTS.iter()),
        value_name = "RULES",
        value_delimiter = ',',
        ignore_case = true,
        conflicts_with = "technique"
    )]
    rules: Vec<String>,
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
        let names = self.rules.iter().map(|name| name.to_ascii_lowercase());
        let recipe = names.fold(Recipe::plain(self.size), |recipe, name| recipe.with(&name));
        let seed = self.seed.map_or_else(|| SysRng.try_next_u64(), Ok);
        let seed = seed.context("The system gives no random numbers, so pass --seed")?;
        pipeline::run(0..self.count, &self.threads, |numbers, text, cancel| {
            for number in numbers.clone() {
                let puzzle = match (self.technique, self.level) {
                    (Some(technique), _) => to_practise(technique, seed, number, cancel)?,
                    (_, Some(level)) => recipe.nth_puzzle(level, seed, number, cancel)?,
                    (None, None) => unreachable!("clap asks for one or the other"),
                };
                match *puzzle.rules() == Rules::plain(puzzle.size()) {
                    true => text.extend(puzzle.givens.to_string().bytes()),
                    false => serde_json::to_writer(&mut *text, &JsonBoard::from(&puzzle))?,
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
    Technique::ALL
        .into_iter()
        .find(is_named)
        .ok_or_else(|| format!("choose from the names that `explain` uses: {}", names()))
}

fn size_of_side(side: &str) -> Result<Size, &'static str> {
    side.parse().ok().and_then(Size::new).ok_or("a side is from 4 to 16")
}

fn to_practise(
    technique: Technique,
    seed: u64,
    number: u64,
    cancel: &Cancel,
) -> anyhow::Result<Puzzle> {
    let too_rare =
        || format!("“{}” is too rare to make a puzzle for it in a few seconds", technique.name());
    Ok(practice(technique, seed, number, cancel)?.with_context(too_rare)?.puzzle)
}
