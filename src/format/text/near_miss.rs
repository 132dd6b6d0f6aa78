//! Lines that are not a grid: what is wrong with them, and whether they were meant to be one.

use itertools::Itertools;

use super::fields::most_common;
use super::grids::{Found, Start, is_aside};
use super::line::wrong_count;
use super::row::{Row, cell_words};
use super::{table, words};
use crate::format::error::Problem;

/// Judges the first lines of a run that does not start with a grid.
pub fn judge(rows: &[Row]) -> Start {
    if let Some(start) = other_size(rows) {
        return start;
    }
    let length = extent(rows);
    let meant = meant_rows(&rows[..length]);
    let like_rows = meant.iter().filter(|row| row.is_about_nine() && !row.is_filler()).count();
    let with_dots = meant.iter().filter(|row| row.has_dots() && row.has_digits).count();
    let with_digits = meant.iter().filter(|row| row.has_digits).count();
    let is_spaced = meant.len() >= 8 && meant.iter().any(Row::has_spaces_for_blanks);
    let first = &rows[0];
    if like_rows < 2 && !is_spaced {
        let cells = words::by_character(&cell_words(&first.text));
        let is_cells =
            !first.has_text && first.has_digits && !cells.iter().any(words::Content::is_stray);
        let error = wrong_count(cells.len()).on_line(first.line);
        let found = match cells.len() {
            20.. if is_cells && first.has_dots() && first.words == 1 => Found::Fault(error),
            5.. if is_cells && first.blanks.count_ones() <= 1 + u32::from(first.has_dots()) => {
                Found::Fragment(error)
            }
            _ => Found::Nothing,
        };
        return Start { length: 1, found };
    }
    let in_nines = meant.len().is_multiple_of(9) || meant.len() > 64;
    let fault = in_nines.then(|| table::read(&meant[..9].iter().collect_vec()).err()).flatten();
    let error = fault
        .unwrap_or_else(|| Problem::RowCount { rows: meant.len(), side: 9 }.on_line(meant[0].line));
    let blank_rows = meant.iter().filter(|row| row.is_filler()).count();
    let sure = with_digits > 0 && like_rows >= 4 && (like_rows + blank_rows >= 7 || with_dots >= 4);
    Start { length, found: if sure { Found::Fault(error) } else { Found::Fragment(error) } }
}

/// How many lines belong to the first would-be grid.
fn extent(rows: &[Row]) -> usize {
    let ends_at = |length: usize| rows.get(length).is_none_or(|next| next.after_gap);
    let lengths = (1..=rows.len()).filter(|&length| ends_at(length));
    let distance = |length: &usize| meant_rows(&rows[..*length]).len().abs_diff(9);
    let enough = lengths.filter(|&length| length >= 7).take(4).min_by_key(distance);
    enough.filter(|_| rows.len() > 13).unwrap_or(rows.len())
}

/// Without the headings and stray numbers at either end, as long as that leaves nine rows.
fn meant_rows(mut rows: &[Row]) -> &[Row] {
    let is_no_row = |line: &Row, rows: &[Row]| {
        let is_heading = line.counts_up && (line.bars != rows[0].bars || rows.len() >= 9);
        let is_far_off =
            !line.is_filler() && !line.is_about_nine() && rows.iter().all(Row::is_about_nine);
        let is_spare = rows.len() >= 9 && is_aside(line, &rows[..9]);
        is_heading || is_spare || (is_far_off && rows.len() != 8)
    };
    loop {
        rows = match rows {
            [first, rest @ ..] if !rest.is_empty() && is_no_row(first, rest) => rest,
            [rest @ .., last] if !rest.is_empty() && !last.counts_up && is_no_row(last, rest) => {
                rest
            }
            _ => return rows,
        };
    }
}

/// As many rows as each has cells, and not nine.
fn other_size(rows: &[Row]) -> Option<Start> {
    let widths: [fn(&Row) -> usize; 5] = [
        |row| row.delimiters + 1,
        |row| words::words(&row.text).len(),
        |row| row.words,
        |row| words::words(&row.text).concat().chars().count(),
        |row| row.bars.saturating_sub(1),
    ];
    widths.into_iter().find_map(|width| {
        let size = most_common(rows.iter().take(4).map(width));

        let square = rows.get(..size).filter(|_| matches!(size, 4..=8 | 12 | 16 | 25))?;
        let ends = rows.get(size).is_none_or(|next| next.after_gap);
        let is_too_high = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize > size);
        let is_nine_wide = |row: &Row| row.words == 9 || row.delimiters == 8 || row.bars == 10;
        if !ends
            || !square.iter().all(|row| width(row) == size && !row.text.contains(is_too_high))
            || square.iter().all(is_nine_wide)
        {
            return None;
        }
        let error = Problem::Size(size).on_line(rows[0].line);
        // A small table of plain numbers may be anything.
        let sure = size > 5 || square.iter().filter(|row| row.has_dots()).count() > 2;
        Some(Start {
            length: size,
            found: if sure { Found::Fault(error) } else { Found::Fragment(error) },
        })
    })
}
