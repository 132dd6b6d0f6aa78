//! What cages and equations rule out, and why.

use super::bitboard::{Values, ones};
use super::clauses::Premises;
use super::domains::{Domains, Narrowed, Reason};
use super::model::Term;

impl<const W: usize> Domains<'_, W> {
    /// Drops the combinations that the cells cannot hold, and the digits of no combination. A full
    /// matching of each combination to the cells would rule out more, but was no faster.
    pub fn check_cage(&mut self, index: usize) -> Narrowed {
        let (cage, variable) = (&self.model.cages[index], self.model.first_cage + index);
        let (table, number) = (cage.combinations, index as u8);
        let (mut somewhere, mut placed) = (0, 0);
        for &cell in cage.list() {
            let digits = self.values(cell.into());
            somewhere |= digits;
            placed |= if digits & (digits - 1) == 0 { digits } else { 0 };
        }
        let (mut possible, mut needed) = (0, Values::MAX);

        for combination in ones(self.values(variable)) {
            let digits = table.digits(combination);
            if self.values(variable) >> combination & 1 == 0 {
                continue;
            } else if let Some(&cell) =
                cage.list().iter().find(|&&cell| self.values(cell.into()) & digits == 0)
            {
                let keep = table.holding_any(self.values(cell.into()));
                self.narrow_cage(index, keep, Reason::CageCell { cage: number, cell })?;
            } else if let Some(digit) = ones(digits & !somewhere).next() {
                let reason = Reason::CageDigit { cage: number, digit: digit as u8 };
                self.narrow_cage(index, !table.holding(digit), reason)?;
            } else {
                (possible, needed) = (possible | digits, needed & digits);
            }
        }
        self.pending.cages.remove(index);
        for &cell in cage.list() {
            self.narrow_cell(cell.into(), possible, Reason::CageCell { cage: number, cell })?;
        }
        for digit in ones(needed & !placed) {
            self.require(
                cage.cells,
                digit,
                Reason::CageDigit { cage: number, digit: digit as u8 },
            )?;
        }
        Ok(())
    }

    pub fn explain_cage_digit(
        &self,
        index: u8,
        digit: u8,
        variable: usize,
        premises: &mut Premises,
    ) -> Values {
        let (cage, own) =
            (&self.model.cages[usize::from(index)], self.model.first_cage + usize::from(index));
        let lacking = !cage.combinations.holding(digit.into());
        if variable == own {
            cage.list().iter().for_each(|&cell| premises.add(cell.into(), 1 << digit));
            return lacking;
        }
        premises.add(own, lacking);
        self.explain_requirement(cage.cells, digit, variable, premises)
    }

    pub fn explain_cage_cell(
        &self,
        index: u8,
        cell: u8,
        variable: usize,
        lost: Values,
        premises: &mut Premises,
    ) -> Values {
        let (table, own) = (
            self.model.cages[usize::from(index)].combinations,
            self.model.first_cage + usize::from(index),
        );
        if variable == own {
            let digits = table.digits_of_any(lost);
            premises.add(cell.into(), digits);
            table.holding_any(self.model.digits & !digits)
        } else {
            let combinations = table.holding_any(lost);
            premises.add(own, combinations);
            table.digits_of_any(!combinations & Values::MAX >> (Values::BITS - table.len() as u32))
        }
    }

    #[inline]
    fn term(&self, term: Term) -> Values {
        self.model.convert(term, self.values(term.cell.into()))
    }

    /// Keeps each term within what the others leave, and exactly so when just two are open.
    pub fn check_equation(&mut self, index: usize) -> Narrowed {
        let equation = &self.model.equations[index];
        let reason = Reason::Equation { equation: index as u8 };
        // How far the terms can rise from their least, and fall from their most.
        let (mut rise, mut fall, mut widest, mut open) = (equation.total, -equation.total, 0, 0);
        for &term in &equation.terms {
            let (least, most) = bounds(self.term(term));
            (rise, fall, widest) = (rise - least, fall + most, widest.max(most - least));
            open += u32::from(least < most);
        }
        if rise.min(fall) < widest {
            for &term in &equation.terms {
                let (least, most) = bounds(self.term(term));
                let keep = below(least + rise + 1) & !below(most - fall);
                self.narrow_cell(term.cell.into(), self.model.convert(term, keep), reason)?;
            }
        } else if open == 2 {
            let mut pair =
                equation.terms.iter().filter(|&&term| !self.term(term).is_power_of_two());
            let (Some(&a), Some(&b)) = (pair.next(), pair.next()) else { return Ok(()) };
            let total = rise + bounds(self.term(a)).0 + bounds(self.term(b)).0;
            for (term, other) in [(a, b), (b, a)] {
                let keep = self.model.convert(term, complements(self.term(other), total));
                self.narrow_cell(term.cell.into(), keep, reason)?;
            }
        }
        Ok(())
    }

    pub fn explain_equation(
        &self,
        index: u8,
        cell: usize,
        lost: Values,
        premises: &mut Premises,
    ) -> Values {
        let equation = &self.model.equations[usize::from(index)];
        let is_own = |term: &Term| usize::from(term.cell) == cell;
        let own = equation.terms.iter().copied().find(is_own).expect("it narrows its own cells");
        let others = || equation.terms.iter().copied().filter(|term| !is_own(term));
        let (mut most, mut least) = (equation.total, equation.total);
        for (low, high) in others().map(|term| bounds(self.term(term))) {
            (most, least) = (most - low, least - high);
        }
        let mut add =
            |term: Term, values| premises.add(term.cell.into(), self.model.convert(term, values));
        let lost = self.model.convert(own, lost);
        let (too_low, too_high) = (lost & below(least), lost & !below(most + 1));
        if lost != too_low | too_high {
            for term in others() {
                match self.term(term) {
                    only if only.is_power_of_two() => add(term, !only),
                    open => add(term, complements(lost, most + bounds(open).0)),
                }
            }
            return !self.model.convert(own, lost);
        }
        // If the lost values miss the total by a margin, some other terms' bounds are not needed
        // to explain that, and the clause is shorter without them.
        let mut keep = Values::MAX;
        if too_high != 0 {
            let mut margin = bounds(too_high).0 - most - 1;
            for term in others() {
                let (least, _) = bounds(self.term(term));
                if least <= margin { margin -= least } else { add(term, below(least)) }
            }
            keep &= below(bounds(too_high).0 - margin);
        }
        if too_low != 0 {
            let mut margin = least - bounds(too_low).1 - 1;
            for term in others() {
                let (_, most) = bounds(self.term(term));
                let gap = bounds(self.model.digits).1 - most;
                if gap <= margin { margin -= gap } else { add(term, !below(most + 1)) }
            }
            keep &= !below(bounds(too_low).1 + margin + 1);
        }
        self.model.convert(own, keep)
    }
}

/// The least and the most of some values.
#[inline]
fn bounds(values: Values) -> (i32, i32) {
    (values.trailing_zeros() as i32, (values | 1).ilog2() as i32)
}

#[inline]
fn below(limit: i32) -> Values {
    (1 << limit.clamp(0, 16)) - 1
}

/// What each of `values` needs to make `total`, which is 0 to 30.
#[inline]
fn complements(values: Values, total: i32) -> Values {
    values.reverse_bits() >> (Values::BITS as i32 - 1 - total)
}
