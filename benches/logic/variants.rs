//! Explains every puzzle of the sets of variants, and follows the hints through those of 9×9.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use ninefold::Rating;
use ninefold::internal::Cancel;
use ninefold::internal::logic::{Candidates, Grade, Ladder, Wording, judge, read_text};
use ninefold::internal::variants::kinds::CAGE;
use serde_json::Value;

use crate::common::{cpu_time, lines};
use crate::hints::{spread, timed_hint};

const BEYOND_THE_LADDER: [&str; 3] = ["killer-hard", "16x16-hard", "16x16-variants"];

/// Solo's levels, easiest first, as the end of a puzzle's source spells them.
const SOLO_LEVELS: [&str; 6] = ["dt", "db", "di", "da", "de", "du"];

struct Explained {
    grade: Grade,
    time: Duration,
    needs_chain: bool,
    is_killer: bool,
    /// What Solo was asked for, if it made the puzzle.
    solo: Option<String>,
}

fn explain(line: &str, hint_times: Option<&mut Vec<Duration>>) -> Result<Explained> {
    let cancel = Cancel::default();
    let puzzle = read_text(line, &cancel)?.puzzles.puzzle(0);
    let solution = judge(&puzzle, &cancel)?.unique().context("not one solution")?;
    let (mut ladder, mut grade, mut needs_chain) = (Ladder::through(&puzzle), Grade::NONE, false);
    let (result, time) = cpu_time(|| {
        while let Some(lesson) = ladder.next_lesson(&cancel)? {
            let (step, text) = (lesson.step(), lesson.explain(Wording::Letters).full_text());
            let places_truth = step.placement.iter().all(|it| solution[it.cell] == Some(it.digit));
            let spares_truth =
                step.eliminations.iter().all(|it| solution[it.cell] != Some(it.digit));
            ensure!(places_truth && spares_truth, "unsound in {line}: {text}");
            (grade, needs_chain) = (grade.with(step), needs_chain || step.technique.is_chain());
        }
        Ok(())
    });
    result?;
    if let Some(times) = hint_times.filter(|_| puzzle.size().side() == 9) {
        let mut position = Candidates::new(&puzzle);
        while let (hint, time) = timed_hint(&position, None)
            && let Some(last) = hint.last()
        {
            position = last.after();
            times.push(time);
        }
        ensure!(position.grid() == solution, "the hints do not finish {line}");
    }
    let source = serde_json::from_str::<Value>(line)?["source"].to_string();
    let solo = source.split_once("generated with ").map(|it| it.1.trim_matches('"').to_owned());
    let is_killer = puzzle.rules().has(CAGE);
    Ok(Explained { grade: grade.ending_at(ladder.position()), time, needs_chain, is_killer, solo })
}

pub fn report(folder: &Path, beyond_the_ladder: bool) -> Result<()> {
    let paths =
        std::fs::read_dir(folder)?.map_ok(|entry| entry.path()).collect::<Result<Vec<_>, _>>()?;
    let (mut all, mut hint_times) = (Vec::new(), Vec::new());
    println!("{:<18}finished  no chain      mean   slowest", "variants");
    for path in paths.iter().sorted() {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        if name == "broken" || BEYOND_THE_LADDER.contains(&name.as_str()) != beyond_the_ladder {
            continue;
        }
        let explain =
            |line: &String| explain(line, (!beyond_the_ladder).then_some(&mut hint_times));
        let set: Vec<Explained> = lines(path)?.iter().map(explain).try_collect()?;
        let finished = set.iter().filter(|it| !it.grade.is_floor).count();
        let plain = set.iter().filter(|it| !it.needs_chain && !it.grade.is_floor).count();
        let (times, count) = (set.iter().map(|it| it.time), set.len());
        let (mean, slowest) =
            (times.clone().sum::<Duration>() / count as u32, times.max().unwrap_or_default());
        println!("  {name:<16}{finished:>2} of {count:<2}{plain:>10}{mean:>10.1?}{slowest:>10.1?}");
        ensure!(beyond_the_ladder || finished == count, "not all of {name} is explained");
        all.extend(set);
    }
    if !beyond_the_ladder {
        println!("  {} hints on 9×9: {}", hint_times.len(), spread(hint_times));
        beside_solo(&all);
    }
    Ok(())
}

fn beside_solo(all: &[Explained]) {
    let level = |it: &Explained| {
        SOLO_LEVELS.iter().position(|&level| it.solo.iter().any(|it| it.ends_with(level)))
    };
    let is_reasonable =
        |it: &&Explained| it.solo.is_some() && level(it) != Some(SOLO_LEVELS.len() - 1);
    let killers = all.iter().filter(|it| it.is_killer).filter(is_reasonable);
    let plain = killers.clone().filter(|it| !it.needs_chain).count();
    println!(
        "  {plain} of the {} killers that Solo finds reasonable need no chain",
        killers.count()
    );
    let mut ratings: BTreeMap<(bool, usize), Vec<Rating>> = BTreeMap::new();
    for it in all {
        if let Some(level) = level(it) {
            ratings.entry((it.is_killer, level)).or_default().push(it.grade.rating);
        }
    }
    println!("  by Solo's level: puzzles, and the lowest, median and highest rating");
    for ((is_killer, level), mut ratings) in ratings {
        ratings.sort();
        let (kind, count) = (if is_killer { "killer" } else { "other" }, ratings.len());
        let [lowest, median, highest] = [0, count / 2, count - 1].map(|nth| ratings[nth]);
        println!("    {kind:<8}{}{count:>5}{lowest:>6}{median:>6}{highest:>6}", SOLO_LEVELS[level]);
    }
}
