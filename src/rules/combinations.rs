//! The sets of different digits that make a sum, and sharing such a set out among cells.

use std::sync::OnceLock;

use crate::grid::{Digit, DigitSet};

/// One more than the sum of all the digits of the largest board.
pub const SUMS: usize = 137;

/// Every set of `count` digits out of `from` that adds up to `sum`, in ascending order of bits.
pub fn combinations(
    from: DigitSet,
    count: usize,
    sum: i32,
) -> impl Iterator<Item = DigitSet> + Clone {
    let sets = of_any_digits(count, sum).iter().copied();
    sets.take_while(move |&set| set <= from).filter(move |&set| from.contains(set))
}

/// Each list is worked out when it is first needed.
fn of_any_digits(count: usize, sum: i32) -> &'static [DigitSet] {
    static LISTS: [[OnceLock<Vec<DigitSet>>; SUMS]; 17] =
        [const { [const { OnceLock::new() }; SUMS] }; 17];
    let with_highest = |highest: Digit| {
        let lower = DigitSet::from_bits(DigitSet::from(highest).bits() - 1);
        combinations(lower, count - 1, sum - i32::from(highest.get())).map(move |set| set | highest)
    };
    match LISTS.get(count).and_then(|lists| lists.get(usize::try_from(sum).ok()?)) {
        None => &[],
        Some(list) => list.get_or_init(|| match count {
            0 => Vec::from_iter((sum == 0).then_some(DigitSet::EMPTY)),
            _ => (0..16).map(Digit::from_index).flat_map(with_highest).collect(),
        }),
    }
}

/// Gives each cell a different digit out of its `options`, if that can be done: a bipartite
/// matching. The result has, for each digit, the place in `options` of the cell that got it.
pub fn matching(options: &[DigitSet]) -> Option<[Option<u8>; 16]> {
    let mut holders = [None; 16];
    let mut cells = 0..options.len();
    cells
        .all(|cell| augment(cell, options, &mut holders, &mut { DigitSet::EMPTY }))
        .then_some(holders)
}

/// Finds a cell a digit, moving other cells on to other digits if it must.
fn augment(
    cell: usize,
    options: &[DigitSet],
    holders: &mut [Option<u8>; 16],
    tried: &mut DigitSet,
) -> bool {
    while let Some(digit) = (options[cell] - *tried).first() {
        *tried |= digit;
        if holders[digit].is_none_or(|holder| augment(holder.into(), options, holders, tried)) {
            holders[digit] = Some(cell as u8);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::digits;

    #[test]
    fn combinations_use_each_digit_once() {
        assert!(combinations(digits("123456789"), 2, 8).eq(["35", "26", "17"].map(digits)));
        assert!(combinations(digits("23456789"), 3, 10).eq([digits("235")]));
    }

    #[test]
    fn three_cells_cannot_share_two_digits() {
        assert!(matching(&["12", "123", "12"].map(digits)).is_some());
        assert!(matching(&["12", "1234", "12", "12"].map(digits)).is_none());
    }
}
