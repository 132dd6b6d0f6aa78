//! Apps in mid-game in a wide range of designs: inks that are near each other, a third ink, cells
//! that the player has coloured, and scribbles on the screenshot.

use std::f32::consts::TAU;

use image::RgbImage;
use image::imageops::{FilterType, resize};
use rand::RngExt;

use super::Random;
use super::canvas::{Paint, Raster, lightness, mix};
use super::look::{Design, Errors, pick};

/// How an app chooses the inks of its clues and of the player's digits.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Palette {
    /// As in [`Design::of_an_app`].
    Usual,
    /// Near black beside a dark colour.
    Muted,
    /// Two colours that are neighbours, such as navy and teal.
    Neighbours,
    /// Two depths of one colour.
    OneHue,
    /// Two strong colours, far apart.
    Contrasting,
    /// Tinted paper, with inks to match.
    Themed,
}

impl Palette {
    pub const FAMILIAR: [Self; 4] = [Self::Usual, Self::Muted, Self::Neighbours, Self::OneHue];
    /// The reader was not developed on these.
    pub const HELD_OUT: [Self; 2] = [Self::Contrasting, Self::Themed];

    pub fn design(self, random: &mut Random) -> Design {
        let mut look = Design::of_an_app(random);
        let is_dark = lightness(look.paper) < 128.0;
        // Red is kept for mistakes.
        let hue = random.random_range(0.1..0.8);
        let mut between = |low: f32, high: f32| random.random_range(low..high);
        // A depth of 1 is as far from the paper as can be.
        let ink = |hue: f32, vividness: f32, depth: f32| {
            colour(hue, vividness, 255.0 * if is_dark { depth } else { 1.0 - depth })
        };
        let (strong, paler) = (between(0.72, 0.9), between(0.5, 0.64));
        let turn = between(0.08, 0.16) * if hue > 0.45 { -1.0 } else { 1.0 };
        (look.ink, look.entry_ink) = match self {
            Self::Usual => (look.ink, look.entry_ink),
            Self::Muted => {
                (ink(hue, 6.0, 0.88), ink(hue, between(50.0, 80.0), between(0.62, 0.75)))
            }
            Self::Neighbours => {
                (ink(hue, 35.0, strong), ink(hue + turn, between(60.0, 90.0), paler))
            }
            Self::OneHue => (ink(hue, 45.0, strong.max(0.8)), ink(hue, 75.0, paler.min(0.58))),
            Self::Contrasting => (ink(hue, 65.0, 0.75), ink(hue + 3.0 * turn, 90.0, paler)),
            Self::Themed => {
                look.paper = ink(hue, between(12.0, 30.0), between(0.1, 0.22));
                (ink(hue, 25.0, 0.87), ink(hue + 2.0 * turn, between(55.0, 85.0), 0.62))
            }
        };
        let third = ink(hue + 0.3 * turn.signum(), 85.0, 0.58);
        look.third_ink = random.random_bool(0.25).then_some(third);
        look.entry_height = pick(&[(1.0, 5), (0.85, 1)], random);
        look.digit_height = random.random_range(0.32..0.72);
        look.error_tint = pick(&[(0.25, 2), (0.45, 1)], random);
        look.coloured_cells = pick(&[(0, 4), (random.random_range(2..14), 1)], random);
        if random.random_bool(0.3) {
            look.errors = pick(&[(Errors::RedInk, 1), (Errors::RedClashingEntries, 1)], random);
        }
        look
    }
}

/// With a hue from 0 for red, through green and blue, to 1 for red again.
pub fn colour(hue: f32, vividness: f32, grey: f32) -> Paint {
    let pure = [0.0, 1.0, 2.0].map(|third| vividness * (TAU * (hue - third / 3.0)).cos());
    pure.map(|level| (grey + level - lightness(pure)).clamp(0.0, 255.0))
}

/// The screenshot as people post it: some with a ring or a stroke drawn on, and some scaled down.
pub fn as_posted(screenshot: RgbImage, random: &mut Random) -> RgbImage {
    let mut canvas = Raster(screenshot);
    let [width, height] = [canvas.0.width(), canvas.0.height()].map(|side| side as f32);
    let side = width.min(height);
    if random.random_bool(0.15) {
        let centre = [width, height].map(|length| length * random.random_range(0.3..0.6));
        let radii = [random.random_range(0.06..0.3), 0.06].map(|share| share * side);
        let (turns, wobble) = (pick(&[(1.1, 2), (0.4, 1)], random), random.random_range(0.0..TAU));
        let at = |step: u8| {
            let angle = TAU * turns * f32::from(step) / 40.0;
            let reach = 1.0 + 0.06 * (2.3 * angle + wobble).sin();
            [centre[0] + reach * radii[0] * angle.cos(), centre[1] + reach * radii[1] * angle.sin()]
        };
        let pieces: Vec<_> = (0..40).map(|step| ([at(step), at(step + 1)], 1.0)).collect();
        let pen = mix(colour(random.random_range(0.0..1.0), 130.0, 130.0), [128.0; 3], 0.1);
        canvas.strokes(&pieces, (0.005 * side).max(1.5), pen);
    }
    if side > 600.0 && random.random_bool(0.3) {
        let scale = random.random_range(0.65..0.9);
        let [width, height] = [width, height].map(|length| (length * scale) as u32);
        return resize(&canvas.0, width, height, FilterType::CatmullRom);
    }
    canvas.0
}
