//! A step's reason, drawn over the board: blockers, candidates, arrows and the conclusion.

use egui::epaint::QuadraticBezierShape;
use egui::{Color32, Painter, Shape, Stroke, Ui};

use super::View;
use super::cell::{MARK_SIZE, cross};
use super::geometry::Geometry;
use super::scene::Scene;
use super::theme::{AMBER, bold, medium, mix};
use super::widgets::centred;
use crate::app::hint::Lesson;
use crate::grid::{Cell, CellSet, HouseKind};
use crate::logic::{Arrow, Blocker, Candidate, Explanation, Role};

/// Past this many, arrows hide each other, so only the line being read is drawn in full strength.
const MOST_BOLD_ARROWS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Playing(Role),
    CrossedOut,
}

impl View<'_> {
    pub(super) fn overlay(&self, ui: &Ui, geometry: &Geometry, scene: &Scene, lesson: &Lesson) {
        let (painter, explanation) = (ui.painter(), &lesson.explanation);
        let placed = explanation.placement.map_or(CellSet::EMPTY, |placed| placed.cell.into());
        let line = self.app.reader.line;
        let is_concluded = line.is_none_or(|line| line + 1 == explanation.lines.len());
        let read =
            explanation.lines.iter().enumerate().take(line.map_or(usize::MAX, |line| line + 1));
        let arrows: Vec<(bool, Arrow)> = read
            .flat_map(|(index, read)| {
                read.arrows.iter().map(move |&arrow| (line.is_none_or(|line| line == index), arrow))
            })
            .collect();
        // A chain passes through the candidates of the cell that it fills, so those stay in view.
        let candidates = if explanation.lines.is_empty() {
            scene.candidates - placed
        } else {
            scene.candidates | placed
        };

        explanation.blockers.iter().for_each(|blocker| {
            self.blocker(painter, geometry, blocker, scene.board.open_cells() - candidates - placed)
        });
        let is_crowded =
            arrows.iter().filter(|(is_current, _)| *is_current).count() > MOST_BOLD_ARROWS;
        for &(is_current, arrow) in &arrows {
            self.arrow(painter, geometry, arrow, if is_current && !is_crowded { 0.9 } else { 0.3 });
        }
        for cell in candidates {
            for digit in lesson.position.digits(cell) {
                let candidate = Candidate { cell, digit };
                let role = role_of(candidate, explanation, line.map(|_| arrows.as_slice()));
                let is_eliminated = explanation.eliminations[digit].contains(cell);
                let look = match role {
                    _ if is_concluded && is_eliminated => Look::CrossedOut,
                    _ if is_concluded && explanation.placement == Some(candidate) => {
                        Look::Playing(Role::True)
                    }
                    Some(role) => Look::Playing(role),
                    None => Look::Plain,
                };
                self.candidate(painter, geometry, candidate, look);
            }
        }
        if let Some(Candidate { cell, digit }) = explanation.placement {
            let rect = geometry.rect(cell);
            painter.rect_stroke(
                rect,
                0.0,
                Stroke::new(3.0, self.palette.good),
                egui::StrokeKind::Inside,
            );
            if !candidates.contains(cell) {
                centred(
                    painter,
                    rect.center(),
                    digit,
                    bold(geometry.share(0.56)),
                    self.palette.good,
                );
            }
        }
    }

    /// A ring round the digit, a beam along its line, and a cross in each cell that it rules out.
    /// `open` holds the cells with nothing else in them.
    fn blocker(&self, painter: &Painter, geometry: &Geometry, blocker: &Blocker, open: CellSet) {
        let (from, unit) = (geometry.rect(blocker.cell).center(), geometry.unit());
        let pen = Stroke::new((unit * 0.03).max(1.5), self.palette.accent);
        painter.circle_stroke(from, unit * 0.38, pen);
        let reach = blocker.blocks | blocker.cell;
        let (first, last) = (reach.first(), reach.iter().last());
        let on_the_way = |cell: &Cell| (first..=last).contains(&Some(*cell));
        for cell in (blocker.house.cells() & open).iter().filter(on_the_way) {
            let beam = match blocker.house.kind() {
                HouseKind::Row => egui::vec2(1.0, 0.07),
                HouseKind::Column => egui::vec2(0.07, 1.0),
                _ => break,
            };
            let beam = egui::Rect::from_center_size(geometry.rect(cell).center(), beam * unit);
            painter.rect_filled(beam, 0.0, self.palette.accent.gamma_multiply(0.22));
        }
        for cell in blocker.blocks & open {
            cross(painter, geometry.rect(cell).center(), unit * 0.09, pen);
        }
    }

    fn candidate(&self, painter: &Painter, geometry: &Geometry, candidate: Candidate, look: Look) {
        let palette = self.palette;
        let (centre, size) = (geometry.spot(candidate), geometry.share(MARK_SIZE).max(8.0));
        let radius = size * 0.64;
        let (fill, ring, ink) = match look {
            Look::CrossedOut => (mix(palette.cell, palette.bad, 0.12), palette.bad, palette.bad),
            Look::Playing(Role::Pattern) => (palette.accent, palette.accent, palette.on_accent),
            Look::Playing(Role::Key) => (AMBER, palette.suspect, Color32::BLACK),
            Look::Playing(Role::True) => (palette.good, palette.good, palette.on_accent),
            Look::Playing(Role::False) => (palette.cell, palette.soft_ink, palette.ink),
            Look::Plain => {
                centred(painter, centre, candidate.digit, medium(size), palette.soft_ink);
                return;
            }
        };
        painter.circle(centre, radius, fill, Stroke::new(1.0, ring));
        centred(painter, centre, candidate.digit, bold(size), ink);
        if look == Look::CrossedOut {
            let arm = egui::vec2(radius, -radius) * 0.85;
            painter.line_segment([centre - arm, centre + arm], Stroke::new(1.2, palette.bad));
        }
    }

    /// Solid where it makes a candidate true, dashed where it rules one out.
    fn arrow(&self, painter: &Painter, geometry: &Geometry, arrow: Arrow, strength: f32) {
        let (from, to, unit) =
            (geometry.spot(arrow.from), geometry.spot(arrow.to), geometry.unit());
        let ink = if arrow.makes_true { self.palette.good } else { self.palette.soft_ink };
        let pen = Stroke::new((unit * 0.025).max(1.2), ink.gamma_multiply(strength));
        // The bend keeps it off the candidates that lie straight between its ends.
        let bend = (to - from).normalized().rot90() * unit * 0.42;
        let curve = [from, from.lerp(to, 0.5) + bend, to];
        let curve =
            QuadraticBezierShape::from_points_stroke(curve, false, Color32::TRANSPARENT, pen);
        let clear = |point: &egui::Pos2| point.distance(from).min(point.distance(to)) > unit * 0.16;
        let points: Vec<_> =
            (0..=96).map(|step| curve.sample(step as f32 / 96.0)).filter(clear).collect();
        let [.., before, tip] = points[..] else { return };
        match arrow.makes_true {
            true => drop(painter.add(Shape::line(points, pen))),
            false => painter.extend(Shape::dashed_line(&points, pen, unit * 0.07, unit * 0.05)),
        }
        let back = (before - tip).normalized() * unit * 0.12;
        let head = vec![tip, tip + back + back.rot90() * 0.45, tip + back - back.rot90() * 0.45];
        painter.add(Shape::convex_polygon(head, pen.color, Stroke::NONE));
    }
}

/// While a chain is stepped through, a candidate has the role that the lines so far gave it last.
fn role_of(
    candidate: Candidate,
    explanation: &Explanation,
    so_far: Option<&[(bool, Arrow)]>,
) -> Option<Role> {
    let highlight =
        explanation.highlights.iter().find(|highlight| highlight.candidate == candidate);
    let role = highlight.map(|highlight| highlight.role);
    let Some(arrows) = so_far else { return role };
    match arrows.iter().rfind(|(_, arrow)| arrow.to == candidate) {
        Some((_, arrow)) => Some(if arrow.makes_true { Role::True } else { Role::False }),
        None => role.filter(|&role| {
            role == Role::Key || arrows.iter().any(|(_, arrow)| arrow.from == candidate)
        }),
    }
}
