//! The board as a picture, in the window's light colours.

use std::io::Cursor;

use ab_glyph::{Font, point};
use image::{ImageFormat, Pixel, Rgb, RgbImage};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;
use itertools::Itertools;

use super::typeface::{BOLD, DIGIT_HEIGHT, Face, MEDIUM, REGULAR};
use crate::game::{Board, COLOURS};
use crate::grid::Cell;

const CELL: u32 = 112;
const MARGIN: u32 = 36;
const SIDE: u32 = 9 * CELL + 2 * MARGIN;

const PAGE: Rgb<u8> = Rgb([0xF6, 0xF7, 0xF9]);
const PLAIN_CELL: Rgb<u8> = Rgb([0xFF, 0xFF, 0xFF]);
pub(super) const GIVEN_CELL: Rgb<u8> = Rgb([0xF3, 0xEE, 0xE2]);
const THIN_LINE: Rgb<u8> = Rgb([0xCD, 0xD2, 0xDA]);
pub(super) const GIVEN_INK: Rgb<u8> = Rgb([0x1B, 0x1F, 0x27]);
pub(super) const PLAYER_INK: Rgb<u8> = Rgb([0x6B, 0x3F, 0xA0]);
pub(super) const SOLVER_INK: Rgb<u8> = Rgb([0x25, 0x60, 0xCF]);

/// Where a cell's corner marks go, as shares of its side. The first places are used first.
const CORNERS: [(f32, f32); 9] = [
    (0.17, 0.18),
    (0.83, 0.18),
    (0.17, 0.82),
    (0.83, 0.82),
    (0.5, 0.18),
    (0.5, 0.82),
    (0.335, 0.18),
    (0.665, 0.18),
    (0.335, 0.82),
];

/// A PNG file of the board's givens, entries, revealed digits, marks and colours, 1,080 pixels square.
pub fn png(board: &Board) -> Vec<u8> {
    let mut picture = RgbImage::from_pixel(SIDE, SIDE, PAGE);
    Cell::all().for_each(|cell| draw_cell(&mut picture, board, cell));
    draw_lines(&mut picture, 1, 2, THIN_LINE);
    draw_lines(&mut picture, 3, 4, GIVEN_INK);
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).expect("writing to memory cannot fail");
    file.into_inner()
}

pub(super) fn area(cell: Cell) -> Rect {
    let edge = |number: usize| (MARGIN + number as u32 * CELL) as i32;
    Rect::at(edge(cell.column()), edge(cell.row())).of_size(CELL, CELL)
}

fn draw_cell(picture: &mut RgbImage, board: &Board, cell: Cell) {
    let ground = if board.givens[cell].is_some() { GIVEN_CELL } else { PLAIN_CELL };
    draw_filled_rect_mut(picture, area(cell), ground);
    let colours = board.colours[cell];
    for (band, number) in (0..).zip(colours) {
        let (area, skipped) = (area(cell), CELL * band / colours.len() as u32);
        let rest = Rect::at(area.left() + skipped as i32, area.top()).of_size(CELL - skipped, CELL);
        let tint =
            Rgb(COLOURS[number].1).map2(&PLAIN_CELL, |colour, plain| mix(plain, colour, 0.38));
        draw_filled_rect_mut(picture, rest, tint);
    }
    let mut write = |text: &str, face: &Face, size: f32, ink, (x, y): (f32, f32)| {
        let (area, side) = (area(cell), CELL as f32);
        let centre = (area.left() as f32 + x * side, area.top() as f32 + y * side);
        draw_text(picture, text, face, size * side, ink, centre);
    };
    let layers = [
        (board.givens, &BOLD, GIVEN_INK),
        (board.revealed, &REGULAR, SOLVER_INK),
        (board.entries, &MEDIUM, PLAYER_INK),
    ];
    let shown = layers.into_iter().find_map(|(digits, face, ink)| Some((digits[cell]?, face, ink)));
    if let Some((digit, face, ink)) = shown {
        return write(&digit.to_string(), face, 0.56, ink, (0.5, 0.5));
    }
    let corners = CORNERS.into_iter().take(board.corner_marks[cell].len());
    let in_reading_order = corners.sorted_by(|a, b| a.1.total_cmp(&b.1).then(a.0.total_cmp(&b.0)));
    for (digit, corner) in board.corner_marks[cell].iter().zip(in_reading_order) {
        write(&digit.to_string(), &MEDIUM, 0.22, PLAYER_INK, corner);
    }
    let centre_marks = board.centre_marks[cell].iter().join("");
    let size = (0.88 / MEDIUM.width(&centre_marks, 1.0)).min(0.22);
    write(&centre_marks, &MEDIUM, size, PLAYER_INK, (0.5, 0.5));
}

/// Every `step`th line of the grid, across and down.
fn draw_lines(picture: &mut RgbImage, step: usize, width: u32, ink: Rgb<u8>) {
    let (start, length) = ((MARGIN - width / 2) as i32, 9 * CELL + width);
    for at in (0..=9).step_by(step).map(|number| start + number * CELL as i32) {
        draw_filled_rect_mut(picture, Rect::at(start, at).of_size(length, width), ink);
        draw_filled_rect_mut(picture, Rect::at(at, start).of_size(width, length), ink);
    }
}

/// Digits around a centre. `imageproc` would round each to whole pixels, and centre none.
fn draw_text(
    picture: &mut RgbImage,
    text: &str,
    face: &Face,
    size: f32,
    ink: Rgb<u8>,
    (x, y): (f32, f32),
) {
    let font = &face.outlines;
    let scale = size * font.height_unscaled() / face.embedded.units_per_em();
    let mut position = point(x - face.width(text, size) / 2.0, y + DIGIT_HEIGHT * size / 2.0);
    for character in text.chars() {
        let glyph = font.glyph_id(character).with_scale_and_position(scale, position);
        position.x += face.advance(character) * size;
        let Some(outline) = font.outline_glyph(glyph) else { continue };
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let pixel = picture.get_pixel_mut(corner.x as u32 + x, corner.y as u32 + y);
            pixel.apply2(&ink, |under, over| mix(under, over, cover.min(1.0)));
        });
    }
}

fn mix(under: u8, over: u8, share: f32) -> u8 {
    (f32::from(under) + (f32::from(over) - f32::from(under)) * share).round() as u8
}
