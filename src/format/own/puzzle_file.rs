//! ninefold's own file: one board, as RON that a person can read and write.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::fields::{self, MarkMap, Text};
use super::stored_rules::{StoredCage, StoredRule, StoredRules};
use crate::format::error::{Problem, ReadError, excerpt, malformed};
use crate::format::{DEEPEST, rules};
use crate::game::{Board, COLOUR_DIGITS};
use crate::grid::{Size, SizedGrid};
use crate::rules::{Puzzle, Rules};

const NEWEST_VERSION: u64 = 3;
/// Far more than any board has, so that a message can still count them.
const MOST_ROWS: usize = 100;

/// A [`Board`] as it is stored. Fields that are empty are left out.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub struct PuzzleFile {
    version: u64,
    #[serde(default, skip_serializing_if = "is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "is_empty")]
    note: String,
    #[serde(default, skip_serializing_if = "is_empty")]
    unread_rules: bool,
    #[serde(default, skip_serializing_if = "is_empty", with = "bare")]
    size: Option<usize>,
    #[serde(default, skip_serializing_if = "is_empty", with = "bare", rename = "box")]
    box_shape: Option<(usize, usize)>,
    #[serde(default, skip_serializing_if = "is_empty", with = "bare")]
    regions: Option<Rows>,
    #[serde(default, skip_serializing_if = "is_empty")]
    diagonals: bool,
    #[serde(default, skip_serializing_if = "is_empty")]
    windows: bool,
    #[serde(default, skip_serializing_if = "is_empty")]
    cages: Vec<StoredCage>,
    #[serde(default, skip_serializing_if = "is_empty")]
    rules: Vec<StoredRule>,
    #[serde(default, skip_serializing_if = "is_empty", with = "bare")]
    givens: Option<Rows>,
    #[serde(default, skip_serializing_if = "is_empty", with = "bare")]
    entries: Option<Rows>,
    #[serde(default, skip_serializing_if = "is_empty", with = "bare")]
    revealed: Option<Rows>,
    #[serde(default, skip_serializing_if = "is_empty")]
    corner_marks: MarkMap,
    #[serde(default, skip_serializing_if = "is_empty")]
    centre_marks: MarkMap,
    #[serde(default, skip_serializing_if = "is_empty")]
    colours: MarkMap,
    #[serde(default, skip_serializing_if = "is_empty")]
    seconds: u64,
}

fn is_empty<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}

/// An optional field with no `Some(…)` round its value.
mod bare {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Serialize, S: Serializer>(
        it: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        it.as_ref().expect("an absent field is skipped").serialize(to)
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        T::deserialize(from).map(Some)
    }
}

/// A character for each cell, a string for each row.
#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize)]
#[serde(transparent)]
struct Rows(Vec<String>);

impl Rows {
    fn of(line: &str, size: Size) -> Self {
        Self((0..size.side()).map(|row| line[row * size.side()..][..size.side()].into()).collect())
    }

    fn line(&self, field: &'static str, size: Size) -> Result<String, FieldProblem> {
        let (mut line, side) = (String::new(), size.side());
        for (row, text) in self.0.iter().enumerate() {
            let characters = text.chars().filter(|&character| !matches!(character, ' ' | '|'));
            match characters.clone().count() {
                cells if cells == side => line.extend(characters),
                cells => {
                    let problem = Problem::RowLength { row: row + 1, cells, side };
                    return Err(FieldProblem { problem, place: Some((field, Some(row))) });
                }
            }
        }
        match self.0.len() {
            rows if rows == side => Ok(line),
            rows => Err(FieldProblem::of(field)(Problem::RowCount { rows, side })),
        }
    }

    fn grid(&self, field: &'static str, size: Size) -> Result<SizedGrid, FieldProblem> {
        fields::grid(size, self.line(field, size)?.chars()).map_err(|problem| FieldProblem {
            place: Some((field, problem.cell().map(|cell| cell.row()))),
            problem,
        })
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
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element_seed(Text(|text: &str| match self.0.len() {
            ..MOST_ROWS => Ok(text.to_owned()),
            _ => Err(malformed!("The grid has more than {MOST_ROWS} rows")),
        }))? {
            self.0.push(row);
        }
        Ok(self)
    }
}

/// A problem that shows only once the whole file is read, with its field and row.
struct FieldProblem {
    problem: Problem,
    place: Option<(&'static str, Option<usize>)>,
}

impl FieldProblem {
    fn of(field: &'static str) -> impl Fn(Problem) -> Self {
        move |problem| Self { problem, place: Some((field, None)) }
    }

    /// Points at the field's name in the file, or at the end of its row.
    fn located(self, text: &str) -> ReadError {
        let offset = self.place.and_then(|(field, row)| {
            let is_key = |&(at, _): &(usize, &str)| text[at + field.len()..].starts_with(':');
            let (start, _) = text.match_indices(field).find(is_key)?;
            let Some(row) = row else { return Some(start) };
            Some(start + text[start..].match_indices('"').nth(2 * row + 1)?.0 + 1)
        });
        match offset {
            Some(offset) => self.problem.at_offset(text, offset),
            None => self.problem.into(),
        }
    }
}

impl From<Problem> for FieldProblem {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None }
    }
}

impl From<&Board> for PuzzleFile {
    fn from(board: &Board) -> Self {
        let (rules, size) = (board.rules(), board.size());
        let rows = |grid: &SizedGrid| Rows::of(&grid.to_string(), size);
        let stored = StoredRules::from(rules);
        Self {
            version: lowest_version(board),
            title: board.title.to_string(),
            note: board.note.to_string(),
            unread_rules: board.has_unread_rules,
            size: (!rules.is_classic()).then_some(size.side()),
            box_shape: stored.box_shape.filter(|(width, height)| width != height),
            regions: stored.regions.map(|letters| Rows::of(&letters, size)),
            diagonals: stored.diagonals,
            windows: stored.windows,
            cages: stored.cages,
            rules: stored.rules,
            givens: Some(rows(&board.givens)),
            entries: (!board.entries.is_empty()).then(|| rows(&board.entries)),
            revealed: (!board.revealed.is_empty()).then(|| rows(&board.revealed)),
            corner_marks: MarkMap::of(size, |cell| board.corner_marks[cell]),
            centre_marks: MarkMap::of(size, |cell| board.centre_marks[cell]),
            colours: MarkMap::of(size, |cell| board.colours[cell]),
            seconds: board.seconds,
        }
    }
}

impl PuzzleFile {
    fn rules(&self) -> Result<Rules, FieldProblem> {
        // Where the rows make a square, the size need not be written.
        let square = self.givens.iter().chain(&self.regions).find_map(|Rows(rows)| {
            let width = rows.first()?.chars().filter(|it| !matches!(it, ' ' | '|')).count();
            (self.version > 1 && width == rows.len()).then_some(width)
        });
        let size =
            rules::size(self.size.or(square).unwrap_or(9)).map_err(FieldProblem::of("size"))?;
        let stored = StoredRules {
            box_shape: self.box_shape,
            regions: self.regions.as_ref().map(|rows| rows.line("regions", size)).transpose()?,
            diagonals: self.diagonals,
            windows: self.windows,
            cages: self.cages.clone(),
            rules: self.rules.clone(),
        };
        stored.regions(size).map_err(FieldProblem::of(if self.regions.is_some() {
            "regions"
        } else {
            "box"
        }))?;
        Ok(stored.into_rules(size)?)
    }

    fn board(&self) -> Result<Board, FieldProblem> {
        check_version(self.version)?;
        let rules = self.rules()?;
        let size = rules.size;
        if self.givens.is_none() && rules.list().iter().all(|rule| rule.cells.is_empty()) {
            return Err(malformed!("The field `givens` is missing").into());
        }
        let grid = |field, rows: &Option<Rows>| {
            rows.as_ref().map_or(Ok(SizedGrid::empty(size)), |rows| rows.grid(field, size))
        };
        let givens = grid("givens", &self.givens)?;
        let digits = |field, rows| {
            fields::beside(&givens, field, grid(field, rows)?).map_err(FieldProblem::of(field))
        };
        let marks = |field, marks: &MarkMap, allowed| {
            marks.by_cell(field, size, allowed).map_err(FieldProblem::of(field))
        };
        let board = Board {
            title: self.title.as_str().into(),
            note: self.note.as_str().into(),
            has_unread_rules: self.unread_rules,
            entries: digits("entries", &self.entries)?,
            revealed: digits("revealed", &self.revealed)?,
            corner_marks: marks("corner_marks", &self.corner_marks, size.digits())?,
            centre_marks: marks("centre_marks", &self.centre_marks, size.digits())?,
            colours: marks("colours", &self.colours, COLOUR_DIGITS)?,
            seconds: self.seconds,
            ..Puzzle::new(rules, givens).into()
        };
        match lowest_version(&board) {
            needed if needed <= self.version => Ok(board),
            needed => Err(FieldProblem::of("version")(malformed!(
                "What this puzzle holds needs `version: {needed}`"
            ))),
        }
    }
}

impl TryFrom<PuzzleFile> for Board {
    type Error = ReadError;

    fn try_from(file: PuzzleFile) -> Result<Self, ReadError> {
        file.board().map_err(|it| it.problem.into())
    }
}

/// The version that a board is saved in, so that a release opens whatever it could have written.
fn lowest_version(board: &Board) -> u64 {
    if !board.note.is_empty()
        || board.has_unread_rules
        || !StoredRules::from(board.rules()).rules.is_empty()
    {
        3
    } else if !board.rules().is_classic() {
        2
    } else {
        1
    }
}

fn check_version(version: u64) -> Result<(), Problem> {
    match version {
        0 => Err(malformed!("There is no version 0: the first is 1")),
        1..=NEWEST_VERSION => Ok(()),
        _ => Err(Problem::Newer(version)),
    }
}

/// The text of the board's file.
pub fn to_ron(board: &Board) -> String {
    // The limit keeps each cage on one line.
    let style = ron::ser::PrettyConfig::new().struct_names(true).new_line("\n").depth_limit(2);
    let text = ron::ser::to_string_pretty(&PuzzleFile::from(board), style);
    text.expect("strings, numbers, lists and maps can all be written") + "\n"
}

pub fn from_ron(text: &str) -> Result<Board, ReadError> {
    /// What every version has in common.
    #[derive(Deserialize)]
    #[serde(rename = "Puzzle")]
    struct AnyVersion {
        version: u64,
    }

    let options = ron::Options::default().with_recursion_limit(DEEPEST);
    let error = match options.from_str::<PuzzleFile>(text) {
        Ok(file) => return file.board().map_err(|it| it.located(text)),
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
