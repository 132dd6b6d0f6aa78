//! Puzzles anywhere in a JSON document.
//!
//! The document is never built in memory. Each value is boiled down to the text that a person
//! would have written for it, and the text reader does the rest, in the same words.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;

use super::error::{Problem, ReadError};
use super::json_board::BoardKeys;
use super::sequence::{self, Role, Sequence, Shape};
use super::text::{TextReader, variant_named};
use super::{DEEPEST, order};
use crate::cancel::Cancel;
use crate::game::Board;
use crate::grid::Cell;

/// The cells of the largest grid that is refused by name.
const MOST_ITEMS: usize = 625;
/// How many grids wait to be compared with the others of their object. More are a list.
const MOST_HELD: usize = 8;
const LONGEST_WORD: usize = 40;
/// Keys under which a grid is not a puzzle.
const NOT_PUZZLES: [&str; 8] =
    ["candidates", "notes", "pencilmarks", "mask", "hints", "repairs", "steps", "colors"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Whole,
    /// Right so far.
    Unfinished,
    Wrong,
}

pub fn syntax(text: &str) -> Syntax {
    let values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    match values.filter_map(Result::err).next().map(|error| error.classify()) {
        None => Syntax::Whole,
        Some(Category::Eof) => Syntax::Unfinished,
        Some(_) => Syntax::Wrong,
    }
}

/// Whether a line is a JSON value by itself, and long enough to hold a puzzle.
pub fn is_record(line: &str) -> bool {
    (line.len() > 81 || line.contains("\"givens\""))
        && line.trim_start().starts_with(['{', '['])
        && syntax(line) == Syntax::Whole
}

/// Adds the puzzles of a text whose syntax is not wrong, and says whether there were any.
pub fn read(text: &str, found: &mut Sequence, cancel: &Cancel) -> Result<bool, ReadError> {
    let mut search =
        Search { found, cancel, depth: 0, any: false, problem: None, places: Vec::new() };
    let mut document = serde_json::Deserializer::from_str(text);
    while document.end().is_err() {
        match search.deserialize(&mut document) {
            Ok(Value::Puzzles(puzzles)) => search.add(puzzles),
            Ok(_) => {}
            Err(error) => {
                let otherwise = if error.is_eof() {
                    Problem::CutOff
                } else {
                    Problem::Malformed("The JSON has a value that is out of range".into())
                };
                return Err(search.problem.unwrap_or(otherwise).at(error.line(), error.column()));
            }
        }
    }
    Ok(search.any)
}

struct Search<'a> {
    found: &'a mut Sequence,
    cancel: &'a Cancel,
    depth: usize,
    any: bool,
    problem: Option<Problem>,
    /// The row and column of each cell that names them, in the lists that are being read.
    places: Vec<[u8; 2]>,
}

enum Value {
    /// Null, false or empty: a blank if it is a cell.
    Nothing,
    Word(String),
    /// The words of a short list.
    Row(String),
    Puzzles(Vec<(Board, Shape)>),
    Other,
}

impl Value {
    fn is_map_of_regions(&self) -> bool {
        let is_map = |(board, _): &(Board, Shape)| {
            sequence::is_map_of_regions(&board.givens.classic().unwrap_or_default())
        };
        matches!(self, Self::Puzzles(puzzles) if puzzles.iter().any(is_map))
    }

    /// Puts right a puzzle whose cells were listed in this order.
    fn restore(&mut self, listed: Option<Vec<Cell>>) {
        if let (Self::Puzzles(puzzles), Some(listed)) = (self, listed)
            && let [(board, _)] = &mut puzzles[..]
        {
            order::restore(board, &listed);
        }
    }
}

impl Search<'_> {
    fn fail<E: de::Error>(&mut self, problem: Problem) -> E {
        self.problem = Some(problem);
        E::custom("")
    }

    fn descend<E: de::Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        match self.cancel.check() {
            Err(cancelled) => Err(self.fail(cancelled.into())),
            Ok(()) if self.depth > DEEPEST => Err(self.fail(Problem::DeepDocument)),
            Ok(()) => Ok(()),
        }
    }

    fn add(&mut self, puzzles: impl IntoIterator<Item = (Board, Shape)>) {
        for (board, shape) in puzzles {
            // Only strings make a plain list: a second grid may be the first one's solution.
            let role = if shape == Shape::Line { Role::Listed } else { Role::Puzzle };
            self.found.add(board, shape, role);
            self.any = true;
        }
    }

    fn puzzles_in<E: de::Error>(&mut self, text: &str, shape: Shape) -> Result<Value, E> {
        let (mut reader, mut found) = (TextReader::default(), Sequence::default());
        let mut lines = text.lines().zip(1..);
        let read = lines.try_for_each(|(text, line)| match text.len() {
            ..=super::LONGEST_LINE => reader.read(text, line, &mut found),
            _ => Ok(()),
        });
        read.and_then(|()| reader.end_run(&mut found)).map_err(|error| self.fail(error.problem))?;
        let puzzles = (0..found.puzzles.len()).map(|index| (found.puzzles.board(index), shape));
        if (1..=MOST_HELD).contains(&puzzles.len()) {
            return Ok(Value::Puzzles(puzzles.collect()));
        }
        self.add(puzzles);
        Ok(Value::Other)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Search<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Search<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Nothing)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(if value { Value::Other } else { Value::Nothing })
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(Value::Word(value.to_string()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Word(value.to_string()))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Value, E> {
        if (1e56..1e81).contains(&value) {
            let cause = "A puzzle is written as a number: put it between quotes";
            return Err(self.fail(Problem::Malformed(cause.into())));
        }
        Ok(Value::Word(value.to_string()))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        match text.len() {
            0..=1 if text.trim().is_empty() => Ok(Value::Nothing),
            0..=LONGEST_WORD => Ok(Value::Word(text.replace(['\n', '\r'], " "))),
            _ => self.puzzles_in(text, Shape::Line),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        self.descend()?;
        let (mut texts, mut count, mut rows) = (Vec::new(), 0, 0);
        let earlier_places = self.places.len();
        while let Some(item) = items.next_element_seed(&mut *self)? {
            count += 1;
            rows += usize::from(matches!(item, Value::Row(_)));
            match item {
                Value::Puzzles(puzzles) => self.add(puzzles),
                Value::Nothing if count <= MOST_ITEMS => texts.push(".".to_owned()),
                Value::Word(text) | Value::Row(text) if count <= MOST_ITEMS => texts.push(text),
                _ => {}
            }
        }
        self.depth -= 1;
        let are_rows = rows > 0 || texts.iter().all(|text| text.len() >= 4);
        let has_digits = || texts.iter().any(|text| text.contains(|c: char| c.is_ascii_digit()));
        let mut value = match count {
            0 => Ok(Value::Nothing),
            _ if texts.len() < count => Ok(Value::Other),
            ..=25 if !are_rows => return Ok(Value::Row(texts.join(" "))),
            4..=25 => self.puzzles_in(&texts.join("\n"), Shape::Grid(0)),
            // Among 81 cells, a list is a cell's candidates.
            26.. if has_digits() => {
                let cells: Vec<String> = texts.iter().map(|text| text.replace(' ', "")).collect();
                self.puzzles_in(&cells.join(","), Shape::Grid(0))
            }
            _ => Ok(Value::Other),
        }?;
        value.restore(order::at(&self.places.split_off(earlier_places)));
        Ok(value)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        self.descend()?;
        let (mut puzzles, mut title, mut digit, mut entered) = (Vec::new(), None, None, false);
        let (mut row, mut column, mut hidden) = (None, None, false);
        let mut keys = BoardKeys::default();
        while let Some(key) = fields.next_key::<String>()? {
            let key = key.to_ascii_lowercase();
            if let Some(place) = keys.place_for(&key) {
                *place = Some(fields.next_value()?);
                continue;
            } else if key == "title" {
                let value: &serde_json::value::RawValue = fields.next_value()?;
                title = serde_json::from_str(value.get()).ok();
                continue;
            }
            if NOT_PUZZLES.contains(&key.as_str())
                || key == "source"
                || key == "fault"
                || (key == "solution" && keys.are_a_board())
            {
                fields.next_value::<IgnoredAny>()?;
                continue;
            }
            let mut value = fields.next_value_seed(&mut *self)?;
            if !value.is_map_of_regions() {
                value.restore(order::named(&key));
            }
            let variant = match (key.as_str(), &value) {
                ("variant" | "type" | "kind", Value::Word(name)) => variant_named(name),
                (_, Value::Nothing) | ("x", _) => None,
                _ => variant_named(&key),
            };
            match (variant, key.as_str(), value) {
                (Some(variant), ..) => return Err(self.fail(Problem::Variant(variant))),
                (_, "title" | "name", Value::Word(text)) => title = Some(text),
                (_, "value" | "val" | "v" | "digit" | "number", Value::Word(text)) => {
                    digit = Some(text)
                }
                (_, "given" | "fixed" | "isgiven" | "readonly", Value::Nothing) => entered = true,
                (_, "hidden", Value::Other) => hidden = true,
                (_, "row" | "r", Value::Word(text)) => row = text.parse().ok(),
                (_, "column" | "col" | "c", Value::Word(text)) => column = text.parse().ok(),
                (_, _, Value::Puzzles(found)) => puzzles.extend(found),
                _ => {}
            }

            if puzzles.len() > MOST_HELD {
                let solved = sequence::without_solutions(std::mem::take(&mut puzzles));
                let some = solved.map_err(|problem| self.fail(problem))?;
                self.add(some);
            }
        }
        if keys.are_a_board() {
            let board = keys.board().map_err(|problem| self.fail(problem))?;
            self.found.add_whole(Board { title: title.unwrap_or_default().into(), ..board });
            (self.any, self.depth) = (true, self.depth - 1);
            return Ok(Value::Other);
        }
        for (key, raw) in keys.values() {
            let mut value = self.deserialize(raw).map_err(de::Error::custom)?;
            if !value.is_map_of_regions() {
                value.restore(order::named(key));
            }
            match (variant_named(key), value) {
                (_, Value::Nothing) => {}
                (Some(variant), _) => return Err(self.fail(Problem::Variant(variant))),
                (_, Value::Puzzles(found)) => puzzles.extend(found),
                _ => {}
            }
        }
        self.depth -= 1;
        if puzzles.is_empty() {
            self.places.extend(row.zip(column).map(<[u8; 2]>::from));
            let digit = digit.filter(|_| !hidden);
            let entry =
                |digit: String| if entered && digit != "0" { format!("+{digit}") } else { digit };
            return Ok(digit.map(entry).map_or(Value::Word(".".into()), Value::Word));
        }
        let mut puzzles =
            sequence::without_solutions(puzzles).map_err(|problem| self.fail(problem))?;
        if let ([(board, _)], Some(title)) = (&mut puzzles[..], title) {
            board.title = title.into();
        }
        Ok(Value::Puzzles(puzzles))
    }
}
