//! A puzzle read from a picture: the check beside the board, and corners placed by hand.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{ColorImage, TextureHandle, TextureOptions};

use super::App;
use super::action::Outcome;
use super::activity::Activity;
use super::arrival::Arrival;
use super::jobs::{Job, Kind};
use super::saving::file_name;
use crate::cancel::Cancelled;
use crate::game::Document;
use crate::grid::CellSet;
use crate::scan::{self, Picture, Reading, ScanError};

/// How many pictures stay in memory for undo to come back to.
const MOST_PICTURES: usize = 3;
const STARTING_CORNERS: [[f32; 2]; 4] = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

#[derive(Clone, Copy)]
pub enum PictureAction {
    /// Which corner, and where to, as fractions of the picture.
    MoveCorner(usize, [f32; 2]),
    ReadWithinCorners,
    AdjustCorners,
    Show(bool),
    Vouch,
}

/// A picture with a grid's corners on it, clockwise from the top left.
#[derive(Clone)]
pub struct Corners {
    picture: Arc<Picture>,
    file: Option<PathBuf>,
    pub preview: TextureHandle,
    pub points: [[f32; 2]; 4],
}

/// What was read, to hold against the board.
pub struct Comparison {
    pub reading: Reading,
    pub straightened: TextureHandle,
    corners: Corners,
    /// The doubtful and corrected cells, until the person vouches for them.
    doubts: CellSet,
    is_shown: bool,
}

fn texture(image: &image::RgbaImage, job: &Job) -> TextureHandle {
    let size = [image.width() as usize, image.height() as usize];
    job.window.load_texture(
        "picture",
        ColorImage::from_rgba_unmultiplied(size, image),
        TextureOptions::LINEAR,
    )
}

pub fn ask_for_corners(picture: Arc<Picture>, file: Option<PathBuf>, job: &Job) -> Outcome {
    let preview = texture(&picture.preview(), job);
    Outcome::GridNotFound(Corners { picture, file, preview, points: STARTING_CORNERS })
}

pub fn arrival(
    picture: Arc<Picture>,
    reading: Reading,
    file: Option<PathBuf>,
    job: &Job,
) -> Result<Box<Arrival>, Cancelled> {
    let document = Document { name: file.as_deref().map(file_name), ..Document::default() };
    let mut arrival = Arrival::new(crate::format::picture::board(&reading), document, job)?;
    let corners = Corners {
        preview: texture(&picture.preview(), job),
        picture,
        file,
        points: reading.corners,
    };
    let (straightened, doubts) =
        (texture(&reading.straightened, job), reading.doubtful | reading.corrected);
    arrival.comparison =
        Some(Comparison { reading, straightened, corners, doubts, is_shown: true });
    Ok(arrival)
}

impl App {
    pub(super) fn comparison(&self) -> Option<&Comparison> {
        let (_, comparison) =
            self.comparisons.iter().find(|(id, _)| *id == self.desk.page().document)?;
        matches!(self.activity, Activity::None).then_some(comparison)
    }

    fn comparison_mut(&mut self) -> Option<&mut Comparison> {
        let document = self.desk.page().document;
        self.comparisons
            .iter_mut()
            .find(|(id, _)| *id == document)
            .map(|(_, comparison)| comparison)
    }

    pub(super) fn keep_comparison(&mut self, comparison: Comparison) {
        self.comparisons.push_front((self.desk.page().document, comparison));
        self.comparisons.truncate(MOST_PICTURES);
    }

    pub(super) fn picture_on_show(&self) -> Option<&Comparison> {
        self.comparison().filter(|comparison| comparison.is_shown)
    }

    /// The cells of the board that are still marked as hard to read.
    pub(super) fn cells_to_check(&self) -> CellSet {
        self.comparison().map_or(CellSet::EMPTY, |comparison| {
            comparison.doubts
                - comparison
                    .reading
                    .givens
                    .differences(&self.desk.board().givens.classic().unwrap_or_default())
        })
    }

    pub(super) fn paste_image(&mut self, image: Arc<ColorImage>) {
        self.jobs.start(Kind::Arrival, move |job| {
            let pixels: Vec<u8> =
                image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
            let picture = match Picture::from_rgba(image.width(), image.height(), &pixels) {
                Ok(picture) => Arc::new(picture),
                Err(error) => return Ok(Outcome::Refused(error.to_string())),
            };
            match scan::read(&picture, &job.cancel) {
                Ok(reading) => arrival(picture, reading, None, job).map(Outcome::Arrived),
                Err(ScanError::NoGrid) => Ok(ask_for_corners(picture, None, job)),
                Err(error) => Ok(Outcome::Refused(error.to_string())),
            }
        });
    }

    pub(super) fn steer_picture(&mut self, action: PictureAction) {
        match (action, &mut self.activity) {
            (PictureAction::MoveCorner(corner, to), Activity::Corners(corners)) => {
                corners.points[corner] = to.map(|fraction| fraction.clamp(0.0, 1.0));
            }
            (PictureAction::ReadWithinCorners, Activity::Corners(corners)) => {
                let Corners { picture, file, points, .. } = corners.clone();
                self.jobs.start(Kind::Arrival, move |job| {
                    match scan::read_within(&picture, points, &job.cancel) {
                        Ok(reading) => arrival(picture, reading, file, job).map(Outcome::Arrived),
                        Err(error) => Ok(Outcome::Refused(error.to_string())),
                    }
                });
            }
            (PictureAction::AdjustCorners, _) => {
                if let Some(comparison) = self.comparison() {
                    self.switch_to(Activity::Corners(comparison.corners.clone()));
                }
            }
            (PictureAction::Show(is_shown), _) => {
                self.comparison_mut().into_iter().for_each(|it| it.is_shown = is_shown)
            }
            (PictureAction::Vouch, _) => {
                self.comparison_mut().into_iter().for_each(|it| it.doubts = CellSet::EMPTY)
            }
            _ => {}
        }
    }
}
