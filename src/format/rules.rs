//! Rules as a file states them, checked before the rest of the crate relies on them.

use itertools::Itertools;

use super::error::{Problem, malformed};
use crate::grid::{Cell, CellSet, Regions, Rules, Size};

pub fn size(side: usize) -> Result<Size, Problem> {
    Size::new(side).ok_or(Problem::Size(side))
}

/// A board's boxes or regions, from whichever of the two a file gives.
pub fn regions(
    size: Size,
    shape: Option<(usize, usize)>,
    letters: Option<&str>,
) -> Result<Regions, Problem> {
    match (shape, letters) {
        (Some(_), Some(_)) => Err(malformed!("A puzzle has `box` or `regions`, but not both")),
        (None, Some(letters)) => lettered(size, letters),
        (Some((width, height)), None) => Regions::box_shapes(size)
            .find(|boxes| *boxes == Regions::Boxes { width, height })
            .ok_or_else(|| malformed!("Boxes of {width} by {height} do not fit a {size} board")),
        (None, None) => Regions::box_shapes(size)
            .next()
            .ok_or_else(|| malformed!("A {size} board has no boxes, so it needs its regions")),
    }
}

/// A character a cell, with `.` for one in no region yet.
fn lettered(size: Size, letters: &str) -> Result<Regions, Problem> {
    let (count, area) = (letters.chars().count(), size.area());
    if count != area {
        return Err(malformed!("`regions` has {count} cells, not {area}"));
    }
    let labels = letters.chars().map(|letter| (letter != '.').then_some(letter));
    // Our own letters keep their numbers, so that a half-painted jigsaw reopens as it was.
    let ours = ('A'..).take(size.side()).collect_vec();
    let are_ours = labels.clone().flatten().all(|letter| ours.contains(&letter));
    grouped(size, if are_ours { ours } else { Vec::new() }, labels).map(Regions::Jigsaw)
}

/// A jigsaw's cells as [`regions`] reads them.
pub fn letters(rules: &Rules) -> Option<String> {
    let Regions::Jigsaw(regions) = &rules.regions else { return None };
    let letter = |cell: Cell| ('A'..).zip(regions).find(|(_, cells)| cells.contains(cell));
    Some(rules.size.in_reading_order().map(|cell| letter(cell).map_or('.', |it| it.0)).collect())
}

/// The cells with each label: those of `known` first, then the others as they appear.
fn grouped<L: PartialEq>(
    size: Size,
    mut known: Vec<L>,
    labels: impl Iterator<Item = Option<L>>,
) -> Result<Vec<CellSet>, Problem> {
    let mut regions = vec![CellSet::EMPTY; size.side()];
    for (cell, label) in size.in_reading_order().zip(labels) {
        let Some(label) = label else { continue };
        let number = known.iter().position(|it| *it == label).unwrap_or_else(|| {
            known.push(label);
            known.len() - 1
        });
        *regions.get_mut(number).ok_or_else(|| {
            malformed!("A {size} board has {} regions, but {cell} starts another", size.side())
        })? |= cell;
    }
    Ok(regions)
}

/// The rules, unless their windows or cages do not fit the board.
pub fn checked(rules: Rules) -> Result<Rules, Problem> {
    let size = rules.size;
    if rules.windows && !rules.can_have_windows() {
        return Err(malformed!("A {size} board has no room for windows"));
    }
    let mut caged = CellSet::EMPTY;
    for (number, cage) in (1..).zip(&rules.cages) {
        if cage.cells.is_empty() {
            return Err(malformed!("Cage {number} has no cells"));
        } else if let Some(cell) = (cage.cells - size.cells()).first() {
            return Err(malformed!("Cage {number} has {cell}, which is off the {size} board"));
        } else if let Some(cell) = (cage.cells & caged).first() {
            let other = 1 + rules.cages.iter().take_while(|it| !it.cells.contains(cell)).count();
            return Err(malformed!("Cages {other} and {number} overlap at {cell}"));
        }
        caged |= cage.cells;
    }
    Ok(rules)
}

/// The first region with a wrong number of cells, as a clause: "region B has 7 cells, not 9".
pub fn unfinished_region(rules: &Rules) -> Option<String> {
    let Regions::Jigsaw(regions) = &rules.regions else { return None };
    let side = rules.size.side();
    let (letter, cells) = ('A'..).zip(regions).find(|(_, cells)| cells.len() != side)?;
    let (count, plural) = (cells.len(), if cells.len() == 1 { "" } else { "s" });
    Some(match cells.in_reading_order().next() {
        Some(first) => format!("the region at {first} has {count} cell{plural}, not {side}"),
        None => format!("region {letter} has no cells"),
    })
}
