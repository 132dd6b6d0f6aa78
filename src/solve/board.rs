//! The candidates of a grid, packed into 27 words.
//!
//! A word holds three cells, one from each band, at the same place in their bands. Each cell is a
//! field of nine candidate bits under a guard bit, which is clear but for the middle of a sum:
//!
//! ```text
//!  bit   29 28        20   19 18        10    9 8          0
//!       ┌──┬────────────┬────┬────────────┬────┬────────────┐
//!       │ g│ 987654321  │  g │ 987654321  │  g │ 987654321  │    word w
//!       └──┴────────────┴────┴────────────┴────┴────────────┘
//!            cell w + 54       cell w + 27       cell w
//!            bottom band       middle band       top band
//! ```
//!
//! So the words are laid out like one band, and whatever is done to them is done to all three:
//!
//! ```text
//!            stack 0     stack 1     stack 2
//!          ┌──────────┬───────────┬───────────┐
//!   row 0  │  0  1  2 │  3   4  5 │  6   7  8 │
//!   row 1  │  9 10 11 │ 12  13 14 │ 15  16 17 │
//!   row 2  │ 18 19 20 │ 21  22 23 │ 24  25 26 │
//!          └──────────┴───────────┴───────────┘
//! ```
//!
//! The cells of a row or a box lie in the same field of nine words, and meet without a shift.
//! Only a column crosses fields.

use super::lanes::Lanes;
use crate::grid::{Cell, DigitSet, Grid};

pub const WORDS: usize = 27;
pub const FIELD_BITS: u32 = 10;
/// The lowest bit of each field.
pub const ONES: u32 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
/// All nine digits in each field.
pub const DIGITS: u32 = ONES * 0x1FF;
pub const GUARDS: u32 = ONES << 9;

/// One puzzle's candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board([u32; WORDS]);

impl Board {
    pub const EMPTY: Self = Self([DIGITS; WORDS]);

    /// A given is a cell with one candidate, and a blank has all nine.
    #[inline(always)]
    pub fn new(puzzle: &Grid) -> Self {
        let values = puzzle.values();
        let candidates = |value: u8| if value == 0 { 0x1FF } else { 1 << (value - 1) };
        let mut words = [0; WORDS];
        for (index, word) in words.iter_mut().enumerate() {
            for band in 0..3 {
                *word |= candidates(values[band * WORDS + index]) << (band as u32 * FIELD_BITS);
            }
        }
        Self(words)
    }

    /// The grid of a board with one candidate left in each cell.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let mut values = [0; 81];
        for band in 0..3 {
            for (index, word) in self.0.iter().enumerate() {
                let field = word >> (band as u32 * FIELD_BITS);
                values[band * WORDS + index] = field.trailing_zeros() as u8 + 1;
            }
        }
        Grid::from_values(&values)
    }

    pub fn cells(&self) -> [u16; 81] {
        std::array::from_fn(|i| (self.0[i % 27] >> (i / 27 * 10) & 0x1FF) as u16)
    }
    pub fn from_cells(c: &[u16; 81]) -> Self {
        Self(std::array::from_fn(|i| {
            c[i] as u32 | (c[i + 27] as u32) << 10 | (c[i + 54] as u32) << 20
        }))
    }

    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let Place { word, band } = cell.into();
        DigitSet::from_bits((self.0[word] >> (band * FIELD_BITS) & 0x1FF) as u16)
    }
}

/// Where a cell is kept.
#[derive(Clone, Copy)]
pub struct Place {
    pub word: usize,
    pub band: u32,
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { word: cell.index() % WORDS, band: (cell.index() / WORDS) as u32 }
    }
}

/// A board in each lane. One board is a column of this table, and one register a row:
///
/// ```text
///             lane 0   lane 1   lane 2       lane 7
///           ┌────────┬────────┬────────┬───┬────────┐
///   word 0  │ puzzle │ puzzle │ puzzle │ … │ puzzle │
///     …     │   A    │   B    │   C    │   │   H    │
///   word 26 │        │        │        │   │        │
///           └────────┴────────┴────────┴───┴────────┘
/// ```
pub struct Boards<L>(pub [L; WORDS]);

impl<L: Lanes> Boards<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([L::splat(DIGITS); WORDS])
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Board {
        let mut board = Board::EMPTY;
        for (word, register) in board.0.iter_mut().zip(&self.0) {
            *word = register.words()[lane];
        }
        board
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, board: &Board) {
        for (word, register) in board.0.iter().zip(&mut self.0) {
            register.words_mut()[lane] = *word;
        }
    }

    /// Guesses a cell's lowest candidate in `lane`, and pushes the board on which that is wrong.
    #[inline(always)]
    pub fn split(&mut self, lane: usize, place: Place, untried: &mut Vec<Board>) {
        let other = untried.push_mut(self.get(lane));
        let word = &mut self.0[place.word].words_mut()[lane];
        let candidates = *word & 0x1FF << (place.band * FIELD_BITS);
        let guess = candidates & candidates.wrapping_neg();
        other.0[place.word] = *word ^ guess;
        *word ^= candidates ^ guess;
    }
}

/// The guard bit of each field that is not empty.
#[inline(always)]
pub fn occupied<L: Lanes>(word: L) -> L {
    (word + L::splat(DIGITS)) & L::splat(GUARDS)
}

/// All nine digits in each field whose guard bit is set.
#[inline(always)]
pub fn fill<L: Lanes>(guards: L) -> L {
    guards - (guards >> 9)
}

/// Each field moved up one band, the top band's coming round to the bottom.
#[inline(always)]
pub fn from_next_band<L: Lanes>(word: L) -> L {
    word >> FIELD_BITS | word << (2 * FIELD_BITS)
}

/// Each field moved down one band, the bottom band's coming round to the top.
#[inline(always)]
pub fn from_previous_band<L: Lanes>(word: L) -> L {
    word << FIELD_BITS | word >> (2 * FIELD_BITS)
}
