//! From each cell's odds to one puzzle, with the solver as judge between likely readings.

use itertools::Itertools;

use super::network::{BLANK, OTHER, Odds};
use super::rank::position_of_max;
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::solve::{Verdict, solve};

/// A cell is doubtful if its reading is less likely than this.
const SURE: f32 = 0.9;
/// Or if it might this well be blank as not, which the solver is poor at catching.
const MAYBE_BLANK: f32 = 0.03;
/// A second reading must be this likely beside the first. A misprint, which is read clearly, so
/// stays as printed.
const LEAST_RIVAL: f32 = 0.002;
/// Any clue narrows a puzzle that has several solutions, so a new one needs more to show for it.
const LEAST_NEW_CLUE: f32 = 0.02;
/// All the changes together must be this likely.
const LEAST_CORRECTION: f32 = 1e-5;
/// With more doubtful cells than this, some choice among them solves by chance.
const MOST_DOUBTS: usize = 12;
const MOST_RIVALS: usize = 14;
const MOST_CHANGES: usize = 4;
const MOST_TRIES: usize = 100;
/// No puzzle with fewer has exactly one solution.
pub const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Debug)]
pub struct Settled {
    pub givens: Grid,
    pub verdict: Verdict,
    pub doubtful: CellSet,
    pub corrected: CellSet,
}

/// Another reading of one cell.
struct Rival {
    cell: Cell,
    digit: Option<Digit>,
    /// Its odds against the first reading.
    odds: f32,
}

pub fn settle(odds: &[Odds; 81]) -> Settled {
    let choices = odds.each_ref().map(choices);
    let first = Grid::from_fn(|cell| Digit::new(position_of_max(&choices[cell]) as u8));
    let doubtful: CellSet = Cell::all().filter(|&cell| is_doubtful(&odds[cell])).collect();
    let mut givens = first;
    let mut verdict = solve(&first);
    if !matches!(verdict, Verdict::Unique(_))
        && doubtful.len() <= MOST_DOUBTS
        && first.clashing_cells().len() <= 3 * MOST_CHANGES
        && let Some(correction) = likeliest_correction(&first, &choices)
    {
        givens = correction;
        verdict = solve(&givens);
    }
    let corrected = givens.differences(&first);
    Settled { givens, verdict, doubtful: doubtful - corrected, corrected }
}

/// The odds of a blank and of each digit. Ink that is no digit is most likely no clue either.
fn choices(odds: &Odds) -> [f32; 10] {
    let share_of_other = |class| if class == BLANK { 0.1 } else { 0.003 };
    std::array::from_fn(|class| odds[class] + odds[OTHER] * share_of_other(class))
}

fn is_doubtful(odds: &Odds) -> bool {
    let clearest = odds[..OTHER].iter().copied().fold(0.0, f32::max);
    let digit: f32 = odds[1..OTHER].iter().sum();
    clearest < SURE || digit.min(odds[BLANK]) > MAYBE_BLANK
}

fn rivals(first: &Grid, choices: &[[f32; 10]; 81]) -> Vec<Rival> {
    let rivals_in = |cell: Cell| {
        let best = choices[cell][position_of_max(&choices[cell])];
        let least = if first[cell].is_some() { LEAST_RIVAL } else { LEAST_NEW_CLUE };
        (0..)
            .zip(choices[cell])
            .map(move |(class, odds)| Rival { cell, digit: Digit::new(class), odds: odds / best })
            .filter(move |rival| rival.digit != first[cell] && rival.odds >= least)
    };
    let rivals = Cell::all().flat_map(rivals_in);
    rivals.sorted_by(|a, b| b.odds.total_cmp(&a.odds)).take(MOST_RIVALS).collect()
}

/// The likeliest other reading that has exactly one solution.
fn likeliest_correction(first: &Grid, choices: &[[f32; 10]; 81]) -> Option<Grid> {
    let rivals = rivals(first, choices);
    (1..=MOST_CHANGES)
        .flat_map(|changes| rivals.iter().combinations(changes))
        .map(|changes| (changes.iter().map(|rival| rival.odds).product::<f32>(), changes))
        .filter(|(odds, _)| *odds >= LEAST_CORRECTION)
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, changes)| changes.iter().fold(*first, |grid, to| grid.with(to.cell, to.digit)))
        .filter(|grid| grid.filled().len() >= FEWEST_GIVENS && grid.clashes().next().is_none())
        .take(MOST_TRIES)
        .find(|grid| matches!(solve(grid), Verdict::Unique(_)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::grid;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    const FIRST: Cell = Cell::from_index(0);

    /// Every cell read for certain, but the first, which has these classes and odds.
    fn odds(puzzle: &Grid, first: &[(usize, f32)]) -> [Odds; 81] {
        let mut odds = puzzle
            .values()
            .map(|value| std::array::from_fn(|class| f32::from(class == usize::from(value))));
        odds[0].fill(0.0);
        first.iter().for_each(|&(class, chance)| odds[0][class] = chance);
        odds
    }

    fn settled(puzzle: &Grid, first: &[(usize, f32)]) -> Settled {
        settle(&odds(puzzle, first))
    }

    #[test]
    fn a_likely_second_reading_that_solves_is_taken_and_marked() {
        let settled = settled(&grid(PUZZLE), &[(6, 0.95), (5, 0.05)]);
        assert_eq!(settled.givens, grid(PUZZLE));
        assert_eq!((settled.corrected, settled.doubtful), (FIRST.into(), CellSet::EMPTY));
    }

    #[test]
    fn a_reading_full_of_doubts_is_not_corrected() {
        let mut odds = odds(&grid(PUZZLE), &[(6, 0.95), (5, 0.05)]);
        for smudged in &mut odds[1..=MOST_DOUBTS + 1] {
            *smudged = smudged.map(|chance| chance * 0.8);
            smudged[OTHER] = 0.2;
        }
        let settled = settle(&odds);
        assert_eq!((settled.verdict, settled.corrected), (Verdict::None, CellSet::EMPTY));
    }

    #[test]
    fn a_clear_misprint_is_kept() {
        let settled = settled(&grid(PUZZLE), &[(6, 0.9999), (5, 0.0001)]);
        assert_eq!(settled.givens[FIRST], Digit::new(6));
        assert_eq!((settled.verdict, settled.corrected), (Verdict::None, CellSet::EMPTY));
    }

    #[test]
    fn an_unsure_cell_is_doubtful_even_when_the_puzzle_solves() {
        for rival in [6, BLANK, OTHER] {
            let settled = settled(&grid(PUZZLE), &[(5, 0.8), (rival, 0.2)]);
            assert_eq!((settled.givens, settled.doubtful), (grid(PUZZLE), FIRST.into()));
        }
    }

    #[test]
    fn a_missing_clue_is_restored_only_where_there_is_something_like_it() {
        let mut puzzle = grid(PUZZLE);
        for cell in Cell::all().skip(1) {
            if matches!(solve(&puzzle.with(cell, None)), Verdict::Unique(_)) {
                puzzle[cell] = None;
            }
        }
        let clean = settled(&puzzle, &[(BLANK, 0.999), (5, 0.001)]);
        assert!(matches!(clean.verdict, Verdict::Multiple(_)));
        assert_eq!(clean.givens[FIRST], None);
        let smudged = settled(&puzzle, &[(BLANK, 0.7), (5, 0.3)]);
        assert_eq!((smudged.givens, smudged.corrected), (puzzle, FIRST.into()));
    }
}
