//! Cages and regions that follow no rule, for a model to learn their look from.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::contents::{Cage, Variant, numbered};
use crate::material::Random;

impl Variant {
    /// With cages of up to `largest` cells over about a `share` of the board, and any sums.
    pub fn with_any_cages(mut self, largest: usize, share: f64, random: &mut Random) -> Self {
        let pieces = self.pieces(1..=largest, random);
        for cells in (0..self.area()).into_group_map_by(|&cell| pieces[cell]).into_values().sorted()
        {
            let sum = match random.random_range(0..100) {
                0..2 => None,
                2..25 => Some(random.random_range(1..10)),
                25..55 => Some(random.random_range(10..20)),
                55..94 => Some(random.random_range(20..46)),
                _ => Some(random.random_range(46..100)),
            };
            if random.random_bool(share) {
                self.cages.push(Cage { cells, sum });
            }
        }
        self
    }

    /// With regions of about the right size.
    pub fn with_any_regions(self, random: &mut Random) -> Self {
        Self { regions: self.pieces(self.side..=self.side + 3, random), ..self }
    }

    /// Each cell's piece. A piece grows from a random cell until it has its size or no room.
    fn pieces(&self, sizes: std::ops::RangeInclusive<usize>, random: &mut Random) -> Vec<usize> {
        let mut pieces = vec![None; self.area()];
        let mut seeds = (0..self.area()).collect_vec();
        seeds.shuffle(random);
        for seed in seeds {
            let mut free = vec![seed];
            for _ in 0..random.random_range(sizes.clone()) {
                free.retain(|&cell| pieces[cell].is_none());
                let Some(&cell) = free.choose(random) else { break };
                pieces[cell] = Some(seed);
                free.extend(self.neighbours(cell));
            }
        }
        numbered(&pieces)
    }
}
