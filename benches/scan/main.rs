//! How often photos and screenshots are read with no error, and how fast. `docs/pictures.md` has
//! the command.

#[path = "../common/mod.rs"]
mod common;
mod material;
mod tally;

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat};
use ninefold::internal::scan::training::Network;
use rand::{RngExt, SeedableRng};

use material::Random;
use material::board::Look;
use material::camera::{as_jpeg, from_an_angle, under_a_shadow};
use material::fonts::{Families, HELD_OUT};
use material::photos::{FOLDS, Photo, model_without, photos};
use material::screen::screenshot;
use tally::Tally;

#[derive(Parser)]
struct Options {
    /// Which of `photos`, `angled`, `shadowed`, `large` and `screenshots` to run; all if none is named
    sets: Vec<String>,
    /// The trainer's models, each without one fold of the photos
    #[arg(long, value_name = "FOLDER")]
    folds: Option<PathBuf>,
    /// A model to try in place of the embedded one
    #[arg(long)]
    model: Option<PathBuf>,
    /// Save each picture that is misread here
    #[arg(long, value_name = "FOLDER")]
    misread: Option<PathBuf>,
    #[arg(long, default_value_t = 1000)]
    screenshots: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let options = Options::parse_from(["scan".to_owned()].into_iter().chain(common::arguments()));
    let wanted = |set: &str| options.sets.is_empty() || options.sets.iter().any(|name| name == set);
    let photos = photos()?;
    let whole = options.model.as_deref().map_or(Ok(Network::embedded().clone()), load)?;
    let by_fold: Vec<Network> = match &options.folds {
        Some(folder) => {
            (0..FOLDS).map(|n| load(&folder.join(model_without(n)))).collect::<Result<_>>()?
        }
        None => {
            println!("Without --folds the model has seen these photos: only their times count.");
            vec![whole.clone(); FOLDS]
        }
    };

    let run = |set: &str, every: usize, file: &dyn Fn(&Photo, &mut Random) -> Result<Vec<u8>>| {
        let mut random = Random::seed_from_u64(options.seed);
        let mut tally = Tally::new(set, options.misread.as_deref());
        for photo in photos.iter().step_by(every).filter(|_| wanted(set)) {
            let name = photo.path.file_stem().unwrap_or_default().to_string_lossy();
            tally.read(&name, &file(photo, &mut random)?, &photo.puzzle, &by_fold[photo.fold])?;
        }
        tally.print();
        anyhow::Ok(())
    };
    run("photos", 1, &|photo, _| Ok(std::fs::read(&photo.path)?))?;
    run("angled", 1, &|photo, random| {
        Ok(as_jpeg(&from_an_angle(&image::open(&photo.path)?.into_rgb8(), random).into(), 85))
    })?;
    run("shadowed", 1, &|photo, random| {
        Ok(as_jpeg(&under_a_shadow(image::open(&photo.path)?.into_rgb8(), random).into(), 85))
    })?;
    run("large", 16, &|photo, _| Ok(as_jpeg(&at_12_megapixels(image::open(&photo.path)?), 92)))?;

    if wanted("screenshots") {
        let families = Families::load(HELD_OUT)?;
        let mut tally = Tally::new("screenshots", options.misread.as_deref());
        let mut random = Random::seed_from_u64(options.seed);
        for (number, photo) in photos.iter().cycle().take(options.screenshots).enumerate() {
            let file = screenshot_file(&photo.puzzle, &families, &mut random)?;
            tally.read(&number.to_string(), &file, &photo.puzzle, &whole)?;
        }
        tally.print();
    }
    Ok(())
}

fn load(path: &Path) -> Result<Network> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    Network::from_bytes(&bytes).with_context(|| format!("{} is no model", path.display()))
}

fn at_12_megapixels(photo: DynamicImage) -> DynamicImage {
    let scale = (12e6 / f64::from(photo.width() * photo.height())).sqrt();
    let [width, height] = [photo.width(), photo.height()].map(|side| f64::from(side) * scale);
    photo.resize_exact(width as u32, height as u32, FilterType::Triangle)
}

/// A PNG, or one time in five a JPEG, as a messaging app would pass it on.
fn screenshot_file(puzzle: &str, families: &Families, random: &mut Random) -> Result<Vec<u8>> {
    let (look, font) = (Look::of_an_app(random), families.pick(random));
    let picture = DynamicImage::from(screenshot(puzzle, &look, font, random));
    if random.random_bool(0.2) {
        return Ok(as_jpeg(&picture, random.random_range(60..90)));
    }
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}
