//! A worked example of each technique.

use std::sync::Arc;

use super::{Lesson, Technique, Walk};
use crate::cancel::Cancel;
use crate::grid::{Grid, Puzzle};

impl Technique {
    pub fn example(self) -> Option<(Puzzle, Lesson)> {
        let line =
            include_str!("tests/rated.txt").lines().find(|line| &line[86..] == self.name())?;
        let givens: Grid = line[..81].parse().ok()?;
        let mut walk = Walk::new(&givens, &Cancel::default()).ok()?;
        loop {
            let (position, step) = (walk.position().clone(), walk.next()?.ok()?);
            if step.technique == self {
                return Some((givens.into(), Lesson::new(step, Arc::new(position))));
            }
        }
    }
}
