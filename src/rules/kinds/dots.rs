//! Kropki's dots, and the rules by which a missing dot says something too.

use crate::rules::constraint::Constraint;
use crate::rules::figure::{Figure, Ink, middle};
use crate::rules::list::{Argument, Kind, Rule, Rules};
use crate::rules::place::Place;

pub const WHITE: &Kind = &Kind {
    key: "white_dot",
    noun: "white dot",
    sentence: |rule, _| match rule.number {
        None | Some(1) => "Digits joined by a white dot differ by 1.".into(),
        Some(_) => "Digits joined by a numbered white dot differ by that number.".into(),
    },
    argument: Argument::OptionalNumber("difference"),
    lower: |rule, rules| {
        let difference = rule.number.unwrap_or(1);
        Constraint::pairs(rule.steps(), rules.size, |a, b| u16::from(a.abs_diff(b)) == difference)
    },
    figures: |rule, _| dot(rule, 1, Ink::White),
    ..DOT
};

pub const BLACK: &Kind = &Kind {
    key: "black_dot",
    noun: "black dot",
    sentence: |rule, _| match rule.number {
        None | Some(2) => "Of two digits joined by a black dot, one is double the other.".into(),
        Some(_) => "At a numbered black dot, one digit is that many times the other.".into(),
    },
    argument: Argument::OptionalNumber("ratio"),
    lower: |rule, rules| {
        let ratio = u32::from(rule.number.unwrap_or(2));
        let is_multiple = |a: u8, b: u8| u32::from(a.max(b)) == ratio * u32::from(a.min(b));
        Constraint::pairs(rule.steps(), rules.size, is_multiple)
    },
    figures: |rule, _| dot(rule, 2, Ink::Black),
    ..DOT
};

const DOT: Kind =
    Kind { variant: "kropki", is_generated: true, place: Place::Edge, ..Kind::DEFAULT };

fn dot(rule: &Rule, usual: u16, ink: Ink) -> Vec<Figure> {
    let at = middle(&rule.cells);
    let Some(number) = rule.number.filter(|&number| number != usual) else {
        return vec![Figure::Dot { centre: at, radius: 0.11, ink }];
    };
    let label = Figure::Label { centre: at, text: number.to_string(), size: 0.22 };
    vec![Figure::Dot { centre: at, radius: 0.15, ink }, label]
}

pub const ALL: &Kind = &Kind {
    key: "all_dots",
    variant: "all dots",
    sentence: |_, _| {
        "Neighbours with no dot neither differ by 1, nor is one double the other.".into()
    },
    lower: |_, rules| unmarked(rules, |a, b| a.abs_diff(b) != 1 && a.max(b) != 2 * a.min(b)),
    ..NO_DOT
};

pub const ALL_WHITE: &Kind = &Kind {
    key: "all_white_dots",
    variant: "all white dots",
    sentence: |_, _| "Neighbours with no dot do not differ by 1.".into(),
    lower: |_, rules| unmarked(rules, |a, b| a.abs_diff(b) != 1),
    ..NO_DOT
};

pub const ALL_BLACK: &Kind = &Kind {
    key: "all_black_dots",
    variant: "all black dots",
    sentence: |_, _| "Of two neighbours with no dot, neither is double the other.".into(),
    lower: |_, rules| unmarked(rules, |a, b| a.max(b) != 2 * a.min(b)),
    ..NO_DOT
};

const NO_DOT: Kind = Kind { noun: "edge with no dot", ..Kind::DEFAULT };

/// A dot of either colour excuses its pair.
fn unmarked(rules: &Rules, passes: fn(u8, u8) -> bool) -> Vec<Constraint> {
    Constraint::pairs(rules.edges_without(&[WHITE, BLACK]), rules.size, passes)
}
