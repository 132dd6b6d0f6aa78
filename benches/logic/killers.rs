//! Follows the hints through the published killers as a player would, and reads their words.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use ninefold::Level;
use ninefold::internal::Cancel;
use ninefold::internal::logic::{
    Candidates, Lesson, Notes, Wording, grade, judge, position, read_text, why_wrong,
};
use ninefold::internal::variants::Puzzle;

use crate::common::{cpu_time, lines};
use crate::hints::{spread, timed_hint};

/// A step is long if it has more words than this on the command line.
const MOST_WORDS: usize = 70;

pub fn report(path: &Path) -> Result<()> {
    let cancel = Cancel::default();
    let (mut lessons, mut hint_times, mut reason_times) = (Vec::new(), Vec::new(), Vec::new());
    let mut lowest_tier: BTreeMap<Level, usize> = BTreeMap::new();
    for line in lines(path)? {
        let puzzle: Puzzle = read_text(&line, &cancel)?.puzzles.puzzle(0);
        let solution = judge(&puzzle, &cancel)?.unique().context("not one solution")?;
        if line.contains("Krazydad; Intermediate") {
            let grade = grade(&puzzle, None, &cancel)?.context("it has no rating")?;
            *lowest_tier.entry(grade.rating.level()).or_default() += 1;
        }

        let (mut notes, start) = (Notes::unmarked(puzzle.givens), Candidates::new(&puzzle));
        for cell in start.open().iter().step_by(29) {
            let wrong = start.digits(cell).iter().find(|&digit| solution[cell] != Some(digit));
            let slipped = Notes::unmarked(puzzle.givens.with(cell, wrong));
            let (why, time) = cpu_time(|| why_wrong(&puzzle, &solution, &slipped, cell, &cancel));
            reason_times.extend(why?.map(|_| time));
        }
        while notes.digits != solution {
            let board = position(&puzzle, &solution, &notes).ok().context("a hint is wrong")?;
            let (hint, time) = timed_hint(&board, None);
            ensure!(!hint.is_empty(), "the hints do not finish {line}");
            hint.iter().for_each(|lesson| take(lesson, &mut notes));
            lessons.extend(hint.into_iter().filter(|it| it.step().placement.is_none()));
            hint_times.push(time);
        }
    }
    let plain = lessons.iter().filter(|lesson| !lesson.step().technique.is_chain());
    let words = plain.map(|it| it.explain(Wording::Places).full_text().split(' ').count());
    let words = words.collect_vec();
    let long = words.iter().filter(|&&count| count > MOST_WORDS).count();
    println!("published killers: {} steps place no digit", lessons.len());
    println!("  chains aside, {long} of {} have over {MOST_WORDS} words", words.len());
    println!("  a hint: {}", spread(hint_times));
    println!("  a reason against a wrong first digit: {}", spread(reason_times));
    println!("  Krazydad's Intermediate: {lowest_tier:?}");
    Ok(())
}

/// Writes a step on the board, as the window does.
fn take(lesson: &Lesson, notes: &mut Notes) {
    let after = lesson.after();
    notes.digits = after.grid();
    for cell in lesson.step().eliminations.cells() {
        notes.centre[cell] = after.digits(cell);
    }
}
