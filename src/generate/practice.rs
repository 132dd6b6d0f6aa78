//! Puzzles that need one technique and nothing harder, and positions to drill it in.
//!
//! Few random puzzles have a given technique as their hardest, but many more use it on the way to
//! something harder. So wherever the ladder meets a harder step, a clue is added to get round it.

use super::dice::Dice;
use super::{GenerateError, Recipe, dug, filled};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, CellSet, Grid, SizedGrid};
use crate::logic::{Candidates, Drill, Ladder, Level, Rating, Technique};
use crate::rules::Puzzle;
use crate::solve::{Solver, judge};

pub struct Practice {
    pub puzzle: Puzzle,
    /// The position in which the technique is needed.
    pub spot: Candidates,
}

/// Work is counted, and not timed, so that a seed repeats. This much takes a few seconds.
const MOST_WORK: u64 = 8_000_000;

/// How far above its lowest rating a technique's steps are sought, in tenths.
const SPREAD: u8 = 6;

/// Until the technique turns up, so many clues are tried for one that leaves the puzzle hard.
const MOST_CLUES_TRIED: usize = 3;

/// A seed's puzzle number `index` whose hardest step is of this technique, unless it is too rare.
pub fn practice(
    technique: Technique,
    seed: u64,
    index: u64,
    cancel: &Cancel,
) -> Result<Option<Practice>, Cancelled> {
    within(MOST_WORK, technique, [seed, index], cancel)
}

fn within(
    most_work: u64,
    technique: Technique,
    [seed, index]: [u64; 2],
    cancel: &Cancel,
) -> Result<Option<Practice>, Cancelled> {
    let dice = Dice::new([seed, index, u64::MAX]);
    let mut maker = PracticeMaker { technique, dice, work: 0, cancel };
    while maker.work < most_work {
        let Some((puzzle, solution)) = maker.random_puzzle()? else { break };
        if let made @ Some(_) = maker.eased(puzzle, &solution)? {
            return Ok(made);
        }
    }
    Ok(None)
}

/// A position that has the technique, with its puzzle, unless it is too rare. As a rule nothing
/// easier applies there, but some techniques are hardly ever the easiest.
pub fn drill(
    technique: Technique,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<(Puzzle, Drill)>, Cancelled> {
    let dice = Dice::new([seed, 0, u64::MAX - 1]);
    let mut maker = PracticeMaker { technique, dice, work: 0, cancel };
    while maker.work < MOST_WORK {
        let Some((puzzle, solution)) = maker.random_puzzle()? else { break };
        if let Some(drill) = maker.drill_in(&puzzle, solution)? {
            return Ok(Some((puzzle, drill)));
        }
    }
    Ok(None)
}

/// The position of the technique's worked example.
pub fn drill_of_example(
    technique: Technique,
    cancel: &Cancel,
) -> Result<Option<(Puzzle, Drill)>, Cancelled> {
    let Some((puzzle, lesson)) = technique.example() else { return Ok(None) };
    let Some(solution) = judge(&puzzle, cancel)?.unique() else { return Ok(None) };
    Ok(Drill::new(technique, &lesson.position(), solution, cancel)?.map(|drill| (puzzle, drill)))
}

struct PracticeMaker<'a> {
    technique: Technique,
    dice: Dice,
    work: u64,
    cancel: &'a Cancel,
}

/// How far the ladder gets with the technique and easier ones.
struct Climb {
    uses_it: bool,
    /// The cells that it did not reach.
    unsolved: CellSet,
}

impl PracticeMaker<'_> {
    /// With its solution.
    fn random_puzzle(&mut self) -> Result<Option<(Puzzle, SizedGrid)>, Cancelled> {
        let Some(variant) = self.technique.variant() else {
            self.work += 400;
            let solution = filled(Grid::EMPTY, Cell::all().next(), &mut self.dice);
            let solution = solution.expect("a full grid exists");
            let givens = dug(solution, 0, &mut self.dice, Solver::Fast, self.cancel)?;
            return Ok(Some((givens.into(), solution.into())));
        };
        // A new puzzle only just reaches its level, so the top of one level is sought in the next.
        let level = Rating::from_tenths(self.technique.rating().tenths() + SPREAD).level();
        self.work += if level < Level::Expert { 20_000 } else { 200_000 };
        let recipe = Recipe::CLASSIC.with(variant);
        let seed = self.dice.among(0..=1 << 30) as u64;
        match recipe.nth_puzzle(level, seed, 0, self.cancel) {
            Ok(puzzle) => Ok(judge(&puzzle, self.cancel)?.unique().map(|it| (puzzle, it))),
            Err(GenerateError::Cancelled) => Err(Cancelled),
            Err(_) => Ok(None),
        }
    }

    /// Follows the ladder to where it takes the technique. Once that has been tried for a while, a
    /// position will do where it takes a step that is nearly as hard, or is stuck.
    fn drill_in(
        &mut self,
        puzzle: &Puzzle,
        solution: SizedGrid,
    ) -> Result<Option<Drill>, Cancelled> {
        let (technique, rating) = (self.technique, self.technique.rating());
        // A killer has no clues, so its easiest steps come only after harder ones.
        let opening = if technique.is_classic() { rating } else { Technique::CagePair.rating() };
        let ceiling = Rating::from_tenths(rating.max(opening).tenths() + SPREAD);
        let mut ladder = Ladder::new(Candidates::new(puzzle), Some(ceiling));
        while !ladder.position().open().is_empty() {
            let position = ladder.position().clone();
            let step = ladder.advance(self.cancel)?;
            let taken = step.as_ref().map_or(ceiling, |step| step.rating);
            self.work += work_for(taken);
            let will_do = self.work > MOST_WORK / 16 && taken.tenths() + SPREAD >= rating.tenths();
            if will_do || step.as_ref().is_some_and(|step| step.technique == technique) {
                self.work += work_for(rating).max(150);
                if let made @ Some(_) = Drill::new(technique, &position, solution, self.cancel)? {
                    return Ok(made);
                }
            }
            if step.is_none() {
                break;
            }
        }
        Ok(None)
    }

    /// Adds pairs of opposite clues until nothing harder is needed.
    fn eased(
        &mut self,
        mut puzzle: Puzzle,
        solution: &SizedGrid,
    ) -> Result<Option<Practice>, Cancelled> {
        let mut climb = self.climb(&puzzle)?;
        while !climb.unsolved.is_empty() {
            let mut cells = self.dice.shuffled(climb.unsolved).take(if climb.uses_it {
                usize::MAX
            } else {
                MOST_CLUES_TRIED
            });
            (puzzle, climb) = loop {
                let Some(cell) = cells.next() else { return Ok(None) };
                let clues = solution.only(CellSet::from(cell) | puzzle.size().opposite(cell));
                let easier = puzzle.with_givens(puzzle.givens.or(&clues));
                let next = self.climb(&easier)?;
                if next.uses_it || !climb.uses_it && !next.unsolved.is_empty() {
                    break (easier, next);
                }
            };
        }
        let mut ladder = Ladder::through(&puzzle);
        while climb.uses_it
            && let Some(lesson) = ladder.next_lesson(self.cancel)?
        {
            if lesson.step().technique == self.technique {
                return Ok(Some(Practice { puzzle, spot: Candidates::clone(&lesson.position()) }));
            }
        }
        Ok(None)
    }

    fn climb(&mut self, puzzle: &Puzzle) -> Result<Climb, Cancelled> {
        let mut hardest = self.technique.rating();
        let ceiling = Rating::from_tenths(hardest.tenths() + SPREAD);
        let mut ladder = Ladder::new(Candidates::new(puzzle), Some(ceiling));
        let mut climb = Climb { uses_it: false, unsolved: ladder.position().open() };
        while let Some(step) = ladder.advance(self.cancel)? {
            self.work += work_for(step.rating);
            if step.technique == self.technique {
                (hardest, climb.uses_it) = (hardest.max(step.rating), true);
            } else if step.rating >= hardest {
                break;
            }
            climb.unsolved = ladder.position().open();
        }
        self.work += if climb.unsolved.is_empty() { 0 } else { work_for(hardest) };
        Ok(climb)
    }
}

/// What it takes the ladder to find a step.
fn work_for(rating: Rating) -> u64 {
    match rating.level() {
        Level::Easy | Level::Medium => 1,
        Level::Hard => 15,
        Level::Expert => 150,
        Level::Extreme => 1500,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::grade;

    #[test]
    fn the_technique_is_the_hardest_and_is_needed_at_the_spot() {
        use Technique::{Chain, Fish, LastCell, NakedSingle, Pointing, UniqueRectangle};
        let cancel = &Cancel::default();
        for technique in [LastCell, NakedSingle, Pointing, Fish(2), UniqueRectangle, Chain] {
            let Practice { puzzle, spot } = practice(technique, 1, 0, cancel).unwrap().unwrap();
            assert!(judge(&puzzle, cancel).unwrap().unique().is_some());
            assert_eq!(grade(&puzzle, None, cancel).unwrap().unwrap().hardest, Some(technique));
            let next = Ladder::new(spot, None).advance(cancel).unwrap().unwrap();
            assert_eq!(next.technique, technique);
        }
    }

    #[test]
    fn the_search_for_a_rare_technique_ends_with_its_work() {
        assert!(
            within(20_000, Technique::NestedChain, [1, 0], &Cancel::default()).unwrap().is_none()
        );
    }
}
