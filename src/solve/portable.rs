//! A propagating solver: bit sets, singles, fewest options first.

use super::Found;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, Digit, DigitSet, Grid, House};

pub fn search(givens: &Grid, limit: u64, cancel: &Cancel) -> Result<Found, Cancelled> {
    let mut found = Found::default();
    let mut options = [DigitSet::ALL; 81];
    if givens.clashes().next().is_none() {
        givens.digits().for_each(|(cell, digit)| place(&mut options, cell, digit));
        explore(*givens, options, limit, cancel, &mut found)?;
    }
    Ok(found)
}

fn place(options: &mut [DigitSet; 81], cell: Cell, digit: Digit) {
    options[cell] = DigitSet::EMPTY;
    cell.peers().iter().for_each(|peer| options[peer] -= digit);
}

fn explore(
    grid: Grid,
    options: [DigitSet; 81],
    limit: u64,
    cancel: &Cancel,
    found: &mut Found,
) -> Result<(), Cancelled> {
    cancel.check()?;
    let blanks = Cell::all().filter(|&cell| grid[cell].is_none());
    let Some(cell) = blanks.min_by_key(|&cell| options[cell].len()) else {
        found.count += 1;
        found.first.get_or_insert(grid);
        return Ok(());
    };
    let mut choices: Vec<_> = options[cell].iter().map(|digit| (cell, digit)).collect();
    for house in House::all() {
        if choices.len() <= 1 {
            break;
        }
        for digit in !grid.digits_in(house.cells()) {
            let places = house.cells().iter().filter(|&cell| options[cell].contains(digit));
            if places.clone().count() < choices.len() {
                choices = places.map(|cell| (cell, digit)).collect();
            }
        }
    }
    for (cell, digit) in choices {
        if found.count >= limit {
            break;
        }
        let mut options = options;
        place(&mut options, cell, digit);
        explore(grid.with(cell, Some(digit)), options, limit, cancel, found)?;
    }
    Ok(())
}
