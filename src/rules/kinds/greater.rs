//! A greater-than sign between two cells. The first cell is the greater.

use crate::rules::constraint::Constraint;
use crate::rules::figure::{Figure, centre, middle};
use crate::rules::list::Kind;
use crate::rules::place::Place;

pub const GREATER: &Kind = &Kind {
    key: "greater",
    noun: "greater-than sign",
    variant: "greater",
    is_generated: true,
    sentence: |_, _| "Each sign between two cells points at the smaller digit.".into(),
    place: Place::Edge,
    is_directed: true,
    lower: |rule, rules| {
        Constraint::pairs(rule.steps(), rules.size, |first, second| first > second)
    },
    figures: |rule, _| {
        let direction = (centre(rule.cells[1]) - centre(rule.cells[0])).normalize();
        vec![Figure::Sign(Figure::barbs(middle(&rule.cells) + direction * 0.07, direction, 0.19))]
    },
    ..Kind::DEFAULT
};
