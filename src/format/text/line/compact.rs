//! A classic puzzle as one long word.

use itertools::Itertools;

use super::attempt::{Attempt, FEWEST_CELLS, NEARLY_81, rows, whole};
use crate::format::content::{self, Content, is_blank, is_cell, is_digit, is_lookalike};
use crate::format::error::{Miss, Problem};
use crate::format::plain;
use crate::format::sequence::Notation;
use crate::format::text::words;
use crate::game::Board;

pub fn read(word: &str) -> Option<Attempt> {
    if let Some(givens) = word.as_bytes().try_into().ok().and_then(plain::cells) {
        return Some(Ok((Board::new(givens).into(), Notation::Line)));
    }
    let length = word.chars().count();
    let others = word.chars().filter(|&c| !is_cell(c) && c != '+');
    let (others, lookalikes) =
        (others.clone().count(), others.filter(|&c| is_lookalike(c)).count());
    let blanks = word.matches(['.', '0', '_', '-']).count();
    let has_slips = others <= 1 + lookalikes || (length == 81 && others <= 8);
    // Otherwise it may be glued to other text, as in `play?53..7…` or `…8..79.html`.
    let longest_run = || word.split(|c| !is_cell(c) && c != '+').max_by_key(|run| run.len());
    let is_numbered = word.starts_with('#') || word.contains("?#");
    let word = if has_slips && !is_numbered { word } else { longest_run()? };
    if word.len() < FEWEST_CELLS {
        let mostly_cells = others * 8 <= length && blanks * 4 > length;
        return mostly_cells.then(|| Err(Miss::unsure(Problem::CellCount(length))));
    }
    if !word.contains(is_digit) && !word.chars().all(|c| matches!(c, '.' | '0')) {
        return None;
    }
    if let Some(board) = candidates_in_place(word) {
        return Some(Ok((board.into(), Notation::Candidates)));
    }
    let word = without_punctuation(word);
    let mut cells = words::by_character(&[word]);
    if cells.len() > 81 && word.contains(['.', '0']) {
        let groups = word.split(['-', '_', '*']).collect_vec();
        if groups.len() == 9 {
            return Some(rows(
                &groups.iter().map(|group| words::by_character(&[group])).collect_vec(),
            ));
        }
    }
    if cells.len() != 81 {
        let meant = NEARLY_81.contains(&cells.len()) || word.contains(|c| is_blank(c) && c != '0');
        let problem = Problem::CellCount(cells.len());
        return Some(Err(Miss { problem, sure: meant && word.contains(is_digit) }));
    }
    // Among dots, an odd `x` or `?` is more likely a slip than a blank.
    if word.contains(['.', '0']) && word.matches(is_odd_blank).count() <= 3 {
        let characters = word.chars().filter(|&character| character != '+');
        for (cell, odd) in cells.iter_mut().zip(characters).filter(|(_, c)| is_odd_blank(*c)) {
            *cell = Content::Stray(odd.to_string().into());
        }
    }
    Some(whole(&cells).map(|(board, _)| (board, Notation::Line)))
}

fn is_odd_blank(character: char) -> bool {
    is_blank(character) && !matches!(character, '.' | '0')
}

/// Without the full stop, question mark or Markdown stars around it, if those are not its blanks.
fn without_punctuation(word: &str) -> &str {
    let inside = word.trim_matches(is_blank);
    let is_nearly_full = word.len() == 81 && !inside.contains(is_blank);
    if is_nearly_full || inside.len() < 20 {
        return word;
    }
    word.trim_matches(|c| is_blank(c) && c != '0' && !inside.contains(c))
}

/// 729 characters, nine places a cell.
fn candidates_in_place(word: &str) -> Option<Board> {
    let content = |places| {
        let marks = content::marks_in_place(places)?;
        Some(marks.single().map_or(Content::Marks(marks), Content::Given))
    };
    let places = (word.len() == 729).then(|| word.as_bytes().chunks(9))?;
    let cells: Vec<Content> = places.map(content).collect::<Option<_>>()?;
    content::classic(&cells).ok()
}
