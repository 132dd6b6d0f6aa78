//! The model that tells what a cell of a plain board holds.

use std::sync::LazyLock;

use super::model::{Architecture, Head, Model, softmax};
use super::patch::{PATCH_SIDE, Patch};

/// Classes 1 to 16 are the digits, upright. Notes count as blank.
pub const BLANK: usize = 0;
/// Ink that is no upright digit: a letter, a digit on its side, an arrow, a scribble.
pub const OTHER: usize = 17;

/// Its heads: a blank, 1 to 9 or other ink; `handwritten`; and `slanted`.
pub const DIGITS: Architecture = Architecture {
    input: [PATCH_SIDE, PATCH_SIDE, 1],
    widths: &[16, 32, 64, 96, 128],
    heads: &[Head::Choice(11), Head::Flag, Head::Flag],
};

/// The probability of each class.
pub type Odds = [f32; OTHER + 1];

/// What a model makes of one cell.
#[derive(Clone, Copy)]
pub struct Impression {
    pub odds: Odds,
    /// The logarithm of the odds that its digit is written by hand.
    pub handwritten: f32,
    /// The same, that its digit is typeset with a lean.
    pub slanted: f32,
}

impl Impression {
    pub(super) const NO_INK: Self = {
        let mut odds = [0.0; _];
        odds[BLANK] = 1.0;
        Self { odds, handwritten: -9.0, slanted: -9.0 }
    };

    /// The probability of the likeliest digit.
    pub(super) fn sureness_of_digit(&self) -> f32 {
        self.odds[1..OTHER].iter().copied().fold(0.0, f32::max)
    }
}

/// A model of the [`DIGITS`] architecture.
#[derive(Clone)]
pub struct Network(pub Model);

impl Network {
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Network> = LazyLock::new(|| {
            Network(Model::embedded(&DIGITS, include_bytes!("../../assets/digits.bin")))
        });
        &EMBEDDED
    }

    pub(super) fn classify(&self, patches: &[Patch]) -> Vec<Impression> {
        let impression = |[mut classes @ .., handwritten, slanted]: [f32; 13]| {
            softmax(&mut classes);
            let mut odds = [0.0; _];
            odds[..10].copy_from_slice(&classes[..10]);
            odds[OTHER] = classes[10];
            Impression { odds, handwritten, slanted }
        };
        self.0.scores(patches).into_iter().map(impression).collect()
    }
}
