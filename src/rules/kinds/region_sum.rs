//! Region sum lines. A loop must start at the border of a box.

use itertools::Itertools;

use crate::grid::Cell;
use crate::rules::constraint::{Constraint, Sum};
use crate::rules::figure::{Figure, Ink};
use crate::rules::list::Kind;
use crate::rules::place::Place;

pub const REGION_SUM: &Kind = &Kind {
    key: "region_sum",
    noun: "region sum line",
    variant: "region-sum",
    sentence: |_, _| "The thick borders cut a blue line into parts with equal sums.".into(),
    place: Place::Line,
    lower: |rule, rules| {
        let regions = rules.region_cells();
        let region_of = |cell: &Cell| regions.iter().position(|cells| cells.contains(*cell));
        let parts = rule.cells[..].chunk_by(|one, next| region_of(one) == region_of(next));
        let terms = |part: &[Cell], sign| part.iter().map(|&cell| (cell, sign)).collect_vec();
        // Neighbouring parts would be enough, but the others save a search.
        let pairs =
            parts.enumerate().array_combinations().filter(|[one, other]| other.0 - one.0 <= 3);
        let sums =
            pairs.map(|[one, other]| Sum::of([terms(one.1, 1), terms(other.1, -1)].concat(), 0));
        sums.filter(|sum| sum.terms().next().is_some()).map(Constraint::Sum).collect()
    },
    figures: |rule, _| vec![Figure::along(&rule.cells, 0.16, Ink::Hue(0x18B4FF))],
    ..Kind::DEFAULT
};
