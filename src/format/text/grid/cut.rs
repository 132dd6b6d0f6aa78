//! Rows cut into cells.

use itertools::Itertools;

use crate::format::content::Content;
use crate::grid::Grid;
use crate::rules::Geometry;

/// Each row's cells, however many.
pub type Cut = Vec<Vec<Content>>;

/// The choice, where there is one. Of several ways to frame a grid, only one may keep the rules:
/// a frame that is off by a row or a column puts equal digits into a box.
pub fn the_legal_one<T>(mut choices: Vec<T>, givens: impl Fn(&T) -> Grid) -> Option<T> {
    if choices.len() > 1 {
        choices
            .retain(|choice| Geometry::classic().clashes(givens(choice).into()).next().is_none());
    }
    choices.into_iter().exactly_one().ok()
}
