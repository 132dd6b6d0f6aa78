//! The solver for every size and rule: conflict-driven clause learning (CDCL), as in MiniSat, but
//! over variables with several values. The variables are the cells and, for each sum, which
//! combination of digits makes it. It propagates the constraints, makes a decision when they have
//! no more to say, and learns a clause from each conflict.

mod bitboard;
mod branching;
mod clauses;
mod combinations;
mod compact;
mod domains;
mod houses;
mod implied;
mod learn;
mod linear;
mod model;
mod pairs;
mod relation;
mod search;
mod sums;
mod tables;
#[cfg(test)]
mod tests;

use super::Found;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Digit, HouseKind, SizedGrid};
use crate::rules::Puzzle;
use bitboard::Bitboard;
use domains::Domains;
use model::Model;
use search::{Cdcl, Stop};

/// After so many conflicts, a puzzle is worth the implied constraints that take longer to derive.
const EASY_CONFLICTS: u64 = 20;

/// So many solutions are counted at most, and so many of those are kept.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub limit: u64,
    pub kept: usize,
}

impl Wanted {
    pub fn first_of(limit: u64) -> Self {
        Self { limit, kept: 1 }
    }
}

#[derive(Default, PartialEq, Eq, Debug)]
pub struct Solutions {
    pub count: u64,
    pub kept: Vec<SizedGrid>,
}

impl From<Solutions> for Found<SizedGrid> {
    fn from(Solutions { count, kept }: Solutions) -> Self {
        Self { count, first: kept.first().copied() }
    }
}

/// Each conflict is taken off `left`, and the result is `None` if that runs out.
pub fn search(
    puzzle: &Puzzle,
    wanted: Wanted,
    left: &mut u64,
    cancel: &Cancel,
) -> Result<Option<Solutions>, Cancelled> {
    match puzzle.size().area() <= Bitboard::<2>::CAPACITY {
        true => search_with::<2>(puzzle, wanted, left, cancel),
        false => search_with::<4>(puzzle, wanted, left, cancel),
    }
}

fn search_with<const W: usize>(
    puzzle: &Puzzle,
    wanted: Wanted,
    left: &mut u64,
    cancel: &Cancel,
) -> Result<Option<Solutions>, Cancelled> {
    let geometry = &*puzzle.geometry;
    let mut model = Model::<W>::new(geometry);
    if geometry.houses_of_kind(HouseKind::Group).next().is_some() {
        implied::add_hidden_houses(&mut model, geometry);
    }
    if model.has_sums() {
        implied::add_house_sums(&mut model, geometry);
    }

    if (model.has_sums() || geometry.rules().is_jigsaw())
        && let Some(found) = count(&model, puzzle, wanted, &mut EASY_CONFLICTS.min(*left), cancel)?
    {
        return Ok(Some(found));
    }
    if geometry.rules().is_jigsaw() {
        implied::add_leftovers(&mut model, geometry);
    }
    // With few givens the digits are interchangeable, so a layout of regions that has no solution
    // would be refuted once for each permutation of them. Fixing the first row refutes it once.
    if model.treats_digits_alike() && puzzle.givens.filled().len() < puzzle.size().side() {
        let first_row = |cell: Cell| (cell.row() == 0).then(|| Digit::from_index(cell.column()));
        let ordered = puzzle.with_givens(SizedGrid::from_fn(puzzle.size(), first_row));
        if geometry.rules().is_jigsaw()
            && count(&model, &ordered, Wanted::first_of(1), left, cancel)?
                .is_some_and(|it| it.count == 0)
        {
            return Ok(Some(Solutions::default()));
        }
    }
    if model.has_sums() && !implied::add_area_sums(&mut model, geometry) {
        return Ok(Some(Solutions::default()));
    }
    count(&model, puzzle, wanted, left, cancel)
}

fn count<const W: usize>(
    model: &Model<W>,
    puzzle: &Puzzle,
    wanted: Wanted,
    left: &mut u64,
    cancel: &Cancel,
) -> Result<Option<Solutions>, Cancelled> {
    let givens =
        model.cells.filter_map(|cell| Some((cell, puzzle.givens[Cell::from_index(cell)]?.index())));
    let Some(domains) = Domains::new(model, model.places(givens)) else {
        return Ok(Some(Solutions::default()));
    };
    let (mut search, mut found) = (Cdcl::new(domains), Solutions::default());
    let mut stop = Stop::Solution;
    while found.count < wanted.limit && stop == Stop::Solution {
        stop = search.next_solution(*left, cancel)?;
        if stop == Stop::Solution {
            found.count += 1;
            let digit = |cell: Cell| {
                Digit::from_index(search.domains.values(cell.index()).trailing_zeros() as usize)
            };
            if found.kept.len() < wanted.kept {
                found.kept.push(SizedGrid::from_fn(puzzle.size(), |cell| Some(digit(cell))));
            }
        }
    }

    *left = left.saturating_sub(search.conflicts);
    Ok((stop != Stop::OutOfBudget).then_some(found))
}
