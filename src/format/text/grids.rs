//! Finding the grids in a run of lines that may be rows: among headings, margins and stray numbers.

use itertools::Itertools;

use super::row::{Row, cell_words};
use super::words::{self, Content};
use super::{near_miss, table};
use crate::format::error::{Problem, ReadError};
use crate::format::sequence::Shape;
use crate::game::Board;

/// How many lines before a grid are passed over in one search.
const LONGEST_LEAD: usize = 64;

/// Lines that may be rows, with no text between them.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub rows: &'a [Row],
    /// Whether more may follow.
    pub open: bool,
}

/// What the first lines of a run are.
pub struct Start {
    /// How many lines that accounts for.
    pub length: usize,
    pub found: Found,
}

pub enum Found {
    Puzzles(Vec<(Board, Shape)>),
    /// Plainly meant as a grid.
    Fault(ReadError),
    /// Part of a grid, or numbers that happen to look like one.
    Fragment(ReadError),
    Nothing,
}

/// Turns into gaps the lines that could be blank rows, but not in a grid written like this one.
pub fn drop_rules(rows: &mut Vec<Row>) {
    let with_digits = || rows.iter().filter(|row| row.has_digits);
    let is_used = |blanks: u128| with_digits().filter(|row| row.blanks & blanks != 0).count() >= 3;
    let is_rule = |(index, row): (usize, &Row)| {
        let gap_after = |distance: usize| rows.get(index + distance).map(|next| next.after_gap);
        // Set off from rows that are not set off from each other, as in a Markdown table.
        let starts = index == 0 || row.after_gap;
        let is_heading = starts && gap_after(1) == Some(true) && gap_after(2) == Some(false);
        match row {
            _ if row.counts_up => is_heading,
            _ if !row.is_filler() => false,
            Row { words: 0, .. } => row.delimiters < 7 && (is_heading || is_used(u128::MAX)),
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
        while lead + 9 <= rows.len() && lead < LONGEST_LEAD {
            if let Some(start) = self.grid_after(lead) {
                return start;
            }
            if !is_aside(&rows[lead], &rows[lead + 1..rows.len().min(lead + 10)]) {
                break;
            }
            lead += 1;
        }
        let wrapped_after = |lead: usize| {
            let start = wrapped(&rows[lead..])?;
            Some(Start { length: lead + start.length, ..start })
        };
        let start = side_by_side(rows).or_else(|| wrapped(rows));
        let start = start.or_else(|| (lead > 0).then(|| wrapped_after(1)).flatten());
        let searched = if lead == LONGEST_LEAD { &rows[..lead] } else { rows };
        match start.unwrap_or_else(|| near_miss::judge(searched)) {
            // A long column of numbers is not searched again from each of its lines.
            Start { length, found: found @ (Found::Nothing | Found::Fragment(_)) } if lead > 16 => {
                Start { length: length.max(lead), found }
            }
            start => start,
        }
    }

    /// The grid that starts after `lead` lines, if one does and it ends where a grid should.
    fn grid_after(self, lead: usize) -> Option<Start> {
        let (before, rows) = self.rows.split_at(lead);
        let like_rows = rows[..9].iter().filter(|row| row.is_about_nine() || row.is_filler());
        if like_rows.count() < 5 && !rows[..9].iter().any(Row::has_spaces_for_blanks) {
            return None;
        }
        // A sheet may have an empty row between the bands.
        let is_spaced = rows.len() >= 11 && rows[3].is_filler() && rows[7].is_filler();
        let mut lengths = [9, 11].into_iter().take(1 + usize::from(is_spaced));
        let length = lengths.find(|&it| self.ends_well(before, &rows[..it], &rows[it..]))?;
        let read_from = |start: usize| {
            let grid = rows[start..start + length].iter().enumerate();
            let nine = grid.filter(|(nth, _)| length == 9 || nth % 4 != 3).map(|(_, row)| row);
            table::read(&nine.collect_vec()).ok()
        };
        let puzzle = read_from(0)?;
        if lead >= 4
            && let fault @ Start { found: Found::Fault(_), .. } = near_miss::judge(before)
        {
            return Some(fault);
        }
        // With empty rows above and below, the grid could start at any of those above.
        let slides = rows.iter().zip(&rows[length..]);
        let slides =
            slides.take_while(|(top, next)| top.is_filler() && next.is_filler() && !next.after_gap);
        let mut choices = (1..=slides.count()).filter_map(read_from).collect_vec();
        choices.push(puzzle);
        let found = match table::the_legal_one(choices, |(board, _)| {
            board.givens.classic().unwrap_or_default()
        }) {
            Some(puzzle) => Found::Puzzles(vec![puzzle]),
            None => Found::Fault(Problem::UnclearEdge("rows").on_line(rows[0].line)),
        };
        Some(Start { length: lead + length, found })
    }

    fn ends_well(self, before: &[Row], grid: &[Row], after: &[Row]) -> bool {
        if grid.iter().all(Row::is_filler) {
            // An empty board, copied for a spreadsheet.
            return before.is_empty() && after.is_empty() && grid[0].line == 1;
        }
        if grid[0].counts_up && is_set_apart(&grid[0], &grid[1]) {
            return false;
        }
        let more_rows = after.iter().filter(|row| !is_aside(row, grid)).take(7).count();
        let joined = &after[..after.iter().take_while(|row| !row.after_gap).count()];
        if joined.iter().all(|row| is_aside(row, grid)) {
            // A few rows beyond a gap are more likely its own than another grid's.
            return self.open || !(1..=3).contains(&more_rows);
        }
        // Otherwise another grid must follow, at once or after a line that is no row.
        let banded = grid.iter().enumerate().all(|(nth, row)| nth % 3 == 0 || !row.after_gap);
        let parted = is_aside(&joined[0], grid) && more_rows == 7;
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

/// Whether a line next to these rows is something other than one more of them.
pub fn is_aside(line: &Row, rows: &[Row]) -> bool {
    let most =
        |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|it| test(it)).count() * 2 > rows.len();
    let blanks = rows.iter().fold(0, |blanks, row| blanks | row.blanks);
    // Where blanks are spaces, a row may have any number of digits.
    let is_sparse = line.has_digits && blanks == 0 && rows.iter().any(Row::has_spaces_for_blanks);
    let has_wrong_length = !line.is_about_nine() && (!is_sparse || most(&Row::is_about_nine));
    let has_other_blanks =
        line.blanks & !blanks != 0 && line.words < 8 && most(&|it| it.has_digits);
    let is_number =
        line.words == 1 && line.characters != 9 && !line.has_dots() && !line.is_spread();
    let is_code = line.text.contains(['[', '{', '"', '\'', '|']);
    let is_labelled_row = line.has_dots() && most(&|row| row.words == line.words);
    let is_sentence = line.has_text && !is_code && !is_labelled_row && !most(&|it| it.has_text);
    line.is_filler()
        || line.counts_up
        || has_wrong_length
        || has_other_blanks
        || (is_number && !is_sparse)
        || is_sentence
        || (!line.is_spread() && most(&Row::is_spread))
}

/// Two grids next to each other, such as a puzzle and its solution.
fn side_by_side(rows: &[Row]) -> Option<Start> {
    let nine = rows
        .get(..9)
        .filter(|nine| nine.iter().all(|row| row.characters == 18 && row.words > 1))?;
    let cut = nine.iter().map(|row| words::by_character(&cell_words(&row.text))).collect_vec();
    let half = |start: usize| {
        let cells = cut.iter().flat_map(|row| row[start..start + 9].to_vec()).collect_vec();
        Some((words::board(&cells).ok()?, Shape::Grid(0)))
    };
    let ends = rows.get(9).is_none_or(|next| next.after_gap);
    ends.then_some(Start { length: 9, found: Found::Puzzles(vec![half(0)?, half(9)?]) })
}

/// 81 cells broken into lines wherever they happened to wrap, or one cell to a line.
fn wrapped(rows: &[Row]) -> Option<Start> {
    let singly = rows[0].words >= 12
        || rows
            .iter()
            .take(9)
            .all(|row| row.words == 1 && row.characters != rows[0].characters.max(3));
    let cut = if singly { words::by_word } else { words::by_character };
    let width = cut(&cell_words(&rows[0].text)).len();
    if (2..12).contains(&width) {
        return None;
    }
    let mut cells = Vec::new();
    let mut length = 0;
    for row in rows {
        let starts_group = length > 0 && row.after_gap;
        if starts_group && (cells.len() >= 81 || !cells.len().is_multiple_of(9)) {
            break;
        }
        cells.extend(cut(&cell_words(&row.text)));
        length += 1;
    }
    let strays = cells.iter().filter(|content| content.is_stray()).count();
    let found = match cells.len() {
        _ if length < 2 || strays > 3 => return None,
        81 => words::board(&cells).map(|board| (board, Shape::Grid(0))),
        count @ 72..=90 if cells.contains(&Content::Blank) => Err(Problem::CellCount(count)),
        _ => return None,
    };
    let fault = |problem: Problem| Found::Fault(problem.on_line(rows[0].line));
    Some(Start { length, found: found.map_or_else(fault, |puzzle| Found::Puzzles(vec![puzzle])) })
}
