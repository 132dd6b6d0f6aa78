//! Which decision to take next: one about the variables that recent conflicts have involved.

use super::bitboard::{Values, ones};
use super::domains::Domains;
use super::learn::Learner;

/// A decision on a cage's combination settles far more than one on a cell's digit.
const CAGE_WEIGHT: f32 = 2000.0;
/// A cage's score adds its cells' activities to its own, which has this weight.
const OWN_WEIGHT: f32 = 3.0;
/// Each conflict bumps activities by this much more than the one before, as in VSIDS.
const BUMP_GROWTH: f32 = 1.02;

/// How much each variable, and each digit, has been involved in recent conflicts.
pub struct Activities {
    of_variables: Vec<f32>,
    of_digits: [f32; 16],
    bump: f32,
}

impl Activities {
    pub fn new(variables: usize) -> Self {
        Self { of_variables: vec![1.0; variables], of_digits: [1.0; 16], bump: 1.0 }
    }

    pub fn bump<const W: usize>(&mut self, learner: &Learner, domains: &Domains<W>) {
        for &variable in &learner.involved {
            self.of_variables[variable as usize] += self.bump;
        }
        if domains.model.is_all_order {
            for literal in learner.clause.iter().filter(|literal| literal.values != 0) {
                // "Is 9" and "is not 9" are both about the 9.
                let all = domains.values_at(0, literal.variable as usize);
                let sides = [all & literal.values, all & !literal.values];
                let digits = std::cmp::min_by_key(sides[0], sides[1], |side| side.count_ones());
                ones(digits)
                    .for_each(|it| self.of_digits[it] += self.bump / digits.count_ones() as f32);
            }
        }
        self.bump *= BUMP_GROWTH;
        if self.bump > 1e20 {
            let all = self.of_variables.iter_mut().chain(&mut self.of_digits);
            all.for_each(|activity| *activity = (*activity / 1e20).max(1e-10));
            self.bump /= 1e20;
        }
    }

    /// A variable, and the values to try for it first.
    pub fn choose<const W: usize>(&self, domains: &Domains<W>) -> (usize, Values) {
        let model = domains.model;
        if model.is_all_order {
            return self.most_active_candidate(domains);
        }
        // A decision on a cell with several marks reaches further.
        let weight = |cell: usize| {
            model.marks_on.get(cell).map_or(1.0, |&marks| (1.0 + f32::from(marks)).powi(3))
        };
        let cells = domains.places.open.map(|cell| (cell, self.of_variables[cell] * weight(cell)));
        let cages = model.cages.iter().zip(model.first_cage..).map(|(cage, variable)| {
            let of_cells: f32 =
                cage.list().iter().map(|&cell| self.of_variables[usize::from(cell)]).sum();
            (variable, CAGE_WEIGHT * (OWN_WEIGHT * self.of_variables[variable] + of_cells))
        });
        let (mut best, mut best_score) = (0, -1.0);
        for (variable, activity) in cells.chain(cages) {
            let count = domains.values(variable).count_ones();
            let score = activity / count as f32;
            if count > 1 && score > best_score {
                (best, best_score) = (variable, score);
            }
        }
        // Marks mostly care whether a digit is low or high, so their cells are split in halves.
        let values = domains.values(best);
        let count = if best < model.marks_on.len() { values.count_ones() as usize / 2 } else { 1 };
        (best, ones(values).take(count).map(|value| 1 << value).sum())
    }

    /// Where digits only have to rise or fall, the conflicts are about where the lowest or the
    /// highest can go. Deciding cell by cell would meet each of them many times over.
    fn most_active_candidate<const W: usize>(&self, domains: &Domains<W>) -> (usize, Values) {
        let (model, mut best, mut best_score) = (domains.model, (0, 0), -1.0);
        for digit in ones(model.digits) {
            let (open, mut places) = (domains.places.of[digit] & domains.places.open, [0; 64]);
            for (places, &house) in
                places.iter_mut().zip(&model.houses).filter(|_| !open.is_empty())
            {
                *places = (open & house).len();
            }
            for cell in open {
                let in_houses = ones(model.houses_of[cell]).map(|house| places[house]);
                let ways = in_houses.fold(domains.values(cell).count_ones(), u32::min);
                let score =
                    self.of_variables[cell] * (self.of_digits[digit] / self.bump) / ways as f32;
                if score > best_score {
                    (best, best_score) = ((cell, 1 << digit), score);
                }
            }
        }
        best
    }
}
