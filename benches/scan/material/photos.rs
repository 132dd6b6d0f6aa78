//! The real pictures under `$NINEFOLD_DATA`, and their split by puzzle.

use std::path::PathBuf;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::game::GridContents;
use super::models::FOLDS;

pub struct Photo {
    pub path: PathBuf,
    /// Without its marks, which no table gives.
    pub game: GridContents,
    /// In pixels, clockwise from top left, with the orientation tag applied.
    pub corners: Option<[[f32; 2]; 4]>,
    /// Every photo of one puzzle is in the same fold.
    pub fold: usize,
}

pub fn data_folder() -> Result<PathBuf> {
    Ok(std::env::var_os("NINEFOLD_DATA").context("NINEFOLD_DATA names no data folder")?.into())
}

/// Newspaper puzzles that nobody has written on.
pub fn clean_photos() -> Result<Vec<Photo>> {
    listed_in("photos")
}

/// Newspaper puzzles, part or wholly filled in by hand.
pub fn filled_photos() -> Result<Vec<Photo>> {
    listed_in("in-progress/paper")
}

/// Apps in mid-game. No model learns from them.
pub fn real_screenshots() -> Result<Vec<Photo>> {
    listed_in("in-progress/screens")
}

fn listed_in(folder: &str) -> Result<Vec<Photo>> {
    let folder = data_folder()?.join(folder);
    let table = folder.join("truth.tsv");
    let table = std::fs::read_to_string(&table).with_context(|| table.display().to_string())?;
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('\t').collect()).collect();
    let (heading, rows) = rows.split_first().context("truth.tsv is empty")?;
    let puzzles: Vec<&str> =
        rows.iter().flat_map(|row| row.get(1)).copied().sorted().dedup().collect();
    let photo = |row: &Vec<&str>| {
        let [file, clues, ..] = row[..] else { anyhow::bail!("a row of truth.tsv has no clues") };
        let field = |name| heading.iter().zip(row).find(|(own, _)| **own == name).map(|it| *it.1);
        let numbers = field("corners").unwrap_or_default().split_whitespace();
        let numbers: Vec<f32> = numbers.map(str::parse).try_collect()?;
        Ok(Photo {
            path: folder.join(file),
            game: GridContents::of_clues(clues).with_entries(field("entries").unwrap_or_default()),
            corners: numbers.as_chunks().0.try_into().ok(),
            fold: puzzles.partition_point(|&other| other < clues) % FOLDS,
        })
    };
    rows.iter().map(photo).collect()
}
