//! Most published puzzles have clues in the same cells after a half turn.

use crate::grid::{CellSet, Size};

/// The share of the cells whose opposite is among them.
pub fn symmetry(size: Size, cells: CellSet) -> f32 {
    let paired = cells.iter().filter(|&cell| cells.contains(size.opposite(cell)));
    paired.count() as f32 / cells.len() as f32
}
