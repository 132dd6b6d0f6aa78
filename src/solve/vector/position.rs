//! The candidates of a grid, packed into 27 words.
//!
//! Word `w` holds cells `w`, `w + 27` and `w + 54` in its three [fields](super::fields): the cells
//! at the same place in each band. So the words are laid out like one band, and whatever is done to
//! them is done to all three:
//!
//! ```text
//!            stack 0    stack 1    stack 2
//!          ┌──────────┬──────────┬──────────┐
//!   row 0  │  0  1  2 │  3  4  5 │  6  7  8 │
//!   row 1  │  9 10 11 │ 12 13 14 │ 15 16 17 │
//!   row 2  │ 18 19 20 │ 21 22 23 │ 24 25 26 │
//!          └──────────┴──────────┴──────────┘
//! ```
//!
//! The cells of a row or a box lie in the same field of nine words, and meet without a shift. Only
//! a column crosses fields.

use super::fields::{DIGITS, FIELD, FIELD_BITS};
use super::lanes::Lanes;
use crate::grid::{Cell, Grid};

pub const WORDS: usize = 27;

/// The word of a stack's cell, where `index` counts through a box in reading order.
#[inline(always)]
pub const fn word_at(stack: usize, index: usize) -> usize {
    index / 3 * 9 + stack * 3 + index % 3
}

/// One puzzle's candidates.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Position([u32; WORDS]);

impl Position {
    pub const EMPTY: Self = Self([DIGITS; WORDS]);

    /// A given is a cell with one candidate, and a blank has all nine.
    #[inline(always)]
    pub fn new(puzzle: &Grid) -> Self {
        let values = puzzle.values();
        let mut words = [0; WORDS];
        for word in 0..WORDS {
            for band in 0..3 {
                let value = values[band * WORDS + word];
                let field = if value == 0 { FIELD } else { 1 << (value - 1) };
                words[word] |= field << (band as u32 * FIELD_BITS);
            }
        }
        Self(words)
    }

    /// From the candidate bits of each cell.
    #[inline(always)]
    pub fn from_cells(cells: &[u16; 81]) -> Self {
        let mut words = [0; WORDS];
        for band in 0..3 {
            for word in 0..WORDS {
                words[word] |= u32::from(cells[band * WORDS + word]) << (band as u32 * FIELD_BITS);
            }
        }
        Self(words)
    }

    /// The candidate bits of each cell.
    #[inline(always)]
    pub fn cells(&self) -> [u16; 81] {
        let mut cells = [0; 81];
        for band in 0..3 {
            for word in 0..WORDS {
                let field = (self.0[word] >> (band as u32 * FIELD_BITS)) & FIELD;
                cells[band * WORDS + word] = field as u16;
            }
        }
        cells
    }

    /// The grid of a position with one candidate left in each cell.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let mut values = [0; 81];
        for band in 0..3 {
            for word in 0..WORDS {
                let field = (self.0[word] >> (band as u32 * FIELD_BITS)) & FIELD;
                // A float's exponent is the logarithm, which vectors find faster than a bit scan.
                let exponent = (field as f32).to_bits() >> 23;
                values[band * WORDS + word] = exponent.wrapping_sub(126) as u8;
            }
        }
        Grid::from_values(&values)
    }
}

/// A position in each lane. A register is a row of this table, and a position is a column:
///
/// ```text
///             lane 0   lane 1   lane 2       lane 7
///           ┌────────┬────────┬────────┬───┬────────┐
///   word 0  │        │        │        │   │        │
///     …     │ puzzle │ puzzle │ puzzle │ … │ puzzle │
///   word 26 │   A    │   B    │   C    │   │   H    │
///           └────────┴────────┴────────┴───┴────────┘
/// ```
pub struct Positions<L>(pub [L; WORDS]);

impl<L: Lanes> Positions<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([L::splat(DIGITS); WORDS])
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Position {
        let mut position = Position::EMPTY;
        self.copy_out(lane, &mut position);
        position
    }

    // Out of line, this and `set` stay plain moves. Gathers and scatters are slower.
    #[inline(never)]
    pub fn copy_out(&self, lane: usize, position: &mut Position) {
        for word in 0..WORDS {
            position.0[word] = self.0[word].words()[lane];
        }
    }

    #[inline(never)]
    pub fn set(&mut self, lane: usize, position: &Position) {
        for word in 0..WORDS {
            self.0[word].words_mut()[lane] = position.0[word];
        }
    }

    /// Guesses the cell's lowest candidate, and pushes the position on which that guess is wrong.
    #[inline(always)]
    pub fn guess(&mut self, lane: usize, cell: Cell, untried: &mut Vec<Position>) {
        let otherwise = untried.push_mut(Position::EMPTY);
        self.copy_out(lane, otherwise);

        let (band, word) = (cell.index() / WORDS, cell.index() % WORDS);
        let guessed = &mut self.0[word].words_mut()[lane];
        let candidates = *guessed & (FIELD << (band as u32 * FIELD_BITS));
        let lowest = candidates & candidates.wrapping_neg();
        otherwise.0[word] = *guessed & !lowest;
        *guessed &= !candidates | lowest;
    }
}
