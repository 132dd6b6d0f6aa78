//! Digests of every classic step and rating, which are a promise. Wording is no part of them.

use std::fmt::Write;

use super::*;
use crate::solve::count;

/// FNV-1a, since the standard library's hasher may change.
fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// A line for each step, and one for the rating.
fn steps_of(puzzle: Grid) -> String {
    let (mut text, mut hardest) = (String::new(), Rating::from_tenths(0));
    for step in path(puzzle).iter().map(Lesson::step) {
        write!(text, "{} {}", step.technique.name(), step.rating).unwrap();
        let placed = step.placement.into_iter().map(|it| ('=', it));
        for (sign, it) in placed.chain(step.eliminations.iter().map(|it| ('-', it))) {
            write!(text, " {}{sign}{}", it.cell, it.digit).unwrap();
        }
        text.push('\n');
        hardest = hardest.max(step.rating);
    }
    text + &format!("{hardest}\n")
}

/// A digest cannot tell where it changed. So `pinned/NAME.txt` has a line for each puzzle, with a
/// letter for each step, made from that step's own digest. NINEFOLD_RENEW writes it anew.
fn assert_pinned(name: &str, puzzles: impl IntoIterator<Item = Grid>, expected: u64) {
    let paths = puzzles.into_iter().map(|puzzle| (puzzle, steps_of(puzzle))).collect_vec();
    let letter = |step: &str| char::from(b'a' + (digest(step) % 26) as u8);
    let file = format!("{}/src/logic/tests/pinned/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("NINEFOLD_RENEW").is_some() {
        let lines = paths.iter().flat_map(|(_, steps)| steps.lines().map(letter).chain(['\n']));
        std::fs::write(&file, lines.collect::<String>()).unwrap();
    }
    for ((puzzle, steps), letters) in
        paths.iter().zip(std::fs::read_to_string(file).unwrap().lines())
    {
        for ((step, pinned), number) in steps.lines().zip(letters.chars()).zip(1..) {
            assert!(letter(step) == pinned, "Step {number} of {puzzle} has changed, to: {step}");
        }
    }
    assert_eq!(digest(&paths.iter().map(|path| &path.1).join("")), expected);
}

/// A minimal puzzle, dug in an order that the seed alone decides.
fn dug(mut puzzle: Grid, seed: u64) -> Grid {
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.sort_by_key(|cell| {
        let mixed = (seed * 81 + cell.index() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    });
    for cell in cells {
        if count(&puzzle.with(cell, None), 2) == 1 {
            puzzle[cell] = None;
        }
    }
    puzzle
}

#[test]
fn the_steps_of_the_samples_never_change() {
    assert_pinned("samples", samples().map(|sample| sample.0), 0x85ee_d8df_2230_3ca9);
}

#[test]
fn the_steps_of_seeded_puzzles_never_change() {
    let solutions: Vec<Grid> = samples().map(|sample| solution(&sample.0)).collect();
    let puzzles = solutions.iter().cycle().zip(0..400).map(|(&full, seed)| dug(full, seed));
    assert_pinned("seeded", puzzles, 0xb6ff_067a_2451_de1b);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_steps_of_the_rated_puzzles_never_change() {
    assert_pinned(
        "rated",
        outside_table("logic/rated.tsv").iter().map(|row| grid(&row[0])),
        0xdb23_1fdd_e03c_3683,
    );
}
