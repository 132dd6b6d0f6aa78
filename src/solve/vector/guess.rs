//! Chooses the cell to guess in.
//!
//! The best guess has two candidates, so that either branch places a digit, and many open peers, so
//! that either digit strikes out much. On the hardest puzzles, counting peers saves more than half
//! the guesses.

use super::fields::{
    FIELD_BITS, ONES, fill, from_next_band, from_previous_band, occupied, without_lowest,
};
use super::lanes::Lanes;
use super::position::{Position, Positions, WORDS, word_at};
use crate::grid::Cell;

/// In each lane, the cell with two candidates that has the most open peers.
///
/// Each such cell gets a rank the size of a field, and other cells get zero. The highest rank then
/// names its own word:
///
/// ```text
///   bit  9          5 4          0
///       ┌────────────┬────────────┐
///       │ open peers │    word    │
///       └────────────┴────────────┘
/// ```
pub struct BestPairs<L>(L);

const WORD_BITS: u32 = 5;
/// How far up a rank lies when it is at the top of a word.
const TOP: u32 = 32 - FIELD_BITS;

impl<L: Lanes> BestPairs<L> {
    #[inline(always)]
    pub fn new(positions: &Positions<L>) -> Self {
        let zero = L::splat(0);
        // All ten bits of each field that has two candidates.
        let mut pairs = [[zero; 9]; 3];
        // How many open cells each triad has, stack by stack, already in its place in a rank.
        let (mut row_triads, mut column_triads) = ([[zero; 3]; 3], [[zero; 3]; 3]);
        for stack in 0..3 {
            let (mut rows, mut columns) = ([zero; 3], [zero; 3]);
            for index in 0..9 {
                let beyond_one = without_lowest(positions.0[word_at(stack, index)]);
                let open = occupied(beyond_one);
                let pair = open.without(occupied(without_lowest(beyond_one)));
                pairs[stack][index] = pair | fill(pair);
                rows[index / 3] = rows[index / 3] + (open >> (9 - WORD_BITS));
                columns[index % 3] = columns[index % 3] + (open >> (9 - WORD_BITS));
            }
            (row_triads[stack], column_triads[stack]) = (rows, columns);
        }

        let mut best = [zero; 3];
        for stack in 0..3 {
            let [top, middle, bottom] = row_triads[stack];
            let in_box = top + middle + bottom;
            for index in 0..9 {
                let (row, column) = (index / 3, column_triads[stack][index % 3]);
                let in_row = row_triads[(stack + 1) % 3][row] + row_triads[(stack + 2) % 3][row];
                let in_column = from_next_band(column) + from_previous_band(column);
                let word = L::splat(ONES * word_at(stack, index) as u32);
                let ranks = (in_box + in_row + in_column + word) & pairs[stack][index];
                for band in 0..3 {
                    best[band] = best[band].max(ranks << (TOP - band as u32 * FIELD_BITS));
                }
            }
        }

        let mut overall = zero;
        for band in 0..3 {
            overall = overall.max(((best[band] >> TOP) << 2) | L::splat(band as u32));
        }
        Self(overall)
    }

    /// `None` if no cell in the lane has two candidates.
    #[inline(always)]
    pub fn cell(&self, lane: usize) -> Option<Cell> {
        let best = self.0.words()[lane] as usize;
        let (rank, band) = (best >> 2, best & 3);
        (rank != 0).then(|| Cell::from_index(band * WORDS + rank % (1 << WORD_BITS)))
    }
}

/// The first open cell with the fewest candidates.
#[inline(always)]
pub fn fewest_candidates(position: &Position) -> Option<Cell> {
    let cells = position.cells();
    let mut best = u16::MAX;
    for index in 0..81 {
        // A cell with one candidate wraps around to the far end.
        let spare = (cells[index].count_ones() as u16).wrapping_sub(2);
        best = best.min((spare << 8) | index as u16);
    }
    (best >> 8 < 8).then(|| Cell::from_index(usize::from(best & 0xFF)))
}
