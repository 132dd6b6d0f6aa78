//! Classic grids that are not nine rows of nine.

use itertools::Itertools;

use super::row::{Row, cell_words};
use super::start::{Holds, Start};
use crate::format::content::{self, Content};
use crate::format::error::Problem;
use crate::format::sequence::Notation;
use crate::format::text::words;

/// A line with fewer cells than this, unless it has just one, is a row and was not wrapped.
const NARROWEST_WRAP: usize = 12;
/// With more cells that are no digit or blank, it is text.
const MOST_SLIPS: usize = 3;

/// Two grids next to each other, such as a puzzle and its solution.
pub fn side_by_side(rows: &[Row]) -> Option<Start> {
    let nine = rows
        .get(..9)
        .filter(|nine| nine.iter().all(|row| row.characters == 18 && row.words > 1))?;
    let cut = nine.iter().map(|row| words::by_character(&cell_words(&row.text))).collect_vec();
    let half = |start: usize| {
        let cells = cut.iter().flat_map(|row| row[start..start + 9].to_vec()).collect_vec();
        Some((content::classic(&cells).ok()?.into(), Notation::Grid(0)))
    };
    let ends = rows.get(9).is_none_or(|next| next.after_gap);
    ends.then_some(Start { length: 9, holds: Holds::Puzzles(vec![half(0)?, half(9)?]) })
}

/// 81 cells broken into lines wherever they happened to wrap, or one cell to a line.
pub fn wrapped(rows: &[Row]) -> Option<Start> {
    let singly = rows[0].words >= NARROWEST_WRAP
        || rows
            .iter()
            .take(9)
            .all(|row| row.words == 1 && row.characters != rows[0].characters.max(3));
    let cut = if singly { words::by_word } else { words::by_character };
    let width = cut(&cell_words(&rows[0].text)).len();
    if (2..NARROWEST_WRAP).contains(&width) {
        return None;
    }
    let mut cells = Vec::new();
    let mut length = 0;
    for row in rows {
        let starts_group = length > 0 && row.after_gap;
        if starts_group && (cells.len() >= 81 || !cells.len().is_multiple_of(9)) {
            break;
        }
        cells.extend(cut(&cell_words(&row.text)));
        length += 1;
    }
    let strays = cells.iter().filter(|content| content.is_stray()).count();
    let holds = match cells.len() {
        _ if length < 2 || strays > MOST_SLIPS => return None,
        81 => content::classic(&cells).map(|board| (board.into(), Notation::Grid(0))),
        count @ 72..=90 if cells.contains(&Content::Blank) => Err(Problem::CellCount(count)),
        _ => return None,
    };
    let fault = |problem: Problem| Holds::Fault(problem.on_line(rows[0].line));
    Some(Start { length, holds: holds.map_or_else(fault, |puzzle| Holds::Puzzles(vec![puzzle])) })
}
