//! The few things that a back end has to paint. Lengths are in pixels, from the top left.

use kurbo::{Point, Rect};

use super::palette::Colour;
use super::typeface::Weight;

#[derive(Clone, PartialEq, Debug)]
pub enum Shape {
    /// A rectangle with rounded corners. With the largest radius that fits, a square is a disc.
    Fill {
        area: Rect,
        radius: f64,
        colour: Colour,
    },
    Triangle {
        corners: [Point; 3],
        colour: Colour,
    },
    Ring {
        centre: Point,
        radius: f64,
        width: f64,
        colour: Colour,
    },
    /// With a `dash`, it is drawn and left out by turns, each for that length.
    Line {
        points: Vec<Point>,
        width: f64,
        dash: Option<f64>,
        colour: Colour,
    },
    /// Centred on the height of a digit, rather than of a line of type.
    Text {
        centre: Point,
        text: String,
        size: f64,
        weight: Weight,
        colour: Colour,
    },
}

impl Shape {
    pub fn colour(&self) -> Colour {
        let (Self::Fill { colour, .. }
        | Self::Triangle { colour, .. }
        | Self::Ring { colour, .. }
        | Self::Line { colour, .. }
        | Self::Text { colour, .. }) = self;
        *colour
    }

    /// What to fill, for a back end that knows nothing but paths.
    pub fn outline(&self) -> kurbo::BezPath {
        use kurbo::{BezPath, Cap, Circle, PathEl, Shape as _, Stroke, StrokeOpts};
        const TOLERANCE: f64 = 0.05;
        let through = |points: &[Point]| -> BezPath {
            let rest = points.iter().skip(1).copied().map(PathEl::LineTo);
            points.first().copied().map(PathEl::MoveTo).into_iter().chain(rest).collect()
        };
        let stroked = |path, pen: Stroke| {
            kurbo::stroke(path, &pen.with_caps(Cap::Butt), &StrokeOpts::default(), TOLERANCE)
        };
        match self {
            Self::Fill { area, radius: 0.0, .. } => area.to_path(TOLERANCE),
            Self::Fill { area, radius, .. } => area.to_rounded_rect(*radius).to_path(TOLERANCE),
            Self::Triangle { corners, .. } => {
                through(corners).into_iter().chain([PathEl::ClosePath]).collect()
            }
            Self::Ring { centre, radius, width, .. } => {
                stroked(Circle::new(*centre, *radius).to_path(TOLERANCE), Stroke::new(*width))
            }
            Self::Line { points, width, dash, .. } => {
                let dashes = dash.iter().flat_map(|&length| [length; 2]);
                stroked(through(points), Stroke::new(*width).with_dashes(0.0, dashes))
            }
            Self::Text { centre, text, size, weight, .. } => weight.outline(text, *size, *centre),
        }
    }
}
