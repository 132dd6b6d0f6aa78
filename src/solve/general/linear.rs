//! What a sum with any factors rules out by its bounds, and why. It knows that peers differ: three
//! cells of a box add up to at least 6, and not 3.

use super::bitboard::{Values, ones};
use super::clauses::Premises;
use super::domains::{Domains, Narrowed, Reason};
use super::model::Group;

/// The least total of different digits, if each is at least the lowest of its values. Each takes
/// the first digit that is still free, and the order in which they do makes no difference.
#[inline]
fn least_total(each: impl Iterator<Item = Values>) -> i32 {
    let (mut taken, mut total) = (0, 0);
    for values in each {
        let digit = ((Values::MAX << values.trailing_zeros()) & !taken).trailing_zeros();
        (taken, total) = (taken | 1 << digit, total + digit as i32 + 1);
    }
    total
}

impl<const W: usize> Domains<'_, W> {
    /// The least and the most that a group adds to its sum, leaving out one cell if it has it.
    #[inline]
    fn group_bounds(&self, group: &Group, but: usize) -> (i32, i32) {
        let cells = group.cells.iter().map(|&cell| usize::from(cell)).filter(|&cell| cell != but);
        let least = least_total(cells.clone().map(|cell| self.values(cell)));
        // Counting down from 16 turns the most into a least.
        let from_the_top = cells.clone().map(|cell| self.values(cell).reverse_bits() >> 16);
        let most = 17 * cells.count() as i32 - least_total(from_the_top);
        match group.factor {
            factor @ 0.. => (factor * least, factor * most),
            factor => (factor * most, factor * least),
        }
    }

    fn sum_bounds(&self, groups: &[Group], but: usize) -> (i32, i32) {
        let each = groups.iter().map(|group| self.group_bounds(group, but));
        each.fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1))
    }

    pub fn check_linear(&mut self, index: usize) -> Narrowed {
        let linear = &self.model.linears[index];
        let (least, most) = self.sum_bounds(&linear.groups, usize::MAX);
        let slack = (linear.total - least).min(most - linear.total);
        for group in linear
            .groups
            .iter()
            .filter(|it| slack < it.factor.abs() * (self.model.side() as i32 - 1))
        {
            let (own_least, own_most) = self.group_bounds(group, usize::MAX);
            for cell in group.cells.iter().map(|&cell| usize::from(cell)) {
                let (low, high) = self.group_bounds(group, cell);
                let range = linear.total - (most - own_most + high)
                    ..=linear.total - (least - own_least + low);
                let keep =
                    digits_where(self.values(cell), group.factor, |value| range.contains(&value));
                self.narrow_cell(cell, keep, Reason::Linear { linear: index as u16 })?;
            }
        }
        Ok(())
    }

    /// A lost digit was too high for the others' lower bounds, or too low for their upper ones.
    pub fn explain_linear(
        &self,
        index: u16,
        cell: usize,
        lost: Values,
        premises: &mut Premises,
    ) -> Values {
        let linear = &self.model.linears[usize::from(index)];
        let own = linear.groups.iter().find(|group| group.cells.contains(&(cell as u8)));
        let factor = own.expect("a sum narrows its own cells").factor;
        let (all, (least, most)) = (self.model.digits, self.sum_bounds(&linear.groups, cell));
        let too_high = digits_where(all, factor, |value| value + least > linear.total);
        let too_low = digits_where(all, factor, |value| value + most < linear.total);
        let [by_least, by_most] = [lost & too_high != 0, lost & !too_high != 0];
        for group in &linear.groups {
            let (by_lowest, by_highest) =
                if group.factor > 0 { (by_least, by_most) } else { (by_most, by_least) };
            for other in group.cells.iter().map(|&it| usize::from(it)).filter(|&it| it != cell) {
                let values = self.values(other);
                let (below, above) =
                    ((values - 1) & !values, all & !(Values::MAX >> values.leading_zeros()));
                premises.add(
                    other,
                    if by_lowest { below } else { 0 } | if by_highest { above } else { 0 },
                );
            }
        }
        !(if by_least { too_high } else { 0 } | if by_most { too_low } else { 0 })
    }
}

/// Those of these digits that, multiplied by `factor`, pass a test.
#[inline]
fn digits_where(digits: Values, factor: i32, passes: impl Fn(i32) -> bool) -> Values {
    ones(digits).filter(|&digit| passes(factor * (digit as i32 + 1))).map(|digit| 1 << digit).sum()
}
