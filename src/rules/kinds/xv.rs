//! An X or a V between two cells, for the Roman numeral that they add up to.

use crate::rules::constraint::Constraint;
use crate::rules::figure::{Figure, Ink, middle};
use crate::rules::list::Kind;
use crate::rules::place::Place;

pub const X: &Kind = &Kind {
    key: "x",
    noun: "X",
    sentence: |_, _| "Digits joined by an X add up to 10.".into(),
    lower: |rule, rules| Constraint::pairs(rule.steps(), rules.size, |a, b| a + b == 10),
    ..NUMERAL
};

pub const V: &Kind = &Kind {
    key: "v",
    noun: "V",
    sentence: |_, _| "Digits joined by a V add up to 5.".into(),
    lower: |rule, rules| Constraint::pairs(rule.steps(), rules.size, |a, b| a + b == 5),
    ..NUMERAL
};

const NUMERAL: Kind = Kind {
    variant: "xv",
    is_generated: true,
    place: Place::Edge,
    figures: |rule, _| {
        let (at, text) = (middle(&rule.cells), rule.kind.noun.into());
        vec![
            Figure::Dot { centre: at, radius: 0.16, ink: Ink::Paper },
            Figure::Label { centre: at, text, size: 0.32 },
        ]
    },
    ..Kind::DEFAULT
};

pub const ALL: &Kind = &Kind {
    key: "all_xv",
    noun: "edge with no X or V",
    variant: "all X and V",
    sentence: |_, _| "Neighbours with no X or V add up to neither 10 nor 5.".into(),
    lower: |_, rules| {
        Constraint::pairs(rules.edges_without(&[X, V]), rules.size, |a, b| !matches!(a + b, 5 | 10))
    },
    ..Kind::DEFAULT
};
