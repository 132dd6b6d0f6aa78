//! Trains the network that reads a cell, first on drawn boards and then on photos as well.
//! `docs/pictures.md` has the command.

mod drawn;
mod gradient;
mod learner;
#[path = "../../benches/scan/material/mod.rs"]
mod material;
mod mnist;
mod samples;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use ninefold::internal::scan::training::{Light, Network};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use drawn::Studio;
use learner::{BATCH, Optimiser, untrained};
use material::Random;
use material::camera::under_a_shadow;
use material::models::{self, FOLDS};
use material::photos::{Photo, clean_photos, filled_photos};
use samples::{LabelledGrid, Sample};

/// So many cells are shuffled together.
const ROUND: usize = 200 * BATCH;
/// A cell with a higher loss is likely to be seen again in the next round.
const HARD: f32 = 0.2;

#[derive(Parser)]
struct TrainingOptions {
    /// Where to write the model
    #[arg(long, default_value = "assets/digits.bin")]
    model: PathBuf,
    /// Where to write the models that the benchmark needs, each of which has missed some photos
    #[arg(long, value_name = "FOLDER", default_value = "target/folds")]
    folds: PathBuf,
    /// Start from this model, and not from random weights
    #[arg(long, value_name = "MODEL")]
    resume: Option<PathBuf>,
    /// Rounds of 32,000 cells from drawn boards alone
    #[arg(long, default_value_t = 220)]
    drawn_rounds: usize,
    /// Further rounds, a quarter of whose cells are from photos
    #[arg(long, default_value_t = 8)]
    photo_rounds: usize,
    #[arg(long, default_value_t = 9)]
    seed: u64,
}

fn main() -> Result<()> {
    let options = TrainingOptions::parse();
    std::fs::create_dir_all(&options.folds)?;
    let studio = Studio::open()?;
    let mut random = Random::seed_from_u64(options.seed);
    let start = options.resume.as_deref().map_or(Ok(untrained(&mut random)), models::load)?;
    let drawn = |random: &mut Random| studio.board(random).samples(3, Light::AsShot, random);
    let base = train(start, options.drawn_rounds, 4e-3, &mut random, drawn);
    save(&base, &options.folds.join(models::WITHOUT_PHOTOS))?;
    if options.photo_rounds == 0 {
        return Ok(());
    }

    // With a seed of its own, this stage is the same after `--resume`.
    random = Random::seed_from_u64(options.seed + 1);
    // Every model below learns from the same cells, so they are cut once.
    let clean = cut_up(&clean_photos()?, &mut random)?;
    let filled = cut_up(&filled_photos()?, &mut random)?;
    let boards = std::iter::repeat_with(|| drawn(&mut random));
    let drawn: Vec<Sample> = boards.flatten().take(options.photo_rounds * ROUND).collect();
    let mut finish = |photos: Vec<&(usize, Sample)>, path: &Path| {
        let mixed = |random: &mut Random| {
            let from_photo = photos.choose(random).map(|(_, sample)| sample);
            from_photo.into_iter().chain(drawn.sample(random, 3)).cloned().collect()
        };
        save(&train(base.clone(), options.photo_rounds, 5e-4, &mut random, mixed), path)
    };
    finish(clean.iter().chain(&filled).collect(), &options.model)?;
    finish(clean.iter().collect(), &options.folds.join(models::WITHOUT_FILLED_PHOTOS))?;
    for held_out in 0..FOLDS {
        let seen = clean.iter().chain(&filled).filter(|(fold, _)| *fold != held_out);
        finish(seen.collect(), &options.folds.join(models::without_fold(held_out)))?;
    }
    Ok(())
}

/// The cells of the photos, as shot and under a shadow, each with its photo's fold.
fn cut_up(photos: &[Photo], random: &mut Random) -> Result<Vec<(usize, Sample)>> {
    let mut cells = Vec::new();
    for photo in photos {
        let plain = LabelledGrid::photographed(photo, |pixels| pixels)?;
        let mut samples = plain.map_or(Vec::new(), |grid| grid.samples(3, Light::AsShot, random));
        for light in [Light::AsShot, Light::Evened] {
            let shaded = LabelledGrid::photographed(photo, |it| under_a_shadow(it, random))?;
            samples.extend(shaded.into_iter().flat_map(|grid| grid.samples(1, light, random)));
        }
        cells.extend(samples.into_iter().map(|sample| (photo.fold, sample)));
    }
    Ok(cells)
}

/// The rate climbs quickly to its peak, then falls to nothing.
fn train(
    network: Network,
    rounds: usize,
    peak_rate: f32,
    random: &mut Random,
    supply: impl Fn(&mut Random) -> Vec<Sample>,
) -> Network {
    let mut learner = Optimiser::new(network);
    let batches = ROUND / BATCH;
    let mut samples = Vec::with_capacity(2 * ROUND);
    for round in 0..rounds {
        let repeated = samples.len();
        while samples.len() < ROUND {
            samples.extend(supply(random));
        }
        samples.truncate(ROUND);
        let mut order: Vec<usize> = (0..ROUND).collect();
        order.shuffle(random);
        let mut losses = vec![0.0; ROUND];
        for (step, places) in order.chunks(BATCH).enumerate() {
            let progress = (round * batches + step) as f32 / (rounds * batches) as f32;
            let rate = peak_rate * (progress * 50.0).min(1.0 - progress);
            let batch: Vec<&Sample> = places.iter().map(|&place| &samples[place]).collect();
            for (&place, loss) in places.iter().zip(learner.learn(&batch, rate)) {
                losses[place] = loss;
            }
        }
        let loss = losses[repeated..].iter().sum::<f32>() / (ROUND - repeated) as f32;
        eprintln!("round {} of {rounds}: loss {loss:.4} on new cells", round + 1);
        let mut losses = losses.into_iter();
        samples.retain(|_| losses.next() > Some(HARD) && random.random_bool(0.7));
    }
    learner.network
}

fn save(network: &Network, path: &Path) -> Result<()> {
    let bytes: Vec<u8> =
        network.0.iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect();
    std::fs::write(path, bytes).with_context(|| path.display().to_string())
}
