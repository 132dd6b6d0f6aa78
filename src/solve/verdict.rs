//! What a search has to say.

use crate::grid::{Grid, SizedGrid};

/// How many solutions a puzzle has. There is no fourth case, so a `match` needs no wildcard.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Verdict {
    /// It has no solution.
    None,
    /// It has exactly this one.
    Unique(Grid),
    /// It has several, and this is one of them.
    Multiple(Grid),
}

impl Verdict {
    /// The solution, or one of them.
    pub fn solution(&self) -> Option<Grid> {
        match *self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }
}

/// A [`Verdict`] on a puzzle of any size and rules.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum SizedVerdict {
    None,
    Unique(SizedGrid),
    Multiple(SizedGrid),
}

impl SizedVerdict {
    /// The solution, or one of them.
    pub fn solution(&self) -> Option<SizedGrid> {
        match *self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }

    /// The solution, if there is exactly one.
    pub fn unique(&self) -> Option<SizedGrid> {
        match *self {
            Self::Unique(solution) => Some(solution),
            Self::None | Self::Multiple(_) => None,
        }
    }

    /// The word that the command line prints.
    pub fn word(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
        }
    }
}

impl From<Verdict> for SizedVerdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::None => Self::None,
            Verdict::Unique(solution) => Self::Unique(solution.into()),
            Verdict::Multiple(solution) => Self::Multiple(solution.into()),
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

impl Found {
    /// The verdict of a search whose limit was at least 2.
    pub fn verdict(&self) -> Verdict {
        match (self.first, self.count) {
            (None, _) => Verdict::None,
            (Some(solution), 1) => Verdict::Unique(solution),
            (Some(solution), _) => Verdict::Multiple(solution),
        }
    }
}

impl Found<SizedGrid> {
    /// The verdict of a search whose limit was at least 2.
    pub fn verdict(&self) -> SizedVerdict {
        match (self.first, self.count) {
            (None, _) => SizedVerdict::None,
            (Some(solution), 1) => SizedVerdict::Unique(solution),
            (Some(solution), _) => SizedVerdict::Multiple(solution),
        }
    }
}
