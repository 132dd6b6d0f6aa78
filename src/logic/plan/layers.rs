//! Takes every step at once, layer upon layer, and remembers for each candidate that goes the
//! fewest steps that it went by. Few positions are searched, so it reaches far.

use std::sync::Arc;

use itertools::Itertools;

use super::Planner;
use super::prune::replay;
use crate::cancel::Cancelled;
use crate::logic::{Candidate, CandidateSet, Candidates, Lesson};

/// How many of the ways in one layer are worth pruning, and how many layers after the first way.
const MOST_WAYS: usize = 6;
const SPARE_LAYERS: usize = 1;

/// Indices of lessons, ascending: a step and all that it rests on.
type Support = Vec<usize>;

struct Layers {
    lessons: Vec<(Lesson, CandidateSet)>,
    /// By the index of a candidate that has gone.
    supports: Vec<Option<Support>>,
}

pub fn search(planner: &mut Planner) -> Result<(), Cancelled> {
    let start = planner.start.clone();
    let mut layers = Layers { lessons: Vec::new(), supports: vec![None; start.indices()] };
    let (mut position, mut layers_with_ways) = (start.clone(), 0);
    while layers_with_ways <= SPARE_LAYERS
        && let Some(steps) = planner.offers(&position)?
    {
        let (mut next, mut ways) = (Candidates::clone(&position), Vec::new());
        let gone = start.all().without(position.all());
        for step in steps {
            let mut support = layers.support(&gone.within(&step.exhausts(&position)));
            support.push(layers.lessons.len());
            let mut removed = step.eliminations;
            if planner.goal.is_reached_by(&step, &position) {
                ways.push(support);
            } else if let Some(placed) = step.placement.filter(|&it| !next.all().contains(it)) {
                layers.record(placed, &support);
            } else {
                if let Some(placed) = step.placement {
                    removed = position.excluded_by(placed);
                    removed[placed.digit] |= placed.cell;
                }
                removed.iter().for_each(|candidate| layers.record(candidate, &support));
                step.apply_to(&mut next);
            }
            layers.lessons.push((Lesson::new(step, position.clone()), removed));
        }
        layers_with_ways += usize::from(!ways.is_empty());
        for way in ways.into_iter().sorted_by_key(Vec::len).take(MOST_WAYS) {
            let way = way.into_iter().map(|index| layers.lessons[index].0.clone()).collect_vec();
            if let Some(way) = replay(&start, &way, planner.goal, planner.ceiling) {
                planner.consider(way)?;
            }
        }
        if next == *position {
            break;
        }
        position = Arc::new(next);
    }
    Ok(())
}

impl Layers {
    /// Few steps that remove all of these. The hardest to remove go first, since their steps often
    /// take others along.
    fn support(&self, needed: &CandidateSet) -> Support {
        let of = |it: Candidate| Some((it, self.supports[it.index()].as_ref()?));
        let mut all = Support::new();
        for (candidate, support) in needed.iter().filter_map(of).sorted_by_key(|it| !it.1.len()) {
            if !all.iter().any(|&index| self.lessons[index].1.contains(candidate)) {
                all = all.into_iter().merge(support.iter().copied()).dedup().collect();
            }
        }
        all
    }

    fn record(&mut self, candidate: Candidate, support: &Support) {
        let known = &mut self.supports[candidate.index()];
        if known.as_ref().is_none_or(|known| support.len() < known.len()) {
            *known = Some(support.clone());
        }
    }
}
