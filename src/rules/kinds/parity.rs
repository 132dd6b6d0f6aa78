//! Cells whose digits are even, odd, or among some given pencil marks.

use itertools::Itertools;

use crate::grid::DigitSet;
use crate::rules::constraint::Constraint;
use crate::rules::figure::{Figure, Ink, centre};
use crate::rules::list::{Argument, Kind, Rule};
use crate::rules::place::Place;

pub const EVEN: &Kind = &Kind {
    key: "even",
    noun: "grey square",
    sentence: |_, _| "Digits on a grey square are even.".into(),
    lower: |rule, rules| each(rule, rules.size.digits_where(|digit| digit % 2 == 0)),
    figures: |rule, _| {
        let square = |&cell| Figure::Square { centre: centre(cell), side: 0.7, ink: Ink::Grey };
        rule.cells.iter().map(square).collect()
    },
    ..PARITY
};

pub const ODD: &Kind = &Kind {
    key: "odd",
    noun: "grey disc",
    sentence: |_, _| "Digits on a grey disc are odd.".into(),
    lower: |rule, rules| each(rule, rules.size.digits_where(|digit| digit % 2 == 1)),
    figures: |rule, _| {
        rule.cells.chunks(1).map(|cell| Figure::along(cell, 0.72, Ink::Grey)).collect()
    },
    ..PARITY
};

const PARITY: Kind =
    Kind { variant: "even-odd", is_generated: true, place: Place::Cell, ..Kind::DEFAULT };

pub const ONLY: &Kind = &Kind {
    key: "only",
    noun: "given list",
    variant: "pencilmark",
    sentence: |_, _| "Each cell with small digits along its foot holds one of them.".into(),
    place: Place::Cell,
    argument: Argument::Digits,
    lower: |rule, _| each(rule, rule.digits.iter().copied().collect()),
    figures: |rule, _| {
        let (text, size) =
            (rule.digits.iter().join(""), (1.4 / rule.digits.len() as f64).min(0.19));
        let label =
            |&cell| Figure::Label { centre: centre(cell) + (0.0, 0.37), text: text.clone(), size };
        rule.cells.iter().map(label).collect()
    },
    ..Kind::DEFAULT
};

fn each(rule: &Rule, digits: DigitSet) -> Vec<Constraint> {
    rule.cells.iter().map(|&cell| Constraint::Only(cell, digits)).collect()
}
