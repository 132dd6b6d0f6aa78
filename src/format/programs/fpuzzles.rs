//! f-puzzles' JSON, alone or packed into a link. SudokuPad's links carry it too.

use itertools::Itertools;
use serde_json::{Value, json};

use super::lz_string;
use crate::format::content::{self, Content};
use crate::format::error::{Miss, Problem, excerpt, malformed};
use crate::format::object::Object;
use crate::format::own::fields::cell_named;
use crate::format::{LONGEST_LINE, rules, variants};
use crate::game::Board;
use crate::grid::{Cell, CellSet, DigitSet, Size, SizedGrid};
use crate::rules::kinds::{CAGE, DIAGONALS, WINDOWS};
use crate::rules::{Cage, Regions, Rules};

/// Keys that hold no rule, or that are read. Add-ons invent others, which are all taken for rules.
const KNOWN_KEYS: &str = "size grid title author ruleset solution disabledlogic \
    truecandidatesoptions highlightConflicts diagonal+ diagonal- killercage extraregion";
/// These often stand for a rule that only the setter's words explain.
const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];
const CELL_KEYS: &str = "value given region c cArray highlight highlightArray centerPencilMarks \
    cornerPencilMarks givenPencilMarks candidates";

pub(super) fn read(line: &str) -> Option<Result<Board, Miss>> {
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

pub(super) fn unpacked(data: &str) -> Result<Board, Problem> {
    let puzzle = serde_json::from_str(&lz_string::unpack(data)?);
    board(&puzzle.map_err(|_| malformed!("The puzzle in the link is damaged"))?)
}

/// The puzzle, if the object is f-puzzles' and not another program's with the same two keys.
pub fn from_object(object: &Object, text: &str) -> Option<Result<Board, Problem>> {
    object.raw("size").and(object.raw("grid")).filter(|_| text.len() <= LONGEST_LINE)?;
    let puzzle: Value = serde_json::from_str(text).ok()?;
    let squares = items(&puzzle["grid"]).flat_map(items).collect_vec();
    let is_square = |square: &&Value| {
        square
            .as_object()
            .is_some_and(|it| it.keys().all(|key| CELL_KEYS.split(' ').contains(&&**key)))
    };
    let has = |key: &str| squares.iter().any(|square| is_set(&square[key]));
    let has_clues = has("given") || !has("value") || is_set(&puzzle["killercage"]);
    (!squares.is_empty() && squares.iter().all(is_square) && has_clues).then(|| board(&puzzle))
}

fn board(puzzle: &Value) -> Result<Board, Problem> {
    let (size, squares) = squares(&puzzle["grid"])?;
    let square = |cell| squares[size.place_of(cell)];
    let region =
        |cell| square(cell).get("region").map_or(Some(default_region(size, cell)), whole_number);
    let mut rules = Rules::new(size, rules::labelled_regions(size, region)?);
    let mut lacking = lacking_keys(puzzle);
    if size.in_reading_order().any(|cell| region(cell).is_none()) {
        lacking.push("a cell in no region".into());
    }
    if squares.iter().any(|square| is_set(&square["givenPencilMarks"])) {
        lacking.push("givenPencilMarks".into());
    }
    match ["diagonal+", "diagonal-"].into_iter().filter(|key| is_set(&puzzle[key])).at_most_one() {
        Ok(one) => lacking.extend(one.map(|key| format!("{key} alone"))),
        Err(_) => rules.add(DIAGONALS),
    }
    for cage in items(&puzzle["killercage"]) {
        rules.add(Cage { cells: cells(cage)?, sum: sum(&cage["value"])? });
    }
    let groups: Vec<CellSet> = items(&puzzle["extraregion"]).map(cells).try_collect()?;
    if !rules::take_groups(&mut rules, &groups) {
        lacking.push("extraregion".into());
    }
    let digit = |square: &&Value| match content(&square["value"]) {
        clue if square["given"] == true => clue,
        entry => entry.entered(),
    };
    let board = content::board(rules, &squares.iter().map(digit).collect_vec());
    let mut board = unless_lacking(board, lacking, puzzle["ruleset"].as_str().unwrap_or_default())?;
    let marks =
        |list| items(list).filter_map(|it| size.digit(whole_number(it)?)).collect::<DigitSet>();
    for cell in board.givens.blanks() {
        board.centre_marks[cell] = marks(&square(cell)["centerPencilMarks"]);
        board.corner_marks[cell] = marks(&square(cell)["cornerPencilMarks"]);
    }
    let solution = SizedGrid::from_fn(size, |cell| {
        size.digit(whole_number(&puzzle["solution"][size.place_of(cell)])?)
    });
    if solution.blanks().is_empty() && !board.geometry.clashing_cells(solution).is_empty() {
        return Err(Problem::lacking(["one by which its own solution breaks the usual rules"]));
    }
    Ok(Board { title: puzzle["title"].as_str().unwrap_or_default().into(), ..board })
}

fn lacking_keys(puzzle: &Value) -> Vec<String> {
    // A cage with no cells carries text for SudokuPad.
    let is_note = |key, value| key == "cage" && !items(value).any(|cage| is_set(&cage["cells"]));
    let unknown = set_fields(puzzle).filter(|&(key, value)| {
        let is_remark = value.is_string() || value.is_number();
        !KNOWN_KEYS.split(' ').contains(&key) && !is_remark && !is_note(key, value)
    });
    let (drawn, named): (Vec<_>, Vec<_>) =
        unknown.map(|(key, _)| key).partition(|it| DRAWINGS.contains(it));
    match named.is_empty() {
        true => drawn.iter().map(|key| format!("a drawn {key}")).collect(),
        false => named.into_iter().map(str::to_owned).collect(),
    }
}

/// The board, unless it has rules that we lack, or the setter's words speak of any.
pub(super) fn unless_lacking(
    board: Result<Board, Problem>,
    mut lacking: Vec<String>,
    prose: &str,
) -> Result<Board, Problem> {
    let spoken = variants::lacking_in_prose(prose).into_iter();
    let spoken =
        spoken.filter(|sign| !lacking.iter().any(|name| name.contains(sign))).collect_vec();
    lacking.extend(spoken.into_iter().map(|sign| format!("\"{sign}\" in its text")));
    if lacking.is_empty() { board } else { Err(Problem::lacking(lacking)) }
}

/// The size of a list of rows, and its cells in reading order.
pub(super) fn squares(rows: &Value) -> Result<(Size, Vec<&Value>), Problem> {
    let side = items(rows).count();
    let size = if side == 0 { Err(Problem::NoPuzzle) } else { rules::size(side) }?;
    match items(rows).map(|row| items(row).count()).find_position(|&cells| cells != side) {
        Some((row, cells)) => Err(Problem::RowLength { row: row + 1, cells, side }),
        None => Ok((size, items(rows).flat_map(items).collect())),
    }
}

fn cells(group: &Value) -> Result<CellSet, Problem> {
    items(&group["cells"]).map(|name| cell_named(name.as_str().unwrap_or_default())).collect()
}

pub(super) fn content(value: &Value) -> Content {
    match whole_number(value) {
        Some(number) => Content::of_number(number),
        None if is_set(value) => Content::Stray(value.as_str().unwrap_or("?").into()),
        None => Content::Blank,
    }
}

pub(super) fn sum(value: &Value) -> Result<Option<u16>, Problem> {
    let sum = whole_number(value).and_then(|sum| sum.try_into().ok());
    let wrong = || malformed!("A cage has {}, which is not a sum", excerpt(&value.to_string()));
    is_set(value).then(|| sum.ok_or_else(wrong)).transpose()
}

pub(super) fn whole_number(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(super) fn set_fields(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let fields = object.as_object().into_iter().flatten();
    fields.filter(|(_, value)| is_set(value)).map(|(key, value)| (&**key, value))
}

pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => true,
    }
}

/// The box that a cell is in unless it names a region. A size without boxes has its rows.
fn default_region(size: Size, cell: Cell) -> usize {
    match Rules::plain(size).regions {
        Regions::Boxes { width, height } => cell.row() / height * height + cell.column() / width,
        Regions::Jigsaw(_) => cell.row(),
    }
}

/// The rules, the clues and the title.
pub(super) fn to_json(board: &Board) -> Value {
    let (rules, size) = (board.rules(), board.size());
    let regions = rules.region_cells();
    let square = |cell: Cell| {
        let mut square = json!({});
        if let Some(given) = board.givens[cell] {
            square = json!({"value": given.get(), "given": true});
        }
        let region = regions.iter().position(|cells| cells.contains(cell));
        if region != Some(default_region(size, cell)) {
            square["region"] = json!(region);
        }
        square
    };
    let squares: Vec<Value> = size.in_reading_order().map(square).collect();
    let rows: Vec<&[Value]> = squares.chunks(size.side()).collect();
    let group = |cells: CellSet| {
        let names = cells.in_reading_order().map(|cell| cell.to_string().to_uppercase());
        json!({"cells": names.collect::<Vec<_>>()})
    };
    let mut puzzle = json!({"size": size.side(), "grid": rows});
    if !board.title.is_empty() {
        puzzle["title"] = json!(board.title);
    }
    if rules.has(DIAGONALS) {
        (puzzle["diagonal+"], puzzle["diagonal-"]) = (json!(true), json!(true));
    }
    if rules.has(WINDOWS) {
        puzzle["extraregion"] = rules.window_cells().into_iter().map(group).collect();
    }
    if rules.has(CAGE) {
        let cages = rules.cages().map(|cage| {
            let mut written = group(cage.cells);
            cage.sum.inspect(|sum| written["value"] = json!(sum.to_string()));
            written
        });
        puzzle["killercage"] = cages.collect();
    }
    puzzle
}
