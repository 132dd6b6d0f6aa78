//! Whole pictures of a variant: a screenshot, and a photo of a page.

use ab_glyph::FontArc;
use image::RgbImage;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::DrawnVariant;
use super::contents::Variant;
use super::style::Style;
use crate::material::Random;
use crate::material::camera::{from_an_angle, photograph_in_colour};
use crate::material::canvas::{Raster, Typeset, mix};
use crate::material::hand::DigitStrokes;
use crate::material::strokes::Strokes;

/// The board between a title and a row of buttons, on a screen so many boards wide and high.
fn laid_out<'a>(
    board: DrawnVariant<'a>,
    screen: [f32; 2],
    random: &mut Random,
) -> (Raster, DrawnVariant<'a>) {
    let (look, size, side) = (&board.style.look, board.cell_size, board.variant.side as f32);
    let corner =
        screen.map(|it| ((it - 1.0) * side * size * random.random_range(0.3..0.6)).round());
    let board = DrawnVariant { corner, ..board };
    let mut canvas = Raster::new(screen[0] * side * size, screen[1] * side * size, look.paper);
    let (pen, gap) =
        (Typeset::new(board.fonts[0], 0.3 * size, look.ink), random.random_range(0.4..1.0));
    canvas.text(&pen, board.at([side / 2.0, -gap]), "No. 5820    Tough    28 min");
    for key in 0..board.variant.side as u8 {
        let centre = board.at([f32::from(key) + 0.5, side + 0.5 + gap]);
        canvas.rectangle(centre, [0.8 * size; 2], 0.2 * size, mix(look.paper, look.accent, 0.15));
        canvas.text(&pen, centre, &board.style.symbol(key + 1));
    }
    (canvas, board)
}

/// A phone's screen, a desktop's or a tight crop.
pub fn screenshot(
    variant: &Variant,
    style: &Style,
    fonts: [&FontArc; 2],
    random: &mut Random,
) -> RgbImage {
    // The screen's size in boards, and the range of a board's side in pixels.
    let screens = [
        ([1.05, 2.1], 480..1130),
        ([2.6, 1.5], 420..720),
        ([1.5, 1.3], 420..820),
        ([1.01; 2], 400..820),
    ];
    let (screen, widths) = screens.choose(random).expect("there are screens").clone();
    // No app draws digits or sums too small for a person to read.
    let for_sums = if variant.cages.is_empty() { 30.0 } else { 8.0 / style.sum_height };
    let least = (11.0 / style.look.digit_height).max(for_sums).ceil();
    let cell_size = ((random.random_range(widths) / variant.side) as f32).max(least);
    let board = DrawnVariant { variant, style, fonts, corner: [0.0; 2], cell_size };
    let (mut canvas, board) = laid_out(board, screen, random);
    board.draw(&mut canvas, None, random);
    canvas.0
}

/// Bent, turned by any angle, shaded and blurred. Any entries and notes are written in one hand.
pub fn photo(
    variant: &Variant,
    style: &Style,
    fonts: [&FontArc; 2],
    random: &mut Random,
) -> RgbImage {
    let cell_size = random.random_range(48.0..85.0_f32).max(9.0 / style.sum_height);
    let board = DrawnVariant { variant, style, fonts, corner: [0.0; 2], cell_size };
    let (mut canvas, board) = laid_out(board, [1.2; 2], random);
    let habits: [Strokes; 9] = std::array::from_fn(|n| Strokes::invented(n as u8 + 1, random));
    let shapes: DigitStrokes = &|digit, _| Strokes(habits[usize::from(digit) - 1].0.clone());
    board.draw(&mut canvas, variant.entries.iter().any(|&it| it > 0).then_some(shapes), random);
    let blur = random.random_range(0.0..0.014) * cell_size;
    from_an_angle(&photograph_in_colour(&canvas.0, blur, 0.3, random), random)
}
