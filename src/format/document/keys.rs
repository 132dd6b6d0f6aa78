//! What the other keys of a JSON object claim of the puzzle in it.

use crate::format::error::excerpt;
use crate::format::evidence::names::{Name, Needs};
use crate::format::evidence::{Claim, words};
use crate::format::object;
use crate::format::own::fields::cell_named;

/// Keys whose value may name a variant.
const KINDS: &[&str] = &["variant", "variants", "type", "kind", "rules", "constraints"];
/// Keys whose text may be a setter's words.
const WORDS: &[&str] = &["rules", "ruleset"];
/// Keys of our own reports and of a game's state, which may be `true` or name cells.
const NO_RULES: &[&str] = &[
    "id",
    "clashes",
    "mistakes",
    "cells",
    "why",
    "solved",
    "valid",
    "unique",
    "complete",
    "completed",
    "ok",
    "success",
    "minimal",
    "symmetric",
    "given",
    "fixed",
    "isgiven",
    "readonly",
    "editable",
    "selected",
    "moves",
    "history",
];
/// A longer value is no name of a variant.
const LONGEST_KIND: usize = 80;

pub fn is_among(keys: &[&str], key: &str) -> bool {
    keys.iter().any(|known| known.eq_ignore_ascii_case(key))
}

/// Whether rules may be listed under the key.
pub fn lists_rules(key: &str) -> bool {
    is_among(KINDS, key)
}

/// What a field claims, as far as that shows without looking for puzzles in it.
pub fn claims(key: &str, value: &str) -> Vec<Claim> {
    if key == "x" || !object::is_set(value) {
        return Vec::new();
    }
    let is_on = matches!(value, "true" | "1" | "\"true\"" | "\"yes\"");
    match Name::stated_by(key) {
        Some(name) if is_on || !matches!(name.needs, Needs::Nothing(_)) => {
            vec![Claim::Stated(name, key.to_owned())]
        }
        Some(_) if value != "0" => sign(key),
        _ if value == "true" && !is_among(NO_RULES, key) => sign(key),
        _ if lists_rules(key) || is_among(WORDS, key) => of_texts(key, value),
        _ => Vec::new(),
    }
}

/// The same for a field that turned out to hold no puzzle.
pub fn further_claims(key: &str, value: &str) -> Vec<Claim> {
    match value.starts_with(['[', '{']) && !is_among(NO_RULES, key) && names_cells(value) {
        true => sign(key),
        false => Vec::new(),
    }
}

fn sign(key: &str) -> Vec<Claim> {
    let mut claims = words::in_prose(&excerpt(key));
    claims.push(Claim::Sign(format!("the key `{}`", excerpt(key))));
    claims
}

/// For a text or a list of texts.
fn of_texts(key: &str, value: &str) -> Vec<Claim> {
    let texts = serde_json::from_str::<Vec<String>>(value);
    let texts = texts.or_else(|_| serde_json::from_str(value).map(|text| vec![text]));
    let (mut claims, mut prose) = (Vec::new(), Vec::new());
    for text in texts.unwrap_or_default() {
        match Name::stated_by(&text) {
            Some(name) => claims.push(Claim::Stated(name, text)),
            None if is_among(WORDS, key) => prose.push(text),
            None if text.len() <= LONGEST_KIND => claims.extend(words::in_heading(&text)),
            None => {}
        }
    }
    claims.extend((!prose.is_empty()).then(|| Claim::Words(prose.join("\n").into())));
    claims
}

/// Whether it has `"r1c2"`, a list of `cells`, a row with a column, or a list of pairs of numbers.
fn names_cells(value: &str) -> bool {
    let has_key = |keys: [&str; 2]| keys.iter().any(|key| value.contains(key));
    let is_pair = |list: &str| {
        let numbers = list.split_once(']').and_then(|(inside, _)| inside.split_once(','));
        numbers.is_some_and(|(row, column)| {
            [row, column].iter().all(|it| it.trim().parse::<u8>().is_ok())
        })
    };
    let is_nested = |(before, list): (&str, &str)| before.trim().is_empty() && is_pair(list);
    value.split('"').any(|text| text.len() <= 6 && cell_named(text).is_ok())
        || value.contains("\"cells\"")
        || (has_key(["\"row\"", "\"r\""]) && has_key(["\"col", "\"c\""]))
        || value.split('[').skip(1).zip(value.split('[').skip(2)).any(is_nested)
}
