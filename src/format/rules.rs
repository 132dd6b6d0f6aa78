//! Rules as a file states them, checked before the rest of the crate relies on them.

use itertools::Itertools;

use super::error::{Problem, malformed};
use crate::grid::{Cell, CellSet, Size};
use crate::rules::kinds::houses::HOUSE;
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Cage, Geometry, Place, Regions, Rule, Rules};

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

/// Several times as many marks as the fullest published puzzles have.
const MOST_RULES: usize = 2000;

/// The rules less their repeats, unless there are more than any puzzle has.
pub fn few_enough(rules: Vec<Rule>) -> Result<impl Iterator<Item = Rule>, Problem> {
    match rules.len() {
        ..=MOST_RULES => Ok(rules.into_iter().unique()),
        count => Err(malformed!("There are {count} rules, and a puzzle can have {MOST_RULES}")),
    }
}

/// `fault` ends the sentence: "The thermometer at r1c1 …".
pub fn malformed_rule(rule: &Rule, fault: &str) -> Problem {
    match (rule.kind.place, rule.cells.first()) {
        (Place::Board, _) => malformed!("The rule {} {fault}", rule.kind.key),
        (_, Some(first)) => malformed!("The {} at {first} {fault}", rule.kind.noun),
        (_, None) => malformed!("One {} {fault}", rule.kind.noun),
    }
}

/// The rules, unless one is malformed or does not fit the board.
pub fn checked(rules: Rules) -> Result<Rules, Problem> {
    let size = rules.size;
    if rules.has(WINDOWS) && !rules.can_have(WINDOWS) {
        return Err(malformed!("A {size} board has no room for windows"));
    }
    let mut caged = CellSet::EMPTY;
    for (number, cage) in (1..).zip(rules.cages()) {
        if cage.cells.is_empty() {
            return Err(malformed!("Cage {number} has no cells"));
        } else if let Some(cell) = (cage.cells - size.cells()).first() {
            return Err(malformed!("Cage {number} has {cell}, which is off the {size} board"));
        } else if let Some(cell) = (cage.cells & caged).first() {
            let other = 1 + rules.cages().take_while(|it| !it.cells.contains(cell)).count();
            return Err(malformed!("Cages {other} and {number} overlap at {cell}"));
        }
        caged |= cage.cells;
    }
    for rule in rules.list() {
        rule.check(&rules).map_err(|fault| malformed_rule(rule, &fault))?;
    }
    let outside = rules.list().iter().filter(|rule| rule.kind.place.is_outside());
    if let Some(rule) = outside.duplicates_by(|rule| (rule.kind, &rule.cells)).next() {
        return Err(malformed_rule(rule, "has two different sums"));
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

/// The regions that a label for each cell makes: boxes, if that is what they are.
pub fn labelled_regions<L: PartialEq>(
    size: Size,
    label: impl Fn(Cell) -> Option<L>,
) -> Result<Regions, Problem> {
    let regions = grouped(size, Vec::new(), size.in_reading_order().map(label))?;
    let are_these = |boxes: &Regions| boxes.cells(size) == regions;
    Ok(Regions::box_shapes(size).find(are_these).unwrap_or(Regions::Jigsaw(regions)))
}

/// The same from each region's cells.
pub fn listed_regions(size: Size, regions: &[CellSet]) -> Result<Regions, Problem> {
    let mut covered = CellSet::EMPTY;
    for &cells in regions {
        if let Some(cell) = (cells & covered).first() {
            return Err(malformed!("Two regions overlap at {cell}"));
        }
        covered |= cells;
    }
    labelled_regions(size, |cell| regions.iter().position(|cells| cells.contains(cell)))
}

/// Whether the labels lie in patches as large as a row, unlike the digits of any puzzle.
pub fn is_map<L: PartialEq>(size: Size, label: impl Fn(Cell) -> L) -> bool {
    let cells = || size.in_reading_order();
    let is_joined = |&cell: &Cell| size.neighbours(cell).any(|next| label(next) == label(cell));
    let fills_a_region =
        |cell| cells().filter(|&it| label(it) == label(cell)).count() == size.side();
    // A few cells may touch their region only at a corner.
    cells().all(fills_a_region) && cells().filter(is_joined).count() * 4 > size.area() * 3
}

/// The size and the regions, if the word is a map with a letter for each cell.
pub fn lettered_map(word: &str) -> Option<(Size, Regions)> {
    let size = Size::with_area(word.len())?;
    let label = |cell| word.as_bytes()[size.place_of(cell)];
    (word.bytes().all(|it| it.is_ascii_alphabetic()) && is_map(size, label)).then_some(())?;
    Some((size, labelled_regions(size, |cell| Some(label(cell))).ok()?))
}

/// The patches into which the board falls, when `joins` tells which neighbours belong together.
pub fn patches(size: Size, joins: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let (mut patches, mut left) = (Vec::new(), size.cells());
    while let Some(first) = left.first() {
        let (before, mut edge) = (left, vec![first]);
        left -= first;
        while let Some(cell) = edge.pop() {
            for next in size.neighbours(cell) {
                if left.contains(next) && joins(cell, next) {
                    left -= next;
                    edge.push(next);
                }
            }
        }
        patches.push(before - left);
    }
    patches
}

/// Cages, each of which has its sum written in one of its cells and 0 in the others.
pub fn summed(patches: Vec<CellSet>, sum_in: impl Fn(Cell) -> u16) -> Result<Vec<Cage>, Problem> {
    let cage = |cells: CellSet| {
        let cage = Cage { cells, sum: None };
        match cells.iter().map(&sum_in).filter(|&sum| sum > 0).at_most_one() {
            Ok(Some(sum)) => Ok(Cage { sum: Some(sum), ..cage }),
            Ok(None) => Err(malformed!("The cage at {} has no sum", cage.head())),
            Err(_) => Err(malformed!("The cage at {} has several sums", cage.head())),
        }
    };
    patches.into_iter().map(cage).collect()
}

/// The rules that make houses of these groups, beyond those that the board has: the diagonals and the
/// windows if they are all there, and a further house for each of the rest.
pub fn of_houses(board: &Rules, groups: &[CellSet]) -> Vec<Rule> {
    if groups.is_empty() {
        return Vec::new();
    }
    let houses = |rules: Rules| {
        let geometry = Geometry::of(rules);
        geometry.houses().iter().map(|house| geometry.cells(house)).collect_vec()
    };
    // The board's other rules may not have been checked yet.
    let plain = Rules::new(board.size, board.regions.clone());
    let (mut known, mut rules) = (houses(plain.clone()), Vec::new());
    for kind in [DIAGONALS, WINDOWS].into_iter().filter(|kind| board.can_have(kind)) {
        let with = houses(plain.clone().with(kind));
        if board.has(kind) || with.iter().all(|it| known.contains(it) || groups.contains(it)) {
            known.extend(with);
            rules.push(kind.into());
        }
    }
    let others = groups.iter().unique().filter(|group| !known.contains(group));
    rules.retain(|rule| !board.list().contains(rule));
    rules.extend(others.map(|group| Rule::new(HOUSE, group.in_reading_order())));
    rules
}

/// Adds those rules. Says whether that accounts for all the groups, as one of another size is no house.
pub fn take_groups(rules: &mut Rules, groups: &[CellSet]) -> bool {
    let are_houses =
        groups.len() <= MOST_RULES && groups.iter().all(|it| it.len() == rules.size.side());
    if are_houses {
        of_houses(rules, groups).into_iter().for_each(|rule| rules.add(rule));
    }
    are_houses
}
