//! Random boards to test and time the solver on.

use std::array::from_fn;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::grid::{Cell, Digit, Grid};
use crate::rules::Geometry;

/// The same puzzle in disguise: its bands, stacks, lines and digits in another order, and perhaps
/// mirrored in its diagonal.
pub fn shuffled(puzzle: &Grid, random: &mut impl Rng) -> Grid {
    let (rows, columns) = (line_order(random), line_order(random));
    let digits: [usize; 9] = order(random);
    let mirrored: bool = random.random();
    Grid::from_fn(|cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let source = if mirrored { Cell::new(column, row) } else { Cell::new(row, column) };
        Some(Digit::from_index(digits[puzzle[source?]?]))
    })
}

fn line_order(random: &mut impl Rng) -> [usize; 9] {
    let bands: [usize; 3] = order(random);
    let within: [[usize; 3]; 3] = from_fn(|_| order(random));
    from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
}

fn order<const N: usize>(random: &mut impl Rng) -> [usize; N] {
    let mut order = from_fn(|index| index);
    order.shuffle(random);
    order
}

/// `board` with `extra` more givens that clash with nothing, or as many as fit.
pub fn with_more_givens(mut board: Grid, extra: usize, random: &mut impl Rng) -> Grid {
    let wanted = board.sized().filled().len() + extra;
    for cell in order::<81>(random).map(Cell::from_index) {
        if board[cell].is_none() && board.sized().filled().len() < wanted {
            board[cell] =
                Geometry::classic().candidates(&board.sized(), cell).iter().choose(random);
        }
    }
    board
}

/// 8 to 24 givens that do not clash, as on a board that someone is still typing in.
pub fn sparse_board(random: &mut impl Rng) -> Grid {
    with_more_givens(Grid::EMPTY, random.random_range(8..=24), random)
}
