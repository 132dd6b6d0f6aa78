//! What the cells' colours show: borders between pieces, and shaded houses.

use itertools::Itertools;

use super::edges::pairs;
use super::partition::Borders;
use crate::grid::{CellSet, Size};
use crate::scan::backdrop::Backdrop;
use crate::scan::rank::quantile;
use crate::scan::tint::Tint;

/// Fills nearer than this, in levels, are one colour.
const SAME_FILL: f32 = 4.0;

/// Where the colour changes. A highlight changes it too, so no border is sure.
pub fn colour_borders(backdrop: &Backdrop, size: Size) -> Borders {
    let step = |[a, b]: [Tint; 2]| {
        let [dark, light] = if a.lightness() < b.lightness() { [a, b] } else { [b, a] };
        // In a photo, the same colour in less light is a shadow.
        let shade =
            if backdrop.is_flat { 1.0 } else { dark.lightness() / light.lightness().max(1.0) };
        (dark - light * shade).length()
    };
    let steps = pairs(size).map(|cells| step(cells.map(|it| backdrop.fills[it]))).collect_vec();
    let [noise, border] = [0.2, 0.85].map(|share| quantile(&mut steps.clone(), share));
    let least = SAME_FILL.max(3.0 * noise).max(0.25 * border);
    let scores = steps.iter().map(|step| (5.0 * ((step + 0.1) / least).ln()).min(4.0));
    Borders::new(size, pairs(size).zip(scores))
}

/// The share of the edges around `cells` at which they differ from their neighbours in one way.
pub fn share_shaded(backdrop: &Backdrop, size: Size, cells: CellSet) -> f32 {
    let outwards = |cell| {
        let others = size.neighbours(cell).filter(|&other| !cells.contains(other));
        others.map(move |other| backdrop.fills[cell] - backdrop.fills[other])
    };
    let steps = cells.iter().flat_map(outwards).collect_vec();
    let median = |n: usize| quantile(&mut steps.iter().map(|step| step.0[n]).collect_vec(), 0.5);
    let shade = Tint(std::array::from_fn(median));
    let shows =
        |step: &&Tint| step.dot(shade) > shade.length() * SAME_FILL.max(0.4 * shade.length());
    steps.iter().filter(shows).count() as f32 / steps.len() as f32
}
