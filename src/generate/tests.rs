use itertools::{Itertools, iproduct};

use super::*;
use crate::grid::Size;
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
        assert_eq!(
            puzzle.sized().filled(),
            puzzle.sized().filled().iter().map(|it| Size::CLASSIC.opposite(it)).collect()
        );
    }
}

#[test]
fn easy_puzzles_have_as_many_clues_as_a_daily_paper() {
    let counts = (0..60).map(|seed| generate(Level::Easy, seed).sized().filled().len());
    assert_eq!(counts.sorted().dedup().collect_vec(), [32, 33, 34, 35, 36]);
}

#[test]
fn no_two_seeds_places_or_levels_share_a_pattern_or_a_solution() {
    let choices = iproduct!([Level::Easy, Level::Medium], 0..5, 0..5);
    let puzzles = choices.map(|(level, seed, index)| nth(level, seed, index)).collect_vec();
    assert!(puzzles.iter().map(|it| it.sized().filled()).all_unique());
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

fn recipe(side: usize, rules: &str) -> Recipe {
    let names = [('x', "diagonal"), ('w', "windoku"), ('j', "jigsaw"), ('k', "killer")];
    let names = names.into_iter().filter(|it| rules.contains(it.0)).map(|it| it.1);
    names.fold(Recipe::plain(Size::new(side).unwrap()), Recipe::with)
}

#[test]
fn every_variant_is_unique_of_its_level_and_well_made() {
    use Level::{Easy, Hard, Medium};
    let cancel = Cancel::default();
    let plain = (4..=16).map(|side| (side, "", Easy));
    let others = [
        (6, "k", Easy),
        (6, "jk", Medium),
        (7, "x", Medium),
        (9, "k", Easy),
        (9, "k", Hard),
        (9, "w", Hard),
        (9, "xj", Medium),
        (12, "j", Medium),
    ];
    for (side, rules, level) in plain.chain(others) {
        let puzzle = recipe(side, rules).nth_puzzle(level, 5, 0, &cancel).unwrap();
        let (size, cages) = (puzzle.size(), puzzle.rules().cages().collect::<Vec<_>>());
        assert_eq!(
            Recipe::of(puzzle.rules()).switched(JIGSAW, rules.contains('j')),
            recipe(side, rules)
        );
        assert!(crate::solve::judge(&puzzle, &cancel).unwrap().unique().is_some(), "{puzzle:?}");
        assert_eq!(crate::logic::level(&puzzle, &cancel), Ok(level), "{puzzle:?}");
        assert!(
            puzzle
                .rules()
                .region_cells()
                .into_iter()
                .all(|it| it.len() == side && size.is_connected(it))
        );
        assert!(cages.iter().all(|cage| cage.cells.has_several() && size.is_connected(cage.cells)));
        if rules.contains('k') {
            assert_eq!(puzzle.rules().caged_cells(), size.cells());
            assert!(level == Easy || puzzle.givens.is_empty());
            let turned = |cell| size.opposite(cell);
            let mut images = cages.iter().map(|cage| cage.cells.iter().map(turned).collect());
            assert!(images.all(|image| cages.iter().any(|cage| cage.cells == image)));
            assert!(side < 9 || cages.iter().any(|cage| cage.cells.len() >= 6));
        }
    }
}

#[test]
fn a_seed_repeats_a_variant() {
    let make = |seed| recipe(6, "jk").nth_puzzle(Level::Medium, seed, 0, &Cancel::default());
    assert!(make(1) == make(1) && make(1) != make(2));
}

#[test]
fn what_cannot_be_made_is_refused_by_its_cause() {
    let refusal = |recipe: Recipe, level| recipe.check(level).unwrap_err().to_string();
    assert!(refusal(recipe(6, "w"), Level::Easy).contains("no room for windows"));
    assert!(refusal(recipe(4, ""), Level::Hard).contains("harder than easy"));
}

#[test]
fn each_further_variant_is_unique_of_its_level_and_needed() {
    let cancel = &Cancel::default();
    for variant in &VARIANTS[4..] {
        let puzzle = Recipe::CLASSIC.with(variant).nth_puzzle(Level::Medium, 5, 0, cancel).unwrap();
        assert_eq!(puzzle.rules().variant_names(), [*variant]);
        assert!(crate::solve::judge(&puzzle, cancel).unwrap().unique().is_some(), "{puzzle:?}");
        assert_eq!(crate::logic::level(&puzzle, cancel), Ok(Level::Medium), "{puzzle:?}");
        assert_eq!(crate::count(&puzzle.givens.classic().unwrap(), 2), 2, "{puzzle:?}");

        let marked: crate::grid::CellSet =
            puzzle.rules().list().iter().map(|it| it.area()).collect();
        let is_kept_by =
            |image: fn(Cell) -> Cell| marked.iter().map(image).all(|it| marked.contains(it));
        let is_symmetric = is_kept_by(|it| Size::CLASSIC.opposite(it))
            || is_kept_by(|it| Cell::at(it.row(), 8 - it.column()));
        assert!(is_symmetric, "{puzzle:?}");
    }
}

#[test]
fn an_easy_even_odd_puzzle_is_refused_without_a_search() {
    // Any search would stop at this, with another error.
    let cancel = Cancel::default();
    cancel.cancel();
    let made = Recipe::CLASSIC.with("even-odd").nth_puzzle(Level::Easy, 1, 0, &cancel);
    assert!(matches!(made, Err(GenerateError::NotFound(Level::Easy))), "{made:?}");
}
