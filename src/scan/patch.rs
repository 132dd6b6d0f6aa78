//! Cutting a grid into the small, evenly lit squares that the network reads.

use std::array::from_fn;

use image::{GrayImage, Luma};
use imageproc::morphology::{Mask, grayscale_dilate, grayscale_erode};

use super::mesh::Mesh;
use super::pyramid::Pyramid;
use super::rank::quantile;
use crate::grid::Cell;

pub const PATCH_SIDE: usize = 31;
/// The least contrast in one colour that is ink and not a camera's noise.
const CLEAR_COLOUR: f32 = 50.0;

/// With less than this share of a clue's contrast, a cell has no ink.
const FAINTEST_INK: f32 = 0.09;

type Pixels = [[f32; PATCH_SIDE]; PATCH_SIDE];

/// One cell, with paper at 0 and ink near 1 whatever their colours.
#[derive(Clone)]
pub struct Patch {
    pub pixels: Pixels,
    /// The contrast in its middle, as a share of that of the grid's clues.
    pub(super) ink: f32,
    /// The same as a share of its own paper's lightness, which no shadow changes.
    pub(super) depth: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    AsShot,
    /// With the edges of shadows taken out. It suits dark ink on paper only.
    Evened,
}

/// The cells, row by row. With a `zoom` above 1, only the middle of each is taken.
pub fn cut(pyramid: &Pyramid, mesh: &Mesh, light: Light, zoom: f32) -> Vec<Patch> {
    let cell_size = mesh.cell_size() / zoom;
    let within = |pixel: usize| 0.5 + ((pixel as f32 + 0.5) / PATCH_SIDE as f32 - 0.5) / zoom;
    let patch_of = |pyramid: &Pyramid, cell: Cell| {
        let level = pyramid.level_showing(cell_size, 27.0);
        let column = cell.column() as f32;
        let greys = from_fn(|y| {
            let down = cell.row() as f32 + within(y);
            let (left, right) = (mesh.at(column, down), mesh.at(column + 1.0, down));
            from_fn(|x| level.at(left.towards(right, within(x))))
        });
        Patch::from_greys(if light == Light::Evened { evened(&greys) } else { greys }, light)
    };
    let cells = mesh.size().in_reading_order();
    let mut patches: Vec<Patch> = cells.clone().map(|cell| patch_of(pyramid, cell)).collect();

    // Faint marks stay faint beside the clues, or print from the page's back would pass for one.
    let mut contrasts: Vec<f32> = patches.iter().map(|patch| patch.ink.abs()).collect();
    let clue_contrast = quantile(&mut contrasts, 0.9).max(8.0);
    for (cell, patch) in cells.zip(&mut patches) {
        // A red digit in a blue highlight can be all but lost in grey.
        for channel in pyramid.channels() {
            if patch.ink.abs() < 0.6 * clue_contrast {
                let coloured = patch_of(channel, cell);
                if coloured.ink.abs() >= (2.0 * patch.ink.abs()).max(CLEAR_COLOUR) {
                    *patch = coloured;
                }
            }
        }
        let gain = patch.ink.signum() / patch.ink.abs().max(0.4 * clue_contrast);
        for pixel in patch.pixels.as_flattened_mut() {
            *pixel = (*pixel * gain).clamp(-1.5, 1.5);
        }
        patch.ink = patch.ink.abs() / clue_contrast;
    }
    patches
}

/// Each pixel as a share of the paper around it. Closing fills in a stroke, but not a shadow.
fn evened(greys: &Pixels) -> Pixels {
    let side = PATCH_SIDE as u32;
    let shot = GrayImage::from_fn(side, side, |x, y| Luma([greys[y as usize][x as usize] as u8]));
    // A square's rows and then its columns give the same as the square, in a fifth of the time.
    let [row, column] = [(11, 1), (1, 11)].map(|(width, height)| {
        let bar = GrayImage::from_pixel(width, height, Luma([1]));
        Mask::from_image(&bar, width as u8 / 2, height as u8 / 2)
    });
    let lightest = grayscale_dilate(&grayscale_dilate(&shot, &row), &column);
    let paper = grayscale_erode(&grayscale_erode(&lightest, &row), &column);
    let paper_at = |x: usize, y: usize| f32::from(paper[(x as u32, y as u32)][0]) + 1.0;
    from_fn(|y| from_fn(|x| 255.0 * greys[y][x] / paper_at(x, y)))
}

impl AsRef<[f32]> for Patch {
    fn as_ref(&self) -> &[f32] {
        self.pixels.as_flattened()
    }
}

impl Patch {
    /// With the paper's grey taken off, and `ink` in grey levels: negative if it is the darker.
    fn from_greys(mut pixels: Pixels, light: Light) -> Self {
        let inside = |margin: usize, step: usize| -> Vec<f32> {
            let span = margin..PATCH_SIDE - margin;
            let rows = pixels[span.clone()].iter().step_by(step);
            rows.map(|row| &row[span.clone()]).collect::<Vec<_>>().concat()
        };
        let paper = match quantile(&mut inside(3, 2), 0.5) {
            // Evened paper is white, so this is a heavy digit that covers most of its cell.
            ..200.0 if light == Light::Evened => quantile(&mut inside(3, 2), 0.9),
            median => median,
        };
        let mut middle = inside(7, 1);
        let dark = quantile(&mut middle, 0.02) - paper;
        let light = quantile(&mut middle, 0.98) - paper;
        pixels.as_flattened_mut().iter_mut().for_each(|pixel| *pixel -= paper);
        let ink = if light > -dark { light } else { dark };
        Self { pixels, ink, depth: ink.abs() / paper.max(1.0) }
    }

    /// From ink on bare paper, at any strength.
    pub(super) fn of_ink(mut pixels: Pixels) -> Self {
        let strongest = pixels.as_flattened().iter().copied().fold(1e-3, f32::max);
        pixels.as_flattened_mut().iter_mut().for_each(|pixel| *pixel *= 1.1 / strongest);
        Self { pixels, ink: 1.0, depth: 1.0 }
    }

    pub fn has_ink(&self) -> bool {
        self.ink >= FAINTEST_INK
    }

    /// The height of each run of rows with ink in them, away from the cell's lines.
    pub(super) fn ink_runs(&self) -> impl Iterator<Item = usize> {
        let is_bare = |row: &[f32; _]| row[6..PATCH_SIDE - 6].iter().all(|&ink| ink <= 0.2);
        self.pixels[4..PATCH_SIDE - 4].split(is_bare).map(<[_]>::len)
    }

    /// The height of the ink in its middle, to a part of a pixel.
    pub(super) fn ink_height(&self) -> f32 {
        let darkest = |row: &[f32; _]| row[8..PATCH_SIDE - 8].iter().copied().fold(0.0, f32::max);
        let (above, below) = self.pixels.split_at(PATCH_SIDE / 2);
        let reach = |rows: &mut dyn Iterator<Item = &[f32; PATCH_SIDE]>| -> f32 {
            rows.map(darkest).take_while(|&ink| ink > 0.15).map(|ink| (ink / 0.6).min(1.0)).sum()
        };
        reach(&mut above.iter().rev()) + reach(&mut below.iter())
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let pixels = from_fn(|y| from_fn(|x| self.pixels[PATCH_SIDE - 1 - x][y]));
        Self { pixels, ..*self }
    }
}
