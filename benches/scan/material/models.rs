//! The files of the models that have missed some photos, which the trainer writes for the benchmark.

use std::path::Path;

use anyhow::{Context, Result};
use ninefold::internal::scan::training::{DIGITS, Model, Network};

pub const FOLDS: usize = 4;
/// The model that has seen drawn boards and MNIST alone.
pub const WITHOUT_PHOTOS: &str = "without-photos.bin";
/// The model that has seen the clean photos too, but none with handwriting.
pub const WITHOUT_FILLED_PHOTOS: &str = "without-filled-photos.bin";

pub fn without_fold(fold: usize) -> String {
    format!("without-fold-{fold}.bin")
}

pub fn load(path: &Path) -> Result<Network> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    Model::from_bytes(&DIGITS, &bytes)
        .map(Network)
        .with_context(|| format!("{} is no model", path.display()))
}
