//! A worked example of each technique.

use super::{Ladder, Lesson, Technique};
use crate::cancel::Cancel;
use crate::grid::{Grid, Puzzle};

impl Technique {
    pub fn example(self) -> Option<(Puzzle, Lesson)> {
        let line =
            include_str!("tests/rated.txt").lines().find(|line| &line[86..] == self.name())?;
        let givens: Grid = line[..81].parse().ok()?;
        let mut ladder = Ladder::through(&givens.into());
        let mut lessons = std::iter::from_fn(|| Cancel::never(|cancel| ladder.next_lesson(cancel)));
        Some((givens.into(), lessons.find(|lesson| lesson.step().technique == self)?))
    }
}
