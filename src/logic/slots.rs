//! The nine slots of a house as a bit mask, and the geometry that the techniques share.

use std::ops::ControlFlow;

use crate::grid::{Cell, CellSet, House};

/// Bit `n` is the `n`th cell of a house in reading order, or the `n`th digit.
pub type Mask = u16;

/// The houses in the order that the scale searches them: boxes, columns, rows.
pub fn houses_in_search_order() -> impl Iterator<Item = House> {
    (0..9).map(House::block).chain((0..9).map(House::column)).chain((0..9).map(House::row))
}

/// A cell's box, row and column, each with the cell's bit in it.
pub static SEATS: [[(House, Mask); 3]; 81] = {
    let mut seats = [[(House::row(0), 0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, block] = cell.houses();
        let in_box = cell.row() % 3 * 3 + cell.column() % 3;
        seats[index] = [(block, 1 << in_box), (row, 1 << cell.column()), (column, 1 << cell.row())];
        index += 1;
    }
    seats
};

/// The cell in each slot of each house.
pub static CELLS: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::from_index(0); 9]; 27];
    let mut seat = 0;
    while seat < 81 * 3 {
        let (house, bit) = SEATS[seat / 3][seat % 3];
        cells[house.index()][bit.trailing_zeros() as usize] = Cell::from_index(seat / 3);
        seat += 1;
    }
    cells
};

/// A table, because baseline x86-64 has no instruction that counts bits.
static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut mask = 0;
    while mask < 512 {
        sizes[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    sizes
};

pub fn size(mask: Mask) -> usize {
    SIZES[usize::from(mask & 511)].into()
}

/// The indices of a mask's bits, ascending.
pub fn bits(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}

pub fn cells_at(house: House, mask: Mask) -> CellSet {
    bits(mask).map(|slot| CELLS[house][slot]).collect()
}

/// The cells that are peers of all of these.
pub fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |common, cell| common & cell.peers())
}

/// The houses that hold all of these cells: the box first, then the row or column.
pub fn houses_holding(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(|cell| SEATS[cell]);
    houses.map(|(house, _)| house).filter(move |house| house.cells().contains(cells))
}

pub fn has_several(cells: CellSet) -> bool {
    cells.low_bits() & cells.low_bits().wrapping_sub(1) != 0
}

/// Visits each way to choose `count` of the masks, of two bits or more each, so that their union
/// has exactly `width` bits. `visit` gets the choice and the union.
///
/// Subsets, fish and wings are all this search, over different masks.
pub fn confined(
    masks: &[Mask; 9],
    count: usize,
    width: usize,
    mut visit: impl FnMut(Mask, Mask) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let fits = |index: usize| Mask::from((2..=width).contains(&size(masks[index]))) << index;
    let usable = (0..9).map(fits).sum();
    extend(masks, usable, count, width, (0, 0), &mut visit)
}

fn extend(
    masks: &[Mask; 9],
    usable: Mask,
    count: usize,
    width: usize,
    (chosen, union): (Mask, Mask),
    visit: &mut impl FnMut(Mask, Mask) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if size(usable) < count {
        return ControlFlow::Continue(());
    }
    for index in bits(usable).skip(count - 1) {
        let (chosen, union) = (chosen | 1 << index, union | masks[index]);
        if count == 1 && size(union) == width {
            visit(chosen, union)?;
        } else if count > 1 && size(union) <= width {
            extend(masks, usable & ((1 << index) - 1), count - 1, width, (chosen, union), visit)?;
        }
    }
    ControlFlow::Continue(())
}
