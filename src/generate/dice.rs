//! Random choices that repeat on every platform.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Draws on the bare ChaCha stream, which is fixed, whereas `rand` may change how it shuffles.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Any change to any of the numbers gives unrelated throws.
    pub fn new(numbers: [u64; 3]) -> Self {
        let mut key = [0; 32];
        key[..24].copy_from_slice(numbers.map(u64::to_le_bytes).as_flattened());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn among(&mut self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.0.next_u32() as usize % range.count()
    }

    pub fn shuffled<I: IntoIterator<Item: Ord>>(
        &mut self,
        items: I,
    ) -> impl Iterator<Item = I::Item> + use<I> {
        items.into_iter().map(|item| (self.0.next_u32(), item)).sorted().map(|(_, item)| item)
    }
}
