//! The real pictures and PDFs under `$NINEFOLD_DATA/pictures`, from which no model learns.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::game::GridContents;
use super::photos::{Photo, data_folder};

#[derive(Deserialize)]
struct Label {
    file: String,
    #[serde(default)]
    givens: String,
    #[serde(default)]
    entries: String,
    #[serde(default)]
    puzzles: usize,
}

fn labelled(folder: &str) -> Result<impl Iterator<Item = (PathBuf, Label)>> {
    let folder = data_folder()?.join("pictures").join(folder);
    let table = folder.join("truth.jsonl");
    let table = std::fs::read_to_string(&table).with_context(|| table.display().to_string())?;
    let labels: Vec<Label> = table.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    Ok(labels.into_iter().map(move |label| (folder.join(&label.file), label)))
}

/// Print, screenshots and handwriting from many sources.
pub fn classic_pictures() -> Result<Vec<Photo>> {
    let photo = |(path, label): (PathBuf, Label)| {
        let game = GridContents::of_clues(&label.givens).with_entries(&label.entries);
        Photo { path, game, corners: None, fold: 0 }
    };
    Ok(labelled("classic")?.map(photo).collect())
}

/// Each with the number of its puzzles.
pub fn pdfs() -> Result<Vec<(PathBuf, usize)>> {
    Ok(labelled("pdf")?.map(|(path, label)| (path, label.puzzles)).collect())
}
