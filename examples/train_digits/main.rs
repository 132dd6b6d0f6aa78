//! Trains the network that reads a cell, first on drawn boards and then on photos as well.
//! `docs/pictures.md` has the command.

mod learner;
#[path = "../../benches/scan/material/mod.rs"]
mod material;
mod samples;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use ninefold::internal::scan::training::Network;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use learner::{BATCH, Learner, untrained};
use material::Random;
use material::fonts::{Families, TRAINING};
use material::photos::{FOLDS, model_without, photos};
use samples::{Sample, Source};

/// So many cells are shuffled together.
const ROUND: usize = 500 * BATCH;

#[derive(Parser)]
struct Options {
    /// Where to write the model
    #[arg(long, default_value = "assets/digits.bin")]
    model: PathBuf,
    /// Also write here, for the benchmark, a model without each fold of the photos
    #[arg(long, value_name = "FOLDER")]
    folds: Option<PathBuf>,
    /// Rounds of 16,000 cells from drawn boards alone
    #[arg(long, default_value_t = 200)]
    drawn_rounds: usize,
    /// Further rounds, a third of whose cells are from photos
    #[arg(long, default_value_t = 14)]
    photo_rounds: usize,
    #[arg(long, default_value_t = 9)]
    seed: u64,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let families = Families::load(TRAINING)?;
    let mut sources = Vec::new();
    for photo in photos()? {
        sources.extend(Source::photographed(&photo)?.map(|source| (photo.fold, source)));
    }

    let mut random = Random::seed_from_u64(options.seed);
    let drawn = |random: &mut Random| Source::drawn(&families, random).samples(2, random);
    let base = train(untrained(&mut random), options.drawn_rounds, 2e-3, &mut random, drawn);

    let with_photos = |held_out: Option<usize>| {
        let seen: Vec<_> = sources.iter().filter(|(fold, _)| Some(*fold) != held_out).collect();
        let mixed = |random: &mut Random| {
            let (_, photo) = seen.choose(random).expect("there are photos");
            [photo.samples(1, random), drawn(random)].concat()
        };
        train(base.clone(), options.photo_rounds, 5e-4, &mut random.clone(), mixed)
    };
    save(&with_photos(None), &options.model)?;
    if let Some(folder) = &options.folds {
        std::fs::create_dir_all(folder)?;
        for fold in 0..FOLDS {
            save(&with_photos(Some(fold)), &folder.join(model_without(fold)))?;
        }
    }
    Ok(())
}

/// No cell is seen twice. The rate climbs quickly to its peak, then falls to nothing.
fn train(
    network: Network,
    rounds: usize,
    peak_rate: f32,
    random: &mut Random,
    supply: impl Fn(&mut Random) -> Vec<Sample>,
) -> Network {
    let mut learner = Learner::new(network);
    let batches = ROUND / BATCH;
    for round in 0..rounds {
        let mut samples = Vec::with_capacity(2 * ROUND);
        while samples.len() < ROUND {
            samples.extend(supply(random));
        }
        samples.shuffle(random);
        let mut loss = 0.0;
        for (step, batch) in samples.chunks(BATCH).take(batches).enumerate() {
            let progress = (round * batches + step) as f32 / (rounds * batches) as f32;
            loss += learner.learn(batch, peak_rate * (progress * 30.0).min(1.0 - progress));
        }
        eprintln!("round {} of {rounds}: loss {:.4}", round + 1, loss / batches as f32);
    }
    learner.network
}

fn save(network: &Network, path: &Path) -> Result<()> {
    let bytes: Vec<u8> =
        network.0.iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect();
    std::fs::write(path, bytes).with_context(|| path.display().to_string())
}
