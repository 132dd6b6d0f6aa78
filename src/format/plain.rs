//! The fast path for lists of millions: lines of 81 digits and dots, with at most an id before
//! them and a remark after.
//!
//! It takes only lines that the general reader would read in the same way.

use super::evidence::words;
use crate::grid::Grid;

/// Text after a puzzle that is shorter than this cannot be another puzzle, nor nearly one.
const SHORT_REMARK: usize = 30;

/// The puzzle on the first line of `text`, and that line's length with its end. A remark after
/// the puzzle may be a title, so such a line is taken only if `drop_remarks`.
#[inline]
pub fn first_line(text: &[u8], drop_remarks: bool) -> Option<(Grid, usize)> {
    bare(text, drop_remarks).or_else(|| after_id(text, drop_remarks))
}

#[cold]
fn after_id(text: &[u8], drop_remarks: bool) -> Option<(Grid, usize)> {
    let id = text.iter().take(SHORT_REMARK).position(|byte| !byte.is_ascii_alphanumeric())?;
    let (givens, length) = bare(&text[id + 1..], drop_remarks)?;
    // Before a full grid, the word may be "Solution".
    let is_puzzle = givens.values().contains(&0);
    let is_id = !text[..id].iter().all(u8::is_ascii_alphabetic) || !names_a_rule(&text[..id]);
    (b" \t,;".contains(&text[id]) && is_puzzle && is_id).then_some((givens, id + 1 + length))
}

#[inline(always)]
fn bare(text: &[u8], drop_remarks: bool) -> Option<(Grid, usize)> {
    let (cells, rest) = text.split_first_chunk::<81>()?;
    let rest_length = match rest {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        [b' ' | b'\t' | b',' | b';', ..] if drop_remarks => remark_length(cells, rest)?,
        _ => return None,
    };
    Some((self::cells(cells)?, 81 + rest_length))
}

/// The grid, if these are all digits and dots.
#[inline(always)]
pub fn cells(cells: &[u8; 81]) -> Option<Grid> {
    // No early exit, so that both loops compile to a few vector instructions.
    let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    let values = std::array::from_fn(|index| cells[index].saturating_sub(b'0'));
    cells.iter().fold(true, |all, &byte| all & is_cell(byte)).then(|| Grid::from_values(&values))
}

/// The length, with the line's end, of a short remark or of the solution and a short remark.
fn remark_length(cells: &[u8; 81], rest: &[u8]) -> Option<usize> {
    let end = memchr::memchr2(b'\n', b'\r', rest)?;
    let remark = match rest[1..end].split_first_chunk::<81>() {
        Some((solution, remark @ ([] | [b' ' | b'\t' | b',' | b';', ..]))) => {
            let fits = |clue: u8, digit: u8| {
                matches!(digit, b'1'..=b'9') & ((clue == digit) | (clue <= b'0'))
            };
            let pairs = cells.iter().zip(solution);
            pairs.fold(true, |all, (&clue, &digit)| all & fits(clue, digit)).then_some(remark)?
        }
        _ => &rest[..end],
    };
    let crlf = rest[end..].starts_with(b"\r\n");
    let is_idle = remark.len() < SHORT_REMARK && !(remark.contains(&b'#') && names_a_rule(remark));
    is_idle.then_some(end + 1 + usize::from(crlf))
}

fn names_a_rule(text: &[u8]) -> bool {
    !words::in_heading(&String::from_utf8_lossy(text)).is_empty()
}
