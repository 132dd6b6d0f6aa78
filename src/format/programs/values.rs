//! What the setters' programs write alike in their JSON.

use itertools::Itertools;
use serde_json::Value;

use super::lz_string;
use crate::format::content::Content;
use crate::format::error::{Problem, malformed};
use crate::format::rules;
use crate::grid::{Digit, DigitSet, Size};

/// The JSON that a link has packed.
pub fn unpacked(data: &str) -> Result<Value, Problem> {
    serde_json::from_str(&lz_string::unpack(data)?).map_err(|_| damaged())
}

pub fn damaged() -> Problem {
    malformed!("The puzzle in the link is damaged")
}

/// The size of a list of rows, and its cells in reading order.
pub fn squares(rows: &Value) -> Result<(Size, Vec<&Value>), Problem> {
    let side = items(rows).count();
    let size = if side == 0 { Err(Problem::NoPuzzle) } else { rules::size(side) }?;
    match items(rows).map(|row| items(row).count()).find_position(|&cells| cells != side) {
        Some((row, cells)) => Err(Problem::RowLength { row: row + 1, cells, side }),
        None => Ok((size, items(rows).flat_map(items).collect())),
    }
}

pub fn content(value: &Value) -> Content {
    match whole_number(value) {
        Some(number) => Content::of_number(number),
        None if is_set(value) => Content::Stray(value.as_str().unwrap_or("?").into()),
        None => Content::Blank,
    }
}

/// The digit of a cell that says whether it is `given`.
pub fn clue_or_entry(square: &Value) -> Content {
    let digit = content(&square["value"]);
    if square["given"] == true { digit } else { digit.entered() }
}

pub fn marks(size: Size, list: &Value) -> DigitSet {
    items(list).filter_map(|mark| size.digit(whole_number(mark)?)).collect()
}

/// A list of at least one digit, in which one may repeat.
pub fn digits(size: Size, list: &Value) -> Option<Vec<Digit>> {
    let digits = items(list).map(|digit| size.digit(whole_number(digit)?));
    digits.collect::<Option<Vec<_>>>().filter(|digits| !digits.is_empty())
}

pub fn sum(value: &Value) -> Option<u16> {
    whole_number(value)?.try_into().ok()
}

pub fn whole_number(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

pub fn set_fields(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let fields = object.as_object().into_iter().flatten();
    fields.filter(|(_, value)| is_set(value)).map(|(key, value)| (&**key, value))
}

pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => true,
    }
}
