//! The techniques in the order that they are tried, and the path that this order gives.

use std::ops::ControlFlow::{self, Break, Continue};

use super::by_rule::{RuleSearch, search_rules};
use super::chains::{Forcing, Leads, best_alternating_chain, best_forcing_chain};
use super::step::Sink;
use super::sums::{SumSearch, extra_for_cells, search_sums};
use super::units::needs_a_unit;
use super::{Candidates, Changes, Lesson, Rating, Step, Technique, patterns};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::DigitSet;
use crate::rules::{Geometry, Puzzle};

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
    Rules(RuleSearch),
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

/// In the order that they are tried, each with its easiest technique. Forcing chains follow.
const RUNGS: [(Rung, Technique); 50] = [
    (Rung::LastCell, Technique::LastCell),
    (Rung::Sums(SumSearch::Remainder), Technique::CageRemainder),
    (Rung::HiddenSingle, Technique::HiddenSingle),
    (Rung::Rules(RuleSearch::Single), Technique::RuleSingle),
    (Rung::Sums(SumSearch::Combinations), Technique::CageCombinations),
    (Rung::Rules(RuleSearch::Limits), Technique::RuleLimits),
    (Rung::DirectLocked, Technique::DirectPointing),
    (Rung::Sums(SumSearch::RuleOf45), Technique::RuleOf45),
    (Rung::DirectHiddenSubset(2), Technique::DirectHiddenSubset(2)),
    (Rung::Sums(SumSearch::OnlyPlace), Technique::CageSingle),
    (Rung::NakedSingle, Technique::NakedSingle),
    (Rung::Sums(SumSearch::Arrangement), Technique::CageArrangement),
    (Rung::Rules(RuleSearch::Arrangement), Technique::RuleArrangement),
    (Rung::Sums(SumSearch::Pointing), Technique::CagePointing),
    (Rung::DirectHiddenSubset(3), Technique::DirectHiddenSubset(3)),
    (Rung::Sums(SumSearch::HiddenCages(2, 2)), Technique::HiddenCage),
    (Rung::Locked, Technique::Pointing),
    (Rung::Rules(RuleSearch::Pointing), Technique::RulePointing),
    (Rung::CommonPeers, Technique::CommonPeers),
    (Rung::Sums(SumSearch::Claiming), Technique::CageClaiming),
    (Rung::Rules(RuleSearch::Claiming), Technique::RuleClaiming),
    (Rung::NakedSubset(2), Technique::NakedSubset(2)),
    (Rung::Leftovers, Technique::Leftovers),
    (Rung::Rules(RuleSearch::Reach), Technique::RuleReach),
    (Rung::Fish(2), Technique::Fish(2)),
    (Rung::HiddenSubset(2), Technique::HiddenSubset(2)),
    (Rung::Sums(SumSearch::HiddenCages(3, 3)), Technique::HiddenCage),
    (Rung::NakedSubset(3), Technique::NakedSubset(3)),
    (Rung::Fish(3), Technique::Fish(3)),
    (Rung::Sums(SumSearch::HiddenCages(4, 8)), Technique::HiddenCage),
    (Rung::HiddenSubset(3), Technique::HiddenSubset(3)),
    (Rung::Links(2), Technique::Skyscraper),
    (Rung::Sums(SumSearch::Pairs), Technique::CagePair),
    (Rung::Rules(RuleSearch::Pairs), Technique::RulePair),
    (Rung::Wing(3), Technique::XyWing),
    (Rung::UniqueLoop, Technique::UniqueRectangle),
    (Rung::Sums(SumSearch::Differences), Technique::InnieOutieDifference),
    (Rung::NakedSubset(4), Technique::NakedSubset(4)),
    (Rung::Fish(4), Technique::Fish(4)),
    (Rung::HiddenSubset(4), Technique::HiddenSubset(4)),
    (Rung::Links(3), Technique::StrongLinks(3)),
    (Rung::Wing(4), Technique::Wing(4)),
    (Rung::Bug, Technique::Bug),
    (Rung::Links(4), Technique::StrongLinks(4)),
    (Rung::Wing(5), Technique::Wing(5)),
    (Rung::Aligned(2), Technique::AlignedExclusion(2)),
    (Rung::Wing(6), Technique::Wing(6)),
    (Rung::Alternating, Technique::XCycle),
    (Rung::Wing(7), Technique::Wing(7)),
    (Rung::Aligned(3), Technique::AlignedExclusion(3)),
];

impl Rung {
    /// The rungs that this geometry has, in order, each with its lowest rating.
    pub(super) fn all(geometry: &Geometry) -> impl Iterator<Item = (Self, Rating)> + use<> {
        let (has_cages, is_jigsaw) = (!geometry.cages().is_empty(), geometry.rules().is_jigsaw());
        let is_plain = !is_jigsaw && geometry.rules().list().is_empty();
        let has_units = geometry.constraints().any(|(constraint, _)| needs_a_unit(constraint));
        let applies = move |(rung, _): &(Self, _)| match rung {
            Self::Sums(_) => has_cages,
            Self::Rules(_) => has_units,
            Self::Leftovers => is_jigsaw,
            Self::CommonPeers => !is_plain,
            _ => true,
        };
        RUNGS.into_iter().filter(applies).map(|(rung, easiest)| match rung {
            Self::Sums(SumSearch::HiddenCages(cells, _)) => {
                (rung, easiest.rating().plus(extra_for_cells(cells)))
            }
            _ => (rung, easiest.rating()),
        })
    }

    /// Whether each of its steps places a digit.
    pub(super) fn places(self) -> bool {
        use SumSearch::{OnlyPlace, Remainder, RuleOf45};
        matches!(
            self,
            Self::LastCell
                | Self::HiddenSingle
                | Self::NakedSingle
                | Self::Rules(RuleSearch::Single)
                | Self::DirectLocked
                | Self::DirectHiddenSubset(_)
                | Self::Sums(Remainder | RuleOf45 | OnlyPlace)
        )
    }

    /// Whether it argues from one digit alone, and takes longer than a look at the templates.
    fn needs_a_stray(self) -> bool {
        matches!(self, Self::Fish(3..) | Self::Links(_) | Self::Alternating)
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
            Self::Rules(search) => search_rules(board, search, changes, found),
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
    /// The digits that may have a candidate in no template, and those that have changed since.
    with_strays: DigitSet,
    unchecked: DigitSet,
    leads: Leads,
}

impl Ladder {
    pub fn new(position: Candidates, ceiling: Option<Rating>) -> Self {
        let ceiling = ceiling.unwrap_or(Rating::HIGHEST);
        let mut rungs: Vec<_> = Rung::all(position.geometry()).collect();
        while rungs.pop_if(|(_, floor)| *floor > ceiling).is_some() {}
        let rungs = rungs.into_iter().map(|(rung, _)| (rung, position.everywhere())).collect();
        let (all, leads) = (position.everywhere().digits, Leads::default());
        Self { position, ceiling, rungs, untried: all, with_strays: all, unchecked: all, leads }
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
            self.unchecked |= changed.digits;
            self.leads.note(step);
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
            if rung.needs_a_stray() {
                for digit in std::mem::take(&mut self.unchecked) {
                    match patterns::may_have_a_stray(board, digit) {
                        true => self.with_strays |= digit,
                        false => self.with_strays -= digit,
                    }
                }
                changes.digits &= self.with_strays;
            }
            match rung.best_step(board, *changes) {
                None => *changes = Changes::default(),
                step => return Ok(step),
            }
        }
        for forcing in Forcing::all(board.geometry(), self.ceiling) {
            let step = match forcing.follows_leads(board.geometry()) {
                true => self.leads.chain(board, forcing, cancel)?,
                false => {
                    best_forcing_chain(board, forcing, self.untried & self.with_strays, cancel)?
                }
            };
            if step.is_some() {
                return Ok(step);
            }
            self.untried = DigitSet::EMPTY;
        }
        Ok(None)
    }
}
