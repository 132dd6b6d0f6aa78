//! Weighing what the cues say against each other, and against the puzzle that they would leave.

use itertools::iproduct;

use super::colours::Inks;
use super::hidden::{MOST_HIDDEN_MISTAKES, verdict};
use super::lettering::Partition;
use super::symmetry::symmetry;
use crate::grid::{CellSet, SizedGrid};
use crate::scan::referee::Referee;
use crate::solve::SizedVerdict;

/// A board with more than this share of digits is likely to have been played on.
const USUAL_GIVENS: f32 = 0.5;
/// Hardly any puzzle has more.
const MOST_GIVENS: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    /// It is believed even if the clues that it leaves have several solutions.
    High,
    /// On each value that it parts, it overrules an ink that may be a highlight.
    AboveColour,
    Low,
}

/// The partitions that one cue offers, the likeliest first.
pub type Cue = (Vec<Partition>, Trust);

/// What the cues say together. The surest come first.
pub fn believed(digits: &SizedGrid, cues: Vec<Cue>, inks: Inks, referee: &Referee) -> Partition {
    let all = digits.filled();
    let share = |cells: CellSet| cells.len() as f32 / digits.size().area() as f32;
    let symmetry = |cells| symmetry(digits.size(), cells);
    let is_fresh = share(all) <= USUAL_GIVENS && referee.is_unique(digits);
    let unplayed = Partition { clues: all, entries: CellSet::EMPTY };
    let (mut known, mut is_sound) = (unplayed, true);
    for (mut partitions, trust) in cues {
        // The player's digits on a board that is nearly full would make a puzzle too. A misread
        // clue is likelier than so many clues in the less likely look.
        let likeliest = partitions.first().map_or(CellSet::EMPTY, |first| first.clues);
        partitions.retain(|it| it.clues.intersects(likeliest) || share(it.clues) <= USUAL_GIVENS);
        let may_be_open = trust == Trust::High && !is_fresh && known.entries.len() <= 3;
        let ranked = |known: Partition, cue: Partition| {
            let merged = merged(known, cue, trust, digits, inks)?;
            let kept = all - merged.entries;
            if kept.len() < referee.fewest_givens() || cue.entries.is_empty() && merged == known {
                return None;
            }
            // A player's digits do not make a pattern whole, so these are clues that look odd.
            if is_fresh && symmetry(all) == 1.0 && symmetry(kept) < 1.0 {
                return None;
            }
            let flaw = match verdict(digits, merged, referee) {
                SizedVerdict::Unique(_) => 0,
                SizedVerdict::None => 1,
                SizedVerdict::Multiple(_) => may_be_open.then_some(2)?,
            };
            Some(((flaw, symmetry(kept) < 1.0, share(kept) > MOST_GIVENS), merged))
        };
        // If what is known leaves no puzzle, this cue may do better alone.
        let starts = if is_sound { vec![known] } else { vec![known, unplayed] };
        let choices = iproduct!(starts, partitions).filter_map(|(start, cue)| {
            ranked(start, cue).filter(|&((flaw, ..), _)| start == known || flaw == 0)
        });
        if let Some(((flaw, ..), best)) = choices.min_by_key(|&(rank, _)| rank) {
            (known, is_sound) = (best, flaw == 0);
        }
    }
    known
}

/// What is known and what another cue says, together, unless that one is to be ignored.
fn merged(
    known: Partition,
    cue: Partition,
    trust: Trust,
    digits: &SizedGrid,
    inks: Inks,
) -> Option<Partition> {
    let Inks { red, steady } = inks;
    if cue.entries.is_empty() {
        let clues = known.clues & cue.clues;
        return known.entries.is_empty().then_some(Partition { clues, ..known });
    }
    let is_borne_out = (known.entries & cue.entries).len() > (known.entries & cue.clues).len();
    // A little red marks mistakes, and does not make clues of the rest.
    let is_first = red.contains(known.entries) && known.entries.len() <= 2 * MOST_HIDDEN_MISTAKES;
    if trust == Trust::AboveColour {
        let values = digits.digits_in(cue.entries);
        let parted: CellSet = values.iter().map(|digit| digits.cells_with(digit)).collect();
        let told = known.entries & parted;
        if is_first || (told & cue.entries).len() > (told & cue.clues).len() {
            let is_told_by_ink = (known.entries - red).intersects(steady);
            let open = if is_told_by_ink {
                parted - (steady & (known.clues | known.entries))
            } else {
                parted
            };
            let entries = (known.entries - open) | (cue.entries & open);
            let clues = known.clues | (cue.clues & if is_told_by_ink { open } else { cue.clues });
            return Some(Partition { clues: clues - entries, entries });
        }
    }
    // An ink that only 7s have was a highlight, if this cue finds many more.
    let values = digits.digits_in(known.entries).len();
    if !is_first && values <= 2 && digits.digits_in(cue.entries).len() > values + 1 {
        return Some(Partition { clues: cue.clues - (known.entries & red), ..cue });
    }
    if is_first || is_borne_out && 4 * (cue.entries & known.clues).len() > known.entries.len() {
        let entries = known.entries | cue.entries;
        return Some(Partition { clues: cue.clues - entries, entries });
    }
    // It only settles the digits that were in doubt.
    let entries = known.entries | (cue.entries - known.clues);
    is_borne_out.then_some(Partition { clues: (known.clues | cue.clues) - entries, entries })
}
