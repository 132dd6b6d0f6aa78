//! What kind of puzzle to make.

use super::dice::Dice;
use super::variant;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Size;
use crate::logic::Level;
use crate::rules::kinds::{CAGE, DIAGONALS, WINDOWS};
use crate::rules::{Puzzle, Rules};

/// A size and the rules to use. The regions and cages are made afresh for each puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Recipe {
    pub size: Size,
    pub diagonals: bool,
    pub windows: bool,
    /// A size that has no boxes is a jigsaw in any case.
    pub jigsaw: bool,
    pub killer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum GenerateError {
    #[error("A {0} board has no room for windows. They need 4×4, 9×9 or 16×16.")]
    NoWindows(Size),
    #[error("A {size} puzzle with these rules can be made no harder than {hardest}.")]
    TooHard { size: Size, hardest: Level },
    #[error("No {0} puzzle with these rules was found. Try another level, or fewer rules.")]
    NotFound(Level),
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
        let (size, diagonals, windows) = (rules.size, rules.has(DIAGONALS), rules.has(WINDOWS));
        Self { size, diagonals, windows, jigsaw: rules.is_jigsaw(), killer: rules.has(CAGE) }
    }

    /// Says at once why there is no such puzzle.
    pub fn check(self, level: Level) -> Result<(), GenerateError> {
        let hardest = match self.size.side() {
            4 if self.killer => Level::Medium,
            4 => Level::Easy,
            5 => Level::Hard,
            6 => Level::Expert,
            _ => Level::Extreme,
        };
        if self.windows && !Rules::plain(self.size).can_have(WINDOWS) {
            Err(GenerateError::NoWindows(self.size))
        } else if level > hardest {
            Err(GenerateError::TooHard { size: self.size, hardest })
        } else {
            Ok(())
        }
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
        if self == Self::CLASSIC {
            return Ok(super::nth_puzzle(level, seed, index, cancel)?.into());
        }
        let Self { size, diagonals, windows, jigsaw, killer } = self;
        let kind = [diagonals, windows, jigsaw, killer]
            .into_iter()
            .fold(size.side() as u64, |kind, is_on| 2 * kind + u64::from(is_on));
        let dice = &mut Dice::new([seed, index, kind << 8 | level as u64]);
        let rules = Rules::plain(size).switched(DIAGONALS, diagonals).switched(WINDOWS, windows);
        variant::make(&rules, jigsaw, killer, level, dice, cancel)?
            .ok_or(GenerateError::NotFound(level))
    }
}
