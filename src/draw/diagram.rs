//! A step's reason, drawn over the board: sight lines, arrows, candidates and the conclusion.

use itertools::Itertools;
use kurbo::{Circle, Point, Vec2};

use super::arrow::{hop, route};
use super::marks::{Mark, MarkKind};
use super::painter::Painter;
use super::palette::{AMBER, Colour, LIGHT, Palette, WASH};
use super::scene::Diagram;
use super::shape::Shape;
use super::typeface::Weight;
use crate::grid::{CellSet, HouseKind};
use crate::logic::{Arrow, Blocker, Candidate, Group, GroupKind, Role};

/// Past this many, arrows hide each other, so they are faint until a line is chosen.
const MOST_BOLD_ARROWS: usize = 24;
/// Past this many, only those of the latest lines are drawn.
const MOST_ARROWS: usize = 80;
/// Past this many in a cell, crossed-out candidates have no discs, which would hide those that stay.
const MOST_RED_DISCS: usize = 3;
/// The radius of a candidate's disc, as a share of its type size.
const DISC: f64 = 0.6;

/// What the disc round a candidate says of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disc {
    Of(Role),
    CrossedOut,
}

impl Disc {
    /// Its fill, its ring and the ink of its digit.
    pub fn colours(self, palette: &Palette) -> [Colour; 3] {
        match self {
            Self::CrossedOut => [palette.cell.mix(palette.bad, 0.12), palette.bad, palette.bad],
            Self::Of(Role::Pattern) => [palette.accent, palette.accent, palette.on_accent],
            Self::Of(Role::Key) => [AMBER, palette.suspect, LIGHT.ink],
            Self::Of(Role::True) => [palette.good, palette.good, palette.on_accent],
            Self::Of(Role::False) => [palette.cell, palette.soft_ink, palette.ink],
        }
    }
}

/// What lies under the digits.
pub fn paint_lines(painter: &mut Painter, marks: &[Mark]) {
    let Painter { scene, metrics, palette, shown, .. } = *painter;
    let Some(diagram) = &scene.diagram else { return };
    let explanation = &diagram.explanation;
    explanation.groups.iter().for_each(|group| paint_group(painter, group));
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
            let points = match from.cell == to.cell {
                true => hop(from.centre, to.centre, metrics.rect(to.cell)),
                false => {
                    let [start, end] =
                        [(from, to), (to, from)].map(|(own, other)| gate(own, other, marks));
                    let middle = route(start, end, &obstacles, metrics.area(), metrics.unit);
                    let stub =
                        |from: Point, to| (0..5).map(move |it| from.lerp(to, f64::from(it) / 4.0));
                    stub(from.centre, start)
                        .chain(middle)
                        .chain(stub(end, to.centre))
                        .dedup()
                        .collect()
                }
            };
            paint_arrow(painter, points, to.size * DISC, !arrow.makes_true, ink);
        }
    }
}

/// Where an arrow between two marks meets `own`: at its centre, or else under it, if its neighbour
/// in the cell would hide the arrow's end.
fn gate(own: &Mark, other: &Mark, marks: &[Mark]) -> Point {
    let (way, under) = ((other.centre - own.centre).normalize(), Vec2::new(0.0, 1.0));
    let is_blocked = |way: Vec2| {
        let mut offsets =
            marks.iter().filter(|it| it.cell == own.cell).map(|it| it.centre - own.centre);
        offsets.any(|offset| offset.dot(way) > 0.8 * offset.length())
    };
    match is_blocked(way) && !is_blocked(under) {
        true => own.centre + (under * 1.35 + way * 0.5) * own.size,
        false => own.centre,
    }
}

/// Innies and outies get a cage's dashes, heavier and clear of the sums. What they are worked out from is framed.
fn paint_group(painter: &mut Painter, &Group { kind, cells, .. }: &Group) {
    let Painter { metrics, palette, .. } = *painter;
    let (colour, width) = (palette.group_ink(kind), metrics.share(0.04, 2.0));
    if kind != GroupKind::Hidden {
        return painter.frame(cells, width, colour);
    }
    let dash = Some(metrics.share(0.11, 4.0));
    for side in metrics.sides(cells, width / 2.0) {
        painter.add(Shape::Line { points: side.into(), width, dash, colour });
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
        let Some(disc) = is_crossed_out.then_some(Disc::CrossedOut).or(role.map(Disc::Of)) else {
            painter.text(centre, text, size, Weight::Medium, palette.soft_ink);
            continue;
        };
        let [fill, ring, ink] = disc.colours(palette);
        if is_crossed_out && explanation.eliminations.digits_at(cell).len() > MOST_RED_DISCS {
            painter.text(centre, text, size, Weight::Medium, ink);
        } else {
            painter.disc(centre, radius, fill);
            painter.add(Shape::Ring { centre, radius, width: metrics.thin, colour: ring });
            painter.text(centre, text, size, Weight::Bold, ink);
        }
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
