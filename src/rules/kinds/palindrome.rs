//! Palindrome lines.

use crate::rules::constraint::Constraint;
use crate::rules::figure::{Figure, Ink};
use crate::rules::list::Kind;
use crate::rules::place::Place;

pub const PALINDROME: &Kind = &Kind {
    key: "palindrome",
    noun: "palindrome line",
    variant: "palindrome",
    sentence: |_, _| "Each grey palindrome line reads the same from either end.".into(),
    place: Place::Line,
    lower: |rule, rules| {
        let mirrored = rule.cells.iter().zip(rule.cells.iter().rev()).take(rule.cells.len() / 2);
        let pairs = mirrored.filter(|(one, other)| one != other).map(|(&one, &other)| [one, other]);
        Constraint::pairs(pairs, rules.size, |a, b| a == b)
    },
    figures: |rule, _| vec![Figure::along(&rule.cells, 0.18, Ink::Grey)],
    ..Kind::DEFAULT
};
