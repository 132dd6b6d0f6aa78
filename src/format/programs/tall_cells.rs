//! Pencil marks drawn as on paper: three lines to a cell, each candidate in its own place, and a
//! solved cell's digit in the middle.

use itertools::Itertools;

use super::PassageFormat;
use crate::format::content::{self, Content};
use crate::format::error::{Problem, malformed};
use crate::game::Board;
use crate::grid::{Cell, Digit, DigitSet};
use crate::rules::Rules;

pub(super) const FORMAT: PassageFormat = PassageFormat {
    name: "tall cells",
    start: |line| {
        let is_top =
            || line.chars().all(|it| "123. |".contains(it)) && line.contains(['1', '2', '3']);
        ((27..=WIDEST).contains(&line.len()) && is_top()).then_some(line)
    },
    goes_on: |text, line| {
        let is_drawn =
            unlabelled(line).chars().all(|it| it.is_ascii_digit() || ". |+-=*[]()".contains(it));
        let lines = text.split('\n').count();
        let is_spaced = text.split('\n').nth(3) == Some("");
        let has_ended = line.is_empty() && lines >= if is_spaced { MOST_LINES - 1 } else { 27 };
        is_drawn && line.len() <= WIDEST && lines < MOST_LINES && !has_ended
    },
    read,
};

const WIDEST: usize = 63;
/// Three a row, one between each two rows, and the bottom edge.
const MOST_LINES: usize = 36;

/// With spaces for a row's letter or number, left of the frame.
fn unlabelled(line: &str) -> String {
    let label = line.find('|').filter(|&edge| edge <= "r1 ".len()).unwrap_or(0);
    " ".repeat(label) + &line[label..]
}

fn read(text: &str) -> Option<Result<Board, Problem>> {
    let lines = text.split('\n').map(unlabelled).collect_vec();
    let lines = lines.iter().map(String::as_bytes).collect_vec();
    let mut rows = Vec::new();
    for band in lines.split(|line| line.contains(&b'-') || line.contains(&b'=')) {
        let is_spaced = band.len() % 4 == 3 && band.len() != 27;
        rows.extend(band.chunks(3 + usize::from(is_spaced)).filter_map(|lines| lines.get(..3)));
    }
    let at = |line: &[u8], place: usize| line.get(place).map_or(' ', |&byte| char::from(byte));
    let is_used = |&place: &usize| {
        rows.iter().copied().flatten().any(|line| !matches!(at(line, place), ' ' | '|'))
    };
    let places = (0..WIDEST).filter(is_used).collect_vec();
    if rows.len() != 9 || places.len() != 27 {
        return None;
    }
    let cell = |cell: Cell| {
        let places = &places[3 * cell.column()..][..3];
        let drawn = rows[cell.row()].iter().flat_map(|line| places.iter().map(|&it| at(line, it)));
        let unclear = || malformed!("{} has a candidate out of its place", cell.as_heading());
        content(&drawn.collect_vec()).ok_or_else(unclear)
    };
    let cells: Result<Vec<Content>, Problem> = Cell::all().map(cell).collect();
    Some(cells.and_then(|cells| content::board(Rules::CLASSIC, &cells)))
}

fn content(drawn: &[char]) -> Option<Content> {
    let digits: DigitSet = drawn.iter().filter_map(|&it| Digit::from_char(it)).collect();
    let is_in_place = |digit: Digit| drawn[digit.index()] == digit.to_char();
    match digits.single().filter(|digit| drawn[4] == digit.to_char()) {
        // Among dots, a lone 5 is a candidate like any other.
        Some(digit) if !is_in_place(digit) || !drawn.contains(&'.') => Some(Content::Given(digit)),
        _ => digits.iter().all(is_in_place).then_some(Content::Marks(digits)),
    }
}
