//! f-puzzles' JSON, alone or packed into a link. SudokuPad's links carry it too.

use itertools::Itertools;
use serde_json::Value;

use super::drawing::Drawing;
use super::values::{self, is_set, items, set_fields, whole_number};
use super::{drawn, fpuzzles_keys, setter};
use crate::format::error::{Miss, Problem, malformed};
use crate::format::evidence::Draft;
use crate::format::evidence::names::{Name, Needs};
use crate::format::object::Object;
use crate::format::own::stored_rules::StoredRules;
use crate::format::{LONGEST_LINE, content, rules};
use crate::grid::{Cell, CellSet, Size};
use crate::rules::kinds::{diagonals, parity};
use crate::rules::{Regions, Rule, Rules};

/// Keys that hold no rule, or that are read.
const KNOWN_KEYS: &str = "size grid disabledlogic truecandidatesoptions highlightConflicts \
    killercage extraregion cage";
/// The falling diagonal, and the rising one.
pub(super) const DIAGONAL_KEYS: [&str; 2] = ["diagonal-", "diagonal+"];
const CELL_KEYS: &str = "value given region c cArray highlight highlightArray centerPencilMarks \
    cornerPencilMarks givenPencilMarks candidates";

/// The key by which our own links say what their `ruleset` is: one of the three below.
pub(super) const OURS: &str = "ninefold";
pub(super) const OUR_SENTENCES: &str = "rules";
pub(super) const NOTE: &str = "note";
pub(super) const NOTE_OF_UNREAD_RULES: &str = "unread rules";

/// Our own link's rules as the JSON board lists them, where the other keys cannot say them exactly.
pub(super) const OUR_RULES: &str = "ninefoldRules";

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

pub(super) fn draft(puzzle: &Value) -> Result<Draft, Problem> {
    let (size, squares) = values::squares(&puzzle["grid"])?;
    let square = |cell| squares[size.place_of(cell)];
    let region =
        |cell| square(cell).get("region").map_or(Some(default_region(size, cell)), whole_number);
    let mut rules = Rules::new(size, rules::labelled_regions(size, region)?);
    let mut lacking = Vec::new();
    if size.in_reading_order().any(|cell| region(cell).is_none()) {
        lacking.push("cells in no region".to_owned());
    }
    let cages = |key: &str| -> Result<Vec<_>, Problem> {
        let cages = setter::drawn_cages(&puzzle[key]);
        cages.map(|cage| Ok(setter::cage(cells(cage)?, &cage["value"]))).collect()
    };
    let killer_cages = cages("killercage")?;
    rules = rules.with_all(killer_cages.iter().map(|&(cage, _)| cage));
    let unread = match puzzle.get(OUR_RULES) {
        Some(list) => take_our_rules(&mut rules, list).map(|()| Vec::new())?,
        None => take_rules(&mut rules, puzzle, &squares, &mut lacking)?,
    };

    let digits = squares.iter().map(|square| values::clue_or_entry(square)).collect_vec();
    let mut draft = Draft::from(content::board(rules, &digits)?);
    for cell in draft.board.givens.blanks() {
        draft.board.centre_marks[cell] = values::marks(size, &square(cell)["centerPencilMarks"]);
        draft.board.corner_marks[cell] = values::marks(size, &square(cell)["cornerPencilMarks"]);
    }
    lacking.into_iter().for_each(|rule| draft.add_lacking(rule));
    killer_cages.into_iter().filter_map(|(_, sign)| sign).for_each(|sign| draft.add_sign(sign));
    unread.into_iter().for_each(|marks| draft.add_drawing(marks));
    take_other_keys(&mut draft, puzzle);
    if let Some(ruleset) = puzzle[OURS].as_str() {
        take_our_words(&mut draft, puzzle, ruleset);
        return Ok(draft);
    }
    setter::take_metadata(&mut draft, puzzle);
    match cages("cage") {
        Ok(cages) => setter::take_drawn_cages(&mut draft, &cages),
        Err(_) => draft.add_drawing("outlines beside the board"),
    }
    setter::take_shading(&mut draft, &squares);
    let drawing = Drawing::of_fpuzzles(puzzle, |item| is_copy(item, draft.board.rules()));
    drawn::take(&mut draft, drawing);
    Ok(draft)
}

/// Gives the marks that have a rule's key but are no such rule.
fn take_rules(
    rules: &mut Rules,
    puzzle: &Value,
    squares: &[&Value],
    lacking: &mut Vec<String>,
) -> Result<Vec<String>, Problem> {
    let size = rules.size;
    let mut groups: Vec<CellSet> = items(&puzzle["extraregion"]).map(cells).try_collect()?;
    let long = DIAGONAL_KEYS.into_iter().zip(diagonals(size));
    groups.extend(long.filter(|(key, _)| is_set(&puzzle[key])).map(|(_, cells)| cells));
    if !rules::take_groups(rules, &groups) {
        lacking.push("extra regions of another size".into());
    }
    let (mut further, unread) = fpuzzles_keys::read(puzzle, rules)?;
    // A clue keeps the marks that it was typed over.
    for (cell, square) in size.in_reading_order().zip(squares).filter(|it| it.1["given"] != true) {
        let marks = values::marks(size, &square["givenPencilMarks"]);
        let only = Rule { digits: marks.iter().collect(), ..Rule::new(parity::ONLY, [cell]) };
        further.extend((!marks.is_empty()).then_some(only));
    }
    rules::few_enough(further)?.for_each(|rule| rules.add(rule));
    Ok(unread)
}

fn take_our_rules(rules: &mut Rules, list: &Value) -> Result<(), Problem> {
    let damaged = |error| malformed!("`{OUR_RULES}` is damaged: {error:.160}");
    let list = serde_json::from_value(list.clone()).map_err(|it| damaged(it.to_string()))?;
    StoredRules::listed(list, rules.size)?.for_each(|rule| rules.add(rule));
    Ok(())
}

/// Whether an add-on has drawn the item, for programs that lack the key of its rule.
fn is_copy(item: &Value, rules: &Rules) -> bool {
    let is_there =
        |name: &Name| matches!(name.needs, Needs::Marks(it) if rules.variant_names().contains(&it));
    let is_stated = |line| {
        fpuzzles_keys::cells(line).is_ok_and(|cells| {
            let area: CellSet = cells.into_iter().collect();
            rules.list().iter().any(|rule| rule.area() == area)
        })
    };
    let is_marked = set_fields(item).any(|(key, _)| key.ends_with("Constraint"));
    match item.get("lines") {
        Some(lines) => is_marked && items(lines).all(is_stated),
        None => {
            item["fromConstraint"].as_str().and_then(Name::stated_by_setter).is_some_and(is_there)
        }
    }
}

/// Our own link has every rule as a key, so its words are no sign of more.
fn take_our_words(draft: &mut Draft, puzzle: &Value, ruleset: &str) {
    draft.board.title = puzzle["title"].as_str().unwrap_or_default().into();
    draft.board.has_unread_rules = ruleset == NOTE_OF_UNREAD_RULES;
    if ruleset != OUR_SENTENCES {
        let (all, added) =
            (puzzle["ruleset"].as_str().unwrap_or_default(), unseen(draft.board.rules()));
        draft.board.note = all.strip_suffix(&added).unwrap_or(all).into();
    }
}

/// What our link adds to a note: the rules that a player cannot see on the board.
pub(super) fn unseen(rules: &Rules) -> String {
    let unseen =
        rules.list().iter().filter(|rule| (rule.kind.figures)(rule, rules.size).is_empty());
    unseen.map(|rule| format!("\n{}", (rule.kind.sentence)(rule, rules.size))).join("")
}

fn take_other_keys(draft: &mut Draft, puzzle: &Value) {
    let known = KNOWN_KEYS.split_whitespace().chain(setter::KEYS).chain(Drawing::FPUZZLES_KEYS);
    let known = known.chain(DIAGONAL_KEYS).chain([OUR_RULES]).collect_vec();
    let is_known = |key: &str| known.contains(&key) || fpuzzles_keys::is_read(key);
    for (key, value) in set_fields(puzzle).filter(|(key, _)| !is_known(key)) {
        if !value.is_string() && !value.is_number() {
            setter::take_key(draft, key);
        }
    }
}

fn cells(group: &Value) -> Result<CellSet, Problem> {
    fpuzzles_keys::cells(&group["cells"]).map(CellSet::from_iter)
}

/// The box that a cell is in unless it names a region. A size without boxes has its rows.
pub(super) fn default_region(size: Size, cell: Cell) -> usize {
    match Rules::plain(size).regions {
        Regions::Boxes { width, height } => cell.row() / height * height + cell.column() / width,
        Regions::Jigsaw(_) => cell.row(),
    }
}
