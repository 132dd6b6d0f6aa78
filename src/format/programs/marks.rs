//! From marks as the setters' programs place them to rules. Points are in cell units, as in a
//! [`Figure`](crate::rules::Figure).

use itertools::{Itertools, iproduct};
use kurbo::Point;

use crate::grid::{Cell, CellSet, Size};
use crate::rules::kinds::{arrow, dots, greater, region_sum};
use crate::rules::{Kind, Rule, Rules};

/// Rows down and columns right.
pub type Step = (isize, isize);

/// More lines than leave any one circle.
const MOST_BRANCHES: usize = 16;

/// The cell that a point is in, unless it is off the board.
pub fn cell_at(size: Size, at: Point) -> Option<Cell> {
    (at.x >= 0.0 && at.y >= 0.0).then(|| size.cell(at.y as usize, at.x as usize))?
}

/// The points a little way into each cell that meets at a centre, an edge or a corner.
pub fn around(at: Point) -> impl Iterator<Item = Point> {
    let sides = [-0.25, 0.25];
    iproduct!(sides, sides).map(move |(down, across)| at + (across, down))
}

/// The one, two or four cells that meet there, less any off the board.
pub fn cells_around(size: Size, at: Point) -> Vec<Cell> {
    around(at).filter_map(|point| cell_at(size, point)).unique().collect()
}

/// The cells from a clue outside the board inwards, by the first of these steps that leads there.
pub fn ray(size: Size, clue: Point, steps: &[Step]) -> Option<Vec<Cell>> {
    cell_at(size, clue).is_none().then_some(())?;
    steps.iter().find_map(|&step| {
        let first = cell_at(size, clue + (step.1 as f64, step.0 as f64))?;
        Some(size.ray(first, step).collect())
    })
}

pub fn row(size: Size, clue: Point) -> Option<Vec<Cell>> {
    ray(size, clue, &[(0, 1), (1, 0), (0, -1), (-1, 0)])
}

/// A loop ends with its first cell again.
pub fn line(kind: &'static Kind, mut cells: Vec<Cell>, rules: &Rules) -> Rule {
    if kind == region_sum::REGION_SUM && cells.len() > 2 && cells.first() == cells.last() {
        cells.pop();
        let region = rules.region_cells().into_iter().find(|region| region.contains(cells[0]));
        let border = cells.iter().position(|&cell| !region.is_some_and(|it| it.contains(cell)));
        cells.rotate_left(border.unwrap_or(0));
    }
    Rule::new(kind, cells)
}

/// An arrow for each line. One starts in the circle, or branches off another that does.
pub fn arrows(circle: &[Cell], lines: &[Vec<Cell>]) -> Vec<Rule> {
    let arrow = |line: &Vec<Cell>| {
        let stem = lines.iter().take(MOST_BRANCHES).find_map(|stem| {
            let fork = stem.iter().position(|cell| Some(cell) == line.first())?;
            (circle.contains(&stem[0]) && !circle.contains(&stem[fork])).then(|| &stem[..fork])
        });
        let cells = stem.into_iter().flatten().chain(line).copied();
        let shaft = cells.skip_while(|cell| circle.contains(cell));
        Rule { others: circle.to_vec(), ..Rule::new(arrow::ARROW, shaft) }
    };
    lines.iter().map(arrow).collect()
}

/// For cells that are greater, or less, than each neighbour that is not one of them.
pub fn extremes(size: Size, cells: CellSet, are_greater: bool) -> Vec<Rule> {
    let pairs = cells.iter().flat_map(|cell| size.neighbours(cell).map(move |next| [cell, next]));
    let sign = |[cell, next]: [Cell; 2]| {
        Rule::new(greater::GREATER, if are_greater { [cell, next] } else { [next, cell] })
    };
    pairs.filter(|&[_, next]| !cells.contains(next)).map(sign).collect()
}

/// The rule by which all the dots of these colours are given.
pub fn all_dots(white: bool, black: bool) -> Option<&'static Kind> {
    match (white, black) {
        (true, true) => Some(dots::ALL),
        (true, false) => Some(dots::ALL_WHITE),
        (false, true) => Some(dots::ALL_BLACK),
        (false, false) => None,
    }
}
