//! Further houses: one of any shape, or the disjoint groups.

use itertools::Itertools;

use crate::grid::CellSet;
use crate::rules::constraint::Constraint;
use crate::rules::figure::{Figure, centre};
use crate::rules::list::Kind;
use crate::rules::place::Place;

pub const HOUSE: &Kind = &Kind {
    key: "house",
    noun: "extra region",
    variant: "extra-region",
    sentence: |rule, _| match rule.area().is_straight() {
        true => "The marked diagonal holds every digit once.".into(),
        false => "Each shaded region holds every digit once.".into(),
    },
    place: Place::Area,
    fault: |rule, size| {
        let (count, side) = (rule.area().len(), size.side());
        (count != side).then(|| format!("has {count} cells, not {side}"))
    },
    peers: "its extra region",
    twins: "in one extra region",
    lower: |rule, _| vec![Constraint::House(rule.area())],
    figures: |rule, _| match rule.area().in_reading_order().map(centre).collect_vec()[..] {
        [first, second, .., last] if rule.area().is_straight() => {
            let half_a_step = (second - first) / 2.0;
            vec![Figure::Diagonal([first - half_a_step, last + half_a_step])]
        }
        _ => vec![Figure::Shade(rule.area())],
    },
    ..Kind::DEFAULT
};

pub const DISJOINT_GROUPS: &Kind = &Kind {
    key: "disjoint_groups",
    noun: "disjoint group",
    variant: "disjoint",
    sentence: |_, _| "Cells in the same place of their boxes hold different digits.".into(),
    suits: |rules| !rules.is_jigsaw(),
    peers: "its disjoint group",
    twins: "in one disjoint group",
    lower: |_, rules| {
        let mut groups = vec![CellSet::EMPTY; rules.size.side()];
        for region in rules.region_cells() {
            groups
                .iter_mut()
                .zip(region.in_reading_order())
                .for_each(|(group, cell)| *group |= cell);
        }
        groups.into_iter().map(Constraint::House).collect()
    },
    ..Kind::DEFAULT
};
