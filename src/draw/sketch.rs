//! What helps a person to draw marks: the places that take one, and a swatch of each kind.

use kurbo::{Point, Vec2};

use super::metrics::Metrics;
use super::painter::Painter;
use super::palette::{AMBER, Palette, WASH};
use super::scene::Scene;
use super::shape::Shape;
use super::{figures, rules};
use crate::grid::Size;
use crate::rules::{Cage, Figure, Place, Rule};

/// A halo under each lit mark, the pen's target, and a faint sign at each free place outside the board.
pub fn paint(painter: &mut Painter) {
    let Painter { scene, metrics, palette, .. } = *painter;
    scene.lit_marks.iter().for_each(|mark| halo(painter, mark));
    let Some(sketch) = &scene.sketch else { return };
    let (place, faint) = (sketch.place, palette.page.mix(palette.soft_ink, 0.4));
    if let Some(cells) = &sketch.target {
        let radius = if matches!(place, Place::Edge | Place::Diagonal) { 0.24 } else { 0.37 };
        painter.disc(metrics.point(place.anchor(cells)), radius * metrics.unit, WASH.faded(0.3));
    }
    let outside = scene.rules().marks().filter(|mark| mark.kind.place.is_outside());
    let taken: Vec<_> = outside.map(|mark| mark.kind.place.anchor(&mark.cells)).collect();
    let is_free = |cells: &&Vec<_>| taken.iter().all(|at| at.distance(place.anchor(cells)) > 0.35);
    for cells in sketch.spots.iter().filter(|_| place.is_outside()).filter(is_free) {
        let (at, way) = (place.anchor(cells), Place::inwards(cells).normalize() * 0.1);
        if place == Place::Row {
            painter.disc(metrics.point(at), 0.045 * metrics.unit, faint);
        } else {
            figures::stroke(painter, &[at - way, at + way], metrics.thick, faint);
            figures::stroke(painter, &Figure::barbs(at + way, way, 0.11), metrics.thick, faint);
        }
    }
}

fn halo(painter: &mut Painter, mark: &Rule) {
    let (place, unit) = (mark.kind.place, painter.metrics.unit);
    let colour = painter.palette.cell.mix(AMBER, 0.45);
    let centres: Vec<_> = mark.cells.chunks(1).map(|cell| Place::Cell.anchor(cell)).collect();
    match place {
        Place::Board => {}
        Place::Line => figures::stroke(painter, &centres, 0.5 * unit, colour),
        Place::Area | Place::Cell => {
            mark.area().iter().for_each(|cell| painter.fill(painter.metrics.rect(cell), colour))
        }
        Place::Edge => figures::stroke(painter, &[place.anchor(&mark.cells)], 0.5 * unit, colour),
        _ => figures::stroke(painter, &[place.anchor(&mark.cells)], 0.8 * unit, colour),
    }
}

/// A small mark alone, about so many pixels high, round `centre`.
pub fn swatch(
    mark: &Rule,
    centre: Point,
    height: f64,
    scale: f64,
    palette: &Palette,
) -> Vec<Shape> {
    let (place, size) = (mark.kind.place, Size::CLASSIC);
    let unit = match place {
        Place::Edge | Place::Corner => 1.7 * height,
        Place::Row | Place::Diagonal => 1.3 * height,
        Place::Cell if !mark.digits.is_empty() => 2.2 * height,
        Place::Cell => height,
        _ => (0.72 * height).max(17.0 * scale),
    };
    let figures = (mark.kind.figures)(mark, size);
    let anchor = match figures[..] {
        [Figure::Label { centre, .. }] => centre,
        _ if place == Place::Diagonal => place.anchor(&mark.cells) - Vec2::splat(0.1),
        _ => place.anchor(&[&mark.cells[..], &mark.others[..]].concat()),
    };
    let (unit, scene) = (unit.round(), Scene::default());
    let metrics = Metrics::new(size, (centre - anchor.to_vec2() * unit).round(), unit, scale);
    let mut painter = Painter::new(&scene, &metrics, palette);
    if place == Place::Edge {
        let ends = [-0.45, 0.45].map(|down| centre + (0.0, down * height));
        painter.bar(ends, metrics.thin, palette.cell_line);
    }
    figures::paint_under(&mut painter, &figures);
    for figure in &figures {
        match *figure {
            Figure::Cage { cells, sum } => rules::paint_cage(
                &mut painter,
                &Cage { cells, sum },
                sum.map(|it| it.to_string()),
                None,
            ),
            Figure::Shade(cells) => {
                let shade = palette.extra_house.faded(0.25);
                cells.iter().for_each(|cell| painter.fill(metrics.rect(cell), shade));
            }
            _ => {}
        }
    }
    figures::paint_over(&mut painter, &figures);
    painter.finish()
}
