//! Repairs gathered by the place that a person would check on the paper.

use super::Repair;
use super::slip::{Key, Slip, name};
use crate::grid::{Cell, CellSet};

/// Repairs that differ only in the digit for one cell.
#[derive(Clone, PartialEq, Debug)]
pub struct Suspect {
    /// The cells to letter: one, or a cage, or none for a forgotten rule.
    pub cells: CellSet,
    /// At most 32 characters: "Row 5, column 3: 9 → 6 or 2".
    pub label: String,
    /// At least one, most likely first.
    pub repairs: Vec<Repair>,
}

/// The suspects, in the order of their likeliest repairs.
pub fn gather(repairs: &[Repair]) -> Vec<Suspect> {
    let mut groups: Vec<Vec<Repair>> = Vec::new();
    for repair in repairs {
        match groups.iter_mut().find(|group| place(group[0].slip) == place(repair.slip)) {
            Some(group) => group.push(repair.clone()),
            None => groups.push(vec![repair.clone()]),
        }
    }
    let suspect = |repairs: Vec<Repair>| {
        let cells = repairs[0].slip.cell().into();
        Suspect { cells, label: label(&repairs), repairs }
    };
    groups.into_iter().map(suspect).collect()
}

/// The slip, less the digit that only the paper can tell.
fn place(mut slip: Slip) -> Slip {
    if let Some(key) = open_key(&mut slip) {
        *key = None;
    }
    slip
}

pub fn choice(mut slip: Slip) -> String {
    open_key(&mut slip).map_or(String::new(), |key| key.map_or("Blank".into(), |it| it.to_string()))
}

fn open_key(slip: &mut Slip) -> Option<&mut Key> {
    match slip {
        Slip::WrongKey { meant, .. } | Slip::Skipped { meant, .. } => Some(meant),
        Slip::Doubled { lost, .. } => Some(lost),
        Slip::Misplaced { .. } | Slip::Swapped { .. } => None,
    }
}

fn label(repairs: &[Repair]) -> String {
    let slip = repairs[0].slip;
    let keys = repairs.iter().filter_map(|repair| open_key(&mut { repair.slip }).copied());
    let choices = match keys.map(name).collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [first, second] => format!("{first} or {second}"),
        [first, second, ..] => format!("{first}, {second}…"),
    };
    let advice = match slip {
        Slip::WrongKey { typed: None, .. } => format!("add {choices}"),
        Slip::WrongKey { typed, meant: None, .. } if repairs.len() == 1 => {
            format!("remove {}", name(typed))
        }
        Slip::WrongKey { typed, .. } => format!("{} → {choices}", name(typed)),
        Slip::Misplaced { digit, from, to } => match way(from, to) {
            Some(way) => format!("{digit} goes {way}"),
            None => format!("move to {to}"),
        },
        Slip::Swapped { digits: [first, second], .. } => format!("swap {first} and {second}"),
        Slip::Skipped { .. } => "key skipped".to_owned(),
        Slip::Doubled { .. } => "key doubled".to_owned(),
    };
    format!("{}: {advice}", slip.cell().as_heading())
}

fn way(from: Cell, to: Cell) -> Option<&'static str> {
    let ways = [(0, -1, "left"), (0, 1, "right"), (-1, 0, "up"), (1, 0, "down")];
    let leads_there = |&(down, right, _): &_| from.offset(down, right) == Some(to);
    ways.into_iter().find(leads_there).map(|(.., way)| way)
}
