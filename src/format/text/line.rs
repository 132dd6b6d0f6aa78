//! Whole puzzles on one line: as one long word, or spread out with separators.

use itertools::Itertools;

use super::Miss;
use super::words::{self, Content, is_blank, is_cell, is_digit, is_lookalike};
use crate::format::error::Problem;
use crate::format::plain;
use crate::format::sequence::Shape;
use crate::game::Board;
use crate::grid::Digit;

/// With fewer cells than this, a line is no attempt at a whole puzzle.
pub const FEWEST_CELLS: usize = 64;
/// So many cells are surely meant to be 81, whatever else the text holds.
const NEARLY_81: std::ops::RangeInclusive<usize> = 72..=90;

pub type Attempt = Result<(Board, Shape), Miss>;

/// Each puzzle or near miss on the line, and the text before the first.
pub fn attempts<'a>(line: &'a str, words: &[&'a str]) -> (Vec<Attempt>, &'a str) {
    let long_words = words.iter().filter(|word| word.len() >= FEWEST_CELLS);
    let mut found = long_words
        .filter_map(|word| Some((compact(without_full_stop(line, word))?, *word)))
        .collect_vec();
    if found.is_empty() {
        if let Some(attempt) = with_empty_cells(line) {
            return (vec![attempt], "");
        }
        for stretch in words::stretches(words) {
            found.extend(spread(line, stretch).into_iter().map(|attempt| (attempt, stretch[0])));
        }
    }
    let label = found.first().map_or("", |(_, word)| &line[..words::offset(line, word)]);
    (found.into_iter().map(|(attempt, _)| attempt).collect(), label)
}

/// The size of the puzzle that has so many cells, or else how far that is from 81.
pub fn wrong_count(cells: usize) -> Problem {
    match cells {
        16 | 36 | 144 | 256 | 625 => Problem::Size(cells.isqrt()),
        _ => Problem::CellCount(cells),
    }
}

fn compact(word: &str) -> Option<Attempt> {
    if let Some(givens) = word.as_bytes().try_into().ok().and_then(plain::cells) {
        return Some(Ok((Board::new(givens), Shape::Line)));
    }
    let length = word.chars().count();
    let others = word.chars().filter(|&c| !is_cell(c) && c != '+');
    let (others, lookalikes) =
        (others.clone().count(), others.filter(|&c| is_lookalike(c)).count());
    let blanks = word.matches(['.', '0', '_', '-']).count();
    if matches!(length, 144 | 256 | 625) && blanks * 4 > length && word.contains(is_digit) {
        return Some(Err(Miss::sure(wrong_count(length))));
    }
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
        return Some(Ok((board, Shape::Candidates)));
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
    Some(whole(&cells).map(|(board, _)| (board, Shape::Line)))
}

/// A sentence's full stop must not make up for a missing cell among zeros.
fn without_full_stop<'a>(line: &str, word: &'a str) -> &'a str {
    let ends_sentence = line[..words::offset(line, word)].contains(' ');
    let cells = word.strip_suffix('.').filter(|cells| cells.contains('0') && !cells.contains('.'));
    cells.filter(|_| ends_sentence).unwrap_or(word)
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
        let marks = words::marks_in_place(places)?;
        Some(marks.single().map_or(Content::Marks(marks), Content::Given))
    };
    let places = (word.len() == 729).then(|| word.as_bytes().chunks(9))?;
    let cells: Vec<Content> = places.map(content).collect::<Option<_>>()?;
    words::board(&cells).ok()
}

/// A line whose blanks are spaces, or nothing between two separators.
fn with_empty_cells(line: &str) -> Option<Attempt> {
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
fn spread(line: &str, stretch: &[&str]) -> Vec<Attempt> {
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
    if matches!(stretch.len(), 144 | 256 | 625) {
        return vec![Err(Miss::sure(wrong_count(stretch.len())))];
    }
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

fn rows(rows: &[Vec<Content>]) -> Attempt {
    if rows.len() != 9 {
        return Err(Miss::sure(Problem::RowCount { rows: rows.len(), side: 9 }));
    }
    match rows.iter().position(|row| row.len() != 9) {
        Some(row) => {
            Err(Miss::sure(Problem::RowLength { row: row + 1, cells: rows[row].len(), side: 9 }))
        }
        None => whole(&rows.concat()),
    }
}

fn whole(cells: &[Content]) -> Attempt {
    if cells.len() != 81 {
        return Err(Miss::sure(Problem::CellCount(cells.len())));
    }
    let shape =
        if cells.iter().any(Content::is_marked) { Shape::Candidates } else { Shape::Spread };
    Ok((words::board(cells).map_err(Miss::sure)?, shape))
}
