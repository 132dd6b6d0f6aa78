//! Whisper lines. A loop repeats its first cell at the end.

use crate::grid::Size;
use crate::rules::constraint::Constraint;
use crate::rules::figure::{Figure, Ink};
use crate::rules::list::{Argument, Kind, Rule};
use crate::rules::place::Place;

pub const WHISPER: &Kind = &Kind {
    key: "whisper",
    noun: "whisper line",
    variant: "whisper",
    is_generated: true,
    sentence: |rule, size| {
        let (colour, _) = colour(rule, size);
        format!("Neighbours on {colour} whisper line differ by at least {}.", gap(rule, size))
    },
    place: Place::Line,
    argument: Argument::OptionalNumber("gap"),
    usual_number: |size| Some(usual_gap(size)),
    lower: |rule, rules| {
        let gap = gap(rule, rules.size);
        Constraint::pairs(rule.steps(), rules.size, |a, b| u16::from(a.abs_diff(b)) >= gap)
    },
    figures: |rule, size| vec![Figure::along(&rule.cells, 0.2, Ink::Hue(colour(rule, size).1))],
    ..Kind::DEFAULT
};

/// 5 on a 9×9 board: the German whisper.
fn usual_gap(size: Size) -> u16 {
    size.side().div_ceil(2) as u16
}

fn gap(rule: &Rule, size: Size) -> u16 {
    rule.number.unwrap_or(usual_gap(size))
}

fn colour(rule: &Rule, size: Size) -> (&'static str, u32) {
    match gap(rule, size) == usual_gap(size) {
        true => ("a green", 0x2FD03A),
        false => ("an orange", 0xFF8A00),
    }
}
