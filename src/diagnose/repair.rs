//! Trying every slip, and ranking those whose mending leaves exactly one solution.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use super::slip::Slip;
use super::symmetry::Symmetry;
use super::{FEWEST_GIVENS, likelihood};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{CellSet, Grid, Puzzle};
use crate::solve::{Solver, Verdict};

/// So many of the best repairs are tested for spare givens, which takes a search for each given.
const CONTENDERS: usize = 32;

/// One edit that leaves the puzzle exactly one solution.
#[derive(Clone, PartialEq, Debug)]
pub struct Repair {
    /// The puzzle after the edit.
    pub puzzle: Puzzle,
    /// The cells to check against the paper.
    pub cells: CellSet,
    /// "Row 5, column 3: change 9 to 6"
    pub text: String,
    /// What tells it from the other repairs of its suspect: "6", "Blank", "17".
    pub choice: String,
    pub(super) slip: Slip,
}

impl Repair {
    /// The cells whose clues it changes or, if it changes a rule, those to check.
    pub fn changed_cells(&self, before: &Puzzle) -> CellSet {
        let changed = self.puzzle.givens.differences(&before.givens);
        if changed.is_empty() { self.cells } else { changed }
    }
}

/// A puzzle that may have been meant.
struct Original {
    puzzle: Grid,
    /// The likeliest of the slips that lead from it to what was typed.
    slip: Slip,
    likelihood: f64,
}

pub fn ranked(typed: &Grid, verdict: Verdict, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    // A further given cures no contradiction, and one fewer no ambiguity.
    let can_help = |slip: &Slip| match slip {
        Slip::WrongKey { typed: None, .. } => verdict != Verdict::None,
        Slip::WrongKey { meant: None, .. } => verdict == Verdict::None,
        _ => true,
    };
    rank(typed, Slip::all(typed).filter(can_help), cancel)
}

/// The likeliest move of one given that makes a lopsided pattern symmetric and the puzzle valid.
pub fn symmetric_twin(typed: &Grid, cancel: &Cancel) -> Result<Option<Repair>, Cancelled> {
    let pattern = typed.filled();
    if Symmetry::of(pattern).is_some() {
        return Ok(None);
    }
    let moves = iproduct!(typed.digits(), (!pattern).iter())
        .filter(|&((from, _), to)| Symmetry::of((pattern - from) | to).is_some())
        .map(|((from, digit), to)| Slip::Misplaced { digit, from, to });
    Ok(rank(typed, moves, cancel)?.into_iter().next())
}

fn rank(
    typed: &Grid,
    slips: impl Iterator<Item = Slip>,
    cancel: &Cancel,
) -> Result<Vec<Repair>, Cancelled> {
    let mut originals = originals(typed, slips);
    let puzzles = originals.iter().map(|original| original.puzzle).collect_vec();
    let mut searches = Solver::Fast.search_all(&puzzles, 2, cancel)?.into_iter();
    originals.retain(|_| searches.next().is_some_and(|found| found.count == 1));

    let likeliest_first = |a: &Original, b: &Original| b.likelihood.total_cmp(&a.likelihood);
    for original in &mut originals {
        original.likelihood *= likelihood::of_pattern(original.puzzle.filled());
    }
    originals.sort_by(likeliest_first);
    for original in originals.iter_mut().take(CONTENDERS) {
        original.likelihood *= likelihood::of_slack(&original.puzzle, cancel)?;
    }
    originals.sort_by(likeliest_first);

    let repair = |Original { puzzle, slip, .. }| Repair {
        puzzle: puzzle.into(),
        choice: super::suspect::choice(slip),
        cells: slip.cells(),
        text: slip.text(),
        slip,
    };
    Ok(originals.into_iter().map(repair).collect())
}

/// Each mended puzzle that is worth a search, once, with the summed chance of its slips.
fn originals(typed: &Grid, slips: impl Iterator<Item = Slip>) -> Vec<Original> {
    let mut originals = Vec::new();
    let mut places_and_best_chances = HashMap::new();
    for slip in slips {
        let puzzle = slip.mend(typed);
        let Some(givens) = count_unless_clashing(&puzzle) else { continue };
        if givens < FEWEST_GIVENS || puzzle == *typed {
            continue;
        }
        let chance = likelihood::of_slip(slip, typed, givens);
        let (place, best) = places_and_best_chances.entry(puzzle).or_insert_with(|| {
            originals.push(Original { puzzle, slip, likelihood: 0.0 });
            (originals.len() - 1, chance)
        });
        originals[*place].likelihood += chance;
        if chance > *best {
            (originals[*place].slip, *best) = (slip, chance);
        }
    }
    originals
}

/// The number of givens. Most mended puzzles clash, and this stops at the first sign of it.
fn count_unless_clashing(puzzle: &Grid) -> Option<usize> {
    let mut ruled_out = [CellSet::EMPTY; 9];
    puzzle.digits().try_fold(0, |count, (cell, digit)| {
        ruled_out[digit] |= cell.peers();
        (!ruled_out[digit].contains(cell)).then_some(count + 1)
    })
}
