//! Sampling a small rectangle of a grid, for the models that look between and beside the digits.

use crate::scan::mesh::Mesh;
use crate::scan::pyramid::{Pyramid, Scaled};
use crate::scan::rank::quantile;

/// The size at which a cell spans about as many pixels as the models see of it.
pub fn level_for_details<'a>(pyramid: &'a Pyramid, mesh: &Mesh) -> &'a Scaled {
    pyramid.level_showing(mesh.cell_size(), 44.0)
}

/// The greys of a rectangle, row by row. Its `corner` and `extent` are across and down, in cells.
pub fn sample(
    level: &Scaled,
    mesh: &Mesh,
    [left, top]: [f32; 2],
    extent: [f32; 2],
    [rows, columns]: [usize; 2],
) -> Vec<f32> {
    let mut greys = Vec::with_capacity(rows * columns);
    for row in 0..rows {
        let down = top + extent[1] * (row as f32 + 0.5) / rows as f32;
        let (start, end) = (mesh.at(left, down), mesh.at(left + extent[0], down));
        let step = (end - start) * (columns as f32).recip();
        greys.extend((0..columns as i32).map(|x| level.at(start + step * (x as f32 + 0.5))));
    }
    greys
}

/// Takes the commonest grey off them all.
pub fn remove_paper(greys: &mut [f32]) {
    let paper = quantile(&mut greys.iter().copied().step_by(5).collect::<Vec<_>>(), 0.5);
    greys.iter_mut().for_each(|grey| *grey -= paper);
}

/// The contrast of the strong ink in these windows, in grey levels: negative if it is the darker.
pub fn strong_ink(windows: &[Vec<f32>]) -> f32 {
    let mut some: Vec<f32> = windows.iter().flatten().copied().step_by(13).collect();
    let [dark, light] = [0.02, 0.98].map(|share| quantile(&mut some, share));
    if light > -dark { light.max(8.0) } else { dark.min(-8.0) }
}
