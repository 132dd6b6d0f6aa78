//! What a setter adds to the grid in f-puzzles and SudokuPad: a title, words, a solution, shading
//! and keys for further rules.

use std::borrow::Cow;

use itertools::Itertools;
use serde_json::Value;

use super::drawing::Colour;
use super::drawn;
use super::values::{self, is_set, items, set_fields, whole_number};
use crate::format::error::{excerpt, quoted};
use crate::format::evidence::names::{Name, Needs};
use crate::format::evidence::{Choice, Claim, Draft, Suggestion};
use crate::format::rules;
use crate::grid::{CellSet, Size, SizedGrid};
use crate::rules::Cage;

/// What SudokuPad puts in for a setter who wrote nothing.
const NO_WORDS: &str = "No rules provided";
/// The keys that [`take_metadata`] reads.
pub const KEYS: [&str; 7] =
    ["title", "author", "rules", "ruleset", "solution", "metadata", "metaData"];

/// The name and the text of a cage that only carries text: `rules: Normal rules apply`.
fn carried(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let is_word = !name.is_empty() && name.chars().all(char::is_alphabetic);
    is_word.then(|| (name, text.trim()))
}

/// The cages of a list that are drawn on the board.
pub fn drawn_cages(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    items(list).filter(|cage| is_set(&cage["cells"]) && carried(cage).is_none())
}

/// Each name with its value, from all the places where the programs put them.
fn metadata(puzzle: &Value) -> Vec<(&str, Cow<'_, Value>)> {
    let own = set_fields(puzzle).filter(|(key, _)| KEYS.contains(key));
    let fields = own.chain(set_fields(&puzzle["metadata"])).chain(set_fields(&puzzle["metaData"]));
    let cages = ["cage", "cages", "killercage"].into_iter().flat_map(|key| items(&puzzle[key]));
    let texts = cages.filter_map(carried).map(|(name, text)| (name, Cow::Owned(text.into())));
    fields.map(|(key, value)| (key, Cow::Borrowed(value))).chain(texts).collect()
}

pub fn take_metadata(draft: &mut Draft, puzzle: &Value) {
    let (fields, mut words) = (metadata(puzzle), Vec::new());
    for (key, value) in &fields {
        match *key {
            "title" => draft.board.title = value.as_str().unwrap_or_default().trim().into(),
            "rules" | "ruleset" => {
                words.extend(items(value).chain([&**value]).filter_map(Value::as_str))
            }
            "solution" => solution(draft.board.size(), value)
                .into_iter()
                .for_each(|it| draft.set_solution(it)),
            "bgimage" => draft.add_sign("a background picture"),
            _ if **value == true || **value == "true" => take_key(draft, key),
            _ => {}
        }
    }
    let words = words.into_iter().map(str::trim).filter(|it| !it.starts_with(NO_WORDS));
    // Some links escape their line breaks twice.
    let words = words.unique().join("\n").replace("\\n", "\n");
    draft.take(&Claim::Words(words.trim().into()));
}

/// A list of numbers, or a text with a character a cell.
fn solution(size: Size, value: &Value) -> Option<SizedGrid> {
    let number = |character: char| character.to_digit(10).map(|digit| digit as usize);
    let numbers = match value.as_str() {
        // Above 9, setters have several alphabets.
        Some(text) if size.side() <= 9 => text.chars().map(number).collect_vec(),
        _ => items(value).map(whole_number).collect(),
    };
    let digit = |cell| size.digit(numbers[size.place_of(cell)]?);
    (numbers.len() == size.area()).then(|| SizedGrid::from_fn(size, digit))
}

/// For a key that is not read. Add-ons invent their own, for rules and for other things.
pub fn take_key(draft: &mut Draft, key: &str) {
    let sign = format!("the key `{}`", excerpt(key));
    match Name::stated_by_setter(key) {
        Some(name) => {
            draft.take(&Claim::Stated(name, key.to_owned()));
            // The board may have such marks, and this key yet more.
            if matches!(name.needs, Needs::Marks(_)) {
                draft.add_sign(sign);
            }
        }
        None => draft.add_sign(sign),
    }
}

/// The cage, and what it says if that is no sum.
pub fn cage(cells: CellSet, value: &Value) -> (Cage, Option<String>) {
    let sum = values::sum(value);
    let text = || quoted(&excerpt(&value.as_str().map_or_else(|| value.to_string(), Into::into)));
    let sign = (sum.is_none() && is_set(value)).then(|| format!("a cage that says {}", text()));
    (Cage { cells, sum }, sign)
}

/// For cages that may be mere outlines. With sums, they may also be a killer's.
pub fn take_drawn_cages(draft: &mut Draft, cages: &[(Cage, Option<String>)]) {
    const DRAWING: &str = "cages that are only drawn";
    let side = draft.board.size().side();
    if cages.iter().any(|(cage, _)| cage.sum.is_some()) && cages.iter().all(|it| it.1.is_none()) {
        let choices = vec![cages.iter().map(|&(cage, _)| cage.into()).collect()];
        draft.suggest(Suggestion { choices, drawing: Some(DRAWING.into()), heading: None });
    } else if cages.iter().all(|(cage, sign)| cage.cells.len() == side && sign.is_none()) {
        let groups = cages.iter().map(|(cage, _)| cage.cells).collect_vec();
        let houses = rules::of_houses(draft.board.rules(), &groups);
        draft.suggest_drawn(DRAWING, [Choice::usual(houses)]);
    } else {
        draft.add_drawing(DRAWING);
    }
}

/// For cells that the setter has coloured.
pub fn take_shading(draft: &mut Draft, squares: &[&Value]) {
    let shade = |(cell, square): (_, &&Value)| {
        let colour = [&square["c"], &square["cArray"][0]].into_iter().find(|it| is_set(it))?;
        Some((Colour::of(colour), cell))
    };
    let shaded = draft.board.size().in_reading_order().zip(squares).filter_map(shade);
    drawn::take_shading(draft, &shaded.collect_vec());
}
