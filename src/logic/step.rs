//! A deduction, as data. Wording, drawing and rating are views of it.

use std::ops::ControlFlow;

use super::by_rule::RuleDeduction;
use super::chains::Proof;
use super::patterns::{Aligned, Escape, Fish, LinkChain, Mirror, Subset, Uniqueness, Wing};
use super::sums::{Deduction, Reason};
use super::{Candidate, CandidateSet, Candidates, Changes, Rating, Technique};
use crate::grid::{CellSet, Digit, House};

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
    Uniqueness(Box<Uniqueness>),
    Aligned(Aligned),
    Chain(Proof),
    CommonPeers(House, Digit),
    Leftovers(Box<Mirror>),
    Sum(Box<Deduction>),
    Rule(RuleDeduction),
    /// Each place for this digit in this house rules out the same candidates.
    Reach(House, Digit),
    /// A digit on the way to another. It is not placed: what it rules out is crossed out.
    Noted(Box<Step>),
    /// A step that also crosses out, in the cells that it marks, what their cages' sums never allow.
    WithinSums(Box<Step>),
}

/// Takes each step that a search finds, and says whether it should go on.
pub type Sink<'a> = dyn FnMut(Step) -> ControlFlow<()> + 'a;

impl Step {
    /// With the technique's lowest rating.
    pub(super) fn placing(placement: Candidate, technique: Technique, pattern: Pattern) -> Self {
        Self {
            placement: Some(placement),
            ..Self::eliminating(CandidateSet::EMPTY, technique, pattern)
        }
    }

    /// With the technique's lowest rating.
    pub(super) fn eliminating(
        eliminations: CandidateSet,
        technique: Technique,
        pattern: Pattern,
    ) -> Self {
        let rating = technique.rating();
        Self { technique, rating, placement: None, eliminations, pattern, precedence: 0 }
    }

    pub(super) fn harder_by(self, tenths: u8) -> Self {
        Self { rating: self.rating.plus(tenths), ..self }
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

    pub(super) fn apply_to(&self, board: &mut Candidates) -> Changes {
        match self.placement {
            Some(placement) => board.place(placement),
            None => board.eliminate_all(&self.eliminations),
        }
    }

    /// The candidates whose absence it relies on. It holds only while none of these is left, apart
    /// from those that the pattern itself names.
    pub(super) fn exhausts(&self, board: &Candidates) -> CandidateSet {
        let (tables, placed) = (board.tables(), self.placement.iter());
        let in_house = |house, digits| CandidateSet::of(tables.cells(house), digits);
        let placed_digit = placed.clone().map(|it| it.digit).collect();
        match &self.pattern {
            Pattern::LastCell(house) => CandidateSet::filling(tables.cells(*house)),
            Pattern::HiddenSingle(house) => in_house(*house, placed_digit),
            Pattern::NakedSingle => {
                CandidateSet::filling(placed.map(|it| it.cell).collect::<CellSet>())
            }
            Pattern::Uncovered { first, house } => {
                first.exhausts(board) | in_house(*house, placed_digit).without(&first.eliminations)
            }
            Pattern::Fish(Fish { digit, bases, covers }) => {
                CandidateSet::of(tables.cells_of(*bases) - tables.cells_of(*covers), *digit)
            }
            Pattern::NakedSubset(Subset { cells, digits, .. }) => {
                CandidateSet::of(*cells, board.other_than(*digits))
            }
            Pattern::HiddenSubset(Subset { house, cells, digits }) => {
                CandidateSet::of(tables.cells(*house) - *cells, *digits)
            }
            Pattern::Links(LinkChain { digit, links, .. }) => {
                CandidateSet::of(tables.cells_of(links.iter().map(|it| it.house).collect()), *digit)
            }
            Pattern::Wing(wing) => CandidateSet::filling(wing.body | wing.tip),
            Pattern::Uniqueness(deadly) => {
                CandidateSet::filling(deadly.cells)
                    | match deadly.escape {
                        Escape::OneCell | Escape::OneDigit => CandidateSet::EMPTY,
                        Escape::Naked(subset) => CandidateSet::filling(subset.cells),
                        Escape::Hidden(subset) => in_house(subset.house, subset.digits),
                        Escape::Locked(house, digit) => in_house(house, digit.into()),
                    }
            }
            Pattern::Aligned(aligned) => CandidateSet::filling(aligned.cells | aligned.witnesses),
            Pattern::Chain(proof) => proof.exhausts(board),
            Pattern::Rule(deduction) => deduction.exhausts(board),
            Pattern::CommonPeers(house, digit) | Pattern::Reach(house, digit) => {
                in_house(*house, (*digit).into())
            }
            Pattern::Leftovers(mirror) => CandidateSet::filling(mirror.from | mirror.to),
            Pattern::Sum(sum) => match sum.reason {
                Reason::Claiming(house, digit) => {
                    CandidateSet::filling(sum.cells()) | in_house(house, digit.into())
                }
                _ => CandidateSet::filling(sum.cells()),
            },
            Pattern::Noted(step) | Pattern::WithinSums(step) => step.exhausts(board),
        }
    }

    pub(super) fn rank(&self) -> (Rating, i32) {
        (self.rating, self.precedence)
    }
}
