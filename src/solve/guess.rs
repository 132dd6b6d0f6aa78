//! Chooses the cell to guess in.

use super::board::{
    Board, Boards, DIGITS, FIELD_BITS, GUARDS, ONES, Place, fill, from_next_band,
    from_previous_band, occupied,
};
use super::lanes::Lanes;
use crate::grid::Cell;

#[inline(always)]
pub fn best_cells<L: Lanes>(boards: &Boards<L>) -> L {
    let zero = L::splat(0);
    let (mut rows, mut columns, mut boxes) = ([zero; 3], [zero; 9], [zero; 3]);
    let mut pairs = [zero; 27];
    let mut any = zero;
    for word in 0..27 {
        let cell = boards.0[word];
        let second = cell & (cell - L::splat(ONES));
        let third = second & (second + L::splat(DIGITS));
        let open = occupied(second);
        any = any | open;
        pairs[word] = fill(open.without(third + L::splat(DIGITS)));
        let open = open >> 9;
        rows[word / 9] = rows[word / 9] + open;
        columns[word % 9] = columns[word % 9] + open;
        boxes[word % 9 / 3] = boxes[word % 9 / 3] + open;
    }
    for column in &mut columns {
        *column =
            (*column + from_next_band(*column) + from_previous_band(*column)) & L::splat(DIGITS);
    }
    let mut best = zero;
    for word in 0..27 {
        let score = (rows[word / 9] + columns[word % 9] + boxes[word % 9 / 3]) & pairs[word];
        for band in 0..3 {
            let score = score >> (band * FIELD_BITS) & L::splat(0x1FF);
            best = best.max(score << 8 | L::splat(band << 5 | word as u32));
        }
    }
    best
}

pub fn decode(best: u32) -> Option<Place> {
    (best >> 8 != 0).then_some(Place { word: best as usize & 31, band: best >> 5 & 3 })
}

/// The open cell with the most blame for each of its candidates.
#[inline(always)]
pub fn most_blamed(board: &Board, blame: &[u32; 81]) -> Option<Place> {
    let mut best = (0, 1, None);
    for cell in Cell::all() {
        let size = board.candidates(cell).len() as u64;
        let weight = u64::from(blame[cell]) + 1;
        if size > 1 && weight * best.1 > best.0 * size {
            best = (weight, size, Some(cell));
        }
    }
    best.2.map(Place::from)
}
