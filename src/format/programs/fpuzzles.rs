//! f-puzzles' JSON, which SudokuPad's links carry too.

use serde_json::{Value, json};

use crate::game::Board;
use crate::grid::{Cell, CellSet, Regions, Rules, Size};

/// A link that opens the puzzle in SudokuPad.
pub fn sudokupad_link(board: &Board) -> String {
    let packed = lz_str::compress_to_base64(&to_json(board).to_string());
    // Chat programs collapse a double slash, and servers take a plus for a space.
    let packed = packed.trim_end_matches('=').replace('/', "%2F").replace('+', "%2B");
    format!("https://sudokupad.app/fpuzzles{packed}")
}

/// The box that a cell is in unless it names a region. A size without boxes has its rows.
fn default_region(size: Size, cell: Cell) -> usize {
    match Rules::plain(size).regions {
        Regions::Boxes { width, height } => cell.row() / height * height + cell.column() / width,
        Regions::Jigsaw(_) => cell.row(),
    }
}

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
    let mut puzzle = json!({"size": size.side(), "grid": rows});
    if !board.title.is_empty() {
        puzzle["title"] = json!(board.title);
    }
    if rules.diagonals {
        (puzzle["diagonal+"], puzzle["diagonal-"]) = (json!(true), json!(true));
    }
    if rules.windows {
        puzzle["extraregion"] = rules.window_cells().into_iter().map(group).collect();
    }
    if !rules.cages.is_empty() {
        let cages = rules.cages.iter().map(|cage| {
            let mut written = group(cage.cells);
            cage.sum.inspect(|sum| written["value"] = json!(sum.to_string()));
            written
        });
        puzzle["killercage"] = cages.collect();
    }
    puzzle
}
