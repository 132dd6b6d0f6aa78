//! The techniques in the order that they are tried, and the path that this order gives.

use std::ops::ControlFlow::{self, Break, Continue};

use super::chains::{Forcing, best_alternating_chain, best_forcing_chain};
use super::step::Sink;
use super::sums::{SumSearch, search_sums};
use super::{Candidates, Changes, Lesson, Rating, Step, patterns};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::DigitSet;
use crate::rules::kinds::CAGE;
use crate::rules::{Puzzle, Rules};

/// One search of the ladder. A number is the size of its pattern.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Rung {
    LastCell,
    HiddenSingle,
    DirectLocked,
    DirectHiddenSubset(usize),
    NakedSingle,
    Locked,
    CommonPeers,
    Leftovers,
    Sums(SumSearch),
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
const RUNGS: [(Rung, u8); 42] = [
    (Rung::LastCell, 10),
    (Rung::Sums(SumSearch::Remainder), 11),
    (Rung::HiddenSingle, 12),
    (Rung::Sums(SumSearch::Combinations), 16),
    (Rung::DirectLocked, 17),
    (Rung::Sums(SumSearch::RuleOf45), 18),
    (Rung::DirectHiddenSubset(2), 20),
    (Rung::Sums(SumSearch::OnlyPlace), 21),
    (Rung::NakedSingle, 23),
    (Rung::Sums(SumSearch::Arrangement), 24),
    (Rung::DirectHiddenSubset(3), 25),
    (Rung::Locked, 26),
    (Rung::Sums(SumSearch::Pointing), 27),
    (Rung::CommonPeers, 29),
    (Rung::Sums(SumSearch::Claiming), 29),
    (Rung::NakedSubset(2), 30),
    (Rung::Sums(SumSearch::HiddenCages(2, 3)), 31),
    (Rung::Leftovers, 31),
    (Rung::Fish(2), 32),
    (Rung::HiddenSubset(2), 34),
    (Rung::NakedSubset(3), 36),
    (Rung::Fish(3), 38),
    (Rung::Sums(SumSearch::HiddenCages(4, 8)), 39),
    (Rung::HiddenSubset(3), 40),
    (Rung::Links(2), 40),
    (Rung::Sums(SumSearch::Pairs), 41),
    (Rung::Wing(3), 42),
    (Rung::UniqueLoop, 45),
    (Rung::Sums(SumSearch::Differences), 46),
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
    /// The rungs that these rules have, in order, each with its lowest rating.
    pub(super) fn all(rules: &Rules) -> impl Iterator<Item = (Self, Rating)> + use<> {
        let (is_killer, is_jigsaw) = (rules.has(CAGE), rules.is_jigsaw());
        let is_plain = !is_jigsaw && rules.list().is_empty();
        let applies = move |(rung, _): &(Self, u8)| match rung {
            Self::Sums(_) => is_killer,
            Self::Leftovers => is_jigsaw,
            Self::CommonPeers => !is_plain,
            _ => true,
        };
        RUNGS.into_iter().filter(applies).map(|(rung, floor)| (rung, Rating::from_tenths(floor)))
    }

    /// Whether each of its steps places a digit.
    pub(super) fn places(self) -> bool {
        use SumSearch::{OnlyPlace, Remainder, RuleOf45};
        matches!(
            self,
            Self::LastCell
                | Self::HiddenSingle
                | Self::NakedSingle
                | Self::DirectLocked
                | Self::DirectHiddenSubset(_)
                | Self::Sums(Remainder | RuleOf45 | OnlyPlace)
        )
    }

    /// Finds at least the steps that involve `changes`.
    pub(super) fn search(
        self,
        board: &Candidates,
        changes: Changes,
        found: &mut Sink,
    ) -> ControlFlow<()> {
        match self {
            Self::LastCell => patterns::last_cells(board, changes, found),
            Self::HiddenSingle => patterns::hidden_singles(board, changes, found),
            Self::DirectLocked => patterns::direct_locked(board, changes, found),
            Self::DirectHiddenSubset(size) => {
                patterns::direct_hidden_subsets(board, size, changes, found)
            }
            Self::NakedSingle => patterns::naked_singles(board, changes, found),
            Self::Locked => patterns::locked(board, changes, found),
            Self::CommonPeers => patterns::common_peers(board, changes, found),
            Self::Leftovers => patterns::leftovers(board, changes, found),
            Self::Sums(search) => search_sums(board, search, changes, found),
            Self::NakedSubset(size) => patterns::naked_subsets(board, size, changes, found),
            Self::Fish(size) => patterns::fish(board, size, changes, found),
            Self::HiddenSubset(size) => patterns::hidden_subsets(board, size, changes, found),
            Self::Links(size) => patterns::link_chains(board, size, changes, found),
            Self::Wing(size) => patterns::wings(board, size, changes, found),
            Self::UniqueLoop => patterns::unique_loops(board, found),
            Self::Bug => patterns::bugs(board, found),
            Self::Aligned(size) => patterns::aligned_exclusions(board, size, changes, found),
            Self::Alternating => {
                best_alternating_chain(board, changes.digits).into_iter().try_for_each(found)
            }
        }
    }

    /// Every step that it finds in a position of a puzzle with one solution.
    pub fn steps(self, board: &Candidates) -> Vec<Step> {
        self.steps_in(board, board.everywhere())
    }

    pub(super) fn steps_in(self, board: &Candidates, changes: Changes) -> Vec<Step> {
        let mut steps = Vec::new();
        let _ = self.search(board, changes, &mut |step| {
            steps.push(step);
            Continue(())
        });
        steps
    }

    pub(super) fn best_step(self, board: &Candidates, changes: Changes) -> Option<Step> {
        let finds_best_first =
            !matches!(self, Self::Links(_) | Self::Wing(_) | Self::UniqueLoop | Self::Bug);
        let mut best: Option<Step> = None;
        let _ = self.search(board, changes, &mut |step| {
            if best.as_ref().is_none_or(|best| step.rank() < best.rank()) {
                best = Some(step);
            }
            if finds_best_first { Break(()) } else { Continue(()) }
        });
        best
    }
}

/// Goes from a position of a puzzle with one solution towards that solution, each time by the
/// first rung that has a step.
pub struct Ladder {
    position: Candidates,
    ceiling: Rating,
    /// Each rung, with what has changed since it last found nothing.
    rungs: Vec<(Rung, Changes)>,
    /// The digits that have changed since there was last no Nishio.
    untried: DigitSet,
}

impl Ladder {
    pub fn new(position: Candidates, ceiling: Option<Rating>) -> Self {
        let ceiling = ceiling.unwrap_or(Rating::HIGHEST);
        let mut rungs: Vec<_> = Rung::all(position.geometry().rules()).collect();
        while rungs.pop_if(|(_, floor)| *floor > ceiling).is_some() {}
        let rungs = rungs.into_iter().map(|(rung, _)| (rung, position.everywhere())).collect();
        Self { untried: position.everywhere().digits, position, ceiling, rungs }
    }

    /// From a puzzle's givens, with no ceiling.
    pub fn through(puzzle: &Puzzle) -> Self {
        Self::new(Candidates::new(puzzle), None)
    }

    /// The position that the next step starts from.
    pub fn position(&self) -> &Candidates {
        &self.position
    }

    /// Takes the next step. `None` if the grid is full, if the step would be rated above the
    /// ceiling, or if the ladder has none.
    pub fn advance(&mut self, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
        let step = self.find(cancel)?.filter(|step| step.rating <= self.ceiling);
        if let Some(step) = &step {
            let changed = step.apply_to(&mut self.position);
            self.rungs.iter_mut().for_each(|(_, changes)| *changes |= changed);
            self.untried |= changed.digits;
        }
        Ok(step)
    }

    /// [`Self::advance`], with the position that the step was taken in.
    pub fn next_lesson(&mut self, cancel: &Cancel) -> Result<Option<Lesson>, Cancelled> {
        let position = self.position.clone();
        Ok(self.advance(cancel)?.map(|step| Lesson::new(step, position.into())))
    }

    fn find(&mut self, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
        let board = &self.position;
        if board.open().is_empty() {
            return Ok(None);
        }
        for (rung, changes) in &mut self.rungs {
            cancel.check()?;
            match rung.best_step(board, *changes) {
                None => *changes = Changes::default(),
                step => return Ok(step),
            }
        }
        for forcing in Forcing::all(board.geometry().rules(), self.ceiling) {
            if let step @ Some(_) = best_forcing_chain(board, forcing, self.untried, cancel)? {
                return Ok(step);
            }
            self.untried = DigitSet::EMPTY;
        }
        Ok(None)
    }
}
