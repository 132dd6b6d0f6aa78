//! New puzzles: fill a grid at random, dig givens out of it, and start again until the rating fits.
//!
//! For a classic puzzle the solver is only asked whether there is one solution, so the puzzle depends
//! on the seed alone. A variant's full grid comes from the solver, and so also on its search order.

mod dice;
mod marks;
mod practice;
mod recipe;
mod regions;
#[cfg(test)]
mod tests;
mod variant;

use std::ops::RangeInclusive;

use dice::Dice;
pub use practice::{drill, drill_of_example, practice};
pub use recipe::{GenerateError, JIGSAW, Recipe, VARIANTS};

use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Grid, Size};
use crate::logic::{Level, grade};
use crate::rules::Geometry;
use crate::solve::Solver;

/// Makes a puzzle of this level, with exactly one solution and clues that are symmetric under a
/// half turn. Within a release, a level and a seed give the same puzzle on every machine.
///
/// ```
/// use ninefold::{Level, generate, rate};
///
/// let puzzle = generate(Level::Hard, 2024);
/// assert_eq!(rate(&puzzle)?.level(), Level::Hard);
/// assert_eq!(puzzle, generate(Level::Hard, 2024));
/// # Ok::<(), ninefold::NotUnique>(())
/// ```
pub fn generate(level: Level, seed: u64) -> Grid {
    Cancel::never(|cancel| nth_puzzle(level, seed, 0, cancel))
}

/// A seed's puzzle number `index`, counted from 0. Each is made apart from the others, so they
/// can be made in any order, on any thread.
pub fn nth_puzzle(level: Level, seed: u64, index: u64, cancel: &Cancel) -> Result<Grid, Cancelled> {
    first_that_fits(level, &mut Dice::new([seed, index, level as u64]), Solver::Fast, cancel)
}

fn first_that_fits(
    level: Level,
    dice: &mut Dice,
    solver: Solver,
    cancel: &Cancel,
) -> Result<Grid, Cancelled> {
    let givens = usual_givens(level);
    loop {
        let solution = filled(Grid::EMPTY, Cell::all().next(), dice).expect("a full grid exists");
        // Digging takes two givens at a time, so it may end one below its aim.
        let aim = dice.among(givens.start() + 1..=*givens.end());
        let puzzle = dug(solution, aim, dice, solver, cancel)?;
        if givens.contains(&puzzle.sized().filled().len()) && has_level(&puzzle, level, cancel)? {
            return Ok(puzzle);
        }
    }
}

/// As papers print them: the easier, the fuller.
fn usual_givens(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Easy => 32..=36,
        Level::Medium => 28..=32,
        Level::Hard => 24..=30,
        Level::Expert | Level::Extreme => 20..=30,
    }
}

/// The grid with random digits from `cell` on, if any fit.
fn filled(grid: Grid, cell: Option<Cell>, dice: &mut Dice) -> Option<Grid> {
    let Some(cell) = cell else { return Some(grid) };
    let mut digits = dice.shuffled(Geometry::classic().candidates(&grid.sized(), cell));
    digits.find_map(|digit| {
        filled(grid.with(cell, Some(digit)), Cell::all().nth(cell.index() + 1), dice)
    })
}

/// Blanks pairs of opposite cells in random order, while the solution stays the only one, until
/// no more than `aim` givens are left or none can go.
fn dug(
    mut puzzle: Grid,
    aim: usize,
    dice: &mut Dice,
    solver: Solver,
    cancel: &Cancel,
) -> Result<Grid, Cancelled> {
    for cell in dice.shuffled(Cell::all().filter(|&cell| cell <= Size::CLASSIC.opposite(cell))) {
        cancel.check()?;
        if puzzle.sized().filled().len() <= aim {
            break;
        }
        let thinner = puzzle.with(cell, None).with(Size::CLASSIC.opposite(cell), None);
        if solver.search(&thinner, 2, cancel)?.count == 1 {
            puzzle = thinner;
        }
    }
    Ok(puzzle)
}

/// Grades no higher than it must: to be extreme is to pass the ceiling of expert, by however much.
fn has_level(puzzle: &Grid, level: Level, cancel: &Cancel) -> Result<bool, Cancelled> {
    let grade = grade(&(*puzzle).into(), level.min(Level::Expert).ceiling(), cancel)?;
    Ok(grade.map_or(Level::Extreme, |grade| grade.rating.level()) == level)
}
