//! Telling handwriting from print in a photo.

use itertools::Itertools;

use super::style::Lettering;
use crate::grid::Grid;
use crate::scan::rank::quantile;
use crate::scan::sight::Sight;

/// With fewer printed digits, the whole puzzle was copied out by hand.
const FEWEST_PRINTED: usize = 8;
/// The most that a digit's likeness to the print counts for, as a logarithm of odds.
const LIKENESS: f32 = 4.0;
/// A page is taken to be unwritten on, unless a digit's score is above this.
const FIRST_STROKE: f32 = 3.0;

/// For each cell, the chance that its digit is written by hand.
pub fn chances(sight: &Sight, digits: &Grid, styles: &[Lettering]) -> [f32; 81] {
    let mut scores = sight.impressions.map(|impression| impression.handwritten);
    let printed = digits.filled().iter().filter(|&cell| scores[cell] < 0.0).count();
    if printed < FEWEST_PRINTED {
        return [0.0; 81];
    }
    // The network sees one cell. The page shows what its print is like, and its writing.
    let (print, writing): (Vec<_>, Vec<_>) =
        styles.iter().partition(|style| scores[style.cell] < 0.0);
    if print.len() >= FEWEST_PRINTED && writing.len() >= 3 {
        let [print, writing] = [print, writing].map(|styles| Spread::of(&styles));
        for style in styles {
            let likeness = writing.likelihood(style) - print.likelihood(style);
            scores[style.cell] += likeness.clamp(-LIKENESS, LIKENESS);
        }
    }
    let surest = digits.filled().iter().map(|cell| scores[cell]).fold(f32::MIN, f32::max);
    let handicap = if surest > FIRST_STROKE { 0.0 } else { FIRST_STROKE + 1.0 };
    scores.map(|score| (1.0 + (handicap - score).exp()).recip())
}

/// How dark, how blue or red, and how tall a digit is, whatever the light.
fn traits(style: &Lettering) -> [f32; 3] {
    let [red, green, blue] = [0, 1, 2].map(|n| style.ink.0[n] / style.fill.0[n].max(1.0));
    [1.0 - green, blue - red, style.height]
}

/// The middle of each of the [`traits`] among some digits, and how far they stray from it.
struct Spread([(f32, f32); 3]);

impl Spread {
    fn of(styles: &[&Lettering]) -> Self {
        let least = [0.04, 0.02, 0.02];
        Self(std::array::from_fn(|n| {
            let mut values = styles.iter().map(|style| traits(style)[n]).collect_vec();
            let middle = quantile(&mut values, 0.5);
            values.iter_mut().for_each(|value| *value = (*value - middle).abs());
            (middle, quantile(&mut values, 0.7).max(least[n]))
        }))
    }

    /// Its logarithm, by Student's distribution, whose long tails allow for a smudge.
    fn likelihood(&self, style: &Lettering) -> f32 {
        let of_trait = |(value, (middle, spread)): (f32, (f32, f32))| {
            -spread.ln() - 2.5 * (((value - middle) / spread).powi(2) / 4.0).ln_1p()
        };
        traits(style).into_iter().zip(self.0).map(of_trait).sum()
    }
}
