//! A picture as one more form: its bytes in, what `scan` reads in it out.

use std::io::Read;
use std::sync::Arc;

use super::error::Problem;
use crate::cancel::Cancel;
use crate::game::Board;
use crate::scan::{self, Picture, Reading, ScanError};

const LARGEST_FILE: u64 = 128 << 20;

pub fn read(file: impl Read, cancel: &Cancel) -> Result<(Arc<Picture>, Reading), Problem> {
    let picture = Arc::new(decode(file)?);
    match scan::read(&picture, cancel) {
        Ok(reading) => Ok((picture, reading)),
        Err(ScanError::NoGrid) => Err(Problem::NoGrid(picture)),
        Err(error) => Err(error.into()),
    }
}

/// The clues, the player's digits and the notes that a picture shows, each as such.
pub fn board(reading: &Reading) -> Board {
    let mut board = Board { entries: reading.entries.into(), ..Board::new(reading.givens) };
    board.centre_marks[..reading.marks.len()].copy_from_slice(&reading.marks);
    board
}

fn decode(file: impl Read) -> Result<Picture, Problem> {
    let mut bytes = Vec::new();
    match file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 {
        ..=LARGEST_FILE => Ok(Picture::decode(&bytes)?),
        _ => Err(Problem::LargePicture),
    }
}
