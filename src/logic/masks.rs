//! Sixteen bits that stand for the cells of a house, for lines, or for digits.

use std::ops::ControlFlow;

/// Bit `n` is the `n`th digit, or the cell at offset `n` of a house, counted in reading order.
pub type Mask = u16;

/// A mask for each digit, or for each offset. Those beyond the board's side are zero.
pub type Masks = [Mask; 16];

/// A table, because baseline x86-64 has no instruction that counts bits.
static SIZES: [u8; 1 << 16] = {
    let mut sizes = [0; 1 << 16];
    let mut mask = 0;
    while mask < sizes.len() {
        sizes[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    sizes
};

#[inline]
pub fn size(mask: Mask) -> usize {
    SIZES[usize::from(mask)].into()
}

/// The index of a mask's lowest bit.
#[inline]
pub fn lowest(mask: Mask) -> usize {
    mask.trailing_zeros() as usize % 16
}

/// The indices of a mask's bits, ascending.
#[inline]
pub fn bits(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| lowest(mask))?;
        mask &= mask - 1;
        Some(index)
    })
}

/// The indices that pass a test. With no branch in the test, it compiles to vector instructions.
#[inline]
pub fn those(passes: impl Fn(usize) -> bool) -> Mask {
    (0..16).fold(0, |mask, index| mask | if passes(index) { 1 << index } else { 0 })
}

/// Visits each way to choose `count` of the masks, of two bits or more each, so that their union
/// has exactly `width` bits. `visit` gets the choice and the union.
///
/// Subsets, fish and wings are all this search, over different masks.
pub fn confined(
    masks: &Masks,
    count: usize,
    width: usize,
    mut visit: impl FnMut(Mask, Mask) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let usable = those(|index| (2..=width as u16).contains(&(masks[index].count_ones() as u16)));
    extend(masks, usable, count, width, (0, 0), &mut visit)
}

fn extend(
    masks: &Masks,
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
