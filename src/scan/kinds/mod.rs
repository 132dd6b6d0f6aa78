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
use style::{Partition, Lettering, cells};

/// A board with more digits than this is likely to have been played on.
const MOST_GIVENS: usize = 40;
/// So many mistakes are looked for among the digits whose kind a highlight hides.
const MOST_HIDDEN_MISTAKES: usize = 3;
const MOST_TRIES: usize = 70;

pub struct Kinds {
    /// For each cell, the chance that a digit in it is the player's.
    pub chances: [f32; 81],
    /// Digits that a highlight shows alike, and that the puzzle allows to be of either kind.
    pub guessed: CellSet,
}

impl Kinds {
    pub fn of(pyramid: &Pyramid, sight: &Sight) -> Self {
        let digits = sight.likeliest_digits();
        if digits.filled().len() <= FEWEST_GIVENS || sight.others() > sight.digits() {
            return Self { chances: [0.0; 81], guessed: CellSet::EMPTY };
        }
        let styles = digits.digits().filter_map(|(cell, digit)| Lettering::of(pyramid, sight, cell, digit));
        let styles = styles.collect_vec();
    if std::env::var_os("DBG").is_some() { eprintln!("DBG flat {} zoom {} {digits}", sight.backdrop.is_flat, sight.zoom); for s in styles.iter().sorted_by_key(|s| s.digit) { eprintln!(" {} r{}c{} {} fill {:.0?} ink {:.0?} mass {:.0} h {:.2} hand {:.1} sl {:.1}", s.digit, s.cell.row()+1, s.cell.column()+1, std::env::var("TRUTH").unwrap().as_bytes()[s.cell.index()] as char, s.fill.0, s.ink.0, s.mass/100.0, s.height, s.impression.handwritten, s.impression.slanted); } } // DBG
        let inks = colours::by_ink(&styles, &digits);
        let chances = hand::chances(sight, &digits, &styles);
        let written: CellSet = digits.filled().iter().filter(|&cell| chances[cell] > 0.5).collect();
        let cues = if sight.backdrop.is_flat {
            let by_hand = Partition { clues: digits.filled() - written, entries: written };
            let scripts = faces::by_script(&styles).into_iter().chain([by_hand]);
            vec![
                (inks, Trust::High),
                (Vec::from_iter(colours::by_shade(&sight.backdrop, &digits)), Trust::High),
                (scripts.sorted_by_key(|split| split.clues.len()).collect(), Trust::High),
                (faces::by_slant(&styles), Trust::High),
                (faces::by_weight(&styles), Trust::Low),
                (faces::by_height(&styles), Trust::Low),
            ]
        } else if written.is_empty() {
            // It may be a photo of a screen, but a few odd colours are a camera's doing.
            let is_vivid = |split: &Partition| colours::is_plain_to_see(&styles, split);
            vec![(inks.into_iter().filter(is_vivid).collect(), Trust::Low)]
        } else {
            return Self { chances, guessed: CellSet::EMPTY };
        };
        let red = cells(styles.iter().filter(|style| style.ink.is_reddish()));
        let (entries, guessed) = with_hidden_entries(&digits, believed(&digits, cues, red));
        let chances = std::array::from_fn(|n| f32::from(entries.contains(Cell::from_index(n))));
        Self { chances, guessed }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Trust {
    /// It is believed even if the clues that it leaves have several solutions.
    High,
    Low,
}

/// What the cues say together. The surest come first.
fn believed(digits: &Grid, cues: Vec<(Vec<Partition>, Trust)>, red: CellSet) -> Partition {
    let all = digits.filled();
    let is_fresh = all.len() <= MOST_GIVENS && matches!(solve(digits), Verdict::Unique(_));
    let mut known = Partition { clues: all, entries: CellSet::EMPTY };
    for (splits, trust) in cues {
        if std::env::var_os("CUE").is_some() { eprintln!("cue:"); for s in &splits { let t = std::env::var("TRUTH").unwrap(); eprintln!("   {}", Cell::all().map(|c| { let e = t.as_bytes()[c.index()] != b'.'; match (s.clues.contains(c), s.entries.contains(c), e) { (true,_,false) => 'c', (true,_,true) => 'X', (_,true,true) => 'e', (_,true,false) => 'Y', _ if digits[c].is_some() => '?', _ => '.' } }).collect::<String>()); } } // DBG
        let may_be_open = trust == Trust::High && !is_fresh && known.entries.len() <= 3;
        let ranked = splits.into_iter().filter_map(|split| {
            let merged = merged(known, split, red).filter(|&merged| merged != known)?;
            if (all - merged.entries).len() < FEWEST_GIVENS {
                return None;
            }
            match verdict(digits, merged) {
                Verdict::Unique(_) => Some((0, merged)),
                Verdict::None => Some((1, merged)),
                Verdict::Multiple(_) => may_be_open.then_some((2, merged)),
            }
        });
        known = ranked.min_by_key(|&(rank, _)| rank).map_or(known, |(_, merged)| merged);
    }
    known
}

/// What is known and what another cue says, together, unless that one is to be ignored.
fn merged(known: Partition, cue: Partition, red: CellSet) -> Option<Partition> {
    if cue.entries.is_empty() {
        return known.entries.is_empty().then_some(Partition { clues: known.clues & cue.clues, ..known });
    }
    let agreed = (known.entries & cue.entries).len();
    let is_borne_out = agreed > (known.entries & cue.clues).len();
    // A little red marks mistakes, and does not make clues of the rest.
    let is_first = red.contains(known.entries) && known.entries.len() <= 2 * MOST_HIDDEN_MISTAKES;
    if is_first || is_borne_out && 4 * (cue.entries & known.clues).len() > known.entries.len() {
        let entries = known.entries | cue.entries;
        return Some(Partition { clues: cue.clues - entries, entries });
    }
    // It only settles the digits that were in doubt.
    let entries = known.entries | (cue.entries - known.clues);
    is_borne_out.then_some(Partition { clues: (known.clues | cue.clues) - entries, entries })
}

/// On the clues, with as many of the digits of unknown kind as fit them. Of several ways, that one
/// is taken in which the player has gone least wrong.
fn verdict(digits: &Grid, split: Partition) -> Verdict {
    let kept = digits.filled() - split.entries;
    let hidden = (kept - split.clues).iter().collect_vec();
    let mistakes = |verdict: &Verdict| match verdict {
        Verdict::Unique(solution) => (digits.differences(solution) & digits.filled()).len(),
        _ => usize::MAX,
    };
    let without = |count: usize| {
        let choices = hidden.iter().copied().combinations(count).take(MOST_TRIES);
        let verdicts = choices.map(|wrong| solve(&digits.only(kept - CellSet::from_iter(wrong))));
        verdicts.filter(|verdict| *verdict != Verdict::None).min_by_key(mistakes)
    };
    (0..=MOST_HIDDEN_MISTAKES).find_map(without).unwrap_or(Verdict::None)
}

/// All the entries, and the digits whose kind is a guess. Of those that a highlight shows alike,
/// the wrong ones are the player's, as are those that the pattern of the clues has no place for.
fn with_hidden_entries(digits: &Grid, known: Partition) -> (CellSet, CellSet) {
    let hidden = digits.filled() - known.clues - known.entries;
    let Verdict::Unique(solution) = verdict(digits, known) else {
        return (known.entries, CellSet::EMPTY);
    };
    let mut entries = known.entries | hidden & digits.differences(&solution);
    if known.entries.is_empty() || entries.contains(hidden) {
        return (entries, CellSet::EMPTY);
    }
    let opposite = |cell: Cell| Cell::from_index(80 - cell.index());
    let is_symmetric = known.clues.iter().all(|cell| (known.clues | hidden).contains(opposite(cell)));
    let is_spare = |cell: Cell, entries: CellSet| {
        matches!(solve(&digits.only(digits.filled() - entries - cell)), Verdict::Unique(_))
    };
    // The fewer clues a puzzle can spare, the likelier a spare digit is the player's.
    let spare_clues = known.clues.iter().filter(|&cell| is_spare(cell, entries)).count();
    let spare: CellSet = (hidden - entries).iter().filter(|&cell| is_spare(cell, entries)).collect();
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
