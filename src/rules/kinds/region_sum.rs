//! Region sum lines. A loop repeats its first cell at the end, or else starts at a box's border.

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
        let mut cells = rule.cells.clone();
        if cells.len() > 2 && cells.first() == cells.last() {
            cells.pop();
            let border = cells.iter().position(|cell| region_of(cell) != region_of(&rule.cells[0]));
            cells.rotate_left(border.unwrap_or(0));
        }
        let parts = cells.chunk_by(|one, next| region_of(one) == region_of(next));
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
