//! How likely a repair is to be the true one. By Bayes' rule, that is in proportion to the chance
//! that a setter makes the repaired puzzle, times the chance that a person copying it makes this
//! slip. The rates are estimates: only their rough sizes matter.

use super::slip::{Slip, repeats};
use super::symmetry::{SHUFFLED_HALF_TURNS, SYMMETRIES, Symmetry, lone_givens_when_unshuffled};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, CellSet, Digit, Grid, Size, SizedGrid};
use crate::rules::Puzzle;
use crate::solve::{Budget, Solver};

// Each kind's share of all slips.
const WRONG_DIGIT: f64 = 0.28;
const MISSING: f64 = 0.28;
const MISPLACED: f64 = 0.24;
const SKIPPED: f64 = 0.08;
const DOUBLED: f64 = 0.05;
const SWAPPED: f64 = 0.04;
const SURPLUS: f64 = 0.03;

const LOOK_ALIKES: [[u8; 2]; 9] =
    [[1, 7], [2, 7], [3, 5], [3, 8], [4, 9], [5, 6], [6, 8], [6, 9], [8, 9]];

/// The share of all puzzles that are symmetric ones with their lines shuffled.
const SHUFFLED: f64 = 0.1;

/// How often a setter who keeps to a symmetry breaks one of its orbits.
const BROKEN_ORBIT: f64 = 0.001;

/// Many programs take givens away until none can go, which seldom comes about by chance.
const NO_SPARE_GIVEN: f64 = 12.0;

/// The chance that copying a puzzle with so many givens goes wrong in just this way.
pub fn of_slip(slip: Slip, typed: &SizedGrid, givens: usize) -> f64 {
    let (size, cells) = (typed.size(), typed.size().area() as f64);
    let (givens, blanks) = (givens.max(1) as f64, (size.area() - givens).max(1) as f64);
    // One chosen digit, where a blank needs no choice.
    let one_digit = |key: Option<Digit>| if key.is_some() { 1.0 / size.side() as f64 } else { 1.0 };
    match slip {
        Slip::WrongKey { typed: Some(typed), meant: Some(meant), .. } => {
            WRONG_DIGIT / givens * mistaken_for(typed, meant, size)
        }
        Slip::WrongKey { typed: None, .. } => MISSING / givens,
        Slip::WrongKey { typed, .. } => SURPLUS / blanks * one_digit(typed),
        Slip::Misplaced { from, to, .. } => MISPLACED / givens * direction(from, to),
        Slip::Swapped { cells: [a, b], .. } => SWAPPED / givens * 2.0 * direction(a, b),
        Slip::Skipped { .. } => SKIPPED / cells,
        // Half for each way in which the typing can end. A stray blank is rarer than a double.
        Slip::Doubled { cell, .. } if repeats(typed, cell) => DOUBLED / cells / 2.0,
        Slip::Doubled { .. } => DOUBLED / cells / 8.0,
    }
}

/// The share of wrong digits for `meant` that come out as `typed`.
fn mistaken_for(typed: Digit, meant: Digit, size: Size) -> f64 {
    let weight = |wrong: Digit| {
        let (low, high) = (wrong.min(meant).get(), wrong.max(meant).get());
        let next_in_row = high - low == 1;
        let next_on_pad = high - low == 3 || (next_in_row && low % 3 != 0);
        let alike = LOOK_ALIKES.contains(&[low, high]);
        1.0 + f64::from(next_in_row) + 0.5 * f64::from(next_on_pad) + f64::from(alike)
    };
    weight(typed) / size.digits().iter().filter(|&digit| digit != meant).map(weight).sum::<f64>()
}

/// The share of misplaced givens that stray this way.
fn direction(from: Cell, to: Cell) -> f64 {
    match (from.row().abs_diff(to.row()), from.column().abs_diff(to.column())) {
        (0, 1) => 0.32,
        (1, 0) => 0.15,
        (1, 3..) => 0.1,
        (1, 1) => 0.015,
        _ => 0.001,
    }
}

/// The chance, up to a constant, that a setter makes one particular classic puzzle in this pattern.
pub fn of_pattern(pattern: CellSet) -> f64 {
    let givens = pattern.len() as f64;
    let usual_count = (-((givens - 28.0) / 7.0).powi(2) / 2.0).exp();
    let patterns: f64 = (0..pattern.len()).map(|n| (81 - n) as f64 / (n + 1) as f64).product();
    // A fit to the share of random patterns of this size that leave a grid one solution.
    let valid_share = (-45.0 * (-0.175 * (givens - 17.0)).exp()).exp();
    usual_count / (patterns * valid_share) * symmetry_gain(pattern)
}

/// How much likelier a variant's pattern is than the typed one. Only the half turn is looked for.
pub fn of_variant_pattern(pattern: CellSet, typed: &SizedGrid) -> f64 {
    let lone = |pattern: CellSet| {
        pattern.iter().filter(|&cell| !pattern.contains(typed.size().opposite(cell))).count()
    };
    match [lone(typed.filled()), lone(pattern)] {
        [before @ ..=2, after] => 30_f64.powi(before as i32 - after as i32),
        _ => 1.0,
    }
}

/// How much more often setters choose this pattern than scattering the givens would give it.
fn symmetry_gain(pattern: CellSet) -> f64 {
    // The half keeps a full grid's density below 1.
    let density = (pattern.len() as f64 + 0.5) / 82.0;
    let orbit_gain = |&orbit: &CellSet| {
        let followers = orbit.len() as i32 - 1;
        match (pattern & orbit).len() {
            0 => (1.0 - density).powi(-followers),
            filled if filled == orbit.len() => density.powi(-followers),
            _ => BROKEN_ORBIT,
        }
    };
    let gain = |symmetry: &Symmetry| symmetry.orbits.iter().map(orbit_gain).product::<f64>();
    let shuffled_gain = |lone: usize| {
        let pairs = |cells: usize| (cells as f64 - lone as f64 - 0.5) / 2.0;
        let filled = density.powf(-pairs(pattern.len()));
        let blank = (1.0 - density).powf(-pairs(81 - pattern.len()));
        filled * blank * BROKEN_ORBIT.powi(lone as i32) / SHUFFLED_HALF_TURNS as f64
    };
    let shuffled: f64 = lone_givens_when_unshuffled(pattern).into_iter().map(shuffled_gain).sum();
    let gains = SYMMETRIES.iter().map(|symmetry| (symmetry.share, gain(symmetry)));
    // Each takes its share from the plain patterns, whose gain is 1.
    gains.chain([(SHUFFLED, shuffled)]).fold(1.0, |mean, (share, gain)| mean + share * (gain - 1.0))
}

/// The gain of a valid puzzle with further rules from being easy. A setter sees to it that a puzzle can be solved by
/// hand, while one that is valid by accident often takes a search.
pub fn of_ease(puzzle: &Puzzle, cancel: &Cancel) -> Result<f64, Cancelled> {
    let is_direct =
        puzzle.rules().list().is_empty() || Budget::new(1, 1).is_unique(puzzle, cancel)?;
    Ok(if is_direct { 1.0 } else { 0.2 })
}

/// The gain of a valid puzzle from its spare givens, those that it could lose and stay valid. A
/// setter who eases a puzzle by putting givens back has one way to it for each of them, while a
/// puzzle that is valid by accident tends to be barely so.
pub fn of_slack(puzzle: &Grid, cancel: &Cancel) -> Result<f64, Cancelled> {
    let thinned: Vec<_> =
        puzzle.sized().filled().iter().map(|cell| puzzle.with(cell, None)).collect();
    let searches = Solver::Fast.search_all(&thinned, 2, cancel)?;
    Ok(match searches.iter().filter(|found| found.count == 1).count() {
        0 => NO_SPARE_GIVEN,
        spare => spare as f64,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_keys_and_look_alikes_are_the_likelier_mistakes() {
        let chance = |typed: usize, meant: usize| {
            mistaken_for(Digit::from_index(typed - 1), Digit::from_index(meant - 1), Size::CLASSIC)
        };
        for near in [2, 4, 7] {
            assert!(chance(near, 1) > chance(9, 1), "{near} for 1");
        }
        let total: f64 = (2..=9).map(|typed| chance(typed, 1)).sum();
        assert!((total - 1.0).abs() < 1e-9);
    }
}
