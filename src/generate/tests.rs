use itertools::{Itertools, iproduct};

use super::*;
use crate::grid::grid;
use crate::logic::rate;
use crate::solve::solve;

fn nth(level: Level, seed: u64, index: u64) -> Grid {
    Cancel::never(|cancel| nth_puzzle(level, seed, index, cancel))
}

#[test]
fn every_puzzle_is_unique_symmetric_and_of_its_level() {
    for (level, index) in iproduct!(Level::ALL, 0..12) {
        let puzzle = nth(level, u64::MAX, index);
        assert_eq!(rate(&puzzle).map(|rating| rating.level()), Ok(level), "{puzzle}");
        assert_eq!(puzzle.filled(), puzzle.filled().iter().map(Cell::opposite).collect());
    }
}

#[test]
fn easy_puzzles_have_as_many_clues_as_a_daily_paper() {
    let counts = (0..60).map(|seed| generate(Level::Easy, seed).filled().len());
    assert_eq!(counts.sorted().dedup().collect_vec(), [32, 33, 34, 35, 36]);
}

#[test]
fn no_two_seeds_places_or_levels_share_a_pattern_or_a_solution() {
    let choices = iproduct!([Level::Easy, Level::Medium], 0..5, 0..5);
    let puzzles = choices.map(|(level, seed, index)| nth(level, seed, index)).collect_vec();
    assert!(puzzles.iter().map(Grid::filled).all_unique());
    assert!(puzzles.iter().map(|puzzle| solve(puzzle).solution()).all_unique());
}

#[test]
fn every_solver_leads_to_the_same_puzzle() {
    let paths = [(Level::Hard, Solver::Portable), (Level::Easy, Solver::Backtrack)];
    for ((level, solver), seed) in iproduct!(paths, 0..3) {
        let dice = &mut Dice::new([seed, 0, level as u64]);
        let puzzle = Cancel::never(|cancel| first_that_fits(level, dice, solver, cancel));
        assert_eq!(puzzle, generate(level, seed));
    }
}

#[test]
fn cancelled_work_stops() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(nth_puzzle(Level::Extreme, 1, 1, &cancel), Err(Cancelled));
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    let expected = grid(
        "4.. 73. ...
         2.9 ... 3.4
         .5. 2.6 .9.
         .31 ..7 6..
         .25 ... 87.
         ..6 9.. 53.
         .9. 8.3 .1.
         3.7 ... 2.6
         ... .72 ..3",
    );
    assert_eq!(generate(Level::Easy, 2), expected);
}
