//! The strengths of forcing chain, from the weakest up.

use super::proof::{Argument, Split};
use crate::grid::Size;
use crate::logic::{Rating, Technique};
use crate::rules::Geometry;

/// What a trail may use.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Forcing {
    /// One digit, remembering what it has ruled out.
    Nishio,
    /// Every digit, but only the strong links that the position already has.
    Multiple,
    /// Every digit and every sum, remembering what it has ruled out. When it stalls, level 1 adds
    /// simple patterns, 2 also chains, 3 also multiple chains, and `4 + n` dynamic chains of
    /// level `n`.
    Dynamic(u8),
}

impl Forcing {
    /// Those that the ladder tries, in order. Each four levels nest one trial deeper, and enough
    /// trials solve anything; but on a large board or a killer, one nested step can take minutes.
    pub fn all(geometry: &Geometry, ceiling: Rating) -> impl Iterator<Item = Self> + use<> {
        let is_slow = geometry.size() > Size::CLASSIC || !geometry.constrained().is_empty();
        let top = if is_slow { 1 } else { u8::MAX };
        let all = [Self::Nishio, Self::Multiple].into_iter().chain((0..=top).map(Self::Dynamic));
        all.take_while(move |forcing| forcing.base() <= ceiling)
    }

    /// Whether its search is so slow that the ladder takes several steps from one. A classic
    /// puzzle's scale demands the shortest chain at every step.
    pub fn follows_leads(self, geometry: &Geometry) -> bool {
        match self {
            Self::Nishio | Self::Multiple => false,
            Self::Dynamic(..2) => !geometry.constrained().is_empty(),
            Self::Dynamic(_) => !geometry.rules().is_classic(),
        }
    }

    /// Whether it only supposes candidates true, and looks for dead ends. That halves the work of
    /// nesting, where no scale asks for more.
    pub(super) fn only_refutes(self, geometry: &Geometry) -> bool {
        matches!(self, Self::Dynamic(2..)) && !geometry.rules().is_classic()
    }

    /// The rating before length is added.
    pub const fn base(self) -> Rating {
        match self {
            Self::Nishio => Technique::Nishio.rating(),
            Self::Multiple => Technique::CellForcingChain.rating(),
            Self::Dynamic(level @ ..4) => Technique::DynamicChain.rating().plus(5 * level),
            Self::Dynamic(_) => Self::Dynamic(3).base().plus(5),
        }
    }

    pub(super) fn technique(self, argument: Argument) -> Technique {
        match (self, argument) {
            (Self::Nishio, _) => Technique::Nishio,
            (Self::Multiple, Argument::Cases(Split::Cell(_))) => Technique::CellForcingChain,
            (Self::Multiple, _) => Technique::HouseForcingChain,
            (Self::Dynamic(0), _) => Technique::DynamicChain,
            (Self::Dynamic(1), _) => Technique::DynamicChainWithPatterns,
            (Self::Dynamic(_), _) => Technique::NestedChain,
        }
    }
}
