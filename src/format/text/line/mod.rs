//! Whole puzzles on one line: as one long word, or spread out with separators.

mod attempt;
mod compact;
mod other_size;
mod spread;

use itertools::Itertools;

pub use attempt::Attempt;
use attempt::FEWEST_CELLS;

use super::words;
use crate::format::error::{Miss, Problem, excerpt};
use crate::format::sequence::Notation;
use crate::format::sized;

/// Each puzzle or near miss on the line, and the text before the first.
pub fn attempts(line: &str) -> (Vec<Attempt>, &str) {
    if line.len() < other_size::SMALLEST && !line.contains('+') {
        return (Vec::new(), "");
    }
    // A bare one of 16 cells may be a row, and one with no clues a rule between two texts.
    let first = line.split_whitespace().next().filter(|it| it.len() > other_size::SMALLEST);
    if let Some(draft) =
        first.filter(|it| it.contains(|cell| cell != '.')).and_then(sized::own_line)
        && line.trim().len() < 2 * draft.board.size().area()
    {
        return (vec![Ok((draft, Notation::Line))], "");
    }
    let words = words::words(line);
    let mut found = if line.len() < FEWEST_CELLS { Vec::new() } else { classic(line, &words) };
    if !found.iter().any(|(attempt, _)| attempt.is_ok()) {
        let sized = other_size::read(&words);
        found = if sized.is_empty() { found } else { sized };
    }
    if found.is_empty() {
        return (rounded(&words).map(Err).into_iter().collect(), "");
    }
    let label = &line[..words::offset(line, found[0].1)];
    (found.into_iter().map(|(attempt, _)| attempt).collect(), label)
}

/// Each attempt with its first word.
fn classic<'a>(line: &'a str, words: &[&'a str]) -> Vec<(Attempt, &'a str)> {
    let first_space = line.find(' ').unwrap_or(line.len());
    let compact = |&word: &&'a str| {
        // A sentence's full stop must not make up for a missing cell among zeros.
        let cells = word.strip_suffix('.').filter(|it| it.contains('0') && !it.contains('.'));
        let cells = cells.filter(|_| first_space < words::offset(line, word));
        Some((compact::read(cells.unwrap_or(word))?, word))
    };
    let long_words = words.iter().filter(|word| word.len() >= FEWEST_CELLS);
    let found = long_words.filter_map(compact).collect_vec();
    if !found.is_empty() {
        return found;
    } else if let Some(attempt) = spread::with_empty_cells(line) {
        return vec![(attempt, line)];
    }
    let spread = |stretch: &[&'a str]| {
        spread::read(line, stretch).into_iter().zip(std::iter::repeat(stretch[0]))
    };
    words::stretches(words).flat_map(spread).collect()
}

/// A line of digits that a spreadsheet took for a number: `4.30021E+78`.
fn rounded(words: &[&str]) -> Option<Miss> {
    let is_rounded = |word: &&&str| {
        word.split_once(['E', 'e']).is_some_and(|(digits, exponent)| {
            let is_number = digits.chars().all(|c| c.is_ascii_digit() || c == '.');
            is_number
                && !digits.is_empty()
                && exponent.starts_with('+')
                && matches!(exponent.parse(), Ok(56..=80_u8))
        })
    };
    words.iter().find(is_rounded).map(|word| Miss::sure(Problem::Rounded(excerpt(word))))
}
