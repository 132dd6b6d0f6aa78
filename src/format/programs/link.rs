//! Our own link to SudokuPad, which carries f-puzzles' JSON.

use itertools::Itertools;
use serde_json::{Value, json};

use super::fpuzzles::{NOTE, NOTE_OF_UNREAD_RULES, OUR_SENTENCES, OURS, default_region};
use crate::game::Board;
use crate::grid::{Cell, CellSet};
use crate::rules::Rules;
use crate::rules::kinds::{CAGE, DIAGONALS, WINDOWS};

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
    let group = |cells: CellSet| {
        let names = cells.in_reading_order().map(|cell| cell.to_string().to_uppercase());
        json!({"cells": names.collect::<Vec<_>>()})
    };
    let (ruleset, what) = match &*board.note {
        note if board.has_unread_rules => (note.to_owned(), NOTE_OF_UNREAD_RULES),
        "" => (sentences(rules), OUR_SENTENCES),
        note => (note.to_owned(), NOTE),
    };
    let mut puzzle = json!({"size": size.side(), "grid": rows, "ruleset": ruleset, OURS: what});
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
