//! Strikes out the candidates that singles and locked candidates forbid, in every lane at once.

use super::board::{
    Boards, DIGITS, GUARDS, ONES, fill, from_next_band, from_previous_band, occupied,
};
use super::lanes::Lanes;

const SWEEPS: usize = 2;

/// A bit for each lane.
pub struct Progress {
    pub dead: u32,
    pub stuck: u32,
}

type Stack<L> = [L; 9];

#[inline(always)]
pub fn propagate<L: Lanes>(boards: &mut Boards<L>) -> Progress {
    let zero = L::splat(0);
    let words = &mut boards.0;
    let mut triads = [[zero; 3]; 3];
    for stack in 1..3 {
        for row in 0..3 {
            let at = row * 9 + stack * 3;
            triads[stack][row] = words[at] | words[at + 1] | words[at + 2];
        }
    }
    let [_, mut next, mut last] = triads;
    let mut faults = zero;
    let (mut before, mut placed) = (zero, zero);
    for _ in 0..SWEEPS {
        (before, placed) = (placed, zero);
        for stack in 0..3 {
            let mut cells = [zero; 9];
            for row in 0..3 {
                let (a, b) = ((row + 1) % 3, (row + 2) % 3);
                let allowed = next[a] & last[b] | next[b] & last[a];
                for column in 0..3 {
                    cells[row * 3 + column] = words[row * 9 + stack * 3 + column] & allowed;
                }
            }
            placed = placed + naked_singles(&mut cells, &mut faults);
            lock_columns(&mut cells);
            hidden_singles(&mut cells, &mut faults);
            next = last;
            for row in 0..3 {
                last[row] = cells[row * 3] | cells[row * 3 + 1] | cells[row * 3 + 2];
                for column in 0..3 {
                    words[row * 9 + stack * 3 + column] = cells[row * 3 + column];
                }
            }
        }
    }
    Progress { dead: !faults.equal(zero), stuck: placed.equal(before) }
}

#[inline(always)]
fn naked_singles<L: Lanes>(cells: &mut Stack<L>, faults: &mut L) -> L {
    let zero = L::splat(0);
    let mut open = [zero; 9];
    let (mut placed, mut sum, mut borrows) = (zero, zero, zero);
    for index in 0..9 {
        let less = cells[index] - L::splat(ONES);
        borrows = borrows | less;
        open[index] = fill(occupied(cells[index] & less));
        let single = cells[index].without(open[index]);
        placed = placed | single;
        sum = sum + single;
    }
    for index in 0..9 {
        cells[index] = cells[index].without(placed & open[index]);
    }
    *faults = *faults | borrows & L::splat(GUARDS) | (sum - placed);
    placed
}

#[inline(always)]
fn hidden_singles<L: Lanes>(cells: &mut Stack<L>, faults: &mut L) {
    let (mut once, mut twice) = (L::splat(0), L::splat(0));
    for &cell in cells.iter() {
        twice = twice | once & cell;
        once = once | cell;
    }
    for cell in cells {
        *cell = cell.without(twice & fill(occupied(cell.without(twice))));
    }
    *faults = *faults | L::splat(DIGITS).without(once);
}

#[inline(always)]
fn lock_columns<L: Lanes>(cells: &mut Stack<L>) {
    let (mut next, mut previous) = ([L::splat(0); 3], [L::splat(0); 3]);
    for column in 0..3 {
        let triad = cells[column] | cells[column + 3] | cells[column + 6];
        (next[column], previous[column]) = (from_next_band(triad), from_previous_band(triad));
    }
    for column in 0..3 {
        let (a, b) = ((column + 1) % 3, (column + 2) % 3);
        let allowed = next[a] & previous[b] | next[b] & previous[a];
        for row in 0..3 {
            cells[row * 3 + column] = cells[row * 3 + column] & allowed;
        }
    }
}
