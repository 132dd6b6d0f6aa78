//! Strikes out the candidates that singles and locked candidates forbid, in every lane at once.
//!
//! The work goes stack by stack. A stack is nine words, and so three boxes, one in each field. A
//! *triad* is the three cells that a box shares with a row or a column:
//!
//! ```text
//!   ┌───────┐
//!   │ 0 1 2 │ ← a row triad is the union of words 0, 1 and 2
//!   │ 3 4 5 │
//!   │ 6 7 8 │
//!   └───────┘
//!     ↑ a column triad is the union of words 0, 3 and 6
//! ```
//!
//! Singles are sought in boxes only. Locked candidates do the rest: they carry a placed digit along
//! its row and column, and turn a line's hidden single into its box's.
//!
//! Stronger rules, such as naked pairs, save under a tenth of the rounds on the hardest puzzles, and
//! add more than that to each round.

use super::fields::{DIGITS, GUARDS, ONES, fill, from_next_band, from_previous_band, occupied};
use super::lanes::{LaneSet, Lanes};
use super::position::{Positions, word_at};

/// The cells of a stack's three boxes, in reading order.
type Stack<L> = [L; 9];

/// The digits that can still go in each of three parallel triads.
type Triads<L> = [L; 3];

/// What a round came to. A lane in none of these sets is still making headway.
pub struct Round {
    pub dead: LaneSet,
    pub solved: LaneSet,
    /// The lanes in which it is time to guess.
    pub stuck: LaneSet,
}

/// Sweeps every position twice. The number is fixed so that no lane's course depends on another's.
#[inline(always)]
pub fn round<L: Lanes>(positions: &mut Positions<L>) -> Round {
    let zero = L::splat(0);
    let mut others = [row_triads(&read(positions, 1)), row_triads(&read(positions, 2))];
    // Any bit set in a lane means that its position has no solution.
    let mut faults = zero;
    let (mut doubt_before, mut doubt, mut placed) = (zero, zero, zero);
    for _ in 0..2 {
        (doubt_before, doubt, placed) = (doubt, zero, L::splat(DIGITS));
        for stack in 0..3 {
            let mut cells = read(positions, stack);
            lock_rows(&mut cells, &others);
            placed = placed & naked_singles(&mut cells, &mut faults);
            lock_columns(&mut cells);
            doubt = doubt + hidden_singles(&mut cells, &mut faults);
            others = [others[1], row_triads(&cells)];
            write(positions, stack, &cells);
        }
    }
    let dead = !faults.equal(zero);
    let solved = placed.equal(L::splat(DIGITS)) & !dead;
    // Guessing as soon as a sweep pins down no digit is faster than waiting for all change to end.
    let stuck = doubt.equal(doubt_before) & !dead & !solved;
    Round { dead, solved, stuck }
}

/// A cell with one candidate takes that digit from the rest of its box. Returns those digits.
#[inline(always)]
fn naked_singles<L: Lanes>(cells: &mut Stack<L>, faults: &mut L) -> L {
    let zero = L::splat(0);
    let (mut placed, mut sum, mut borrows) = (zero, zero, zero);
    let mut singles = [zero; 9];
    for index in 0..9 {
        let less_one = cells[index] - L::splat(ONES);
        let all_but_lowest = cells[index] & less_one;
        singles[index] = cells[index].without(fill(occupied(all_but_lowest)));
        placed = placed | singles[index];
        sum = sum + singles[index];
        borrows = borrows | less_one;
    }
    for index in 0..9 {
        cells[index] = cells[index].without(placed) | singles[index];
    }
    // An empty cell borrows from its guard, and a digit placed twice makes the sum carry.
    *faults = *faults | (borrows & L::splat(GUARDS)) | (sum - placed);
    placed
}

/// A digit with one place in its box goes there. Returns the digits that have several.
#[inline(always)]
fn hidden_singles<L: Lanes>(cells: &mut Stack<L>, faults: &mut L) -> L {
    let (mut once, mut twice) = (L::splat(0), L::splat(0));
    for &cell in &*cells {
        twice = twice | (once & cell);
        once = once | cell;
    }
    for cell in cells {
        let holds_a_single = fill(occupied(cell.without(twice)));
        *cell = cell.without(twice & holds_a_single);
    }
    *faults = *faults | L::splat(DIGITS).without(once);
    twice
}

/// The digits that can take `line` in one box and leave a line each for the two boxes in line with
/// it. This is pointing and claiming in one.
///
/// ```text
///            this  left right      this  left right
///   line      ●     ·     ·         ●     ·     ·
///   second    ·     ●     ·   or    ·     ·     ●
///   third     ·     ·     ●         ·     ●     ·
/// ```
#[inline(always)]
fn allowed_in<L: Lanes>(line: usize, [left, right]: &[Triads<L>; 2]) -> L {
    let (second, third) = ((line + 1) % 3, (line + 2) % 3);
    (left[second] & right[third]) | (left[third] & right[second])
}

#[inline(always)]
fn lock_rows<L: Lanes>(cells: &mut Stack<L>, other_stacks: &[Triads<L>; 2]) {
    for index in 0..9 {
        cells[index] = cells[index] & allowed_in(index / 3, other_stacks);
    }
}

#[inline(always)]
fn lock_columns<L: Lanes>(cells: &mut Stack<L>) {
    let mut other_bands = [[L::splat(0); 3]; 2];
    for column in 0..3 {
        let triad = cells[column] | cells[column + 3] | cells[column + 6];
        other_bands[0][column] = from_next_band(triad);
        other_bands[1][column] = from_previous_band(triad);
    }
    for index in 0..9 {
        cells[index] = cells[index] & allowed_in(index % 3, &other_bands);
    }
}

#[inline(always)]
fn row_triads<L: Lanes>(&[a, b, c, d, e, f, g, h, i]: &Stack<L>) -> Triads<L> {
    [a | b | c, d | e | f, g | h | i]
}

#[inline(always)]
fn read<L: Lanes>(positions: &Positions<L>, stack: usize) -> Stack<L> {
    let mut cells = [L::splat(0); 9];
    for index in 0..9 {
        cells[index] = positions.0[word_at(stack, index)];
    }
    cells
}

#[inline(always)]
fn write<L: Lanes>(positions: &mut Positions<L>, stack: usize, cells: &Stack<L>) {
    for index in 0..9 {
        positions.0[word_at(stack, index)] = cells[index];
    }
}
