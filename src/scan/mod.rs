//! Reading a puzzle from a photo or a screenshot.
//!
//! `find` guesses where a grid may be, and `lines` bends each guess onto the printed lines. `patch`
//! cuts out the cells, `network` says what each may hold, and `sight` turns them upright. `kinds`
//! tells clues from the player's digits, `settle` asks the solver which reading to believe, and
//! `search` picks the best of all the guesses. `marks` and `warnings` then complete that one.

mod backdrop;
mod closeup;
mod error;
mod find;
mod kinds;
mod lines;
mod marks;
mod mesh;
mod mesh_reading;
mod neighbours;
mod network;
mod patch;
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
mod sniff;
mod tint;
mod warnings;

pub use error::ScanError;
pub use picture::Picture;
pub use reading::Reading;
pub use sniff::{SNIFF_BYTES, Sniffed, sniff};

/// What the trainer shares with the reader, so that both see a cell alike.
pub mod training {
    pub use super::mesh::Mesh;
    pub use super::network::{
        Activations, BLANK, CONVOLUTIONS, Convolution, Impression, Network, OTHER, as_matrix,
        multiply,
    };
    pub use super::patch::{Light, Patch, cut};
    pub use super::point::{Quad, point};
    pub use super::pyramid::Pyramid;
}

use crate::cancel::Cancel;
use mesh_reading::MeshReading;
use network::Network;
use point::{Quad, point};
use pyramid::Pyramid;

/// Finds the grid in a picture and reads its clues, the player's digits and the notes.
pub fn read(picture: &Picture, cancel: &Cancel) -> Result<Reading, ScanError> {
    read_with(Network::embedded(), picture, cancel)
}

/// [`read`] with another network, such as one trained with some photos held out.
pub fn read_with(
    network: &Network,
    picture: &Picture,
    cancel: &Cancel,
) -> Result<Reading, ScanError> {
    let pyramid = Pyramid::new(picture);
    let mut puzzles = search::puzzles(&pyramid, network, cancel)?.into_iter();
    let chosen = puzzles.next().ok_or(ScanError::NoGrid)?.or_in_even_light(&pyramid, network);
    let mut reading = Reading::new(picture, &pyramid, network, &chosen);
    if puzzles.any(|other| other.is_another_puzzle()) {
        let choice = "The picture has more than one puzzle, and the most prominent was read.";
        reading.warnings.insert(0, choice.into());
    }
    Ok(reading)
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
    match attempt.sight.digits() > attempt.sight.others().max(0.5) {
        true => Ok(Reading::new(picture, &pyramid, Network::embedded(), &attempt)),
        false if attempt.sight.is_caged => Err(ScanError::Cages),
        false => Err(ScanError::NoClues),
    }
}
