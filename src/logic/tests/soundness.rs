//! No step contradicts the solution or outruns its reason, in any position that a player can reach.

use proptest::prelude::*;

use super::reasons::assert_holds;
use super::*;
use crate::grid::SizedGrid;
use crate::logic::chains::{Forcing, forcing_chains};
use crate::testing::seeded;

pub fn assert_sound(step: &Step, position: &Candidates, solution: impl Into<SizedGrid>) {
    let solution = solution.into();
    let text = step.explain(position, Wording::Places).full_text();
    let is_true = |it: Candidate| solution[it.cell] == Some(it.digit);
    let is_candidate = |it: Candidate| position.digits(it.cell).contains(it.digit);
    assert_ne!(step.placement.is_some(), !step.eliminations.is_empty(), "{text}");
    assert!(step.placement.is_none_or(|it| is_candidate(it) && is_true(it)), "{text}");
    assert!(step.eliminations.iter().all(|it| is_candidate(it) && !is_true(it)), "{text}");
    assert_holds(step, position);
}

#[test]
fn every_path_is_sound_and_reaches_the_solution() {
    for (puzzle, ..) in samples() {
        let (solution, path) = (solution(&puzzle), path(puzzle));
        path.iter().for_each(|lesson| assert_sound(lesson.step(), &lesson.position, solution));
        assert_eq!(path[path.len() - 1].after().grid(), solution.into());
    }
}

#[test]
fn chains_nested_in_chains_are_sound() {
    let puzzle = sample("Dynamic forcing chain");
    let position = first_lesson("Dynamic forcing chain").position();
    for (level, sign) in
        [(1, "rules out"), (2, "Trying"), (3, "Trying"), (4, "Trying"), (5, "Trying")]
    {
        let steps =
            forcing_chains(&position, Forcing::Dynamic(level), Rating::HIGHEST, &Cancel::default())
                .unwrap();
        steps.iter().for_each(|step| assert_sound(step, &position, solution(&puzzle)));
        let nests =
            |step: &Step| step.explain(&position, Wording::Places).full_text().contains(sign);
        assert!(steps.iter().any(nests), "level {level} nests nothing");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// A player may cross out any false candidates, in an order that no ladder would.
    #[test]
    fn every_rung_is_sound_whatever_was_crossed_out(
        which: prop::sample::Index,
        when: prop::sample::Index,
        crossed_out in prop::collection::vec(any::<prop::sample::Index>(), 0..60),
    ) {
        let puzzles: Vec<Grid> = samples().map(|sample| sample.0).collect();
        let puzzle = which.get(&puzzles);
        let (solution, path) = (solution(puzzle), path(*puzzle));
        let mut position = Candidates::clone(&when.get(&path).position);
        let candidates: Vec<Candidate> = position.all().iter().collect();
        for &candidate in crossed_out.iter().map(|index| index.get(&candidates)) {
            if solution[candidate.cell] != Some(candidate.digit) {
                position.eliminate(candidate);
            }
        }
        let chains = [ChainKind::OneDigit, ChainKind::Pairs, ChainKind::Mixed]
            .map(|kind| alternating_chains(&position, kind, true, Rating::HIGHEST));
        let patterns = Rung::all(position.geometry()).flat_map(|(rung, _)| rung.steps(&position));
        for step in patterns.chain(chains.into_iter().flatten()) {
            assert_sound(&step, &position, solution);
        }
    }
}
