//! How each digit is drawn.

use itertools::iproduct;

use crate::grid::{Cell, CellSet, Digit};
use crate::scan::closeup::{Closeup, SIDE, within};
use crate::scan::network::Impression;
use crate::scan::pyramid::Pyramid;
use crate::scan::rank::quantile;
use crate::scan::sight::Sight;
use crate::scan::tone::Tint;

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
        let closeup = Closeup::of(pyramid, &sight.mesh, cell, fill)?;
        let blot = closeup.digit()?;
        let levels = pyramid.in_colour(sight.mesh.cell_size(), 48.0);
        let [rows, columns] =
            [&blot.rows, &blot.columns].map(|span| span.start - 2..(span.end + 2).min(SIDE));
        let (mut total, mut cover, mut cores) = (Tint::default(), 0.0, Vec::new());
        for (y, x) in iproduct!(rows, columns).filter(|&pixel| closeup.ink[pixel] > 0.04) {
            total = total + (levels.at(sight.mesh.in_cell(cell, within(x), within(y))) - fill);
            cover += closeup.ink[(y, x)];
            cores.push(closeup.ink[(y, x)]);
        }
        Some(Self {
            cell,
            digit,
            impression: sight.impressions[cell],
            fill,
            ink: fill + total * (quantile(&mut cores, 0.95) / cover),
            mass: total.length(),
            height: blot.rows.len() as f32 / SIDE as f32,
        })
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

pub fn cells<'a>(styles: impl IntoIterator<Item = &'a Lettering>) -> CellSet {
    styles.into_iter().map(|style| style.cell).collect()
}
