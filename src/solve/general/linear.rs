//! What a sum with any factors rules out, by its bounds alone, and why.

use super::bitboard::{Values, ones};
use super::clauses::Premises;
use super::domains::{Domains, Narrowed, Reason};
use crate::grid::DigitSet;
use crate::rules::Sum;

impl<const W: usize> Domains<'_, W> {
    fn term_bounds(&self, (cell, factor): (u8, i32)) -> (i32, i32) {
        Sum::bounds_of_term(DigitSet::from_bits(self.values(cell.into()) as u16), factor)
    }

    /// The digits that make a term's value pass a test.
    fn digits_where(&self, factor: i32, passes: impl Fn(i32) -> bool) -> Values {
        ones(self.model.digits)
            .filter(|&it| passes(factor * (it as i32 + 1)))
            .map(|it| 1 << it)
            .sum()
    }

    pub fn check_linear(&mut self, index: usize) -> Narrowed {
        let linear = &self.model.linears[index];
        let bounds = linear.terms.iter().map(|&term| self.term_bounds(term));
        let (least, most) = bounds.fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1));
        for &term @ (cell, factor) in &linear.terms {
            let (low, high) = self.term_bounds(term);
            let range = linear.total - (most - high)..=linear.total - (least - low);
            let keep = self.digits_where(factor, |value| range.contains(&value));
            self.narrow_cell(cell.into(), keep, Reason::Linear { linear: index as u16 })?;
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
        let (own, others): (Vec<(u8, i32)>, Vec<(u8, i32)>) =
            linear.terms.iter().partition(|it| usize::from(it.0) == cell);
        let least: i32 = others.iter().map(|&term| self.term_bounds(term).0).sum();
        let too_high = lost & self.digits_where(own[0].1, |value| value + least > linear.total);
        for term @ (other, factor) in others {
            let (low, high) = self.term_bounds(term);
            let is_beyond =
                |value| (too_high != 0 && value < low) || (too_high != lost && value > high);
            premises.add(other.into(), self.digits_where(factor, is_beyond));
        }
        !lost
    }
}
