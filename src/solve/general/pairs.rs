//! What a constraint between two cells rules out, and why.

use super::bitboard::Values;
use super::clauses::Premises;
use super::domains::{Domains, Narrowed, Reason};

impl<const W: usize> Domains<'_, W> {
    /// Leaves each cell that is paired with this one only the digits that go with one of its own.
    #[inline]
    pub fn check_pairs(&mut self, cell: usize) -> Narrowed {
        let model = self.model;
        for &(other, relation) in &model.pairs_of[cell] {
            let keep = model.relations[usize::from(relation)].beside(self.values(cell));
            self.narrow_cell(other.into(), keep, Reason::Pair { cell: cell as u8, relation })?;
        }
        Ok(())
    }

    pub fn explain_pair(
        &self,
        cell: u8,
        relation: u16,
        lost: Values,
        premises: &mut Premises,
    ) -> Values {
        let [forwards, backwards] =
            [relation, relation ^ 1].map(|it| &self.model.relations[usize::from(it)]);
        let supports = backwards.beside(lost);
        premises.add(cell.into(), supports);
        forwards.beside(self.model.digits & !supports)
    }
}
