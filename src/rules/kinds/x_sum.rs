//! X-sums.

use crate::rules::combinations::combinations;
use crate::rules::constraint::{Constraint, Table};
use crate::rules::figure::{Figure, Ink, centre};
use crate::rules::list::{Argument, Kind};
use crate::rules::place::Place;

pub const X_SUM: &Kind = &Kind {
    key: "x_sum",
    noun: "X-sum",
    variant: "x-sum",
    sentence: |_, _| {
        "Each circled number outside is the sum of the first X digits from it, where X is the first.".into()
    },
    place: Place::Row,
    argument: Argument::Number("sum"),
    is_directed: true,
    part: |rule, cell| (rule.cells[0] == cell).then_some("the first cell"),
    lower: |rule, rules| {
        let (all, mut table) = (rules.size.digits(), Table::new(&rule.cells));
        for first in all {
            let (count, sum) = (usize::from(first.get()), i32::from(rule.number.unwrap_or(0)));
            for rest in combinations(all - first, count - 1, sum - count as i32) {
                table.add_case(all, |place| match place {
                    0 => first.into(),
                    _ if place < count => rest,
                    _ => all - first - rest,
                });
            }
        }
        vec![Constraint::Table(table)]
    },
    figures: |rule, _| {
        let step = centre(rule.cells[1]) - centre(rule.cells[0]);
        let at = Place::Row.anchor(&rule.cells);
        let disc = |width, ink| Figure::Stroke { points: vec![at], width, ink };
        let number = Figure::outside(rule.cells[0], step, rule.number);
        vec![disc(0.72, Ink::DarkGrey), disc(0.65, Ink::Paper), number]
    },
    ..Kind::DEFAULT
};
