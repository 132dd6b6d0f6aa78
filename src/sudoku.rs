//! The public face of a puzzle of any size and rules.

use std::fmt;
use std::str::FromStr;

use crate::cancel::Cancel;
use crate::format::{self, Form};
use crate::grid::{Digit, SizedGrid};
use crate::rules::Puzzle;
use crate::solve::Solver;

/// A puzzle from 4×4 to 16×16, with any of diagonals, windows, jigsaw regions and killer cages.
///
/// It parses from any text that ninefold opens, such as a line, a grid, a link or a JSON board, and
/// prints as a JSON board.
///
/// ```
/// use ninefold::Sudoku;
///
/// let puzzle: Sudoku = r#"{"givens": "1..4..1..1.3....",
///                          "cages": [{"sum": 5, "cells": ["r2c1", "r3c1"]}]}"#.parse()?;
/// assert_eq!(puzzle.count(100), 1);
///
/// let solution = puzzle.solve().expect("it has a solution");
/// assert!(solution.is_unique());
/// assert_eq!(solution.get(0, 1), Some(2));
/// assert_eq!(solution.to_string(), "1234341221434321");
/// # Ok::<(), ninefold::ParseSudokuError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Sudoku(Puzzle);

impl Sudoku {
    /// How many cells a row has.
    pub fn size(&self) -> usize {
        self.0.size().side()
    }

    /// A solution, which knows whether it is the only one, or `None` if there is none.
    pub fn solve(&self) -> Option<Solution> {
        let found = Cancel::never(|cancel| Solver::Fast.search_puzzle(&self.0, 2, cancel));
        Some(Solution { digits: found.first?, is_unique: found.count == 1 })
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count(&self, limit: u64) -> u64 {
        Cancel::never(|cancel| Solver::Fast.search_puzzle(&self.0, limit, cancel)).count
    }
}

impl FromStr for Sudoku {
    type Err = ParseSudokuError;

    /// Takes the rules and the clues of a text that holds exactly one puzzle.
    fn from_str(text: &str) -> Result<Self, ParseSudokuError> {
        let opened = format::read_text(text, &Cancel::default());
        let puzzles = opened.map_err(|error| ParseSudokuError(error.to_string()))?.puzzles;
        match (puzzles.len(), puzzles.first_unfinished()) {
            (1, None) => Ok(Self(puzzles.puzzle(0))),
            (1, Some((_, why))) => {
                Err(ParseSudokuError(format!("The puzzle is unfinished: {why}.")))
            }
            _ => Err(ParseSudokuError("The text holds several puzzles, not one.".into())),
        }
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format::write(&self.0.clone().into(), Form::Json))
    }
}

/// Why a text is not one [`Sudoku`]. It prints as a message that names the cause and its place.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ParseSudokuError(String);

/// A digit for each cell of a [`Sudoku`]. It prints as a line: `1` to `9`, then `A` to `G`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Solution {
    digits: SizedGrid,
    is_unique: bool,
}

impl Solution {
    /// Whether the puzzle has no other.
    pub fn is_unique(&self) -> bool {
        self.is_unique
    }

    /// The digit, from 1, in a row and a column, each counted from 0. `None` is off the board.
    pub fn get(&self, row: usize, column: usize) -> Option<u8> {
        self.digits[self.digits.size().cell(row, column)?].map(Digit::get)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.digits.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_reads_back_with_its_rules() {
        let puzzle: Sudoku =
            r#"{"givens": "1...............", "diagonals": true}"#.parse().unwrap();
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
        // A quarter of the 48 diagonal 4×4 grids start with a 1.
        assert_eq!((puzzle.size(), puzzle.count(100), puzzle.count(5)), (4, 12, 5));
        let solution = puzzle.solve().unwrap();
        assert!(!solution.is_unique() && solution.get(4, 0).is_none());
    }

    #[test]
    fn only_one_finished_puzzle_parses() {
        let message = |text: &str| text.parse::<Sudoku>().unwrap_err().to_string();
        assert!(message("1..4..1..1.3....\n1..4..1..1.3...1").contains("several"));
        let half_painted = r#"{"givens": "1...............", "regions": "AAA............."}"#;
        assert!(message(half_painted).contains("has 3 cells, not 4"));
    }
}
