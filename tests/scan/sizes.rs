//! Grids of other sizes.

use image::{DynamicImage, RgbImage, imageops};
use ninefold::internal::Cancel;
use ninefold::internal::scan::read_within;

use crate::material::camera::{from_an_angle, photograph};
use crate::material::canvas::{Raster, Typeset};
use crate::{PLAIN, clues, inter, picture, random};

const CELL: f32 = 36.0;

/// A page with a margin of one cell, and its clues. None is above 9.
fn sized_page([width, height]: [u8; 2], has_border: bool) -> (RgbImage, String) {
    let side = width * height;
    let length = CELL * f32::from(side);
    let (middle, at) = (CELL + length / 2.0, |cells: f32| CELL * (cells + 1.0));
    let mut canvas = Raster::new(length + 2.0 * CELL, length + 2.0 * CELL, PLAIN.paper);
    for line in (0..=side).filter(|line| has_border || line % side > 0) {
        let weight = |box_side: u8| if line % box_side == 0 { 3.0 } else { 1.2 };
        canvas.rectangle([middle, at(line.into())], [length, weight(height)], 0.0, PLAIN.ink);
        canvas.rectangle([at(line.into()), middle], [weight(width), length], 0.0, PLAIN.ink);
    }
    let pen = Typeset::new(&inter(), 19.0, PLAIN.ink);
    let mut line = String::new();
    for (row, column) in itertools::iproduct!(0..side, 0..side) {
        let digit = (width * (row % height) + row / height + column) % side + 1;
        if (row + 2 * column) % 5 < 3 && digit <= 9 {
            let centre = [column, row].map(|cells| at(f32::from(cells) + 0.5));
            canvas.text(&pen, centre, &digit.to_string());
            line.push(char::from(b'0' + digit));
        } else {
            line.push('.');
        }
    }
    (canvas.0, line)
}

const BOXES: [[u8; 2]; 5] = [[2, 2], [3, 2], [4, 2], [4, 3], [4, 4]];

#[test]
fn every_size_is_found_with_a_border_or_without() {
    // With no border, a 4×4 has too few closed cells to be found.
    let borderless = BOXES[1..].iter().map(|&boxes| (boxes, false));
    for (boxes, has_border) in BOXES.map(|boxes| (boxes, true)).into_iter().chain(borderless) {
        let (page, line) = sized_page(boxes, has_border);
        assert_eq!(clues(page), Ok(line), "{boxes:?}, {has_border}");
    }
}

#[test]
fn every_size_is_found_in_a_photo() {
    let mut random = random();
    for boxes in BOXES {
        let (page, line) = sized_page(boxes, true);
        let photo = photograph(&imageops::grayscale(&page), 0.8, 0.5, &mut random);
        let photo = from_an_angle(&DynamicImage::from(photo).into_rgb8(), &mut random);
        assert_eq!(clues(photo), Ok(line), "{boxes:?}");
    }
}

#[test]
fn a_margin_with_digits_in_it_is_no_part_of_a_larger_grid() {
    let (page, line) = sized_page([3, 2], true);
    let mut canvas = Raster(page);
    for key in 1..=6_u8 {
        let centre = [CELL * (f32::from(key) + 0.5), 7.5 * CELL];
        canvas.text(&Typeset::new(&inter(), 19.0, PLAIN.ink), centre, &key.to_string());
    }
    assert_eq!(clues(canvas.0), Ok(line));
}

#[test]
fn dragged_corners_take_the_size_from_the_lines() {
    for boxes in [[3, 2], [4, 3]] {
        let (page, line) = sized_page(boxes, true);
        let [near, far] = [0.85 * CELL, page.width() as f32 - 1.1 * CELL];
        let corners = [[near, near], [far, near], [far, far], [near, far]];
        let corners = corners.map(|corner| corner.map(|at| at / page.width() as f32));
        let reading = read_within(&picture(page), corners, &Cancel::default()).unwrap();
        assert_eq!(reading.givens.to_string(), line);
    }
}
