//! From each cell's odds to one puzzle and the work on it, with the solver as judge between likely readings.

use itertools::Itertools;

use super::network::{BLANK, OTHER, Odds};
use super::rank::position_of_max;
use super::referee::Referee;
use crate::grid::{Cell, CellSet, Digit, MOST_CELLS, SizedGrid};
use crate::solve::SizedVerdict;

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
/// The solution tips an entry if its digit is this likely beside the first reading.
const LEAST_TIP: f32 = 0.05;
/// A wrong entry is doubtful if it is less likely than this, since the player will be told of it.
const SURE_MISTAKE: f32 = 0.99;

#[derive(Clone, Debug)]
pub struct Settled {
    pub givens: SizedGrid,
    pub entries: SizedGrid,
    /// On the givens.
    pub verdict: SizedVerdict,
    /// Cells whose clue is in doubt, or that may hold one.
    pub doubtful: CellSet,
    pub corrected: CellSet,
    /// The same for the player's digits, which say little of whether the grid was found.
    pub doubtful_entries: CellSet,
    pub corrected_entries: CellSet,
}

/// Another reading of one cell.
struct SecondReading {
    cell: Cell,
    digit: Option<Digit>,
    /// Its odds against the first reading.
    odds: f32,
}

/// `chances` are those of each cell's digit being the player's.
pub fn settle(
    odds: &[Odds; MOST_CELLS],
    chances: &[f32; MOST_CELLS],
    referee: &Referee,
) -> Settled {
    let mut settled =
        settle_clues(&std::array::from_fn(|n| as_a_clue(odds[n], chances[n])), referee);
    for cell in settled.givens.blanks() {
        // A clue that the solver struck out was the player's digit only if it looked like one.
        if chances[cell] > 0.5
            || settled.corrected.contains(cell)
                && chances[cell] > odds[cell][BLANK] + 0.1 * odds[cell][OTHER]
        {
            settled.enter(cell, &odds[cell]);
        }
    }
    settled
}

/// The odds with the player's digits counted as blanks.
fn as_a_clue(odds: Odds, chance_of_entry: f32) -> Odds {
    let mut as_a_clue = odds.map(|odds| odds * (1.0 - chance_of_entry));
    as_a_clue[BLANK] += chance_of_entry;
    as_a_clue
}

impl Settled {
    /// Reads the player's digit. The solution may tip a close call, but a clear mistake stays.
    fn enter(&mut self, cell: Cell, odds: &Odds) {
        let choices = choices(odds);
        let first = position_of_max(&choices);
        let mut class = first;
        let mut sure = SURE;
        if let SizedVerdict::Unique(solution) = &self.verdict {
            let right = solution[cell].map_or(BLANK, |digit| usize::from(digit.get()));
            if first == right {
                sure = 0.5;
            } else if first != BLANK {
                sure = SURE_MISTAKE;
                let rival = if odds[right] > odds[BLANK] { right } else { BLANK };
                class = if odds[rival] >= LEAST_TIP * odds[first] { rival } else { first };
            }
        }
        self.entries[cell] = self.entries.size().digit(class);
        if class != first {
            self.corrected_entries |= cell;
        } else if odds[first] < sure {
            self.doubtful_entries |= cell;
        }
    }
}

fn settle_clues(odds: &[Odds; MOST_CELLS], referee: &Referee) -> Settled {
    let choices = odds.each_ref().map(choices);
    let size = referee.size();
    let first = SizedGrid::from_fn(size, |cell| size.digit(position_of_max(&choices[cell])));
    let doubtful: CellSet = size.cells().iter().filter(|&cell| is_doubtful(&odds[cell])).collect();
    let mut givens = first;
    let mut verdict = referee.verdict(&first);
    if verdict.unique().is_none()
        && doubtful.len() <= MOST_DOUBTS
        && referee.clashing(&first).len() <= 3 * MOST_CHANGES
        && let Some(correction) = likeliest_correction(&first, &choices, referee)
    {
        givens = correction;
        verdict = referee.verdict(&givens);
    }
    let corrected = givens.differences(&first);
    Settled {
        givens,
        entries: SizedGrid::empty(size),
        verdict,
        doubtful: doubtful - corrected,
        corrected,
        doubtful_entries: CellSet::EMPTY,
        corrected_entries: CellSet::EMPTY,
    }
}

/// The odds of a blank and of each digit. Ink that is no digit is most likely no clue either.
fn choices(odds: &Odds) -> [f32; OTHER] {
    let share_of_other = |class| if class == BLANK { 0.1 } else { 0.003 };
    std::array::from_fn(|class| odds[class] + odds[OTHER] * share_of_other(class))
}

fn is_doubtful(odds: &Odds) -> bool {
    let clearest = odds[..OTHER].iter().copied().fold(0.0, f32::max);
    let digit: f32 = odds[1..OTHER].iter().sum();
    clearest < SURE || digit.min(odds[BLANK]) > MAYBE_BLANK
}

fn rivals(first: &SizedGrid, choices: &[[f32; OTHER]; MOST_CELLS]) -> Vec<SecondReading> {
    let rivals_in = |cell: Cell| {
        let best = choices[cell][position_of_max(&choices[cell])];
        let least = if first[cell].is_some() { LEAST_RIVAL } else { LEAST_NEW_CLUE };
        (0..=first.size().side())
            .zip(choices[cell])
            .map(move |(class, odds)| SecondReading {
                cell,
                digit: first.size().digit(class),
                odds: odds / best,
            })
            .filter(move |rival| rival.digit != first[cell] && rival.odds >= least)
    };
    let rivals = first.size().in_reading_order().flat_map(rivals_in);
    rivals.sorted_by(|a, b| b.odds.total_cmp(&a.odds)).take(MOST_RIVALS).collect()
}

/// The likeliest other reading that has exactly one solution.
fn likeliest_correction(
    first: &SizedGrid,
    choices: &[[f32; OTHER]; MOST_CELLS],
    referee: &Referee,
) -> Option<SizedGrid> {
    let rivals = rivals(first, choices);
    (1..=MOST_CHANGES)
        .flat_map(|changes| rivals.iter().combinations(changes))
        .map(|changes| (changes.iter().map(|rival| rival.odds).product::<f32>(), changes))
        .filter(|(odds, _)| *odds >= LEAST_CORRECTION)
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, changes)| changes.iter().fold(*first, |grid, to| grid.with(to.cell, to.digit)))
        .filter(|grid| grid.filled().len() >= referee.fewest_givens())
        .filter(|grid| referee.geometry.clashes(*grid).next().is_none())
        .take(MOST_TRIES)
        .find(|grid| referee.is_unique(grid))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    const FIRST: Cell = Cell::from_index(0);

    fn grid(line: &str) -> SizedGrid {
        SizedGrid::from_line(line).unwrap()
    }

    fn classic() -> Referee {
        Referee::new(Rules::CLASSIC)
    }

    /// Every cell read for certain, but the first, which has these classes and odds.
    fn odds(puzzle: &SizedGrid, first: &[(usize, f32)]) -> [Odds; MOST_CELLS] {
        let mut odds = [Odds::default(); MOST_CELLS];
        for cell in Cell::all() {
            odds[cell][puzzle[cell].map_or(BLANK, |digit| digit.get().into())] = 1.0;
        }
        odds[0].fill(0.0);
        first.iter().for_each(|&(class, chance)| odds[0][class] = chance);
        odds
    }

    fn settled(puzzle: &SizedGrid, first: &[(usize, f32)]) -> Settled {
        settle(&odds(puzzle, first), &[0.0; MOST_CELLS], &classic())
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
        let settled = settle(&odds, &[0.0; MOST_CELLS], &classic());
        assert_eq!((settled.verdict, settled.corrected), (SizedVerdict::None, CellSet::EMPTY));
    }

    /// The reading of a player's digit where the solution has a 4: its value, and whether it is
    /// doubtful and corrected.
    fn entry(classes: &[(usize, f32)]) -> (Option<u8>, bool, bool) {
        let (mut odds, mut chances) = (odds(&grid(PUZZLE), &[(5, 1.0)]), [0.0; MOST_CELLS]);
        (odds[2], chances[2]) = (Odds::default(), 1.0);
        classes.iter().for_each(|&(class, chance)| odds[2][class] = chance);
        let Settled { givens, entries, doubtful_entries, corrected_entries, .. } =
            settle(&odds, &chances, &classic());
        assert_eq!(givens, grid(PUZZLE));
        let digit = entries[Cell::from_index(2)].map(Digit::get);
        (digit, !doubtful_entries.is_empty(), !corrected_entries.is_empty())
    }

    #[test]
    fn the_solution_tips_a_close_entry_but_never_a_clear_one() {
        assert_eq!(entry(&[(9, 0.7), (4, 0.3)]), (Some(4), false, true));
        assert_eq!(entry(&[(9, 0.97), (4, 0.03)]), (Some(9), true, false));
        assert_eq!(entry(&[(9, 0.999), (4, 0.001)]), (Some(9), false, false));
        assert_eq!(entry(&[(BLANK, 0.7), (4, 0.3)]), (None, true, false));
    }

    #[test]
    fn a_clear_misprint_is_kept() {
        let settled = settled(&grid(PUZZLE), &[(6, 0.9999), (5, 0.0001)]);
        assert_eq!(settled.givens[FIRST], Digit::new(6));
        assert_eq!((settled.verdict, settled.corrected), (SizedVerdict::None, CellSet::EMPTY));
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
            if classic().is_unique(&puzzle.with(cell, None)) {
                puzzle[cell] = None;
            }
        }
        let clean = settled(&puzzle, &[(BLANK, 0.999), (5, 0.001)]);
        assert!(matches!(clean.verdict, SizedVerdict::Multiple(_)));
        assert_eq!(clean.givens[FIRST], None);
        let smudged = settled(&puzzle, &[(BLANK, 0.7), (5, 0.3)]);
        assert_eq!((smudged.givens, smudged.corrected), (puzzle, FIRST.into()));
    }
}
