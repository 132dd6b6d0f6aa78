//! How a board is laid out in a picture of its own.

use kurbo::{Point, Rect};

use super::metrics::Metrics;
use super::palette::Palette;
use super::scene::Scene;
use super::shape::Shape;

/// The most pixels across the cells, and those round them.
const CELLS: usize = 1008;
const MARGIN: usize = 36;

/// The side of the picture in pixels, and all that is in it.
pub fn picture(scene: &Scene, palette: &Palette) -> (u32, Vec<Shape>) {
    let size = scene.board.givens.size();
    let unit = CELLS / size.side();
    let margin = MARGIN + (scene.margin() * unit as f64) as usize;
    let metrics = Metrics::new(size, Point::new(margin as f64, margin as f64), unit as f64, 2.0);
    let side = (unit * size.side() + 2 * margin) as u32;
    let area = Rect::new(0.0, 0.0, side.into(), side.into());
    let page = Shape::Fill { area, radius: 0.0, colour: palette.page };
    (side, [page].into_iter().chain(super::shapes(scene, &metrics, palette)).collect())
}
