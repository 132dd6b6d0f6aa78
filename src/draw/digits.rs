//! The digits, big and small. A clue, the player's digit and the solver's each have a weight and
//! an ink of their own.

use kurbo::Rect;

use super::marks::{Mark, MarkKind};
use super::painter::Painter;
use super::shape::Shape;
use super::typeface::Weight;

/// Smaller type than this, in pixels, is a smudge.
const SMALLEST_UNIT: f64 = 8.0;

pub fn paint(painter: &mut Painter, marks: &[Mark]) {
    let Painter { scene, metrics, palette, shown, wrong, .. } = *painter;
    for (cell, digit) in shown.digits() {
        let (weight, ink) = match (scene.board.givens[cell], scene.board.revealed[cell]) {
            (Some(_), _) => (Weight::Bold, palette.ink),
            (_, Some(_)) => (Weight::Regular, palette.accent),
            _ => (Weight::Medium, palette.player_ink),
        };
        let ink = if wrong.contains(cell) { palette.bad } else { ink };
        let ink = if scene.changed.contains(cell) { palette.good } else { ink };
        match metrics.unit < SMALLEST_UNIT {
            true => painter.disc(metrics.at(cell, 0.0, 0.0), metrics.unit * 0.24, ink),
            false => painter.big_digit(cell, digit, weight, ink),
        }
    }
    let taught = scene.diagram.as_ref().map(|it| it.cells_with_candidates()).unwrap_or_default();
    for mark in marks {
        if mark.kind != MarkKind::Candidate || !taught.contains(mark.cell) {
            paint_mark(painter, mark);
        }
    }
}

fn paint_mark(painter: &mut Painter, &Mark { digit, kind, centre, size, .. }: &Mark) {
    let Painter { scene, metrics, palette, .. } = *painter;
    let (text, mut weight) = (scene.style.name_of(digit), Weight::Medium);
    let mut ink = if kind == MarkKind::Candidate { palette.soft_ink } else { palette.player_ink };
    let width = weight.width(&text, size);
    if painter.lit_digit == Some(digit) {
        let area = Rect::from_center_size(centre, (width + size * 0.25, size * 1.05));
        painter.add(Shape::Fill { area, radius: size * 0.2, colour: palette.accent });
        (weight, ink) = (Weight::Bold, palette.on_accent);
    } else if scene.diagram.is_some() {
        // What the step does not rest on stands back.
        ink = ink.mix(palette.cell, 0.3);
    }
    if kind == MarkKind::Underlined {
        let ends = [-0.45, 0.45].map(|share| centre + (share * width, size * 0.46));
        painter.bar(ends, metrics.thin, ink);
    }
    painter.text(centre, text, size, weight, ink);
}
