//! What must hold for every kind of rule, alone and beside another. A new kind is tried here
//! without a line of its own.

use itertools::Itertools;
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::cancel::Cancel;
use crate::format::{self, Form};
use crate::game::Board;
use crate::grid::{Cell, Size, SizedGrid};
use crate::logic::tests::soundness::assert_sound;
use crate::logic::{Ladder, Wording, all_steps};
use crate::rules::kinds::{self, CAGE};
use crate::rules::{Argument, Kind, Place, Puzzle, Rule, Rules};
use crate::solve::{Found, Solver};
use crate::testing::{outside_data, seeded};

fn search(solver: Solver, puzzle: &Puzzle, limit: u64) -> Found<SizedGrid> {
    Cancel::never(|cancel| solver.search_puzzle(puzzle, limit, cancel))
}

fn walk(size: Size, length: usize, random: &mut ChaCha8Rng) -> Vec<Cell> {
    let mut cells = vec![*size.cells().iter().collect_vec().choose(random).unwrap()];
    while cells.len() < length {
        let next = size.cells().iter().filter(|cell| cell.touches(cells[cells.len() - 1]));
        cells.push(*next.collect_vec().choose(random).unwrap());
    }
    cells
}

/// Any rule of this kind. It may be malformed, or have no solution.
fn any_rule(kind: &'static Kind, full: &SizedGrid, random: &mut ChaCha8Rng) -> Rule {
    let (size, length) = (full.size(), random.random_range(2..=5));
    let mut rule = match (kind.place, kind.place.all(size).choose(random)) {
        (_, Some(cells)) => Rule::new(kind, cells.clone()),
        (Place::Area, _) if random.random() => {
            let one_with =
                |digit| *full.cells_with(digit).iter().collect_vec().choose(random).unwrap();
            Rule::new(kind, size.digits().iter().map(one_with).sorted())
        }
        (Place::Area, _) => {
            Rule::new(kind, walk(size, length, random).into_iter().sorted().dedup())
        }
        _ => Rule::new(kind, walk(size, length, random)),
    };
    if kind.is_directed && random.random() {
        rule.cells.reverse();
    }
    match kind.argument {
        Argument::None => {}
        Argument::OptionalNumber(_) if random.random() => {}
        Argument::OptionalNumber(_) | Argument::Number(_) => {
            rule.number = Some(random.random_range(1..size.house_total()))
        }
        Argument::Digits => {
            rule.digits =
                walk(size, length - 1, random).into_iter().filter_map(|it| full[it]).collect()
        }
        Argument::Cells(_) if kind.place == Place::Line => {
            rule.others = rule.cells.drain(..length / 2).collect()
        }
        Argument::Cells(_) => rule.others = walk(size, rule.cells.len(), random),
    }
    rule
}

/// A full grid under some rules of both kinds, on the smallest board that has one.
fn full_puzzle(kinds: [&'static Kind; 2], random: &mut ChaCha8Rng) -> Option<Puzzle> {
    let boards = [6, 9].map(|side| Rules::plain(Size::new(side).unwrap()));
    let (whole, marks): (Vec<_>, Vec<_>) =
        kinds.into_iter().partition(|it| it.place == Place::Board);
    let boards = boards.into_iter().filter(|rules| kinds.iter().all(|kind| rules.can_have(kind)));
    let (mut rules, full) =
        boards.map(|rules| rules.with_all(whole.clone())).find_map(|rules| {
            let cell = walk(rules.size, 1, random)[0];
            let start = SizedGrid::empty(rules.size)
                .with(cell, rules.size.digit(random.random_range(1..=6)));
            let puzzle = Puzzle::new(rules.clone(), start);
            let found = Cancel::never(|cancel| {
                crate::solve::Budget::new(500, 500).search(&puzzle, 1, cancel)
            });
            Some((rules, found?.first?))
        })?;
    for kind in marks {
        let tries = (0..3000).map(|_| any_rule(kind, &full, random));
        let fitting = tries.filter(|rule| rule.check(&rules).is_ok() && rule.allows(&full, &rules));
        for rule in fitting.unique_by(|rule| rule.area()).take(4).collect_vec() {
            let is_taken = |other: &Rule| {
                other.area() == rule.area() || kind == CAGE && other.area().intersects(rule.area())
            };
            if !rules.of(kind).any(is_taken) {
                rules.add(rule);
            }
        }
        // Some grids have no two neighbours that make 5, say.
        rules.has(kind).then_some(())?;
    }
    Some(Puzzle::new(rules, full))
}

fn assert_all_holds(full: &Puzzle, random: &mut ChaCha8Rng) {
    let (size, solution) = (full.size(), full.givens);
    assert_eq!(full.geometry.clashes(solution).next(), None, "{full:?}");
    let cells = size.cells().iter().collect_vec();
    let cells = cells.sample(random, size.area()).copied().collect_vec();

    // The backtracker needs most of a large board given. A wrong given leaves few solutions or none.
    let loose = solution
        .without(cells.iter().take(if size.side() > 6 { 45 } else { 31 }).copied().collect());
    for givens in [loose, loose.with(cells[0], size.digit(2))] {
        let [fast, reference] =
            [Solver::Fast, Solver::Backtrack].map(|it| search(it, &full.with_givens(givens), 60));
        assert_eq!(fast.count, reference.count, "{:?}", full.with_givens(givens));
        assert_eq!(fast.first.and_then(|it| full.geometry.clashes(it).next()), None);
    }

    let puzzle = cells.iter().take(55).fold(full.clone(), |puzzle, &cell| {
        let thinner = puzzle.with_givens(puzzle.givens.with(cell, None));
        if search(Solver::Fast, &thinner, 2).count == 1 { thinner } else { puzzle }
    });
    let mut ladder = Ladder::through(&puzzle);
    let offered = Cancel::never(|cancel| all_steps(ladder.position(), cancel));
    for lesson in
        offered.into_iter().chain(std::iter::from_fn(|| Cancel::never(|it| ladder.next_lesson(it))))
    {
        assert_sound(lesson.step(), &lesson.position(), solution);
        assert!(lesson.explain(Wording::Letters).text.ends_with('.'));
    }

    let board = Board::from(puzzle);
    assert!(!Form::Line.fits(board.rules()) && !Form::Grid.fits(board.rules()));
    let forms = [Form::Json, Form::SudokuPad].into_iter().filter(|form| form.fits(board.rules()));
    for text in forms.map(|form| format::write(&board, form)).chain([format::to_ron(&board)]) {
        let opened = format::read_text(&text, &Cancel::default())
            .unwrap_or_else(|it| panic!("{it}\n{text}"));
        assert_eq!(opened.puzzles.puzzle(0), board.puzzle(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn the_solver_equals_the_backtracker_each_step_is_sound_and_each_form_reads_back(seed: u64) {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        for &kind in kinds::ALL {
            // Some two rules of the whole board have no solution together.
            let other = *kinds::ALL.choose(random).unwrap();
            let full = [other, kind, kind, kind, kind, kind].into_iter().find_map(|it| full_puzzle([kind, it], random));
            assert_all_holds(&full.unwrap_or_else(|| panic!("no grid has {kind:?}")), random);
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn published_puzzles_have_their_solutions_and_mostly_need_no_chain() {
    let (mut all, mut with_no_chain) = (0, 0);
    for line in std::fs::read_to_string(outside_data("rules/ordinary.jsonl")).unwrap().lines() {
        let puzzle = format::read_text(line, &Cancel::default()).unwrap().puzzles.puzzle(0);
        let facts: serde_json::Value = serde_json::from_str(line).unwrap();
        let solution = search(Solver::Fast, &puzzle, 2).verdict().unique().expect(line);
        assert_eq!(solution.to_string(), facts["solution"], "{line}");

        let below_chains = crate::Rating::from_tenths(64);
        let mut ladder = Ladder::new(crate::logic::Candidates::new(&puzzle), Some(below_chains));
        while let Some(step) = Cancel::never(|cancel| ladder.advance(cancel)) {
            let is_true = |it: crate::logic::Candidate| solution[it.cell] == Some(it.digit);
            assert!(
                step.placement.is_none_or(is_true) && !step.eliminations.iter().any(is_true),
                "{line}"
            );
        }
        (all, with_no_chain) =
            (all + 1, with_no_chain + usize::from(ladder.position().open().is_empty()));
    }
    assert!(100 * with_no_chain >= 80 * all, "{with_no_chain} of {all}");
}
