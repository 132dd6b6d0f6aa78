//! Getting another puzzle: from a file, the clipboard, the example or the generator.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use egui::ColorImage;

use super::incoming::Incoming;
use super::naming::generated_name;
use super::picture::GridNotFound;
use crate::app::action::Action;
use crate::app::desktop::{Answer, Desktop, Request};
use crate::app::jobs::{Job, Kind};
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::words::counted;
use crate::cancel::Cancelled;
use crate::format::{self, Opened, ReadError};
use crate::game::{Board, Document, kind_in_words, random_number};
use crate::generate::Recipe;
use crate::logic::Level;
use crate::scan::Picture;

const EXAMPLE: &str = include_str!("../../../assets/examples/mistyped.ron");

pub enum Open {
    /// One, unless several were dropped at once.
    Files(Vec<PathBuf>),
    Text(String),
    Picture(Arc<ColorImage>),
    Example,
    PuzzleOfTheDay,
    Generated(Recipe, Level),
}

/// `near` is the folder for the dialog to open in.
pub fn ask(desktop: &dyn Desktop, near: Option<&Path>, out: &mut Outbox) {
    let dialog = desktop.ask(Request { folder: near.map(Path::to_owned), save_as: None });
    out.start(Kind::Dialog, |_| {
        Ok(match dialog() {
            Answer::Chosen(file) => Open::Files(vec![file]).into(),
            Answer::Cancelled => Action::Nothing,
            Answer::Failed(why) => Notice::bad(why).staying().into(),
        })
    });
}

pub fn start(open: Open, desktop: Arc<dyn Desktop>, out: &mut Outbox) {
    out.start(Kind::Open, move |job| match open {
        Open::Files(files) => open_files(&files, "Drop", job),
        Open::Text(text) => match &desktop.copied_files(&text)[..] {
            [] if text.is_empty() => Ok(refusal(desktop.abilities().nothing_to_paste())),
            [] => take(format::read_text(&text, &job.cancel), None, job),
            files => open_files(files, "Paste", job),
        },
        Open::Picture(image) => read_picture(&image, job),
        Open::Example => take(format::read_text(EXAMPLE, &job.cancel), None, job),
        Open::PuzzleOfTheDay => puzzle_of(chrono::Local::now().date_naive(), job),
        Open::Generated(recipe, level) => generate(recipe, level, job),
    });
}

fn refusal(why: impl ToString) -> Action {
    Notice::bad(why.to_string()).into()
}

fn open_files(files: &[PathBuf], verb: &str, job: &Job) -> Result<Action, Cancelled> {
    let [file] = files else {
        return Ok(
            Notice::doubt(format!("That is {} files. {verb} one at a time.", files.len())).into()
        );
    };
    // The path outlives this run's working folder, in the autosave and My puzzles.
    let file = std::path::absolute(file).unwrap_or_else(|_| file.clone());
    let on_page = |page, last, found| {
        let so_far = counted(found, "puzzle");
        job.say(format!("Page {page} of {last}: {so_far} so far…"), found > 0)
    };
    take(format::open_with_progress(&file, &job.cancel, on_page), Some(file), job)
}

fn take(
    read: Result<Opened, ReadError>,
    file: Option<PathBuf>,
    job: &Job,
) -> Result<Action, Cancelled> {
    Ok(match read {
        Ok(opened) => Incoming::opened(opened, file, job)?.into(),
        Err(error) => match (error.picture(), error.clues()) {
            (Some(picture), _) => GridNotFound(picture.clone(), file).into(),
            (None, Some(clues)) => Notice::bad(error.to_string())
                .offering("Open the clues anyway", Incoming::anyway(clues.clone(), file, job)?)
                .into(),
            (None, None) => refusal(error),
        },
    })
}

fn read_picture(image: &ColorImage, job: &Job) -> Result<Action, Cancelled> {
    let pixels: Vec<u8> =
        image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    match Picture::from_rgba(image.width(), image.height(), &pixels) {
        Ok(picture) => take(format::read_picture(picture, &job.cancel), None, job),
        Err(error) => Ok(refusal(error)),
    }
}

fn puzzle_of(day: NaiveDate, job: &Job) -> Result<Action, Cancelled> {
    let seed = day.num_days_from_ce().unsigned_abs().into();
    let givens = crate::generate::nth_puzzle(Level::Medium, seed, 0, &job.cancel)?;
    named(format!("Puzzle of {}", day.format("%-d %B %Y")), Board::new(givens), job)
}

fn generate(recipe: Recipe, level: Level, job: &Job) -> Result<Action, Cancelled> {
    match recipe.nth_puzzle(level, random_number(), 0, &job.cancel) {
        Ok(puzzle) => {
            named(generated_name(&kind_in_words(puzzle.rules()), level), puzzle.into(), job)
        }
        Err(error) => Ok(refusal(error)),
    }
}

fn named(name: String, board: Board, job: &Job) -> Result<Action, Cancelled> {
    let document = Document::named(name, &board);
    Incoming::new(board, document, job).map(Action::from)
}
