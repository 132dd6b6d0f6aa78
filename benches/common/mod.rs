//! What the benchmarks share: clocks of CPU time, and the tables of a data folder.

#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::path::Path;
use std::time::Duration;

use anyhow::Context;

/// The result of `work`, and the CPU time that this process spent on it.
pub fn cpu_time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    timed(clock::process, work)
}

/// The result of `work`, and the CPU time of the child processes that it waited for.
pub fn child_cpu_time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    timed(clock::children, work)
}

fn timed<T>(clock: fn() -> Duration, work: impl FnOnce() -> T) -> (T, Duration) {
    let start = clock();
    let result = work();
    (result, clock() - start)
}

/// The arguments after `cargo bench --`, less the `--bench` that cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// The lines of a text file.
pub fn lines(path: &Path) -> anyhow::Result<Vec<String>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.lines().map(str::to_owned).collect())
}

/// The rows of a tab-separated table, less its heading.
pub fn table(path: &Path) -> anyhow::Result<Vec<Vec<String>>> {
    let fields = |row: &String| row.split('\t').map(str::to_owned).collect();
    Ok(lines(path)?.iter().skip(1).map(fields).collect())
}

#[cfg(unix)]
mod clock {
    use std::time::Duration;

    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    pub fn process() -> Duration {
        used_by(UsageWho::RUSAGE_SELF)
    }

    pub fn children() -> Duration {
        used_by(UsageWho::RUSAGE_CHILDREN)
    }

    fn used_by(who: UsageWho) -> Duration {
        let usage = getrusage(who).expect("a process may read its own usage");
        Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64)
    }
}

/// Without `getrusage`, wall time stands in for CPU time.
#[cfg(not(unix))]
mod clock {
    use std::time::{Duration, UNIX_EPOCH};

    pub use process as children;

    pub fn process() -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}
