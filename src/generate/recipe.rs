//! What kind of puzzle to make.

use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Puzzle, Rules, Size};
use crate::logic::Level;

/// A size and the rules to use. The regions and cages are made afresh for each puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Recipe {
    pub size: Size,
    pub diagonals: bool,
    pub windows: bool,
    pub jigsaw: bool,
    pub killer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum GenerateError {
    #[error("Only classic puzzles can be made.")]
    NotClassic,
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for GenerateError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Recipe {
    pub const CLASSIC: Self = Self {
        size: Size::CLASSIC,
        diagonals: false,
        windows: false,
        jigsaw: false,
        killer: false,
    };

    /// For more puzzles of the same kind.
    pub fn of(rules: &Rules) -> Self {
        let Rules { size, diagonals, windows, .. } = *rules;
        Self {
            size,
            diagonals,
            windows,
            jigsaw: rules.is_jigsaw(),
            killer: !rules.cages.is_empty(),
        }
    }

    /// Says at once why there is no such puzzle.
    pub fn check(self, _level: Level) -> Result<(), GenerateError> {
        if self == Self::CLASSIC { Ok(()) } else { Err(GenerateError::NotClassic) }
    }

    /// A seed's puzzle number `index`, counted from 0.
    pub fn nth_puzzle(
        self,
        level: Level,
        seed: u64,
        index: u64,
        cancel: &Cancel,
    ) -> Result<Puzzle, GenerateError> {
        self.check(level)?;
        Ok(super::nth_puzzle(level, seed, index, cancel)?.into())
    }
}
