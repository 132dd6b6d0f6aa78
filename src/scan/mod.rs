//! Reading a puzzle from a photo, a screenshot or a page of a PDF.
//!
//! `find` guesses where a grid may be, and `lines` bends each guess onto the printed lines. `signs`
//! reads its rules. `patch` cuts out the cells, `network` or `symbols` says what each may hold, and
//! `sight` turns them upright. `kinds` tells clues from the player's digits, `settle` asks the solver
//! which reading to believe, and `search` picks the best of all the guesses. `marks` and `warnings`
//! then complete that one.

mod backdrop;
mod closeup;
mod error;
mod find;
#[cfg(feature = "heic")]
mod heic;
mod kinds;
mod lines;
mod listing;
mod marks;
mod mesh;
mod mesh_reading;
mod model;
mod neighbours;
mod network;
mod patch;
mod pdf;
mod picture;
mod point;
mod pyramid;
mod rank;
mod reading;
mod referee;
mod ruling;
mod search;
mod settle;
mod sight;
mod signs;
mod sniff;
mod symbols;
mod tiff;
mod tint;
mod warnings;

pub use self::tiff::Tiff;
pub use error::ScanError;
pub use pdf::{Page, Pdf};
pub use picture::Picture;
pub use reading::Reading;
pub use sniff::{SNIFF_BYTES, Sniffed, sniff};

/// What the trainer shares with the reader, so that both see a cell alike.
pub mod training {
    pub use super::mesh::Mesh;
    pub use super::model::{
        Activations, Architecture, Convolution, Head, Model, as_matrix, multiply, softmax, surprise,
    };
    pub use super::network::{BLANK, DIGITS, Network};
    pub use super::patch::{Light, Patch, cut};
    pub use super::point::{Quad, point};
    pub use super::pyramid::Pyramid;
    pub use super::signs::edges::{EDGES, cut_edges, pairs};
    pub use super::signs::sums::{SUMS, cut_sums};
    pub use super::symbols::{NO_SYMBOL, SYMBOL_CLASSES, SYMBOLS};
}

use crate::cancel::{Cancel, Cancelled};
use listing::reading_order;
use mesh_reading::MeshReading;
use network::Network;
use point::{Quad, point};
use pyramid::Pyramid;

/// The puzzles of one picture.
#[derive(Debug)]
pub struct Readings {
    /// In reading order. There is at least one.
    pub all: Vec<Reading>,
    /// The place among them of the largest and most central.
    pub most_prominent: usize,
}

/// Finds the grids in a picture, and reads their clues, the player's digits and the notes.
pub fn read_all(picture: &Picture, cancel: &Cancel) -> Result<Readings, ScanError> {
    read_all_with(Network::embedded(), picture, cancel)
}

/// The most prominent of [`read_all`].
pub fn read(picture: &Picture, cancel: &Cancel) -> Result<Reading, ScanError> {
    read_with(Network::embedded(), picture, cancel)
}

/// [`read`] with another network, such as one trained with some photos held out.
pub fn read_with(
    network: &Network,
    picture: &Picture,
    cancel: &Cancel,
) -> Result<Reading, ScanError> {
    let Readings { mut all, most_prominent } = read_all_with(network, picture, cancel)?;
    Ok(all.swap_remove(most_prominent))
}

fn read_all_with(
    network: &Network,
    picture: &Picture,
    cancel: &Cancel,
) -> Result<Readings, ScanError> {
    let pyramid = Pyramid::new(picture);
    let mut grids = search::puzzles(&pyramid, network, cancel)?.into_iter();
    let first = grids.next().ok_or(ScanError::NoGrid)?;
    let others: Vec<_> = grids.filter(|grid| grid.belongs_in_a_list(&pyramid)).collect();
    // The picture was taken for its most prominent grid, however badly that reads.
    let is_wanted = others.is_empty() || !first.is_an_answer(&pyramid);
    let puzzles = is_wanted.then_some(first).into_iter().chain(others);
    Ok(completed(puzzles, picture, &pyramid, network))
}

/// The puzzles of one page.
pub struct PageReadings {
    /// In reading order. There may be none.
    pub all: Vec<Reading>,
    /// Whether a grid is left out that has little to go by but marks which are not read.
    pub has_lost_a_variant: bool,
}

pub fn read_page(page: &Picture, cancel: &Cancel) -> Result<PageReadings, Cancelled> {
    let (pyramid, network) = (Pyramid::new(page), Network::embedded());
    let (puzzles, has_lost_a_variant) = search::puzzles_on_a_page(&pyramid, network, cancel)?;
    let all = completed(puzzles.into_iter(), page, &pyramid, network).all;
    Ok(PageReadings { all, has_lost_a_variant })
}

/// The most prominent of the `puzzles` comes first.
fn completed(
    puzzles: impl Iterator<Item = MeshReading>,
    picture: &Picture,
    pyramid: &Pyramid,
    network: &Network,
) -> Readings {
    let puzzles: Vec<_> = puzzles.map(|it| it.or_in_even_light(pyramid, network)).collect();
    let order = reading_order(&puzzles);
    let all = order.iter().map(|&n| Reading::new(picture, pyramid, network, &puzzles[n])).collect();
    Readings { all, most_prominent: order.iter().position(|&n| n == 0).unwrap_or(0) }
}

/// Reads the grid whose corners lie at about these fractions of the picture's width and height.
pub fn read_within(
    picture: &Picture,
    corners: [[f32; 2]; 4],
    cancel: &Cancel,
) -> Result<Reading, ScanError> {
    let pyramid = Pyramid::new(picture);
    let size = pyramid.size();
    let outline = Quad(corners.map(|[x, y]| point(x * size.x, y * size.y))).untangled();
    let mesh = find::roughly_filling(outline, &pyramid).ok_or(ScanError::BadCorners)?;
    let mut attempt =
        MeshReading::new(&pyramid, mesh.clone().fitted(&pyramid), Network::embedded());
    cancel.check()?;
    if !attempt.is_beyond_doubt() {
        // The lines may be what misled the search, so try the corners just as they were given.
        let as_given = MeshReading::new(&pyramid, mesh, Network::embedded());
        if as_given.merit() > attempt.merit() {
            attempt = as_given;
        }
    }
    let attempt = attempt.or_in_even_light(&pyramid, Network::embedded());
    match attempt.cages() > 0 || attempt.sight.digits() > attempt.sight.others().max(0.5) {
        true => Ok(Reading::new(picture, &pyramid, Network::embedded(), &attempt)),
        false => Err(ScanError::NoClues),
    }
}
