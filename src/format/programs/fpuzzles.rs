//! f-puzzles' JSON, alone or packed into a link. SudokuPad's links carry it too.

use itertools::Itertools;
use serde_json::Value;

use super::setter;
use super::values::{self, is_set, items, set_fields, whole_number};
use crate::format::content;
use crate::format::error::{Miss, Problem, excerpt, quoted};
use crate::format::evidence::Draft;
use crate::format::object::Object;
use crate::format::own::fields::cell_named;
use crate::format::{LONGEST_LINE, rules};
use crate::grid::{Cell, CellSet, Size};
use crate::rules::kinds::DIAGONALS;
use crate::rules::{Regions, Rules};

/// Keys that hold no rule, or that are read.
const KNOWN_KEYS: &str = "size grid disabledlogic truecandidatesoptions highlightConflicts \
    diagonal+ diagonal- killercage extraregion cage";
const CELL_KEYS: &str = "value given region c cArray highlight highlightArray centerPencilMarks \
    cornerPencilMarks givenPencilMarks candidates";

/// The key by which our own links say what their `ruleset` is: one of the three below.
pub(super) const OURS: &str = "ninefold";
pub(super) const OUR_SENTENCES: &str = "rules";
pub(super) const NOTE: &str = "note";
pub(super) const NOTE_OF_UNREAD_RULES: &str = "unread rules";

pub(super) fn read(line: &str) -> Option<Result<Draft, Miss>> {
    let query = line.split_once("f-puzzles.com/")?.1;
    Some(match query.split_once("load=") {
        Some((_, data)) => unpacked(data).map_err(Miss::sure),
        None => Err(short_link()),
    })
}

pub(super) fn short_link() -> Miss {
    let kind = "a short link to a puzzle on the site's server";
    let advice = "Open it and export the long link, or bring a screenshot.";
    Miss::unsure(Problem::Unreadable { kind, advice })
}

pub(super) fn unpacked(data: &str) -> Result<Draft, Problem> {
    draft(&values::unpacked(data)?)
}

/// The puzzle, if the object is f-puzzles' and not another program's with the same two keys.
pub fn from_object(object: &Object, text: &str) -> Option<Result<Draft, Problem>> {
    object.raw("size").and(object.raw("grid")).filter(|_| text.len() <= LONGEST_LINE)?;
    let puzzle: Value = serde_json::from_str(text).ok()?;
    let squares = items(&puzzle["grid"]).flat_map(items).collect_vec();
    let is_square = |square: &&Value| {
        square
            .as_object()
            .is_some_and(|it| it.keys().all(|key| CELL_KEYS.split(' ').contains(&&**key)))
    };
    let has = |key: &str| squares.iter().any(|square| is_set(&square[key]));
    let is_rule = |rule: &Value| ["cell", "cells", "lines"].iter().any(|key| is_set(&rule[key]));
    let has_rules = set_fields(&puzzle).any(|(_, list)| items(list).any(is_rule));
    let has_clues = has("given") || !has("value") || has_rules;
    (!squares.is_empty() && squares.iter().all(is_square) && has_clues).then(|| draft(&puzzle))
}

fn draft(puzzle: &Value) -> Result<Draft, Problem> {
    let (size, squares) = values::squares(&puzzle["grid"])?;
    let square = |cell| squares[size.place_of(cell)];
    let region =
        |cell| square(cell).get("region").map_or(Some(default_region(size, cell)), whole_number);
    let mut rules = Rules::new(size, rules::labelled_regions(size, region)?);
    let mut lacking = Vec::new();
    if size.in_reading_order().any(|cell| region(cell).is_none()) {
        lacking.push("cells in no region".to_owned());
    }
    if squares.iter().any(|square| is_set(&square["givenPencilMarks"])) {
        lacking.push("pencil marks as clues".into());
    }
    match ["diagonal+", "diagonal-"].into_iter().filter(|key| is_set(&puzzle[key])).at_most_one() {
        Ok(one) => lacking.extend(one.map(|key| format!("a single diagonal ({key})"))),
        Err(_) => rules.add(DIAGONALS),
    }
    let cages = |key: &str| -> Result<Vec<_>, Problem> {
        let cages = setter::drawn_cages(&puzzle[key]);
        cages.map(|cage| Ok(setter::cage(cells(cage)?, &cage["value"]))).collect()
    };
    let killer_cages = cages("killercage")?;
    rules = rules.with_all(killer_cages.iter().map(|&(cage, _)| cage));
    let groups: Vec<CellSet> = items(&puzzle["extraregion"]).map(cells).try_collect()?;
    if !rules::take_groups(&mut rules, &groups) {
        lacking.push("extra regions".into());
    }

    let digits = squares.iter().map(|square| values::clue_or_entry(square)).collect_vec();
    let mut draft = Draft::from(content::board(rules, &digits)?);
    for cell in draft.board.givens.blanks() {
        draft.board.centre_marks[cell] = values::marks(size, &square(cell)["centerPencilMarks"]);
        draft.board.corner_marks[cell] = values::marks(size, &square(cell)["cornerPencilMarks"]);
    }
    lacking.into_iter().for_each(|rule| draft.add_lacking(rule));
    killer_cages.into_iter().filter_map(|(_, sign)| sign).for_each(|sign| draft.add_sign(sign));
    match cages("cage") {
        Ok(cages) => setter::take_drawn_cages(&mut draft, &cages),
        Err(_) => draft.add_drawing("outlines beside the board"),
    }
    setter::take_shading(&mut draft, &squares);
    take_other_keys(&mut draft, puzzle);
    match puzzle[OURS].as_str() {
        Some(ruleset) => take_our_words(&mut draft, puzzle, ruleset),
        None => setter::take_metadata(&mut draft, puzzle),
    }
    Ok(draft)
}

/// Our own link has every rule as a key, so its words are no sign of more.
fn take_our_words(draft: &mut Draft, puzzle: &Value, ruleset: &str) {
    let text = |key: &str| puzzle[key].as_str().unwrap_or_default().into();
    draft.board.title = text("title");
    draft.board.has_unread_rules = ruleset == NOTE_OF_UNREAD_RULES;
    if ruleset != OUR_SENTENCES {
        draft.board.note = text("ruleset");
    }
}

fn take_other_keys(draft: &mut Draft, puzzle: &Value) {
    let is_known = |key: &str| KNOWN_KEYS.split_whitespace().chain(setter::KEYS).contains(key);
    for (key, value) in set_fields(puzzle).filter(|(key, _)| !is_known(key)) {
        match key {
            _ if value.is_string() || value.is_number() => {}
            "line" | "rectangle" | "circle" => draft.add_drawing(format!("drawn {key}s")),
            "text" => {
                let texts = items(value).filter_map(|text| text["value"].as_str());
                let example = quoted(&excerpt(texts.take(3).join(" ").trim()));
                draft.add_drawing(format!("clues written on the board, such as {example}"));
            }
            _ => setter::take_key(draft, key),
        }
    }
}

fn cells(group: &Value) -> Result<CellSet, Problem> {
    items(&group["cells"]).map(|name| cell_named(name.as_str().unwrap_or_default())).collect()
}

/// The box that a cell is in unless it names a region. A size without boxes has its rows.
pub(super) fn default_region(size: Size, cell: Cell) -> usize {
    match Rules::plain(size).regions {
        Regions::Boxes { width, height } => cell.row() / height * height + cell.column() / width,
        Regions::Jigsaw(_) => cell.row(),
    }
}
