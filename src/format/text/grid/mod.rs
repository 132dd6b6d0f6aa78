//! Finding the grids in a run of lines that may be rows: among headings, margins and stray numbers.

mod aligned;
mod cut;
mod fields;
mod loose;
mod near_miss;
mod other_size;
mod row;
mod start;
mod table;

use itertools::Itertools;

use cut::the_legal_one;
use row::is_aside;
pub use row::{LineKind, Row, classify};
pub use start::Holds;
use start::Start;

use crate::format::error::Problem;

/// How many lines before a grid are passed over in one search.
const LONGEST_LEAD: usize = 64;
/// After so many such lines, the next search starts beyond them all.
const LONG_LEAD: usize = 16;
/// So many lines before a grid may be a spoilt grid themselves.
const FEWEST_SPOILT_ROWS: usize = 4;
/// So many lines after a grid are another grid, even if a spoilt one.
const ROWS_OF_ANOTHER: usize = 7;
/// Up to so many rows beyond a gap are more likely this grid's own than another's.
const MOST_SPARE_ROWS: usize = 3;
/// Most of a grid's nine rows have about nine cells, even if it is spoilt.
const MOST_OF_NINE: usize = 5;
/// A way to write a blank is the grid's own if so many rows with digits use it.
const ROWS_WITH_A_BLANK: usize = 3;
/// Nine rows, and an empty one between the bands.
const SPACED_ROWS: usize = 11;

/// Lines that may be rows, with no text between them.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub rows: &'a [Row],
    /// Whether more may follow.
    pub open: bool,
}

/// Turns into gaps the lines that could be blank rows, but not in a grid written like this one.
pub fn drop_rules(rows: &mut Vec<Row>) {
    let with_digits = || rows.iter().filter(|row| row.has_digits);
    let is_used = |blanks: u128| {
        with_digits().filter(|row| row.blanks & blanks != 0).count() >= ROWS_WITH_A_BLANK
    };
    let is_rule = |(index, row): (usize, &Row)| {
        let gap_after = |distance: usize| rows.get(index + distance).map(|next| next.after_gap);
        // Set off from rows that are not set off from each other, as in a Markdown table.
        let starts = index == 0 || row.after_gap;
        let is_heading = starts && gap_after(1) == Some(true) && gap_after(2) == Some(false);
        match row {
            _ if row.counts_up => is_heading,
            _ if !row.is_filler() => false,
            Row { words: 0, .. } => {
                row.delimiters < row::SHEET_DELIMITERS && (is_heading || is_used(u128::MAX))
            }
            _ => !is_used(row.blanks) && with_digits().next().is_some(),
        }
    };
    let mut rules = rows.iter().enumerate().map(is_rule).collect_vec().into_iter();
    let mut after_rule = false;
    rows.retain_mut(|row| {
        row.after_gap |= after_rule;
        after_rule = rules.next() == Some(true);
        !after_rule
    });
}

impl Run<'_> {
    pub fn start(self) -> Start {
        let rows = self.rows;
        let mut lead = 0;
        while lead < LONGEST_LEAD {
            let other_size = || {
                let start = other_size::read(&rows[lead..], self.open)?;
                Some(Start { length: lead + start.length, ..start })
            };
            if let Some(start) = self.grid_after(lead).or_else(other_size) {
                return start;
            }
            if lead + 9 > rows.len()
                || !is_aside(&rows[lead], &rows[lead + 1..rows.len().min(lead + 10)])
            {
                break;
            }
            lead += 1;
        }
        let wrapped_after = |lead: usize| {
            let start = loose::wrapped(&rows[lead..])?;
            Some(Start { length: lead + start.length, ..start })
        };
        let start = loose::side_by_side(rows).or_else(|| loose::wrapped(rows));
        let start = start.or_else(|| (lead > 0).then(|| wrapped_after(1)).flatten());
        let searched = if lead == LONGEST_LEAD { &rows[..lead] } else { rows };
        match start.unwrap_or_else(|| near_miss::judge(searched)) {
            // A long column of numbers is not searched again from each of its lines.
            Start { length, holds: holds @ (Holds::Nothing | Holds::Fragment(_)) }
                if lead > LONG_LEAD =>
            {
                Start { length: length.max(lead), holds }
            }
            start => start,
        }
    }

    /// The grid that starts after `lead` lines, if one does and it ends where a grid should.
    fn grid_after(self, lead: usize) -> Option<Start> {
        let (before, rows) = self.rows.split_at(lead);
        let like_rows = rows.get(..9)?.iter().filter(|row| row.is_about_nine() || row.is_filler());
        if like_rows.count() < MOST_OF_NINE && !rows[..9].iter().any(Row::has_spaces_for_blanks) {
            return None;
        }
        // A sheet may have an empty row between the bands.
        let is_spaced = rows.len() >= SPACED_ROWS && rows[3].is_filler() && rows[7].is_filler();
        let mut lengths = [9, SPACED_ROWS].into_iter().take(1 + usize::from(is_spaced));
        let length = lengths.find(|&it| self.ends_well(before, &rows[..it], &rows[it..]))?;
        let read_from = |start: usize| {
            let grid = rows[start..start + length].iter().enumerate();
            let nine = grid.filter(|(nth, _)| length == 9 || nth % 4 != 3).map(|(_, row)| row);
            table::read(&nine.collect_vec()).ok()
        };
        let puzzle = read_from(0)?;
        if lead >= FEWEST_SPOILT_ROWS
            && let fault @ Start { holds: Holds::Fault(_), .. } = near_miss::judge(before)
        {
            return Some(fault);
        }
        // With empty rows above and below, the grid could start at any of those above.
        let slides = rows.iter().zip(&rows[length..]);
        let slides =
            slides.take_while(|(top, next)| top.is_filler() && next.is_filler() && !next.after_gap);
        let mut choices = (1..=slides.count()).filter_map(read_from).collect_vec();
        choices.push(puzzle);
        let holds =
            match the_legal_one(choices, |(it, _)| it.board.givens.classic().unwrap_or_default()) {
                Some(puzzle) => Holds::Puzzles(vec![puzzle]),
                None => Holds::Fault(Problem::UnclearEdge("rows").on_line(rows[0].line)),
            };
        Some(Start { length: lead + length, holds })
    }

    fn ends_well(self, before: &[Row], grid: &[Row], after: &[Row]) -> bool {
        if grid.iter().all(Row::is_filler) {
            // An empty board, copied for a spreadsheet.
            return before.is_empty() && after.is_empty() && grid[0].line == 1;
        }
        if grid[0].counts_up && is_set_apart(&grid[0], &grid[1]) {
            return false;
        }
        let more_rows =
            after.iter().filter(|row| !is_aside(row, grid)).take(ROWS_OF_ANOTHER).count();
        let joined = &after[..after.iter().take_while(|row| !row.after_gap).count()];
        if joined.iter().all(|row| is_aside(row, grid)) {
            return self.open || !(1..=MOST_SPARE_ROWS).contains(&more_rows);
        }
        // Otherwise another grid must follow, at once or after a line that is no row.
        let banded = grid.iter().enumerate().all(|(nth, row)| nth % 3 == 0 || !row.after_gap);
        let parted = is_aside(&joined[0], grid) && more_rows == ROWS_OF_ANOTHER;
        let endless = self.open && joined.len() == after.len();
        let in_step = !grid[0].is_filler() && !before.iter().any(Row::is_about_nine);
        banded && (parted || joined.len().is_multiple_of(9) || (endless && in_step))
    }
}

/// Whether a line that counts 1 to 9 lacks the bars or the label of the row below it.
fn is_set_apart(heading: &Row, row: &Row) -> bool {
    let is_labelled = |row: &Row| row.text.trim_start().starts_with(char::is_alphabetic);
    (heading.bars == 0 && row.bars > 0) || (is_labelled(row) && !is_labelled(heading))
}
