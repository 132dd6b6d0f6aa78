//! Sandwich sums.

use itertools::{Itertools, iproduct};

use crate::grid::{DigitSet, Size};
use crate::rules::combinations::combinations;
use crate::rules::constraint::{Constraint, Table};
use crate::rules::figure::{Figure, centre};
use crate::rules::list::{Argument, Kind};
use crate::rules::place::Place;

pub const SANDWICH: &Kind = &Kind {
    key: "sandwich",
    noun: "sandwich",
    variant: "sandwich",
    is_generated: true,
    sentence: |_, size| {
        format!(
            "Each number outside is the sum of the digits between the 1 and the {} of its line.",
            size.side()
        )
    },
    aside: |rule, size| {
        let (inner, sum) = (size.digits() - crusts(size), rule.number?);
        let ways = (0..size.side()).flat_map(|count| combinations(inner, count, sum.into()));
        let ways = ways.collect_vec();
        let (fewest, most) = (ways.first()?.len(), ways.last()?.len());
        let each = ways.iter().map(|way| {
            let digits = way.iter().map(|digit| digit.get()).join(" + ");
            if way.has_several() { digits } else { format!("a lone {digits}") }
        });
        Some(match ways.len() {
            _ if sum == 0 => "For 0, those two stand side by side.".into(),
            ..=4 => format!("Here {sum} is {}.", { each }.join(" or ")),
            _ if fewest == most => format!("Here {sum} takes {most} cells."),
            _ => format!("Here {sum} takes from {fewest} to {most} cells."),
        })
    },
    place: Place::Row,
    argument: Argument::Number("sum"),
    lower: |rule, rules| {
        let (side, all, mut table) =
            (rules.size.side(), rules.size.digits(), Table::new(&rule.cells));
        let crusts = crusts(rules.size);
        for count in 0..side - 1 {
            let fillings = combinations(all - crusts, count, rule.number.unwrap_or(0).into());
            for (filling, first) in iproduct!(fillings, 0..side - count - 1) {
                table.add_case(all, |place| match place.checked_sub(first) {
                    Some(0) => crusts,
                    Some(after) if after <= count => filling,
                    Some(after) if after == count + 1 => crusts,
                    _ => all - crusts - filling,
                });
            }
        }
        vec![Constraint::Table(table)]
    },
    figures: |rule, _| {
        vec![Figure::outside(
            rule.cells[0],
            centre(rule.cells[1]) - centre(rule.cells[0]),
            rule.number,
        )]
    },
    name: |rule, _, _| {
        let (first, sum) = (rule.cells[0], rule.number.unwrap_or(0));
        match first.row() == rule.cells[1].row() {
            true => format!("the {sum} sandwich of row {}", first.row() + 1),
            false => format!("the {sum} sandwich of column {}", first.column() + 1),
        }
    },
    ..Kind::DEFAULT
};

/// The lowest digit and the highest.
fn crusts(size: Size) -> DigitSet {
    size.digits_where(|digit| digit == 1 || usize::from(digit) == size.side())
}
