//! The engine as a whole: ratings, soundness, hints and wording.

mod by_rule;
mod examples;
mod hints;
mod killers;
mod notes;
mod pinned;
mod reasons;
pub mod soundness;
mod variants;
mod why;
mod wording;

use itertools::Itertools;

use super::*;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Grid, grid};
use crate::rules::Puzzle;
use crate::solve::solve;
use crate::testing::outside_table;

/// Random minimal puzzles, each with the rating that Sukaku Explainer 1.18 gives it, and our name
/// for its hardest technique.
fn samples() -> impl Iterator<Item = (Grid, &'static str, &'static str)> {
    include_str!("rated.txt").lines().map(|line| (grid(&line[..81]), &line[82..85], &line[86..]))
}

fn sample(hardest: &str) -> Grid {
    samples().find(|sample| sample.2 == hardest).expect("a sample needs that technique").0
}

/// The killers and jigsaws of the examples.
fn variant_samples() -> Vec<Puzzle> {
    let techniques = Technique::ALL.into_iter().filter(|technique| !technique.is_classic());
    let puzzles = techniques.map(|technique| technique.example().expect("each has one").0);
    puzzles.unique_by(|puzzle| (puzzle.rules().clone(), puzzle.givens.to_string())).collect()
}

fn solution(puzzle: &Grid) -> Grid {
    solve(puzzle).solution().expect("a sample has a solution")
}

/// Each step of the ladder through a puzzle.
fn path(puzzle: impl Into<Puzzle>) -> Vec<Lesson> {
    let mut ladder = Ladder::through(&puzzle.into());
    std::iter::from_fn(|| Cancel::never(|cancel| ladder.next_lesson(cancel))).collect()
}

fn first_lesson(technique: &str) -> Lesson {
    let is_wanted = |lesson: &Lesson| lesson.step().technique.name() == technique;
    path(sample(technique)).into_iter().find(is_wanted).expect("the path uses that technique")
}

fn hint(position: &Candidates, target: Option<Cell>) -> Vec<Lesson> {
    with_one_placement(Cancel::never(|cancel| plan(position, target, cancel)))
}

#[test]
fn each_technique_earns_its_rating_on_the_scale() {
    for (puzzle, rating, hardest) in samples() {
        let grade = grade(&puzzle.into(), None, &Cancel::default()).unwrap().unwrap();
        let found = (grade.rating.to_string(), grade.hardest.map(Technique::name));
        assert_eq!(found, (rating.to_owned(), Some(hardest)), "{puzzle}");
    }
}

#[test]
fn a_ceiling_refuses_exactly_the_puzzles_above_it() {
    for (puzzle, ..) in samples() {
        let rating = rate(&puzzle).unwrap();
        let under = |ceiling| grade(&puzzle.into(), Some(ceiling), &Cancel::default()).unwrap();
        assert_eq!(under(rating).map(|grade| grade.rating), Some(rating), "{puzzle}");
        assert_eq!(under(Rating::from_tenths(rating.tenths() - 1)), None, "{puzzle}");
    }
}

#[test]
fn only_a_puzzle_with_one_solution_is_rated() {
    assert_eq!(rate(&Grid::EMPTY), Err(NotUnique::SeveralSolutions));
    assert_eq!(rate(&grid(&format!("11{}", ".".repeat(79)))), Err(NotUnique::NoSolution));
    assert_eq!(rate(&solution(&sample("Pointing"))), Ok(Rating::from_tenths(0)));
}

#[test]
fn a_cancelled_search_says_so() {
    let (cancel, puzzle) = (Cancel::default(), sample("Nishio").into());
    cancel.cancel();
    assert_eq!(grade(&puzzle, None, &cancel), Err(Cancelled));
    assert!(plan(&Candidates::new(&puzzle), None, &cancel).is_err());
    assert!(all_steps(&Candidates::new(&puzzle), &cancel).is_err());
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn ratings_agree_with_sukaku_explainer() {
    let pair = |row: &Vec<String>| {
        let theirs = Rating::from_tenths(row[1].replace('.', "").parse().unwrap());
        (theirs, rate(&grid(&row[0])).unwrap())
    };
    let pairs: Vec<(Rating, Rating)> = outside_table("logic/rated.tsv").iter().map(pair).collect();
    let exact = pairs.iter().filter(|(theirs, ours)| theirs == ours).count();
    assert!(100 * exact > 99 * pairs.len(), "{exact} of {} agree", pairs.len());
    assert!(pairs.iter().all(|(theirs, ours)| theirs.level() == ours.level()));
}
