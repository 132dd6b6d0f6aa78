//! The board that a document's cells make, where its structure has already told them apart.

use itertools::Itertools;

use crate::format::content::{self, Content};
use crate::format::error::Problem;
use crate::format::evidence::Draft;
use crate::format::sized::{self, LONGEST_SIDE};
use crate::format::{most_common, order};

/// With more cells that are no digit or blank, it is some other data.
const MOST_SLIPS: usize = 3;

#[derive(Clone, Default)]
pub struct ListedCell {
    /// Empty for a blank.
    pub symbol: String,
    pub is_entry: bool,
    /// The row and column that it names.
    pub place: Option<[usize; 2]>,
}

impl From<String> for ListedCell {
    fn from(symbol: String) -> Self {
        Self { symbol, ..Self::default() }
    }
}

/// Gives `None` for what is not meant as a puzzle.
pub fn in_rows(rows: &[Vec<ListedCell>]) -> Option<Result<Draft, Problem>> {
    let (side, items) = (most_common(rows.iter().map(Vec::len)), rows.concat());
    let is_classic = side.abs_diff(9) <= 1 && (rows.len() == 9 || (side == 9 && rows.len() > 6));
    let side = if is_classic { 9 } else { side };
    let problem = match rows.iter().position(|row| row.len() != side) {
        None if rows.len() == side => return in_list(&items),
        None => Problem::RowCount { rows: rows.len(), side },
        Some(row) => Problem::RowLength { row: row + 1, cells: rows[row].len(), side },
    };
    let is_meant = match is_classic {
        true => classic_cells(&items).is_some(),
        false => {
            side > 4 && rows.len().abs_diff(side) <= 1 && sized::could_be(side, &symbols(&items))
        }
    };
    is_meant.then_some(Err(problem))
}

/// The same for all the cells in one list.
pub fn in_list(items: &[ListedCell]) -> Option<Result<Draft, Problem>> {
    let draft = match (items.len(), items.len().isqrt()) {
        (81, _) => content::classic(&classic_cells(items)?).map(Draft::from),
        (count @ 72..=90, _) => classic_cells(items).map(|_| Err(Problem::CellCount(count)))?,
        (count, side @ (4 | 6..=LONGEST_SIDE)) if side * side == count => {
            sized::read(side, &symbols(items), None)?
        }
        _ => return None,
    };
    Some(draft.map(|mut draft| {
        let board = &mut draft.board;
        for (cell, _) in board.size().in_reading_order().zip(items).filter(|(_, it)| it.is_entry) {
            board.entries[cell] = board.givens[cell].take();
        }
        let places = items.iter().filter_map(|item| item.place).collect_vec();
        if let Some(listed) = order::at(&places, board.size()) {
            order::restore(board, &listed);
        }
        draft
    }))
}

fn symbols(items: &[ListedCell]) -> Vec<&str> {
    items.iter().map(|item| &*item.symbol).collect()
}

fn classic_cells(items: &[ListedCell]) -> Option<Vec<Content>> {
    let cells = items.iter().map(|item| Content::of_word(&item.symbol)).collect_vec();
    let strays = cells.iter().filter(|content| content.is_stray()).count();
    (strays <= MOST_SLIPS && items.iter().any(|item| !item.symbol.is_empty())).then_some(cells)
}
