//! Little killers: the sum of a diagonal, written outside the board.

use crate::rules::constraint::{Constraint, Sum};
use crate::rules::figure::{Figure, centre};
use crate::rules::list::{Argument, Kind};
use crate::rules::place::Place;

pub const LITTLE_KILLER: &Kind = &Kind {
    key: "little_killer",
    noun: "little killer",
    variant: "little-killer",
    sentence: |_, _| {
        "Each number with an arrow is the sum of that diagonal, where digits may repeat.".into()
    },
    place: Place::Diagonal,
    argument: Argument::Number("sum"),
    lower: |rule, _| {
        let terms = rule.cells.iter().map(|&cell| (cell, 1));
        vec![Constraint::Sum(Sum::of(terms, rule.number.unwrap_or(0).into()))]
    },
    figures: |rule, _| {
        let (first, step) = (rule.cells[0], Place::inwards(&rule.cells));
        let [tail, tip] = [0.73, 0.56].map(|back| centre(first) - step * back);
        let head = Figure::Sign(Figure::barbs(tip, step, 0.12));
        vec![Figure::outside(first, step * 1.06, rule.number), Figure::Sign(vec![tail, tip]), head]
    },
    ..Kind::DEFAULT
};
