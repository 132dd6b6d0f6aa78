//! The techniques in the order that they are tried. Hints, walkthrough and rating all climb it.

use std::ops::ControlFlow;

use super::chains::{Forcing, best_alternating_chain, best_forcing_chain};
use super::step::Sink;
use super::{Candidates, Rating, Step, patterns};
use crate::cancel::{Cancel, Cancelled};

/// One search of the ladder. A number is the size of its pattern.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Rung {
    LastCell,
    HiddenSingle,
    DirectLocked,
    DirectHiddenSubset(usize),
    NakedSingle,
    Locked,
    NakedSubset(usize),
    Fish(usize),
    HiddenSubset(usize),
    Links(usize),
    Wing(usize),
    UniqueLoop,
    Bug,
    Aligned(usize),
    /// Chains and cycles.
    Alternating,
}

/// Each rung with the lowest rating, in tenths, that it gives. Forcing chains follow.
pub const LADDER: &[(Rung, u8)] = &[
    (Rung::LastCell, 10),
    (Rung::HiddenSingle, 12),
    (Rung::DirectLocked, 17),
    (Rung::DirectHiddenSubset(2), 20),
    (Rung::NakedSingle, 23),
    (Rung::DirectHiddenSubset(3), 25),
    (Rung::Locked, 26),
    (Rung::NakedSubset(2), 30),
    (Rung::Fish(2), 32),
    (Rung::HiddenSubset(2), 34),
    (Rung::NakedSubset(3), 36),
    (Rung::Fish(3), 38),
    (Rung::HiddenSubset(3), 40),
    (Rung::Links(2), 40),
    (Rung::Wing(3), 42),
    (Rung::UniqueLoop, 45),
    (Rung::NakedSubset(4), 50),
    (Rung::Fish(4), 52),
    (Rung::HiddenSubset(4), 54),
    (Rung::Links(3), 54),
    (Rung::Wing(4), 55),
    (Rung::Bug, 56),
    (Rung::Links(4), 58),
    (Rung::Wing(5), 62),
    (Rung::Aligned(2), 62),
    (Rung::Wing(6), 66),
    (Rung::Alternating, 65),
    (Rung::Wing(7), 75),
    (Rung::Aligned(3), 75),
];

impl Rung {
    fn search(self, board: &Candidates, found: &mut Sink) -> ControlFlow<()> {
        match self {
            Self::LastCell => patterns::last_cells(board, found),
            Self::HiddenSingle => patterns::hidden_singles(board, found),
            Self::DirectLocked => patterns::direct_locked(board, found),
            Self::DirectHiddenSubset(size) => patterns::direct_hidden_subsets(board, size, found),
            Self::NakedSingle => patterns::naked_singles(board, found),
            Self::Locked => patterns::locked(board, found),
            Self::NakedSubset(size) => patterns::naked_subsets(board, size, found),
            Self::Fish(size) => patterns::fish(board, size, found),
            Self::HiddenSubset(size) => patterns::hidden_subsets(board, size, found),
            Self::Links(size) => patterns::link_chains(board, size, found),
            Self::Wing(size) => patterns::wings(board, size, found),
            Self::UniqueLoop => patterns::unique_loops(board, found),
            Self::Bug => patterns::bugs(board, found),
            Self::Aligned(size) => patterns::aligned_exclusions(board, size, found),
            Self::Alternating => best_alternating_chain(board).into_iter().try_for_each(found),
        }
    }

    /// Every step that it finds in a position of a puzzle with one solution.
    pub fn steps(self, board: &Candidates) -> Vec<Step> {
        let mut steps = Vec::new();
        let _ = self.search(board, &mut |step| {
            steps.push(step);
            ControlFlow::Continue(())
        });
        steps
    }

    fn best_step(self, board: &Candidates) -> Option<Step> {
        let finds_best_first =
            !matches!(self, Self::Links(_) | Self::Wing(_) | Self::UniqueLoop | Self::Bug);
        let mut best: Option<Step> = None;
        let _ = self.search(board, &mut |step| {
            if best.as_ref().is_none_or(|best| step.rank() < best.rank()) {
                best = Some(step);
            }
            if finds_best_first { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        best
    }
}

/// The next step in a position of a puzzle with one solution. `None` if the grid is full, or if
/// the step would be rated above `ceiling`.
pub fn next_step(
    board: &Candidates,
    ceiling: Option<Rating>,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    cancel.check()?;
    if board.open().is_empty() {
        return Ok(None);
    }
    let ceiling = ceiling.map_or(u8::MAX, Rating::tenths);
    let reach = LADDER.iter().rposition(|&(_, floor)| floor <= ceiling).map_or(0, |last| last + 1);
    let mut step = LADDER[..reach].iter().find_map(|(rung, _)| rung.best_step(board));
    // Each four levels nest one trial deeper, and enough trials solve anything.
    let forcing =
        [Forcing::Nishio, Forcing::Multiple].into_iter().chain((0..=u8::MAX).map(Forcing::Dynamic));
    for rules in forcing.take_while(|rules| rules.base() <= ceiling) {
        if step.is_some() {
            break;
        }
        step = best_forcing_chain(board, rules, cancel)?;
    }
    Ok(step.filter(|step| step.rating.tenths() <= ceiling))
}
