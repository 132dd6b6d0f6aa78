//! The general solver's speed.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use itertools::Itertools;
use ninefold::internal::Cancel;
use ninefold::internal::variants::{Puzzle, Rules, judge};

use crate::{Set, common};

/// An ordinary set is repeated up to so many puzzles, so that the peer's start hardly shows.
const REPEATED_TO: usize = 1500;
const HARD_SETS: [&str; 5] = ["16x16-hard", "16x16-variants", "broken", "killer-hard", "hard"];

/// CPU milliseconds for the file, less those for a file of one easy board.
fn time(command: &[&str], lines: &[&String], folder: &Path) -> anyhow::Result<f64> {
    let run = |text: String| {
        let file = folder.join("boards.jsonl");
        std::fs::write(&file, text)?;
        let (output, time) = common::child_cpu_time(|| {
            Command::new(command[0]).args(&command[1..]).arg(file).output()
        });
        let output = output.with_context(|| format!("cannot run {}", command[0]))?;
        anyhow::Ok((String::from_utf8(output.stdout)?, time.as_secs_f64() * 1e3))
    };
    let (_, start) = run(r#"{"size":4,"box":[2,2],"givens":"123434122143432."}"#.into())?;
    let (answers, whole) = run(lines.iter().join("\n"))?;
    ensure!(answers.lines().count() == lines.len(), "{} left puzzles unanswered", command[0]);
    for (line, answer) in lines.iter().zip(answers.lines()) {
        let facts: serde_json::Value = serde_json::from_str(line)?;
        ensure!(
            answer.ends_with(facts["verdict"].as_str().unwrap_or("unique")),
            "{} is wrong on {line}",
            command[0]
        );
    }
    Ok(whole - start)
}

pub fn race(sets: &[Set], peer: Option<&str>) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let ours = [env!("CARGO_BIN_EXE_ninefold-cli"), "solve", "--threads=1"];
    println!("set                ms a puzzle       peer  times faster");
    for Set { name, lines, .. } in sets {
        let count = if HARD_SETS.contains(&name.as_str()) { lines.len() } else { REPEATED_TO };
        let lines = lines.iter().cycle().take(count).collect_vec();
        let each =
            |command: &[&str]| time(command, &lines, folder.path()).map(|it| it / count as f64);
        let own = each(&ours)?;
        let peer = peer.map(|it| each(&it.split_whitespace().collect_vec())).transpose()?;
        let peer = peer.map(|it| format!("{it:>11.3}{:>14.1}", it / own)).unwrap_or_default();
        println!("{name:<18}{own:>12.3}{peer}");
    }
    Ok(())
}

pub fn stages(sets: &[Set]) {
    println!("\nset                stages  mean ms  worst ms");
    let is_typed_in = |set: &&Set| {
        ["killer", "jigsaw", "ordinary"].iter().any(|it| set.name.contains(it))
            && !HARD_SETS.contains(&set.name.as_str())
    };
    for Set { name, puzzles, .. } in sets.iter().filter(is_typed_in) {
        let time = |puzzle: Puzzle| {
            common::cpu_time(|| judge(&puzzle, &Cancel::default())).1.as_secs_f64() * 1e3
        };
        let times = puzzles.iter().flat_map(stages_of).map(time).collect_vec();
        let (mean, worst) = (
            times.iter().sum::<f64>() / times.len() as f64,
            times.iter().copied().fold(0.0, f64::max),
        );
        println!("{name:<18}{:>7}{mean:>9.2}{worst:>10.2}", times.len());
    }
}

/// Rule by rule, and then clue by clue.
fn stages_of(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let (rules, givens) = (puzzle.rules(), puzzle.givens);
    let first_givens =
        move |count| givens.only(givens.digits().take(count).map(|(cell, _)| cell).collect());
    let marking = (0..rules.list().len()).map(move |count| {
        let plain = Rules::new(rules.size, rules.regions.clone());
        Puzzle::new(plain.with_all(rules.list()[..count].to_vec()), first_givens(0))
    });
    marking.chain(
        (0..=givens.filled().len()).map(move |count| puzzle.with_givens(first_givens(count))),
    )
}
