//! How long it takes to make a puzzle that needs a technique.

use std::time::Duration;

use anyhow::{Result, ensure};
use ninefold::internal::Cancel;
use ninefold::internal::logic::{Technique, grade, practice};

use crate::common::cpu_time;

/// Makes `count` puzzles for each technique whose lowest rating, in tenths, is wanted.
pub fn report(count: u32, is_wanted: fn(u8) -> bool) -> Result<()> {
    let cancel = Cancel::default();
    println!("{:<42}made      mean   slowest  clues", "practice puzzles");
    for technique in Technique::ALL.into_iter().filter(|it| is_wanted(it.rating().tenths())) {
        let (mut clues, mut total, mut slowest) = (Vec::new(), Duration::ZERO, Duration::ZERO);
        for index in 0..count {
            let (made, time) = cpu_time(|| practice(technique, 1, index.into(), &cancel));
            (total, slowest) = (total + time, slowest.max(time));
            if let Some(made) = made? {
                let hardest = grade(&made.puzzle, None, &cancel)?.and_then(|it| it.hardest);
                ensure!(hardest == Some(technique), "{hardest:?} is not {technique:?}");
                clues.push(made.puzzle.givens.filled().len());
            }
        }
        let (name, mean, made) = (technique.name(), total / count, clues.len());
        let clues = clues.iter().sum::<usize>() / made.max(1);
        println!("  {name:<36}{made:>2} of {count:<2}{mean:>10.1?}{slowest:>10.1?}{clues:>7}");
    }
    Ok(())
}
