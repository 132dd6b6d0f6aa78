//! From each cell's odds to one puzzle, with the solver as judge between likely readings.

use itertools::Itertools;

use super::network::{BLANK, OTHER, Odds};
use super::rank::position_of_max;
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::solve::{Verdict, solve};

/// A cell is doubtful if its reading is less likely than this.
const SURE: f32 = 0.9;
/// Or if it might this well be blank as not, which the solver is poor at catching.
const MAYBE_BLANK: f32 = 0.03;
/// A second reading must be this likely beside the first. A misprint, which is read clearly, so
/// stays as printed.
const LEAST_RIVAL: f32 = 0.002;
/// Any clue narrows a puzzle that has several solutions, so a new one needs more to show for it.
const LEAST_NEW_CLUE: f32 = 0.02;
/// All the changes together must be this likely.
const LEAST_CORRECTION: f32 = 1e-5;
const MOST_RIVALS: usize = 14;
const MOST_CHANGES: usize = 4;

#[derive(Clone, Debug)]
pub struct Settled {
    pub givens: Grid,
    pub verdict: Verdict,
    pub doubtful: CellSet,
    pub corrected: CellSet,
}

/// Another reading of one cell.
struct Rival {
    cell: Cell,
    digit: Option<Digit>,
    /// Its odds against the first reading.
    odds: f32,
}

pub fn settle(odds: &[Odds; 81]) -> Settled {
    let choices = odds.each_ref().map(choices);
    let first = Grid::from_fn(|cell| Digit::new(position_of_max(&choices[cell]) as u8));
    let mut givens = first;
    let mut verdict = solve(&first);
    if !matches!(verdict, Verdict::Unique(_))
        && let Some(correction) = likeliest_correction(&first, &choices)
    {
        givens = correction;
        verdict = solve(&givens);
    }
    let corrected = givens.differences(&first);
    let doubtful: CellSet = Cell::all().filter(|&cell| is_doubtful(&odds[cell])).collect();
    Settled { givens, verdict, doubtful: doubtful - corrected, corrected }
}

/// The odds of a blank and of each digit. Ink that is no digit is most likely no clue either.
fn choices(odds: &Odds) -> [f32; 10] {
    let share_of_other = |class| if class == BLANK { 0.1 } else { 0.003 };
    std::array::from_fn(|class| odds[class] + odds[OTHER] * share_of_other(class))
}

fn is_doubtful(odds: &Odds) -> bool {
    let clearest = odds[..OTHER].iter().copied().fold(0.0, f32::max);
    let digit: f32 = odds[1..OTHER].iter().sum();
    clearest < SURE || digit.min(odds[BLANK]) > MAYBE_BLANK
}

fn rivals(first: &Grid, choices: &[[f32; 10]; 81]) -> Vec<Rival> {
    let rivals_in = |cell: Cell| {
        let best = choices[cell][position_of_max(&choices[cell])];
        let least = if first[cell].is_some() { LEAST_RIVAL } else { LEAST_NEW_CLUE };
        (0..)
            .zip(choices[cell])
            .map(move |(class, odds)| Rival { cell, digit: Digit::new(class), odds: odds / best })
            .filter(move |rival| rival.digit != first[cell] && rival.odds >= least)
    };
    let rivals = Cell::all().flat_map(rivals_in);
    rivals.sorted_by(|a, b| b.odds.total_cmp(&a.odds)).take(MOST_RIVALS).collect()
}

/// The likeliest other reading that has exactly one solution.
fn likeliest_correction(first: &Grid, choices: &[[f32; 10]; 81]) -> Option<Grid> {
    let rivals = rivals(first, choices);
    (1..=MOST_CHANGES)
        .flat_map(|changes| rivals.iter().combinations(changes))
        .map(|changes| (changes.iter().map(|rival| rival.odds).product::<f32>(), changes))
        .filter(|(odds, _)| *odds >= LEAST_CORRECTION)
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, changes)| changes.iter().fold(*first, |grid, to| grid.with(to.cell, to.digit)))
        .find(|grid| matches!(solve(grid), Verdict::Unique(_)))
}
