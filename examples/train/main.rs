//! Trains the models that read a picture. `docs/training.md` has the commands.

mod digits;
mod drawn;
mod gradient;
mod learner;
#[path = "../../benches/scan/material/mod.rs"]
mod material;
mod mnist;
mod samples;
mod variant_boards;
mod variants;

use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use ninefold::internal::scan::training::Model;

#[derive(Parser)]
enum Course {
    /// The model that reads the cells of a plain board
    Digits(digits::Options),
    /// The models that read edges, sums, and the cells of killers and large boards
    Variants(variants::Options),
}

fn main() -> Result<()> {
    match Course::parse() {
        Course::Digits(options) => digits::train(&options),
        Course::Variants(options) => variants::train(&options),
    }
}

fn save(model: &Model, path: &Path) -> Result<()> {
    let weights = model.weights.iter().flatten();
    let bytes: Vec<u8> = weights.flat_map(|weight| weight.to_le_bytes()).collect();
    std::fs::write(path, bytes).with_context(|| path.display().to_string())
}
