//! Rows with a separator between every two cells, where a blank may be nothing at all:
//! spreadsheets, and Markdown's and other tables.

use std::ops::Range;

use itertools::Itertools;

use super::cut::{Cut, the_legal_one};
use super::row::DELIMITERS;
use crate::format::content::{self, Content};
use crate::format::error::Problem;
use crate::format::most_common;

pub fn between_delimiters(rows: &[&str]) -> Option<Result<Cut, Problem>> {
    let usual =
        |delimiter: char| most_common(rows.iter().map(|row| row.matches(delimiter).count()));
    let delimiter = DELIMITERS.into_iter().max_by_key(|&delimiter| usual(delimiter))?;
    let fields = |row: &&str| row.split(delimiter).map(Field::new).collect();
    (usual(delimiter) >= 6).then(|| nine_columns(rows.iter().map(fields).collect()))
}

/// `box_edge` is what stands for one bar: a double bar is either that or an empty cell.
pub fn between_bars(rows: &[&str], box_edge: &str) -> Option<Result<Cut, Problem>> {
    let with_bars = |row: &&str| {
        let bars: &[char] = if row.matches(':').count() > 1 { &['!', ':'] } else { &['!'] };
        row.replace(bars, "|").replace(box_edge, "|")
    };
    let rows = rows.iter().map(with_bars).collect_vec();
    let bars = most_common(rows.iter().map(|row| row.matches('|').count()));
    let left_border = bars != 8 && rows.iter().all(|row| row.trim_start().starts_with('|'));
    let right_border = bars != 8 && rows.iter().all(|row| row.trim_end().ends_with('|'));
    let fields = |row: &String| {
        let inside = row.split('|').dropping(left_border.into()).dropping_back(right_border.into());
        inside.map(Field::new).collect()
    };
    (bars >= 7).then(|| nine_columns(rows.iter().map(fields).collect()))
}

#[derive(Clone, PartialEq)]
enum Field {
    Empty,
    Cell(Content),
    Text(Content),
}

impl Field {
    fn new(text: &str) -> Self {
        match Content::of_field(text) {
            Content::Blank if text.trim().is_empty() => Self::Empty,
            stray @ Content::Stray(_) => Self::Text(stray),
            cell => Self::Cell(cell),
        }
    }

    fn content(&self) -> Content {
        match self {
            Self::Empty => Content::Blank,
            Self::Cell(content) | Self::Text(content) => content.clone(),
        }
    }
}

/// The grid's columns among those of a wider table, which may have labels, notes and margins.
fn nine_columns(mut rows: Vec<Vec<Field>>) -> Result<Cut, Problem> {
    let width = most_common(rows.iter().map(Vec::len));
    for row in &mut rows {
        if width >= 9
            && row.len() > width
            && matches!(row.last(), Some(Field::Text(Content::Stray(note))) if note.len() > 1)
        {
            row.truncate(width);
        }
    }
    if width <= 9 {
        return Ok(rows.iter().map(|row| row.iter().map(Field::content).collect()).collect());
    }
    let even = || rows.iter().filter(|row| row.len() == width);
    let has_cells = |column: &usize| even().any(|row| matches!(row[*column], Field::Cell(_)));
    let has_text = |column: &usize| even().any(|row| matches!(row[*column], Field::Text(_)));
    let used = (0..width).find(has_cells).zip((0..width).rfind(has_cells));
    let used = used.map_or(0..0, |(first, last)| first..last + 1);
    let covers = |columns: &Range<usize>| {
        let mut margin = columns.clone().filter(|column| !used.contains(column));
        columns.start <= used.start && used.end <= columns.end && !margin.any(|c| has_text(&c))
    };
    let spans = |span: usize| (span..=width).map(move |end| end - span..end).filter(covers);
    // Eleven columns, if an empty one stands between the boxes.
    let spaced = spans(11).filter(|span| ![span.start + 3, span.start + 7].iter().any(has_cells));
    let spaced = spaced.map(|span| span.clone().filter(|it| (it - span.start) % 4 != 3).collect());
    let cut = |columns: Vec<usize>| -> Cut {
        let cells = |row: &Vec<Field>| match row.len() == width {
            true => columns.iter().map(|&column| row[column].content()).collect(),
            // Only its length matters, for the message.
            false => vec![Content::Blank; (row.len() + 9).saturating_sub(width)],
        };
        rows.iter().map(cells).collect()
    };
    let frames = spans(9).map(Iterator::collect).chain(spaced);
    let choices = frames.take(18).map(cut).collect_vec();
    let givens = |cut: &Cut| {
        content::classic(&cut.concat()).unwrap_or_default().givens.classic().unwrap_or_default()
    };
    match choices.is_empty() {
        true => Ok(cut(used.clone().collect())),
        false => the_legal_one(choices, givens).ok_or(Problem::UnclearEdge("columns")),
    }
}
