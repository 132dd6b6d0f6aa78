//! The public face of a puzzle of any size and rules.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::cancel::{Cancel, Cancelled};
use crate::format::{self, Form};
use crate::generate::{GenerateError, Recipe, VARIANTS};
use crate::grid::{Cell, Digit, Grid, Size, SizedGrid};
use crate::logic::{
    Candidates, Lesson, Level, NotUnique, Rating, Wording, grade, plan, with_one_placement,
};
use crate::rules::Puzzle;
use crate::solve::{Solver, Verdict, judge};

/// A puzzle from 4×4 to 16×16, with any rules: jigsaw regions, killer cages, thermometers and so on.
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

    /// Makes a puzzle with one solution. `variants` are spelt as for `ninefold-cli generate --rules`.
    /// Within a release, the same arguments give the same puzzle.
    ///
    /// ```
    /// use ninefold::{Level, Sudoku};
    ///
    /// let puzzle = Sudoku::generate(6, &["thermo"], Level::Medium, 7)?;
    /// assert_eq!(puzzle.rate()?.level(), Level::Medium);
    /// assert_eq!(puzzle.rules()[0].kind, "thermo");
    ///
    /// let hint = puzzle.hint()?.expect("a cell is empty");
    /// assert_eq!(puzzle.clue(hint.row, hint.column), None);
    /// assert_eq!(puzzle.solve().and_then(|it| it.get(hint.row, hint.column)), Some(hint.digit));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(
        size: usize,
        variants: &[&str],
        level: Level,
        seed: u64,
    ) -> Result<Self, GenerateSudokuError> {
        Cancel::never(|cancel| Self::generate_until(cancel, size, variants, level, seed))
    }

    /// [`Self::generate`], unless it is cancelled first.
    pub fn generate_until(
        cancel: &Cancel,
        size: usize,
        variants: &[&str],
        level: Level,
        seed: u64,
    ) -> Result<Result<Self, GenerateSudokuError>, Cancelled> {
        let made = match (Size::new(size), variants.iter().find(|name| !VARIANTS.contains(name))) {
            (None, _) => Err(format!("A side is from 4 to 16, not {size}.")),
            (_, Some(name)) => {
                Err(format!("{name:?} is not among {}.", VARIANTS.iter().join(", ")))
            }
            (Some(size), None) => {
                let recipe = variants.iter().copied().fold(Recipe::plain(size), Recipe::with);
                match recipe.nth_puzzle(level, seed, 0, cancel) {
                    Err(GenerateError::Cancelled) => return Err(Cancelled),
                    made => made.map_err(|error| error.to_string()),
                }
            }
        };
        Ok(made.map(Self).map_err(GenerateSudokuError))
    }

    /// The clue, from 1, in a row and a column, each counted from 0. `None` is blank or off the board.
    pub fn clue(&self, row: usize, column: usize) -> Option<u8> {
        self.0.givens[self.0.size().cell(row, column)?].map(Digit::get)
    }

    /// The same with one more clue, as after a hint. `None` if the board has no such cell or digit.
    pub fn with_clue(&self, row: usize, column: usize, digit: u8) -> Option<Self> {
        let (cell, digit) = (self.0.size().cell(row, column)?, self.0.size().digit(digit.into())?);
        Some(Self(self.0.with_givens(self.0.givens.with(cell, Some(digit)))))
    }

    /// The rows and columns of the cells of each box, or of each region of a jigsaw.
    pub fn regions(&self) -> Vec<Vec<(usize, usize)>> {
        self.0.rules().region_cells().into_iter().map(|it| places(it.in_reading_order())).collect()
    }

    /// Its rules beyond rows, columns and regions.
    pub fn rules(&self) -> Vec<Rule> {
        let show = |rule: &crate::rules::Rule| Rule {
            kind: rule.kind.key,
            cells: places(rule.cells.iter().copied()),
            other_cells: places(rule.others.iter().copied()),
            number: rule.number,
            digits: rule.digits.iter().map(|digit| digit.get()).collect(),
            text: (rule.kind.sentence)(rule, self.0.size()),
        };
        self.0.rules().list().iter().map(show).collect()
    }

    /// A solution, which knows whether it is the only one, or `None` if there is none.
    pub fn solve(&self) -> Option<Solution> {
        Cancel::never(|cancel| self.until(cancel).solve())
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count(&self, limit: u64) -> u64 {
        Cancel::never(|cancel| self.until(cancel).count(limit))
    }

    /// The rating of its hardest step. If no known technique finishes it, that is a lower bound.
    pub fn rate(&self) -> Result<Rating, NotUnique> {
        Cancel::never(|cancel| self.until(cancel).rate())
    }

    /// The shortest reason for a next digit. `None` if it is full, or no known technique gives one.
    pub fn hint(&self) -> Result<Option<Hint>, NotUnique> {
        Cancel::never(|cancel| self.until(cancel).hint())
    }

    /// The same work, in a form that another thread can stop. Some puzzles take minutes.
    ///
    /// ```
    /// use ninefold::{Cancel, Cancelled, Grid, Sudoku};
    ///
    /// let (puzzle, cancel) = (Sudoku::from(Grid::EMPTY), Cancel::default());
    /// let count = std::thread::scope(|threads| {
    ///     threads.spawn(|| cancel.cancel());
    ///     puzzle.until(&cancel).count(u64::MAX)
    /// });
    /// assert_eq!(count, Err(Cancelled));
    /// ```
    pub fn until<'a>(&'a self, cancel: &'a Cancel) -> Cancellable<'a> {
        Cancellable { puzzle: &self.0, cancel }
    }
}

fn places(cells: impl Iterator<Item = Cell>) -> Vec<(usize, usize)> {
    cells.map(|cell| (cell.row(), cell.column())).collect()
}

/// A [`Sudoku`] whose work ends early once a flag is set. See [`Sudoku::until`].
#[derive(Clone, Copy, Debug)]
pub struct Cancellable<'a> {
    puzzle: &'a Puzzle,
    cancel: &'a Cancel,
}

impl Cancellable<'_> {
    /// As [`Sudoku::solve`].
    pub fn solve(self) -> Result<Option<Solution>, Cancelled> {
        let verdict = judge(self.puzzle, self.cancel)?;
        Ok(verdict
            .solution()
            .map(|digits| Solution { digits, is_unique: verdict.unique().is_some() }))
    }

    /// As [`Sudoku::count`].
    pub fn count(self, limit: u64) -> Result<u64, Cancelled> {
        Ok(Solver::Fast.search_puzzle(self.puzzle, limit, self.cancel)?.count)
    }

    /// As [`Sudoku::rate`].
    pub fn rate(self) -> Result<Result<Rating, NotUnique>, Cancelled> {
        self.if_unique(|| {
            Ok(grade(self.puzzle, None, self.cancel)?.expect("there is no ceiling").rating)
        })
    }

    /// As [`Sudoku::hint`].
    pub fn hint(self) -> Result<Result<Option<Hint>, NotUnique>, Cancelled> {
        self.if_unique(|| {
            let way = with_one_placement(plan(&Candidates::new(self.puzzle), None, self.cancel)?);
            let steps =
                way.iter().map(|lesson| lesson.explain(Wording::Places).full_text()).collect();
            let placed = way.last().map(Lesson::step).and_then(|step| step.placement);
            Ok(placed.map(|it| Hint {
                row: it.cell.row(),
                column: it.cell.column(),
                digit: it.digit.get(),
                steps,
            }))
        })
    }

    fn if_unique<T>(
        self,
        work: impl FnOnce() -> Result<T, Cancelled>,
    ) -> Result<Result<T, NotUnique>, Cancelled> {
        Ok(match judge(self.puzzle, self.cancel)? {
            Verdict::Unique(_) => Ok(work()?),
            Verdict::None => Err(NotUnique::NoSolution),
            Verdict::Multiple(_) => Err(NotUnique::SeveralSolutions),
        })
    }
}

/// One rule of a [`Sudoku`]. A cell is its row and column, each counted from 0.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Rule {
    /// Its `kind` in the JSON board, such as `thermo`; or `cage`, `diagonals` or `windows`.
    pub kind: &'static str,
    /// In order along a line. A rule of the whole board has none.
    pub cells: Vec<(usize, usize)>,
    /// An arrow's circle, or a clone's twin.
    pub other_cells: Vec<(usize, usize)>,
    /// Its sum, gap, difference or ratio.
    pub number: Option<u16>,
    /// The digits that it lists.
    pub digits: Vec<u8>,
    /// What it demands, in a sentence.
    pub text: String,
}

/// A digit that can be placed next, and why.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// Counted from 0.
    pub row: usize,
    /// Counted from 0.
    pub column: usize,
    /// From 1.
    pub digit: u8,
    /// Each step in plain words. Only the last places the digit.
    pub steps: Vec<String>,
}

/// Why no such [`Sudoku`] was made. It prints as a message that names the cause.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct GenerateSudokuError(String);

impl From<Grid> for Sudoku {
    fn from(clues: Grid) -> Self {
        Self(clues.into())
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
