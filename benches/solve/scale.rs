//! How the command line scales: to two threads, and to millions of puzzles.

use crate::program::{Files, Program, best_times};
use crate::sets::{Random, Set};

pub fn threads(sets: &[Set], files: &Files, runs: u32, random: &mut Random) -> anyhow::Result<()> {
    println!("\nWall time\n\n| Set | Puzzles | One thread | Two threads | Ratio |");
    println!("|---|---:|---:|---:|---:|");
    let programs = [&Program::ours(None, 1), &Program::ours(None, 2)];
    for set in sets {
        let puzzles = set.sample(4, random);
        files.write_input(puzzles.iter().copied())?;
        let times = best_times(&programs, files, runs, |_| files.check_answers(&puzzles))?;
        let [one, two] = [times[0].wall, times[1].wall];
        let ratio = one.div_duration_f64(two);
        println!("| {} | {} | {one:.0?} | {two:.0?} | {ratio:.2}× |", set.name, puzzles.len());
    }
    Ok(())
}

pub fn memory(sets: &[Set], files: &Files, runs: u32, random: &mut Random) -> anyhow::Result<()> {
    let set = sets.iter().max_by_key(|set| set.puzzles.len()).expect("there is a set");
    println!("\nMany puzzles of {}, two threads\n", set.name);
    println!("| Puzzles | CPU µs a puzzle | Peak memory, at most |\n|---:|---:|---:|");
    for puzzles in [200_000, 2_000_000] {
        files.write_input(set.endless(random).take(puzzles))?;
        // Reading the answers would swell this process, and a child's peak starts at its parent's.
        let times = best_times(&[&Program::ours(None, 2)], files, runs, |_| Ok(()))?;
        let each = times[0].cpu.as_secs_f64() * 1e6 / puzzles as f64;
        println!("| {puzzles} | {each:.2} | {} |", peak_memory_of_children()?);
    }
    Ok(())
}

#[cfg(target_os = "linux")]
fn peak_memory_of_children() -> anyhow::Result<String> {
    use nix::sys::resource::{UsageWho, getrusage};
    let kibibytes = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss();
    Ok(format!("{:.1} MB", kibibytes as f64 * 1024e-6))
}

#[cfg(not(target_os = "linux"))]
fn peak_memory_of_children() -> anyhow::Result<String> {
    Ok("measured on Linux only".to_owned())
}
