//! Finding the grid and reading its clues.

use image::{DynamicImage, Rgb, RgbImage, imageops};
use ninefold::internal::Cancel;
use ninefold::internal::scan::{Picture, ScanError, read, read_within};
use rand::SeedableRng;

use crate::material::Random;
use crate::material::board::DrawnBoard;
use crate::material::camera::{as_jpeg, from_an_angle, photograph, under_a_shadow};
use crate::material::canvas::{Raster, Typeset};
use crate::material::game::{GridContents, TWO_DIGITS};
use crate::material::look::{Design, NoteLayout, Ruling, Shading};
use crate::material::screen::screenshot;
use crate::{PLAIN, PUZZLE, clues, drawn, inter, page, picture, random, scan};

#[test]
fn a_clear_picture_is_read_with_nothing_to_check() {
    let reading = scan(page(&PLAIN, PUZZLE)).unwrap();
    assert_eq!(
        (reading.givens.to_string(), reading.things_to_check()),
        (PUZZLE.to_owned(), vec![])
    );
    let truth = [[0.05, 0.05], [0.95, 0.05], [0.95, 0.95], [0.05, 0.95]];
    let mut pairs = reading.corners.as_flattened().iter().zip(truth.as_flattened());
    assert!(pairs.all(|(found, truth)| (found - truth).abs() < 0.01), "{:?}", reading.corners);
}

#[test]
fn every_ruling_is_read_light_and_dark_with_marks_and_highlights() {
    use Ruling::*;
    for ruling in [Full, Borderless, Dashes, BoxesOnly, Tiles] {
        let light = Design { ruling, marks: NoteLayout::Keypad, selected: Some(13), ..PLAIN };
        let dark =
            Design { paper: [25.0; 3], ink: [235.0; 3], accent: [130.0, 170.0, 255.0], ..light };
        for look in [light, dark] {
            let noted = GridContents::of_clues(PUZZLE).with_notes(&mut random());
            let pixels = drawn(&look, &noted, [&inter(); 2], 40.0).0;
            assert_eq!(clues(pixels).as_deref(), Ok(PUZZLE), "{look:?}");
        }
    }
}

#[test]
fn discs_and_missing_lines_do_not_turn_digits_into_marks() {
    let discs = Design { shading: Shading::DiscsBehindClues, digit_height: 0.28, ..PLAIN };
    let tall = Design { ruling: Ruling::BoxesOnly, digit_height: 0.76, ..PLAIN };
    // The seeds give small, dark discs, and a stroke that lies where a line might.
    for (look, seed) in [(&discs, 1), (&discs, 2), (&tall, 44)] {
        let mut random = Random::seed_from_u64(seed);
        let mut canvas = Raster::new(400.0, 400.0, look.paper);
        let game = &GridContents::of_clues(PUZZLE);
        DrawnBoard { look, fonts: [&inter(); 2], game, corner: [20.0; 2], cell_size: 40.0 }
            .draw(&mut canvas, &mut random);
        assert_eq!(clues(canvas.0).as_deref(), Ok(PUZZLE), "{look:?}");
    }
}

#[test]
fn a_grid_that_fills_the_picture_needs_no_lines() {
    let look = Design { line_tones: [0.0; 2], ..PLAIN };
    let crop = imageops::crop_imm(&page(&look, PUZZLE), 20, 20, 360, 360).to_image();
    assert_eq!(clues(crop).as_deref(), Ok(PUZZLE));
}

#[test]
fn a_board_is_found_among_an_apps_buttons() {
    let mut random = random();
    for _ in 0..3 {
        let screen =
            screenshot(&GridContents::of_clues(PUZZLE), &PLAIN, [&inter(); 2], &mut random);
        assert_eq!(clues(screen).as_deref(), Ok(PUZZLE));
    }
}

#[test]
fn every_quarter_turn_is_read_and_straightened_upright() {
    let mut turned = page(&PLAIN, PUZZLE);
    for _ in 0..3 {
        turned = imageops::rotate90(&turned);
        let reading = scan(turned.clone()).unwrap();
        assert_eq!(reading.givens.to_string(), PUZZLE);
        let side = reading.straightened.width() / 9;
        for (cell, content) in (0..).zip(PUZZLE.chars()) {
            let [x, y] = [cell % 9, cell / 9].map(|n| n * side + side / 4);
            let middle = imageops::crop_imm(&reading.straightened, x, y, side / 2, side / 2);
            assert_eq!(middle.to_image().pixels().any(|pixel| pixel[0] < 128), content != '.');
        }
    }
}

#[test]
fn a_bent_and_blurred_page_is_read_from_an_angle() {
    let mut random = random();
    for _ in 0..3 {
        let photo = photograph(&imageops::grayscale(&page(&PLAIN, PUZZLE)), 1.2, 1.0, &mut random);
        let photo = from_an_angle(&DynamicImage::from(photo).into_rgb8(), &mut random);
        let picture = Picture::decode(&as_jpeg(&photo.into(), 70)).unwrap();
        assert_eq!(read(&picture, &Cancel::default()).unwrap().givens.to_string(), PUZZLE);
    }
}

#[test]
fn the_edge_of_a_shadow_is_no_digit() {
    let mut random = random();
    for _ in 0..6 {
        let faded = Design { ink: [110.0; 3], ..PLAIN };
        let photo = under_a_shadow(page(&faded, PUZZLE), &mut random);
        assert_eq!(clues(photo).as_deref(), Ok(PUZZLE));
    }
}

#[test]
fn a_digit_as_grey_as_its_highlight_is_read() {
    let dark = Design { paper: [25.0; 3], ink: [235.0; 3], ..PLAIN };
    let reds = [[229.0, 57.0, 53.0], [211.0, 47.0, 47.0]];
    for (colour, highlight) in reds.into_iter().zip([[31.0, 78.0, 140.0], [80.0, 90.0, 102.0]]) {
        let mut canvas = Raster(page(&dark, PUZZLE));
        canvas.rectangle([80.0, 40.0], [38.0; 2], 0.0, highlight);
        canvas.text(&Typeset::new(&inter(), 20.0, colour), [80.0, 40.0], "3");
        let read = GridContents::of_reading(&scan(canvas.0).unwrap());
        let shown: String = (0..81).map(|cell| char::from(read.shown(cell))).collect();
        assert_eq!(shown, PUZZLE, "{colour:?}");
    }
}

#[test]
fn a_row_outside_the_picture_or_cut_through_is_named() {
    for height in [346, 362] {
        let reading =
            scan(imageops::crop_imm(&page(&PLAIN, PUZZLE), 0, 0, 400, height).to_image()).unwrap();
        assert_eq!(reading.givens.to_string(), format!("{}.........", &PUZZLE[..72]));
        assert_eq!(reading.doubtful.iter().map(|cell| cell.row()).collect::<Vec<_>>(), [8; 9]);
        assert!(reading.things_to_check()[0].contains("outside the picture"));
    }
}

#[test]
fn a_broken_puzzle_is_read_as_printed_and_said_to_be_broken() {
    let misprint = PUZZLE.replacen('5', "6", 1);
    let sparse = format!("{}{}", &PUZZLE[..45], ".".repeat(36));
    for (puzzle, problem) in [(misprint, "no solution"), (sparse, "more than one solution")] {
        let reading = scan(page(&PLAIN, &puzzle)).unwrap();
        assert_eq!(reading.givens.to_string(), puzzle);
        assert!(reading.things_to_check().concat().contains(problem));
    }
}

#[test]
fn a_cell_that_holds_no_digit_is_named() {
    let reading = scan(page(&PLAIN, &PUZZLE.replacen('.', "W", 1))).unwrap();
    assert_eq!(reading.givens.to_string(), PUZZLE);
    assert_eq!(
        reading.things_to_check(),
        ["Hard to read, so check: row 1, column 3 (read as blank)."]
    );
}

#[test]
fn pictures_of_other_things_give_no_puzzle() {
    let mut prose = Raster::new(400.0, 300.0, PLAIN.paper);
    let pen = Typeset::new(&inter(), 12.0, PLAIN.ink);
    for line in 0..14_u8 {
        let text = "On 25 June 1987, 346 people solved 9 puzzles in 81 minutes";
        prose.text(&pen, [200.0, 15.0 + 20.0 * f32::from(line)], text);
    }
    let others = [
        (
            "chessboard",
            RgbImage::from_fn(320, 320, |x, y| Rgb([(x / 40 + y / 40) as u8 % 2 * 200; 3])),
        ),
        ("clouds", RgbImage::from_fn(300, 200, |x, y| Rgb([(x * y / 97) as u8; 3]))),
        ("prose", prose.0),
        ("empty grid", page(&PLAIN, &".".repeat(81))),
        ("dither", RgbImage::from_fn(99, 99, |x, y| Rgb([(x + y) as u8 % 2 * 255; 3]))),
        ("one pixel", RgbImage::new(1, 1)),
        ("one row", RgbImage::new(900, 1)),
    ];
    for (name, pixels) in others {
        assert_eq!(clues(pixels), Err(ScanError::NoGrid), "{name}");
    }
}

#[test]
#[ignore = "slow: every cell of every guess is read"]
fn grids_of_other_things_give_no_puzzle() {
    let calendar = format!("7{}", char::from(TWO_DIGITS));
    for text in ["PUZZLE.WORDS.ACROSS", &calendar, "3141592653"] {
        let cells: String = text.chars().cycle().take(81).collect();
        assert_eq!(clues(page(&PLAIN, &cells)), Err(ScanError::NoGrid), "{text}");
    }
}

#[test]
fn corners_may_be_rough_and_in_any_order() {
    let picture = picture(page(&PLAIN, PUZZLE));
    let within = |corners| {
        read_within(&picture, corners, &Cancel::default()).map(|reading| reading.givens.to_string())
    };
    let [a, b, c, d] = [[0.03, 0.07], [0.97, 0.03], [0.93, 0.97], [0.07, 0.93]];
    assert_eq!(within([a, b, c, d]).as_deref(), Ok(PUZZLE));
    assert_eq!(within([c, a, b, d]).as_deref(), Ok(PUZZLE));
    assert_eq!(within([a, a, c, c]), Err(ScanError::BadCorners));
    assert_eq!(within([a, b, c, [f32::NAN; 2]]), Err(ScanError::BadCorners));
    assert_eq!(
        within([[0.0, 0.0], [0.04, 0.0], [0.04, 0.04], [0.0, 0.04]]),
        Err(ScanError::NoClues)
    );
}

#[test]
fn a_cancelled_reading_stops() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(read(&picture(page(&PLAIN, PUZZLE)), &cancel).unwrap_err(), ScanError::Cancelled);
}

#[test]
#[cfg(feature = "heic")]
fn a_heic_picture_is_read_unless_it_is_cut_short() {
    let file = include_bytes!("../fixtures/puzzle.heic");
    let reading = read(&Picture::decode(file).unwrap(), &Cancel::default()).unwrap();
    assert_eq!(reading.givens.to_string(), PUZZLE);
    for length in [40, 300, file.len() - 100] {
        let result = Picture::decode(&file[..length]);
        assert!(matches!(result, Err(ScanError::Damaged(_))), "{length}: {result:?}");
    }
}
