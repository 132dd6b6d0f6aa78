//! A board as its difference from another, which is all that a step of a history has to store.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{LoadError, damaged};
use crate::format::PuzzleFile;
use crate::game::{Board, COLOUR_DIGITS, Marks, NO_MARKS};
use crate::grid::{Digit, MOST_CELLS, SizedGrid};
use crate::rules::Puzzle;

/// The letters of the layers, in the order of [`layers`].
const LAYERS: &str = "gerkmKMc";

#[derive(Serialize, Deserialize)]
pub struct Difference {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<Arc<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<Arc<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unread_rules: Option<bool>,
    /// As a puzzle with no clues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<PuzzleFile>,
    /// A word for each layer and digit that differs: `m4=1f0` flips the centre mark 5 in the cells
    /// whose indices are the set bits of that hexadecimal number.
    flips: String,
}

impl Difference {
    pub fn between(before: &Board, after: &Board) -> Self {
        let mut words = Vec::new();
        for (letter, (before, after)) in
            LAYERS.chars().zip(layers(before).iter().zip(&layers(after)))
        {
            let mut flipped = [[0_u128; 2]; 16];
            for index in (0..MOST_CELLS).filter(|&index| before[index] != after[index]) {
                for digit in before[index] ^ after[index] {
                    flipped[digit][index / 128] |= 1 << (index % 128);
                }
            }
            words.extend(flipped.iter().enumerate().filter_map(|(digit, cells)| match cells {
                [0, 0] => None,
                [low, 0] => Some(format!("{letter}{digit:x}={low:x}")),
                [low, high] => Some(format!("{letter}{digit:x}={high:x}{low:032x}")),
            }));
        }
        let bare = || Board::from(after.puzzle().with_givens(SizedGrid::empty(after.size())));
        Self {
            title: (before.title != after.title).then(|| after.title.clone()),
            note: (before.note != after.note).then(|| after.note.clone()),
            unread_rules: Some(after.has_unread_rules).filter(|&it| it != before.has_unread_rules),
            rules: (before.geometry != after.geometry).then(|| PuzzleFile::from(&bare())),
            flips: words.iter().join(" "),
        }
    }

    pub fn applied_to(self, before: &Board) -> Result<Board, LoadError> {
        let rules = self.rules.map(Board::try_from).transpose().map_err(damaged)?;
        let geometry = rules.map_or(before.geometry.clone(), |bare| bare.geometry);
        let (size, mut layers) = (geometry.size(), layers(before));
        for word in self.flips.split_whitespace() {
            flip(word, &mut layers).ok_or_else(|| damaged("a step of its history is garbled"))?;
        }
        // Whatever the file says, nothing lies off the board.
        let cells = size.cells();
        for (marks, letter) in layers.iter_mut().zip(LAYERS.chars()) {
            let fitting = if letter == 'c' { COLOUR_DIGITS } else { size.digits() };
            let unchecked = std::mem::replace(marks, NO_MARKS);
            cells.iter().for_each(|cell| marks[cell] = unchecked[cell] & fitting);
        }
        let [
            givens,
            entries,
            revealed,
            corner_marks,
            centre_marks,
            taken_corner,
            taken_centre,
            colours,
        ] = layers;
        let grid = |marks: Marks| SizedGrid::from_fn(size, |cell| marks[cell].first());
        Ok(Board {
            title: self.title.unwrap_or(before.title.clone()),
            note: self.note.unwrap_or(before.note.clone()),
            has_unread_rules: self.unread_rules.unwrap_or(before.has_unread_rules),
            entries: grid(entries),
            revealed: grid(revealed),
            corner_marks,
            centre_marks,
            taken_marks: [taken_corner, taken_centre],
            colours,
            ..Puzzle { geometry, givens: grid(givens) }.into()
        })
    }
}

fn layers(board: &Board) -> [Marks; 8] {
    let [givens, entries, revealed] =
        [&board.givens, &board.entries, &board.revealed].map(|grid| {
            let mut marks = NO_MARKS;
            grid.digits().for_each(|(cell, digit)| marks[cell] = digit.into());
            marks
        });
    let [taken_corner, taken_centre] = board.taken_marks;
    [
        givens,
        entries,
        revealed,
        board.corner_marks,
        board.centre_marks,
        taken_corner,
        taken_centre,
        board.colours,
    ]
}

fn flip(word: &str, layers: &mut [Marks; 8]) -> Option<()> {
    let (name, cells) = word.split_once('=')?;
    let (letter, digit) = name.chars().collect_tuple()?;
    let (marks, digit) =
        (&mut layers[LAYERS.find(letter)?], Digit::from_index(digit.to_digit(16)? as usize));
    for (place, figure) in cells.chars().rev().enumerate() {
        let figure = figure.to_digit(16)?;
        for bit in (0..4).filter(|bit| figure >> bit & 1 == 1) {
            let digits = marks.get_mut(4 * place + bit)?;
            *digits = *digits ^ digit;
        }
    }
    Some(())
}
