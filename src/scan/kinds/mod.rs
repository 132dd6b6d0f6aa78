//! Which digits are clues, and which the player's.
//!
//! On paper the player's are the handwritten ones. On a screen each cue offers ways to part the
//! digits, and one is believed if it leaves a puzzle. Where nothing tells, all are clues.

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
use hidden::with_hidden_entries;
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
        let letterings = letterings.collect_vec();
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
