//! The shortest way to a digit.
//!
//! The ladder's own way sets the bounds: no plan is longer, and no step harder, except that a
//! killer may use any medium step. Two searches then try to beat it, [`layers`] and [`beam`], and
//! every way found is pruned of what its digit does not depend on. They are bounded by counted work,
//! so a position always gives the same plan.

mod beam;
mod goal;
mod layers;
mod offers;
mod polish;
mod prune;

use std::sync::Arc;

use itertools::Itertools;

use super::patterns::single_for;
use super::step::Pattern;
use super::{Candidates, Ladder, Lesson, Rating, Step};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
pub use goal::Goal;
use offers::offers;
pub use offers::{as_hint, effort};

/// The fewest and plainest steps to a digit, or to the digit of `target`, on the way to which it
/// may place others. Empty if there is none to place, or if the ladder stops short of it.
pub fn plan(
    position: &Candidates,
    target: Option<Cell>,
    cancel: &Cancel,
) -> Result<Vec<Lesson>, Cancelled> {
    plan_aloud(position, target, cancel, &mut |_| {})
}

/// [`plan`], for a person who waits: `so_far` gets the ladder's own way each time that it grows.
/// The last of those reaches the digit too, though perhaps by more steps.
pub fn plan_aloud(
    position: &Candidates,
    target: Option<Cell>,
    cancel: &Cancel,
    so_far: &mut dyn FnMut(&[Lesson]),
) -> Result<Vec<Lesson>, Cancelled> {
    let marked = position.open().iter().filter(|&cell| !position.centre_marks(cell).is_empty());
    let wanted = marked.filter(|&cell| target.is_none_or(|target| cell == target)).collect();
    if let Some(lesson) = polish::lone_mark(&Arc::new(position.clone()), wanted) {
        return Ok(vec![lesson]);
    }
    way_to(position, target.map_or(Goal::AnyDigit, Goal::DigitOf), None, cancel, so_far)
}

/// The fewest and plainest steps to a goal. Empty if the ladder stops short of it, or would
/// need a step above `hardest`.
pub fn way_to(
    position: &Candidates,
    goal: Goal,
    hardest: Option<Rating>,
    cancel: &Cancel,
    so_far: &mut dyn FnMut(&[Lesson]),
) -> Result<Vec<Lesson>, Cancelled> {
    let start = Arc::new(position.clone());
    let by_ladder = ladders_way(&start, goal, hardest, cancel, so_far)?;
    let Some(ceiling) = by_ladder.iter().map(Lesson::rating).max() else { return Ok(by_ladder) };
    if by_ladder.len() == 1 && ceiling <= offers::HARDEST_FINISH {
        return Ok(by_ladder);
    }
    // In a killer the ladder's way is a long one by combinations, where a player adds up a house.
    let has_cages = !start.geometry().cages().is_empty();
    let ceiling = if has_cages { ceiling.max(offers::HARDEST_FINISH) } else { ceiling };
    let most_hard = by_ladder.iter().filter(|it| it.rating() > offers::HARDEST_FINISH).count();
    let best = prune::pruned(by_ladder, goal, ceiling, cancel)?;
    let mut planner = Planner { start, goal, ceiling, most_hard, best, work: MOST_WORK, cancel };
    if planner.best.len() > 1 && ceiling <= offers::HARDEST_SEARCHED {
        layers::search(&mut planner)?;
        if goal == Goal::AnyDigit {
            beam::search(&mut planner)?;
        }
    }
    let mut way = planner.best;
    if goal == Goal::AnyDigit
        && let Some(shorter) = polish::cut_at_lone_mark(&way)
    {
        way = prune::pruned(shorter, goal, ceiling, cancel)?;
    }
    if has_cages {
        way = polish::within_sums(&way, goal, ceiling).unwrap_or(way);
        polish::place_by_sum(&mut way);
    }
    Ok(way)
}

/// What the position offers, easiest first, with a few steps at most of each technique. Forcing
/// chains are listed only when there is nothing else, and then only the shortest.
pub fn all_steps(position: &Candidates, cancel: &Cancel) -> Result<Vec<Lesson>, Cancelled> {
    const MOST_OF_A_KIND: usize = 12;
    let mut steps = offers(position, offers::BELOW_FORCING, cancel)?;
    if steps.is_empty() {
        steps.extend(Ladder::new(position.clone(), None).advance(cancel)?);
    }
    steps.sort_by_key(|step| (step.technique.rating(), step.technique, effort(step)));
    let (kinds, position) =
        (steps.into_iter().chunk_by(|it| it.technique), Arc::new(position.clone()));
    let steps = kinds.into_iter().flat_map(|(_, steps)| steps.take(MOST_OF_A_KIND));
    Ok(steps.map(|step| Lesson::new(step, position.clone())).collect())
}

/// Work is counted in what takes about a microsecond.
const MOST_WORK: usize = 40_000;

/// What the searches share: the bounds, and the best way so far.
struct Planner<'a> {
    start: Arc<Candidates>,
    goal: Goal,
    ceiling: Rating,
    /// How many of the ladder's steps are harder than a finish.
    most_hard: usize,
    best: Vec<Lesson>,
    /// What is left.
    work: usize,
    cancel: &'a Cancel,
}

impl Planner<'_> {
    /// The steps of a position, or `None` once the work has run out.
    fn offers(&mut self, board: &Candidates) -> Result<Option<Vec<Step>>, Cancelled> {
        let Some(left) = self.work.checked_sub(offers::work(board, self.ceiling)) else {
            return Ok(None);
        };
        let steps = offers(board, self.ceiling, self.cancel)?;
        self.work = left.saturating_sub(4 * steps.len());
        Ok(Some(steps))
    }

    /// Keeps a way from the start if, once pruned, it is the best.
    fn consider(&mut self, way: Vec<Lesson>) -> Result<(), Cancelled> {
        self.work = self.work.saturating_sub(2 * way.len() * way.len());
        let way = prune::pruned(way, self.goal, self.ceiling, self.cancel)?;
        let hard = way.iter().filter(|it| it.rating() > offers::HARDEST_FINISH).count();
        if cost(&way) < cost(&self.best)
            && way.len() <= self.best.len().max(2)
            && hard <= self.most_hard
        {
            self.best = way;
        }
        Ok(())
    }
}

/// The fewest steps, not counting an easy last one, and then the plainest.
fn cost(way: &[Lesson]) -> (usize, u32) {
    let is_easy = |last: &&Lesson| last.rating() <= offers::HARDEST_FINISH;
    let steps = way.len() - way.last().iter().copied().filter(is_easy).count();
    (steps, way.iter().map(|lesson| effort(lesson.step())).sum())
}

fn ladders_way(
    start: &Arc<Candidates>,
    goal: Goal,
    hardest: Option<Rating>,
    cancel: &Cancel,
    so_far: &mut dyn FnMut(&[Lesson]),
) -> Result<Vec<Lesson>, Cancelled> {
    if !goal.is_open(start) {
        return Ok(Vec::new());
    }
    let mut ladder = Ladder::new(Candidates::clone(start), hardest);
    let (mut way, mut position) = (Vec::new(), start.clone());
    while let Some(step) = ladder.advance(cancel)? {
        // A step that the ladder only crosses out with may prove the digit.
        let hint = as_hint(step.clone(), &position);
        if let Some(last) = [&hint, &step].into_iter().find(|it| goal.is_reached_by(it, &position))
        {
            way.push(Lesson::new(last.clone(), position));
            so_far(&way);
            return Ok(way);
        }
        way.push(Lesson::new(step, position));
        so_far(&way);
        position = Arc::new(ladder.position().clone());
    }
    Ok(Vec::new())
}

/// Turns each digit before the last step into the crossing out of what it rules out.
pub fn with_one_placement(way: Vec<Lesson>) -> Vec<Lesson> {
    if way.iter().rev().skip(1).all(|lesson| lesson.step().placement.is_none()) {
        return way;
    }
    let (mut lessons, mut position) = (Vec::new(), way[0].position());
    for (lesson, nth) in way.iter().zip(1..) {
        let mut step = lesson.step().clone();
        if let Some(placed) = step.placement {
            // With the other digits only noted, it is no longer the last empty cell.
            if matches!(step.pattern, Pattern::LastCell(_)) {
                step = single_for(&position, placed).expect("its house has no other place for it");
            }
            if nth < way.len() {
                let (eliminations, pattern) =
                    (position.excluded_by(placed), Pattern::Noted(step.clone().into()));
                step = Step { placement: None, eliminations, pattern, ..step };
            }
        }
        if step.placement.is_some() || !step.eliminations.is_empty() {
            let lesson = Lesson::new(step, position);
            position = Arc::new(lesson.after());
            lessons.push(lesson);
        }
    }
    lessons
}
