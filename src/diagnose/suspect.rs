//! Repairs gathered by the place that a person would check on the paper.

use super::repair::{AnySlip, Repair};
use super::rule_slip::RuleSlip;
use super::slip::{Slip, name};
use crate::grid::{Cell, CellSet};

/// Repairs that differ only in the digit for one cell, or in the sum of one cage.
#[derive(Clone, PartialEq, Debug)]
pub struct Suspect {
    /// The cells to letter: one, or a cage, or none for a forgotten rule.
    pub cells: CellSet,
    /// For a classic puzzle's clue, at most 32 characters: "Row 5, column 3: 9 → 6 or 2".
    pub label: String,
    /// At least one, most likely first.
    pub repairs: Vec<Repair>,
}

/// The suspects, in the order of their likeliest repairs.
pub fn gather<'a>(repairs: impl Iterator<Item = &'a Repair>) -> Vec<Suspect> {
    let mut groups: Vec<Vec<Repair>> = Vec::new();
    for repair in repairs {
        match groups.iter_mut().find(|group| place(group[0].slip) == place(repair.slip)) {
            Some(group) => group.push(repair.clone()),
            None => groups.push(vec![repair.clone()]),
        }
    }
    let suspect = |repairs: Vec<Repair>| {
        let (cells, label) = match (repairs[0].slip, &repairs[..]) {
            (AnySlip::Clue(slip), _) => (slip.cell().into(), label(slip, choices(&repairs))),
            (_, [only]) => (only.cells, only.text.clone()),
            (_, all) => {
                let head =
                    all[0].cells.in_reading_order().take(1).map(Cell::in_words).collect::<String>();
                (all[0].cells, format!("The cage at {head}: sum {}", choices(all)))
            }
        };
        Suspect { cells, label, repairs }
    };
    groups.into_iter().map(suspect).collect()
}

/// The slip, less the number that only the paper can tell.
fn place(mut slip: AnySlip) -> AnySlip {
    match &mut slip {
        AnySlip::Clue(slip) => slip.open_key().into_iter().for_each(|key| *key = None),
        AnySlip::Rule(RuleSlip::WrongSum { meant, .. }) => *meant = 0,
        AnySlip::Rule(_) | AnySlip::Mark(_) => {}
    }
    slip
}

fn choices(repairs: &[Repair]) -> String {
    match repairs.iter().map(|repair| repair.choice.to_lowercase()).collect::<Vec<_>>().as_slice() {
        [first, second] => format!("{first} or {second}"),
        [first, second, ..] => format!("{first}, {second}…"),
        only => only.concat(),
    }
}

fn label(slip: Slip, choices: String) -> String {
    let advice = match slip {
        Slip::WrongKey { typed: None, .. } => format!("add {choices}"),
        Slip::WrongKey { typed, meant: None, .. } if choices == name(None) => {
            format!("remove {}", name(typed))
        }
        Slip::WrongKey { typed, .. } => format!("{} → {choices}", name(typed)),
        Slip::Misplaced { digit, from, to } => match way(from, to) {
            Some(way) => format!("move {digit} {way}"),
            None => format!("move to {to}"),
        },
        Slip::Swapped { digits: [first, second], .. } => format!("swap {first} and {second}"),
        Slip::Skipped { .. } => "key skipped".to_owned(),
        Slip::Doubled { .. } => "key doubled".to_owned(),
    };
    format!("{}: {advice}", slip.cell().as_heading())
}

fn way(from: Cell, to: Cell) -> Option<&'static str> {
    let step = |from: usize, to: usize| to as isize - from as isize;
    match (step(from.row(), to.row()), step(from.column(), to.column())) {
        (0, -1) => Some("left"),
        (0, 1) => Some("right"),
        (-1, 0) => Some("up"),
        (1, 0) => Some("down"),
        _ => None,
    }
}
