//! How fast puzzles are rated beside another rater, and how long a hint can take.

use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ninefold::internal::Cancel;
use ninefold::internal::logic::{Hint, hint};
use ninefold::rate;

use crate::Rated;
use crate::common::{child_cpu_time, cpu_time};

const ROUNDS: usize = 3;

/// The two take turns, and each keeps its best round.
pub fn rating(rated: &[Rated], peer: Option<&str>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let lines: String = rated.iter().map(|it| format!("{}\n", it.puzzle)).collect();
    std::fs::write(folder.path().join("puzzles.txt"), lines)?;
    let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        let (ratings, time) =
            cpu_time(|| rated.iter().map(|it| rate(&it.puzzle)).collect::<Result<Vec<_>, _>>());
        std::hint::black_box(ratings?);
        ours = ours.min(time);
        if let Some(peer) = peer {
            let mut words = peer.split_whitespace();
            let mut command = Command::new(words.next().context("--peer needs a command")?);
            command.args(words).current_dir(&folder).stdout(Stdio::null());
            let (status, time) = child_cpu_time(|| command.status());
            let status = status.with_context(|| format!("cannot run {peer}"))?;
            ensure!(status.success(), "{peer} ended with {status}");
            theirs = theirs.min(time);
        }
    }
    println!("rating {} puzzles: {ours:.2?} of CPU time", rated.len());
    if peer.is_some() {
        println!("  the peer: {theirs:.2?}, {:.1} times as long", theirs.div_duration_f64(ours));
    }
    Ok(())
}

/// Plays each puzzle rated up to 9 by hints alone, as the window would, and times every hint.
pub fn hints(rated: &[Rated]) -> Result<()> {
    let (mut count, mut slowest, cancel) = (0, Duration::ZERO, Cancel::default());
    for Rated { puzzle, .. } in rated.iter().filter(|it| it.rating.tenths() <= 90) {
        let (mut placed, mut marks) = (*puzzle, [Default::default(); 81]);
        loop {
            let (found, search) = cpu_time(|| hint(puzzle, &placed, &marks, &cancel));
            let (step, mut position) = match found? {
                Hint::Step(step, position) => (step, position),
                Hint::Finished => break,
                other => bail!("following the hints for {puzzle} led to {other:?}"),
            };
            let (_, wording) = cpu_time(|| std::hint::black_box(step.explain(&position)));
            (count, slowest) = (count + 1, slowest.max(search + wording));
            position.apply(&step);
            placed = position.grid().classic().unwrap();
            step.eliminations.cells().iter().for_each(|cell| marks[cell] = position.digits(cell));
        }
    }
    println!("the slowest of {count} hints on puzzles rated up to 9: {slowest:.2?}");
    Ok(())
}
