//! How the file writes a grid, and the marks of its cells.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::format::error::{Problem, excerpt};
use crate::format::write;
use crate::grid::{Cell, Digit, DigitSet, Grid};

/// A grid as nine strings.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Rows(pub Grid);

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
        while rows.next_element_seed(Text(|text: &str| self.read_row(count, text)))?.is_some() {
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
pub struct Marks(BTreeMap<Cell, DigitSet>);

impl Marks {
    pub fn of(marks: &crate::game::Marks) -> Self {
        let marked = Cell::all().filter(|&cell| !marks[cell].is_empty());
        Self(marked.map(|cell| (cell, marks[cell])).collect())
    }

    pub fn by_cell(&self) -> crate::game::Marks {
        let in_cell = |index| self.0.get(&Cell::from_index(index)).copied().unwrap_or_default();
        std::array::from_fn(in_cell)
    }

    fn new_cell(&self, name: &str) -> Result<Cell, Problem> {
        let cell = match name.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Cell::new(usize::from(row - b'1'), usize::from(column - b'1'))
            }
            _ => None,
        };
        let cause = match cell {
            Some(cell) if self.0.contains_key(&cell) => format!("The cell {cell} is listed twice"),
            Some(cell) => return Ok(cell),
            None => format!("\"{}\" is not a cell like r5c3", excerpt(name)),
        };
        Err(Problem::Malformed(cause))
    }
}

fn digits(text: &str) -> Result<DigitSet, Problem> {
    let digits: Option<DigitSet> = text.chars().map(Digit::from_char).collect();
    digits.ok_or_else(|| {
        Problem::Malformed(format!("\"{}\" is not digits from 1 to 9", excerpt(text)))
    })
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
        while let Some(cell) = cells.next_key_seed(Text(|name: &str| self.new_cell(name)))? {
            self.0.insert(cell, cells.next_value_seed(Text(digits))?);
        }
        Ok(self)
    }
}

/// Judges a string while the parser still stands at it, so that an error gets its line.
struct Text<F>(F);

impl<'de, T, F: FnOnce(&str) -> Result<T, Problem>> DeserializeSeed<'de> for Text<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T, Problem>> Visitor<'_> for Text<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text between quotes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.0(text).map_err(E::custom)
    }
}
