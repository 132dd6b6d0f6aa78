//! Whole pictures, drawn here in Inter, which the model was not trained on.

#[path = "../../benches/scan/material/mod.rs"]
mod material;

mod grids;
mod pages;
mod paper;
mod real;
mod screens;
mod sizes;
mod variants;

use ab_glyph::FontArc;
use image::{DynamicImage, RgbImage};
use ninefold::internal::Cancel;
use ninefold::internal::scan::{Picture, Reading, ScanError, read};
use rand::SeedableRng;

use material::Random;
use material::board::DrawnBoard;
use material::canvas::Raster;
use material::game::GridContents;
use material::look::Design;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const PLAIN: Design = Design::PLAIN;

fn inter() -> FontArc {
    FontArc::try_from_slice(include_bytes!("../../assets/fonts/Inter-Medium.otf")).unwrap()
}

fn random() -> Random {
    Random::seed_from_u64(9)
}

/// The puzzle part done. Its first two entries are wrong, and the second clashes with a clue.
fn half_done() -> GridContents {
    let entries =
        "..2..7.1..7....3.8...34......97..42..2..5.7...1.9.....9.1.3....2.7...6..34.2.....";
    GridContents { mistakes: vec![2, 5], ..GridContents::of_clues(PUZZLE).with_entries(entries) }
}

/// A board with a margin of half a cell.
fn drawn(look: &Design, game: &GridContents, fonts: [&FontArc; 2], cell_size: f32) -> Raster {
    let mut canvas = Raster::new(10.0 * cell_size, 10.0 * cell_size, look.paper);
    let board = DrawnBoard { look, fonts, game, corner: [cell_size / 2.0; 2], cell_size };
    board.draw(&mut canvas, &mut random());
    canvas
}

/// 400 pixels square, with the grid from 20 to 380.
fn page(look: &Design, cells: &str) -> RgbImage {
    drawn(look, &GridContents::of_clues(cells), [&inter(); 2], 40.0).0
}

fn picture(pixels: RgbImage) -> Picture {
    let rgba = DynamicImage::from(pixels).into_rgba8();
    Picture::from_rgba(rgba.width() as usize, rgba.height() as usize, &rgba).unwrap()
}

fn scan(pixels: RgbImage) -> Result<Reading, ScanError> {
    read(&picture(pixels), &Cancel::default())
}

fn clues(pixels: RgbImage) -> Result<String, ScanError> {
    scan(pixels).map(|reading| reading.givens.to_string())
}

/// The clues and the entries, as text that a failed test can show.
fn digits(game: &GridContents) -> [String; 2] {
    [game.clues, game.entries].map(|cells| String::from_utf8_lossy(&cells).into_owned())
}
