//! A puzzle of another size than 9×9 on one line.

use itertools::Itertools;

use super::attempt::Attempt;
use crate::format::error::{Miss, Problem};
use crate::format::sequence::Notation;
use crate::format::sized::{self, LONGEST_SIDE};

/// The cells of a 4×4 puzzle, and of a row of a 16×16 one.
pub const SMALLEST: usize = 16;
/// The sides for which a line with a cell or two too many or too few is an error.
const USUAL_SIDES: [usize; 3] = [6, 12, 16];

/// Each attempt with its first word.
pub fn read<'a>(words: &[&'a str]) -> Vec<(Attempt, &'a str)> {
    // Bare, it may be a row, and only the lines around it can tell.
    let fewest =
        if words.iter().filter(|it| it.len() > 2).count() > 1 { SMALLEST } else { SMALLEST + 1 };
    let long_words = words.iter().filter(|it| (fewest..=LONGEST_SIDE.pow(2)).contains(&it.len()));
    let compact = |&word: &&'a str| Some((board(&sized::characters(word).collect_vec())?, word));
    let found = long_words.filter_map(compact).collect_vec();
    if !found.is_empty() {
        return found;
    }
    let is_cell = |word: &str| sized::value(word).is_some() || sized::is_blank_mark(word);
    let singly = words.split(|word| !is_cell(word)).filter(|cells| cells.len() > LONGEST_SIDE + 1);
    let singly = singly.map(|cells| (cells.to_vec(), cells[0]));
    let rows = words.chunk_by(|one, next| one.len() == next.len());
    let rows =
        rows.filter(|rows| rows.len() == rows[0].len() && (5..=LONGEST_SIDE).contains(&rows.len()));
    let rows =
        rows.map(|rows| (rows.iter().flat_map(|row| sized::characters(row)).collect(), rows[0]));
    singly.chain(rows).filter_map(|(symbols, word)| Some((board(&symbols)?, word))).collect()
}

fn board(symbols: &[&str]) -> Option<Attempt> {
    let (count, side) = (symbols.len(), symbols.len().isqrt());
    if side * side != count {
        let side = USUAL_SIDES.into_iter().find(|side| count.abs_diff(side * side) <= 2)?;
        let problem = Miss { problem: Problem::CellCount(count), sure: symbols.contains(&".") };
        return sized::could_be(side, symbols).then_some(Err(problem));
    }
    let has_boxes = (2..side).any(|height| side.is_multiple_of(height));
    // A short line of little but dots is more often a leader.
    let is_meant = side > 9
        || sized::could_be(side, symbols)
        || !symbols.contains(&".")
        || (side == 6 && symbols.iter().any(|it| sized::value(it).is_some()));
    if side == 9 || side > LONGEST_SIDE || !is_meant || (side < 7 && !has_boxes) {
        return None;
    }
    let sure = side > 9 || symbols.contains(&".");
    let board = sized::read(side, symbols, None)?;
    Some(board.map(|board| (board, Notation::Line)).map_err(|problem| Miss { problem, sure }))
}
