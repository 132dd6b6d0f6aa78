//! The JSON board: a puzzle of any size and rules, with the player's digits and marks.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::error::{Problem, json_cause, malformed};
use super::fields::{self, CellList, MarkMap};
use super::rules;
use crate::game::Board;
use crate::grid::{Cage, Puzzle, Regions, Rules, Size, SizedGrid};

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
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    diagonals: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    windows: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<JsonCage>,
}

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cage, with its sum and cells")]
struct JsonCage {
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u16>,
    cells: CellList,
}

impl From<&Puzzle> for JsonBoard {
    fn from(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        let cage = |cage: &Cage| JsonCage { sum: cage.sum, cells: CellList(cage.cells) };
        Self {
            size: rules.size.side(),
            box_shape: match rules.regions {
                Regions::Boxes { width, height } => Some((width, height)),
                Regions::Jigsaw(_) => None,
            },
            givens: puzzle.givens.to_string(),
            entries: None,
            marks: MarkMap::default(),
            title: String::new(),
            regions: rules::letters(rules),
            diagonals: rules.diagonals,
            windows: rules.windows,
            cages: rules.cages.iter().map(cage).collect(),
        }
    }
}

impl From<&Board> for JsonBoard {
    fn from(board: &Board) -> Self {
        Self {
            entries: (!board.entries.is_empty()).then(|| board.entries.to_string()),
            marks: MarkMap::of(board.size(), |cell| board.marks(cell)),
            title: board.title.to_string(),
            ..Self::from(&board.puzzle())
        }
    }
}

const KEYS: [&str; 9] =
    ["givens", "size", "entries", "marks", "box", "regions", "diagonals", "windows", "cages"];

/// The values of an object under a board's keys, unread until it is clear that it is a board:
/// other programs use the same words.
#[derive(Default)]
pub struct BoardKeys<'a>([Option<&'a RawValue>; KEYS.len()]);

impl<'a> BoardKeys<'a> {
    /// Where the value goes, if the key is a board's.
    pub fn place_for(&mut self, key: &str) -> Option<&mut Option<&'a RawValue>> {
        KEYS.iter().position(|&known| known == key).map(|index| &mut self.0[index])
    }

    pub fn values(&self) -> impl Iterator<Item = (&'static str, &'a RawValue)> {
        KEYS.into_iter().zip(self.0).filter_map(|(key, value)| Some((key, value?)))
    }

    pub fn are_a_board(&self) -> bool {
        let [givens, size, entries, marks, rules @ ..] = self.0.map(|it| it.map(RawValue::get));
        let Some(givens) = givens.and_then(|text| text.strip_prefix('"')) else { return false };
        rules.iter().any(Option::is_some)
            || entries.is_some_and(|it| it.starts_with('"'))
            || marks.is_some_and(|it| it.starts_with('{'))
            || size.is_some_and(|it| it.parse::<usize>().is_ok_and(|side| side != 9))
            || SizedGrid::from_line(givens.trim_end_matches('"')).is_some()
    }

    fn get<T: Deserialize<'a>>(&self, key: &str) -> Result<Option<T>, Problem> {
        let Some((_, value)) = self.values().find(|&(known, _)| known == key) else {
            return Ok(None);
        };
        serde_json::from_str(value.get())
            .map_err(|it| malformed!("In `{key}`: {}", json_cause(&it)))
    }

    fn grid(&self, key: &str, size: Option<Size>) -> Result<Option<SizedGrid>, Problem> {
        let Some(line) = self.get::<Cow<str>>(key)? else { return Ok(None) };
        let cells = line.chars().count();
        match size.or(Size::with_area(cells)) {
            Some(size) if size.area() == cells => fields::grid(size, line.chars()).map(Some),
            Some(_) if cells == 0 => Ok(None),
            Some(size) => Err(malformed!("`{key}` has {cells} cells, not {}", size.area())),
            None if cells > 256 && cells.isqrt().pow(2) == cells => {
                Err(Problem::Size(cells.isqrt()))
            }
            None => Err(malformed!("`{key}` has {cells} cells, which is not a square board")),
        }
    }

    pub fn board(&self) -> Result<Board, Problem> {
        // Other programs write a size as words, which the givens make needless.
        let side =
            self.values().find(|&(key, value)| key == "size" && value.get().starts_with('"'));
        let side = if side.is_some() { None } else { self.get("size")? };
        let size = side.map(rules::size).transpose()?;
        let givens = self.grid("givens", size)?;
        let givens = givens.unwrap_or(SizedGrid::empty(size.unwrap_or(Size::CLASSIC)));
        let size = givens.size();
        let cages = self.get::<Vec<JsonCage>>("cages")?.unwrap_or_default();
        let letters = self.get::<Cow<str>>("regions")?;
        let rules = rules::checked(Rules {
            size,
            regions: rules::regions(size, self.get("box")?, letters.as_deref())?,
            diagonals: self.get("diagonals")?.unwrap_or_default(),
            windows: self.get("windows")?.unwrap_or_default(),
            cages: cages.iter().map(|cage| Cage { cells: cage.cells.0, sum: cage.sum }).collect(),
        })?;
        let mut board = Board::from(Puzzle::new(rules, givens));
        if let Some(entries) = self.grid("entries", Some(size))? {
            board.entries = fields::beside(&givens, "entries", entries)?;
        }
        if let Some(marks) = self.get::<MarkMap>("marks")? {
            board.centre_marks = marks.by_cell("marks", size, size.digits())?;
        }
        Ok(board)
    }
}
