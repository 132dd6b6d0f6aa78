//! Digests of every classic step and rating, which are a promise. Wording is no part of them.

use std::fmt::Write;

use super::*;
use crate::solve::count;

/// FNV-1a, since the standard library's hasher may change.
fn digest(puzzles: impl IntoIterator<Item = Grid>) -> u64 {
    let mut text = String::new();
    for puzzle in puzzles {
        let mut hardest = Rating::from_tenths(0);
        for step in path(puzzle).iter().map(Lesson::step) {
            write!(text, "{} {}", step.technique.name(), step.rating).unwrap();
            for (sign, it) in (step.placement.into_iter().map(|it| ('=', it)))
                .chain(step.eliminations.iter().map(|it| ('-', it)))
            {
                write!(text, " {}{sign}{}", it.cell, it.digit).unwrap();
            }
            text.push('\n');
            hardest = hardest.max(step.rating);
        }
        writeln!(text, "{hardest}").unwrap();
    }
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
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
    assert_eq!(digest(samples().map(|sample| sample.0)), 0x85ee_d8df_2230_3ca9);
}

#[test]
fn the_steps_of_seeded_puzzles_never_change() {
    let solutions: Vec<Grid> = samples().map(|sample| solution(&sample.0)).collect();
    let puzzles = solutions.iter().cycle().zip(0..400).map(|(&full, seed)| dug(full, seed));
    assert_eq!(digest(puzzles), 0xb6ff_067a_2451_de1b);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_steps_of_the_rated_puzzles_never_change() {
    assert_eq!(
        digest(outside_table("logic/rated.tsv").iter().map(|row| grid(&row[0]))),
        0xdb23_1fdd_e03c_3683
    );
}
