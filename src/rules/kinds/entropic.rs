//! Entropic lines.

use itertools::Itertools;

use crate::grid::{DigitSet, Size};
use crate::rules::constraint::{Constraint, Table};
use crate::rules::figure::{Figure, Ink};
use crate::rules::list::Kind;
use crate::rules::place::Place;

pub const ENTROPIC: &Kind = &Kind {
    key: "entropic",
    noun: "entropic line",
    variant: "entropic",
    sentence: |_, _| {
        "Any three cells in a row on a peach line hold one each of 1–3, 4–6 and 7–9.".into()
    },
    place: Place::Line,
    suits: |rules| rules.size == Size::CLASSIC,
    lower: |rule, _| {
        // The three bands come round in the same order all along the line.
        let mut table = Table::new(&rule.cells);
        let cells = table.cells.clone();
        for bands in [0o7, 0o70, 0o700].map(DigitSet::from_bits).into_iter().permutations(3) {
            table.add_case(DigitSet::EMPTY, |place| {
                let visits = rule.cells.iter().positions(|&cell| cell == cells[place]);
                visits.fold(Size::CLASSIC.digits(), |left, nth| left & bands[nth % 3])
            });
        }
        vec![Constraint::Table(table)]
    },
    figures: |rule, _| vec![Figure::along(&rule.cells, 0.22, Ink::Hue(0xFF7A50))],
    ..Kind::DEFAULT
};
