//! GNOME Sudoku's save, which is JSON that lists the cells that have anything in them, and its
//! code for sharing.

use serde::Deserialize;

use crate::format::error::{Problem, malformed};
use crate::format::object::Object;
use crate::format::sized::FEWEST_CLUES;
use crate::game::Board;
use crate::grid::{Cell, Digit, Size};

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

/// The puzzle in a code for sharing. After a `#`, each character is two numbers below 9. The first
/// nine numbers count the clues with each digit, and then come the row and the column of each.
pub fn shared(code: &str) -> Option<Board> {
    let pair = |byte: &u8| {
        let number = usize::from(byte.checked_sub(b'!')?);
        (number < 81).then_some([number % 9, number / 9])
    };
    let (counts, places) = code.strip_prefix('#')?.as_bytes().split_at_checked(5)?;
    let counts: Vec<[usize; 2]> = counts.iter().map(pair).collect::<Option<_>>()?;
    let digits = Digit::all().zip(counts.into_flattened());
    let digits: Vec<Digit> = digits.flat_map(|(digit, count)| vec![digit; count]).collect();
    (digits.len() == places.len() && digits.len() >= FEWEST_CLUES).then_some(())?;
    let mut board = Board::default();
    for (digit, place) in digits.into_iter().zip(places) {
        let [row, column] = pair(place)?;
        board.givens[Cell::at(row, column)].replace(digit).is_none().then_some(())?;
    }
    // A comment that happens to have the right length would clash.
    board.clashing_cells().is_empty().then_some(board)
}
