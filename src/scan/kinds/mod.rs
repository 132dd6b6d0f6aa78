//! Which digits are clues, and which the player's.
//!
//! On paper the player's are the handwritten ones. On a screen each cue offers ways to part the
//! digits, and one is believed if it leaves a puzzle. Where nothing tells, all are clues.

mod caged;
mod colours;
mod cues;
mod faces;
mod hand;
mod hidden;
mod lettering;
mod symmetry;

use itertools::Itertools;

use super::backdrop::Backdrop;
use super::network::Impression;
use super::pyramid::Pyramid;
use super::referee::Referee;
use super::sight::Sight;
use crate::grid::{Cell, CellSet, MOST_CELLS, SizedGrid};
use cues::{Trust, believed};
use hidden::{verdict, with_hidden_entries};
use lettering::{Lettering, Partition};

pub struct Kinds {
    /// For each cell, the chance that a digit in it is the player's.
    pub chances: [f32; MOST_CELLS],
    /// Digits that may well be of the other kind.
    pub guessed: CellSet,
}

impl Kinds {
    pub fn of(pyramid: &Pyramid, sight: &Sight, referee: &Referee) -> Self {
        let digits = sight.likeliest_digits();
        if digits.filled().len() <= referee.fewest_givens() || sight.others() > sight.digits() {
            return Self { chances: [0.0; MOST_CELLS], guessed: CellSet::EMPTY };
        }
        let letterings =
            digits.digits().filter_map(|(cell, digit)| Lettering::of(pyramid, sight, cell, digit));
        let mut letterings = letterings.collect_vec();
        if sight.signs.is_caged()
            && let Some(kinds) = caged::kinds(pyramid, sight, &digits, &letterings, referee)
        {
            return kinds;
        }
        // A sum can hide a part of the digit beside it, and so change its shape.
        letterings.retain(|lettering| !sight.signs.has_a_sum_in(lettering.cell));
        Self::by_lettering(digits, letterings, &sight.impressions, &sight.backdrop, referee)
    }

    fn by_lettering(
        digits: SizedGrid,
        letterings: Vec<Lettering>,
        impressions: &[Impression; MOST_CELLS],
        backdrop: &Backdrop,
        referee: &Referee,
    ) -> Self {
        let chances = hand::chances(impressions, &digits, &letterings);
        let written: CellSet = digits.filled().iter().filter(|&cell| chances[cell] > 0.5).collect();
        let is_flat = backdrop.is_flat;
        let is_by_hand = hand::is_no_typeface(written, &letterings);
        if is_by_hand.unwrap_or(!is_flat && !written.is_empty()) {
            return Self { chances, guessed: CellSet::EMPTY };
        }
        let mut letterings = lettering::unmarred(letterings);
        let marred = digits.filled() - lettering::cells(&letterings);
        // Digits that touch the lines cannot be measured, and the few others tell nothing.
        if is_flat && 4 * marred.len() > digits.filled().len() {
            return Self { chances: [0.0; MOST_CELLS], guessed: CellSet::EMPTY };
        }
        // An app may turn the digits that clash light on dark, which hides their ink and weight.
        let is_light = 2 * letterings.iter().filter(|it| it.is_light()).count() > letterings.len();
        let clashing = referee.clashing(&digits);
        letterings.retain(|it| it.is_light() == is_light || !clashing.contains(it.cell));
        let written = written & lettering::cells(&letterings);
        let inks = colours::by_ink(&letterings, &digits, backdrop, referee);
        let (mut faces, trust) = faces::by_face(&letterings);
        let has_the_writing = |partition: &Partition| partition.entries.contains(written);
        let cues = if is_flat {
            let by_hand = Partition { clues: digits.filled() - written, entries: written };
            // A few digits by hand are all unlike each other, which parts no value in two.
            if !written.is_empty() && trust == Trust::Low && !faces.iter().any(has_the_writing) {
                faces.insert(0, by_hand);
            }
            vec![
                (inks, Trust::High),
                (Vec::from_iter(colours::by_shade(backdrop, &digits)), Trust::High),
                (faces, trust),
            ]
        } else {
            // It may be a photo of a screen, but a few odd colours are a camera's doing.
            let is_vivid = |partition: &Partition| colours::is_plain_to_see(&letterings, partition);
            let inks = inks.into_iter().filter(is_vivid).filter(has_the_writing).collect();
            faces.retain(|face| trust == Trust::AboveColour && has_the_writing(face));
            vec![(inks, Trust::Low), (faces, trust)]
        };
        let by_colour =
            cues[..cues.len() - 1].iter().flat_map(|(partitions, _)| partitions.first());
        let by_colour: CellSet = by_colour.map(|partition| partition.entries).collect();
        let known = believed(&digits, cues, colours::Inks::of(&letterings, &digits), referee);
        let known =
            if is_flat { parted_again(known, &letterings, &digits, referee) } else { known };
        // On a board that nobody has played on, a wrong digit is a misprint.
        let unplayed = Partition { clues: known.clues | marred, ..known };
        let known = if known.entries.is_empty() { unplayed } else { known };
        let (entries, mut guessed) = with_hidden_entries(&digits, known, referee);
        // A pointer or a line can make one clue look unlike its twins.
        if entries.len() == 1 && !(written | by_colour).contains(entries) {
            guessed |= entries;
        }
        let chances = std::array::from_fn(|n| match entries.contains(Cell::from_index(n)) {
            true => 1.0,
            false if is_flat => 0.0,
            false => chances[n],
        });
        Self { chances, guessed }
    }
}

/// Where a third ink marks hints or mistakes, the player's other digits may share the clues' ink
/// and differ in their face alone.
fn parted_again(
    known: Partition,
    letterings: &[Lettering],
    digits: &SizedGrid,
    referee: &Referee,
) -> Partition {
    if known.entries.is_empty() {
        return known;
    }
    let clues = letterings.iter().filter(|it| known.clues.contains(it.cell)).cloned().collect_vec();
    let (faces, _) = faces::by_face(&clues);
    // Noise may part the twins of one value, but not of several.
    let widespread = faces.into_iter().filter(|face| digits.digits_in(face.entries).len() >= 3);
    widespread
        .map(|face| Partition { entries: known.entries | face.entries, ..face })
        .find(|&parted| verdict(digits, parted, referee).unique().is_some())
        .unwrap_or(known)
}
