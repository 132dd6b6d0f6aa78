//! GNOME Sudoku's save: JSON that lists the cells that have anything in them.

use serde::Deserialize;

use crate::format::error::{Problem, malformed};
use crate::format::object::Object;
use crate::game::Board;
use crate::grid::{Digit, Size};

#[derive(Deserialize)]
struct SavedCell {
    position: (usize, usize),
    #[serde(default)]
    value: u8,
    #[serde(default)]
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

pub fn is_save(object: &Object) -> bool {
    object.raw("cells").is_some_and(|it| it.contains("\"position\"") && it.contains("\"earmarks\""))
}

pub fn read(save: &Object) -> Result<Board, Problem> {
    let seconds = save.get::<f64>("time_elapsed")?.unwrap_or_default() as u64;
    let mut board = Board { seconds, ..Board::default() };
    for saved in save.get::<Vec<SavedCell>>("cells")?.unwrap_or_default() {
        let (row, column) = saved.position;
        let cell = Size::CLASSIC.cell(row, column);
        let cell =
            cell.ok_or_else(|| malformed!("The position [{row}, {column}] is off the board"))?;
        let digit = |value: u8| {
            Digit::new(value).ok_or_else(|| Problem::stray(cell, &value.to_string(), Size::CLASSIC))
        };
        let value = (saved.value > 0).then(|| digit(saved.value)).transpose()?;
        (board.givens[cell], board.entries[cell]) =
            if saved.fixed { (value, None) } else { (None, value) };
        board.centre_marks[cell] =
            saved.earmarks.into_iter().map(digit).collect::<Result<_, _>>()?;
    }
    Ok(board)
}
