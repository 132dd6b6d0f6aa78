//! The drawing's back end for egui. The drawing counts in pixels, and egui in points.

use egui::epaint::{self, RectShape};
use egui::{Color32, FontFamily, FontId, Pos2, Rect, Stroke, Ui, pos2, vec2};

use crate::draw::{self, Colour, DIGIT_HEIGHT, Metrics, Palette, Scene, Shape, Weight};

pub const fn colour(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied_const(red, green, blue, opacity)
}

/// A board's place in the window.
pub struct Canvas<'a> {
    pub ui: &'a Ui,
    pub metrics: Metrics,
    pub palette: &'static Palette,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a Ui, room: Rect, scene: &Scene) -> Self {
        let scale = f64::from(ui.pixels_per_point());
        let room = kurbo::Rect::from_points(pixel(room.min, scale), pixel(room.max, scale));
        let palette = match ui.ctx().theme() {
            egui::Theme::Light => &draw::LIGHT,
            egui::Theme::Dark => &draw::DARK,
        };
        Self { ui, metrics: Metrics::fit(scene, room, scale), palette }
    }

    pub fn pixel(&self, point: Pos2) -> kurbo::Point {
        pixel(point, self.metrics.scale)
    }

    pub fn rect(&self, rect: kurbo::Rect) -> Rect {
        Rect::from_min_max(self.point(rect.origin()), self.point((rect.x1, rect.y1).into()))
    }

    fn point(&self, pixel: kurbo::Point) -> Pos2 {
        pos2(self.length(pixel.x), self.length(pixel.y))
    }

    fn length(&self, pixels: f64) -> f32 {
        (pixels / self.metrics.scale) as f32
    }

    pub fn paint(&self, shapes: Vec<Shape>) {
        let shapes: Vec<_> = shapes.into_iter().map(|shape| self.convert(shape)).collect();
        self.ui.painter().extend(shapes);
    }

    fn convert(&self, shape: Shape) -> epaint::Shape {
        let ink = colour(shape.colour());
        let pen = |width| Stroke::new(self.length(width), ink);
        match shape {
            Shape::Fill { area, radius, .. } if 2.0 * radius >= area.size().max_side() - 0.01 => {
                epaint::Shape::circle_filled(self.point(area.center()), self.length(radius), ink)
            }
            Shape::Fill { area, radius: 0.0, .. } => {
                // A bare mesh has no feathered edge to blur a line or leave a seam.
                let mut mesh = epaint::Mesh::default();
                mesh.add_colored_rect(self.rect(area.round()), ink);
                mesh.into()
            }
            Shape::Fill { area, radius, .. } => {
                RectShape::filled(self.rect(area), self.length(radius), ink).into()
            }
            Shape::Triangle { corners, .. } => epaint::Shape::convex_polygon(
                corners.map(|it| self.point(it)).into(),
                ink,
                Stroke::NONE,
            ),
            Shape::Ring { centre, radius, width, .. } => {
                // egui strokes the outside of a circle.
                let radius = self.length(radius - width / 2.0);
                epaint::Shape::circle_stroke(self.point(centre), radius, pen(width))
            }
            Shape::Line { points, width, dash, .. } => {
                let points: Vec<_> = points.into_iter().map(|it| self.point(it)).collect();
                match dash.map(|dash| self.length(dash)) {
                    Some(dash) => {
                        epaint::Shape::dashed_line(&points, pen(width), dash, dash).into()
                    }
                    None => epaint::Shape::line(points, pen(width)),
                }
            }
            Shape::Text { centre, text, size, weight, .. } => {
                let font = FontId::new(self.length(size), family(weight));
                let galley = self.ui.painter().layout_no_wrap(text, font, ink);
                let row = galley.rows.first();
                let baseline = row.and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y));
                let down = self.length(size * DIGIT_HEIGHT / 2.0) - baseline.unwrap_or(0.0);
                let corner = self.point(centre) + vec2(-galley.size().x / 2.0, down);
                epaint::Shape::galley(corner, galley, ink)
            }
        }
    }
}

fn pixel(point: Pos2, scale: f64) -> kurbo::Point {
    (f64::from(point.x) * scale, f64::from(point.y) * scale).into()
}

/// As the theme installs them.
fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::Medium => FontFamily::Name("medium".into()),
        Weight::Bold => FontFamily::Name("bold".into()),
    }
}
