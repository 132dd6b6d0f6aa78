//! A hint is a short way to a digit, with no step to spare.

use super::reasons::{assert_holds, holds};
use super::*;

/// Each step holds once those before it are taken, and only the last places a digit.
pub fn assert_leads_to_a_digit(start: &Candidates, way: &[Lesson]) -> Candidate {
    let mut board = start.clone();
    for (lesson, nth) in way.iter().zip(1..) {
        assert_eq!(*lesson.position, board);
        assert_eq!(lesson.step().placement.is_some(), nth == way.len());
        assert!(lesson.step().eliminations.without(board.all()).is_empty());
        assert_holds(lesson.step(), &board);
        board = lesson.after();
    }
    way.last().and_then(|last| last.step().placement).expect("there is a way")
}

/// Without any one step, the digit no longer follows.
fn assert_none_to_spare(way: &[Lesson]) {
    for spare in 0..way.len() - 1 {
        let mut board = Candidates::clone(&way[spare].position);
        for step in way[spare + 1..].iter().map(Lesson::step) {
            // With a candidate more, a wing may hold only as a harder pattern.
            let is_harder = matches!(&step.pattern, step::Pattern::Wing(wing)
                if wing.again(&board).is_none_or(|wider| wider.rating > step.rating));
            if holds(step, &board).is_ok() && !is_harder {
                step.apply_to(&mut board);
            }
        }
        let words = || way.iter().map(|it| it.explain(Wording::Places).full_text()).join("\n");
        assert!(board.grid() == way[0].position.grid(), "step {spare} is spare:\n{}", words());
    }
}

fn assert_no_worse_than_the_ladder(start: &Candidates, way: &[Lesson]) {
    let (mut ladder, mut ratings) = (Ladder::new(start.clone(), None), Vec::new());
    while ladder.position().grid() == start.grid() {
        ratings.push(Cancel::never(|cancel| ladder.advance(cancel)).unwrap().rating);
    }
    assert!(way.len() <= ratings.len());
    assert!(way.iter().map(Lesson::rating).max() <= ratings.into_iter().max());
}

pub fn assert_good_hint(start: &Candidates) -> Vec<Lesson> {
    let way = hint(start, None);
    assert_leads_to_a_digit(start, &way);
    assert_no_worse_than_the_ladder(start, &way);
    assert_none_to_spare(&way);
    way
}

#[test]
fn hints_lead_through_every_sample() {
    for (puzzle, ..) in samples() {
        let mut position = Candidates::new(&puzzle.into());
        while !position.open().is_empty() {
            position = assert_good_hint(&position).last().unwrap().after();
        }
        assert_eq!(position.grid(), solution(&puzzle).into());
    }
}

#[test]
fn a_hint_skips_the_crossings_out_that_lead_nowhere() {
    let puzzle = grid(
        ".6912.... .47..51.. .2.....6. ..297...6 .9.....1. 6...419.. .8.....2. ..47..69. ....1285.",
    );
    let stuck = path(puzzle).into_iter().find(|it| it.step().placement.is_none()).unwrap();
    let names = hint(&stuck.position, None).iter().map(|it| it.step().technique).collect_vec();
    assert_eq!(names.len(), 2, "{names:?}");
    assert_eq!(names[0], Technique::Skyscraper);
}

#[test]
fn a_hint_for_a_cell_ends_in_that_cell() {
    for technique in ["Naked single", "Hidden pair", "XY-wing", "Unique rectangle", "Mixed chain"] {
        let (puzzle, start) = (sample(technique), Candidates::new(&sample(technique).into()));
        for cell in start.open().iter().step_by(7) {
            let placed = assert_leads_to_a_digit(&start, &hint(&start, Some(cell)));
            assert_eq!((placed.cell, Some(placed.digit)), (cell, solution(&puzzle)[cell]));
        }
        assert!(hint(&start, puzzle.sized().filled().first()).is_empty());
    }
}

#[test]
fn all_steps_come_by_technique_and_include_the_ladders() {
    for (.., technique) in samples() {
        let position = first_lesson(technique).position();
        let lessons = Cancel::never(|cancel| all_steps(&position, cancel));
        lessons.iter().for_each(|lesson| assert_holds(lesson.step(), &position));
        let kinds = lessons.iter().map(|it| it.step().technique).dedup().collect_vec();
        assert!(kinds.iter().all_unique() && kinds.is_sorted_by_key(|kind| kind.rating()));
        assert!(kinds.iter().any(|kind| kind.name() == technique), "{technique}: {kinds:?}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn each_hint_at_a_hard_spot_holds_and_is_needed() {
    for row in outside_table("logic/hard-spots.tsv") {
        let [puzzle, entries] = [0, 1].map(|column| Puzzle::from(grid(&row[column])));
        assert_good_hint(&Candidates::new(&puzzle.with_givens(puzzle.givens.or(&entries.givens))));
    }
}

#[test]
fn a_hint_tells_each_step_as_it_is_found_and_those_lead_to_a_digit_too() {
    let position = first_lesson("X-wing").position();
    let mut told: Vec<Vec<Lesson>> = Vec::new();
    let way = Cancel::never(|it| plan_aloud(&position, None, it, &mut |way| told.push(way.into())));
    assert!(told.iter().map(Vec::len).eq(1..=told.len()) && told.len() >= way.len());
    let last = told.pop().unwrap().pop().unwrap();
    assert!(last.step().placement.is_some());
}
