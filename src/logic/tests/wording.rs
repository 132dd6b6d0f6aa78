//! What is said and drawn matches the position.

use std::sync::{Arc, LazyLock};

use super::*;
use crate::grid::CellSet;

fn every_explanation() -> impl Iterator<Item = (Explanation, Arc<Candidates>)> {
    static ALL: LazyLock<Vec<(Explanation, Arc<Candidates>)>> =
        LazyLock::new(|| explain_all().collect());
    ALL.iter().cloned()
}

fn explain_all() -> impl Iterator<Item = (Explanation, Arc<Candidates>)> {
    let variants = variant_samples().into_iter().flat_map(path);
    let examples = Technique::ALL.into_iter().filter_map(|it| Some(it.example()?.1));
    let lessons = samples().flat_map(|(puzzle, ..)| path(puzzle)).chain(variants).chain(examples);
    let in_words = |lesson: Lesson| {
        [Wording::Letters, Wording::Places].map(|it| (lesson.explain(it), lesson.position()))
    };
    lessons.flat_map(in_words)
}

#[test]
fn a_hidden_single_names_its_blockers() {
    let position = Candidates::new(
        &grid(
            "....7....
         .5.......
         .......7.
         7........
         .........
         .........
         .........
         .........
         .........",
        )
        .into(),
    );
    let view = Rung::HiddenSingle.steps(&position)[0].explain(&position, Wording::Places);
    assert_eq!(view.look, "Look at the top-left box: one digit has only one place left.");
    assert_eq!(
        view.text,
        "In the top-left box, 7 fits only in row 2, column 3: the 7s in rows 1 and 3 and column 1 \
         block the rest."
    );
    assert_eq!(view.blockers.len(), 3);
    assert_eq!(view.relies_on, CellSet::EMPTY);
}

#[test]
fn text_is_whole_sentences_with_no_cell_codes() {
    for (view, _) in every_explanation() {
        let lines = view.lines.iter().map(|line| &line.text);
        for text in lines.chain([&view.look, &view.text]) {
            assert!(text.starts_with(char::is_uppercase) && text.ends_with(['.', '?']), "{text}");
            assert!(!text.contains("  ") && !text.contains(" ,") && !text.contains(" ."), "{text}");
            assert!(Cell::all().all(|cell| !text.contains(&cell.to_string())), "{text}");
        }
        assert!(!view.region.is_empty(), "{}", view.look);
    }
}

#[test]
fn every_other_cell_of_a_hidden_single_is_blocked_or_shown() {
    let singles = every_explanation().filter(|(view, _)| view.technique == Technique::HiddenSingle);
    for (view, position) in singles {
        let placed = view.placement.unwrap();
        for Blocker { cell, house, blocks } in &view.blockers {
            assert_eq!(position.grid()[*cell], Some(placed.digit));
            assert!(position.geometry().cells(*house).contains(*blocks | *cell));
        }
        let blocked: CellSet = view.blockers.iter().map(|blocker| blocker.blocks).collect();
        assert_eq!(blocked | view.relies_on, (view.region & position.open()) - placed.cell);
    }
}

#[test]
fn arrows_and_highlights_touch_only_candidates_that_are_shown() {
    for (view, position) in every_explanation() {
        let arrows = view.lines.iter().flat_map(|line| &line.arrows);
        let highlighted = view.highlights.iter().map(|highlight| highlight.candidate);
        for it in arrows.flat_map(|arrow| [arrow.from, arrow.to]).chain(highlighted) {
            assert!(position.digits(it.cell).contains(it.digit), "{it:?} in {}", view.text);
            assert!(view.relies_on.contains(it.cell), "{it:?} in {}", view.text);
        }
    }
}

#[test]
fn a_chain_starts_with_its_supposition_and_ends_at_a_dead_end() {
    let view = first_lesson("Mixed chain").explain(Wording::Places);
    let victim = view.eliminations.iter().next().unwrap();
    let supposition = format!("If {} is {},", victim.cell.in_words(), victim.digit);
    assert!(view.lines[0].text.starts_with(&supposition));
    assert!(view.lines[view.lines.len() - 1].text.ends_with("That is a dead end."));
    let mut tip = victim;
    for arrow in view.lines.iter().flat_map(|line| &line.arrows) {
        assert_eq!(arrow.from, tip);
        tip = arrow.to;
    }
    assert_eq!(tip, victim);
}

#[test]
fn each_letter_in_the_words_is_on_the_board() {
    for technique in Technique::ALL {
        let view = technique.example().unwrap().1.explain(Wording::Letters);
        let text = view.full_text();
        let words = text.split([' ', ',', '.', ';', ':', '(', ')']);
        let letters = words
            .filter_map(|word| word.chars().exactly_one().ok())
            .filter(char::is_ascii_uppercase);
        assert!(letters.sorted().dedup().eq(view.letters.iter().map(|it| it.1)), "{text}");
        assert!(view.letters.iter().map(|it| it.0).all_unique(), "{text}");
    }
}

#[test]
fn a_hint_calls_a_chain_what_players_call_it() {
    let chains =
        samples().flat_map(|(puzzle, ..)| path(puzzle)).filter(|it| it.step().placement.is_none());
    let offered = chains.flat_map(|it| Cancel::never(|cancel| all_steps(&it.position, cancel)));
    let names = offered.map(|lesson| lesson.explain(Wording::Letters).name).unique().collect_vec();
    for name in ["W-wing", "XY-chain", "Alternating inference chain", "Empty rectangle"] {
        assert!(names.contains(&name), "{name} is not among {names:?}");
    }
    assert!(!names.iter().any(|name| name.starts_with("Mixed")));
}

#[test]
fn the_rule_of_45_shows_its_arithmetic() {
    let view = Technique::RuleOf45.example().unwrap().1.explain(Wording::Letters);
    assert_eq!(
        view.text,
        "The cages over column 9 total 25 + 10 + 14 = 49. The column totals 45. So A is 49 − 45 = 4."
    );
    assert_eq!(view.letters, [(view.placement.unwrap().cell, 'A')]);
}
