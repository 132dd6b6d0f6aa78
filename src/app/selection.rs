//! The selected cells. They are no part of the history.

use crate::grid::{Cell, CellSet, Digit};

/// How a cell joins the selection.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Pick {
    Only,
    Add,
    Toggle,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Selection {
    /// The cell that the arrow keys move from. It is always one of `cells`.
    pub cursor: Cell,
    pub cells: CellSet,
    /// A digit to light instead of the cursor's own.
    pub digit: Option<Digit>,
}

impl Selection {
    pub fn at(cursor: Cell) -> Self {
        Self { cursor, cells: cursor.into(), digit: None }
    }

    pub fn pick(&mut self, cell: Cell, pick: Pick) {
        let cells = match pick {
            Pick::Only => cell.into(),
            Pick::Add => self.cells | cell,
            Pick::Toggle => self.cells ^ cell,
        };
        let cursor = [cell, self.cursor].into_iter().find(|&cell| cells.contains(cell));
        if let Some(cursor) = cursor.or(cells.first()) {
            *self = Self { cursor, cells, digit: None };
        }
    }
}

impl Default for Selection {
    fn default() -> Self {
        Self::at(Cell::from_index(0))
    }
}
