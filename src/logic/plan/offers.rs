//! The steps that a position offers to a hint.

use std::ops::ControlFlow::Continue;

use itertools::Itertools;

use crate::cancel::{Cancel, Cancelled};
use crate::logic::chains::{Forcing, forcing_chains, from_either_end};
use crate::logic::patterns::Escape;
use crate::logic::step::Pattern;
use crate::logic::{
    CandidateSet, Candidates, ChainKind, Changes, Rating, Rung, Step, alternating_chains,
};

/// Up to here a classic technique places a digit: the singles and the direct ones.
pub const HARDEST_FINISH: Rating = Rating::from_tenths(25);
/// Up to here there is no forcing chain.
pub const BELOW_FORCING: Rating = Rating::from_tenths(74);
/// Beyond here chains nest, and listing them all would take seconds.
pub const HARDEST_SEARCHED: Rating = Rating::from_tenths(94);

/// Every step up to `ceiling`, plainest first. Of steps with the same result, the plainest.
pub fn offers(
    board: &Candidates,
    ceiling: Rating,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let (geometry, mut steps) = (board.geometry(), Vec::new());
    let mut keep = |step: Step| {
        if step.rating <= ceiling {
            steps.push(Box::new(as_hint(step, board)));
        }
    };
    for (rung, _) in Rung::all(geometry).filter(|&(_, floor)| floor <= ceiling) {
        cancel.check()?;
        if rung == Rung::Alternating {
            use ChainKind::{Mixed, OneDigit, Pairs};
            for (kind, cycles) in [(OneDigit, true), (Pairs, true), (Pairs, false), (Mixed, true)] {
                alternating_chains(board, kind, cycles, ceiling).into_iter().for_each(&mut keep);
            }
        } else {
            let _ = rung.search(board, board.everywhere(), &mut |step| {
                keep(step);
                Continue(())
            });
        }
    }
    for forcing in Forcing::all(geometry, ceiling.min(HARDEST_SEARCHED)) {
        forcing_chains(board, forcing, ceiling, cancel)?.into_iter().for_each(&mut keep);
    }
    steps.sort_by_key(|step| effort(step));
    let result = |step: &Step| (step.placement, step.eliminations.fingerprint());
    Ok(steps.into_iter().unique_by(|step| result(step)).map(|step| *step).collect())
}

/// Roughly the microseconds that [`offers`] takes.
pub fn work(board: &Candidates, ceiling: Rating) -> usize {
    let is_killer = !board.geometry().cages().is_empty();
    let classic = match ceiling.tenths() {
        ..40 => 10,
        40..54 => 30,
        54..65 => 150,
        65..75 => 400,
        75..80 => 1200,
        80..85 => 2000,
        85..90 => 4000,
        90.. => 12_000,
    };
    let sums = match ceiling.tenths() {
        _ if !is_killer => 0,
        ..25 => 100,
        25..35 => 250,
        35..85 => 500,
        85.. => 10 * classic,
    };
    let rules = board.tables().units.len()
        * match ceiling.tenths() {
            ..41 => 40,
            41..85 => 300,
            85.. => classic,
        };
    let scale = board.geometry().size().area().div_ceil(81);
    (classic + sums + rules) * scale * scale
}

/// The easiest step that places a digit, in a position that had none before `changed`.
pub fn finish(board: &Candidates, changed: Changes, ceiling: Rating) -> Option<Step> {
    let ceiling = ceiling.min(HARDEST_FINISH);
    let rungs = Rung::all(board.geometry()).take_while(|&(_, floor)| floor <= ceiling);
    let mut steps = rungs
        .filter(|(rung, _)| rung.places())
        .filter_map(|(rung, _)| rung.best_step(board, changed));
    steps.find(|step| step.rating <= ceiling)
}

/// A step with all that follows from its reason: where it proves a digit, it places it.
pub fn as_hint(step: Step, board: &Candidates) -> Step {
    match &step.pattern {
        Pattern::Uniqueness(deadly) if matches!(deadly.escape, Escape::OneCell) => {
            match deadly.extras.iter().exactly_one().ok() {
                None => step,
                placement => Step { placement, eliminations: CandidateSet::EMPTY, ..step },
            }
        }
        _ => from_either_end(step, board),
    }
}

/// How much there is to take in.
pub fn effort(step: &Step) -> u32 {
    u32::from(step.rating.tenths()) + step.proof().map_or(0, |proof| proof.length)
}
