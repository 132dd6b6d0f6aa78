//! Dropping the steps that a goal does not depend on.

use std::sync::Arc;

use super::Goal;
use super::offers::as_hint;
use crate::cancel::{Cancel, Cancelled};
use crate::logic::by_rule::RuleSearch;
use crate::logic::patterns::single_for;
use crate::logic::step::Pattern;
use crate::logic::sums::{Deduction, Origin, Reason};
use crate::logic::{Candidates, Changes, Lesson, Rating, Rung, Step, Technique};

/// The same way with no step to spare, and each step found anew where it now stands.
pub fn pruned(
    mut way: Vec<Lesson>,
    goal: Goal,
    ceiling: Rating,
    cancel: &Cancel,
) -> Result<Vec<Lesson>, Cancelled> {
    if let Some(afresh) = replay(&way[0].position, &way, goal, ceiling) {
        way = afresh;
    }
    loop {
        let before = way.len();
        for spare in (0..before - 1).rev() {
            cancel.check()?;
            if let Some(rest) = replay(&way[spare].position, &way[spare + 1..], goal, ceiling) {
                way.splice(spare.., rest);
            }
        }
        if way.len() == before {
            return Ok(way);
        }
    }
}

/// Takes those of these steps that still hold from `start` on, as far as the goal, if they reach it.
pub fn replay(
    start: &Arc<Candidates>,
    lessons: &[Lesson],
    goal: Goal,
    ceiling: Rating,
) -> Option<Vec<Lesson>> {
    let (mut board, mut steps, mut lessons) =
        (Candidates::clone(start), Vec::new(), lessons.iter());
    loop {
        let Some(step) = redo(lessons.next()?, &board, ceiling) else { continue };
        let is_last = goal.is_reached_by(&step, &board);
        step.apply_to(&mut board);
        steps.push(step);
        if is_last {
            break;
        }
    }
    let mut position = start.clone();
    let teach = |step| {
        let lesson = Lesson::new(step, position.clone());
        position = Arc::new(lesson.after());
        lesson
    };
    Some(steps.into_iter().map(teach).collect())
}

/// The same deduction in another position, if it holds there and is of any use.
pub fn redo(lesson: &Lesson, board: &Candidates, ceiling: Rating) -> Option<Step> {
    let (step, wanted) = (lesson.step(), lesson.step().eliminations.within(board.all()));
    match step.placement {
        Some(placed) if !board.all().contains(placed) => return None,
        Some(placed) => {
            if let single @ Some(_) = single_for(board, placed).filter(|it| it.rating <= ceiling) {
                return single;
            }
        }
        None if wanted.is_empty() => return None,
        None => {}
    }
    let read = || {
        let exhausted = step.exhausts(board);
        (board.all().within(&exhausted), lesson.position.all().within(&exhausted))
    };
    let again = match &step.pattern {
        Pattern::LastCell(_) | Pattern::HiddenSingle(_) | Pattern::NakedSingle => None,
        Pattern::Sum(sum) => plainest(**sum, board),
        Pattern::Rule(deduction) => deduction.clone().step(board),
        Pattern::Wing(wing) => wing.again(board),
        Pattern::Leftovers(mirror) => mirror.step(board),
        Pattern::Chain(_) => {
            let (now, then) = read();
            (now == then).then(|| Step { eliminations: wanted, ..step.clone() })
        }
        _ => {
            let (now, then) = read();
            // Most patterns cannot hold with a candidate more, and the search is spared.
            let has_leeway = matches!(
                step.pattern,
                Pattern::Links(_) | Pattern::Uniqueness(_) | Pattern::Aligned(_)
            );
            let rung =
                rung_of(step.technique).filter(|_| has_leeway || now.without(&then).is_empty())?;
            let near = Changes { digits: then.digits(), cells: then.cells(), ..board.everywhere() };
            let steps = rung.steps_in(board, near).into_iter().map(|found| as_hint(found, board));
            let does_as_much = |found: &Step| match step.placement {
                Some(_) => found.placement == step.placement,
                None => wanted.without(&found.eliminations).is_empty(),
            };
            steps.filter(does_as_much).min_by_key(|found| found.rating)
        }
    };
    let again = as_hint(again?, board);
    (again.rating <= ceiling && again.placement == step.placement).then_some(again)
}

/// With earlier steps gone, arranging a cage may say no more than its combinations do.
fn plainest(sum: Deduction, board: &Candidates) -> Option<Step> {
    let step = sum.step(board)?;
    let plainer = match (sum.reason, sum.equation.origin) {
        (Reason::Arrangement, Origin::Cage(_)) => {
            Deduction { reason: Reason::Combinations, ..sum }.step(board)
        }
        _ => None,
    };
    Some(plainer.filter(|plainer| plainer.eliminations == step.eliminations).unwrap_or(step))
}

/// The rung that finds a pattern.
fn rung_of(technique: Technique) -> Option<Rung> {
    Some(match technique {
        Technique::DirectPointing | Technique::DirectClaiming => Rung::DirectLocked,
        Technique::DirectHiddenSubset(size) => Rung::DirectHiddenSubset(size.into()),
        Technique::Pointing | Technique::Claiming => Rung::Locked,
        Technique::RuleReach => Rung::Rules(RuleSearch::Reach),
        Technique::CommonPeers => Rung::CommonPeers,
        Technique::NakedSubset(size) => Rung::NakedSubset(size.into()),
        Technique::Fish(size) => Rung::Fish(size.into()),
        Technique::HiddenSubset(size) => Rung::HiddenSubset(size.into()),
        Technique::Skyscraper | Technique::Kite => Rung::Links(2),
        Technique::StrongLinks(size) | Technique::GroupedLinks(size) => Rung::Links(size.into()),
        Technique::UniqueRectangle | Technique::UniqueLoop => Rung::UniqueLoop,
        Technique::Bug => Rung::Bug,
        Technique::AlignedExclusion(size) => Rung::Aligned(size.into()),
        _ => return None,
    })
}
