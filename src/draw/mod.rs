//! A board as lines, fills and text, for the window, PDF, PNG and SVG alike.
//!
//! A [`Scene`] says what to show, [`Metrics`] where, and a [`Palette`] in which colours. [`shapes`]
//! turns them into a list of [`Shape`]s, which is all that a back end has to paint.

mod arrow;
mod diagram;
mod digits;
mod export;
mod figures;
mod fills;
mod marks;
mod metrics;
mod painter;
mod palette;
mod png;
mod rules;
mod scene;
mod shape;
mod signs;
mod sketch;
mod svg;
#[cfg(test)]
pub mod tests;
mod typeface;

pub use diagram::Disc;
pub use metrics::{LABEL_ROOM, Metrics};
pub use palette::{AMBER, Colour, DARK, LIGHT, PAPER, Palette};
pub use png::{image, png};
pub use scene::{Diagram, Scene, Style};
pub use shape::Shape;
pub use sketch::swatch;
pub use svg::svg;
pub use typeface::{DIGIT_HEIGHT, Weight};

use painter::Painter;

/// The scene, from the bottom layer to the top.
pub fn shapes(scene: &Scene, metrics: &Metrics, palette: &Palette) -> Vec<Shape> {
    let mut painter = Painter::new(scene, metrics, palette);
    let marks = marks::place(scene, metrics);
    fills::paint(&mut painter);
    sketch::paint(&mut painter);
    rules::paint(&mut painter);
    signs::paint_frames(&mut painter);
    figures::paint_over(&mut painter, &scene.figures());
    diagram::paint_lines(&mut painter, &marks);
    digits::paint(&mut painter, &marks);
    diagram::paint_candidates(&mut painter, &marks);
    signs::paint(&mut painter, &marks);
    painter.finish()
}

/// The numbers of the rows and columns alone.
pub fn labels(scene: &Scene, metrics: &Metrics, palette: &Palette) -> Vec<Shape> {
    let mut painter = Painter::new(scene, metrics, palette);
    rules::paint_labels(&mut painter);
    painter.finish()
}
