//! SudokuPad's links. The puzzle follows a word that names its code.

use itertools::Itertools;
use serde_json::Value;

use super::fpuzzles::{self, is_set, items, whole_number};
use super::{lz_string, zipped_json};
use crate::format::content::{self, Content};
use crate::format::error::{Miss, Problem, malformed};
use crate::format::rules;
use crate::game::Board;
use crate::grid::{CellSet, Size};
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Cage, Rules};

const HOSTS: [&str; 2] = ["sudokupad.app/", "crackingthecryptic.com/"];
const CODES: [&str; 5] = ["fpuzzles", "fpuz", "scl", "ctc", "scf"];
/// Keys that hold no rule, or that are read.
const KNOWN_KEYS: &str = "id cellSize cells regions cages metadata metaData title author rules \
                          solution source videos duration settings global";

/// A link that opens the puzzle.
pub fn link(board: &Board) -> String {
    let packed = lz_str::compress_to_base64(&fpuzzles::to_json(board).to_string());
    // Chat programs collapse a double slash, and servers take a plus for a space.
    let packed = packed.trim_end_matches('=').replace('/', "%2F").replace('+', "%2B");
    format!("https://sudokupad.app/fpuzzles{packed}")
}

pub fn read(line: &str) -> Option<Result<Board, Miss>> {
    let path = HOSTS.iter().find_map(|host| line.split_once(host)).map(|(_, path)| path);
    let id = path.unwrap_or(line.trim_start()).trim_start_matches("sudoku/");
    let id = id.split_once("puzzleid=").map_or(id, |(_, id)| id);
    let coded = CODES.iter().find_map(|&code| Some((code, id.strip_prefix(code)?)));
    let word = id.split_whitespace().next().unwrap_or_default();
    let board = match coded {
        // Packed JSON always starts like this.
        _ if path.is_none() && !coded.is_some_and(|(_, data)| data.starts_with("N4")) => {
            return None;
        }
        Some(("scf", data)) if word.len() > 16 => compact(data),
        Some(("scl" | "ctc", data)) if word.len() > 32 => {
            lz_string::unpack(data).and_then(|it| drawing(&it))
        }
        Some((_, data)) if word.len() > 32 => fpuzzles::unpacked(data),
        _ if word.split(['/', '?', '=']).any(|part| part.len() == 81) => return None,
        _ => return Some(Err(fpuzzles::short_link())),
    };
    Some(board.map_err(Miss::sure))
}

/// `scf`: each character is a digit and up to five blanks after it. Then come flags.
fn compact(data: &str) -> Result<Board, Problem> {
    let data = data.split(['?', '&']).next().unwrap_or_default();
    let (mut cells, mut characters) = (Vec::new(), data.chars().peekable());
    while let Some(character) =
        characters.next_if(|&it| cells.len() < 81 && it.is_ascii_alphanumeric())
    {
        let lower = if character.is_ascii_lowercase() { 26 } else { 0 };
        let value = character.to_digit(36).unwrap_or_default() as usize + lower;
        cells.push(Content::of_number(value % 10));
        cells.extend(vec![Content::Blank; value / 10]);
    }
    // The flags' star may stand for the last blanks, but a link that merely stops is cut short.
    if cells.len() > 81 + 5 || (cells.len() < 81 && characters.peek() != Some(&'*')) {
        return Err(Problem::CellCount(cells.len()));
    }
    cells.resize(81, Content::Blank);
    let (mut rules, mut title) = (Rules::CLASSIC, String::new());
    while let Some(flag) = characters.next() {
        match flag {
            '*' => {}
            'x' => rules.add(DIAGONALS),
            'w' => rules.add(WINDOWS),
            't' | 'a' => {
                // A star ends the text, unless it is doubled.
                let text = std::iter::from_fn(|| match characters.next()? {
                    '*' => characters.next_if_eq(&'*'),
                    other => Some(other),
                });
                let text: String = text.collect();
                title = if flag == 't' { text } else { title };
            }
            _ if flag.is_alphanumeric() => {
                return Err(Problem::lacking([format!("the flag {flag}")]));
            }
            _ => break,
        }
    }
    Ok(Board { title: title.trim().into(), ..content::board(rules, &cells)? })
}

/// `scl` describes a picture, so whatever is drawn must be known for a rule that we have.
fn drawing(text: &str) -> Result<Board, Problem> {
    let puzzle = serde_json::from_str(text).ok().or_else(|| zipped_json::parse(text));
    let puzzle: Value = puzzle.ok_or_else(|| malformed!("The puzzle in the link is damaged"))?;
    let (size, squares) = fpuzzles::squares(&puzzle["cells"])?;
    let mut lacking = stated_rules(&puzzle, &squares);
    let regions: Vec<_> = items(&puzzle["regions"]).map(|it| cells(size, it)).try_collect()?;
    if regions.is_empty() {
        lacking.push("a board without boxes or regions".into());
    }
    let mut rules = Rules::new(size, rules::listed_regions(size, &regions)?);
    let mut groups = Vec::new();
    for cage in items(&puzzle["cages"]).filter(|cage| is_set(&cage["cells"])) {
        let (cells, value) = (cells(size, &cage["cells"])?, &cage["value"]);
        let is_group = cage["style"] == "extraregion" || cage["hidden"] == true;
        if cage["unique"] == false {
            lacking.push("a cage whose digits may repeat".into());
        } else if is_group && cells.len() == size.side() {
            groups.push(cells);
        } else {
            let sum = fpuzzles::sum(if is_set(value) { value } else { &cage["sum"] })?;
            rules.add(Cage { cells, sum });
        }
    }
    let understood = [
        ("lines", take_diagonals(&mut rules, &puzzle["lines"])),
        ("underlays", take_windows(&mut rules, &puzzle["underlays"])),
    ];
    if !rules::take_groups(&mut rules, &groups) {
        lacking.push("extraregion".into());
    }
    let is_known =
        |key: &str| KNOWN_KEYS.split(' ').contains(&key) || understood.contains(&(key, true));
    let drawn = fpuzzles::set_fields(&puzzle).filter(|(key, _)| !is_known(key));
    lacking.extend(drawn.map(|(key, _)| format!("drawn {key}")));
    let given = |square: &&Value| fpuzzles::content(&square["value"]);
    let board = content::board(rules, &squares.iter().map(given).collect_vec());
    let board = fpuzzles::unless_lacking(board, lacking, about(&puzzle, "rules"))?;
    Ok(Board { title: about(&puzzle, "title").into(), ..board })
}

/// The rules that it names, and what its cells have beside a clue.
fn stated_rules(puzzle: &Value, squares: &[&Value]) -> Vec<String> {
    let global = items(&puzzle["global"]).filter_map(Value::as_str);
    let flags = fpuzzles::set_fields(&puzzle["metadata"]).filter(|(_, value)| **value == true);
    let in_cells = squares.iter().flat_map(|square| fpuzzles::set_fields(square));
    let keys = flags.chain(in_cells).map(|(key, _)| key).filter(|&key| key != "value");
    global.chain(keys).map(str::to_owned).collect()
}

/// The title or the rules' text, which older links hide in a cage with no cells.
fn about<'a>(puzzle: &'a Value, key: &str) -> &'a str {
    let in_cage = |cage: &'a Value| cage["value"].as_str()?.strip_prefix(key)?.strip_prefix(':');
    let stated = puzzle["metadata"][key].as_str().or(puzzle[key].as_str());
    stated.or_else(|| items(&puzzle["cages"]).find_map(in_cage)).unwrap_or_default().trim()
}

fn cells(size: Size, places: &Value) -> Result<CellSet, Problem> {
    let cell = |place: &Value| size.cell(whole_number(&place[0])?, whole_number(&place[1])?);
    let off =
        |place: &Value| malformed!("The cell {:.24} is off the {size} board", place.to_string());
    items(places).map(|place| cell(place).ok_or_else(|| off(place))).collect()
}

fn point(place: &Value) -> Option<(f64, f64)> {
    place[0].as_f64().zip(place[1].as_f64())
}

/// Whether the lines are the two diagonals and no more.
fn take_diagonals(rules: &mut Rules, lines: &Value) -> bool {
    let side = rules.size.side() as f64;
    let is_falling = |line: &Value| {
        let (from, to) = items(&line["wayPoints"]).map(point).collect_tuple()?;
        let (from, to) = (from?, to?);
        let spans = |one: f64, other: f64| one.min(other) == 0.0 && one.max(other) == side;
        (spans(from.0, to.0) && spans(from.1, to.1)).then_some(from.0 == from.1)
    };
    let ways = items(lines).map(is_falling).sorted().dedup().collect_vec();
    *rules = rules.clone().switched(DIAGONALS, ways == [Some(false), Some(true)]);
    rules.has(DIAGONALS)
}

/// Whether the shaded rectangles cover the windows and no more.
fn take_windows(rules: &mut Rules, underlays: &Value) -> bool {
    let covered = |shape: &Value| {
        let (row, column) = point(&shape["center"])?;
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
    let windows = rules.clone().with(WINDOWS).window_cells().into_iter().collect();
    *rules = rules.clone().switched(WINDOWS, rules.can_have(WINDOWS) && covered == Some(windows));
    rules.has(WINDOWS)
}
