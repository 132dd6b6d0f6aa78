//! Digits whose kind a highlight hides, which only the puzzle itself can tell.

use itertools::Itertools;

use super::lettering::Partition;
use crate::grid::{Cell, CellSet, SizedGrid};
use crate::scan::referee::Referee;
use crate::solve::SizedVerdict;

/// So many mistakes are looked for among them.
pub const MOST_HIDDEN_MISTAKES: usize = 3;
const MOST_TRIES: usize = 70;

/// On the clues, with as many of the digits of unknown kind as fit them. Of several ways, that one
/// is taken in which the player has gone least wrong.
pub fn verdict(digits: &SizedGrid, partition: Partition, referee: &Referee) -> SizedVerdict {
    let kept = digits.filled() - partition.entries;
    let hidden = (kept - partition.clues).iter().collect_vec();
    let mistakes = |verdict: &SizedVerdict| match verdict {
        SizedVerdict::Unique(solution) => (digits.differences(solution) & digits.filled()).len(),
        _ => usize::MAX,
    };
    let without = |count: usize| {
        let choices = hidden.iter().copied().combinations(count).take(MOST_TRIES);
        let verdicts =
            choices.map(|wrong| referee.verdict(&digits.only(kept - CellSet::from_iter(wrong))));
        verdicts.filter(|verdict| *verdict != SizedVerdict::None).min_by_key(mistakes)
    };
    (0..=MOST_HIDDEN_MISTAKES).find_map(without).unwrap_or(SizedVerdict::None)
}

/// All the entries, and the digits whose kind is a guess. Of those that a highlight shows alike,
/// the wrong ones are the player's, as are those that the pattern of the clues has no place for.
pub fn with_hidden_entries(
    digits: &SizedGrid,
    known: Partition,
    referee: &Referee,
) -> (CellSet, CellSet) {
    let hidden = digits.filled() - known.clues - known.entries;
    let SizedVerdict::Unique(solution) = verdict(digits, known, referee) else {
        return (known.entries, CellSet::EMPTY);
    };
    let mut entries = known.entries | hidden & digits.differences(&solution);
    if known.entries.is_empty() || entries.contains(hidden) {
        return (entries, CellSet::EMPTY);
    }
    let opposite = |cell| digits.size().opposite(cell);
    let is_symmetric =
        known.clues.iter().all(|cell| (known.clues | hidden).contains(opposite(cell)));
    let is_spare =
        |cell: Cell, entries: CellSet| referee.is_unique(&digits.without(entries | cell));
    // The fewer clues a puzzle can spare, the likelier a spare digit is the player's.
    let spare_clues = known.clues.iter().filter(|&cell| is_spare(cell, entries)).count();
    let spare: CellSet =
        (hidden - entries).iter().filter(|&cell| is_spare(cell, entries)).collect();
    let is_settled = |cell: Cell| is_symmetric && !spare.contains(opposite(cell));
    for cell in spare {
        let is_out_of_place = match is_symmetric {
            true => !(digits.filled() - entries).contains(opposite(cell)),
            false => known.entries.len() > 2 * spare_clues,
        };
        if is_out_of_place && is_spare(cell, entries) {
            entries |= cell;
        }
    }
    (entries, spare.iter().filter(|&cell| !is_settled(cell)).collect())
}
