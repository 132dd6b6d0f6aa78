//! The rules as lines: cells, boxes or regions, and each further rule's figures.

use kurbo::{Point, Vec2};

use super::figures;
use super::metrics::LABEL_ROOM;
use super::painter::Painter;
use super::palette::Colour;
use super::shape::Shape;
use super::typeface::{DIGIT_HEIGHT, Weight};
use crate::grid::{Cell, CellSet};
use crate::rules::{Cage, Clash};

pub fn paint(painter: &mut Painter) {
    let Painter { scene, metrics, palette, .. } = *painter;
    let (rules, area) = (scene.rules(), metrics.area());
    figures::paint_under(painter, &scene.figures());
    for offset in (1..metrics.size.side()).map(|line| line as f64 * metrics.unit) {
        let (x, y) = (area.x0 + offset, area.y0 + offset);
        painter.bar([(area.x0, y).into(), (area.x1, y).into()], metrics.thin, palette.cell_line);
        painter.bar([(x, area.y0).into(), (x, area.y1).into()], metrics.thin, palette.cell_line);
    }
    for window in scene.shaded() {
        let ink = palette.cell.mix(palette.extra_house, 0.42);
        painter.frame(window, metrics.share(0.04, 0.0).max(metrics.thick), ink);
    }
    // The eye finds a box by habit, but has to follow a region's edge.
    let is_bolder = rules.is_jigsaw() && metrics.unit > 20.0 * metrics.thick;
    let width = metrics.thick + if is_bolder { metrics.thin } else { 0.0 };
    for cells in rules.region_cells().into_iter().chain([metrics.size.cells()]) {
        for side in metrics.sides(cells, 0.0) {
            painter.bar(side, width, palette.box_line);
        }
    }
    paint_cages(painter);
    paint_labels(painter);
}

pub fn paint_labels(painter: &mut Painter) {
    let Painter { scene, metrics, palette, .. } = *painter;
    let margin = metrics.corner
        - Vec2::splat(f64::from(LABEL_ROOM) * 0.55 * metrics.scale + scene.margin() * metrics.unit);
    for line in (0..metrics.size.side()).filter(|_| scene.style.labels) {
        let (centre, size) = (metrics.at(Cell::at(line, line), 0.0, 0.0), metrics.share(0.0, 12.0));
        for place in [Point::new(centre.x, margin.y), Point::new(margin.x, centre.y)] {
            painter.text(place, (line + 1).to_string(), size, Weight::Regular, palette.soft_ink);
        }
    }
}

fn paint_cages(painter: &mut Painter) {
    let Painter { scene, palette, .. } = *painter;
    let new_cage = scene.new_cage.filter(|cage| !cage.cells.is_empty());
    let replaced = new_cage.map_or(CellSet::EMPTY, |cage| cage.cells);
    for cage in scene.cages().filter(|cage| !cage.cells.intersects(replaced)) {
        let is_missed =
            |clash: &Clash| matches!(clash, Clash::Broken { cells, .. } if *cells == cage.cells);
        let emphasis = match scene.clashes.iter().any(is_missed) {
            true => Some(palette.bad),
            false => scene.changed.contains(cage.cells).then_some(palette.good),
        };
        paint_cage(painter, &cage, cage.sum.map(|sum| sum.to_string()), emphasis);
    }
    if let Some(cage) = new_cage {
        let sum = cage.sum.map_or("?".into(), |sum| sum.to_string());
        paint_cage(painter, &cage, Some(sum), Some(palette.accent));
    }
}

/// A dashed outline, broken at its top left for the sum. With `emphasis`, it is solid.
pub fn paint_cage(
    painter: &mut Painter,
    cage: &Cage,
    sum: Option<String>,
    emphasis: Option<Colour>,
) {
    let Painter { metrics, palette, .. } = *painter;
    let (inset, width) = (metrics.share(0.075, 2.0), metrics.thin);
    let start = metrics.rect(cage.head()).origin() + Vec2::splat(inset);
    let mut clearance = Vec2::ZERO;
    if let Some(sum) = sum.filter(|_| !metrics.is_tiny()) {
        let size = metrics
            .share(if metrics.size.side() > 9 { 0.23 } else { 0.2 }, 0.0)
            .max(metrics.least_sum);
        let weight = if emphasis.is_some() { Weight::Bold } else { Weight::Medium };
        let extent = Vec2::new(weight.width(&sum, size), size * DIGIT_HEIGHT);
        let centre = start + extent / 2.0 - Vec2::new(size * 0.08, 0.0);
        painter.text(centre, sum, size, weight, emphasis.unwrap_or(palette.ink));
        clearance = (extent + Vec2::new(size * 0.1, size * 0.25)).round();
    }
    for [mut from, to] in metrics.sides(cage.cells, inset) {
        if from.distance(start) < 0.5 {
            from += if from.y == to.y { (clearance.x, 0.0) } else { (0.0, clearance.y) };
        }
        match emphasis {
            Some(ink) => painter.bar([from, to], width, ink),
            None => {
                // Along the middle of a row of pixels, where `bar` would put it.
                let nudge = width % 2.0 / 2.0;
                let nudge = if from.y == to.y { (0.0, nudge) } else { (nudge, 0.0) };
                let (points, dash) = (vec![from + nudge, to + nudge], metrics.share(0.045, 2.0));
                painter.add(Shape::Line {
                    points,
                    width,
                    dash: Some(dash),
                    colour: palette.soft_ink,
                });
            }
        }
    }
}
