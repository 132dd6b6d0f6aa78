//! `ninefold-cli generate`

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::TryRng;
use rand::rngs::SysRng;

use super::Outcome;
use super::pipeline::{self, Threads};
use crate::format::push_line;
use crate::generate::nth_puzzle;
use crate::logic::Level;

const EXAMPLES: &str = "\
Examples:
  ninefold-cli generate --level easy | ninefold-cli convert --to grid
  ninefold-cli generate --level expert --count 100 --seed 7 > club.txt";

/// Make new puzzles
///
/// Prints a line each. Every one has exactly one solution and a symmetric pattern of clues.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// How hard they are to be
    #[arg(long, value_name = "L", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>()))]
    level: Level,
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
                push_line(text, &nth_puzzle(self.level, seed, number, cancel)?);
                text.push(b'\n');
            }
            Ok(Outcome::Done)
        })
    }
}
