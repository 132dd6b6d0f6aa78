//! How fast puzzles are rated beside another rater.

use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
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
