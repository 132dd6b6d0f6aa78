//! Telling the kinds apart in a killer, which may have few clues or none.
//!
//! Its lines and sums show what the puzzle's own ink is like.

use itertools::{Itertools, iproduct};

use super::Kinds;
use super::lettering::{Lettering, cells};
use crate::grid::{Cell, CellSet, SizedGrid};
use crate::scan::pyramid::Pyramid;
use crate::scan::rank::{best_by, quantile};
use crate::scan::referee::Referee;
use crate::scan::sight::Sight;
use crate::scan::tint::Tint;

/// An ink that is further than this from a grey is no puzzle's own, unless the cages need its digits.
const VIVID: f32 = 48.0;
/// Nor is one with less than this share of the contrast of the lines and sums.
const PALE: f32 = 0.76;
/// Two samples of one ink have at least this likeness, and this share of each other's contrast.
const SAME_HUE: f32 = 0.988;
const SAME_DEPTH: f32 = 0.8;
/// Two inks that pass for one still differ by this much in vividness or in lightness, and by so
/// many times the spread within each.
const LEAST_STEP: [f32; 2] = [13.0, 30.0];
const LEAST_SEPARATION: f32 = 5.0;
/// So many digits in one ink may differ in weight or typeface instead.
const MANY: usize = 20;
/// On a page that is written on, a digit is print only if its score is below minus this.
const SURELY_PRINT: f32 = 5.0;

/// The digits in one ink.
struct Ink {
    cells: CellSet,
    vividness: f32,
    contrast: f32,
}

/// `None` if the digits are all in one ink, and enough for the cues of other puzzles.
pub fn kinds(
    pyramid: &Pyramid,
    sight: &Sight,
    digits: &SizedGrid,
    letterings: &[Lettering],
    referee: &Referee,
) -> Option<Kinds> {
    let all = digits.filled();
    let scores = sight.impressions.map(|impression| impression.handwritten);
    let written = all.iter().filter(|&cell| scores[cell] > 2.0).count();
    if !sight.backdrop.is_flat && written > 0 || 2 * written > all.len() {
        let lean = if 2 * written > all.len() { SURELY_PRINT } else { 0.0 };
        let chances = scores.map(|score| (1.0 + (-score - lean).exp()).recip());
        return Some(Kinds { chances, guessed: CellSet::EMPTY });
    }
    let (inks, print) = (inks(letterings), contrast_of_print(pyramid, sight));
    // Below 1, it looks more like the puzzle's ink than a player's.
    let oddness =
        |ink: &Ink| (ink.vividness / VIVID).max((1.0 - ink.contrast / print) / (1.0 - PALE));
    let rank = |ink: &Ink| match oddness(ink) {
        // Of two sober inks the greyer is the puzzle's, and of two greys the stronger.
        ..1.0 => 0.5 * (ink.vividness / VIVID).max(0.3) + 0.4 * (1.0 - ink.contrast / print),
        oddness => oddness,
    };
    let mut choices = inks.iter().map(|ink| (rank(ink), ink.cells)).collect_vec();
    choices.push((1.0, CellSet::EMPTY));
    if !sight.backdrop.is_flat {
        // A camera makes many inks of one.
        choices.retain(|_| inks.iter().any(|ink| ink.vividness > 1.5 * VIVID));
    }
    choices.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut choices = choices.into_iter().map(|(_, clues)| clues).take(3).chain([all]);
    let likeliest = choices.clone().next().unwrap_or(all);
    let clues = choices.find(|&clues| referee.is_unique(&digits.only(clues))).unwrap_or(likeliest);
    if inks.len() == 1 && clues.len() >= MANY {
        return None;
    }
    let is_close = |ink: &Ink| inks.len() == 1 && (0.75..1.3).contains(&oddness(ink));
    let is_open = inks.iter().any(is_close) && referee.is_unique(&digits.only(CellSet::EMPTY));
    let mut chances = [0.0; _];
    (all - clues).iter().for_each(|cell| chances[cell] = 1.0);
    Some(Kinds { chances, guessed: if is_open { all } else { CellSet::EMPTY } })
}

fn inks(letterings: &[Lettering]) -> Vec<Ink> {
    // Each digit is set against the fill of the other, since cages and highlights have their own.
    let is_like = |sample: &Lettering, other: &Lettering| {
        let depths = [sample.ink, other.ink].map(|ink| (ink - other.fill).length());
        other.likeness_to(sample.ink) > SAME_HUE
            && depths[0].min(depths[1]) > SAME_DEPTH * depths[0].max(depths[1])
    };
    let mut left = letterings.iter().collect_vec();
    let next = || {
        let like = |sample| left.iter().copied().filter(move |other| is_like(sample, other));
        let sample = *best_by(&left, |sample| like(sample).count() as f32)?;
        let own = like(sample).chain([sample]).unique_by(|it| it.cell).collect_vec();
        let taken = cells(own.iter().copied());
        left.retain(|lettering| !taken.contains(lettering.cell));
        Some(own)
    };
    let ink = |own: Vec<&Lettering>| {
        let median = |of: fn(&Lettering) -> f32| {
            quantile(&mut own.iter().map(|it| of(it)).collect_vec(), 0.5)
        };
        Ink {
            cells: cells(own.iter().copied()),
            vividness: median(|it| it.ink.vividness()),
            contrast: median(|it| (it.ink - it.fill).lightness().abs()),
        }
    };
    std::iter::from_fn(next).flat_map(parted).map(ink).collect()
}

/// Digits of nearly one colour, in two groups if their colours fall clearly into two.
fn parted(mut own: Vec<&Lettering>) -> Vec<Vec<&Lettering>> {
    for (measure, least) in [Tint::vividness, Tint::lightness].into_iter().zip(LEAST_STEP) {
        own.sort_by(|a, b| measure(a.ink).total_cmp(&measure(b.ink)));
        let mean = |some: &[&Lettering]| {
            some.iter().map(|it| measure(it.ink)).sum::<f32>() / some.len() as f32
        };
        let squares = |some: &[&Lettering]| {
            let mean = mean(some);
            some.iter().map(|it| (measure(it.ink) - mean).powi(2)).sum::<f32>()
        };
        let spread =
            |at: usize| ((squares(&own[..at]) + squares(&own[at..])) / own.len() as f32).sqrt();
        let Some(at) = best_by(3..own.len().saturating_sub(2), |&at| -spread(at)) else { break };
        // A thin 1 is paler than a stout 8, so two inks must share some values.
        let shared = own[..at].iter().filter(|a| own[at..].iter().any(|b| a.digit == b.digit));
        let step = mean(&own[at..]) - mean(&own[..at]);
        if step > least.max(LEAST_SEPARATION * spread(at)) && shared.count() >= 2 {
            let rest = own.split_off(at);
            return vec![own, rest];
        }
    }
    vec![own]
}

/// That of the strongest ink about the cells' top left corners, in grey levels.
fn contrast_of_print(pyramid: &Pyramid, sight: &Sight) -> f32 {
    let level = pyramid.level_showing(sight.mesh.cell_size(), 48.0);
    let strongest = |cell: Cell| {
        let paper = sight.backdrop.fills[cell].lightness();
        let places =
            iproduct!(0..12_u8, 0..12_u8).map(|(x, y)| [x, y].map(|n| 0.02 * f32::from(n)));
        let greys = places.map(|[x, y]| level.at(sight.mesh.in_cell(cell, x, y)));
        greys.map(|grey| (grey - paper).abs()).fold(1.0, f32::max)
    };
    quantile(&mut sight.mesh.size().cells().iter().map(strongest).collect_vec(), 0.8)
}
