//! Between lines, which have a circle at each end.

use itertools::{Itertools, iproduct};

use crate::grid::DigitSet;
use crate::rules::constraint::{Constraint, Table};
use crate::rules::figure::{Figure, Ink};
use crate::rules::list::Kind;
use crate::rules::place::Place;

pub const BETWEEN: &Kind = &Kind {
    key: "between",
    noun: "between line",
    variant: "between",
    sentence: |_, _| {
        "The digits on a line between two circles lie between those in the circles.".into()
    },
    place: Place::Line,
    fault: |rule, _| {
        let is_open = rule.cells.len() > 1 && rule.cells.iter().all_unique();
        (!is_open).then(|| "needs two ends, and cannot meet a cell twice".into())
    },
    lower: |rule, rules| {
        let (size, last, mut table) = (rules.size, rule.cells.len() - 1, Table::new(&rule.cells));
        for (start, end) in iproduct!(size.digits(), size.digits()) {
            let (low, high) = (start.min(end).get(), start.max(end).get());
            let inside = size.digits_where(|digit| low < digit && digit < high);
            if !inside.is_empty() || last == 1 {
                table.add_case(DigitSet::EMPTY, |place| match place {
                    0 => start.into(),
                    _ if place == last => end.into(),
                    _ => inside,
                });
            }
        }
        vec![Constraint::Table(table)]
    },
    figures: |rule, _| {
        let ends = [&rule.cells[..1], &rule.cells[rule.cells.len() - 1..]].map(Figure::circle);
        let line = Figure::along(&rule.cells, 0.05, Ink::DarkGrey);
        [line].into_iter().chain(ends.into_iter().flatten()).collect()
    },
    ..Kind::DEFAULT
};
