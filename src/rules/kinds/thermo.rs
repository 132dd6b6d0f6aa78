//! Thermometers.

use crate::rules::constraint::Constraint;
use crate::rules::figure::{Figure, Ink};
use crate::rules::list::Kind;
use crate::rules::place::Place;

pub const THERMO: &Kind = &Kind {
    key: "thermo",
    noun: "thermometer",
    variant: "thermo",
    is_generated: true,
    sentence: |_, _| "Digits rise along a thermometer, from the bulb to the tip.".into(),
    place: Place::Line,
    is_directed: true,
    fault: |rule, size| {
        let (count, side) = (rule.cells.len(), size.side());
        (count > side).then(|| format!("has {count} cells, but only {side} digits can rise"))
    },
    part: |rule, cell| match rule.cells[..] {
        [bulb, ..] if bulb == cell => Some("the bulb"),
        [.., tip] if tip == cell => Some("the tip"),
        _ => None,
    },
    peers: "its thermometer",
    twins: "on one thermometer",
    lower: |rule, rules| {
        let mut constraints = Constraint::pairs(rule.steps(), rules.size, |one, next| one < next);
        constraints.push(Constraint::Differ(rule.area()));
        constraints
    },
    figures: |rule, _| {
        let bulb = Figure::along(&rule.cells[..1], 0.76, Ink::Grey);
        vec![Figure::along(&rule.cells, 0.28, Ink::Grey), bulb]
    },
    ..Kind::DEFAULT
};
