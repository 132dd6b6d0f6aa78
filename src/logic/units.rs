//! The rules of a puzzle, in the pieces that a player looks at one at a time.

use std::ops::Range;

use itertools::Itertools;

use crate::grid::CellSet;
use crate::rules::{Constraint, Geometry, Place};

/// One thermometer, one dot, or one pair of neighbours under a rule of the whole board.
#[derive(Clone, Debug)]
pub struct Unit {
    /// Among the geometry's constraints.
    pub constraints: Range<usize>,
    pub cells: CellSet,
    /// A cage has techniques of its own, and is a unit only beside another.
    pub is_cage: bool,
}

/// Whether peers and the techniques for cages leave something of it unsaid.
pub fn needs_a_unit(constraint: &Constraint) -> bool {
    match constraint {
        Constraint::House(_) | Constraint::Differ(_) => false,
        Constraint::Sum(sum) => !sum.is_distinct,
        Constraint::Only(..) | Constraint::Pair(_) | Constraint::Table(_) => true,
    }
}

/// None, if only houses and cages make the puzzle.
pub fn units(geometry: &Geometry) -> Vec<Unit> {
    if !geometry.constraints().any(|(constraint, _)| needs_a_unit(constraint)) {
        return Vec::new();
    }
    let all = geometry.constraints().enumerate().collect_vec();
    let pieces = all[..].chunk_by(|(_, (_, one)), (_, (_, next))| {
        std::ptr::eq(*one, *next) && !matches!(one.kind.place, Place::Board | Place::Cell)
    });
    let unit = |piece: &[(usize, (&Constraint, _))]| {
        let mut constraints = piece.iter().map(|(_, (constraint, _))| *constraint);
        let cells = constraints.clone().map(Constraint::cells).collect();
        let is_cage = !constraints.clone().any(needs_a_unit);
        let has_content = !is_cage || constraints.any(|it| matches!(it, Constraint::Sum(_)));
        has_content.then(|| Unit {
            constraints: piece[0].0..piece[0].0 + piece.len(),
            cells,
            is_cage,
        })
    };
    pieces.filter_map(unit).collect()
}
