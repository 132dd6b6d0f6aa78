//! What a search has to say.

use crate::grid::{Grid, SizedGrid};

/// How many solutions a puzzle has. There is no fourth case, so a `match` needs no wildcard.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Verdict<G = Grid> {
    /// It has no solution.
    None,
    /// It has exactly this one.
    Unique(G),
    /// It has several, and this is one of them.
    Multiple(G),
}

/// A verdict on a puzzle of any size and rules.
pub type SizedVerdict = Verdict<SizedGrid>;

impl<G: Copy> Verdict<G> {
    /// The solution, or one of them.
    pub fn solution(&self) -> Option<G> {
        match *self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }

    /// The solution, if there is exactly one.
    pub fn unique(&self) -> Option<G> {
        self.solution().filter(|_| matches!(self, Self::Unique(_)))
    }

    /// The word that the command line prints.
    #[doc(hidden)]
    pub fn word(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
        }
    }
}

/// What a search found before it ended or reached its limit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Found<G = Grid> {
    pub count: u64,
    pub first: Option<G>,
}

impl<G> Default for Found<G> {
    fn default() -> Self {
        Self { count: 0, first: None }
    }
}

impl<G: Copy> Found<G> {
    /// The verdict of a search whose limit was at least 2.
    pub fn verdict(&self) -> Verdict<G> {
        match (self.first, self.count) {
            (None, _) => Verdict::None,
            (Some(solution), 1) => Verdict::Unique(solution),
            (Some(solution), _) => Verdict::Multiple(solution),
        }
    }
}
