//! Nine rows cut into cells, by whichever way of cutting suits them best.

use std::borrow::Cow;

use itertools::Itertools;

use super::cut::Cut;
use super::row::{Row, ascii_set, cell_words};
use super::{aligned, fields};
use crate::format::content::{self, Content};
use crate::format::error::{Problem, ReadError};
use crate::format::sequence::{Notation, Written};
use crate::format::text::words;
use crate::format::{order, work};
use crate::rules::Rules;

/// A way to cut rows. It gives `None` for rows that it does not apply to.
type Cutting = fn(&[&str]) -> Option<Result<Cut, Problem>>;

const CUTTINGS: [Cutting; 8] = [
    |rows| Some(Ok(rows.iter().map(|row| words::by_character(&cell_words(row))).collect())),
    |rows| Some(Ok(rows.iter().map(|row| words::by_word(&cell_words(row))).collect())),
    fields::between_delimiters,
    |rows| fields::between_bars(rows, "|"),
    |rows| fields::between_bars(rows, "||"),
    |rows| aligned::within_boxes(rows).map(Ok),
    |rows| aligned::in_columns(rows).map(Ok),
    annotated,
];

/// Candidates, some of which a post puts between brackets: `134(6)`.
fn annotated(rows: &[&str]) -> Option<Result<Cut, Problem>> {
    const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];
    let cells = |row: &&str| words::by_word(&cell_words(&row.replace(BRACKETS, "")));
    let cut = rows.iter().map(cells).collect_vec();
    (cut.iter().flatten().filter(|it| it.is_marked()).count() > rows.len()).then_some(Ok(cut))
}

/// The board that nine rows make, or the first fault of the cutting that comes closest.
pub fn read(rows: &[&Row]) -> Result<Written, ReadError> {
    let cut = best_cut(rows).map_err(|problem| problem.on_line(rows[0].line))?;
    if let Some(row) = cut.iter().position(|cells| cells.len() != 9) {
        let problem = Problem::RowLength { row: row + 1, cells: cut[row].len(), side: 9 };
        return Err(problem.on_line(rows[row].line));
    }
    let mut cells = Vec::with_capacity(81);
    cut.into_iter().for_each(|row| cells.extend(row));
    let mut board = content::classic(&cells).map_err(|problem| match problem {
        Problem::Stray { cell, .. } => problem.on_line(rows[cell.row()].line),
        _ => problem.on_line(rows[0].line),
    })?;
    let labels =
        rows.iter().map(|row| row.text.trim_start().split(|c: char| !c.is_alphabetic()).next());
    if let Some(listed) = labels
        .flatten()
        .all_equal_value()
        .ok()
        .and_then(|label| order::named(label, &Rules::CLASSIC))
    {
        order::restore(&mut board, &listed);
    }
    let drawn_with = rows.iter().flat_map(|row| row.text.trim_end().chars());
    let notation = match cells.iter().any(Content::is_marked) {
        true => Notation::Candidates,
        false => {
            Notation::Grid(ascii_set(drawn_with.filter(|&c| !c.is_alphanumeric() || c == '0')))
        }
    };
    Ok((board.into(), notation))
}

fn best_cut(rows: &[&Row]) -> Result<Cut, Problem> {
    work::count(rows.iter().map(|row| row.text.len()).sum());
    let written = rows.iter().map(|row| Cow::from(&row.text)).collect_vec();
    let mut unlabelled = written.clone();
    let has_labels = drop_labels(&mut unlabelled);
    let undecorated = std::iter::once_with(|| without_decoration(&unlabelled));
    let mut best = (0, Ok(Vec::new()));
    // A first column that counts up is labels, unless the grid is too narrow without it.
    let versions = [has_labels.then(|| unlabelled.clone()), Some(written)];
    for texts in versions.into_iter().chain(undecorated).flatten() {
        let texts = texts.iter().map(AsRef::as_ref).collect_vec();
        for cut in CUTTINGS.iter().filter_map(|cutting| cutting(&texts)) {
            let fit = cut
                .as_ref()
                .map_or(PERFECT - 1, |cut| 1 + cut.iter().map(|row| fit(row)).sum::<usize>());
            if fit == PERFECT {
                return cut;
            } else if fit > best.0 {
                best = (fit, cut);
            }
        }
    }
    best.1
}

const PERFECT: usize = 1 + 9 * 16;

/// How like a row these cells are, from 0 to 16.
fn fit(cells: &[Content]) -> usize {
    match cells.len() {
        9 if cells.iter().any(Content::is_stray) => 12,
        9 => 16,
        count => 8_usize.saturating_sub(count.abs_diff(9)),
    }
}

/// Turns row numbers, at either end, into letters, which every cutting leaves out.
fn drop_labels(rows: &mut [Cow<str>]) -> bool {
    let mut dropped = false;
    for at_end in [false, true] {
        let label = |row: &Cow<str>| {
            let mut numbers = row.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
            let number = if at_end { numbers.next_back() } else { numbers.next() }?;
            let start = words::offset(row, number);
            let stop = usize::from(row[start + number.len()..].starts_with(". "));
            Some((i64::from(number.parse::<u32>().ok()?), start..start + number.len() + stop))
        };
        let Some(labels) = rows.iter().map(label).collect::<Option<Vec<_>>>() else { continue };
        let steps = labels.iter().tuple_windows().map(|(one, next)| next.0 - one.0);
        if matches!({ steps }.all_equal_value(), Ok(1 | -1)) {
            for (row, (_, place)) in rows.iter_mut().zip(labels) {
                let letters = "r".repeat(place.len());
                row.to_mut().replace_range(place, &letters);
            }
            dropped = true;
        }
    }
    dropped
}

/// Where the blanks are dots or zeros, dashes and stars are bullets, borders or separators.
fn without_decoration(rows: &[Cow<str>]) -> Option<Vec<Cow<'static, str>>> {
    const DECORATION: [char; 4] = ['-', '*', '_', '#'];
    let rows_with = |marks: &[char]| rows.iter().filter(|row| row.contains(marks)).count();
    let decorated = rows_with(&['.', '0']) > 4 && rows_with(&DECORATION) > 4;
    decorated.then(|| rows.iter().map(|row| row.replace(DECORATION, " ").into()).collect())
}
