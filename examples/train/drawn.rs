//! Boards of random digits to learn from, on a screen or on a page.

use anyhow::Result;
use image::{DynamicImage, GrayImage};
use ninefold::internal::scan::training::{Mesh, Pyramid, point};
use ninefold::internal::variants::Size;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::material::Random;
use crate::material::board::DrawnBoard;
use crate::material::camera::{as_jpeg, photograph};
use crate::material::canvas::{Raster, Typeset, mix};
use crate::material::fonts::{Families, HANDWRITING, TRAINING};
use crate::material::game::{ARROW, GridContents, SCRIBBLE, TWO_DIGITS};
use crate::material::hand::Hand;
use crate::material::look::{Design, Face, Overlay};
use crate::material::strokes::Strokes;
use crate::mnist::Mnist;
use crate::samples::LabelledGrid;

/// Those that no font draws like a digit.
const LETTERS: &[u8] = b"ACDEFHKMNPRUVWXYacdefhkmnpruvwxy#%+=";

/// All that boards are drawn with.
pub struct Studio {
    pub print: Families,
    scripts: Families,
    mnist: Mnist,
}

impl Studio {
    pub fn open() -> Result<Self> {
        let (print, scripts) = (Families::load(TRAINING)?, Families::load(HANDWRITING)?);
        Ok(Self { print, scripts, mnist: Mnist::load()? })
    }

    pub fn board(&self, random: &mut Random) -> LabelledGrid {
        let on_paper = random.random_bool(0.62);
        let mut look = if on_paper { Design::of_a_page(random) } else { Design::of_an_app(random) };
        look.digit_height = look.digit_height.max(0.28);
        look.variant = match random.random_range(0..100) {
            0..7 => Overlay::Cages,
            7..13 => Overlay::Diagonals,
            _ => Overlay::Classic,
        };
        if !on_paper && random.random_bool(0.2) {
            look.entry_face = Face::Slanted;
        }
        // The smallest stand in for notes, which the reader enlarges.
        let smallest = if on_paper { 26.0 } else { 5.5 / look.digit_height };
        let cell_size: f32 = random.random_range(smallest..46.0);
        let is_filled_by_hand = on_paper && random.random_bool(0.85);
        let game = random_game(if is_filled_by_hand { 48 } else { 25 }, is_filled_by_hand, random);

        let (margin, side) = (0.3 * cell_size, 9.6 * cell_size);
        let mut canvas = Raster::new(side, side, look.paper);
        if on_paper {
            self.blemish(&mut canvas, &look, cell_size, random);
        }
        let is_script = !on_paper && random.random_bool(0.15);
        let for_entries = if is_script { &self.scripts } else { &self.print };
        let fonts = [self.print.pick(random), for_entries.pick(random)];
        let printed = if is_filled_by_hand { game.without_the_player() } else { game.clone() };
        let board =
            DrawnBoard { look: &look, fonts, game: &printed, corner: [margin; 2], cell_size };
        board.draw(&mut canvas, random);
        if is_filled_by_hand {
            let shapes = |digit, random: &mut Random| self.strokes(digit, random);
            Hand::random(random).fill_in(&mut canvas, &board, &game, &shapes, random);
        }

        let mut grey = DynamicImage::from(canvas.0).into_luma8();
        if on_paper || random.random_bool(0.15) {
            let worst = if on_paper && !is_filled_by_hand { 0.14 } else { 0.065 };
            let blur = random.random_range(0.0..worst) * look.digit_height.min(0.55) * cell_size;
            grey = photograph(&grey, blur, if is_filled_by_hand { 0.5 } else { 1.0 }, random);
        }
        if random.random_bool(0.25) {
            grey = compressed(grey, random.random_range(30..85));
        }
        LabelledGrid {
            pyramid: Pyramid::from_grey(grey),
            mesh: Mesh::from_fn(Size::CLASSIC, |x, y| {
                point(margin + x * cell_size, margin + y * cell_size)
            }),
            game,
            is_handwritten: is_filled_by_hand || is_script,
            is_slanted: look.entry_face == Face::Slanted,
        }
    }

    pub fn strokes(&self, digit: u8, random: &mut Random) -> Strokes {
        match random.random_range(0..100) {
            0..42 => self.mnist.strokes(digit, random.random_range(0..usize::MAX)),
            42..56 => Strokes::in_font(digit, self.scripts.pick(random)),
            _ => Strokes::invented(digit, random),
        }
    }

    /// Print that shows through from the back of the page, specks and creases.
    pub fn blemish(&self, canvas: &mut Raster, look: &Design, cell: f32, random: &mut Random) {
        let place = |random: &mut Random| [(); 2].map(|()| random.random_range(0.0..9.6) * cell);
        if random.random_bool(0.35) {
            let colour = mix(look.paper, look.ink, random.random_range(0.02..0.13));
            let pen =
                Typeset::new(self.print.pick(random), random.random_range(0.2..0.8) * cell, colour);
            for _ in 0..10 {
                canvas.text(&pen, place(random), "Sport 25 am 8.3, page 1 of 749 und 6");
            }
            image::imageops::flip_horizontal_in_place(&mut canvas.0);
        }
        if random.random_bool(0.25) {
            // In a book, the next page's puzzle lies right under this one.
            let colour = mix(look.paper, look.ink, random.random_range(0.04..0.15));
            let pen = Typeset::new(self.print.pick(random), look.digit_height * cell, colour);
            let shift = [(); 2].map(|()| random.random_range(0.6..1.0));
            for _ in 0..30 {
                let centre = shift.map(|shift| (shift + random.random_range(0..9) as f32) * cell);
                canvas.text(&pen, centre, &random.random_range(1..10).to_string());
            }
        }
        for _ in 0..random.random_range(0..16) {
            let size = random.random_range(0.03..0.14) * cell;
            let colour = mix(look.paper, look.ink, random.random_range(0.1..0.9));
            canvas.rectangle(place(random), [size; 2], size / 2.0, colour);
        }
        for _ in 0..random.random_range(0..3) {
            let mut size = [20.0 * cell, random.random_range(0.03..0.3) * cell];
            size.rotate_left(random.random_range(0..2));
            let colour = mix(look.paper, look.ink, random.random_range(-0.1..0.22));
            canvas.rectangle(place(random), size, 0.0, colour);
        }
    }
}

/// Digits that follow no rule, with entries in so many of a hundred cells.
fn random_game(entries: u32, is_by_hand: bool, random: &mut Random) -> GridContents {
    let mut game = GridContents::of_clues(&".".repeat(81));
    for cell in 0..81 {
        let digit = random.random_range(b'1'..=b'9');
        match random.random_range(0..100) {
            0 if is_by_hand => game.entries[cell] = SCRIBBLE,
            0 => game.clues[cell] = TWO_DIGITS,
            1 => game.clues[cell] = ARROW,
            2 | 3 => game.clues[cell] = *LETTERS.choose(random).expect("there are letters"),
            4..28 => game.marks[cell] = GridContents::random_marks(random),
            share if share < 28 + entries => game.entries[cell] = digit,
            _ => game.clues[cell] = digit,
        }
    }
    game
}

pub fn compressed(grey: GrayImage, quality: u8) -> GrayImage {
    let jpeg = as_jpeg(&grey.into(), quality);
    image::load_from_memory(&jpeg).expect("what was just encoded decodes").into_luma8()
}
