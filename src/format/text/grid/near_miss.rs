//! Lines that are not a grid: what is wrong with them, and whether they were meant to be one.

use itertools::Itertools;

use super::row::{Row, cell_words, is_aside};
use super::start::{Holds, Start};
use super::table;
use crate::format::content::Content;
use crate::format::error::Problem;
use crate::format::text::words;

/// Judges the first lines of a run that does not start with a grid.
pub fn judge(rows: &[Row]) -> Start {
    let length = extent(rows);
    let meant = meant_rows(&rows[..length]);
    let like_rows = meant.iter().filter(|row| row.is_about_nine() && !row.is_filler()).count();
    let with_dots = meant.iter().filter(|row| row.has_dots() && row.has_digits).count();
    let with_digits = meant.iter().filter(|row| row.has_digits).count();
    let is_spaced = meant.len() >= 8 && meant.iter().any(Row::has_spaces_for_blanks);
    let first = &rows[0];
    if like_rows < 2 && !is_spaced {
        let cells = words::by_character(&cell_words(&first.text));
        let is_cells = !first.has_text && first.has_digits && !cells.iter().any(Content::is_stray);
        let error = Problem::CellCount(cells.len()).on_line(first.line);
        let holds = match cells.len() {
            20.. if is_cells && first.has_dots() && first.words == 1 => Holds::Fault(error),
            5.. if is_cells && first.blanks.count_ones() <= 1 + u32::from(first.has_dots()) => {
                Holds::Fragment(error)
            }
            _ => Holds::Nothing,
        };
        return Start { length: 1, holds };
    }
    let in_nines = meant.len().is_multiple_of(9) || meant.len() > 64;
    let fault = in_nines.then(|| table::read(&meant[..9].iter().collect_vec()).err()).flatten();
    let error = fault
        .unwrap_or_else(|| Problem::RowCount { rows: meant.len(), side: 9 }.on_line(meant[0].line));
    let blank_rows = meant.iter().filter(|row| row.is_filler()).count();
    let sure = with_digits > 0 && like_rows >= 4 && (like_rows + blank_rows >= 7 || with_dots >= 4);
    Start { length, holds: if sure { Holds::Fault(error) } else { Holds::Fragment(error) } }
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
