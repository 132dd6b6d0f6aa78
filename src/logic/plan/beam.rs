//! Tries every step, then every step after the most promising of those, and so on. With work to
//! spare it leaves nothing out, and the plan is the shortest that there is.

use std::collections::HashSet;
use std::sync::Arc;

use super::offers::{effort, finish};
use super::{Planner, cost};
use crate::cancel::Cancelled;
use crate::logic::masks;
use crate::logic::{Candidates, Lesson};

/// What it takes to try one step and look for a digit after it.
const WORK_A_STEP: usize = 4;

pub fn search(planner: &mut Planner) -> Result<(), Cancelled> {
    let mut seen = HashSet::new();
    let mut level = vec![(Vec::<Lesson>::new(), planner.start.clone())];
    for depth in 1.. {
        // Each depth that might still give a shorter plan has an equal share of the work.
        let Some(depths_after) = cost(&planner.best).0.checked_sub(depth) else { break };
        let reserve = planner.work - planner.work / depths_after.clamp(1, 4);
        let mut onward = Vec::new();
        for (nth, (way, position)) in level.iter().enumerate() {
            if nth > 0 && planner.work <= reserve {
                break;
            }
            let Some(steps) = planner.offers(position)? else { return Ok(()) };
            planner.work = planner.work.saturating_sub(WORK_A_STEP * steps.len());
            let effort_so_far: u32 = way.iter().map(|lesson| effort(lesson.step())).sum();
            for step in steps {
                let (mut after, effort) =
                    (Candidates::clone(position), effort_so_far + effort(&step));
                let changed = step.apply_to(&mut after);
                if !seen.insert(after.all().fingerprint()) {
                    continue;
                }
                let is_done = step.placement.is_some();
                let last = if is_done { None } else { finish(&after, changed, planner.ceiling) };
                let lesson = Lesson::new(step, position.clone());
                if !is_done && last.is_none() {
                    onward.push(((looseness(&after), effort), nth, lesson));
                } else if (depth, effort) < cost(&planner.best) {
                    let last = last.map(|last| Lesson::new(last, Arc::new(after)));
                    planner.consider(way.iter().cloned().chain([lesson]).chain(last).collect())?;
                }
            }
        }
        onward.sort_by_key(|onward| onward.0);
        let extend = |(_, nth, lesson): (_, usize, Lesson)| {
            let after = Arc::new(lesson.after());
            (level[nth].0.iter().cloned().chain([lesson]).collect(), after)
        };
        level = onward.into_iter().take(MOST_WIDTH).map(extend).collect();
        if level.is_empty() {
            break;
        }
    }
    Ok(())
}

const MOST_WIDTH: usize = 300;

/// How far a position is from having a single: going from three choices to two counts for more
/// than going from six to five.
fn looseness(board: &Candidates) -> u32 {
    let weight = |mask| [0, 0, 0, 12, 18, 22, 25, 27][masks::size(mask).min(7)];
    let cells = board.open().iter().map(|cell| board.digits(cell).bits());
    let houses = board.geometry().houses().iter().flat_map(|house| *board.offsets_by_digit(house));
    cells.chain(houses).map(weight).sum()
}
