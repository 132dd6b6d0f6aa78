//! Pictures that show no whole classic puzzle are never read in silence.

use ninefold::internal::scan::ScanError;

use crate::material::canvas::Raster;
use crate::material::game::ARROW;
use crate::material::look::{Design, Overlay};
use crate::material::overlay::draw_glare;
use crate::{PLAIN, PUZZLE, clues, page, scan};

#[test]
fn cages_are_named_with_clues_or_without() {
    let killer = Design { variant: Overlay::Cages, ..PLAIN };
    assert_eq!(clues(page(&killer, "")), Err(ScanError::Cages));
    assert!(scan(page(&killer, PUZZLE)).unwrap().warnings.concat().contains("cages"));
}

#[test]
fn a_clue_under_an_arrow_is_doubtful() {
    let reading = scan(page(&PLAIN, &PUZZLE.replacen('9', &char::from(ARROW).to_string(), 1)));
    assert!(reading.unwrap().doubtful.iter().any(|cell| (cell.row(), cell.column()) == (1, 4)));
}

#[test]
fn clues_under_glare_are_doubtful() {
    let mut canvas = Raster(page(&Design { paper: [205.0; 3], ..PLAIN }, PUZZLE));
    draw_glare(&mut canvas, [200.0, 80.0], 34.0);
    let reading = scan(canvas.0).unwrap();
    assert!(reading.doubtful.iter().any(|cell| (cell.row(), cell.column()) == (1, 4)));
    assert!(reading.warnings.concat().contains("Glare"));
}
