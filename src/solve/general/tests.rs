//! The general solver, held to the backtracker and to the vector solver.

use itertools::Itertools;
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::grid::{CellSet, Grid, Size, grid};
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Cage, Geometry, Regions, Rules};
use crate::solve::{SizedVerdict, Solver};
use crate::testing::{outside_data, seeded};

fn general(puzzle: &Puzzle, limit: u64, mut conflicts: u64) -> Found<SizedGrid> {
    search(puzzle, Wanted::first_of(limit), &mut conflicts, &Cancel::default())
        .unwrap()
        .expect("it needs too many conflicts")
        .into()
}

fn assert_solves(found: Found<SizedGrid>, puzzle: &Puzzle) {
    assert_eq!(found.first.is_some(), found.count > 0);
    if let Some(solution) = found.first {
        assert!(
            solution.blanks().is_empty() && solution.only(puzzle.givens.filled()) == puzzle.givens
        );
        assert_eq!(puzzle.geometry.clashes(solution).next(), None, "{puzzle:?}");
    }
}

/// Any rules, mostly true to some full grid, with so few givens that a search is needed.
fn random_puzzle(size: Size, random: &mut ChaCha8Rng) -> Puzzle {
    let cells = size.cells().iter().collect_vec();
    let rules = Rules::plain(size).switched(DIAGONALS, random.random_ratio(1, 4));
    let has_windows = rules.can_have(WINDOWS) && random.random_ratio(1, 4);
    let mut rules = rules.switched(WINDOWS, has_windows);
    if rules.is_jigsaw() || random.random_ratio(1, 3) {
        let rows = (0..size.side())
            .map(|row| cells.iter().copied().filter(|it| it.row() == row).collect());
        let mut regions = if rules.is_jigsaw() { rows.collect() } else { rules.region_cells() };
        for _ in 0..3 {
            let pair: CellSet = cells.sample(random, 2).copied().collect();
            regions
                .iter_mut()
                .filter(|it| (**it & pair).len() == 1)
                .for_each(|it| *it = *it ^ pair);
        }
        rules.regions = Regions::Jigsaw(regions);
    }
    let empty = Puzzle::new(rules.clone(), SizedGrid::empty(size));
    let full = search(&empty, Wanted::first_of(1), &mut 100, &Cancel::default())
        .unwrap()
        .and_then(|it| Found::from(it).first);
    let full = full.unwrap_or_else(|| {
        SizedGrid::from_fn(size, |cell| size.digit(1 + (cell.row() + cell.column()) % size.side()))
    });

    let mut uncaged = size.cells();
    for _ in 0..random.random_range(0..=1) * size.area() {
        let mut cage = uncaged & *cells.choose(random).unwrap();
        for _ in 0..random.random_range(0..size.side()) {
            let fits = (size.around(cage) & uncaged)
                .iter()
                .filter(|&it| !full.digits_in(cage).contains(full[it].unwrap()));
            cage |= fits.collect_vec().choose(random).copied().into_iter().collect::<CellSet>();
        }
        let sum = random
            .random_ratio(9, 10)
            .then(|| full.digits_in(cage).total() + u16::from(random.random_ratio(1, 60)));
        rules = rules.with_all((!cage.is_empty()).then_some(Cage { cells: cage, sum }));
        uncaged -= cage;
    }
    // The backtracker is slow on a large board that is not mostly given.
    let blanks = if size.side() <= 6 { 4 * size.side() - 2 } else { 36 };
    let mut givens = full.without(cells.sample(random, blanks).copied().collect());
    if random.random_ratio(1, 5) {
        givens[*cells.choose(random).unwrap()] = size.digit(1);
    }
    Puzzle::new(rules, givens)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn it_counts_as_the_backtracker_does(seed: u64, side in prop_oneof![3 => 4..=6usize, 1 => 7..=16usize]) {
        let puzzle = random_puzzle(Size::new(side).unwrap(), &mut ChaCha8Rng::seed_from_u64(seed));
        let found = general(&puzzle, 300, u64::MAX);
        let reference = Solver::Backtrack.search_puzzle(&puzzle, 300, &Cancel::default()).unwrap();
        prop_assert_eq!(found.count, reference.count, "{:?}", puzzle);
        assert_solves(found, &puzzle);
    }

    /// These are past the backtracker, and take learning. A clause that said too much would lose
    /// solutions.
    #[test]
    fn the_solutions_with_each_digit_in_a_cell_add_up_to_all(seed: u64) {
        const LIMIT: u64 = 200;
        let mut puzzle = random_puzzle(Size::new(6).unwrap(), &mut ChaCha8Rng::seed_from_u64(seed));
        puzzle.givens = SizedGrid::empty(puzzle.size());
        let (mut all, cell) = (general(&puzzle, LIMIT, u64::MAX), Cell::at(3, 3));
        // As few givens as bring the count under the limit.
        let mut others = (puzzle.size().cells() - cell).iter();
        while let (LIMIT, Some(solution), Some(next)) = (all.count, all.first, others.next()) {
            puzzle.givens[next] = solution[next];
            all = general(&puzzle, LIMIT, u64::MAX);
        }
        assert_solves(all, &puzzle);
        let with = |digit| puzzle.with_givens(puzzle.givens.with(cell, Some(digit)));
        let counts = puzzle.size().digits().iter().map(|it| general(&with(it), LIMIT, u64::MAX).count);
        prop_assert_eq!(all.count, counts.sum::<u64>(), "{:?}", puzzle);
    }
}

#[test]
fn it_counts_as_the_vector_solver_does_where_it_must_learn() {
    let hard = grid(
        "8.. ... ... ..3 6.. ... .7. .9. 2.. .5. ..7 ... ... .45 7.. ... 1.. .3. ..1 ... .68 ..8 5.. .1. .9. ... 4..",
    );
    let changes = hard.sized().filled().iter().flat_map(|cell| {
        [None, Geometry::classic().candidates(&hard.sized(), cell).first()]
            .map(|key| hard.with(cell, key))
    });
    for givens in changes.chain([hard, Grid::EMPTY]) {
        let found = general(&givens.into(), 500, u64::MAX);
        assert_eq!(found.count, crate::count(&givens, 500), "{givens}");
        assert_solves(found, &givens.into());
    }
}

#[test]
fn it_gives_up_when_its_conflicts_are_spent_and_stops_when_cancelled() {
    let hard = crate::generate(crate::Level::Extreme, 1).into();
    assert_eq!(search(&hard, Wanted::first_of(2), &mut 0, &Cancel::default()), Ok(None));
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(search(&hard, Wanted::first_of(2), &mut 1000, &cancel), Err(Cancelled));
}

/// The hardest killers are left to the benchmark.
#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn every_verdict_on_the_sets_is_right() {
    let cancel = Cancel::default();
    for file in std::fs::read_dir(outside_data("variants/sets")).unwrap() {
        let path = file.unwrap().path();
        for line in std::fs::read_to_string(&path).unwrap().lines() {
            let puzzle = crate::format::read_text(line, &cancel).unwrap().puzzles.puzzle(0);
            let facts: serde_json::Value = serde_json::from_str(line).unwrap();
            // Only `killer-hard` may be given up on.
            let is_hard = path.ends_with("killer-hard.jsonl");
            let mut conflicts = if is_hard { 2000 } else { u64::MAX };
            let verdict = search(&puzzle, Wanted::first_of(2), &mut conflicts, &cancel)
                .unwrap()
                .map(|it| Found::from(it).verdict());
            match (verdict, facts["verdict"].as_str()) {
                (None, _) => assert!(is_hard),
                (Some(SizedVerdict::Unique(solution)), None) => {
                    assert_eq!(solution.to_string(), facts["solution"])
                }
                (Some(verdict), expected) => assert_eq!(Some(verdict.word()), expected, "{line}"),
            }
        }
    }
}
