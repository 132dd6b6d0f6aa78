//! The newspaper photos under `$NINEFOLD_DATA/photos`, and their split by puzzle.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use itertools::Itertools;

pub const FOLDS: usize = 4;

pub struct Photo {
    pub path: PathBuf,
    pub puzzle: String,
    /// In pixels, clockwise from top left, with the orientation tag applied.
    pub corners: Option<[[f32; 2]; 4]>,
    /// Every photo of one puzzle is in the same fold.
    pub fold: usize,
}

pub fn photos() -> Result<Vec<Photo>> {
    let data = std::env::var_os("NINEFOLD_DATA").context("NINEFOLD_DATA names no data folder")?;
    let folder = PathBuf::from(data).join("photos");
    let table = folder.join("truth.tsv");
    let table = std::fs::read_to_string(&table).with_context(|| table.display().to_string())?;
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let puzzles: Vec<&str> =
        rows.iter().flat_map(|row| row.get(1)).copied().sorted().dedup().collect();
    let photo = |row: &Vec<&str>| {
        let [file, puzzle, corners] = row[..] else { bail!("a row of truth.tsv has not 3 fields") };
        let numbers: Vec<f32> = corners.split_whitespace().map(str::parse).try_collect()?;
        Ok(Photo {
            path: folder.join(file),
            puzzle: puzzle.to_owned(),
            corners: numbers.as_chunks().0.try_into().ok(),
            fold: puzzles.partition_point(|&other| other < puzzle) % FOLDS,
        })
    };
    rows.iter().map(photo).collect()
}

/// The file of the model that has not seen this fold.
pub fn model_without(fold: usize) -> String {
    format!("without-fold-{fold}.bin")
}
