//! What is wrong with a puzzle that no single repair mends.

use std::fmt;

use itertools::{Itertools, chain};

use crate::cancel::{Cancel, Cancelled};
use crate::grid::{CellSet, SizedGrid};
use crate::rules::Puzzle;
use crate::solve::Budget;

/// Solutions are counted this far.
pub const SOLUTION_LIMIT: u64 = 10_000;

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Fault {
    /// The first clash or impossible sum, which says all that there is to say.
    Clash { cells: CellSet, text: String },
    /// These givens alone have no solution, and would have one with any of them gone.
    Contradiction { givens: CellSet },
    /// There are this many solutions, or at least so many at the limit of 10,000. `differing`
    /// holds every cell in which any two differ, whatever their number.
    Ambiguity { solutions: u64, differing: CellSet },
}

impl Fault {
    /// The cells to light up.
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::Clash { cells, .. } => cells,
            Self::Contradiction { givens } => givens,
            Self::Ambiguity { differing, .. } => differing,
        }
    }

    /// What shows that a puzzle has no solution without any search, if anything does.
    pub(super) fn at_a_glance(Puzzle { geometry, givens }: &Puzzle) -> Option<Self> {
        let (size, cages) = (geometry.size(), geometry.cages());
        for cage in cages {
            if let Some(sum) = cage.sum.filter(|sum| !cage.possible_sums(size).contains(sum)) {
                let text =
                    format!("No digits can make {sum} in the cage at {}.", cage.head().in_words());
                return Some(Self::Clash { cells: cage.cells, text });
            }
        }
        if let Some(clash) = geometry.clashes(*givens).next() {
            return Some(Self::Clash { cells: clash.cells(), text: clash.text(geometry) });
        }
        let total = cages.iter().map(|cage| cage.sum).sum::<Option<u16>>()?;
        let due = size.side() as u16 * size.house_total();
        let are_all = cages.iter().map(|cage| cage.cells).collect::<CellSet>() == size.cells();
        let text = format!("The cages' sums add up to {total}, not {due}.");
        (are_all && total != due).then_some(Self::Clash { cells: CellSet::EMPTY, text })
    }

    /// For a puzzle with no solution. Which givens remain depends on the order in which they are
    /// dropped, and small contradictions tend to lie in one digit or around one box, so each of
    /// those is tried as the part to drop last.
    pub(super) fn contradiction(
        puzzle: &Puzzle,
        budget: &mut Budget,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        if let fault @ Some(_) = Self::at_a_glance(puzzle) {
            return Ok(fault);
        }
        let Puzzle { geometry, givens } = puzzle;
        let digits = puzzle.size().digits().iter().map(|digit| givens.cells_with(digit));
        let regions = puzzle.rules().region_cells().into_iter();
        let surroundings =
            regions.map(|cells| cells.iter().map(|cell| geometry.peers(cell)).collect());
        let mut smallest = None::<CellSet>;
        for kept_longest in chain!(digits, surroundings) {
            let needed = needed_givens(puzzle, kept_longest, budget, cancel)?;
            if !budget.has_failed() && smallest.is_none_or(|it| needed.len() < it.len()) {
                smallest = Some(needed);
            }
        }
        // With cages or other marks, the givens are only a part of any contradiction.
        let is_of_givens = |givens: &CellSet| {
            givens.len() > 1 && puzzle.rules().list().iter().all(|it| it.cells.is_empty())
        };
        Ok(smallest.filter(is_of_givens).map(|givens| Self::Contradiction { givens }))
    }

    /// For a puzzle with several solutions, of which `solution` is one. A variant's may be `listed`,
    /// up to the limit.
    pub(super) fn ambiguity(
        puzzle: &Puzzle,
        solution: &SizedGrid,
        listed: Option<&[SizedGrid]>,
        budget: &mut Budget,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let others = listed.into_iter().flatten();
        let mut differing: CellSet = others.map(|other| other.differences(solution)).collect();
        let count = listed.map(|listed| listed.len() as u64);
        if let Some(solutions @ ..SOLUTION_LIMIT) = count {
            return Ok(Some(Self::Ambiguity { solutions, differing }));
        }
        for cell in puzzle.givens.blanks() {
            for digit in puzzle.geometry.candidates(&puzzle.givens, cell) {
                if differing.contains(cell) || solution[cell] == Some(digit) {
                    continue;
                }
                let other = budget.search(
                    &puzzle.with_givens(puzzle.givens.with(cell, Some(digit))),
                    1,
                    cancel,
                )?;
                differing |= other
                    .and_then(|it| it.first)
                    .map_or(CellSet::EMPTY, |it| it.differences(solution));
            }
        }
        let count = match count {
            None => budget.search(puzzle, SOLUTION_LIMIT, cancel)?.map(|found| found.count),
            known => known,
        };
        let count = count.filter(|_| !budget.has_failed());
        Ok(count.map(|solutions| Self::Ambiguity { solutions, differing }))
    }
}

/// Drops each given in turn, unless that would let the rest be solved.
fn needed_givens(
    puzzle: &Puzzle,
    kept_longest: CellSet,
    budget: &mut Budget,
    cancel: &Cancel,
) -> Result<CellSet, Cancelled> {
    let mut needed = puzzle.givens.filled();
    for cell in needed.iter().sorted_by_key(|&cell| kept_longest.contains(cell)) {
        if budget.is_impossible(&puzzle.with_givens(puzzle.givens.only(needed - cell)), cancel)? {
            needed -= cell;
        }
    }
    Ok(needed)
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = self.cells().len();
        match *self {
            Self::Clash { ref text, .. } => f.write_str(text),
            Self::Contradiction { .. } => {
                write!(f, "No single change mends it. {cells} clues contradict each other.")
            }
            Self::Ambiguity { solutions, .. } => {
                let at_least = if solutions >= SOLUTION_LIMIT { "At least " } else { "" };
                let solutions = match solutions {
                    0..1000 => solutions.to_string(),
                    _ => format!("{},{:03}", solutions / 1000, solutions % 1000),
                };
                write!(f, "{at_least}{solutions} solutions, which differ in {cells} cells.")
            }
        }
    }
}
