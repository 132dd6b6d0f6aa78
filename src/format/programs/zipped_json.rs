//! SudokuPad's shorthand for JSON: short keys without quotes, strings between single quotes, `t`
//! and `f`, bare colours, and nothing at all for an empty object in a list.

use serde_json::{Map, Value};

use crate::format::DEEPEST;

/// The short keys that a reader has a use for, or may have to name.
const KEYS: [(&str, &str); 17] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("l", "lines"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("u", "underlays"),
    ("o", "overlays"),
    ("a", "arrows"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("te", "text"),
    ("t", "title"),
    ("cs", "cellSize"),
    ("vd", "videos"),
];

pub fn parse(mut text: &str) -> Option<Value> {
    value(&mut text, 0)
}

fn skip(text: &mut &str, mark: char) -> bool {
    text.trim_start().strip_prefix(mark).map(|rest| *text = rest).is_some()
}

fn value(text: &mut &str, depth: usize) -> Option<Value> {
    if depth > DEEPEST {
        None
    } else if skip(text, '[') {
        list(text, depth)
    } else if skip(text, '{') {
        object(text, depth)
    } else if let Some(quoted) = quoted(text) {
        Some(quoted.into())
    } else {
        Some(match bare(text)? {
            "" => Map::new().into(),
            "t" | "true" => true.into(),
            "f" | "false" => false.into(),
            word => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
        })
    }
}

fn list(text: &mut &str, depth: usize) -> Option<Value> {
    let mut items = Vec::new();
    while !skip(text, ']') {
        (items.is_empty() || skip(text, ',')).then_some(())?;
        items.push(value(text, depth + 1)?);
    }
    Some(items.into())
}

fn object(text: &mut &str, depth: usize) -> Option<Value> {
    let mut fields = Map::new();
    while !skip(text, '}') {
        (fields.is_empty() || skip(text, ',')).then_some(())?;
        let key = quoted(text).or_else(|| bare(text).map(str::to_owned))?;
        let long = KEYS.iter().find(|(short, _)| *short == key).map(|&(_, long)| long.to_owned());
        skip(text, ':').then_some(())?;
        fields.insert(long.unwrap_or(key), value(text, depth + 1)?);
    }
    Some(fields.into())
}

fn bare<'a>(text: &mut &'a str) -> Option<&'a str> {
    let (word, rest) = text.split_at(text.find([',', ':', ']', '}'])?);
    *text = rest;
    Some(word.trim())
}

fn quoted(text: &mut &str) -> Option<String> {
    let mut characters = text.trim_start().chars();
    let (quote, mut string) =
        (characters.next().filter(|it| matches!(it, '\'' | '"'))?, String::new());
    loop {
        match characters.next()? {
            '\\' => string.push(characters.next().map(|it| if it == 'n' { '\n' } else { it })?),
            end if end == quote => break,
            character => string.push(character),
        }
    }
    *text = characters.as_str();
    Some(string)
}
