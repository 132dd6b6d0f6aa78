//! A template is one way to put a digit in all its houses at once. What argues from one digit alone,
//! such as a fish or a Nishio, can only cross out a candidate that is in no template.

use arrayvec::ArrayVec;

use crate::grid::{Cell, CellSet, Digit, HouseKind, Size};
use crate::logic::Candidates;
use crate::logic::tables::Tables;

/// Whether some candidate of this digit may be in no template. Late in a hard puzzle few digits have
/// one, and finding that out is far quicker than trying each technique.
pub fn may_have_a_stray(board: &Candidates, digit: Digit) -> bool {
    let (tables, places, geometry) = (board.tables(), board.places(digit), board.geometry());
    // A larger board has too many templates to rule them all out.
    if geometry.size() > Size::CLASSIC {
        return true;
    }
    let (mut rows, mut others) = (ArrayVec::<_, 9>::new(), Vec::new());
    let is_classic = geometry.rules().is_classic();
    for house in geometry.houses() {
        match house.kind() {
            HouseKind::Row => rows.extend(Some(tables.cells(house) & places)),
            // With the digit in every row, it is in every column and box too.
            _ if is_classic => {}
            _ => others.push(tables.cells(house) & places),
        }
    }
    rows.retain(|row| !row.is_empty());
    others.retain(|house| !house.is_empty());
    let mut search = Search { tables, others: &others, unused: places };
    while let Some(cell) = search.unused.first() {
        match search.complete(&rows, places - tables.peers(cell), cell.into()) {
            Some(template) => search.unused -= template,
            None => return true,
        }
    }
    false
}

struct Search<'a> {
    tables: &'a Tables,
    /// The digit's places in each house that is no row, and still needs it.
    others: &'a [CellSet],
    /// The places that no template has had yet. They are tried first.
    unused: CellSet,
}

impl Search<'_> {
    /// A template with the `chosen` cells, and one that is `free` from each of these rows.
    fn complete(&self, rows: &[CellSet], free: CellSet, chosen: CellSet) -> Option<CellSet> {
        let Some((&row, later)) = rows.split_first() else {
            return self.others.iter().all(|house| house.intersects(chosen)).then_some(chosen);
        };
        let with = |cell: Cell| self.complete(later, free - self.tables.peers(cell), chosen | cell);
        let (fresh, used) = ((row & free) & self.unused, (row & free) - self.unused);
        fresh.iter().find_map(with).or_else(|| used.iter().find_map(with))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::logic::Candidate;
    use crate::testing::cell;

    #[test]
    fn the_candidates_that_an_x_wing_crosses_out_are_strays() {
        let (mut board, digit) = (Candidates::new(&Grid::EMPTY.into()), Digit::from_index(0));
        let cross_out = |board: &mut Candidates, cells: CellSet| {
            let corners = CellSet::from_iter([cell(1, 1), cell(1, 5), cell(5, 1), cell(5, 5)]);
            (cells - corners).iter().for_each(|cell| board.eliminate(Candidate { cell, digit }));
            may_have_a_stray(board, digit)
        };
        let (row, column) =
            (|n| CellSet::rectangle(n, 0, 9, 1), |n| CellSet::rectangle(0, n, 1, 9));
        assert!(!cross_out(&mut board, row(0)));
        assert!(cross_out(&mut board, row(4)));
        assert!(!cross_out(&mut board, column(0) | column(4)));
    }
}
