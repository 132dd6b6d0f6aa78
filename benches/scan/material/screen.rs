//! A whole screenshot: a board among a title, text and buttons.

use ab_glyph::FontArc;
use image::RgbImage;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;
use super::board::DrawnBoard;
use super::canvas::{Raster, Typeset, mix};
use super::game::GridContents;
use super::look::Design;

/// A phone's screen, a desktop's or a tight crop.
pub fn screenshot(
    game: &GridContents,
    look: &Design,
    fonts: [&FontArc; 2],
    random: &mut Random,
) -> RgbImage {
    // The screen's size in cells, and the range of a cell's size in pixels.
    let screens = [
        ([9.4, 19.0], 40..125),
        ([30.0, 17.0], 28..70),
        ([14.0, 12.0], 30..90),
        ([9.0; 2], 24..90),
    ];
    let ([across, down], sizes) = screens.choose(random).expect("there are screens").clone();
    // No app draws digits too small for a person to read.
    let least = (11.0 / look.digit_height).ceil().max(if game.has_notes() { 40.0 } else { 0.0 });
    let size = (random.random_range(sizes) as f32).max(least);
    let corner = [across, down].map(|cells| (cells - 9.0) * size * random.random_range(0.1..0.6));
    let corner = corner.map(f32::round);
    let mut canvas = Raster::new(across * size, down * size, look.paper);
    let at = |x: f32, y: f32| [corner[0] + x * size, corner[1] + y * size];

    let pen = Typeset::new(fonts[0], 0.3 * size, look.ink);
    let gap = random.random_range(0.4..1.2);
    canvas.text(&pen, at(4.5, -gap), "Medium      Mistakes: 0/3      Score 1250      04:17");
    let button = mix(look.paper, look.accent, 0.15);
    let pen = Typeset { height: 0.45 * size, ..pen };
    for key in 0..9_u8 {
        let below = at(f32::from(key) + 0.5, 9.5 + gap);
        let beside = at(9.7 + gap + f32::from(key % 3) * 1.3, 2.0 + f32::from(key / 3) * 1.3);
        for (centre, side) in [(below, 0.9), (beside, 1.2)] {
            canvas.rectangle(centre, [side * size; 2], 0.1 * size, button);
            canvas.text(&pen, centre, &(key + 1).to_string());
        }
    }
    DrawnBoard { look, fonts, game, corner, cell_size: size }.draw(&mut canvas, random);
    canvas.0
}
