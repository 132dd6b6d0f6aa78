//! Judging a cell's ink beside that of the other cells, which the network does not see.

use itertools::Itertools;

use super::network::{BLANK, Impression, OTHER};
use super::patch::{PATCH_SIDE, Patch};
use super::rank::{position_of_max, quantile};
use crate::grid::Size;

/// Digits below this share of a cell's height pass for notes, unless they are enlarged.
const SMALL_DIGIT: f32 = 0.34;
/// No typeset note takes more of a cell's height.
const TALLEST_NOTE: f32 = 0.45;
/// Ink of more depth is no trace, though a second pen be far darker.
const FAINT: f32 = 0.16;

/// Whether a puzzle's worth of cells have ink in the middle, and next to none a digit of full size.
pub fn are_digits_small(patches: &[Patch], seen: &[Impression], size: Size) -> bool {
    let many = 15 * size.area() / Size::CLASSIC.area();
    let heights = patches.iter().map(|patch| patch.ink_height() / PATCH_SIDE as f32).collect_vec();
    let is_full_size =
        |&(&height, seen): &(&f32, &Impression)| height > SMALL_DIGIT && seen.odds[BLANK] < 0.1;
    heights.iter().filter(|&&height| height > 0.12).count() >= many
        && heights.iter().zip(seen).filter(is_full_size).count() < many
}

/// Beside small digits, the 5 of a keypad of notes is only a little smaller.
pub fn discount_enlarged_marks(patches: &[Patch], seen: &mut [Impression]) {
    let may_be_mark = |seen: &Impression| matches!(position_of_max(&seen.odds), BLANK | 5 | OTHER);
    let digits = patches.iter().zip(&*seen).filter(|(_, seen)| !may_be_mark(seen));
    let mut heights = digits.map(|(patch, _)| patch.ink_height()).collect_vec();
    if heights.is_empty() {
        return;
    }
    let least = 0.88 * quantile(&mut heights, 0.5);
    for (patch, seen) in patches.iter().zip(seen) {
        if may_be_mark(seen) && patch.ink_height() < least {
            *seen = Impression::NO_INK;
        }
    }
}

/// A program draws every 7 at one height, so a 7 that is much lower than another is a note.
pub fn discount_typeset_marks(patches: &[Patch], seen: &mut [Impression]) {
    let typeset =
        (0..seen.len()).filter(|&n| seen[n].sureness_of_digit() > 0.3 && seen[n].handwritten < 2.0);
    let digits =
        typeset.map(|n| (n, position_of_max(&seen[n].odds[1..OTHER]), patches[n].ink_height()));
    let digits = digits.collect_vec();
    let mut heights = digits.iter().map(|&(.., height)| height).collect_vec();
    if heights.is_empty() {
        return;
    }
    let usual = quantile(&mut heights, 0.6);
    for &(n, digit, height) in &digits {
        let alike = digits.iter().filter(|other| other.1 == digit).map(|other| other.2);
        let full = alike.fold(0.0, f32::max).clamp(0.9 * usual, 1.05 * usual);
        let longest_run = patches[n].ink_runs().max().unwrap_or(0) as f32;
        if height < 0.72 * full && height.max(longest_run) < TALLEST_NOTE * PATCH_SIDE as f32 {
            seen[n] = Impression::NO_INK;
        }
    }
}

/// A pencil mark alone in the middle of its cell can be as large as another puzzle's clues, but
/// never as large as those beside it.
pub fn discount_marks(patches: &[Patch], seen: &mut [Impression]) {
    let is_print = |seen: &Impression| seen.sureness_of_digit() > 0.9 && seen.handwritten < 0.0;
    let digits = patches.iter().zip(&*seen).filter(|(_, seen)| is_print(seen));
    // Only the longest run, since a clue may stand in a disc, whose rim looks like ink.
    let heights = digits.filter_map(|(patch, _)| patch.ink_runs().max());
    let mut heights: Vec<f32> = heights.map(|rows| rows as f32).collect();
    if heights.is_empty() {
        return;
    }
    let clue_height = quantile(&mut heights, 0.6).min(0.7 * PATCH_SIDE as f32);
    for (patch, seen) in patches.iter().zip(seen) {
        // Old-style digits come in two heights, the lesser about 0.7 of the greater.
        match patch.ink_runs().sum::<usize>() as f32 / clue_height {
            0.2..0.52 => lean_to_blank(seen, 50.0),
            0.52..0.6 => lean_to_blank(seen, 3.0),
            _ => {}
        }
    }
}

/// A digit that was rubbed out, or that shows through the page, is far fainter than the rest of
/// the writing.
pub fn discount_traces(patches: &[Patch], seen: &mut [Impression]) {
    let written = patches.iter().zip(&*seen).filter(|(_, seen)| is_written(seen));
    let mut depths = written.map(|(patch, _)| patch.depth).collect_vec();
    if depths.is_empty() {
        return;
    }
    let usual = quantile(&mut depths, 0.8);
    let is_faint = |patch: &Patch| patch.depth < FAINT && patch.ink < 0.35;
    for (patch, seen) in patches.iter().zip(seen).filter(|(patch, _)| is_faint(patch)) {
        match patch.depth / usual {
            ..0.25 => lean_to_blank(seen, 100.0),
            ..0.4 => lean_to_blank(seen, 5.0),
            ..0.55 => lean_to_blank(seen, 0.3),
            _ => {}
        }
    }
}

/// A hand writes its notes smaller than its digits.
pub fn discount_written_marks(patches: &[Patch], seen: &mut [Impression]) {
    let height = |patch: &Patch| patch.ink_runs().sum::<usize>() as f32;
    let written = (0..seen.len()).filter(|&n| is_written(&seen[n])).collect_vec();
    if written.len() < 4 {
        return;
    }
    let usual = quantile(&mut written.iter().map(|&n| height(&patches[n])).collect_vec(), 0.5);
    // Faint strokes have gaps, which make them seem short.
    for n in written.into_iter().filter(|&n| patches[n].ink > 0.3) {
        match height(&patches[n]) / usual {
            ..0.6 => lean_to_blank(&mut seen[n], 3.0),
            ..0.7 => lean_to_blank(&mut seen[n], 0.3),
            _ => {}
        }
    }
}

fn is_written(seen: &Impression) -> bool {
    seen.sureness_of_digit() > 0.5 && seen.handwritten > 0.0
}

fn lean_to_blank(Impression { odds, .. }: &mut Impression, weight: f32) {
    odds[BLANK] += weight;
    *odds = odds.map(|odds| odds / (1.0 + weight));
}
