//! Training the models of variants. They learn together, since drawing a board takes as long as
//! learning from it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use itertools::izip;
use ninefold::internal::scan::training::{EDGES, Light, Model, Network, SUMS, SYMBOLS};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::drawn::Studio;
use crate::gradient::Sample;
use crate::learner::{Learner, taught_by, untrained};
use crate::material::Random;
use crate::material::photos::filled_photos;
use crate::samples::LabelledGrid;
use crate::save;

const FILES: [&str; 3] = ["edges.bin", "sums.bin", "symbols.bin"];
/// So many cells from photos go with each drawn board, since no drawn hand is quite a real one.
const CELLS_FROM_PHOTOS: usize = 5;

#[derive(Args)]
pub struct Options {
    /// Where the models are written
    #[arg(long, default_value = "assets")]
    folder: PathBuf,
    /// Start from the models in that folder, and not from the first layers of the digits' model
    #[arg(long)]
    resume: bool,
    /// Rounds of 32,000 samples for the edges, the sums and the symbols. With 0, one is left alone
    #[arg(long, num_args = 3, default_values_t = [30, 40, 12])]
    rounds: Vec<usize>,
    /// The rate of learning at its peak
    #[arg(long, default_value_t = 3e-3)]
    rate: f32,
    #[arg(long, default_value_t = 9)]
    seed: u64,
}

pub fn train(options: &Options) -> Result<()> {
    let (studio, random) = (Studio::open()?, &mut Random::seed_from_u64(options.seed));
    let mut learners = Vec::new();
    for (file, architecture, &rounds) in izip!(FILES, [EDGES, SUMS, SYMBOLS], &options.rounds) {
        let start = match options.resume {
            true => Model::from_bytes(&architecture, &std::fs::read(options.folder.join(file))?)
                .with_context(|| format!("{file} is no such model"))?,
            false => taught_by(untrained(&architecture, random), &Network::embedded().0),
        };
        learners.push(Learner::new(start, &architecture, rounds, options.rate));
    }
    let written = if options.rounds[2] > 0 { cells_of_photos(random)? } else { Vec::new() };
    loop {
        let wanted = [0, 1, 2].map(|n| learners[n].progress() < 1.0);
        if !wanted.contains(&true) {
            return Ok(());
        }
        let mut lessons = studio.variant(wanted, random);
        if wanted[2] {
            lessons[2].extend(written.sample(random, CELLS_FROM_PHOTOS).cloned());
        }
        for (file, learner, samples) in izip!(FILES, &mut learners, lessons) {
            if let Some(loss) = learner.study(samples, random) {
                let done = 100.0 * learner.progress();
                eprintln!("{file} {done:.0}%: loss {loss:.4} on new samples");
                save(&learner.model, &options.folder.join(file))?;
            }
        }
    }
}

fn cells_of_photos(random: &mut Random) -> Result<Vec<Sample>> {
    let mut cells = Vec::new();
    for photo in filled_photos()? {
        let grid = LabelledGrid::photographed(&photo, |pixels| pixels)?;
        cells.extend(grid.into_iter().flat_map(|grid| grid.samples(2, Light::AsShot, random)));
    }
    Ok(cells)
}
