//! Most published puzzles have clues in the same cells after a half turn.

use crate::grid::{Cell, CellSet};

pub fn opposite(cell: Cell) -> Cell {
    Cell::from_index(80 - cell.index())
}

/// The share of the cells whose opposite is among them.
pub fn symmetry(cells: CellSet) -> f32 {
    let paired = cells.iter().filter(|&cell| cells.contains(opposite(cell)));
    paired.count() as f32 / cells.len() as f32
}
