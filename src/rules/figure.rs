//! How a rule looks. A cell's side is the unit, and the board's top left corner the origin.

use kurbo::Point;

use crate::grid::CellSet;

#[derive(Clone, PartialEq, Debug)]
pub enum Figure {
    /// A thin line across the board, under the grid's own lines.
    Diagonal([Point; 2]),
    /// Cells that are tinted and framed as one house.
    Shade(CellSet),
    /// A dashed outline, with a number at its top left.
    Cage { cells: CellSet, sum: Option<u16> },
}
