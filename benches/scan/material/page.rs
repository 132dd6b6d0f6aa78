//! A printed puzzle, filled in by an invented hand and photographed in colour.

use ab_glyph::FontArc;
use image::RgbImage;
use rand::RngExt;

use super::Random;
use super::board::DrawnBoard;
use super::camera::photograph_in_colour;
use super::canvas::Raster;
use super::game::GridContents;
use super::hand::Hand;
use super::look::Design;
use super::strokes::Strokes;

/// The writer forms each digit after the `script`, or else in one invented way.
pub fn filled_page(
    game: &GridContents,
    print: &FontArc,
    script: Option<&FontArc>,
    random: &mut Random,
) -> RgbImage {
    let mut look = Design::of_a_page(random);
    look.digit_height = look.digit_height.max(0.42);
    let cell_size: f32 = random.random_range(36.0..70.0);
    let mut canvas = Raster::new(11.0 * cell_size, 11.0 * cell_size, look.paper);
    let printed = &game.without_the_player();
    let board = DrawnBoard {
        look: &look,
        fonts: [print; 2],
        game: printed,
        corner: [cell_size; 2],
        cell_size,
    };
    board.draw(&mut canvas, random);
    let habits: [Strokes; 9] = std::array::from_fn(|index| match script {
        Some(script) => Strokes::in_font(index as u8 + 1, script),
        None => Strokes::invented(index as u8 + 1, random),
    });
    let shapes = |digit: u8, _: &mut Random| Strokes(habits[usize::from(digit) - 1].0.clone());
    Hand::random(random).fill_in(&mut canvas, &board, game, &shapes, random);

    let blur = random.random_range(0.0..0.025) * cell_size;
    photograph_in_colour(&canvas.0, blur, 0.3, random)
}
