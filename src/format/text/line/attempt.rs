//! What the cells on a line come to: a puzzle, or a near miss.

use crate::format::content::{self, Content};
use crate::format::error::{Miss, Problem};
use crate::format::sequence::{Notation, Written};

/// With fewer cells than this, a line is no attempt at a whole classic puzzle.
pub const FEWEST_CELLS: usize = 64;
/// So many cells are surely meant to be 81, whatever else the text holds.
pub const NEARLY_81: std::ops::RangeInclusive<usize> = 72..=90;

pub type Attempt = Result<Written, Miss>;

pub fn rows(rows: &[Vec<Content>]) -> Attempt {
    if rows.len() != 9 {
        return Err(Miss::sure(Problem::RowCount { rows: rows.len(), side: 9 }));
    }
    match rows.iter().position(|row| row.len() != 9) {
        Some(row) => {
            Err(Miss::sure(Problem::RowLength { row: row + 1, cells: rows[row].len(), side: 9 }))
        }
        None => whole(&rows.concat()),
    }
}

pub fn whole(cells: &[Content]) -> Attempt {
    if cells.len() != 81 {
        return Err(Miss::sure(Problem::CellCount(cells.len())));
    }
    let notation =
        if cells.iter().any(Content::is_marked) { Notation::Candidates } else { Notation::Spread };
    Ok((content::classic(cells).map_err(Miss::sure)?.into(), notation))
}
