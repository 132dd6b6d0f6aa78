//! The solvers, held to each other, to the rules, and to a budget of guesses.

use std::sync::LazyLock;
use std::time::Duration;

use itertools::Itertools;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Digit, Grid, grid};
use crate::rules::Geometry;
use crate::solve::*;
use crate::testing::{outside_data, outside_table, seeded};

/// Boards found by hill climbing against this solver, whole or with a part of its rescue left out.
const STALLS: &str = include_str!("stalls.tsv");

/// About a millisecond of guessing.
const MOST_GUESSES: u64 = 1200;

static FULL: LazyLock<Grid> = LazyLock::new(|| {
    grid(
        "534678912 672195348 198342567
         859761423 426853791 713924856
         961537284 287419635 345286179",
    )
});

fn random(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// What every instruction set finds, once they are seen to agree and to keep the rules.
fn search_on_every_path(puzzles: &[Grid], limit: u64) -> Findings {
    let search = |set: &InstructionSet| Cancel::never(|stop| set.search_all(puzzles, limit, stop));
    let mut reports = InstructionSet::available().iter().map(search);
    let portable = reports.next().unwrap();
    reports.for_each(|report| assert_eq!(report.found, portable.found));
    for (puzzle, found) in puzzles.iter().zip_eq(&portable.found) {
        assert_eq!(found.first.is_some(), found.count > 0, "{puzzle}");
        if let Some(solution) = found.first {
            assert_eq!(solution.sized().filled().len(), 81, "{puzzle}");
            assert_eq!(Geometry::classic().clashes(solution.sized()).count(), 0, "{puzzle}");
            assert_eq!(solution.sized().only(puzzle.sized().filled()), puzzle.sized());
        }
    }
    portable
}

fn counts(puzzles: &[Grid], limit: u64) -> Vec<u64> {
    search_on_every_path(puzzles, limit).found.iter().map(|found| found.count).collect()
}

/// A full grid less some cells, and with some cells overwritten by any digit at all.
fn damaged(seed: u64, blanks: usize, typos: usize) -> Grid {
    let random = &mut random(seed);
    let full = first_solution(&with_more_givens(Grid::EMPTY, 5, random)).unwrap();
    let mut puzzle = shuffled(&full, random)
        .sized()
        .only(Cell::all().sample(random, 81 - blanks).into_iter().collect())
        .classic()
        .unwrap();
    for cell in Cell::all().sample(random, typos) {
        puzzle[cell] = Digit::all().choose(random);
    }
    puzzle
}

fn assert_no_stall(board: Grid, verdict: &str, shuffles: usize) {
    assert_eq!(search_on_every_path(&[board], 2).found[0].verdict().word(), verdict, "{board}");
    let random = &mut random(1);
    for board in (0..shuffles).map(|_| shuffled(&board, random)).chain([board]) {
        let fastest = InstructionSet::fastest_for(1);
        let report = Cancel::never(|cancel| fastest.search_all(&[board], 2, cancel));
        assert_eq!(report.found[0].verdict().word(), verdict, "{board}");
        assert!(report.guesses <= MOST_GUESSES, "{board} took {} guesses", report.guesses);
    }
}

fn stalls() -> impl Iterator<Item = (Grid, &'static str)> {
    let fields = |row: &'static str| row.split('\t').next_tuple().unwrap();
    STALLS.lines().skip(1).map(fields).map(|(board, verdict)| (grid(board), verdict))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn counts_match_the_reference_solver(
        seed: u64, blanks in 0..54usize, typos in 0..3usize, limit in 0..40u64,
    ) {
        let puzzle = damaged(seed, blanks, typos);
        let reference = Cancel::never(|cancel| Solver::Backtrack.search(&puzzle, limit, cancel));
        prop_assert_eq!(counts(&[puzzle], limit), [reference.count]);
    }

    #[test]
    fn a_shuffle_keeps_the_count(seed: u64, blanks in 45..62usize, typos in 0..2usize) {
        let puzzle = damaged(seed, blanks, typos);
        let counts = counts(&[puzzle, shuffled(&puzzle, &mut random(seed))], 50);
        prop_assert_eq!(counts[0], counts[1]);
    }
}

#[test]
fn a_result_does_not_depend_on_the_rest_of_the_batch() {
    let random = &mut random(2);
    let sparse = (0..100).map(|_| sparse_board(random));
    let nearly_valid = (0..100).map(|seed| damaged(seed, 55, seed as usize % 2));
    let boards = sparse.interleave(nearly_valid).interleave(stalls().map(|stall| stall.0));
    let boards = boards.collect_vec();
    for limit in [2, 30] {
        let alone = |board| Cancel::never(|cancel| Solver::Fast.search(board, limit, cancel));
        let alone = boards.iter().map(alone).collect_vec();
        assert_eq!(search_on_every_path(&boards, limit).found, alone);
    }
}

#[test]
fn any_two_givens_that_clash_leave_no_solution() {
    let five = Digit::new(5);
    let clashes = Cell::all().flat_map(|cell| {
        Geometry::classic()
            .peers(cell)
            .iter()
            .map(move |peer| Grid::EMPTY.with(cell, five).with(peer, five))
    });
    let report = search_on_every_path(&clashes.collect_vec(), 2);
    assert!(report.found.iter().all(|found| found.count == 0));
    assert_eq!(report.guesses, 0);
}

#[test]
fn a_full_grid_is_its_own_solution_unless_a_digit_is_wrong() {
    assert_eq!(solve(&FULL), Verdict::Unique(*FULL));
    let changes = Cell::all().cartesian_product(Digit::all());
    let wrong = changes.map(|(cell, digit)| FULL.with(cell, Some(digit)));
    assert_eq!(counts(&wrong.filter(|grid| *grid != *FULL).collect_vec(), 2), [0; 81 * 8]);
}

#[test]
fn swapping_two_cells_of_a_box_breaks_a_full_grid() {
    let pairs = Cell::all().cartesian_product(Cell::all());
    let pairs = pairs
        .filter(|(a, b)| a < b && (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3));
    let swapped = pairs.map(|(a, b)| FULL.with(a, FULL[b]).with(b, FULL[a])).collect_vec();
    assert_eq!(counts(&swapped, 2), [0; 9 * 36]);
}

#[test]
fn a_large_count_is_the_sum_of_its_parts() {
    let mut puzzles = (0..100).map(|seed| damaged(seed, 55, 0));
    let puzzle = puzzles.find(|puzzle| (3000..9000).contains(&count(puzzle, 9000))).unwrap();
    let blank = puzzle.sized().blanks().first().unwrap();
    let parts = Digit::all().map(|digit| puzzle.with(blank, Some(digit))).collect_vec();
    let whole = count(&puzzle, u64::MAX);
    assert_eq!(counts(&parts, u64::MAX).iter().sum::<u64>(), whole);
}

#[test]
fn a_limit_of_zero_and_an_empty_batch_find_nothing() {
    assert_eq!(counts(&[*FULL, Grid::EMPTY], 0), [0, 0]);
    assert!(counts(&[], 2).is_empty());
}

#[test]
fn an_endless_count_can_be_cancelled() {
    for solver in [Solver::Fast, Solver::Portable, Solver::Backtrack] {
        let cancel = Cancel::default();
        std::thread::scope(|scope| {
            let counting = scope.spawn(|| solver.search(&Grid::EMPTY, u64::MAX, &cancel));
            std::thread::sleep(Duration::from_millis(5));
            cancel.cancel();
            assert_eq!(counting.join().unwrap(), Err(Cancelled));
        });
    }
}

#[test]
fn boards_that_were_bred_to_stall_take_few_guesses() {
    stalls().for_each(|(board, verdict)| assert_no_stall(board, verdict, 3));
}

#[test]
fn sparse_boards_take_about_a_guess_for_every_three_blanks() {
    let random = &mut random(3);
    let boards = (0..1000).map(|_| sparse_board(random)).collect_vec();
    assert!(search_on_every_path(&boards, 1).guesses < 22 * 1000);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_published_counts_are_right() {
    let table = std::fs::read_to_string(outside_data("puzzles/counts.tsv")).unwrap();
    let rows = table.lines().map(|row| row.split_once('\t').unwrap());
    let (puzzles, expected): (Vec<_>, Vec<_>) =
        rows.map(|(puzzle, count)| (grid(puzzle), count.parse::<u64>().unwrap())).unzip();
    assert_eq!(puzzles.len(), 43);
    assert_eq!(counts(&puzzles, u64::MAX), expected);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_published_worst_cases_take_few_guesses() {
    let rows = outside_table("puzzles/worst-cases.tsv");
    assert_eq!(rows.len(), 33);
    rows.iter().for_each(|row| assert_no_stall(grid(&row[1]), &row[2], 100));
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_published_puzzles_have_one_solution_and_take_few_guesses() {
    let guesses_each = [
        ("easy", 0.1),
        ("generated", 1.5),
        ("17-clue", 1.0),
        ("top1465", 13.0),
        ("hardest-11plus", 100.0),
        ("hardest-1106", 180.0),
    ];
    for (set, most) in guesses_each {
        let text = std::fs::read_to_string(outside_data(&format!("puzzles/{set}.txt"))).unwrap();
        let random = &mut random(4);
        let lines = text.lines().sample(random, if most < 50.0 { 5000 } else { 375 });
        let puzzles = lines.iter().map(|line| shuffled(&grid(line), random)).collect_vec();
        let report = search_on_every_path(&puzzles, 2);
        assert!(report.found.iter().all(|found| found.count == 1), "{set}");
        assert!((report.guesses as f64) < most * puzzles.len() as f64, "{set}");
    }
}
