//! Measures the logic engine against the puzzles, positions and technique cases of `NINEFOLD_DATA`.
//!
//! `cargo bench --no-default-features --bench logic -- [PART…] [--peer COMMAND]`

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod hints;
mod killers;
mod paths;
mod practice;
mod speed;
mod variants;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Parser, ValueEnum};
use ninefold::{Grid, Rating};

#[derive(Parser)]
struct Options {
    /// What to measure.
    #[arg(value_enum, default_values = ["paths", "cases", "speed", "hints", "practice", "variants", "killers"])]
    parts: Vec<Part>,
    /// Another rater to time. It is run in a folder that holds `puzzles.txt`, a puzzle a line.
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Soundness and agreement, on rated.tsv and top1465.txt.
    Paths,
    /// The cases of techniques.tsv.
    Cases,
    /// Rating against the peer.
    Speed,
    /// The length and time of the hints at hard-spots.tsv.
    Hints,
    /// The time to make a practice puzzle for each technique rated from 2.6 to 4.5.
    Practice,
    /// Whether and how soon a practice puzzle is made for each of the other techniques.
    Rare,
    /// Explaining, rating and hints on the sets of variants.
    Variants,
    /// The same on the sets that are beyond the ladder, which takes minutes.
    HardVariants,
    /// Following the hints through the published killers.
    Killers,
    /// Soundness and agreement on hardest-rated.tsv, which takes minutes.
    Hardest,
}

/// A puzzle, and the rating that its source gives it.
struct Rated {
    puzzle: Grid,
    rating: Rating,
}

fn rated(path: &Path) -> Result<Vec<Rated>> {
    let parse = |row: &Vec<String>| {
        let [puzzle, rating, ..] = row.as_slice() else { bail!("{row:?} has no rating") };
        let rating = Rating::from_tenths(rating.replace('.', "").parse()?);
        Ok(Rated { puzzle: puzzle.parse()?, rating })
    };
    common::table(path)?.iter().map(parse).collect()
}

fn main() -> Result<()> {
    let options = Options::parse_from(["logic".to_owned()].into_iter().chain(common::arguments()));
    let data = std::env::var_os("NINEFOLD_DATA").context("set NINEFOLD_DATA to the data folder")?;
    let data = PathBuf::from(data);
    for part in options.parts {
        match part {
            Part::Paths => {
                paths::compare("rated.tsv", &rated(&data.join("logic/rated.tsv"))?)?;
                let lines = common::lines(&data.join("puzzles/top1465.txt"))?;
                let puzzles =
                    lines.iter().map(|line| line.parse()).collect::<Result<Vec<_>, _>>()?;
                paths::follow("top1465.txt", &puzzles)?;
            }
            Part::Cases => cases::report(&common::table(&data.join("logic/techniques.tsv"))?)?,
            Part::Speed => {
                let rated = rated(&data.join("logic/rated.tsv"))?;
                speed::rating(&rated, options.peer.as_deref())?;
            }
            Part::Hints => {
                hints::at_hard_spots(&common::table(&data.join("logic/hard-spots.tsv"))?)?
            }
            Part::Practice => practice::report(10, |tenths| (26..=45).contains(&tenths))?,
            Part::Rare => practice::report(1, |tenths| !(26..=45).contains(&tenths))?,
            Part::Variants => variants::report(&data.join("variants/sets"), false)?,
            Part::Killers => killers::report(&data.join("variants/published/killers.jsonl"))?,
            Part::HardVariants => variants::report(&data.join("variants/sets"), true)?,
            Part::Hardest => {
                let table = common::table(&data.join("puzzles/worst-cases.tsv"))?;
                let inkala = table.iter().find(|row| row[0] == "inkala-2012");
                paths::follow(
                    "Inkala's",
                    &[inkala.context("Inkala's puzzle is missing")?[1].parse()?],
                )?;
                paths::compare(
                    "hardest-rated.tsv",
                    &rated(&data.join("logic/hardest-rated.tsv"))?,
                )?;
            }
        }
    }
    Ok(())
}
