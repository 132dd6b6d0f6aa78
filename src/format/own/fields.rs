//! What the RON file and the JSON board write alike: grids, cells, cages and marks.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::format::content::digit_text;
use crate::format::error::{Problem, excerpt, malformed};
use crate::game::{Marks, NO_MARKS};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Size, SizedGrid};

/// The grid whose cells, in reading order, are these characters.
pub fn grid(size: Size, characters: impl Iterator<Item = char>) -> Result<SizedGrid, Problem> {
    let mut grid = SizedGrid::empty(size);
    for (cell, character) in size.in_reading_order().zip(characters) {
        if !matches!(character, '.' | '_' | '0') {
            let stray = || Problem::stray(cell, &character.to_string(), size);
            grid[cell] = Some(size.digit_from_char(character).ok_or_else(stray)?);
        }
    }
    Ok(grid)
}

/// The digits of `field` that are not on a given. Someone who writes by hand may well repeat those.
pub fn beside(givens: &SizedGrid, field: &str, digits: SizedGrid) -> Result<SizedGrid, Problem> {
    let on_givens = givens.filled() & digits.filled();
    match (on_givens & givens.differences(&digits)).first().map(Cell::as_heading) {
        Some(cell) => Err(malformed!("{cell} has a clue, but another digit in `{field}`")),
        None => Ok(digits.without(on_givens)),
    }
}

/// The cell called `r5c3`, on a board of any size.
pub fn cell_named(name: &str) -> Result<Cell, Problem> {
    let index = |number: &[u8]| match *number {
        [units @ b'1'..=b'9'] => Some(usize::from(units - b'1')),
        [b'1', units @ b'0'..=b'6'] => Some(usize::from(units - b'0') + 9),
        _ => None,
    };
    let place = match name.as_bytes() {
        [b'r' | b'R', rest @ ..] => (rest.iter().position(|byte| matches!(byte, b'c' | b'C')))
            .and_then(|c| index(&rest[..c]).zip(index(&rest[c + 1..]))),
        _ => None,
    };
    let wrong = || malformed!("\"{}\" is not a cell like r5c3, on any board", excerpt(name));
    place.map(|(row, column)| Cell::at(row, column)).ok_or_else(wrong)
}

/// Cells by name: `["r1c1", "r1c2"]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct CellList(pub CellSet);

impl CellList {
    fn add(&mut self, name: &str) -> Result<Cell, Problem> {
        let cell = cell_named(name)?;
        if self.0.contains(cell) {
            return Err(malformed!("The cell {cell} is listed twice"));
        }
        self.0 |= cell;
        Ok(cell)
    }
}

impl Serialize for CellList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.in_reading_order().map(|cell| cell.to_string()))
    }
}

impl<'de> Deserialize<'de> for CellList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for CellList {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of cells, like [\"r1c1\", \"r1c2\"]")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<Self, A::Error> {
        while names.next_element_seed(Text(|name: &str| self.add(name)))?.is_some() {}
        Ok(self)
    }
}

/// The digits of the cells that have any: `{"r1c3": "124"}`.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct MarkMap(BTreeMap<Cell, DigitSet>);

impl MarkMap {
    pub fn of(size: Size, marks_in: impl Fn(Cell) -> DigitSet) -> Self {
        let cells = size.cells().iter().map(|cell| (cell, marks_in(cell)));
        Self(cells.filter(|(_, marks)| !marks.is_empty()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The marks of `field`, if their cells are on the board and their digits are `allowed`.
    pub fn by_cell(&self, field: &str, size: Size, allowed: DigitSet) -> Result<Marks, Problem> {
        let mut marks = NO_MARKS;
        for (&cell, &digits) in &self.0 {
            if !size.cells().contains(cell) {
                return Err(malformed!("`{field}` has {cell}, which is off the {size} board"));
            } else if !allowed.contains(digits) {
                let (digits, allowed) = (digit_text(digits), digit_text(allowed));
                return Err(malformed!("`{field}` has {digits} in {cell}, out of {allowed}"));
            }
            marks[cell] = digits;
        }
        Ok(marks)
    }
}

fn digits(text: &str) -> Result<DigitSet, Problem> {
    let digit = |it: char| Some(Digit::from_index(it.to_digit(17)?.checked_sub(1)? as usize));
    let digits: Option<DigitSet> = text.chars().map(digit).collect();
    digits.ok_or_else(|| malformed!("\"{}\" is not digits of the board", excerpt(text)))
}

impl Serialize for MarkMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = self.0.keys().copied().collect::<CellSet>().in_reading_order();
        serializer.collect_map(cells.map(|cell| (cell.to_string(), digit_text(self.0[&cell]))))
    }
}

impl<'de> Deserialize<'de> for MarkMap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for MarkMap {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("cells with their digits, like {\"r1c3\": \"124\"}")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut cells: A) -> Result<Self, A::Error> {
        let mut seen = CellList::default();
        while let Some(cell) = cells.next_key_seed(Text(|name: &str| seen.add(name)))? {
            self.0.insert(cell, cells.next_value_seed(Text(digits))?);
        }
        Ok(self)
    }
}

/// Judges a string while the parser still stands at it, so that an error gets its line.
pub struct Text<F>(pub F);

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
