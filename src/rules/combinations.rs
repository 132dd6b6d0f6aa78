//! The sets of different digits that make a sum.

use crate::grid::DigitSet;

/// Every set of `count` digits out of `from` that adds up to `sum`, lowest first: 17, 26, 35.
pub fn combinations(from: DigitSet, count: usize, sum: i32) -> Vec<DigitSet> {
    let mut found = Vec::new();
    extend(DigitSet::EMPTY, from, count, sum, &mut found);
    found
}

fn extend(chosen: DigitSet, mut from: DigitSet, more: usize, sum: i32, found: &mut Vec<DigitSet>) {
    if more == 0 {
        return found.extend((sum == 0).then_some(chosen));
    }
    while let Some(digit) = from.first()
        && from.len() >= more
        && i32::from(digit.get()) * more as i32 <= sum
    {
        from -= digit;
        extend(chosen | digit, from, more - 1, sum - i32::from(digit.get()), found);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::digits;

    #[test]
    fn combinations_use_each_digit_once() {
        assert_eq!(combinations(digits("123456789"), 2, 8), ["17", "26", "35"].map(digits));
        assert_eq!(combinations(digits("23456789"), 3, 10), [digits("235")]);
    }
}
