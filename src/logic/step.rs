//! A deduction, as data. Wording, drawing and rating are views of it.

use std::ops::ControlFlow;

use super::chains::Proof;
use super::patterns::{Aligned, Deadly, Fish, LinkChain, Subset, Wing};
use super::{Candidate, CandidateSet, Rating, Technique};
use crate::grid::House;

/// One deduction. It either places a digit or eliminates candidates.
#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub placement: Option<Candidate>,
    pub eliminations: CandidateSet,
    pub(super) pattern: Pattern,
    /// Among steps of one rung and rating, the lowest is taken.
    pub(super) precedence: i32,
}

/// Why a step holds.
#[derive(Clone, Debug)]
pub enum Pattern {
    LastCell(House),
    HiddenSingle(House),
    NakedSingle,
    /// A hidden single in `house`, once `first` has made its eliminations.
    Uncovered {
        first: Box<Step>,
        house: House,
    },
    /// Pointing and claiming are fish with one base.
    Fish(Fish),
    NakedSubset(Subset),
    HiddenSubset(Subset),
    Links(LinkChain),
    Wing(Wing),
    Deadly(Box<Deadly>),
    Aligned(Aligned),
    Chain(Proof),
}

/// Takes each step that a search finds, and says whether it should go on.
pub type Sink<'a> = dyn FnMut(Step) -> ControlFlow<()> + 'a;

impl Step {
    pub(super) fn placing(
        placement: Candidate,
        technique: Technique,
        tenths: u8,
        pattern: Pattern,
    ) -> Self {
        let step = Self::eliminating(CandidateSet::EMPTY, technique, tenths, pattern);
        Self { placement: Some(placement), ..step }
    }

    pub(super) fn eliminating(
        eliminations: CandidateSet,
        technique: Technique,
        tenths: u8,
        pattern: Pattern,
    ) -> Self {
        let rating = Rating::from_tenths(tenths);
        Self { technique, rating, placement: None, eliminations, pattern, precedence: 0 }
    }

    pub(super) fn with_precedence(self, precedence: i32) -> Self {
        Self { precedence, ..self }
    }

    pub(super) fn proof(&self) -> Option<&Proof> {
        match &self.pattern {
            Pattern::Chain(proof) => Some(proof),
            _ => None,
        }
    }

    /// For a step that a chain may nest: it holds only if none of these is a candidate, bar those
    /// that it names.
    pub(super) fn exhausts(&self) -> CandidateSet {
        match &self.pattern {
            Pattern::Fish(fish) => {
                CandidateSet::of(fish.base_cells() - fish.cover_cells(), fish.digit)
            }
            Pattern::NakedSubset(Subset { cells, digits, .. }) => {
                CandidateSet::of(*cells, !*digits)
            }
            Pattern::HiddenSubset(Subset { house, cells, digits }) => {
                CandidateSet::of(house.cells() - *cells, *digits)
            }
            Pattern::Chain(proof) => proof.exhausts(),
            _ => unreachable!("a chain nests only fish, subsets and chains"),
        }
    }

    pub(super) fn rank(&self) -> (Rating, i32) {
        (self.rating, self.precedence)
    }
}
