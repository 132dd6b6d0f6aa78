//! Clues as facts of a logic program: `clue(1,4,3).` for row 1, column 4, digit 3.

use itertools::Itertools;

use super::PassageFormat;
use crate::format::error::{Problem, malformed};
use crate::format::{rules, sized};
use crate::game::Board;
use crate::grid::SizedGrid;
use crate::rules::{Puzzle, Rules};

pub(super) const FORMAT: PassageFormat = PassageFormat {
    name: "facts",
    start: |line| {
        (line.contains(')') && facts(line).is_some_and(|it| !it.is_empty())).then_some(line)
    },
    goes_on: |_, line| facts(line).is_some(),
    read,
};

const NAMES: [&str; 10] =
    ["clue", "given", "initial", "init", "hint", "fixed", "filled", "cell", "value", "sudoku"];

/// The facts of a line that has nothing else but a comment.
fn facts(line: &str) -> Option<Vec<[usize; 3]>> {
    let fact = |text: &str| {
        let (name, numbers) = text.strip_suffix(')')?.split_once('(')?;
        let numbers = numbers.split(',').map(|it| it.trim().parse::<u8>().ok().map(usize::from));
        let [row, column, digit] = numbers.collect_array().filter(|_| NAMES.contains(&name))?;
        Some([row?, column?, digit?])
    };
    let texts = line.split('%').next()?.split(['.', ';']).map(str::trim);
    texts.filter(|text| !text.is_empty()).map(fact).collect()
}

fn read(text: &str) -> Option<Result<Board, Problem>> {
    let facts = text.lines().filter_map(facts).flatten().collect_vec();
    (facts.len() >= sized::FEWEST_CLUES).then(|| board(&facts))
}

fn board(facts: &[[usize; 3]]) -> Result<Board, Problem> {
    let first = usize::from(facts.iter().all(|&[row, column, _]| row > 0 && column > 0));
    let reach = |&[row, column, digit]: &[usize; 3]| (row.max(column) + 1 - first).max(digit);
    let reach = facts.iter().map(reach).max().unwrap_or(0);
    let side = [4, 6, 9, 12, 16].into_iter().find(|&side| side >= reach).unwrap_or(reach);
    let size = rules::size(side)?;
    let mut givens = SizedGrid::empty(size);
    for &[row, column, digit] in facts {
        if let Some((cell, digit)) = size.cell(row - first, column - first).zip(size.digit(digit))
            && givens[cell].replace(digit).is_some_and(|other| other != digit)
        {
            return Err(malformed!("{} is given two digits", cell.as_heading()));
        }
    }
    Ok(Puzzle::new(Rules::plain(size), givens).into())
}
