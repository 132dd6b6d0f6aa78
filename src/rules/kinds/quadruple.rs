//! Quadruples: a circle on a corner, listing digits.

use itertools::Itertools;

use crate::grid::DigitSet;
use crate::rules::constraint::{Constraint, Table};
use crate::rules::figure::{Figure, Ink, middle};
use crate::rules::list::{Argument, Kind};
use crate::rules::place::Place;

pub const QUADRUPLE: &Kind = &Kind {
    key: "quadruple",
    noun: "quadruple",
    variant: "quadruple",
    sentence: |_, _| {
        "The digits in a circle on a corner are all in the four cells round it.".into()
    },
    place: Place::Corner,
    argument: Argument::Digits,
    fault: |rule, _| (rule.digits.len() > 4).then(|| "has more than 4 digits".into()),
    lower: |rule, rules| {
        let (mut table, listed) = (Table::new(&rule.cells), rule.digits.iter().copied());
        let options = listed.clone().map(DigitSet::from).chain([rules.size.digits(); 4]).take(4);
        for order in options.permutations(4).unique() {
            table.add_case(listed.clone().collect(), |place| order[place]);
        }
        vec![Constraint::Table(table)]
    },
    figures: |rule, _| {
        let (at, rows) = (middle(&rule.cells), rule.digits.chunks(2));
        let top = if rows.len() > 1 { -0.095 } else { 0.0 };
        let labels = rows.zip([top, -top]).map(|(row, down)| Figure::Label {
            centre: at + (0.0, down),
            text: row.iter().join(" "),
            size: 0.2,
        });
        let circle = Figure::Dot { centre: at, radius: 0.27, ink: Ink::White };
        [circle].into_iter().chain(labels).collect()
    },
    ..Kind::DEFAULT
};
