//! The rules that a drawing may stand for.
//!
//! Things that are drawn alike mean the same, so they form one group. Its place on the board limits
//! the kinds of rule that it can be, and the setter's words or its usual look choose among those.
//! Each is only a suggestion, for the solver to confirm.

mod areas;
mod lines;
mod shapes;

pub use areas::take_shading;

use itertools::{Either, Itertools};
use kurbo::Vec2;

use super::drawing::{Drawing, Shape, Stroke};
use crate::format::evidence::Draft;

/// Several times as many lines and shapes as the fullest boards of our rules have.
const MOST_PARTS: usize = 1500;

/// A greater-than sign that is drawn as a small bent line.
fn sign(stroke: &Stroke) -> Option<Shape> {
    let (&one, &tip, &other) = stroke.points.iter().collect_tuple()?;
    (one.distance(tip) < 0.4 && other.distance(tip) < 0.4).then(|| Shape {
        centre: tip,
        extent: Vec2::ZERO,
        is_round: false,
        fill: stroke.colour,
        text: ">".into(),
        angle: (tip - one.midpoint(other)).atan2().to_degrees(),
        noun: "",
    })
}

/// The draft must have the setter's words and solution by now.
pub fn take(draft: &mut Draft, Drawing { strokes, mut shapes }: Drawing) {
    if strokes.len() + shapes.len() > MOST_PARTS {
        return draft.add_drawing("a large drawing");
    }
    let (signs, strokes): (Vec<Shape>, Vec<Stroke>) =
        strokes.into_iter().partition_map(|it| sign(&it).map_or(Either::Right(it), Either::Left));
    shapes.extend(signs);
    lines::take(draft, &strokes, &mut shapes);
    shapes::take(draft, shapes);
}
