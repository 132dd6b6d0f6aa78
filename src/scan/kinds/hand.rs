//! Telling handwriting from print in a photo.
//!
//! The network sees one cell, where a neat hand can pass for some typeface. The page shows what its
//! own print is like, and its own writing.

use std::array::from_fn;

use itertools::Itertools;

use super::lettering::Lettering;
use super::symmetry::symmetry;
use crate::grid::{CellSet, MOST_CELLS, SizedGrid};
use crate::scan::network::Impression;
use crate::scan::rank::quantile;

/// With fewer printed digits, the whole puzzle was copied out by hand.
const FEWEST_PRINTED: usize = 8;
/// The most that each sign counts for, as a logarithm of odds: a digit's [`traits`], its twins,
/// and the cell opposite.
const BY_TRAITS: f32 = 6.0;
const BY_TWINS: f32 = 4.0;
const BY_SYMMETRY: f32 = 3.0;
/// The network is overconfident that a neat hand is print.
const SUREST_PRINT: f32 = 7.0;
/// A page is taken to be unwritten on, unless a digit's score is above this.
const FIRST_STROKE: f32 = 4.0;

/// For each cell, the chance that its digit is written by hand.
pub fn chances(
    impressions: &[Impression; MOST_CELLS],
    digits: &SizedGrid,
    letterings: &[Lettering],
) -> [f32; MOST_CELLS] {
    let alone = impressions.map(|impression| impression.handwritten.max(-SUREST_PRINT));
    let opposite = |cell| digits.size().opposite(cell);
    let mut scores = alone;
    for _ in 0..2 {
        let printed: CellSet = digits.filled().iter().filter(|&cell| scores[cell] < 0.0).collect();
        let (print, writing): (Vec<_>, Vec<_>) =
            letterings.iter().partition(|lettering| printed.contains(lettering.cell));
        if print.len() < FEWEST_PRINTED {
            return [0.0; MOST_CELLS];
        }
        let of_print = Spread::of(&print);
        let of_writing = if writing.len() < 5 { of_print.by_hand() } else { Spread::of(&writing) };
        let twin_distance = usual_twin_distance(&print);
        let is_symmetric = symmetry(digits.size(), printed) > 0.75;
        scores = alone;
        // Ink that is not darker than its paper, as the print is, was a shadow's edge.
        let is_light = 2 * print.iter().filter(|it| it.is_light()).count() > print.len();
        for lettering in letterings.iter().filter(|it| it.is_light() == is_light) {
            let cell = lettering.cell;
            let by_traits = of_writing.likelihood(lettering) - of_print.likelihood(lettering);
            let by_twins = twin_distance.map_or(0.0, |usual| by_twins(lettering, &print, usual));
            let by_symmetry = match is_symmetric && opposite(cell) != cell {
                true if printed.contains(opposite(cell)) => -BY_SYMMETRY,
                true => BY_SYMMETRY,
                false => 0.0,
            };
            scores[cell] += by_traits.clamp(-BY_TRAITS, BY_TRAITS) + by_twins + by_symmetry;
        }
    }
    let surest = digits.filled().iter().map(|cell| scores[cell]).fold(f32::MIN, f32::max);
    let handicap = if surest > FIRST_STROKE { 0.0 } else { FIRST_STROKE + 1.0 };
    scores.map(|score| (1.0 + (handicap - score).exp()).recip())
}

/// Whether the `written` digits differ among themselves, as those of a script typeface do not.
/// `None` if too few share a value.
pub fn is_no_typeface(written: CellSet, letterings: &[Lettering]) -> Option<bool> {
    let (writing, print): (Vec<_>, Vec<_>) =
        letterings.iter().partition(|lettering| written.contains(lettering.cell));
    let mut distances = writing.iter().filter_map(|own| twin_distance(own, &writing)).collect_vec();
    let least = usual_twin_distance(&print).map_or(0.0, |usual| 1.5 * usual).max(0.04);
    (distances.len() >= 4).then(|| quantile(&mut distances, 0.5) > least)
}

/// How unlike it is to the nearest other digit of its value.
fn twin_distance(own: &Lettering, others: &[&Lettering]) -> Option<f32> {
    let alike = others.iter().filter(|other| other.digit == own.digit && other.cell != own.cell);
    alike.map(|other| own.unlikeness_to(other)).reduce(f32::min)
}

fn usual_twin_distance(print: &[&Lettering]) -> Option<f32> {
    let mut distances = print.iter().filter_map(|own| twin_distance(own, print)).collect_vec();
    (distances.len() >= FEWEST_PRINTED).then(|| quantile(&mut distances, 0.5).max(0.015))
}

/// A press prints every 7 alike, and no hand does.
fn by_twins(own: &Lettering, print: &[&Lettering], usual: f32) -> f32 {
    let Some(distance) = twin_distance(own, print) else { return 0.0 };
    // To be unlike the others means little unless they are like each other.
    let has_model = print.iter().any(|other| {
        other.digit == own.digit && twin_distance(other, print).is_some_and(|it| it < 2.0 * usual)
    });
    let most = if has_model { BY_TWINS } else { 1.0 };
    (5.0 * (distance / (2.5 * usual)).ln()).clamp(-BY_TWINS, most)
}

/// How dark, how blue or red, how tall and how far off centre a digit is, whatever the light.
fn traits(lettering: &Lettering) -> [f32; 5] {
    let Lettering { ink, fill, height, centre: [across, down], .. } = *lettering;
    let [red, green, blue] = from_fn(|n| ink.0[n] / fill.0[n].max(1.0));
    [1.0 - green, blue - red, height, across, down]
}

/// The middle of each of the [`traits`] among some digits, and how far they stray from it.
struct Spread([(f32, f32); 5]);

impl Spread {
    fn of(letterings: &[&Lettering]) -> Self {
        let least = [0.04, 0.02, 0.015, 0.015, 0.015];
        Self(from_fn(|n| {
            let mut values = letterings.iter().map(|lettering| traits(lettering)[n]).collect_vec();
            let middle = quantile(&mut values, 0.5);
            values.iter_mut().for_each(|value| *value = (*value - middle).abs());
            (middle, quantile(&mut values, 0.7).max(least[n]))
        }))
    }

    /// What to expect of any hand, beside this print.
    fn by_hand(&self) -> Self {
        let leeway = [(-0.08, 0.14), (0.0, 0.03), (0.08, 0.1), (0.0, 0.05), (0.0, 0.04)];
        Self(from_fn(|n| (self.0[n].0 + leeway[n].0, self.0[n].1.hypot(leeway[n].1))))
    }

    /// Its logarithm, by Student's distribution, whose long tails allow for a smudge.
    fn likelihood(&self, lettering: &Lettering) -> f32 {
        let of_trait = |(value, (middle, spread)): (f32, (f32, f32))| {
            -spread.ln() - 2.5 * (((value - middle) / spread).powi(2) / 4.0).ln_1p()
        };
        traits(lettering).into_iter().zip(self.0).map(of_trait).sum()
    }
}
