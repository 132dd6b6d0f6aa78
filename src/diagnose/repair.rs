//! Trying every slip, and ranking those whose mending leaves exactly one solution.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use super::likelihood;
use super::mark_slip::MarkSlip;
use super::rule_slip::RuleSlip;
use super::slip::Slip;
use super::symmetry::Symmetry;
use super::typing::FEWEST_GIVENS;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{CellSet, Grid, SizedGrid};
use crate::rules::{Geometry, Puzzle, Rules};
use crate::solve::{Budget, SizedVerdict, Solver};

/// So many of the best repairs are tested for spare givens, which takes a search for each given.
const CONTENDERS: usize = 32;

/// A rule of the whole board is tried on every broken puzzle, even a classic one that is half typed,
/// and with few clues a wrong rule is slow to refute. The right one seldom takes more than this.
const CONFLICTS_FOR_A_SWITCH: u64 = 200;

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
    pub(super) slip: AnySlip,
    pub(super) likelihood: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum AnySlip {
    Clue(Slip),
    Rule(RuleSlip),
    /// By its place among the slips that were tried.
    Mark(usize),
}

impl Repair {
    /// The cells whose clues it changes or, if it changes a rule, those to check.
    pub fn changed_cells(&self, before: &Puzzle) -> CellSet {
        let changed = self.puzzle.givens.differences(&before.givens);
        if changed.is_empty() { self.cells } else { changed }
    }
}

/// Givens that may have been meant.
struct Original {
    givens: SizedGrid,
    /// The likeliest of the slips that lead from them to what was typed.
    slip: Slip,
    likelihood: f64,
}

/// If all its `solutions` are known, they spare most of the searches.
pub fn of_clues(
    typed: &Puzzle,
    verdict: SizedVerdict,
    solutions: Option<&[SizedGrid]>,
    budget: &mut Budget,
    cancel: &Cancel,
) -> Result<Vec<Repair>, Cancelled> {
    // A further given cures no contradiction, and one fewer no ambiguity.
    let has_none = verdict == SizedVerdict::None;
    let can_help = |slip: &Slip| match slip {
        Slip::Skipped { .. } | Slip::Doubled { .. } if typed.givens.is_empty() => false,
        Slip::WrongKey { typed: None, .. } => !has_none,
        Slip::WrongKey { meant: None, .. } => has_none,
        _ => true,
    };
    let mut originals = originals(typed, Slip::all(&typed.givens).filter(can_help));
    if typed.rules().is_classic() {
        return rank_classic(originals, cancel);
    }
    for original in &mut originals {
        original.likelihood *=
            likelihood::of_variant_pattern(original.givens.filled(), &typed.givens);
    }
    // The budget may run out, so the likeliest are tried first.
    originals.sort_by(likeliest_first);
    let mut repairs = Vec::new();
    for original in originals {
        let puzzle = typed.with_givens(original.givens);
        let changed = original.givens.differences(&typed.givens);
        let new_clues = original.givens.only(changed).digits().collect_vec();
        let fits = |it: &&SizedGrid| new_clues.iter().all(|&(cell, digit)| it[cell] == Some(digit));
        let is_unique = match solutions.map(|all| all.iter().filter(fits).take(2).count()) {
            Some(2) => false,
            // With no clue gone, it has no solution that the puzzle as typed has not.
            Some(count) if !changed.intersects(typed.givens.filled()) => count == 1,
            _ => budget.is_unique(&puzzle, cancel)?,
        };
        if is_unique {
            repairs.push(original.into_repair(puzzle));
        }
    }
    Ok(repairs)
}

pub fn of_rules(
    typed: &Puzzle,
    verdict: SizedVerdict,
    is_wide_open: bool,
    budget: &mut Budget,
    cancel: &Cancel,
) -> Result<Vec<Repair>, Cancelled> {
    let (rules, has_several) = (typed.rules(), verdict != SizedVerdict::None);
    let slips = RuleSlip::all(rules, &typed.givens, has_several)
        .into_iter()
        .map(|slip| (slip, slip.chance(rules)));
    let mut repairs = Vec::new();
    let mut for_switches = Budget::new(CONFLICTS_FOR_A_SWITCH, 3 * CONFLICTS_FOR_A_SWITCH);
    for (slip, chance) in slips.sorted_by(|a, b| b.1.total_cmp(&a.1)) {
        let Some(puzzle) = slip.mend(rules).map(|rules| Puzzle::new(rules, typed.givens)) else {
            continue;
        };
        let budget =
            if matches!(slip, RuleSlip::Switched(..)) { &mut for_switches } else { &mut *budget };
        if budget.is_unique(&puzzle, cancel)? {
            repairs.push(Repair {
                likelihood: chance * likelihood::of_ease(&puzzle, cancel)?,
                puzzle,
                cells: slip.cells(rules),
                text: slip.text(rules),
                choice: if let RuleSlip::WrongSum { meant, .. } = slip {
                    meant.to_string()
                } else {
                    String::new()
                },
                slip: AnySlip::Rule(slip),
            });
        }
    }
    let slips = if is_wide_open { Vec::new() } else { MarkSlip::all(rules, has_several) };
    let slips = slips.into_iter().enumerate();
    for (number, slip) in slips.sorted_by(|a, b| b.1.chance.total_cmp(&a.1.chance)) {
        let puzzle = Puzzle::new(slip.mend(rules), typed.givens);
        if budget.is_unique(&puzzle, cancel)? {
            repairs.push(Repair {
                likelihood: slip.chance * likelihood::of_ease(&puzzle, cancel)?,
                puzzle,
                cells: slip.cells(),
                text: slip.text(rules.size),
                choice: String::new(),
                slip: AnySlip::Mark(number),
            });
        }
    }
    repairs.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
    // Where one more rule is enough, two say nothing new.
    let switches = |repair: &Repair| match repair.slip {
        AnySlip::Rule(RuleSlip::Switched(_, other)) => 1 + usize::from(other.is_some()),
        _ => 0,
    };
    if repairs.iter().any(|repair| switches(repair) == 1) {
        repairs.retain(|repair| switches(repair) < 2);
    }
    Ok(repairs)
}

/// The likeliest move of one given that makes a lopsided pattern symmetric and the puzzle valid.
pub fn symmetric_twin(typed: &Grid, cancel: &Cancel) -> Result<Option<Repair>, Cancelled> {
    let typed = typed.sized();
    let pattern = typed.filled();
    if Symmetry::of(pattern).is_some() {
        return Ok(None);
    }
    let moves = iproduct!(typed.digits(), typed.blanks().iter())
        .filter(|&((from, _), to)| Symmetry::of((pattern - from) | to).is_some())
        .map(|((from, digit), to)| Slip::Misplaced { digit, from, to });
    Ok(rank_classic(originals(&Puzzle::new(Rules::CLASSIC, typed), moves), cancel)?
        .into_iter()
        .next())
}

fn likeliest_first(a: &Original, b: &Original) -> std::cmp::Ordering {
    b.likelihood.total_cmp(&a.likelihood)
}

/// The vector solver takes them all at once, and much is known of how setters make them.
fn rank_classic(mut originals: Vec<Original>, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    let classic = |original: &Original| Grid::from_fn(|cell| original.givens[cell]);
    let mut searches = Solver::Fast
        .search_all(&originals.iter().map(classic).collect_vec(), 2, cancel)?
        .into_iter();
    originals.retain(|_| searches.next().is_some_and(|found| found.count == 1));
    for original in &mut originals {
        original.likelihood *= likelihood::of_pattern(original.givens.filled());
    }
    originals.sort_by(likeliest_first);
    for original in originals.iter_mut().take(CONTENDERS) {
        original.likelihood *= likelihood::of_slack(&classic(original), cancel)?;
    }
    originals.sort_by(likeliest_first);
    let repair = |original: Original| {
        let puzzle = classic(&original).into();
        original.into_repair(puzzle)
    };
    Ok(originals.into_iter().map(repair).collect())
}

impl Original {
    fn into_repair(self, puzzle: Puzzle) -> Repair {
        let Self { slip, likelihood, .. } = self;
        Repair {
            puzzle,
            cells: slip.cells(),
            text: slip.text(),
            choice: slip.choice(),
            slip: AnySlip::Clue(slip),
            likelihood,
        }
    }
}

/// Each mended puzzle that is worth a search, once, with the summed chance of its slips.
fn originals(typed: &Puzzle, slips: impl Iterator<Item = Slip>) -> Vec<Original> {
    let fewest = if typed.rules().is_classic() { FEWEST_GIVENS } else { 0 };
    let mut originals = Vec::new();
    let mut places_and_best_chances = HashMap::new();
    for slip in slips {
        let givens = slip.mend(&typed.givens);
        let Some(count) = count_unless_clashing(&givens, &typed.geometry) else { continue };
        if count < fewest || givens == typed.givens {
            continue;
        }
        let chance = likelihood::of_slip(slip, &typed.givens, count);
        let (place, best) = places_and_best_chances.entry(givens).or_insert_with(|| {
            originals.push(Original { givens, slip, likelihood: 0.0 });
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
fn count_unless_clashing(givens: &SizedGrid, geometry: &Geometry) -> Option<usize> {
    let mut ruled_out = [CellSet::EMPTY; 16];
    givens.digits().try_fold(0, |count, (cell, digit)| {
        ruled_out[digit.index()] |= geometry.peers(cell);
        (!ruled_out[digit.index()].contains(cell)).then_some(count + 1)
    })
}
