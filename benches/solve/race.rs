//! Each of our instruction sets against the peers, on one thread.

use itertools::Itertools;
use ninefold::internal::solve::InstructionSet;

use crate::program::{Files, Program, best_times};
use crate::sets::{Random, Set};

pub fn run(
    sets: &[Set],
    peers: &[Program],
    files: &Files,
    runs: u32,
    random: &mut Random,
) -> anyhow::Result<()> {
    let ours = InstructionSet::available().iter().rev();
    let ours = ours.map(|&instructions| Program::ours(Some(instructions), 1)).collect_vec();
    let programs = ours.iter().chain(peers).collect_vec();

    println!("\nCPU µs a puzzle, file to file, one thread (× the speed of the fastest peer)\n");
    println!("| Set | Puzzles | {} |", programs.iter().map(|program| &program.name).join(" | "));
    println!("|---|{}", "---:|".repeat(1 + programs.len()));
    let mut products = vec![1.0; ours.len()];
    for set in sets {
        let puzzles = set.sample(1, random);
        files.write_input(puzzles.iter().copied())?;
        let times = best_times(&programs, files, runs, |program| match program.is_ours() {
            true => files.check_answers(&puzzles),
            false => files.answers(puzzles.len()).map(drop),
        })?;
        let each = times.iter().map(|times| times.cpu.as_secs_f64() * 1e6 / puzzles.len() as f64);
        let each = each.collect_vec();
        let fastest_peer = each[ours.len()..].iter().copied().reduce(f64::min);

        print!("| {} | {} |", set.name, puzzles.len());
        for (index, time) in each.iter().enumerate() {
            print!(" {time:.2}");
            if let (Some(peer), Some(product)) = (fastest_peer, products.get_mut(index)) {
                *product *= peer / time;
                print!(" ({:.1}×)", peer / time);
            }
            print!(" |");
        }
        println!();
    }
    if !peers.is_empty() {
        let mean = |product: &f64| format!("{:.1}×", product.powf(1.0 / sets.len() as f64));
        let means = products.iter().map(mean).join(" | ");
        println!("| geometric mean | | {means} |{}", " |".repeat(peers.len()));
    }
    Ok(())
}
