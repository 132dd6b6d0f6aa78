//! The sets of puzzles, and the shuffled samples that are timed.

use std::path::Path;

use anyhow::{Context, ensure};
use ninefold::Grid;
use ninefold::internal::Cancel;
use ninefold::internal::solve::{Findings, InstructionSet, shuffled};

use crate::common;

pub type Random = rand_chacha::ChaCha8Rng;

pub struct Set {
    pub name: String,
    pub puzzles: Vec<Grid>,
    /// How many guesses a puzzle takes on average.
    pub guesses: f64,
}

impl Set {
    fn read(path: &Path) -> anyhow::Result<Self> {
        let parse = |(index, line): (usize, &String)| {
            line.parse().with_context(|| format!("{}, line {}", path.display(), index + 1))
        };
        let puzzles: Vec<Grid> =
            common::lines(path)?.iter().enumerate().map(parse).collect::<Result<_, _>>()?;
        ensure!(!puzzles.is_empty(), "{} holds no puzzle", path.display());
        Ok(Self {
            name: path.file_stem().unwrap_or_default().display().to_string(),
            guesses: work(&puzzles).guesses as f64 / puzzles.len() as f64,
            puzzles,
        })
    }

    /// The set over and over, each puzzle shuffled anew.
    pub fn endless(&self, random: &mut Random) -> impl Iterator<Item = Grid> {
        self.puzzles.iter().cycle().map(|puzzle| shuffled(puzzle, random))
    }

    /// Whole copies of the set, enough that the start of a process is lost in their time.
    pub fn sample(&self, scale: usize, random: &mut Random) -> Vec<Grid> {
        let wanted = scale * (400_000.0 / (2.0 + self.guesses)) as usize;
        self.endless(random).take(wanted.next_multiple_of(self.puzzles.len())).collect()
    }
}

/// Every `.txt` file in the folder, easiest first.
pub fn read_folder(folder: &Path) -> anyhow::Result<Vec<Set>> {
    let mut sets = Vec::new();
    for entry in folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            sets.push(Set::read(&path)?);
        }
    }
    ensure!(!sets.is_empty(), "{} holds no .txt file", folder.display());
    sets.sort_by(|a, b| a.guesses.total_cmp(&b.guesses));
    Ok(sets)
}

/// The work that it takes to give each puzzle its verdict.
pub fn work(puzzles: &[Grid]) -> Findings {
    Cancel::never(|cancel| InstructionSet::Portable.search_all(puzzles, 2, cancel))
}
