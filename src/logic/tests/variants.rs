//! The same ladder and hints, on boards of other sizes and rules.

use super::hints::assert_leads_to_a_digit;
use super::soundness::assert_sound;
use super::*;
use crate::grid::{CellSet, Size, SizedGrid};
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Cage, Rules};
use crate::solve::judge;
use crate::testing::outside_data;

fn only_solution(puzzle: &Puzzle) -> Option<SizedGrid> {
    Cancel::never(|cancel| judge(puzzle, cancel)).unique()
}

/// Takes givens away from some solution of the rules, `stride` cells apart, while it stays unique.
fn dug(rules: Rules, stride: usize, most: usize) -> Puzzle {
    let (size, blank) = (rules.size, SizedGrid::empty(rules.size));
    let blank = Puzzle::new(rules, blank);
    let full = Cancel::never(|cancel| judge(&blank, cancel)).solution().unwrap();
    let cells = (0..size.area()).filter_map(|nth| size.nth_cell(nth * stride % size.area()));
    cells.take(most).fold(blank.with_givens(full), |puzzle, cell| {
        let thinner = puzzle.with_givens(puzzle.givens.with(cell, None));
        if only_solution(&thinner).is_some() { thinner } else { puzzle }
    })
}

fn of_every_kind() -> Vec<Puzzle> {
    let plain = |side| Rules::plain(Size::new(side).unwrap());
    let across_boxes = |row| CellSet::from(Cell::at(row, 2)) | Cell::at(row + 1, 3);
    let cages = (0..8).map(|row| Cage { cells: across_boxes(row), sum: None }).collect::<Vec<_>>();
    let mut puzzles = variant_samples();
    for rules in [
        plain(4),
        plain(8),
        plain(6).with(DIAGONALS),
        Rules::CLASSIC.with(DIAGONALS),
        Rules::CLASSIC.with(WINDOWS),
        Rules::CLASSIC.with_cages(cages),
    ] {
        puzzles.extend([7, 13, 29].map(|stride| dug(rules.clone(), stride, 70)));
    }
    puzzles.extend([dug(plain(12), 37, 110), dug(plain(16), 37, 170)]);
    puzzles
}

fn assert_explained_to_the_end(puzzle: &Puzzle) {
    let (solution, path) = (only_solution(puzzle).unwrap(), path(puzzle.clone()));
    path.iter().for_each(|lesson| assert_sound(lesson.step(), &lesson.position, solution));
    assert_eq!(path[path.len() - 1].after().grid(), solution);
}

#[test]
fn every_kind_of_puzzle_is_explained_to_its_end() {
    of_every_kind().iter().for_each(assert_explained_to_the_end);
}

#[test]
fn hints_lead_through_every_kind_of_puzzle() {
    for puzzle in of_every_kind() {
        let mut position = Candidates::new(&puzzle);
        let last = position.open().iter().last();
        assert_eq!(Some(assert_leads_to_a_digit(&position, &hint(&position, last)).cell), last);
        while !position.open().is_empty() {
            let way = hint(&position, None);
            assert_leads_to_a_digit(&position, &way);
            position = way[way.len() - 1].after();
        }
        assert_eq!(Some(position.grid()), only_solution(&puzzle));
    }
}

/// The ladder takes only the easiest step, so it would seldom try uniqueness or a chain of sums.
#[test]
fn every_step_on_offer_is_sound_under_every_rule() {
    for puzzle in of_every_kind() {
        let solution = only_solution(&puzzle).unwrap();
        for position in path(puzzle).iter().step_by(25).map(Lesson::position) {
            let offered = Cancel::never(|cancel| all_steps(&position, cancel));
            offered.iter().for_each(|lesson| assert_sound(lesson.step(), &position, solution));
        }
    }
}

#[test]
fn nested_chains_from_leads_are_sound() {
    let givens =
        grid("....4.2.....7...31....93.8........18.........59........7.36....64...7.....3.2....");
    let puzzle = Puzzle::new(Rules::CLASSIC.with(DIAGONALS), givens.into());
    assert!(chains::Forcing::Dynamic(2).follows_leads(&puzzle.geometry));
    let nested =
        path(puzzle.clone()).into_iter().filter(|it| it.step().technique == Technique::NestedChain);
    assert!(nested.count() > 1);
    assert_explained_to_the_end(&puzzle);
}

#[test]
fn a_chain_follows_sums() {
    let (puzzle, lesson) = Technique::CagePair.example().unwrap();
    let (dynamic, cancel) = (chains::Forcing::Dynamic(0), Cancel::default());
    let steps =
        chains::forcing_chains(&lesson.position, dynamic, Rating::HIGHEST, &cancel).unwrap();
    let solution = only_solution(&puzzle).unwrap();
    steps.iter().for_each(|step| assert_sound(step, &lesson.position, solution));
    assert!(steps.iter().any(|step| step.proof().unwrap().inner_steps().next().is_some()));
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_sets_of_variants_are_explained_to_their_ends() {
    let sets = "4x4 6x6 8x8 12x12 16x16-easy diagonal windoku jigsaw jigsaw-x mixed killer \
        killer-6x6 killer-x killer-jigsaw";
    for set in sets.split(' ') {
        let text = std::fs::read_to_string(outside_data(&format!("variants/sets/{set}.jsonl")));
        // The benchmark takes them all.
        for line in text.unwrap().lines().step_by(5) {
            let opened = crate::format::read_text(line, &Cancel::default()).unwrap();
            assert_explained_to_the_end(&opened.puzzles.puzzle(0));
        }
    }
}
