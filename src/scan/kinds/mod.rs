//! Which digits are clues, and which the player's.
//!
//! In a photo the player's are the handwritten ones. On a screen each cue offers ways to split the
//! digits, and one is believed if it leaves a puzzle. Where nothing tells, all are clues.

mod colours;
mod faces;
mod hand;
mod style;

use itertools::Itertools;

use super::pyramid::Pyramid;
use super::settle::FEWEST_GIVENS;
use super::sight::Sight;
use crate::grid::{Cell, CellSet, Grid};
use crate::solve::{Verdict, solve};
use style::{Split, Style};

/// A board with more digits than this is likely to have been played on.
const MOST_GIVENS: usize = 40;
/// So many mistakes are looked for among the digits whose kind a highlight hides.
const MOST_HIDDEN_MISTAKES: usize = 3;
const MOST_TRIES: usize = 200;

/// For each cell, the chance that a digit in it is the player's.
pub fn chances_of_entry(pyramid: &Pyramid, sight: &Sight) -> [f32; 81] {
    let digits = sight.likeliest_digits();
    if digits.filled().len() <= FEWEST_GIVENS {
        return [0.0; 81];
    }
    let styles = digits.digits().filter_map(|(cell, digit)| Style::of(pyramid, sight, cell, digit));
    let styles = styles.collect_vec();
    let inks = colours::by_ink(&styles, &digits);
    let cues = if sight.backdrop.is_flat {
        vec![
            (inks, Trust::High),
            (faces::by_script(&styles), Trust::High),
            (faces::by_slant(&styles), Trust::High),
            (colours::by_shade(&sight.backdrop, &digits).into_iter().collect(), Trust::High),
            (faces::by_weight(&styles), Trust::Low),
            (faces::by_height(&styles), Trust::Low),
        ]
    } else {
        let chances = hand::chances(sight, &digits, &styles);
        if digits.filled().iter().any(|cell| chances[cell] > 0.5) {
            return chances;
        }
        // It may be a photo of a screen, but a few odd colours are a camera's doing.
        let is_vivid = |split: &Split| colours::is_plain_to_see(&styles, split);
        vec![(inks.into_iter().filter(is_vivid).collect(), Trust::Low)]
    };
    let entries = entries(&digits, cues);
    std::array::from_fn(|index| f32::from(entries.contains(Cell::from_index(index))))
}

#[derive(Clone, Copy, PartialEq)]
enum Trust {
    /// It is believed even if the clues that it leaves have several solutions.
    High,
    Low,
}

fn entries(digits: &Grid, cues: Vec<(Vec<Split>, Trust)>) -> CellSet {
    let all = digits.filled();
    let is_fresh = all.len() <= MOST_GIVENS && matches!(solve(digits), Verdict::Unique(_));
    let mut known = Split { clues: all, entries: CellSet::EMPTY };
    for (splits, trust) in cues {
        let ranked = splits.into_iter().filter_map(|split| {
            let merged = merged(known, split)?;
            let rank = match verdict(digits, merged) {
                _ if (all - merged.entries).len() < FEWEST_GIVENS => return None,
                Verdict::Unique(_) => 0,
                Verdict::None => 1,
                Verdict::Multiple(_)
                    if trust == Trust::High && !is_fresh && known.entries.len() <= 3 =>
                {
                    2
                }
                Verdict::Multiple(_) => return None,
            };
            Some((rank, merged))
        });
        known = ranked.min_by_key(|&(rank, _)| rank).map_or(known, |(_, merged)| merged);
    }
    match verdict(digits, known) {
        Verdict::Unique(solution) => known.entries | hidden_entries(digits, known, &solution),
        _ => known.entries,
    }
}

/// What two cues say together, unless the second contradicts the first.
fn merged(first: Split, second: Split) -> Option<Split> {
    if (first.entries & second.clues).len() > (first.entries & second.entries).len() {
        return None;
    }
    // A cue that marks few digits, as red marks mistakes, does not make clues of the rest.
    let clues = match (first.entries.len(), second.entries.len()) {
        (0, 0) => first.clues & second.clues,
        (few, many) if 2 * few < many => second.clues,
        (many, few) if 2 * few < many => first.clues,
        _ => first.clues | second.clues,
    };
    let entries = first.entries | second.entries;
    Some(Split { clues: clues - entries, entries })
}

/// On the clues, with as many of the digits of unknown kind as fit them.
fn verdict(digits: &Grid, split: Split) -> Verdict {
    let kept = digits.filled() - split.entries;
    let hidden = (kept - split.clues).iter().collect_vec();
    let mistakes =
        (0..=MOST_HIDDEN_MISTAKES).flat_map(|count| hidden.iter().copied().combinations(count));
    let mut verdicts = mistakes
        .take(MOST_TRIES)
        .map(|wrong| solve(&digits.only(kept - CellSet::from_iter(wrong))));
    verdicts.find(|verdict| *verdict != Verdict::None).unwrap_or(Verdict::None)
}

/// Of the digits whose kind a highlight hides: the wrong ones, and those that the pattern of the
/// clues has no place for.
fn hidden_entries(digits: &Grid, known: Split, solution: &Grid) -> CellSet {
    let hidden = digits.filled() - known.clues - known.entries;
    let mut entries = hidden & digits.differences(solution);
    if known.entries.is_empty() || hidden == entries {
        return entries;
    }
    let opposite = |cell: Cell| Cell::from_index(80 - cell.index());
    let is_symmetric =
        known.clues.iter().all(|cell| (known.clues | hidden).contains(opposite(cell)));
    let is_spare = |cell: Cell, entries: CellSet| {
        let clues = digits.only((known.clues | hidden) - entries - cell);
        matches!(solve(&clues), Verdict::Unique(_))
    };
    // The fewer clues a puzzle can spare, the likelier a spare digit is the player's.
    let spare_clues = known.clues.iter().filter(|&cell| is_spare(cell, entries)).count();
    for cell in hidden - entries {
        let is_out_of_place = match is_symmetric {
            true => !((known.clues | hidden) - entries).contains(opposite(cell)),
            false => known.entries.len() > 2 * spare_clues,
        };
        if is_out_of_place && is_spare(cell, entries) {
            entries |= cell;
        }
    }
    entries
}
