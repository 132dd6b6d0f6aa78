//! The way to the next digit.

use std::sync::Arc;

use super::ladder::{LADDER, next_step};
use super::{Candidates, Lesson};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;

/// The steps to a digit, or to the digit of `target`. The last one places it.
pub fn plan(
    position: &Candidates,
    target: Option<Cell>,
    cancel: &Cancel,
) -> Result<Vec<Lesson>, Cancelled> {
    let (mut position, mut lessons) = (position.clone(), Vec::new());
    while let Some(step) = next_step(&position, None, cancel)? {
        let is_last = step.placement.is_some_and(|it| target.is_none_or(|cell| cell == it.cell));
        let lesson = Lesson::new(step, Arc::new(position));
        position = lesson.after();
        lessons.push(lesson);
        if is_last {
            return Ok(lessons);
        }
    }
    Ok(Vec::new())
}

/// What the position offers, easiest first.
pub fn all_steps(position: &Candidates, cancel: &Cancel) -> Result<Vec<Lesson>, Cancelled> {
    let (shared, mut lessons) = (Arc::new(position.clone()), Vec::new());
    for (rung, _) in LADDER {
        cancel.check()?;
        let steps = rung.steps(position).into_iter().take(20);
        lessons.extend(steps.map(|step| Lesson::new(step, shared.clone())));
    }
    lessons.sort_by_key(Lesson::rating);
    Ok(lessons)
}
