//! A jigsaw's regions, made by trading cells between neighbours.

use itertools::{Itertools, iproduct};

use super::dice::Dice;
use crate::grid::{Cell, CellSet, Size, SizedGrid};
use crate::rules::Rules;

/// The boxes or, for a size that has none, a snake's path through bands, cut into equal pieces.
pub fn regular(size: Size) -> Vec<CellSet> {
    let (plain, side) = (Rules::plain(size), size.side());
    if !plain.is_jigsaw() {
        return plain.region_cells();
    }
    let place = |cell: &Cell| {
        let band = cell.row() / side.isqrt();
        let along = if band.is_multiple_of(2) { cell.column() } else { side - 1 - cell.column() };
        // The side is odd, so the path ends each band at its foot.
        (band, along, if along.is_multiple_of(2) { cell.row() } else { side - cell.row() })
    };
    size.in_reading_order()
        .sorted_by_key(place)
        .chunks(side)
        .into_iter()
        .map(Iterator::collect)
        .collect()
}

/// Each region stays in one piece, and not much longer round than it need be. With a `solution`,
/// only cells of one digit are traded, so that it remains one.
pub fn jumbled(
    mut regions: Vec<CellSet>,
    size: Size,
    solution: Option<&SizedGrid>,
    dice: &mut Dice,
) -> Vec<CellSet> {
    let side = size.side();
    let longest = 4 * side.isqrt() + 2 + side / 2;
    for _ in 0..6 * size.area() {
        let [a, b] = [(); 2].map(|()| dice.among(0..=side - 1));
        let edge = |own: usize, other: usize| (regions[own] & size.around(regions[other])).iter();
        let pairs = iproduct!(edge(a, b), edge(b, a))
            .filter(|&(x, y)| solution.is_none_or(|it| it[x] == it[y]));
        let traded =
            dice.shuffled(pairs).take(3).map(|(x, y)| [a, b].map(|n| regions[n] ^ x ^ y)).find(
                |pair| {
                    pair.iter()
                        .all(|&cells| perimeter(cells, size) <= longest && size.is_connected(cells))
                },
            );
        if let Some(traded) = traded {
            [regions[a], regions[b]] = traded;
        }
    }
    regions.sort_by_key(|cells| cells.in_reading_order().next().map(|first| size.place_of(first)));
    regions
}

/// Whether few of the regions are mere rectangles.
pub fn look_irregular(regions: &[CellSet]) -> bool {
    let span = |cells: CellSet, line: fn(Cell) -> usize| cells.iter().map(line).unique().count();
    let rectangles =
        regions.iter().filter(|&&it| span(it, Cell::row) * span(it, Cell::column) == it.len());
    rectangles.count() <= if regions.len() == 4 { 2 } else { regions.len() / 4 }
}

pub fn perimeter(cells: CellSet, size: Size) -> usize {
    4 * cells.len()
        - cells
            .iter()
            .flat_map(|cell| size.neighbours(cell))
            .filter(|&it| cells.contains(it))
            .count()
}
