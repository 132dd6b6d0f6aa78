//! The selected cells. They are no part of the history.

use crate::app::keys::BoardKey;
use crate::app::widgets::board::Pointer;
use crate::grid::{Cell, CellSet, Size};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Selection {
    /// The cell that the arrow keys move from. It is always one of `cells`.
    pub cursor: Cell,
    pub cells: CellSet,
}

impl Selection {
    pub fn at(cursor: Cell) -> Self {
        Self { cursor, cells: cursor.into() }
    }

    /// After an arrow, Home or End. An arrow wraps round the edge, unless it extends.
    pub fn moved(self, key: BoardKey, size: Size) -> Option<Self> {
        let (row, column, side) = (self.cursor.row(), self.cursor.column(), size.side());
        let wrapped = |from: usize, by: isize| (from + side).wrapping_add_signed(by) % side;
        let (cursor, extend) = match key {
            BoardKey::Arrow { rows, columns, extend: true } => {
                (size.offset(self.cursor, rows, columns).unwrap_or(self.cursor), true)
            }
            BoardKey::Arrow { rows, columns, .. } => {
                (Cell::at(wrapped(row, rows), wrapped(column, columns)), false)
            }
            BoardKey::Home { extend } => (Cell::at(row, 0), extend),
            BoardKey::End { extend } => (Cell::at(row, side - 1), extend),
            _ => return None,
        };
        let [left, right] = [column.min(cursor.column()), column.max(cursor.column())];
        let passed: CellSet = (left..=right).map(|column| Cell::at(cursor.row(), column)).collect();
        Some(if extend { Self { cursor, cells: self.cells | passed } } else { Self::at(cursor) })
    }

    /// After a press or a drag. Shift adds a cell, and Ctrl adds it or takes it out.
    pub fn pointed(self, pointer: Pointer) -> Self {
        let (cell, cells) = match pointer {
            Pointer::Pressed(cell, held) if held.command => (cell, self.cells ^ cell),
            Pointer::Pressed(cell, held) if !held.shift => (cell, cell.into()),
            Pointer::Pressed(cell, _) | Pointer::Dragged(cell) => (cell, self.cells | cell),
            Pointer::Picked(_) | Pointer::Released | Pointer::DoubleClicked(_) => return self,
        };
        let cursor = [cell, self.cursor].into_iter().find(|&cell| cells.contains(cell));
        cursor.or(cells.first()).map_or(self, |cursor| Self { cursor, cells })
    }
}

impl Default for Selection {
    fn default() -> Self {
        Self::at(Cell::at(0, 0))
    }
}
