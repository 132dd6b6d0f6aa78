//! How each digit is drawn.

use itertools::{Itertools, iproduct};

use crate::grid::{Cell, CellSet, Digit};
use crate::scan::closeup::{Closeup, SIDE, within};
use crate::scan::network::Impression;
use crate::scan::pyramid::Pyramid;
use crate::scan::rank::quantile;
use crate::scan::sight::Sight;
use crate::scan::tint::Tint;

/// Compression can take the likeness of one ink to itself this low.
const NEAR_HUE: f32 = 0.96;
/// No digit is wider than the usual one by this much, as a logarithm.
const WIDEST: f32 = 0.3;

#[derive(Clone)]
pub struct Lettering {
    pub cell: Cell,
    pub digit: Digit,
    pub impression: Impression,
    pub fill: Tint,
    /// A thin stroke never shows its full colour, so this may lie short of it, towards the fill.
    pub ink: Tint,
    /// The sum of its pixels' differences from the fill, which no blur changes.
    pub mass: f32,
    /// In cells.
    pub height: f32,
    /// Across and down from the middle of the cell, in cells.
    pub centre: [f32; 2],
    /// How its ink is spread, which does not change with where it falls among the pixels.
    pub shape: [f32; 7],
}

/// Digits that one cue takes for clues, and for the player's. It says nothing of the rest.
#[derive(Clone, Copy, PartialEq, Default, Debug)]
pub struct Partition {
    pub clues: CellSet,
    pub entries: CellSet,
}

impl Lettering {
    pub fn of(pyramid: &Pyramid, sight: &Sight, cell: Cell, digit: Digit) -> Option<Self> {
        let fill = sight.backdrop.fills[cell];
        let closeup = Closeup::of(pyramid, sight, cell)?;
        let blot = closeup.digit().filter(|blot| blot.rows.len() > SIDE / 8)?;
        let levels = pyramid.in_colour(sight.mesh.cell_size(), 48.0);
        let [rows, columns] =
            [&blot.rows, &blot.columns].map(|span| span.start - 2..(span.end + 2).min(SIDE));
        let inked =
            iproduct!(rows, columns).map(|(y, x)| ([x, y].map(within), closeup.ink[(y, x)]));
        let inked = inked.filter(|&(_, ink)| ink > 0.04).collect_vec();
        let mut inks = inked.iter().map(|&(_, ink)| ink).collect_vec();
        // Every pixel is a mix of the same two colours, so a few show the ink's.
        let (mut total, mut cover) = (Tint::default(), 0.0);
        for &([x, y], ink) in inked.iter().step_by(1 + inked.len() / 200) {
            total = total + (levels.at(sight.mesh.in_cell(cell, x, y)) - fill);
            cover += ink;
        }
        let colour = total * f32::recip(cover);
        Some(Self {
            cell,
            digit,
            impression: sight.impressions[cell],
            fill,
            ink: fill + colour * quantile(&mut inks, 0.95),
            mass: colour.length() * inks.iter().sum::<f32>(),
            height: blot.rows.len() as f32 / SIDE as f32,
            centre: blot.centre(),
            shape: moments(&inked),
        })
    }

    /// Near 0 for two prints of one glyph, and about 0.1 for a tenth more width, height or lean.
    pub fn unlikeness_to(&self, other: &Self) -> f32 {
        self.shape.iter().zip(other.shape).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
    }

    pub fn has_hue_of(&self, other: &Self) -> bool {
        self.likeness_to(other.ink).min(other.likeness_to(self.ink)) > NEAR_HUE
    }

    /// Whether its ink is lighter than its fill.
    pub fn is_light(&self) -> bool {
        self.ink.lightness() > self.fill.lightness()
    }

    pub fn contrast(&self) -> f32 {
        (self.ink - self.fill).length()
    }

    /// Near 1 if it could be `ink`, laid on thinly or thickly: the cosine of the angle between the
    /// two, seen from the fill.
    pub fn likeness_to(&self, ink: Tint) -> f32 {
        let (own, other) = (self.ink - self.fill, ink - self.fill);
        own.dot(other) / (own.length() * other.length() + 1.0)
    }
}

/// The logarithms of the width and height of these weighted places, their lean, and four measures
/// of how lopsided they are.
fn moments(inked: &[([f32; 2], f32)]) -> [f32; 7] {
    // The faintest are mostly noise.
    let inked = inked.iter().map(|&(at, ink)| (at, (ink - 0.12).max(0.0))).collect_vec();
    let total: f32 = inked.iter().map(|(_, weight)| weight).sum();
    let [left, top] =
        [0, 1].map(|axis| inked.iter().map(|(at, weight)| at[axis] * weight).sum::<f32>() / total);
    let mut sums = [0.0; 7];
    for &([x, y], weight) in &inked {
        let (x, y) = (x - left, y - top);
        let terms = [x * x, y * y, x * y, x * x * x, x * x * y, x * y * y, y * y * y];
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * weight / total);
    }
    let [xx, yy, xy, xxx, xxy, xyy, yyy] = sums;
    // The small term keeps a bare stroke's width from counting for much.
    let [width, height] = [xx, yy].map(|variance| (variance + 0.1 * yy + 1e-6).sqrt());
    let lopsided =
        |moment: f32, across: i32| 0.6 * moment / (width.powi(across) * height.powi(3 - across));
    let lean = xy / (height * height);
    let [a, b, c, d] = [(xxx, 3), (xxy, 2), (xyy, 1), (yyy, 0)].map(|(it, n)| lopsided(it, n));
    [width.ln(), height.ln(), lean, a, b, c, d]
}

/// Those that no scribble or pointer runs into, which would change their shape and their colour.
pub fn unmarred(mut letterings: Vec<Lettering>) -> Vec<Lettering> {
    // A larger value may be written with two figures.
    let width = |lettering: &Lettering| (lettering.digit.get() <= 9).then_some(lettering.shape[0]);
    let mut widths = letterings.iter().filter_map(width).collect_vec();
    if !widths.is_empty() {
        let most = quantile(&mut widths, 0.6) + WIDEST;
        letterings.retain(|lettering| width(lettering).is_none_or(|width| width < most));
    }
    letterings
}

pub fn cells<'a>(letterings: impl IntoIterator<Item = &'a Lettering>) -> CellSet {
    letterings.into_iter().map(|lettering| lettering.cell).collect()
}
