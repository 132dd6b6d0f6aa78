//! The figures of the rules that are drawn on lines, edges and corners, and outside the board.

use itertools::Itertools;
use kurbo::{Point, Rect};

use super::painter::Painter;
use super::palette::{Colour, Palette};
use super::shape::Shape;
use super::typeface::Weight;
use crate::rules::{Figure, Ink};

const BLACK: Colour = Colour::hex(0x101216);
const WHITE: Colour = Colour::hex(0xFFFFFF);

/// Opaque, so that nothing shows where the pieces of a line overlap.
fn colour(ink: Ink, palette: &Palette) -> Colour {
    match ink {
        Ink::Paper => palette.cell,
        Ink::Grey => palette.cell.mix(palette.ink, 0.2),
        Ink::DarkGrey => palette.cell.mix(palette.ink, 0.36),
        Ink::Black => BLACK,
        Ink::White => WHITE,
        Ink::Hue(rgb) => palette.cell.mix(Colour::hex(rgb), 0.4),
    }
}

/// Those that go under the grid's lines and the digits.
pub fn paint_under(painter: &mut Painter, figures: &[Figure]) {
    let Painter { metrics, palette, .. } = *painter;
    // The wide ones first, so that they hide no thin one, and circles last, so that lines end at them.
    let layer = |figure: &&Figure| match **figure {
        Figure::Stroke { width: 0.5.., ink: Ink::Paper, .. } => (3, 0),
        Figure::Stroke { width: 0.5.., ink: Ink::DarkGrey, .. } => (2, 0),
        Figure::Stroke { width, .. } => (1, (-100.0 * width) as i32),
        _ => (0, 0),
    };
    for figure in figures.iter().sorted_by_key(layer) {
        match *figure {
            Figure::Diagonal(ends) => {
                let width = metrics.share(0.035, 0.0).max(metrics.thick);
                painter.line(
                    ends.map(|end| metrics.point(end)),
                    width,
                    palette.extra_house.faded(0.3),
                );
            }
            Figure::Stroke { ref points, width, ink } => stroke(
                painter,
                points,
                (width * metrics.unit).max(metrics.thin),
                colour(ink, palette),
            ),
            Figure::Square { centre, side, ink } => {
                let side = metrics.share(side, 0.0);
                let area = Rect::from_center_size(metrics.point(centre), (side, side));
                painter.fill(area.round(), colour(ink, palette));
            }
            _ => {}
        }
    }
}

/// Those that go over the grid's lines.
pub fn paint_over(painter: &mut Painter, figures: &[Figure]) {
    let Painter { metrics, palette, .. } = *painter;
    // A label comes straight after the dot that it is written on.
    let mut under = None;
    for figure in figures {
        match *figure {
            Figure::Dot { centre, radius, ink } => {
                let (at, radius) = (metrics.point(centre), radius * metrics.unit);
                painter.disc(at, radius, colour(ink, palette));
                if ink != Ink::Paper {
                    let width = (0.022 * metrics.unit).max(metrics.thin);
                    painter.add(Shape::Ring { centre: at, radius, width, colour: palette.ink });
                }
                under = Some((at, radius, ink));
            }
            Figure::Sign(ref points) => {
                stroke(painter, points, (0.04 * metrics.unit).max(metrics.thin), palette.ink)
            }
            Figure::Label { centre, ref text, size } if !metrics.is_tiny() => {
                let at = metrics.point(centre);
                let ink = match under.filter(|(dot, radius, _)| dot.distance(at) < *radius) {
                    Some((.., Ink::Black)) => WHITE,
                    Some((.., Ink::White)) => BLACK,
                    _ => palette.ink,
                };
                painter.text(at, text.clone(), metrics.share(size, 0.0), Weight::Medium, ink);
            }
            _ => {}
        }
    }
}

/// A disc at each point makes the ends and the bends round in every back end.
pub fn stroke(painter: &mut Painter, points: &[Point], width: f64, colour: Colour) {
    let points = points.iter().map(|&point| painter.metrics.point(point)).collect_vec();
    points.iter().for_each(|&point| painter.disc(point, width / 2.0, colour));
    points.windows(2).for_each(|ends| painter.line([ends[0], ends[1]], width, colour));
}
