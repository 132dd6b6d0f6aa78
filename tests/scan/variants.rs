//! Pictures that show no whole classic puzzle are never read in silence.

use ninefold::internal::scan::ScanError;

use crate::material::canvas::{Raster, Typeset};
use crate::material::game::ARROW;
use crate::material::look::{Design, Overlay};
use crate::material::overlay::draw_glare;
use crate::{PLAIN, PUZZLE, clues, inter, page, scan};

#[test]
fn cages_are_named_with_clues_or_without() {
    let killer = Design { variant: Overlay::Cages, ..PLAIN };
    assert_eq!(clues(page(&killer, "")), Err(ScanError::Cages));
    assert!(scan(page(&killer, PUZZLE)).unwrap().warnings.concat().contains("cages"));
}

#[test]
fn another_size_is_named() {
    for side in [4_u8, 6, 12, 16] {
        let length = 30.0 * f32::from(side);
        let (middle, at) = (20.0 + length / 2.0, |cells: f32| 20.0 + 30.0 * cells);
        let mut canvas = Raster::new(length + 40.0, length + 40.0, PLAIN.paper);
        for line in (0..=side).map(f32::from) {
            canvas.rectangle([middle, at(line)], [length, 1.5], 0.0, PLAIN.ink);
            canvas.rectangle([at(line), middle], [1.5, length], 0.0, PLAIN.ink);
        }
        let pen = Typeset::new(&inter(), 14.0, PLAIN.ink);
        for (row, column) in itertools::iproduct!(0..side, 0..side) {
            if (row + 2 * column) % 5 < 2 {
                let centre = [column, row].map(|cells| at(f32::from(cells) + 0.5));
                canvas.text(&pen, centre, &((3 * row + row / 3 + column) % side + 1).to_string());
            }
        }
        assert_eq!(clues(canvas.0), Err(ScanError::OtherSize(side.into())));
    }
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
