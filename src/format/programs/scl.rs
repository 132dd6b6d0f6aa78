//! SudokuPad's own form, alone or packed into a link. It describes a picture, and not rules.

use itertools::Itertools;
use serde_json::Value;

use super::drawing::{Drawing, point};
use super::values::{self, is_set, items, set_fields, whole_number};
use super::{drawn, lz_string, setter, zipped_json};
use crate::format::error::{Problem, excerpt, malformed};
use crate::format::evidence::Draft;
use crate::format::object::Object;
use crate::format::{LONGEST_LINE, content, rules};
use crate::grid::{CellSet, Size};
use crate::rules::Rules;
use crate::rules::kinds::{DIAGONALS, WINDOWS};

/// Keys that hold no rule, or that are read.
const KNOWN_KEYS: &str = "id cellSize cells regions cages source videos duration settings global";
const CELL_KEYS: [&str; 6] = ["value", "given", "centremarks", "pencilMarks", "c", "cArray"];

pub(super) fn unpacked(data: &str) -> Result<Draft, Problem> {
    let text = lz_string::unpack(data)?;
    let puzzle = serde_json::from_str(&text).ok().or_else(|| zipped_json::parse(&text));
    draft(&puzzle.ok_or_else(values::damaged)?)
}

/// The puzzle, if the object has rows of cells and lists the cells of each region.
pub fn from_object(object: &Object, text: &str) -> Option<Result<Draft, Problem>> {
    let has_keys = object.raw("cells").and(object.raw("regions").or(object.raw("cellSize")));
    has_keys.filter(|_| text.len() <= LONGEST_LINE)?;
    let puzzle: Value = serde_json::from_str(text).ok()?;
    let has_regions = puzzle["regions"][0][0].is_array() || !is_set(&puzzle["regions"]);
    (puzzle["cells"][0][0].is_object() && has_regions).then(|| draft(&puzzle))
}

fn draft(puzzle: &Value) -> Result<Draft, Problem> {
    let (size, squares) = values::squares(&puzzle["cells"])?;
    let regions: Vec<_> = items(&puzzle["regions"]).map(|it| cells(size, it)).try_collect()?;
    let (mut rules, mut lacking) = match regions.is_empty() {
        true => (Rules::plain(size), vec!["a board without boxes or regions".to_owned()]),
        false => (Rules::new(size, rules::listed_regions(size, &regions)?), Vec::new()),
    };
    let (mut groups, mut outlines, mut signs) = (Vec::new(), Vec::new(), Vec::new());
    for drawn in setter::drawn_cages(&puzzle["cages"]) {
        let (cells, value) = (cells(size, &drawn["cells"])?, &drawn["value"]);
        let (cage, sign) = setter::cage(cells, if is_set(value) { value } else { &drawn["sum"] });
        let is_group = drawn["style"] == "extraregion" || drawn["hidden"] == true;
        if let Some(rule) = drawn["fromConstraint"].as_str() {
            lacking.push(excerpt(rule));
        } else if drawn["unique"] == false {
            lacking.push("cages whose digits may repeat".into());
        } else if is_group && cells.len() == size.side() {
            groups.push(cells);
        } else if drawn["unique"] == true {
            rules.add(cage);
            signs.extend(sign);
        } else {
            outlines.push((cage, sign));
        }
    }
    let has_diagonals = are_diagonals(size, &puzzle["lines"]);
    let has_windows = are_windows(&rules, &puzzle["underlays"]);
    rules = rules.switched(DIAGONALS, has_diagonals).switched(WINDOWS, has_windows);
    if !rules::take_groups(&mut rules, &groups) {
        lacking.push("extra regions of another size".into());
    }

    let digits = squares.iter().map(|square| values::content(&square["value"])).collect_vec();
    let mut draft = Draft::from(content::board(rules, &digits)?);
    for cell in draft.board.givens.blanks() {
        let square = squares[size.place_of(cell)];
        draft.board.centre_marks[cell] = values::marks(size, &square["centremarks"]);
        draft.board.corner_marks[cell] = values::marks(size, &square["pencilMarks"]);
    }
    lacking.into_iter().for_each(|rule| draft.add_lacking(rule));
    signs.into_iter().for_each(|sign| draft.add_sign(sign));
    let is_known = |key: &str| KNOWN_KEYS.split(' ').chain(setter::KEYS).contains(key);
    let keys = set_fields(puzzle).map(|(key, _)| key);
    for key in keys.filter(|key| !is_known(key) && !Drawing::SCL_KEYS.contains(key)) {
        setter::take_key(&mut draft, key);
    }
    let in_cells = squares.iter().flat_map(|square| set_fields(square)).map(|(key, _)| key);
    let global = items(&puzzle["global"]).filter_map(Value::as_str);
    for key in global.chain(in_cells.filter(|key| !CELL_KEYS.contains(key))) {
        setter::take_key(&mut draft, key);
    }
    setter::take_metadata(&mut draft, puzzle);
    setter::take_drawn_cages(&mut draft, &outlines);
    setter::take_shading(&mut draft, &squares);
    let is_read = |key| (key == "lines" && has_diagonals) || (key == "underlays" && has_windows);
    let keys = Drawing::SCL_KEYS.into_iter().filter(|&key| !is_read(key));
    drawn::take(&mut draft, Drawing::of_scl(puzzle, keys));
    Ok(draft)
}

fn cells(size: Size, places: &Value) -> Result<CellSet, Problem> {
    let cell = |place: &Value| size.cell(whole_number(&place[0])?, whole_number(&place[1])?);
    let off =
        |place: &Value| malformed!("The cell {:.24} is off the {size} board", place.to_string());
    items(places).map(|place| cell(place).ok_or_else(|| off(place))).collect()
}

/// Whether the lines are the two diagonals and no more.
fn are_diagonals(size: Size, lines: &Value) -> bool {
    let side = size.side() as f64;
    let is_falling = |line: &Value| {
        let (from, to) = items(&line["wayPoints"]).map(point).collect_tuple()?;
        let (from, to) = (from?, to?);
        let spans = |one: f64, other: f64| one.min(other) == 0.0 && one.max(other) == side;
        (spans(from.x, to.x) && spans(from.y, to.y)).then_some(from.x == from.y)
    };
    items(lines).map(is_falling).sorted().dedup().eq([Some(false), Some(true)])
}

/// Whether the shaded rectangles cover the windows and no more.
fn are_windows(rules: &Rules, underlays: &Value) -> bool {
    let covered = |shape: &Value| {
        let (column, row): (f64, f64) = point(&shape["center"])?.into();
        let (width, height) = shape["width"].as_f64().zip(shape["height"].as_f64())?;
        let is_inside =
            |at: usize, centre: f64, length: f64| (at as f64 + 0.5 - centre).abs() * 2.0 < length;
        let cells = rules.size.cells().iter();
        let cells = cells
            .filter(|it| is_inside(it.row(), row, height) && is_inside(it.column(), column, width));
        let is_plain =
            width.min(height) >= 1.0 && !is_set(&shape["rounded"]) && !is_set(&shape["text"]);
        is_plain.then(|| cells.collect::<CellSet>())
    };
    let covered: Option<CellSet> = items(underlays).map(covered).collect();
    let windows = || rules.clone().with(WINDOWS).window_cells().into_iter().collect();
    rules.can_have(WINDOWS) && covered == Some(windows())
}
