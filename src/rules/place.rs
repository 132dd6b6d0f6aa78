//! Where on the board a kind of rule goes. That decides how it is entered, what makes it
//! malformed, how it is miscopied and where a generator may put it.

use itertools::{Itertools, iproduct};
use kurbo::{Point, Vec2};

use super::figure::{centre, middle};
use crate::grid::{Cell, CellSet, Size};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Place {
    /// Everywhere: it lists no cells.
    Board,
    /// Any cells, taken together.
    Area,
    /// Any cells, each on its own.
    Cell,
    /// Cells in order, each touching the one before.
    Line,
    /// Two neighbours.
    Edge,
    /// The four cells round a corner, in reading order.
    Corner,
    /// A whole row or column, from a clue outside the board inwards.
    Row,
    /// A whole diagonal, from a clue outside the board inwards.
    Diagonal,
}

const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTING: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

impl Place {
    pub fn is_outside(self) -> bool {
        matches!(self, Self::Row | Self::Diagonal)
    }

    /// One step along a row or a diagonal, away from its clue.
    pub fn inwards(cells: &[Cell]) -> Vec2 {
        match *cells {
            [first, second, ..] => centre(second) - centre(first),
            // A corner's diagonal of one cell runs across that corner.
            _ => Vec2::new(
                if cells[0].row() == 0 { -1.0 } else { 1.0 },
                if cells[0].column() == 0 { 1.0 } else { -1.0 },
            ),
        }
    }

    /// Where to point at the place that has these cells.
    pub fn anchor(self, cells: &[Cell]) -> Point {
        match self {
            Self::Row => centre(cells[0]) - Self::inwards(cells) * 0.92,
            // Short of the number, where two diagonals would meet.
            Self::Diagonal => centre(cells[0]) - Self::inwards(cells) * 0.75,
            _ => middle(cells),
        }
    }

    /// Every list of cells that is such a place. There are too many areas and lines to list.
    pub fn all(self, size: Size) -> Vec<Vec<Cell>> {
        let rays = |steps: [(isize, isize); 4]| {
            let starts = iproduct!(steps, size.in_reading_order());
            let starts =
                starts.filter(|&(step, cell)| size.offset(cell, -step.0, -step.1).is_none());
            starts.map(|(step, cell)| size.ray(cell, step).collect()).unique().collect()
        };
        match self {
            Self::Board => vec![Vec::new()],
            Self::Area | Self::Line => Vec::new(),
            Self::Cell => size.in_reading_order().map(|cell| vec![cell]).collect(),
            Self::Edge => size.pairs(&STRAIGHT[..2]).map(Vec::from).collect(),
            Self::Corner => size.pairs(&[(1, 1)]).map(|[first, _]| corner(first)).collect(),
            Self::Row => rays(STRAIGHT),
            Self::Diagonal => rays(SLANTING),
        }
    }

    /// Why these cells of the board are not such a place, as the end of a sentence about the rule.
    pub fn check(self, cells: &[Cell], size: Size) -> Result<(), String> {
        let is_ray = |steps: [(isize, isize); 4]| {
            steps.into_iter().any(|step| {
                size.offset(cells[0], -step.0, -step.1).is_none()
                    && size.ray(cells[0], step).eq(cells.iter().copied())
            })
        };
        let gap = cells.iter().tuple_windows().find(|(one, next)| !one.touches(**next));
        match (self, cells, gap) {
            (Self::Board, [], _) => Ok(()),
            (Self::Board, ..) => Err("holds for the whole board, so it takes no cells".into()),
            (_, [], _) => Err("has no cells".into()),
            (Self::Edge, [_] | [_, _, _, ..], _) => {
                Err(format!("needs 2 cells, not {}", cells.len()))
            }
            (Self::Line | Self::Edge, _, Some((one, next))) => {
                Err(format!("goes from {one} to {next}, which do not touch"))
            }
            (Self::Corner, ..) if !is_corner(cells) => {
                Err("needs the 4 cells round a corner".into())
            }
            (Self::Row, ..) if !is_ray(STRAIGHT) => {
                Err("needs a whole row or column, from the clue inwards".into())
            }
            (Self::Diagonal, ..) if !is_ray(SLANTING) => {
                Err("needs a whole diagonal, from the clue inwards".into())
            }
            _ => Ok(()),
        }
    }
}

fn corner(top_left: Cell) -> Vec<Cell> {
    CellSet::rectangle(top_left.row(), top_left.column(), 2, 2).in_reading_order().collect()
}

fn is_corner(cells: &[Cell]) -> bool {
    cells.len() == 4 && cells.iter().array_combinations().all(|[one, other]| one.touches(*other))
}
