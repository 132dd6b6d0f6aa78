//! Renban lines.

use crate::rules::constraint::{Constraint, Table};
use crate::rules::figure::{Figure, Ink};
use crate::rules::list::Kind;
use crate::rules::place::Place;

pub const RENBAN: &Kind = &Kind {
    key: "renban",
    noun: "renban line",
    variant: "renban",
    is_generated: true,
    sentence: |_, _| {
        "Each purple renban line holds a run of consecutive digits, in any order.".into()
    },
    place: Place::Line,
    fault: |rule, size| {
        let (count, side) = (rule.area().len(), size.side());
        (count > side).then(|| format!("has {count} cells, but there are only {side} digits"))
    },
    peers: "its renban line",
    twins: "on one renban line",
    lower: |rule, rules| {
        let mut table = Table::new(&rule.cells);
        let count = table.cells.len() as u8;
        for lowest in 1..=rules.size.side() as u8 + 1 - count {
            let run = rules.size.digits_where(|digit| (lowest..lowest + count).contains(&digit));
            table.add_case(run, |_| run);
        }
        vec![Constraint::Differ(rule.area()), Constraint::Table(table)]
    },
    figures: |rule, _| vec![Figure::along(&rule.cells, 0.26, Ink::Hue(0xD040F0))],
    ..Kind::DEFAULT
};
