//! ninefold's own file: one board, as RON that a person can read and write.

mod fields;

use fields::{Marks, Rows};
use serde::{Deserialize, Serialize};

use super::DEEPEST;
use super::error::{Problem, ReadError, excerpt};
use crate::game::Board;

const VERSION: u64 = 1;

/// A [`Board`] as it is stored. Fields that are empty are left out.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub struct PuzzleFile {
    version: u64,
    #[serde(default, skip_serializing_if = "is_empty")]
    title: String,
    givens: Rows,
    #[serde(default, skip_serializing_if = "is_empty")]
    entries: Rows,
    #[serde(default, skip_serializing_if = "is_empty")]
    revealed: Rows,
    #[serde(default, skip_serializing_if = "is_empty")]
    corner_marks: Marks,
    #[serde(default, skip_serializing_if = "is_empty")]
    centre_marks: Marks,
    #[serde(default, skip_serializing_if = "is_empty")]
    colours: Marks,
    #[serde(default, skip_serializing_if = "is_empty")]
    seconds: u64,
}

fn is_empty<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}

impl From<&Board> for PuzzleFile {
    fn from(board: &Board) -> Self {
        Self {
            version: VERSION,
            title: board.title.clone().to_string(),
            givens: Rows(board.givens.classic().unwrap_or_default()),
            entries: Rows(board.entries.classic().unwrap_or_default()),
            revealed: Rows(board.revealed.classic().unwrap_or_default()),
            corner_marks: Marks::of(&board.corner_marks),
            centre_marks: Marks::of(&board.centre_marks),
            colours: Marks::of(&board.colours),
            seconds: board.seconds,
        }
    }
}

impl TryFrom<PuzzleFile> for Board {
    type Error = ReadError;

    fn try_from(file: PuzzleFile) -> Result<Self, ReadError> {
        check_version(file.version)?;
        let givens = file.givens.0;
        // Someone who writes by hand may well repeat the clues among their own digits.
        let beside_givens = |field: &str, Rows(digits): Rows| {
            let on_givens = givens.filled() & digits.filled();
            match (on_givens & givens.differences(&digits)).first() {
                Some(cell) => Err(Problem::Malformed(format!(
                    "{} has a clue, but another digit in `{field}`",
                    cell.as_heading()
                ))),
                None => Ok(digits.only(!on_givens)),
            }
        };
        Ok(Self {
            title: file.title.into(),
            givens: givens.into(),
            entries: beside_givens("entries", file.entries)?.into(),
            revealed: beside_givens("revealed", file.revealed)?.into(),
            corner_marks: file.corner_marks.by_cell(),
            centre_marks: file.centre_marks.by_cell(),
            colours: file.colours.by_cell(),
            seconds: file.seconds,
            ..Self::default()
        })
    }
}

fn check_version(version: u64) -> Result<(), Problem> {
    match version {
        0 => Err(Problem::Malformed("There is no version 0: the first is 1".into())),
        1..=VERSION => Ok(()),
        _ => Err(Problem::Newer(version)),
    }
}

/// The text of the board's file.
pub fn to_ron(board: &Board) -> String {
    let style = ron::ser::PrettyConfig::new().struct_names(true).new_line("\n");
    let text = ron::ser::to_string_pretty(&PuzzleFile::from(board), style);
    text.expect("strings, numbers, lists and maps can all be written") + "\n"
}

pub(super) fn from_ron(text: &str) -> Result<Board, ReadError> {
    /// What every version has in common.
    #[derive(Deserialize)]
    #[serde(rename = "Puzzle")]
    struct AnyVersion {
        version: u64,
    }

    let options = ron::Options::default().with_recursion_limit(DEEPEST);
    let error = match options.from_str::<PuzzleFile>(text) {
        Ok(file) => return file.try_into(),
        Err(error) => error,
    };
    match options.from_str::<AnyVersion>(text) {
        Ok(file) => check_version(file.version)?,
        Err(deep) if deep.code == ron::Error::ExceededRecursionLimit => {
            return Err(Problem::DeepDocument.at(deep.span.end.line, deep.span.end.col));
        }
        Err(_) => {}
    }
    Err(located(&error, text))
}

fn located(error: &ron::error::SpannedError, text: &str) -> ReadError {
    use ron::Error::*;
    let written = text.trim_end();
    let last_line = written.rsplit('\n').next().unwrap_or_default();
    let end = (written.lines().count(), last_line.chars().count() + 1);
    let place = (error.span.end.line, error.span.end.col);
    match &error.code {
        Eof | ExpectedStringEnd if !written.ends_with(')') => Problem::CutOff.at(end.0, end.1),
        _ if place >= end && !written.ends_with(')') => Problem::CutOff.at(end.0, end.1),
        NoSuchStructField { found, expected, .. } => {
            let (found, expected) = (excerpt(found), expected.join(", "));
            let cause = format!("There is no field `{found}`: the fields are {expected}");
            Problem::Malformed(cause).at(error.span.start.line, error.span.start.col)
        }
        MissingStructField { field, .. } => {
            Problem::Malformed(format!("The field `{field}` is missing")).at(place.0, place.1)
        }
        cause => Problem::Malformed(cause.to_string()).at(place.0, place.1),
    }
}
