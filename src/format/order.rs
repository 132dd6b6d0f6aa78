//! Cells that a source lists in another order than row by row.

use crate::game::Board;
use crate::grid::{Cell, CellSet, House};

/// The cells in the order that a label such as "Box" or "columns" announces.
pub fn named(label: &str) -> Option<Vec<Cell>> {
    let house = match label.to_ascii_lowercase().as_str() {
        "box" | "boxes" | "block" | "blocks" | "subgrid" | "subgrids" => House::block,
        "col" | "cols" | "column" | "columns" => House::column,
        _ => return None,
    };
    Some((0..9).flat_map(|number| house(number).cells()).collect())
}

/// The cells at these rows and columns, counted from 0 or from 1, if that is each of them once.
pub fn at(places: &[[u8; 2]]) -> Option<Vec<Cell>> {
    let first = *places.as_flattened().iter().min()?;
    let cell = |&[row, column]: &[u8; 2]| Cell::new((row - first).into(), (column - first).into());
    let cells: Vec<Cell> = places.iter().map(cell).collect::<Option<_>>()?;
    (cells.len() == 81 && CellSet::from_iter(cells.clone()) == CellSet::ALL).then_some(cells)
}

/// Puts right a board that was read row by row, but was listed in this order.
pub fn restore(board: &mut Board, order: &[Cell]) {
    let read = board.clone();
    for (from, &to) in Cell::all().zip(order) {
        board.givens[to] = read.givens[from];
        board.entries[to] = read.entries[from];
        board.centre_marks[to] = read.centre_marks[from];
    }
}
