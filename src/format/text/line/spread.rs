//! A classic puzzle on one line, with separators between its cells or its rows.

use itertools::Itertools;

use super::attempt::{Attempt, FEWEST_CELLS, NEARLY_81, rows, whole};
use crate::format::content::{Content, is_blank, is_digit};
use crate::format::error::{Miss, Problem};
use crate::format::text::words;
use crate::grid::Digit;

/// A line whose blanks are spaces, or nothing between two separators.
pub fn with_empty_cells(line: &str) -> Option<Attempt> {
    let is_spaced = |text: &&str| {
        let digits = text.matches(is_digit).count();
        text.len() == 81 && digits >= 17 && digits + text.matches(' ').count() == 81
    };
    // A row of candidates may be 81 wide too, but has only nine words.
    let is_row = |text: &str| text.split_whitespace().count() <= 9;
    if let Some(text) = line.split(['"', '\'']).find(is_spaced).filter(|text| !is_row(text)) {
        let cells =
            text.chars().map(|c| Digit::from_char(c).map_or(Content::Blank, Content::Given));
        return Some(whole(&cells.collect_vec()));
    }
    let separator = [',', ';', '\t', '|'].into_iter().find(|&c| line.matches(c).count() >= 71)?;
    let fields = line.split(separator).map(|field| field.trim_matches([' ', '"', '[', ']']));
    let fields = fields.take(*NEARLY_81.end() + 1).collect_vec();
    let inner = &fields[1..fields.len() - 1];
    let digits = fields.iter().filter(|field| field.len() == 1 && field.contains(is_digit)).count();
    let explicit = fields.iter().any(|field| field.len() == 1 && field.contains(is_blank));
    if !inner.contains(&"") || explicit || digits < 17 || !NEARLY_81.contains(&fields.len()) {
        return None;
    }
    Some(whole(&words::by_word(&fields)))
}

/// Cells with separators between them, singly or in groups.
pub fn read(line: &str, stretch: &[&str]) -> Vec<Attempt> {
    if stretch.len() >= FEWEST_CELLS {
        return singly(line, stretch);
    }
    let cells = words::by_character(stretch);
    let marks = words::by_word(stretch);
    let is_row_of_candidates = stretch.len() <= 12
        && marks.iter().filter(|content| content.is_marked()).count() * 2 > stretch.len()
        && stretch.iter().all(|word| word.matches(is_digit).is_sorted());
    let strays = cells.iter().filter(|content| content.is_stray()).count();
    let is_rule = !stretch.iter().any(|word| word.contains(is_digit) || word.starts_with(".."));
    if cells.len() < FEWEST_CELLS || is_row_of_candidates || strays > 3 || is_rule {
        return Vec::new();
    }
    // An id before the groups or a rating after them has another length.
    let mut alike = stretch.chunk_by(|one, next| one.len() == next.len());
    let groups = alike.find(|groups| groups.len() * groups[0].len() == 81).unwrap_or(stretch);
    let cells = words::by_character(groups);
    let groups = groups.iter().map(|group| words::by_character(&[group])).collect_vec();
    let nines = groups.iter().filter(|group| group.len() == 9).count();
    let has_blanks = cells.iter().filter(|&cell| *cell == Content::Blank).count() > 16;
    match cells.len() {
        _ if nines * 2 > groups.len() && groups.len() < 12 => vec![rows(&groups)],
        81 if has_blanks || groups.iter().map(Vec::len).all_equal() => vec![whole(&cells)],
        count if has_blanks && NEARLY_81.contains(&count) => vec![whole(&cells)],
        _ => Vec::new(),
    }
}

fn singly(line: &str, stretch: &[&str]) -> Vec<Attempt> {
    let mut alike = stretch.chunk_by(|one, next| (one.len() == 1) == (next.len() == 1));
    let stretch = alike.find(|run| run.len() == 81).unwrap_or(stretch);
    let cells = words::by_word(stretch);
    if cells.iter().filter(|content| content.is_stray()).count() > 3 {
        return Vec::new();
    }
    let between = |one: &str, next: &str| {
        &line[words::offset(line, one) + one.len()..words::offset(line, next)]
    };
    let groups =
        stretch.chunk_by(|one, next| !between(one, next).contains([']', ')', '}', ';', '/', '|']));
    let groups = groups.map(words::by_word).collect_vec();
    let nines = groups.iter().filter(|group| group.len() == 9).count();
    match cells.len() {
        _ if nines * 2 > groups.len() && groups.len().is_multiple_of(9) => {
            groups.chunks(9).map(rows).collect()
        }
        _ if nines * 2 > groups.len() => vec![rows(&groups)],
        count if count.is_multiple_of(81) => cells.chunks(81).map(whole).collect(),
        count => {
            vec![Err(Miss { problem: Problem::CellCount(count), sure: NEARLY_81.contains(&count) })]
        }
    }
}
