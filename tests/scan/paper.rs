//! Pages filled in by hand.

use image::{DynamicImage, RgbImage, imageops};

use crate::material::Random;
use crate::material::board::DrawnBoard;
use crate::material::camera::photograph;
use crate::material::game::GridContents;
use crate::material::hand::Hand;
use crate::material::strokes::Strokes;
use crate::{PLAIN, PUZZLE, digits, drawn, half_done, inter, random, scan};

const PENCIL: Hand = Hand {
    colour: [60.0; 3],
    opacity: 0.45,
    stroke: 0.04,
    height: 0.62,
    stretch: 1.0,
    slant: 0.1,
    untidiness: 0.5,
};
const FELT_PEN: Hand = Hand { colour: [20.0; 3], opacity: 1.0, stroke: 0.08, ..PENCIL };

fn filled_in(hand: Hand, game: &GridContents) -> RgbImage {
    let font = inter();
    let (fonts, random) = ([&font; 2], &mut random());
    let mut canvas = drawn(&PLAIN, &game.without_the_player(), fonts, 44.0);
    let board = DrawnBoard { look: &PLAIN, fonts, game, corner: [22.0; 2], cell_size: 44.0 };
    let shapes = |digit, random: &mut Random| Strokes::invented(digit, random);
    hand.fill_in(&mut canvas, &board, game, &shapes, random);
    canvas.0
}

fn photo(page: &RgbImage) -> RgbImage {
    DynamicImage::from(photograph(&imageops::grayscale(page), 0.7, 0.3, &mut random())).into_rgb8()
}

#[test]
fn pencil_and_pen_are_entries_and_their_mistakes_stay() {
    let game = half_done();
    for hand in [PENCIL, FELT_PEN] {
        let read = GridContents::of_reading(&scan(photo(&filled_in(hand, &game))).unwrap());
        assert_eq!(digits(&read), digits(&game), "{hand:?}");
    }
}

#[test]
fn handwriting_is_told_from_print_in_a_clean_scan() {
    let game = half_done();
    let read = GridContents::of_reading(&scan(filled_in(FELT_PEN, &game)).unwrap());
    assert_eq!(digits(&read), digits(&game));
}

#[test]
fn handwritten_notes_are_no_digits() {
    let game = GridContents::of_clues(PUZZLE).with_notes(&mut random());
    let read = GridContents::of_reading(&scan(photo(&filled_in(PENCIL, &game))).unwrap());
    assert_eq!(digits(&read), digits(&game));
}

#[test]
fn a_filled_page_is_read_upside_down() {
    let game = half_done();
    let turned = imageops::rotate180(&photo(&filled_in(PENCIL, &game)));
    assert_eq!(digits(&GridContents::of_reading(&scan(turned).unwrap())), digits(&game));
}
