//! Arrows. The cells are the shaft, and each branch is an arrow of its own.

use crate::grid::{Cell, Size};
use crate::rules::constraint::{Constraint, Sum};
use crate::rules::figure::{Figure, Ink, centre};
use crate::rules::list::{Argument, Kind, Rule};
use crate::rules::place::Place;

pub const ARROW: &Kind = &Kind {
    key: "arrow",
    noun: "arrow",
    variant: "arrow",
    is_generated: true,
    sentence: |rule, _| match rule.others.len() {
        1 => "The digits along an arrow add up to the one in its circle.".into(),
        _ => "The digits along an arrow add up to the number in its pill.".into(),
    },
    place: Place::Line,
    argument: Argument::Cells("circle"),
    fault: |rule, size| match rule.others.len() {
        _ if start(rule).is_none() => Some("does not start beside its circle".into()),
        2.. if size > Size::CLASSIC => Some(format!("has a pill, which a {size} board cannot")),
        4.. => Some("has more than 3 cells in its circle".into()),
        _ => Place::Line.check(&rule.others, size).err(),
    },
    part: |rule, cell| (rule.others == [cell]).then_some("the circle"),
    lower: |rule, _| {
        let circle = rule.others.iter().rev().copied().zip([-1, -10, -100]);
        vec![Constraint::Sum(Sum::of(rule.cells.iter().map(|&cell| (cell, 1)).chain(circle), 0))]
    },
    figures: |rule, _| {
        let cells = start(rule).into_iter().chain(rule.cells.iter().copied());
        let mut points: Vec<_> = cells.map(centre).collect();
        let [.., before, ref mut tip] = points[..] else { return Vec::new() };
        // Past the last cell's centre, so that its digit does not hide the head.
        let direction = (*tip - before).normalize();
        *tip += direction * 0.3;
        let head = Figure::barbs(*tip, direction, 0.22);
        let lines = [points, head].map(|points| Figure::Stroke {
            points,
            width: 0.045,
            ink: Ink::DarkGrey,
        });
        lines.into_iter().chain(Figure::circle(&rule.others)).collect()
    },
    ..Kind::DEFAULT
};

/// The cell of the circle that the shaft leaves from.
pub fn start(rule: &Rule) -> Option<Cell> {
    let beside = rule.others.iter().copied().filter(|cell| cell.touches(rule.cells[0]));
    beside.min_by_key(|cell| {
        cell.row() != rule.cells[0].row() && cell.column() != rule.cells[0].column()
    })
}
