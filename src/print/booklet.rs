//! A booklet of new puzzles, from the easiest to the hardest.

use crate::cancel::Cancel;
use crate::game::Board;
use crate::generate::{GenerateError, Recipe};
use crate::logic::Level;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Booklet {
    pub recipe: Recipe,
    pub easiest: Level,
    pub hardest: Level,
    pub count: usize,
}

impl Booklet {
    fn levels(&self) -> Vec<Level> {
        Level::ALL
            .into_iter()
            .filter(|level| (self.easiest..=self.hardest).contains(level))
            .collect()
    }

    /// Says at once why it cannot be made.
    pub fn check(&self) -> Result<(), GenerateError> {
        self.levels().into_iter().try_for_each(|level| self.recipe.check(level))
    }

    /// Its first `most` puzzles. Each level gets an equal share of the whole.
    pub fn boards(
        &self,
        most: usize,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Vec<Board>, GenerateError> {
        let levels = self.levels();
        let board = |index: usize| {
            let level =
                levels.get(index * levels.len() / self.count).copied().unwrap_or(self.easiest);
            self.recipe.nth_puzzle(level, seed, index as u64, cancel).map(Board::from)
        };
        (0..self.count.min(most)).map(board).collect()
    }
}
