//! Walks puzzles to their end, checks each step against the solution, and compares the ratings.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ninefold::internal::Cancel;
use ninefold::internal::logic::{Grade, Ladder, Wording};
use ninefold::{Grid, Rating, solve};

use crate::Rated;
use crate::common::cpu_time;

#[derive(Default)]
struct Tally {
    steps: usize,
    most_lines: usize,
}

fn explain_to_the_end(puzzle: &Grid, tally: &mut Tally) -> Result<Rating> {
    let solution = solve(puzzle).solution().context("no solution")?;
    let (mut ladder, mut grade) = (Ladder::through(&(*puzzle).into()), Grade::NONE);
    while let Some(lesson) = ladder.next_lesson(&Cancel::default())? {
        let step = lesson.step();
        grade = grade.with(step);
        let places_truth = step.placement.iter().all(|it| solution[it.cell] == Some(it.digit));
        let spares_truth = step.eliminations.iter().all(|it| solution[it.cell] != Some(it.digit));
        let explanation = lesson.explain(Wording::Places);
        ensure!(places_truth && spares_truth, "unsound in {puzzle}: {}", explanation.full_text());
        tally.steps += 1;
        tally.most_lines = tally.most_lines.max(explanation.lines.len());
    }
    ensure!(ladder.position().grid() == solution.into(), "the steps do not finish {puzzle}");
    Ok(grade.rating)
}

pub fn follow(name: &str, puzzles: &[Grid]) -> Result<Vec<Rating>> {
    let (mut tally, mut ratings) = (Tally::default(), Vec::new());
    let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
    for puzzle in puzzles {
        let (rating, time) = cpu_time(|| explain_to_the_end(puzzle, &mut tally));
        ratings.push(rating?);
        (total, slowest) = (total + time, slowest.max(time));
    }
    println!(
        "{name}: {} explained to the end in {} sound steps; {total:.2?}, the slowest puzzle \
         {slowest:.2?}; at most {} numbered lines",
        puzzles.len(),
        tally.steps,
        tally.most_lines
    );
    Ok(ratings)
}

pub fn compare(name: &str, rated: &[Rated]) -> Result<()> {
    let ours = follow(name, &rated.iter().map(|it| it.puzzle).collect::<Vec<_>>())?;
    let pairs: Vec<(Rating, Rating)> = rated.iter().map(|it| it.rating).zip(ours).collect();
    let report = |label: &str, up_to: u8, agree: fn(Rating, Rating) -> bool| {
        let counted = pairs.iter().filter(|(theirs, _)| theirs.tenths() <= up_to);
        let all = counted.clone().count();
        let agreeing = counted.filter(|&&(theirs, ours)| agree(theirs, ours)).count();
        if all > 0 {
            let share = 100.0 * agreeing as f64 / all as f64;
            println!("  {label:<17}{agreeing:>5} of {all:<5}{share:>6.1}%");
        }
    };
    report("exact, up to 4.4", 44, |theirs, ours| theirs == ours);
    report("exact", u8::MAX, |theirs, ours| theirs == ours);
    report("within 0.2", u8::MAX, |theirs, ours| theirs.tenths().abs_diff(ours.tenths()) <= 2);
    report("same level", u8::MAX, |theirs, ours| theirs.level() == ours.level());
    Ok(())
}
