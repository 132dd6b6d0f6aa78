//! How much shorter hints are than the ladder's way, and how long they take.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use ninefold::internal::Cancel;
use ninefold::internal::logic::{Candidates, Lesson, Wording, plan};
use ninefold::{Cell, Grid, Level, rate};

use crate::common::cpu_time;

/// A hint as the window asks for it, with its words.
pub fn timed_hint(position: &Candidates, target: Option<Cell>) -> (Vec<Lesson>, Duration) {
    cpu_time(|| {
        let lessons = Cancel::never(|cancel| plan(position, target, cancel));
        lessons.iter().for_each(|lesson| drop(black_box(lesson.explain(Wording::Letters))));
        lessons
    })
}

pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    format!("median {:.1?}, 99% within {:.1?}, the slowest {:.1?}", at(50), at(99), at(100))
}

pub fn at_hard_spots(table: &[Vec<String>]) -> Result<()> {
    let mut steps: BTreeMap<Level, (usize, usize)> = BTreeMap::new();
    let (mut times, mut times_for_cells) = (Vec::new(), Vec::new());
    for (nth, row) in table.iter().enumerate() {
        let [puzzle, entries, ladder_steps, hardest] = row.as_slice() else {
            bail!("{row:?} does not have four fields");
        };
        let (puzzle, entries): (Grid, Grid) = (puzzle.parse()?, entries.parse()?);
        let mut digits = puzzle;
        Cell::all().for_each(|cell| digits[cell] = puzzle[cell].or(entries[cell]));
        let position = Candidates::new(&digits.into());
        let (hint, time) = timed_hint(&position, None);
        let tenths = || hint.iter().map(|lesson| lesson.rating().tenths());
        let (ours, theirs) = (tenths().filter(|&it| it > 25).count(), ladder_steps.parse()?);
        ensure!(!hint.is_empty() && ours <= theirs, "the hint is longer at {row:?}");
        ensure!(
            tenths().max() <= Some(hardest.replace('.', "").parse()?),
            "it is harder at {row:?}"
        );
        let total = steps.entry(rate(&puzzle)?.level()).or_default();
        *total = (total.0 + ours, total.1 + theirs);
        times.push(time);
        if nth % 5 == 0 {
            let target = position.open().iter().cycle().nth(nth);
            times_for_cells.push(timed_hint(&position, target).1);
        }
    }
    println!("hard-spots.tsv: steps rated above 2.5, beside the ladder's");
    for (level, (ours, theirs)) in steps {
        let share = 100.0 * ours as f64 / theirs as f64;
        println!("  {level:<9}{ours:>5} of {theirs:<6}{share:>5.1}%");
    }
    println!("  a hint: {}", spread(times));
    println!("  a hint for a cell, at every fifth spot: {}", spread(times_for_cells));
    Ok(())
}
