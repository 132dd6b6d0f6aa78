//! ninefold's own file: one board, as RON that a person can read and write.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::{Problem, ReadError, excerpt};
use super::{DEEPEST, write};
use crate::game::Board;
use crate::grid::{Cell, Digit, DigitSet, Grid};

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
            title: board.title.clone(),
            givens: Rows(board.givens),
            entries: Rows(board.entries),
            revealed: Rows(board.revealed),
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
            title: file.title,
            givens,
            entries: beside_givens("entries", file.entries)?,
            revealed: beside_givens("revealed", file.revealed)?,
            corner_marks: file.corner_marks.by_cell(),
            centre_marks: file.centre_marks.by_cell(),
            colours: file.colours.by_cell(),
            seconds: file.seconds,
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

/// A grid as nine strings.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
struct Rows(Grid);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let line = self.0.to_string();
        serializer.collect_seq((0..9).map(|row| &line[row * 9..][..9]))
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Rows {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of nine rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        let mut count = 0;
        while let Some(text) = rows.next_element::<String>()? {
            if count < 9 {
                self.read_row(count, &text).map_err(de::Error::custom)?;
            }
            count += 1;
        }
        if count == 9 { Ok(self) } else { Err(de::Error::custom(Problem::RowCount(count))) }
    }
}

impl Rows {
    fn read_row(&mut self, row: usize, text: &str) -> Result<(), Problem> {
        let characters = text.chars().filter(|&character| !matches!(character, ' ' | '|'));
        let cells = characters.clone().count();
        if cells != 9 {
            return Err(Problem::RowLength { row: row + 1, cells });
        }
        for (cell, character) in Cell::all().skip(row * 9).zip(characters) {
            if !matches!(character, '.' | '_' | '0'..='9') {
                return Err(Problem::Stray { cell, text: character.into() });
            }
            self.0[cell] = Digit::from_char(character);
        }
        Ok(())
    }
}

/// The digits of the cells that have any: `{"r1c3": "124"}`.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
struct Marks(BTreeMap<Cell, DigitSet>);

impl Marks {
    fn of(marks: &[DigitSet; 81]) -> Self {
        let marked = Cell::all().filter(|&cell| !marks[cell].is_empty());
        Self(marked.map(|cell| (cell, marks[cell])).collect())
    }

    fn by_cell(&self) -> [DigitSet; 81] {
        let in_cell = |index| self.0.get(&Cell::from_index(index)).copied().unwrap_or_default();
        std::array::from_fn(in_cell)
    }

    fn insert(&mut self, name: &str, digits: &str) -> Result<(), String> {
        let cell = match name.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Cell::new(usize::from(row - b'1'), usize::from(column - b'1'))
            }
            _ => None,
        };
        let cell = cell.ok_or_else(|| format!("\"{}\" is not a cell like r5c3", excerpt(name)))?;
        let marks: Option<DigitSet> = digits.chars().map(Digit::from_char).collect();
        let marks =
            marks.ok_or_else(|| format!("\"{}\" is not digits from 1 to 9", excerpt(digits)))?;
        match self.0.insert(cell, marks) {
            Some(_) => Err(format!("The cell {cell} is listed twice")),
            None => Ok(()),
        }
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = self.0.iter().map(|(cell, &marks)| (cell.to_string(), write::digits(marks)));
        serializer.collect_map(written)
    }
}

impl<'de> Deserialize<'de> for Marks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Marks {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("cells with their digits, like {\"r1c3\": \"124\"}")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut cells: A) -> Result<Self, A::Error> {
        while let Some((name, digits)) = cells.next_entry::<String, String>()? {
            self.insert(&name, &digits).map_err(de::Error::custom)?;
        }
        Ok(self)
    }
}
