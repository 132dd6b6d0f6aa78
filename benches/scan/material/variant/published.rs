//! The variants under `$NINEFOLD_DATA`: real pictures, and puzzles to draw.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;

use super::contents::Variant;
use crate::material::photos::data_folder;

/// The pictures in a folder under `pictures/`, each with what it shows. No model learns from them.
pub fn real_pictures(folder: &str) -> Result<Vec<(PathBuf, Variant)>> {
    let folder = data_folder()?.join("pictures").join(folder);
    let picture = |board: Value| {
        let file = board["file"].as_str().context("a board names no file")?;
        Ok((folder.join(file), Variant::from_json(&board)?))
    };
    boards(folder.join("truth.jsonl"))?.into_iter().map(picture).collect()
}

/// The puzzles of a file under `variants/`, each with its solution.
pub fn puzzles(file: &str) -> Result<Vec<(Variant, Vec<u8>)>> {
    let puzzle = |board: Value| {
        let variant = Variant::from_json(&board)?;
        let solution = variant.digits(board["solution"].as_str().context("a board is unsolved")?);
        Ok((variant, solution))
    };
    let path = data_folder()?.join("variants").join(file).with_extension("jsonl");
    boards(path)?.into_iter().map(puzzle).collect()
}

fn boards(path: PathBuf) -> Result<Vec<Value>> {
    let lines = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    Ok(lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}
