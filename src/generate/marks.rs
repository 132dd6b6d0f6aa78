//! Laying out lines, dots and other marks as a setter would: the pattern comes first, made of simple
//! strokes and their mirror images, and the digits are then found to suit it.

use itertools::Itertools;

use super::dice::Dice;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, CellSet, Size, SizedGrid};
use crate::rules::{Argument, Kind, Place, Puzzle, Rule, Rules};
use crate::solve::Budget;

/// Clockwise, so that a step of one in the list is a bend of 45°.
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The percentage of cells to cover, and how many strokes are tried to get there.
const COVER: usize = 48;
const STROKES: usize = 150;

/// Where a symmetry takes a row and a column, on a board whose last is the third number.
type Image = fn(usize, usize, usize) -> (usize, usize);

const HALF_TURN: Image = |row, column, last| (last - row, last - column);
const MIRROR: Image = |row, column, last| (row, last - column);
const SYMMETRIES: [&[Image]; 4] = [
    &[HALF_TURN],
    &[MIRROR],
    &[HALF_TURN, MIRROR, |row, column, last| (last - row, column)],
    &[
        HALF_TURN,
        |row, column, last| (column, last - row),
        |row, column, last| (last - column, row),
    ],
];

/// Adds marks of these kinds, keeping the rules solvable. `None` if a variant got none.
pub fn laid_out(
    mut rules: Rules,
    kinds: &[&'static Kind],
    dice: &mut Dice,
    cancel: &Cancel,
) -> Result<Option<Rules>, Cancelled> {
    let (size, symmetry) = (rules.size, SYMMETRIES[dice.among(0..=SYMMETRIES.len() - 1)]);
    let families = kinds[..].chunk_by(|one, next| one.variant == next.variant).collect_vec();
    let (mut covered, mut laid) = (CellSet::EMPTY, 0);
    // Each stroke's slanting steps, by the two cells beside them, which no other stroke may join.
    let mut crossings: Vec<CellSet> = Vec::new();
    for _ in 0..STROKES {
        if laid >= families.len() && 100 * covered.len() >= COVER * size.area() {
            break;
        }
        let family = families[laid % families.len()];
        let Some(stroke) = stroke(family[0].place, size, dice) else { continue };
        let image = |image: &Image| {
            let places =
                stroke.iter().map(|cell| image(cell.row(), cell.column(), size.side() - 1));
            places.map(|(row, column)| Cell::at(row, column)).collect_vec()
        };
        let strokes = std::iter::once(stroke.clone()).chain(symmetry.iter().map(image));
        let strokes =
            strokes.unique_by(|cells| cells.iter().copied().collect::<CellSet>()).collect_vec();
        let steps =
            strokes.iter().flat_map(|cells| cells.iter().copied().tuple_windows::<(_, _)>());
        let beside = steps.clone().map(|(a, b)| {
            CellSet::from(Cell::at(a.row(), b.column())) | Cell::at(b.row(), a.column())
        });
        let slanting = steps
            .zip(beside)
            .map(|((a, b), beside)| (CellSet::from(a) | b, beside))
            .filter(|(own, beside)| own != beside)
            .collect_vec();
        let is_crossed = |(own, _): &(CellSet, CellSet)| {
            crossings.contains(own) || slanting.iter().any(|it| it.1 == *own)
        };
        let cells = strokes.iter().flatten().copied();
        if !cells.clone().all_unique()
            || cells.clone().any(|it| covered.contains(it))
            || slanting.iter().any(is_crossed)
        {
            continue;
        }
        let choices = stroke
            .iter()
            .map(|_| (family[dice.among(0..=family.len() - 1)], dice.among(0..=1) == 1))
            .collect_vec();
        let marks = strokes.iter().flat_map(|cells| marks_on(cells, &choices)).collect_vec();
        if marks.iter().any(|mark| mark.check(&rules).is_err()) {
            continue;
        }
        let trial = Puzzle::new(rules.clone().with_all(marks), SizedGrid::empty(size));
        if Budget::new(30, 30).search(&trial, 1, cancel)?.is_some_and(|found| found.count > 0) {
            (rules, laid) = (trial.rules().clone(), laid + 1);
            covered |= cells.collect::<CellSet>();
            crossings.extend(slanting.iter().map(|it| it.1));
        }
    }
    Ok((laid >= families.len()).then_some(rules))
}

/// A run of cells that is straight, or bends the same way once or twice, if it stays on the board.
fn stroke(place: Place, size: Size, dice: &mut Dice) -> Option<Vec<Cell>> {
    let is_line = place == Place::Line;
    let length = dice.among(if is_line { 3..=(2 * size.side() / 3).clamp(3, 6) } else { 2..=4 });
    // Dots sit between cells that share a side.
    let unit = if place == Place::Edge { 2 } else { 1 };
    let mut direction = unit * dice.among(0..=8 / unit - 1);
    let (bend, run) = ([unit, 2, 6, 8 - unit][dice.among(0..=3)], dice.among(1..=length));
    let mut cells = vec![size.nth_cell(dice.among(0..=size.area() - 1))?];
    for step in 1..length {
        let (rows, columns) = DIRECTIONS[direction];
        cells.push(size.offset(cells[step - 1], rows, columns)?);
        direction = (direction + if step % run == 0 { bend } else { 0 }) % 8;
    }
    cells.iter().all_unique().then_some(cells)
}

/// `choices` has, for each cell, the kind of its mark and whether that points backwards.
fn marks_on(cells: &[Cell], choices: &[(&'static Kind, bool)]) -> Vec<Rule> {
    let mark = |(cells, &(kind, is_backwards)): (&[Cell], &(&'static Kind, bool))| {
        let mut rule = Rule::new(kind, cells.iter().copied());
        if is_backwards && kind.place == Place::Edge && kind.is_directed {
            rule.cells.reverse();
        } else if let Argument::Cells(_) = kind.argument {
            rule.others.push(rule.cells.remove(0));
        }
        rule
    };
    let cells_a_mark = match choices[0].0.place {
        Place::Cell => 1,
        Place::Edge => 2,
        _ => cells.len(),
    };
    cells.windows(cells_a_mark).zip(choices).map(mark).collect()
}

/// A clue above each column and left of each row, as this full grid has them.
pub fn outside_clues(kind: &'static Kind, full: &Puzzle) -> Vec<Rule> {
    let size = full.size();
    let lines =
        Place::Row.all(size).into_iter().filter(|cells| cells[0].step_to(cells[1]) > (0, 0));
    let clue = |cells: Vec<Cell>| {
        let numbered = |number| Rule { number: Some(number), ..Rule::new(kind, cells.clone()) };
        (0..=size.house_total()).map(numbered).find(|rule| rule.allows(&full.givens, full.rules()))
    };
    lines.filter_map(clue).collect()
}
