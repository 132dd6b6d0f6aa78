//! The keys under which f-puzzles and its add-ons list further rules, read and written. The shape
//! of an item follows from the place of its kind.

use itertools::Itertools;
use kurbo::Point;
use serde_json::{Value, json};

use super::marks::{self, Step};
use super::values::{self, is_set, items};
use crate::format::error::{Problem, excerpt, malformed};
use crate::format::own::fields::cell_named;
use crate::grid::{Cell, CellSet, Size};
use crate::rules::kinds::{
    arrow, between, clone, dots, entropic, houses, little_killer, moves, palindrome, parity,
    quadruple, region_sum, renban, sandwich, thermo, whisper, x_sum, xv,
};
use crate::rules::{Argument, Kind, Place, Rule, Rules, centre};

/// Whether SudokuPad shows a key's rules well enough, or needs a drawing of them beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    ByKey,
    ByDrawing,
}
use Shown::{ByDrawing, ByKey};

/// Kinds that share a key have their noun as their `value`.
const KEYS: &[(&Kind, &str, Shown)] = &[
    (thermo::THERMO, "thermometer", ByKey),
    (arrow::ARROW, "arrow", ByKey),
    (whisper::WHISPER, "whispers", ByDrawing),
    (renban::RENBAN, "renban", ByDrawing),
    (palindrome::PALINDROME, "palindrome", ByKey),
    (between::BETWEEN, "betweenline", ByKey),
    (region_sum::REGION_SUM, "regionsumline", ByDrawing),
    (entropic::ENTROPIC, "entropicline", ByDrawing),
    (dots::WHITE, "difference", ByKey),
    (dots::BLACK, "ratio", ByKey),
    (xv::X, "xv", ByKey),
    (xv::V, "xv", ByKey),
    (quadruple::QUADRUPLE, "quadruple", ByKey),
    (parity::EVEN, "even", ByKey),
    (parity::ODD, "odd", ByKey),
    (sandwich::SANDWICH, "sandwichsum", ByKey),
    (x_sum::X_SUM, "xsum", ByDrawing),
    (little_killer::LITTLE_KILLER, "littlekillersum", ByKey),
    // SudokuPad shades every clone the same grey.
    (clone::CLONE, "clone", ByDrawing),
    (moves::ANTI_KNIGHT, "antiknight", ByKey),
    (moves::ANTI_KING, "antiking", ByKey),
    (houses::DISJOINT_GROUPS, "disjointgroups", ByKey),
];
/// Rules about unmarked neighbours: whether each sets `nonconsecutive`, and its word in `negative`.
const BANS: [(&Kind, bool, Option<&str>); 5] = [
    (moves::NON_CONSECUTIVE, true, None),
    (dots::ALL, true, Some("ratio")),
    (dots::ALL_WHITE, true, None),
    (dots::ALL_BLACK, false, Some("ratio")),
    (xv::ALL, false, Some("xv")),
];
const EXTREMES: [(&str, bool); 2] = [("maximum", true), ("minimum", false)];
const DIRECTIONS: [(&str, Step); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

pub fn is_read(key: &str) -> bool {
    let keys = KEYS.iter().map(|it| it.1).chain(EXTREMES.map(|it| it.0));
    keys.chain(["nonconsecutive", "negative"]).any(|known| known == key)
}

/// None for a kind that has no key here.
pub fn shown(kind: &Kind) -> Option<Shown> {
    let ban = BANS.iter().any(|it| it.0 == kind).then_some(ByKey);
    ban.or(KEYS.iter().find(|it| it.0 == kind).map(|it| it.2))
}

/// The rules that the keys state, and what was under them that is no such rule.
pub fn read(puzzle: &Value, board: &Rules) -> Result<(Vec<Rule>, Vec<String>), Problem> {
    let (mut rules, mut unread) = (Vec::new(), Vec::new());
    for (key, kinds) in &KEYS.iter().filter(|it| is_set(&puzzle[it.1])).chunk_by(|it| it.1) {
        let kinds = kinds.map(|it| it.0).collect_vec();
        if kinds[0].place == Place::Board {
            rules.push(kinds[0].into());
            continue;
        } else if !puzzle[key].is_array() {
            unread.push(format!("the key `{key}`"));
        }
        for item in items(&puzzle[key]) {
            let value = item["value"].as_str().unwrap_or_default();
            let kind =
                kinds.iter().find(|it| kinds.len() == 1 || it.noun.eq_ignore_ascii_case(value));
            match kind.map(|kind| of_item(kind, item, board)).transpose()?.flatten() {
                Some(read) => rules.extend(read),
                None => unread.push(format!("marks under `{key}` that are not the usual ones")),
            }
        }
    }
    for (key, are_greater) in EXTREMES {
        let cells: CellSet = items(&puzzle[key]).map(|it| cell(&it["cell"])).try_collect()?;
        if let Some(cell) = (cells - board.size.cells()).first() {
            return Err(malformed!("The {key} at {cell} is off the {} board", board.size));
        }
        rules.extend(marks::extremes(board.size, cells, are_greater));
    }
    add_bans(puzzle, &mut rules, &mut unread);
    Ok((rules, unread))
}

fn add_bans(puzzle: &Value, rules: &mut Vec<Rule>, unread: &mut Vec<String>) {
    let (mut white, mut black) = (is_set(&puzzle["nonconsecutive"]), false);
    for word in items(&puzzle["negative"]).filter_map(Value::as_str) {
        match word {
            "difference" => white = true,
            "ratio" => black = true,
            "xv" => rules.push(xv::ALL.into()),
            _ => unread.push(format!("`{}` under `negative`", excerpt(word))),
        }
    }
    // f-puzzles bans the ratios that its dots show, and ninefold only a ratio of 2.
    if black && rules.iter().any(|it| it.kind == dots::BLACK && it.number.is_some_and(|it| it != 2))
    {
        unread.push("a ban on other ratios than 2".into());
    }
    let has_dots = rules.iter().any(|rule| [dots::WHITE, dots::BLACK].contains(&rule.kind));
    rules.extend(match white && !black && !has_dots {
        true => Some(moves::NON_CONSECUTIVE.into()),
        false => marks::all_dots(white, black).map(Rule::from),
    });
}

/// None if the setter has used the key for something else, or left its clue blank.
fn of_item(kind: &'static Kind, item: &Value, board: &Rules) -> Result<Option<Vec<Rule>>, Problem> {
    let (size, lines) = (board.size, || items(&item["lines"]).map(cells));
    let in_order = |cells: Vec<Cell>| CellSet::from_iter(cells).in_reading_order().collect_vec();
    let mut rules = match kind.place {
        _ if kind == arrow::ARROW => {
            let lines: Vec<_> = lines().try_collect()?;
            marks::arrows(&in_order(cells(&item["cells"])?), &lines)
        }
        Place::Line => lines().map_ok(|line| marks::line(kind, line, board)).try_collect()?,
        Place::Cell => vec![Rule::new(kind, [cell(&item["cell"])?])],
        Place::Corner => vec![Rule::new(kind, in_order(cells(&item["cells"])?))],
        Place::Row | Place::Diagonal => vec![Rule::new(kind, from_outside(kind, item, size)?)],
        _ => vec![Rule::new(kind, cells(&item["cells"])?)],
    };
    for rule in &mut rules {
        match kind.argument {
            Argument::OptionalNumber(_) if !is_set(&item["value"]) => {}
            Argument::OptionalNumber(_) | Argument::Number(_) => {
                let Some(number) = values::sum(&item["value"]) else { return Ok(None) };
                rule.number = Some(number);
            }
            Argument::Digits => match values::digits(size, &item["values"]) {
                Some(digits) => rule.digits = digits,
                None => return Ok(None),
            },
            Argument::Cells(_) if kind.place == Place::Area => {
                rule.others = cells(&item["cloneCells"])?
            }
            Argument::Cells(_) | Argument::None => {}
        }
    }
    Ok(Some(rules).filter(|rules| !rules.is_empty()))
}

fn from_outside(kind: &Kind, item: &Value, size: Size) -> Result<Vec<Cell>, Problem> {
    let direction = DIRECTIONS.iter().find(|it| item["direction"] == it.0);
    let cells = point(&item["cell"]).and_then(|clue| match kind.place {
        Place::Row => marks::row(size, clue),
        _ => marks::ray(size, clue, &[direction?.1]),
    });
    let place = excerpt(item["cell"].as_str().unwrap_or("no cell"));
    cells.ok_or_else(|| malformed!("The {} at {place} does not point into the board", kind.noun))
}

fn cell(name: &Value) -> Result<Cell, Problem> {
    cell_named(name.as_str().unwrap_or_default())
}

pub fn cells(names: &Value) -> Result<Vec<Cell>, Problem> {
    items(names).map(cell).collect()
}

/// The centre of a cell, which may be beside the board: `R0C4`.
pub fn point(name: &Value) -> Option<Point> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let middle = |number: &str| Some(f64::from(number.parse::<i8>().ok()?) - 0.5);
    Some(Point::new(middle(column)?, middle(row)?))
}

/// That of the cell that a point is in.
pub fn name(at: Point) -> String {
    format!("R{}C{}", at.y.floor() + 1.0, at.x.floor() + 1.0)
}

pub fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(|cell| name(centre(cell))).collect()
}

pub fn push(puzzle: &mut Value, key: &str, item: Value) {
    match puzzle[key].as_array_mut() {
        Some(list) => list.push(item),
        None => puzzle[key] = json!([item]),
    }
}

/// Adds the rule under its key, if it has one here.
pub fn write(puzzle: &mut Value, rule: &Rule) {
    let kind = rule.kind;
    if let Some(&(_, is_nonconsecutive, word)) = BANS.iter().find(|it| it.0 == kind) {
        if is_nonconsecutive {
            puzzle["nonconsecutive"] = json!(true);
        }
        word.into_iter().for_each(|word| push(puzzle, "negative", word.into()));
    }
    let Some(&(_, key, _)) = KEYS.iter().find(|it| it.0 == kind) else { return };
    let cells = || names(rule.cells.iter().copied());
    let others = || names(rule.others.iter().copied());
    let mut item = match kind.place {
        Place::Board => return puzzle[key] = json!(true),
        Place::Cell => {
            let each = rule.cells.iter().map(|&cell| json!({"cell": name(centre(cell))}));
            return each.for_each(|item| push(puzzle, key, item));
        }
        Place::Line if kind == arrow::ARROW => {
            let line = arrow::start(rule).into_iter().chain(rule.cells.iter().copied());
            json!({"cells": others(), "lines": [names(line)]})
        }
        Place::Line => json!({"lines": [cells()]}),
        Place::Area => json!({"cells": cells(), "cloneCells": others()}),
        Place::Edge | Place::Corner => json!({"cells": cells()}),
        Place::Row | Place::Diagonal => {
            let (first, step) = (rule.cells[0], inwards(&rule.cells));
            let clue = name(centre(first) - (step.1 as f64, step.0 as f64));
            match DIRECTIONS.iter().find(|it| it.1 == step) {
                Some((way, _)) => json!({"cell": clue, "cells": cells(), "direction": way}),
                None => json!({"cell": clue}),
            }
        }
    };
    if let Some(number) = rule.number {
        item["value"] = json!(number.to_string());
    } else if !rule.digits.is_empty() {
        item["values"] = rule.digits.iter().map(|digit| digit.get()).collect();
    } else if KEYS.iter().filter(|it| it.1 == key).count() > 1 {
        item["value"] = json!(kind.noun);
    }
    push(puzzle, key, item);
}

/// A corner's diagonal of one cell runs across that corner.
fn inwards(cells: &[Cell]) -> Step {
    let across_the_corner =
        (if cells[0].column() == 0 { 1 } else { -1 }, if cells[0].row() == 0 { -1 } else { 1 });
    cells.get(1).map_or(across_the_corner, |&second| cells[0].step_to(second))
}
