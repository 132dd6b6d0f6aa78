//! A puzzle of any kind: its rules and its givens.

use std::sync::Arc;

use super::geometry::Geometry;
use super::list::Rules;
use crate::grid::{Grid, Size, SizedGrid};

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Puzzle {
    pub geometry: Arc<Geometry>,
    /// Of the geometry's size.
    pub givens: SizedGrid,
}

impl Puzzle {
    pub fn new(rules: Rules, givens: SizedGrid) -> Self {
        debug_assert_eq!(rules.size, givens.size());
        Self { geometry: Geometry::of(rules), givens }
    }

    pub fn rules(&self) -> &Rules {
        self.geometry.rules()
    }

    pub fn size(&self) -> Size {
        self.geometry.size()
    }

    /// The givens, if they are all there is to it.
    pub fn classic(&self) -> Option<Grid> {
        self.givens.classic().filter(|_| self.rules().is_classic())
    }

    /// The same rules with other givens.
    pub fn with_givens(&self, givens: SizedGrid) -> Self {
        Self { geometry: self.geometry.clone(), givens }
    }

    /// Whether there is nothing to go on yet. A killer needs no givens.
    pub fn is_blank(&self) -> bool {
        self.givens.is_empty() && self.rules().list().iter().all(|rule| rule.cells.is_empty())
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { geometry: Geometry::classic().clone(), givens: givens.into() }
    }
}
