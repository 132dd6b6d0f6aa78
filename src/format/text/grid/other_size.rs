//! Grids of another size than 9×9, and lists of 4×4 puzzles, whose lines look like rows of 16.

use itertools::Itertools;

use super::row::{DELIMITERS, Row, ascii_set};
use super::start::{Holds, Start};
use crate::format::content;
use crate::format::error::Problem;
use crate::format::sequence::Notation;
use crate::format::sized::{self, LONGEST_SIDE};
use crate::format::text::words::words;
use crate::format::{most_common, work};
use crate::game::Board;
use crate::grid::Size;
use crate::rules::Rules;

/// So many rows tell how wide a grid is, even if one is spoilt.
const SAMPLE_ROWS: usize = 3;
/// The sides that no spoilt classic grid is taken for.
const DISTINCT_SIDES: [usize; 4] = [4, 6, 12, 16];
const SMALL: Size = Size::new(4).expect("the smallest size");
const LARGE: Size = Size::new(16).expect("the largest size");

/// The ways to cut a row into symbols.
const CUTTINGS: [fn(&str) -> Vec<&str>; 5] = [
    fields,
    |row| fields(row.strip_suffix(DELIMITERS).unwrap_or_default()),
    |row| {
        between(
            row.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|')).unwrap_or_default(),
            '|',
        )
    },
    words,
    |row| words(row).into_iter().flat_map(sized::characters).collect(),
];

fn fields(row: &str) -> Vec<&str> {
    let delimiter = DELIMITERS.into_iter().max_by_key(|&it| row.matches(it).count());
    between(row, delimiter.unwrap_or_default())
}

fn between(row: &str, delimiter: char) -> Vec<&str> {
    row.split(delimiter).map(|field| field.trim_matches([' ', '"'])).collect()
}

/// What the first lines are, if they are of another size.
pub fn read(rows: &[Row], open: bool) -> Option<Start> {
    if rows.iter().take(LARGE.side()).all(Row::is_filler) {
        return None;
    }
    let starts = CUTTINGS.into_iter().filter_map(|cutting| {
        let cut = |row| cut_row(cutting, row);
        let joined = rows.iter().enumerate().take_while(|(nth, row)| *nth < 2 || !row.after_gap);
        let side = most_common(joined.take(SAMPLE_ROWS).map(|(_, row)| cut(row).len()));
        if !(4..=LONGEST_SIDE).contains(&side) || side == 9 {
            return None;
        }
        let alike = rows.iter().map(cut).take_while(|symbols| symbols.len().abs_diff(side) <= 1);
        let block = Block { rows, cut: alike.take(2 * side + 2).collect(), side };
        let grid = || block.grid().or_else(|| block.labelled()?.grid());
        match block.is_list() {
            true => block.small_puzzles(open),
            false => grid().or_else(|| block.small_puzzles(open)),
        }
    });
    starts.find_or_first(|start| matches!(start.holds, Holds::Puzzles(_) | Holds::List(_)))
}

fn cut_row(cutting: fn(&str) -> Vec<&str>, row: &Row) -> Vec<&str> {
    work::count(row.text.len());
    cutting(&row.text)
}

/// Lines of about one width.
struct Block<'a> {
    rows: &'a [Row],
    /// The symbols of the first so many rows.
    cut: Vec<Vec<&'a str>>,
    side: usize,
}

impl Block<'_> {
    /// The same without a first column that counts the rows.
    fn labelled(&self) -> Option<Self> {
        let (side, start) = (self.side - 1, usize::from(self.cut.first()?.len() < self.side));
        let labels = self.cut.get(start..start + side)?.iter().map(|row| sized::value(row[0]));
        let counts =
            labels.tuple_windows().all(|(one, next)| one.is_some_and(|it| next == Some(it + 1)));
        let rest = |row: &Vec<_>| row[usize::from(row.len() > side)..].to_vec();
        (counts && DISTINCT_SIDES.contains(&side)).then(|| Self {
            cut: self.cut.iter().map(rest).collect(),
            side,
            ..*self
        })
    }

    /// How many rows the first grid has, after `lead` lines.
    fn height(&self, lead: usize) -> usize {
        let all = self.cut.len() - lead;
        let height = (self.side..all).find(|&it| self.rows[lead + it].after_gap).unwrap_or(all);
        // Grids may follow each other with no gap.
        if height >= 2 * self.side && !self.rows[lead].is_filler() { self.side } else { height }
    }

    fn grid(&self) -> Option<Start> {
        let side = self.side;
        let numbers = self.cut.first()?.iter().map(|symbol| sized::value(symbol));
        let counts_up =
            numbers.tuple_windows().all(|(one, next)| one.is_some_and(|it| next == Some(it + 1)));
        let heading = usize::from(counts_up && self.height(0) == side + 1);
        let length = heading + self.height(heading);
        // A sheet's empty rows above or below the grid are a margin.
        let frames = (heading..(length + 1).saturating_sub(side)).filter(|&top| {
            self.rows[heading..top].iter().chain(&self.rows[top + side..length]).all(Row::is_filler)
        });
        let frames = frames.collect_vec();
        let (lead, height) = frames.first().map_or((heading, length - heading), |&top| (top, side));
        let (rows, cut) = (&self.rows[lead..], &self.cut[lead..lead + height]);
        let symbols = cut.concat();
        let board = match cut.iter().position(|row| row.len() != side) {
            None if height == side => sized::read(side, &symbols, self.box_width(&rows[0]))?
                .map_err(|it| {
                    let row = it.cell().map_or(0, |cell| cell.row());
                    it.on_line(rows[row].line)
                }),
            _ if height.abs_diff(side) > 1 || !DISTINCT_SIDES.contains(&side) => return None,
            _ if !sized::could_be(side, &symbols) => return None,
            None => Err(Problem::RowCount { rows: height, side }.on_line(rows[0].line)),
            Some(row) => Err(Problem::RowLength { row: row + 1, cells: cut[row].len(), side }
                .on_line(rows[row].line)),
        };
        let holds = match board {
            Ok(_) if frames.len() > 1 => {
                Holds::Fault(Problem::UnclearEdge("rows").on_line(rows[0].line))
            }
            Ok(draft) if draft.board.has_work() => {
                Holds::Puzzles(vec![(draft, Notation::Candidates)])
            }
            Ok(board) => {
                let drawn_with = rows[0].text.chars().filter(|it| !it.is_alphanumeric());
                Holds::Puzzles(vec![(board, Notation::Grid(ascii_set(drawn_with)))])
            }
            // A small table of plain numbers may be anything.
            Err(error) if side < 6 && !rows[..height].iter().any(Row::has_dots) => {
                Holds::Fragment(error)
            }
            Err(error) => Holds::Fault(error),
        };
        Some(Start { length, holds })
    }

    /// The width of the boxes, if bars part them.
    fn box_width(&self, row: &Row) -> Option<usize> {
        let parts = row.text.split('|').filter(|part| !part.trim().is_empty());
        let boxes = parts.filter(|part| part.trim().len() > 1).count();
        ((2..self.side).contains(&boxes)
            && self.side.is_multiple_of(boxes)
            && row.bars < self.side - 1)
            .then(|| self.side / boxes)
    }

    /// Whether the lines are 4×4 puzzles. Just 16 of them are only if each is valid and their grid
    /// is not.
    fn is_list(&self) -> bool {
        if self.side != LARGE.side() || self.cut.len() != LARGE.side() {
            return self.cut.iter().filter(|it| plain(SMALL, it).is_ok()).count() * 2
                > self.cut.len();
        }
        let is_valid = |size, symbols: &[&str]| {
            plain(size, symbols).is_ok_and(|board| board.clashing_cells().is_empty())
        };
        self.cut.iter().all(|symbols| is_valid(SMALL, symbols))
            && !is_valid(LARGE, &self.cut.concat())
    }

    /// Lines of 16 cells as a puzzle each.
    fn small_puzzles(&self, open: bool) -> Option<Start> {
        let is_small = |symbols: &&Vec<&str>| {
            plain(SMALL, symbols).is_ok() && sized::read(4, symbols, None).is_some()
        };
        let has_digits = |symbols: &Vec<&str>| symbols.iter().any(|&symbol| symbol != ".");
        if self.cut.iter().filter(is_small).count() * 2 < self.cut.len()
            || !self.cut.iter().any(has_digits)
        {
            return None;
        }
        // A long list is taken in steps that never leave just 16 lines.
        let is_long =
            self.cut.len() > 2 * self.side + 1 || (open && self.cut.len() == self.rows.len());
        let lines =
            self.cut.iter().zip(self.rows).take(if is_long { self.side } else { self.cut.len() });
        let puzzle = |(symbols, row): (&Vec<&str>, &Row)| {
            Ok((plain(SMALL, symbols).map_err(|it| it.on_line(row.line))?.into(), Notation::Line))
        };
        let puzzles = lines.map(puzzle).collect_vec();
        Some(Start { length: puzzles.len(), holds: Holds::List(puzzles) })
    }
}

/// The board with the usual boxes.
fn plain(size: Size, symbols: &[&str]) -> Result<Board, Problem> {
    match symbols.len() == size.area() {
        true => content::board(Rules::plain(size), &sized::contents(size, symbols)),
        false => Err(Problem::CellCount(symbols.len())),
    }
}
