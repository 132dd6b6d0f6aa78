//! Clones: two lists of cells that hold the same digits, in order.

use crate::rules::constraint::Constraint;
use crate::rules::figure::{Figure, Ink, centre};
use crate::rules::list::{Argument, Kind};
use crate::rules::place::Place;

pub const CLONE: &Kind = &Kind {
    key: "clone",
    noun: "clone",
    variant: "clone",
    sentence: |_, _| "Two shapes of one colour hold the same digits in the same places.".into(),
    place: Place::Area,
    argument: Argument::Cells("twin"),
    fault: |rule, _| {
        let (count, twins) = (rule.cells.len(), rule.others.len());
        (count != twins).then(|| format!("has {count} cells, but its twin has {twins}"))
    },
    lower: |rule, rules| {
        let pairs = rule.cells.iter().zip(&rule.others).filter(|(cell, twin)| cell != twin);
        Constraint::pairs(pairs.map(|(&cell, &twin)| [cell, twin]), rules.size, |a, b| a == b)
    },
    figures: |rule, _| {
        const HUES: [u32; 7] =
            [0x8890A0, 0xE0B000, 0x20B0A0, 0xE06090, 0x70B030, 0x9070F0, 0xE07030];
        // By its place, so that two clones seldom share a colour.
        let ink = Ink::Hue(HUES[rule.cells[0].index() % HUES.len()]);
        rule.area()
            .iter()
            .map(|cell| Figure::Square { centre: centre(cell), side: 0.88, ink })
            .collect()
    },
    ..Kind::DEFAULT
};
