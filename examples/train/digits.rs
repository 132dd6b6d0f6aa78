//! Training the model that reads a plain board's cells: on drawn boards, then on photos as well.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use ninefold::internal::scan::training::{DIGITS, Light, Model};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::drawn::Studio;
use crate::gradient::Sample;
use crate::learner::{Learner, ROUND, untrained};
use crate::material::Random;
use crate::material::camera::under_a_shadow;
use crate::material::models::{self, FOLDS};
use crate::material::photos::{Photo, clean_photos, filled_photos};
use crate::samples::LabelledGrid;
use crate::save;

#[derive(Args)]
pub struct Options {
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

pub fn train(options: &Options) -> Result<()> {
    std::fs::create_dir_all(&options.folds)?;
    let studio = Studio::open()?;
    let mut random = Random::seed_from_u64(options.seed);
    let resumed = options.resume.as_deref().map(models::load).transpose()?;
    let start = resumed.map_or(untrained(&DIGITS, &mut random), |network| network.0);
    let drawn = |random: &mut Random| studio.board(random).samples(3, Light::AsShot, random);
    let base = trained(start, options.drawn_rounds, 4e-3, &mut random, drawn);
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
        save(&trained(base.clone(), options.photo_rounds, 5e-4, &mut random, mixed), path)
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

fn trained(
    model: Model,
    rounds: usize,
    peak_rate: f32,
    random: &mut Random,
    supply: impl Fn(&mut Random) -> Vec<Sample>,
) -> Model {
    let mut learner = Learner::new(model, &DIGITS, rounds, peak_rate);
    while learner.progress() < 1.0 {
        if let Some(loss) = learner.study(supply(random), random) {
            eprintln!("{:.0}%: loss {loss:.4} on new cells", 100.0 * learner.progress());
        }
    }
    learner.model
}
