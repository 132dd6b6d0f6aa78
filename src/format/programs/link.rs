//! Our own link to SudokuPad, which carries f-puzzles' JSON.

use itertools::Itertools;
use kurbo::Point;
use serde_json::{Value, json};

use super::fpuzzles::{
    self, DIAGONAL_KEYS, NOTE, NOTE_OF_UNREAD_RULES, OUR_RULES, OUR_SENTENCES, OURS, default_region,
};
use super::fpuzzles_keys::{self, Shown, name, names, push};
use super::marks;
use crate::format::own::stored_rules::StoredRule;
use crate::game::Board;
use crate::grid::{Cell, CellSet};
use crate::rules::kinds::greater::GREATER;
use crate::rules::kinds::houses::HOUSE;
use crate::rules::kinds::{CAGE, DIAGONALS, WINDOWS, diagonals};
use crate::rules::{Figure, Ink, Kind, Rule, Rules};

/// Whether SudokuPad can show such a rule to a player.
pub fn can_link(kind: &'static Kind) -> bool {
    [CAGE, DIAGONALS, WINDOWS, HOUSE, GREATER].contains(&kind)
        || fpuzzles_keys::shown(kind).is_some()
}

/// A link that opens the puzzle.
pub fn link(board: &Board) -> String {
    let packed = lz_str::compress_to_base64(&to_json(board).to_string());
    // Chat programs collapse a double slash, and servers take a plus for a space.
    let packed = packed.trim_end_matches('=').replace('/', "%2F").replace('+', "%2B");
    format!("https://sudokupad.app/fpuzzles{packed}")
}

/// The rules for a player, where the setter has left no words.
fn sentences(rules: &Rules) -> String {
    let usual = match rules.is_jigsaw() {
        true => "Each row, column and outlined region has every digit once.",
        false => "Normal sudoku rules apply.",
    };
    [usual.to_owned()].into_iter().chain(rules.sentences()).join(" ")
}

/// The rules, the clues, the title and the note.
fn to_json(board: &Board) -> Value {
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
    let (ruleset, what) = match &*board.note {
        note if board.has_unread_rules => {
            (note.to_owned() + &fpuzzles::unseen(rules), NOTE_OF_UNREAD_RULES)
        }
        "" => (sentences(rules), OUR_SENTENCES),
        note => (note.to_owned() + &fpuzzles::unseen(rules), NOTE),
    };
    let mut puzzle = json!({"size": size.side(), "grid": rows, "ruleset": ruleset, OURS: what});
    if !board.title.is_empty() {
        puzzle["title"] = json!(board.title);
    }
    rules.list().iter().for_each(|rule| add_rule(&mut puzzle, rule, rules));
    if !fpuzzles::draft(&puzzle)
        .is_ok_and(|read| read.claims.is_empty() && read.board.rules() == rules)
    {
        let further = rules.list().iter().filter(|rule| rule.kind != CAGE);
        puzzle[OUR_RULES] = json!(further.map(StoredRule::of).collect_vec());
    }
    puzzle
}

fn add_rule(puzzle: &mut Value, rule: &Rule, rules: &Rules) {
    let group = |cells: CellSet| json!({"cells": names(cells.in_reading_order())});
    let houses = match rule.kind {
        kind if kind == DIAGONALS => diagonals(rules.size).into(),
        kind if kind == WINDOWS => rules.window_cells().into_iter().collect(),
        kind if kind == HOUSE => vec![rule.area()],
        _ => Vec::new(),
    };
    for house in houses {
        match diagonals(rules.size).iter().position(|&diagonal| diagonal == house) {
            Some(which) => puzzle[DIAGONAL_KEYS[which]] = json!(true),
            None => push(puzzle, "extraregion", group(house)),
        }
    }
    if rule.kind == CAGE {
        let mut cage = group(rule.area());
        rule.number.inspect(|sum| cage["value"] = json!(sum.to_string()));
        push(puzzle, "killercage", cage);
    }
    fpuzzles_keys::write(puzzle, rule);
    let is_copy = fpuzzles_keys::shown(rule.kind) == Some(Shown::ByDrawing);
    if is_copy || rule.kind == GREATER {
        for (key, mut item) in (rule.kind.figures)(rule, rules.size).iter().filter_map(drawn) {
            if is_copy {
                item["fromConstraint"] = json!(rule.kind.noun);
            }
            push(puzzle, key, item);
        }
    }
}

/// The figure as one of f-puzzles' shapes, which stand amid the cells that they list.
fn drawn(figure: &Figure) -> Option<(&'static str, Value)> {
    const BLACK: &str = "#000000";
    let amid = |at: Point| marks::around(at).map(name).unique().collect_vec();
    // Shapes are drawn over the digits, so they must let them through.
    let shape = |at, side: f64, fill: String, outline: &str| json!({"cells": amid(at), "width": side, "height": side, "baseC": fill, "outlineC": outline});
    let text = |at, text: &str, angle: f64| json!({"cells": amid(at), "value": text, "fontC": BLACK, "size": 0.7, "angle": angle});
    Some(match *figure {
        Figure::Stroke { ref points, width, ink: Ink::Hue(hue) } => {
            let line = points.iter().copied().map(name).collect_vec();
            // f-puzzles measures a line in half cells.
            ("line", json!({"lines": [line], "outlineC": pale(hue), "width": 2.0 * width}))
        }
        Figure::Square { centre, side, ink: Ink::Hue(hue) } => {
            ("rectangle", shape(centre, side, format!("#{hue:06X}50"), "#00000000"))
        }
        Figure::Dot { centre, radius, .. } => {
            ("circle", shape(centre, 2.0 * radius, "#FFFFFF00".into(), BLACK))
        }
        Figure::Label { centre, text: ref label, .. } => ("text", text(centre, label, 0.0)),
        Figure::Sign(ref points) => {
            let (&one, &tip, &other) = points.iter().collect_tuple()?;
            ("text", text(tip, ">", (tip - one.midpoint(other)).atan2().to_degrees().round()))
        }
        _ => return None,
    })
}

/// Halfway to white.
fn pale(hue: u32) -> String {
    format!("#{:06X}", (hue >> 1) | 0x80_8080)
}
