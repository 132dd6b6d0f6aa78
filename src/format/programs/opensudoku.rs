//! A game that OpenSudoku exported: `version: 2`, a line feed, and then each cell's digit, its
//! notes and whether it may be edited, with a bar after each.

use itertools::Itertools;

use crate::format::error::{Miss, Problem, excerpt, malformed};
use crate::game::Board;
use crate::grid::{Cell, Digit, DigitSet, Size};

pub fn read(line: &str) -> Option<Result<Board, Miss>> {
    let rest = line.contains('|').then(|| line.split_once("version: "))??.1;
    let version = rest.chars().next()?.to_digit(10)?;
    let rest = &rest[1..];
    let feeds = ["&#10;", "&#xA;", "&#xa;", "\n", "/", " "];
    let data = feeds.iter().find_map(|feed| rest.strip_prefix(feed))?;
    let data = data.split(['"', '\'']).next()?.trim();
    let is_data = data.matches('|').count() > 27;
    is_data.then(|| board(version, data).map_err(Miss::sure))
}

fn board(version: u32, data: &str) -> Result<Board, Problem> {
    // Version 2 may leave an empty field after a note, version 4 has two kinds of note, and
    // version 5 a further field after them.
    let fields = data.split('|').filter(|field| !field.is_empty()).collect_vec();
    let per_cell = version.max(3) as usize;
    if fields.len() != 81 * per_cell {
        let (count, all) = (fields.len(), 81 * per_cell);
        return Err(malformed!("The OpenSudoku game has {count} fields, not {all}"));
    }
    let mut board = Board::default();
    for (cell, fields) in Cell::all().zip(fields.chunks(per_cell)) {
        let notes = |text: &str| {
            let notes = match version {
                _ if text == "-" => Some(DigitSet::EMPTY),
                1 => text.chars().filter(|&it| it != ',').map(Digit::from_char).collect(),
                _ => text.parse().ok().map(DigitSet::from_bits),
            };
            let wrong = || malformed!("{} has the note \"{}\"", cell.as_heading(), excerpt(text));
            notes.filter(|&notes| Size::CLASSIC.digits().contains(notes)).ok_or_else(wrong)
        };
        let digit = match fields[0].parse() {
            Ok(value @ 0..=9) => Digit::new(value),
            _ => return Err(Problem::stray(cell, fields[0], Size::CLASSIC)),
        };
        match fields[per_cell - 1] {
            "0" => board.givens[cell] = digit,
            _ => board.entries[cell] = digit,
        }
        match version {
            ..4 => board.centre_marks[cell] = notes(fields[1])?,
            _ => {
                (board.corner_marks[cell], board.centre_marks[cell]) =
                    (notes(fields[1])?, notes(fields[2])?)
            }
        }
    }
    Ok(board)
}
