//! The JSON board: a puzzle of any size and rules, with the player's digits and marks.

use std::borrow::Cow;

use serde::Serialize;

use super::fields::{self, MarkMap};
use super::stored_rules::{StoredCage, StoredRule, StoredRules};
use crate::format::error::{Problem, malformed};
use crate::format::object::Object;
use crate::format::rules;
use crate::game::Board;
use crate::grid::{Size, SizedGrid};
use crate::rules::Puzzle;

/// A board as scripts see it. Keys that are empty are left out.
#[derive(Clone, PartialEq, Eq, Debug, Serialize)]
pub struct JsonBoard {
    size: usize,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    box_shape: Option<(usize, usize)>,
    givens: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "MarkMap::is_empty")]
    marks: MarkMap,
    #[serde(skip_serializing_if = "MarkMap::is_empty")]
    corner_marks: MarkMap,
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unread_rules: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    diagonals: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    windows: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<StoredCage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<StoredRule>,
}

impl From<&Puzzle> for JsonBoard {
    fn from(puzzle: &Puzzle) -> Self {
        let StoredRules { box_shape, regions, diagonals, windows, cages, rules } =
            puzzle.rules().into();
        Self {
            size: puzzle.size().side(),
            box_shape,
            givens: puzzle.givens.to_string(),
            entries: None,
            marks: MarkMap::default(),
            corner_marks: MarkMap::default(),
            title: String::new(),
            note: String::new(),
            unread_rules: false,
            regions,
            diagonals,
            windows,
            cages,
            rules,
        }
    }
}

impl From<&Board> for JsonBoard {
    fn from(board: &Board) -> Self {
        Self {
            entries: (!board.entries.is_empty()).then(|| board.entries.to_string()),
            marks: MarkMap::of(board.size(), |cell| board.centre_marks[cell]),
            corner_marks: MarkMap::of(board.size(), |cell| board.corner_marks[cell]),
            title: board.title.to_string(),
            note: board.note.to_string(),
            unread_rules: board.has_unread_rules,
            ..Self::from(&board.puzzle())
        }
    }
}

/// Those that it reads, and those that it passes over.
const KEYS: [&str; 15] = [
    "size",
    "box",
    "givens",
    "entries",
    "marks",
    "corner_marks",
    "title",
    "note",
    "unread_rules",
    "regions",
    "diagonals",
    "windows",
    "cages",
    "solution",
    "source",
];
const RULE_KEYS: [&str; 5] = ["box", "regions", "diagonals", "windows", "cages"];

pub fn is_field(key: &str, value: &str) -> bool {
    KEYS.iter().any(|known| known.eq_ignore_ascii_case(key))
        || key.eq_ignore_ascii_case("rules") && is_list_of_rules(value)
}

/// Whether a value of `rules` is a list of ours. Other programs keep the setter's words there.
fn is_list_of_rules(value: &str) -> bool {
    value.strip_prefix('[').is_some_and(|list| list.trim_start().starts_with('{'))
}

fn has_rules(object: &Object) -> bool {
    object.raw("rules").is_some_and(is_list_of_rules)
}

/// Whether an object is a board. Other programs use the same words for other things.
pub fn is_board(object: &Object) -> bool {
    let starts = |key, mark| object.raw(key).is_some_and(|it| it.starts_with(mark));
    let Some(givens) = object.raw("givens").and_then(|it| it.strip_prefix('"')) else {
        return false;
    };
    let givens = givens.trim_end_matches('"');
    RULE_KEYS.iter().any(|key| object.raw(key).is_some())
        || has_rules(object)
        || starts("entries", '"')
        || starts("marks", '{')
        || object.raw("size").is_some_and(|it| it.parse::<usize>().is_ok_and(|side| side != 9))
        || SizedGrid::from_line(givens).is_some()
        || (givens.len() < 81 && Size::with_area(givens.len()).is_some())
}

fn grid(object: &Object, key: &str, size: Option<Size>) -> Result<Option<SizedGrid>, Problem> {
    let Some(line) = object.get::<Cow<str>>(key)? else { return Ok(None) };
    let cells = line.chars().count();
    match size.or(Size::with_area(cells)) {
        Some(size) if size.area() == cells => fields::grid(size, line.chars()).map(Some),
        _ if cells == 0 => Ok(None),
        Some(size) => Err(malformed!("`{key}` has {cells} cells, not {}", size.area())),
        None if cells > 256 && cells.isqrt().pow(2) == cells => Err(Problem::Size(cells.isqrt())),
        None => Err(malformed!("`{key}` has {cells} cells, which is not a square board")),
    }
}

/// All but the title, which any object may have.
pub fn read(object: &Object) -> Result<Board, Problem> {
    // Other programs write a size as words, which the givens make needless.
    let is_words = object.raw("size").is_some_and(|it| it.starts_with('"'));
    let side = if is_words { None } else { object.get("size")? };
    let size = side.map(rules::size).transpose()?;
    let givens = grid(object, "givens", size)?;
    let givens = givens.unwrap_or(SizedGrid::empty(size.unwrap_or(Size::CLASSIC)));
    let size = givens.size();
    let rules = StoredRules {
        box_shape: object.get("box")?,
        regions: object.get("regions")?,
        diagonals: object.get("diagonals")?.unwrap_or_default(),
        windows: object.get("windows")?.unwrap_or_default(),
        cages: object.get("cages")?.unwrap_or_default(),
        rules: if has_rules(object) {
            object.get("rules")?.unwrap_or_default()
        } else {
            Vec::new()
        },
    };
    let rules = rules.into_rules(size)?;
    let mut board = Board::from(Puzzle::new(rules, givens));
    if let Some(entries) = grid(object, "entries", Some(size))? {
        board.entries = fields::beside(&givens, "entries", entries)?;
    }
    if let Some(marks) = object.get::<MarkMap>("marks")? {
        board.centre_marks = marks.by_cell("marks", size, size.digits())?;
    }
    if let Some(marks) = object.get::<MarkMap>("corner_marks")? {
        board.corner_marks = marks.by_cell("corner_marks", size, size.digits())?;
    }
    // Other programs have the key too, for other things.
    board.note = object.get::<Cow<str>>("note").ok().flatten().unwrap_or_default().into();
    board.has_unread_rules = object.get("unread_rules")?.unwrap_or_default();
    Ok(board)
}
