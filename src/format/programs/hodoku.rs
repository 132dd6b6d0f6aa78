//! HoDoKu's library lines: `:technique:digits:grid:struck:…`.

use crate::format::content;
use crate::game::Board;
use crate::grid::{Cell, Digit};

/// The candidates struck out are listed as digit, row and column. What is left of them are the
/// player's marks.
pub fn add_marks(line: &str, board: &mut Board) {
    let struck = line.strip_prefix(':').and_then(|fields| fields.split(':').nth(3));
    let struck = struck.into_iter().flat_map(str::split_whitespace).filter_map(|triple| {
        let mut digits = triple.chars().map(Digit::from_char);
        let (digit, row, column) = (digits.next()??, digits.next()??, digits.next()??);
        Some((Cell::new(row.index(), column.index())?, digit))
    });
    let mut struck = struck.peekable();
    if struck.peek().is_some() {
        content::mark_candidates(board);
        struck.for_each(|(cell, digit)| board.centre_marks[cell] -= digit);
    }
}
