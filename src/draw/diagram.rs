//! A step's reason, drawn over the board: sight lines, arrows, candidates and the conclusion.

use itertools::Itertools;
use kurbo::{Circle, Point, Vec2};

use super::arrow::route;
use super::marks::{Mark, MarkKind};
use super::painter::Painter;
use super::palette::{AMBER, Colour, LIGHT, WASH};
use super::scene::Diagram;
use super::shape::Shape;
use super::typeface::Weight;
use crate::grid::{CellSet, HouseKind};
use crate::logic::{Arrow, Blocker, Candidate, Role};

/// Past this many, arrows hide each other, so they are faint until a line is chosen.
const MOST_BOLD_ARROWS: usize = 24;
/// Past this many, only those of the latest lines are drawn.
const MOST_ARROWS: usize = 80;
/// The radius of a candidate's disc, as a share of its type size.
const DISC: f64 = 0.6;

/// What lies under the digits.
pub fn paint_lines(painter: &mut Painter, marks: &[Mark]) {
    let Painter { scene, metrics, palette, shown, .. } = *painter;
    let Some(diagram) = &scene.diagram else { return };
    let explanation = &diagram.explanation;
    explanation.blockers.iter().for_each(|blocker| paint_sight_line(painter, blocker));
    let pen = (metrics.unit * 0.03).max(1.5 * metrics.scale);
    for cell in explanation.blockers.iter().map(|blocker| blocker.cell).collect::<CellSet>() {
        let (centre, radius) = (metrics.at(cell, 0.0, 0.0), metrics.unit * 0.37);
        painter.disc(centre, radius, palette.cell.mix(WASH, 0.25));
        painter.add(Shape::Ring { centre, radius, width: pen, colour: palette.accent });
    }
    let in_the_middle = marks.iter().filter(|mark| mark.kind != MarkKind::Corner);
    let empty = shown.blanks() - in_the_middle.map(|mark| mark.cell).collect::<CellSet>();
    let blocked: CellSet = explanation.blockers.iter().map(|blocker| blocker.blocks).collect();
    let placed: CellSet = explanation.placement.iter().map(|placed| placed.cell).collect();
    for cell in (blocked & empty) - placed {
        painter.cross(metrics.at(cell, 0.0, 0.0), metrics.unit * 0.09, palette.accent);
    }

    let big =
        shown.filled().iter().map(|it| Circle::new(metrics.at(it, 0.0, 0.0), metrics.unit * 0.37));
    let small = marks.iter().map(|mark| Circle::new(mark.centre, mark.size * 0.75));
    let obstacles = big.chain(small).collect_vec();
    let arrows = arrows_so_far(diagram);
    let is_crowded = arrows.iter().filter(|(is_current, _)| *is_current).count() > MOST_BOLD_ARROWS;
    for &(is_current, arrow) in arrows.iter().tail(MOST_ARROWS) {
        let ink = if arrow.makes_true { palette.good } else { palette.soft_ink };
        let ink = ink.faded(if is_current && !is_crowded { 0.9 } else { 0.3 });
        if let [Some(from), Some(to)] = [arrow.from, arrow.to].map(|end| mark_of(end, marks)) {
            let points = route(from.centre, to.centre, &obstacles, metrics.area(), metrics.unit);
            paint_arrow(painter, points, to.size * DISC, !arrow.makes_true, ink);
        }
    }
}

/// One beam from a placed digit through every cell of its line that it rules out.
fn paint_sight_line(painter: &mut Painter, blocker: &Blocker) {
    let metrics = painter.metrics;
    let is_straight = !matches!(blocker.house.kind(), HouseKind::Box | HouseKind::Group);
    let reach = (blocker.blocks | blocker.cell).in_reading_order().collect_vec();
    if is_straight && let [first, .., last] = reach[..] {
        let ends = [first, last].map(|cell| metrics.at(cell, 0.0, 0.0));
        painter.line(ends, metrics.share(0.07, 3.0), painter.palette.accent.faded(0.28));
    }
}

/// It stops `clearance` short of both ends.
fn paint_arrow(
    painter: &mut Painter,
    route: Vec<Point>,
    clearance: f64,
    is_dashed: bool,
    colour: Colour,
) {
    let metrics = painter.metrics;
    let [from, .., to] = route[..] else { return };
    let finer = route.into_iter().tuple_windows();
    let finer = finer.flat_map(|(a, b): (Point, Point)| [0.0, 0.33, 0.67].map(|it| a.lerp(b, it)));
    let mut points =
        finer.filter(|it| it.distance(from).min(it.distance(to)) > clearance).collect_vec();
    let (Some(tip), length) = (points.pop(), (metrics.unit * 0.11).max(5.0 * metrics.scale)) else {
        return;
    };
    let base = points.iter().rposition(|point| point.distance(tip) > length * 0.8).unwrap_or(0);
    let Some(&base_point) = points.get(base) else { return };
    let points = points[..base].iter().copied().step_by(3).chain([base_point]).collect();
    let back = (base_point - tip).normalize() * length;
    let corners = [tip, tip + back + back.turn_90() * 0.45, tip + back - back.turn_90() * 0.45];
    let width = (metrics.unit * 0.024).max(1.2 * metrics.scale);
    let dash = is_dashed.then(|| metrics.share(0.055, 3.0));
    painter.add(Shape::Line { points, width, dash, colour });
    painter.add(Shape::Triangle { corners, colour });
}

/// What lies over the digits.
pub fn paint_candidates(painter: &mut Painter, marks: &[Mark]) {
    let Painter { scene, metrics, palette, .. } = *painter;
    let Some(diagram) = &scene.diagram else { return };
    let (explanation, arrows) = (&diagram.explanation, arrows_so_far(diagram));
    let is_concluded = diagram.line.is_none_or(|line| line + 1 == explanation.lines.len());
    let taught = diagram.cells_with_candidates();
    for mark in marks.iter().filter(|it| it.kind == MarkKind::Candidate && taught.contains(it.cell))
    {
        let (Mark { cell, digit, centre, size, .. }, radius) = (*mark, mark.size * DISC);
        let (candidate, text) = (Candidate { cell, digit }, scene.style.name_of(digit));
        let is_crossed_out = is_concluded && explanation.eliminations[digit].contains(cell);
        let is_placed = is_concluded && explanation.placement == Some(candidate);
        let role = if is_placed { Some(Role::True) } else { role_of(candidate, diagram, &arrows) };
        let (fill, ring, ink) = match role {
            _ if is_crossed_out => (palette.cell.mix(palette.bad, 0.12), palette.bad, palette.bad),
            Some(Role::Pattern) => (palette.accent, palette.accent, palette.on_accent),
            Some(Role::Key) => (AMBER, palette.suspect, LIGHT.ink),
            Some(Role::True) => (palette.good, palette.good, palette.on_accent),
            Some(Role::False) => (palette.cell, palette.soft_ink, palette.ink),
            None => {
                painter.text(centre, text, size, Weight::Medium, palette.soft_ink);
                continue;
            }
        };
        painter.disc(centre, radius, fill);
        painter.add(Shape::Ring { centre, radius, width: metrics.thin, colour: ring });
        painter.text(centre, text, size, Weight::Bold, ink);
        if is_crossed_out {
            let arm = Vec2::new(radius, -radius) * 0.85;
            painter.line([centre - arm, centre + arm], 1.2 * metrics.scale, palette.bad);
        }
    }
    if let Some(Candidate { cell, digit }) = diagram.big_placement() {
        painter.big_digit(cell, digit, Weight::Bold, palette.good);
    }
}

fn mark_of(Candidate { cell, digit }: Candidate, marks: &[Mark]) -> Option<&Mark> {
    marks.iter().find(|it| it.kind == MarkKind::Candidate && it.cell == cell && it.digit == digit)
}

/// The arrows of the lines read so far, each with whether its line is the one being read.
fn arrows_so_far(Diagram { explanation, line, .. }: &Diagram) -> Vec<(bool, Arrow)> {
    let read = explanation.lines.iter().take(line.map_or(usize::MAX, |line| line + 1));
    let arrows = read.enumerate().flat_map(|(index, read)| {
        read.arrows.iter().map(move |&arrow| (line.is_none_or(|line| line == index), arrow))
    });
    arrows.collect()
}

/// While a chain is stepped through, a candidate has the role that the lines so far gave it last.
fn role_of(candidate: Candidate, diagram: &Diagram, arrows: &[(bool, Arrow)]) -> Option<Role> {
    let mut highlights = diagram.explanation.highlights.iter();
    let role = highlights.find(|it| it.candidate == candidate).map(|it| it.role);
    match arrows.iter().rfind(|(_, arrow)| arrow.to == candidate) {
        _ if diagram.line.is_none() => role,
        Some((_, arrow)) => Some(if arrow.makes_true { Role::True } else { Role::False }),
        None => role.filter(|&role| {
            role == Role::Key || arrows.iter().any(|(_, arrow)| arrow.from == candidate)
        }),
    }
}
