//! What every layer of the drawing shares: its inputs, and the shapes so far.

use kurbo::{Point, Rect, Vec2};

use super::metrics::Metrics;
use super::palette::{Colour, Palette};
use super::scene::Scene;
use super::shape::Shape;
use super::typeface::Weight;
use crate::grid::{Cell, CellSet, Digit, SizedGrid};

pub struct Painter<'a> {
    pub scene: &'a Scene,
    pub metrics: &'a Metrics,
    pub palette: &'a Palette,
    /// The big digit of each cell.
    pub shown: SizedGrid,
    /// The cells whose digits clash or are mistakes.
    pub wrong: CellSet,
    /// The cell whose peers are washed.
    pub focus: Option<Cell>,
    pub lit_digit: Option<Digit>,
    shapes: Vec<Shape>,
}

impl<'a> Painter<'a> {
    pub fn new(scene: &'a Scene, metrics: &'a Metrics, palette: &'a Palette) -> Self {
        let (shown, clashing) = (scene.board.shown(), scene.clashing_cells());
        let is_finished = shown.blanks().is_empty() && clashing.is_empty();
        let is_quiet = is_finished
            || scene.diagram.is_some()
            || !scene.look_at.is_empty()
            || scene.new_cage.is_some()
            || scene.sketch.is_some()
            || scene.has_tinted_regions();
        let focus = scene.selection.single().filter(|_| !is_quiet);
        let lit_digit =
            scene.lit_digit.filter(|_| !is_quiet).or(focus.and_then(|cell| shown[cell]));
        let wrong = clashing | scene.mistakes;
        Self { scene, metrics, palette, shown, wrong, focus, lit_digit, shapes: Vec::new() }
    }

    pub fn finish(self) -> Vec<Shape> {
        self.shapes
    }

    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.add(Shape::Fill { area, radius: 0.0, colour });
    }

    pub fn disc(&mut self, centre: Point, radius: f64, colour: Colour) {
        let area = Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius));
        self.add(Shape::Fill { area, radius, colour });
    }

    pub fn line(&mut self, ends: [Point; 2], width: f64, colour: Colour) {
        self.add(Shape::Line { points: ends.into(), width, dash: None, colour });
    }

    /// A level or upright line, on whole pixels, with square ends.
    pub fn bar(&mut self, [from, to]: [Point; 2], width: f64, colour: Colour) {
        let corner = (from - (width / 2.0, width / 2.0)).ceil();
        self.fill(
            Rect::from_origin_size(corner, (to - from + Vec2::splat(width)).to_size()),
            colour,
        );
    }

    /// A frame just inside the outline of some cells.
    pub fn frame(&mut self, cells: CellSet, width: f64, colour: Colour) {
        for side in self.metrics.sides(cells, width / 2.0) {
            self.bar(side, width, colour);
        }
    }

    pub fn cross(&mut self, centre: Point, reach: f64, colour: Colour) {
        let width = (self.metrics.unit * 0.028).max(1.3 * self.metrics.scale);
        for arm in [Vec2::new(reach, reach), Vec2::new(reach, -reach)] {
            self.line([centre - arm, centre + arm], width, colour);
        }
    }

    pub fn text(&mut self, centre: Point, text: String, size: f64, weight: Weight, colour: Colour) {
        self.add(Shape::Text { centre, text, size, weight, colour });
    }

    /// A digit at the size of a cell's own.
    pub fn big_digit(&mut self, cell: Cell, digit: Digit, weight: Weight, colour: Colour) {
        let (scene, metrics) = (self.scene, self.metrics);
        let has_two_figures = metrics.size.side() > 9 && !scene.style.letters;
        let (share, down) = match (scene.has_cages(), has_two_figures) {
            _ if metrics.is_tiny() => (if has_two_figures { 0.6 } else { 0.72 }, 0.0),
            (true, true) => (0.46, 0.05),
            (true, false) => (0.52, 0.03),
            (false, true) => (0.52, 0.0),
            (false, false) => (0.56, 0.0),
        };
        let text = scene.style.name_of(digit);
        self.text(metrics.at(cell, 0.0, down), text, metrics.share(share, 0.0), weight, colour);
    }
}
