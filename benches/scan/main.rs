//! How often photos and screenshots are read with no error, and how fast. `docs/performance.md` has
//! the command.

#[path = "../common/mod.rs"]
mod common;
mod material;
mod pdfs;
mod tally;
mod variants;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use image::DynamicImage;
use image::imageops::FilterType;
use ninefold::internal::scan::training::Network;
use rand::{RngExt, SeedableRng};

use material::Random;
use material::apps::{Palette, as_posted};
use material::camera::{as_jpeg, from_an_angle, passed_on, under_a_shadow};
use material::fonts::{Families, HELD_OUT, HELD_OUT_HANDWRITING};
use material::forgery::with_mistakes;
use material::look::{Design, Face, NoteLayout};
use material::models::{self, FOLDS};
use material::page::filled_page;
use material::photos::{Photo, clean_photos, filled_photos, real_screenshots};
use material::real::classic_pictures;
use material::screen::screenshot;
use tally::Results;
use variants::{KILLERS, Medium, OTHERS, VariantResults};

#[derive(Parser)]
struct ScanOptions {
    /// The sets to run; all if none is named
    sets: Vec<PictureSet>,
    /// The trainer's models, each of which has missed some photos
    #[arg(long, value_name = "FOLDER")]
    folds: Option<PathBuf>,
    /// A model to try in place of the embedded one
    #[arg(long)]
    model: Option<PathBuf>,
    /// Save each picture that is misread here
    #[arg(long, value_name = "FOLDER")]
    misread: Option<PathBuf>,
    /// Also time the command line on each classic picture, beside this other `ninefold-cli`
    #[arg(long, value_name = "PROGRAM")]
    baseline: Option<PathBuf>,
    /// How many to draw for each set of screenshots
    #[arg(long, default_value_t = 1000)]
    screenshots: usize,
    /// How many pages to draw
    #[arg(long, default_value_t = 300)]
    pages: usize,
    /// How many to draw for each set of variants
    #[arg(long, default_value_t = 300)]
    variants: usize,
    /// Read only one photo in so many
    #[arg(long, default_value_t = 1)]
    every: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, Debug, ValueEnum)]
enum PictureSet {
    /// Newspaper puzzles that nobody has written on
    Photos,
    /// The same, bent and seen from any angle
    Angled,
    /// The same, under a deep, sharp shadow
    Shadowed,
    /// A few of the same, at 12 megapixels
    Large,
    /// Newspaper puzzles filled in by hand
    Filled,
    /// The same, read by the model that saw none of them
    Stranger,
    /// The same, with two of the written digits copied over others
    Miswritten,
    /// Drawn pages, filled in by invented hands, with planted mistakes
    Pages,
    /// Drawn apps with clues and notes
    Screenshots,
    /// Drawn apps in mid-game, with planted mistakes
    Games,
    /// The same in more designs, with three inks, coloured cells and scribbles
    VariedGames,
    /// The same in palettes on which the reader was not developed
    UnseenGames,
    /// Real apps in mid-game
    Apps,
    /// Real print, screenshots and handwriting from many sources
    Classic,
    /// Real sheets and booklets
    Pdfs,
    /// Real pictures of killers
    RealKillers,
    /// Real pictures of jigsaws, X, windoku and other sizes
    RealVariants,
    /// Drawn screenshots of killers, half of them in mid-game
    Killers,
    /// Simulated photos of printed killers
    KillerPhotos,
    /// The same, filled in by invented hands, with planted mistakes
    KillerPages,
    /// Drawn screenshots of jigsaws, X, windoku and other sizes, half of them in mid-game
    Variants,
    /// Simulated photos of the same in print
    VariantPhotos,
    /// Drawn screenshots with thermometers, arrows, dots and the like
    Marked,
}

fn main() -> Result<()> {
    let options =
        ScanOptions::parse_from(["scan".to_owned()].into_iter().chain(common::arguments()));
    if options.folds.is_none() {
        println!("Without --folds the model may have seen the photos: only their times count.");
    }
    for &set in if options.sets.is_empty() { PictureSet::value_variants() } else { &options.sets } {
        let name = set.to_possible_value().expect("every set has a name").get_name().to_owned();
        if options.read_variants(set, &name)? {
            continue;
        }
        let mut tally =
            Results::new(&name, options.misread.as_deref(), options.baseline.as_deref());
        match set {
            PictureSet::Screenshots
            | PictureSet::Games
            | PictureSet::VariedGames
            | PictureSet::UnseenGames => options.read_drawn(set, &mut tally)?,
            PictureSet::Classic => options.read_real(set, &classic_pictures()?, &mut tally)?,
            PictureSet::Pdfs => pdfs::run()?,
            PictureSet::Filled | PictureSet::Stranger | PictureSet::Miswritten => {
                options.read_real(set, &filled_photos()?, &mut tally)?
            }
            PictureSet::Pages => options.read_pages(&mut tally)?,
            PictureSet::Apps => options.read_real(set, &real_screenshots()?, &mut tally)?,
            _ => options.read_real(set, &clean_photos()?, &mut tally)?,
        }
        tally.print();
    }
    Ok(())
}

impl ScanOptions {
    /// It says whether `set` is one of theirs.
    fn read_variants(&self, set: PictureSet, name: &str) -> Result<bool> {
        let mut tally = VariantResults::new(name, self.misread.as_deref());
        let mut drawn = |files, medium| tally.read_drawn(files, medium, self.variants, self.seed);
        match set {
            PictureSet::Killers => drawn(KILLERS, Medium::Screen)?,
            PictureSet::KillerPhotos => drawn(KILLERS, Medium::Print)?,
            PictureSet::KillerPages => drawn(KILLERS, Medium::Handwriting)?,
            PictureSet::Variants => drawn(OTHERS, Medium::Screen)?,
            PictureSet::VariantPhotos => drawn(OTHERS, Medium::Print)?,
            PictureSet::Marked => {
                drawn(&["sets/diagonal", "sets/6x6", "sets/killer"], Medium::Marked)?
            }
            PictureSet::RealKillers => tally.read_real(true)?,
            PictureSet::RealVariants => tally.read_real(false)?,
            _ => return Ok(false),
        }
        tally.print();
        Ok(true)
    }

    /// A model that has not seen this fold of the set, if there is one.
    fn network(&self, set: PictureSet, fold: usize) -> Result<Network> {
        let path = match (&self.folds, set) {
            (None, _)
            | (
                _,
                PictureSet::Pages
                | PictureSet::Screenshots
                | PictureSet::Games
                | PictureSet::VariedGames
                | PictureSet::UnseenGames
                | PictureSet::Apps
                | PictureSet::Classic,
            ) => self.model.clone(),
            (Some(folder), PictureSet::Stranger | PictureSet::Miswritten) => {
                Some(folder.join(models::WITHOUT_FILLED_PHOTOS))
            }
            (Some(folder), _) => Some(folder.join(models::without_fold(fold))),
        };
        path.map_or_else(|| Ok(Network::embedded().clone()), |path| models::load(&path))
    }

    fn read_real(&self, set: PictureSet, photos: &[Photo], tally: &mut Results) -> Result<()> {
        let by_fold = (0..FOLDS).map(|fold| self.network(set, fold)).collect::<Result<Vec<_>>>()?;
        let random = &mut Random::seed_from_u64(self.seed);
        let step = match set {
            PictureSet::Large => 16,
            PictureSet::Apps | PictureSet::Classic => 1,
            _ => self.every.max(1),
        };
        for photo in photos.iter().step_by(step) {
            let pixels = || image::open(&photo.path).map(DynamicImage::into_rgb8);
            let name = photo.path.file_stem().unwrap_or_default().to_string_lossy();
            let mut game = photo.game.clone();
            let file = match set {
                PictureSet::Miswritten => {
                    let forged;
                    (forged, game) = with_mistakes(photo, random)?;
                    as_jpeg(&forged.into(), 92)
                }
                PictureSet::Angled => as_jpeg(&from_an_angle(&pixels()?, random).into(), 85),
                PictureSet::Shadowed => as_jpeg(&under_a_shadow(pixels()?, random).into(), 85),
                PictureSet::Large => as_jpeg(&at_12_megapixels(pixels()?.into()), 92),
                _ => std::fs::read(&photo.path)?,
            };
            tally.read(&name, &file, &game, &by_fold[photo.fold])?;
        }
        Ok(())
    }

    fn read_pages(&self, tally: &mut Results) -> Result<()> {
        let (print, scripts) = (Families::load(HELD_OUT)?, Families::load(HELD_OUT_HANDWRITING)?);
        let (network, photos) = (self.network(PictureSet::Pages, 0)?, clean_photos()?);
        for (number, photo) in (0..).zip(photos.iter().cycle().take(self.pages)) {
            let random = &mut Random::seed_from_u64(self.seed);
            random.set_stream(number);
            let mut game = photo.game.played(random.random_range(0..3), random);
            let script = random.random_bool(0.3).then(|| scripts.pick(random));
            let page = filled_page(&game, print.pick(random), script, random);
            game.marks.fill(String::new());
            tally.read(&number.to_string(), &as_jpeg(&page.into(), 85), &game, &network)?;
        }
        Ok(())
    }

    fn read_drawn(&self, set: PictureSet, tally: &mut Results) -> Result<()> {
        let (print, scripts) = (Families::load(HELD_OUT)?, Families::load(HELD_OUT_HANDWRITING)?);
        let (network, photos) = (self.network(set, 0)?, clean_photos()?);
        for (number, photo) in (0..).zip(photos.iter().cycle().take(self.screenshots)) {
            let random = &mut Random::seed_from_u64(self.seed);
            random.set_stream(number);
            let palettes: &[Palette] = match set {
                PictureSet::VariedGames => &Palette::FAMILIAR,
                PictureSet::UnseenGames => &Palette::HELD_OUT,
                _ => &[],
            };
            let palette = palettes.iter().cycle().nth(number as usize);
            let look = match palette {
                Some(palette) => palette.design(random),
                None => Design::of_an_app(random),
            };
            let mut game = match set {
                PictureSet::Screenshots => photo.game.clone().with_notes(random),
                _ => photo.game.played(random.random_range(0..3), random),
            };
            if look.marks == NoteLayout::None {
                game.marks.fill(String::new());
            }
            let fonts = match look.entry_face {
                Face::Same | Face::Slanted => [print.pick(random); 2],
                Face::Thinner => print.bold_and_thin(random),
                Face::Script => [print.pick(random), scripts.pick(random)],
            };
            let screen = screenshot(&game, &look, fonts, random);
            let screen = if palette.is_some() { as_posted(screen, random) } else { screen };
            let file = passed_on(screen, random)?;
            tally.read(&number.to_string(), &file, &game, &network)?;
        }
        Ok(())
    }
}

fn at_12_megapixels(photo: DynamicImage) -> DynamicImage {
    let scale = (12e6 / f64::from(photo.width() * photo.height())).sqrt();
    let [width, height] = [photo.width(), photo.height()].map(|side| f64::from(side) * scale);
    photo.resize_exact(width as u32, height as u32, FilterType::Triangle)
}
