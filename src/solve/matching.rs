//! The strong, slow reasoning that a stalled search falls back on.
//!
//! A house pairs its nine cells with the nine digits, and a digit pairs the nine rows with the nine
//! columns. A candidate that is in no such pairing can go. This one rule covers every naked and
//! hidden subset and every fish, and sees at once that four digits do not fit in three cells.

use std::array::from_fn;

use super::board::Board;
use crate::grid::{Cell, Digit, House};

/// For each of nine things, the set of the nine partners that it may take.
type Options = [u16; 9];

/// Strikes out the candidates that are in no pairing. `None` if some house or digit has none.
pub fn narrow(board: &Board) -> Option<Board> {
    let mut cells = board.cells();
    for house in House::all() {
        let mut members = house.cells().iter();
        let members: [Cell; 9] = from_fn(|_| members.next().expect("a house has nine cells"));
        let kept = usable(members.map(|cell| cells[cell]))?;
        for (cell, digits) in members.into_iter().zip(kept) {
            cells[cell] = digits;
        }
    }
    for digit in Digit::all().map(Digit::index) {
        let (rows, _) = cells.as_chunks_mut::<9>();
        let columns = |row: &[u16; 9]| (0..9).map(|at| (row[at] >> digit & 1) << at).sum();
        let options = from_fn(|row| columns(&rows[row]));
        for (row, kept) in usable(options)?.into_iter().enumerate() {
            for column in super::bits(u32::from(options[row] & !kept)) {
                rows[row][column] &= !(1 << digit);
            }
        }
    }
    Some(Board::from_cells(&cells))
}

/// The options that are part of some pairing of all nine.
fn usable(options: Options) -> Option<Options> {
    let mut holders = [None; 9];
    if !(0..9).all(|thing| find_partner(thing, &options, &mut holders, &mut 0)) {
        return None;
    }
    let holders = holders.map(|holder| holder.expect("nine things hold the nine partners"));

    // A thing can change partners only along a ring in which each takes the next one's partner.
    let mut reach = holders.map(|thing| options[thing]);
    for via in 0..9 {
        let onward = reach[via];
        for partners in &mut reach {
            *partners |= onward * (*partners >> via & 1);
        }
    }
    let mut kept = options;
    for (partner, thing) in holders.into_iter().enumerate() {
        let leading_back: u16 = (0..9).map(|other| (reach[other] >> partner & 1) << other).sum();
        kept[thing] &= leading_back;
    }
    Some(kept)
}

/// Gives `thing` a partner, moving earlier things to other partners if need be.
fn find_partner(
    thing: usize,
    options: &Options,
    holders: &mut [Option<usize>; 9],
    asked: &mut u16,
) -> bool {
    let partners = options[thing] & !*asked;
    *asked |= partners;
    let partners = || super::bits(partners.into());
    let free = partners().find(|&partner| holders[partner].is_none());
    let mut can_move = |partner: &usize| {
        holders[*partner].is_some_and(|holder| find_partner(holder, options, holders, asked))
    };
    let Some(partner) = free.or_else(|| partners().find(&mut can_move)) else {
        return false;
    };
    holders[partner] = Some(thing);
    true
}
