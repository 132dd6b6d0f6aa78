//! A position in which to find one technique, and the judging of a person's answer.

use std::sync::Arc;

use itertools::Itertools;

use super::chains::{Forcing, forcing_chains};
use super::patterns::single_for;
use super::plan::{as_hint, effort};
use super::{
    Candidate, Candidates, ChainKind, Lesson, Rating, Rung, Step, Technique, Wording,
    alternating_chains,
};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::SizedGrid;

pub struct Drill {
    position: Arc<Candidates>,
    solution: SizedGrid,
    /// Every step that answers it. The first is the plainest of the very technique.
    instances: Vec<Step>,
    /// The steps of other common techniques, easiest first.
    others: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Answer {
    Place(Candidate),
    CrossOut(Candidate),
}

#[derive(Debug)]
pub enum Judgement {
    /// It follows from this instance of the technique.
    Found(Lesson),
    /// It follows from this other technique, and not from the one that is sought.
    ByAnother(Technique),
    /// The solution agrees, but no step that was looked for shows it.
    Unproved,
    Wrong,
}

impl Drill {
    /// `None` if the position has no instance of the technique.
    pub fn new(
        technique: Technique,
        position: &Candidates,
        solution: SizedGrid,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let ceiling = technique.rating().max(Technique::UniqueLoop.rating());
        let (mut instances, mut others) = (chains(technique, position, cancel)?, Vec::new());
        for (rung, floor) in Rung::all(position.geometry()) {
            cancel.check()?;
            if floor <= ceiling && rung != Rung::Alternating {
                for step in rung.steps(position) {
                    let is_sought = is_instance(&step, technique, position);
                    if is_sought { &mut instances } else { &mut others }.push(step);
                }
            }
        }
        instances.sort_by_cached_key(|step| (step.technique != technique, effort(step)));
        let has_one = instances.first().is_some_and(|step| step.technique == technique);
        Ok(has_one.then(|| Self { position: position.clone().into(), solution, instances, others }))
    }

    pub fn position(&self) -> &Candidates {
        &self.position
    }

    /// The instance to show to someone who gives up.
    pub fn plainest(&self) -> Lesson {
        self.lesson(&self.instances[0])
    }

    pub fn judge(&self, answer: Answer) -> Judgement {
        let is_true = match answer {
            Answer::Place(it) => self.solution[it.cell] == Some(it.digit),
            Answer::CrossOut(it) => self.solution[it.cell] != Some(it.digit),
        };
        if !is_true {
            return Judgement::Wrong;
        }
        let gives_it = |step: &&Step| self.gives(step, answer);
        match (self.instances.iter().find(gives_it), self.others.iter().find(gives_it)) {
            (Some(step), _) => Judgement::Found(self.lesson(step)),
            (_, Some(step)) => Judgement::ByAnother(step.technique),
            _ => Judgement::Unproved,
        }
    }

    fn lesson(&self, step: &Step) -> Lesson {
        Lesson::new(as_hint(step.clone(), &self.position), self.position.clone())
    }

    /// A player may cross out what a step rules out, or go straight on to the single that it leaves.
    fn gives(&self, step: &Step, answer: Answer) -> bool {
        let hint = as_hint(step.clone(), &self.position);
        [step, &hint].into_iter().any(|step| match (answer, step.placement) {
            (Answer::Place(digit), Some(placed)) => digit == placed,
            (Answer::CrossOut(victim), Some(placed)) => victim.cell == placed.cell,
            (Answer::CrossOut(victim), None) => step.eliminations.contains(victim),
            (Answer::Place(digit), None) => {
                let mut after = Candidates::clone(&self.position);
                step.apply_to(&mut after);
                single_for(&after, digit).is_some() && single_for(&self.position, digit).is_none()
            }
        })
    }
}

/// The scale counts some patterns as small wings that no player would call by that name.
fn is_instance(step: &Step, technique: Technique, position: &Candidates) -> bool {
    step.technique == technique
        && (!matches!(technique, Technique::XyWing | Technique::XyzWing)
            || step.explain(position, Wording::Places).name == technique.name())
}

/// The chains that answer a drill. A search keeps only the shortest chain to each conclusion, which
/// may hide the one that a person found, so every chain with the same kinds of link counts.
fn chains(
    technique: Technique,
    position: &Candidates,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let alternating = |kinds: &[ChainKind]| {
        let searches = kinds.iter().cartesian_product([true, false]);
        let found = |(&kind, cycles)| alternating_chains(position, kind, cycles, Rating::HIGHEST);
        Ok(searches.flat_map(found).collect())
    };
    let forcing = |forcing| forcing_chains(position, forcing, Rating::HIGHEST, cancel);
    match technique {
        Technique::XCycle | Technique::XChain => alternating(&[ChainKind::OneDigit]),
        Technique::YCycle => alternating(&[ChainKind::Pairs]),
        Technique::Cycle | Technique::Chain => alternating(&[ChainKind::Pairs, ChainKind::Mixed]),
        Technique::Nishio => forcing(Forcing::Nishio),
        Technique::CellForcingChain | Technique::HouseForcingChain => forcing(Forcing::Multiple),
        Technique::DynamicChain => forcing(Forcing::Dynamic(0)),
        Technique::DynamicChainWithPatterns => forcing(Forcing::Dynamic(1)),
        Technique::NestedChain => forcing(Forcing::Dynamic(2)),
        _ => Ok(Vec::new()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, grid};
    use crate::solve::judge;
    use crate::testing::{CLASSIC, cell, digit};

    fn drill(technique: Technique) -> Drill {
        let (cancel, (puzzle, lesson)) = (Cancel::default(), technique.example().unwrap());
        let solution = judge(&puzzle, &cancel).unwrap().unique().unwrap();
        Drill::new(technique, &lesson.position(), solution, &cancel).unwrap().unwrap()
    }

    fn is_a_skyscrapers_victim(board: &Candidates, Candidate { cell, digit }: Candidate) -> bool {
        let sees = |other: Cell| board.geometry().peers(cell).contains(other);
        let ways: [fn(Cell) -> (usize, usize); 2] =
            [|it| (it.row(), it.column()), |it| (it.column(), it.row())];
        ways.into_iter().any(|place| {
            let lines = board.places(digit).iter().into_group_map_by(|&it| place(it).0);
            let pairs = lines.values().filter(|it| it.len() == 2 && !it.contains(&cell));
            let links = pairs.flat_map(|it| [(it[0], it[1]), (it[1], it[0])]).collect_vec();
            links.iter().array_combinations().any(|[&(foot, top), &(other_foot, other_top)]| {
                place(foot).1 == place(other_foot).1
                    && place(top).1 != place(other_top).1
                    && sees(top)
                    && sees(other_top)
            })
        })
    }

    #[test]
    fn a_crossing_out_is_accepted_exactly_when_some_skyscraper_gives_it() {
        let mut accepted = 0;
        for seed in 0..12 {
            let made = crate::generate::drill(Technique::Skyscraper, seed, &Cancel::default());
            let (_, drill) = made.unwrap().unwrap();
            for victim in drill.position.all().iter() {
                let is_found = matches!(drill.judge(Answer::CrossOut(victim)), Judgement::Found(_));
                assert_eq!(is_found, is_a_skyscrapers_victim(&drill.position, victim), "{seed}");
                accepted += usize::from(is_found);
            }
        }
        assert!(accepted > 12);
    }

    #[test]
    fn a_true_answer_is_told_from_a_false_one_and_from_another_techniques() {
        let (cancel, puzzle) = (Cancel::default(), grid(CLASSIC).into());
        let solution = judge(&puzzle, &cancel).unwrap().unique().unwrap();
        let new = |it| Drill::new(it, &Candidates::new(&puzzle), solution, &cancel).unwrap();
        let drill = new(Technique::NakedSingle).unwrap();
        let at = |row, column, value| Candidate::new(cell(row, column), digit(value));
        let place = |row, column, value| drill.judge(Answer::Place(at(row, column, value)));
        for (row, column, value) in [(5, 5, 5), (7, 6, 7), (7, 9, 4), (8, 8, 3)] {
            let Judgement::Found(lesson) = place(row, column, value) else { panic!("{row}") };
            assert_eq!(lesson.step().placement, Some(at(row, column, value)));
        }
        assert!(matches!(place(1, 6, 8), Judgement::ByAnother(Technique::HiddenSingle)));
        assert!(matches!(place(1, 3, 1), Judgement::Wrong));
        assert!(matches!(drill.judge(Answer::CrossOut(at(1, 3, 4))), Judgement::Wrong));
        assert!(new(Technique::LastCell).is_none());
    }

    #[test]
    fn a_lucky_guess_is_not_accepted() {
        let drill = drill(Technique::XyWing);
        let truths = drill.solution.only(drill.position.open());
        let guesses = truths
            .digits()
            .map(|(cell, digit)| drill.judge(Answer::Place(Candidate { cell, digit })));
        let unproved = guesses.filter(|it| matches!(it, Judgement::Unproved)).count();
        assert!(2 * unproved > drill.position.open().len());
    }

    #[test]
    fn a_unique_rectangle_is_answered_by_its_digit_or_by_crossing_out() {
        let drill = drill(Technique::UniqueRectangle);
        let is_found = |answer| matches!(drill.judge(answer), Judgement::Found(_));
        for step in &drill.instances {
            assert!(step.eliminations.iter().map(Answer::CrossOut).all(is_found));
            assert!(drill.lesson(step).step().placement.map(Answer::Place).is_none_or(is_found));
        }
    }

    #[test]
    fn every_example_below_the_dynamic_chains_makes_a_drill_that_takes_its_own_answer() {
        let is_quick = |it: &Technique| it.rating() < Technique::DynamicChain.rating();
        for technique in Technique::ALL.into_iter().filter(is_quick) {
            let drill = drill(technique);
            let lesson = drill.plainest();
            let Step { placement, eliminations, .. } = lesson.step();
            for answer in
                eliminations.iter().map(Answer::CrossOut).chain(placement.map(Answer::Place))
            {
                assert!(matches!(drill.judge(answer), Judgement::Found(_)), "{technique:?}");
            }
        }
    }
}
