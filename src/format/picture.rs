//! A picture as one more form: its bytes in, what `scan` reads in it out.

use std::io::Read;
use std::sync::Arc;

use super::error::Problem;
use crate::cancel::Cancel;
use crate::game::Board;
use crate::rules::Puzzle;
use crate::scan::{self, Picture, Reading, Readings, ScanError};

const LARGEST_FILE: u64 = 128 << 20;

pub(super) fn read(picture: Picture, cancel: &Cancel) -> Result<(Arc<Picture>, Readings), Problem> {
    let picture = Arc::new(picture);
    match scan::read_all(&picture, cancel) {
        Ok(readings) => Ok((picture, readings)),
        Err(ScanError::NoGrid) => Err(Problem::NoGrid(picture)),
        Err(error) => Err(error.into()),
    }
}

/// The clues, the player's digits and the notes that a picture shows, each as such.
pub fn board(reading: &Reading) -> Board {
    let puzzle = Puzzle { geometry: reading.geometry.clone(), givens: reading.givens };
    let Reading { entries, marks: centre_marks, has_unread_rules, .. } = *reading;
    Board { entries, centre_marks, has_unread_rules, ..puzzle.into() }
}

/// The bytes of a picture or a PDF.
pub(super) fn whole(file: impl Read) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    match file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 {
        ..=LARGEST_FILE => Ok(bytes),
        _ => Err(Problem::LargePicture),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{self, Scene};
    use crate::grid::{Cell, Digit, grid};
    use crate::testing::CLASSIC;

    #[test]
    fn a_picture_of_a_game_gives_its_clues_entries_and_marks() {
        let mut game = Board::new(grid(CLASSIC));
        let open = Cell::all().filter(|&cell| grid(CLASSIC)[cell].is_none());
        let solution = crate::first_solution(&grid(CLASSIC)).unwrap();
        for (count, cell) in open.enumerate() {
            match count % 4 {
                0 => game.entries[cell] = solution[cell],
                1 => {
                    game.centre_marks[cell] = game.geometry.candidates(&grid(CLASSIC).into(), cell)
                }
                _ => {}
            }
        }
        // A mistake that clashes with nothing.
        game.entries[Cell::from_index(2)] = Digit::new(1);
        let png = draw::png(&Scene::new(game.clone(), Default::default()));
        let (_, readings) = read(Picture::decode(&png).unwrap(), &Cancel::default()).unwrap();
        assert_eq!(board(&readings.all[0]), game);
    }
}
