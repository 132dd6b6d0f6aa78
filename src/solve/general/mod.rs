//! The solver for every size and rule.

mod bitboard;
mod clauses;
mod combinations;
mod houses;
mod implied;
mod learn;
mod model;
mod search;
mod state;
mod sums;

use super::Found;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Digit, Puzzle, SizedGrid};
use model::Model;
use search::{ClauseSearch, Stop};
use state::State;

pub static TUNE: [std::sync::atomic::AtomicU32; 32] = {
    let d = [
        1, 8, 0, 100, 2000, 1, 10, 1, 50, 100, 1, 6, 100, 6, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0,
    ];
    let mut t = [const { std::sync::atomic::AtomicU32::new(0) }; 32];
    let mut i = 0;
    while i < 32 {
        t[i] = std::sync::atomic::AtomicU32::new(d[i]);
        i += 1;
    }
    t
};
#[inline(always)]
fn tune(n: usize) -> u32 {
    TUNE[n].load(std::sync::atomic::Ordering::Relaxed)
}
pub static DEAD: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);

pub fn search(puzzle: &Puzzle, limit: u64, cancel: &Cancel) -> Result<Found<SizedGrid>, Cancelled> {
    if puzzle.size().area() <= 128 {
        run::<2>(puzzle, limit, cancel)
    } else {
        run::<4>(puzzle, limit, cancel)
    }
}

fn run<const W: usize>(
    puzzle: &Puzzle,
    limit: u64,
    cancel: &Cancel,
) -> Result<Found<SizedGrid>, Cancelled> {
    let geometry = &*puzzle.geometry;
    let mut model = Model::<W>::new(geometry);
    if geometry.rules().windows {
        implied::add_hidden_windows(&mut model, geometry);
    }
    if model.has_sums() {
        implied::add_house_sums(&mut model, geometry);
    }
    let has_more = model.has_sums() || geometry.rules().is_jigsaw();
    let mut patience = if has_more { tune(2).into() } else { u64::MAX / 2 };
    loop {
        let mut found = Found::default();
        let givens = model
            .cells
            .filter_map(|cell| Some((cell, puzzle.givens[Cell::from_index(cell)]?.index())));
        let Some(state) = State::new(&model, model.places(givens)) else { return Ok(found) };
        let mut search = ClauseSearch::new(state);
        let done = loop {
            if found.count >= limit {
                break true;
            }
            match search.next_solution(patience, cancel)? {
                Stop::End => break true,
                Stop::OutOfPatience => break false,
                Stop::Solution => {
                    found.count += 1;
                    found.first.get_or_insert_with(|| {
                        let mut grid = puzzle.givens;
                        model.cells.for_each(|cell| {
                            grid[Cell::from_index(cell)] = Some(Digit::from_index(
                                search.state.values(cell).trailing_zeros() as usize,
                            ))
                        });
                        grid
                    });
                }
            }
        };
        DEAD.fetch_add(search.dead_ends, std::sync::atomic::Ordering::Relaxed);
        if done {
            return Ok(found);
        }
        patience = u64::MAX / 2;
        if geometry.rules().is_jigsaw() {
            implied::add_leftovers(&mut model, geometry);
        }
        if model.has_sums() && !implied::add_area_sums(&mut model, geometry, tune(1) as usize) {
            return Ok(Found::default());
        }
    }
}
