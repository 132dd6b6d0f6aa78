//! A game that Solo saved: lines of `KEY     :length:value`, with its game ID and every move.

use itertools::Itertools;

use super::{PassageFormat, solo};
use crate::format::error::{Problem, excerpt, malformed};
use crate::game::Board;
use crate::grid::DigitSet;

pub(super) const FORMAT: PassageFormat = PassageFormat {
    name: "Solo",
    start: |line| line.starts_with("SAVEFILE:41:").then_some(line),
    goes_on: |_, line| line.is_empty() || field(line).is_some_and(|(key, _)| key != "SAVEFILE"),
    read: |text| Some(read(text)),
};

fn field(line: &str) -> Option<(&str, &str)> {
    let (key, length, value) = line.splitn(3, ':').collect_tuple()?;
    (key.len() <= 8 && length.parse::<usize>().is_ok()).then_some((key.trim_end(), value))
}

fn read(text: &str) -> Result<Board, Problem> {
    let fields = || text.lines().filter_map(field);
    let value =
        |key| fields().find(|&(known, _)| known == key).map(|it| it.1).ok_or(Problem::CutOff);
    if value("GAME")? != "Solo" {
        return Err(malformed!("This is a game of {}, not of Solo", excerpt(value("GAME")?)));
    }
    let start = solo::game(value("CPARAMS").or(value("PARAMS"))?, value("DESC")?);
    let start = start.ok_or_else(|| malformed!("The saved game's description is damaged"))??;
    // The moves beyond this position have been undone.
    let position = value("STATEPOS")?.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
    let made = position.ok_or_else(|| malformed!("The saved game's position is damaged"))?;
    let moves = fields().filter(|(key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    if moves.clone().count() < made {
        return Err(Problem::CutOff);
    }
    let mut board = start.clone();
    for (key, text) in moves.take(made) {
        match key {
            "RESTART" => board = start.clone(),
            _ => play(&mut board, text)
                .ok_or_else(|| malformed!("\"{}\" is not a move of this game", excerpt(text)))?,
        }
    }
    Ok(board)
}

/// `R` sets and `P` marks a column, row and digit. `M` marks everything, and `S` is the solution.
fn play(board: &mut Board, text: &str) -> Option<()> {
    let (size, (kind, numbers)) = (board.size(), text.split_at_checked(1)?);
    let mut numbers = numbers.split(',').map(|number| number.parse::<usize>().ok());
    match kind {
        "M" => board.open_cells().iter().for_each(|cell| board.centre_marks[cell] = size.digits()),
        "S" => {
            for cell in size.in_reading_order() {
                let digit = size.digit(numbers.next()??)?;
                board.revealed[cell] = board.givens[cell].is_none().then_some(digit);
            }
        }
        "R" | "P" => {
            let (column, row, value) = numbers.collect_tuple()?;
            let cell = size.cell(row?, column?).filter(|&cell| board.givens[cell].is_none())?;
            let digit = if value? == 0 { None } else { Some(size.digit(value?)?) };
            let marks = &mut board.centre_marks[cell];
            match digit.filter(|_| kind == "P") {
                Some(mark) if marks.contains(mark) => *marks -= mark,
                Some(mark) => *marks |= mark,
                None => (board.entries[cell], *marks) = (digit, DigitSet::EMPTY),
            }
        }
        _ => return None,
    }
    Some(())
}
