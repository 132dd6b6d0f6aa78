//! Cells that a source lists in another order than row by row.

use crate::game::Board;
use crate::grid::{Cell, CellSet, Size};
use crate::rules::Rules;

/// The cells in the order that a label such as "Box" or "columns" announces.
pub fn named(label: &str, rules: &Rules) -> Option<Vec<Cell>> {
    match label.to_ascii_lowercase().as_str() {
        "box" | "boxes" | "block" | "blocks" | "subgrid" | "subgrids" => Some(by_box(rules)),
        "col" | "cols" | "column" | "columns" => Some(by_column(rules.size)),
        _ => None,
    }
}

pub fn by_box(rules: &Rules) -> Vec<Cell> {
    rules.region_cells().into_iter().flat_map(CellSet::in_reading_order).collect()
}

pub fn by_column(size: Size) -> Vec<Cell> {
    size.in_reading_order().map(|cell| Cell::at(cell.column(), cell.row())).collect()
}

/// The cells at these rows and columns, counted from 0 or from 1, if that is each of them once.
pub fn at(places: &[[usize; 2]], size: Size) -> Option<Vec<Cell>> {
    let first = *places.as_flattened().iter().min()?;
    let cell = |&[row, column]: &[usize; 2]| size.cell(row - first, column - first);
    let cells: Vec<Cell> = places.iter().map(cell).collect::<Option<_>>()?;
    (cells.len() == size.area() && CellSet::from_iter(cells.clone()) == size.cells())
        .then_some(cells)
}

/// Puts right a board that was read row by row, but was listed in this order.
pub fn restore(board: &mut Board, order: &[Cell]) {
    let read = board.clone();
    for (from, &to) in read.size().in_reading_order().zip(order) {
        board.givens[to] = read.givens[from];
        board.entries[to] = read.entries[from];
        board.centre_marks[to] = read.centre_marks[from];
    }
}
