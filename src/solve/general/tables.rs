//! What a table of cases rules out, and why.

use super::bitboard::{Values, ones};
use super::clauses::Premises;
use super::compact::{Block, CompactTable};
use super::domains::{Domains, Narrowed, Reason};

/// The cases that allow any of these digits.
#[inline]
fn allowing_any(allowing: &[u64; 16], digits: Values) -> u64 {
    ones(digits).fold(0, |cases, digit| cases | allowing[digit % 16])
}

/// The digits that any of these cases allows.
#[inline]
fn allowed_by(allowing: &[u64; 16], cases: u64, among: Values) -> Values {
    ones(among)
        .fold(0, |digits, digit| digits | Values::from(allowing[digit % 16] & cases != 0) << digit)
}

impl<const W: usize> Domains<'_, W> {
    /// Leaves each cell the digits of the cases that are still possible.
    pub fn check_table(&mut self, index: usize) -> Narrowed {
        let table = &self.model.tables[index];
        let mut keep = std::mem::take(&mut self.scratch);
        keep.clear();
        keep.resize(table.cells.len(), 0);
        // A table of a whole house needs every digit, and the house sees to that.
        let mut needed = if table.cells.len() == self.model.side() { 0 } else { table.needed };
        for block in &table.blocks {
            let possible = self.possible(table, block);
            if possible != 0 {
                for ((keep, allowing), &cell) in
                    keep.iter_mut().zip(&block.allowing).zip(&table.cells)
                {
                    *keep |= allowed_by(allowing, possible, self.values(cell.into()) & !*keep);
                }
                ones(needed)
                    .filter(|&it| possible & !block.needing[it % 16] != 0)
                    .for_each(|it| needed ^= 1 << it);
            }
        }
        let reason = Reason::Table { table: index as u16 };
        let narrowed = table
            .cells
            .iter()
            .zip(&keep)
            .try_for_each(|(&cell, &keep)| self.narrow_cell(cell.into(), keep, reason));
        self.scratch = keep;
        narrowed?;
        ones(needed).try_for_each(|digit| {
            self.require(
                table.area,
                digit,
                Reason::TableDigit { table: index as u16, digit: digit as u8 },
            )
        })
    }

    /// The cases that leave each cell a digit, and each digit that they need a cell.
    #[inline]
    fn possible(&self, table: &CompactTable<W>, block: &Block) -> u64 {
        let (mut possible, mut with_room) = (block.all, [0; 16]);
        for (allowing, &cell) in block.allowing.iter().zip(&table.cells) {
            let mut here = 0;
            for digit in ones(self.values(cell.into())) {
                here |= allowing[digit % 16];
                with_room[digit % 16] |= allowing[digit % 16];
            }
            possible &= here;
        }
        ones(table.needed)
            .fold(possible, |left, it| left & (with_room[it % 16] | !block.needing[it % 16]))
    }

    pub fn explain_table(
        &self,
        index: u16,
        cell: usize,
        lost: Values,
        premises: &mut Premises,
    ) -> Values {
        let table = &self.model.tables[usize::from(index)];
        let place = table.cells.iter().position(|&own| usize::from(own) == cell);
        let place = place.expect("a table narrows its own cells");
        for block in &table.blocks {
            self.explain_cases(table, block, allowing_any(&block.allowing[place], lost), premises);
        }
        !lost
    }

    pub fn explain_table_digit(
        &self,
        index: u16,
        digit: u8,
        cell: usize,
        premises: &mut Premises,
    ) -> Values {
        let table = &self.model.tables[usize::from(index)];
        for block in &table.blocks {
            self.explain_cases(
                table,
                block,
                block.all & !block.needing[usize::from(digit)],
                premises,
            );
        }
        self.explain_requirement(table.area, digit, cell, premises)
    }

    /// Why none of these cases is possible, with few cells named: those that rule out most first.
    fn explain_cases(
        &self,
        table: &CompactTable<W>,
        block: &Block,
        mut cases: u64,
        premises: &mut Premises,
    ) {
        let cells = || table.cells.iter().map(|&cell| usize::from(cell)).zip(&block.allowing);
        // What was ruled out before any decision needs no premise.
        cells()
            .for_each(|(cell, allowing)| cases &= allowing_any(allowing, self.values_at(0, cell)));
        while cases != 0 {
            let ruled_out = |(cell, allowing)| {
                (cases & !allowing_any(allowing, self.values(cell)), cell, allowing)
            };
            let best = cells().map(ruled_out).max_by_key(|it| it.0.count_ones());
            let Some((gone @ 1.., cell, allowing)) = best else { break };
            premises.add(cell, allowed_by(allowing, gone, self.model.digits));
            cases ^= gone;
        }
        for digit in ones(table.needed) {
            let holders = cells().filter(|&(cell, _)| self.values(cell) >> digit & 1 != 0);
            let gone = holders.fold(cases & block.needing[digit], |gone, it| gone & !it.1[digit]);
            cells()
                .filter(|it| it.1[digit] & gone != 0)
                .for_each(|it| premises.add(it.0, 1 << digit));
            cases ^= gone;
        }
        debug_assert_eq!(cases, 0, "a case is still possible");
    }
}
