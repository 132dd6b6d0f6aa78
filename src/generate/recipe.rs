//! What kind of puzzle to make.

use std::sync::LazyLock;

use itertools::Itertools;

use super::dice::Dice;
use super::variant;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Size;
use crate::logic::Level;
use crate::rules::{Kind, Place, Puzzle, Rules, kinds};

/// What can be generated beside a size, as `generate --rules` spells it.
pub static VARIANTS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let kinds = kinds::ALL.iter().filter(|kind| kind.is_generated);
    let mut names = kinds.map(|kind| kind.variant).unique().collect_vec();
    // Its place is a part of each seed.
    names.insert(2, JIGSAW);
    names
});

pub const JIGSAW: &str = "jigsaw";

/// A size and the variants to use. The regions and the marks are made afresh for each puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Recipe {
    /// A size that has no boxes is a jigsaw in any case.
    pub size: Size,
    /// A bit for each of [`VARIANTS`].
    chosen: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum GenerateError {
    #[error("A {0} board has no room for {1}s.")]
    NoRoom(Size, &'static str),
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
    pub const CLASSIC: Self = Self::plain(Size::CLASSIC);

    pub const fn plain(size: Size) -> Self {
        Self { size, chosen: 0 }
    }

    /// For more puzzles of the same kind, as far as they can be made.
    pub fn of(rules: &Rules) -> Self {
        rules.variant_names().into_iter().fold(Self::plain(rules.size), Self::with)
    }

    fn bit(variant: &str) -> u32 {
        VARIANTS.iter().position(|it| *it == variant).map_or(0, |place| 1 << place)
    }

    pub fn has(self, variant: &str) -> bool {
        self.chosen & Self::bit(variant) != 0
    }

    /// A name that is not among [`VARIANTS`] changes nothing.
    pub fn with(self, variant: &str) -> Self {
        self.switched(variant, true)
    }

    pub fn switched(self, variant: &str, is_on: bool) -> Self {
        let bit = Self::bit(variant);
        Self { chosen: if is_on { self.chosen | bit } else { self.chosen & !bit }, ..self }
    }

    /// Whether a board of its size has room for this variant.
    pub fn can_have(self, variant: &str) -> bool {
        Self::plain(self.size)
            .with(variant)
            .kinds()
            .all(|kind| Rules::plain(self.size).can_have(kind))
    }

    pub(super) fn kinds(self) -> impl Iterator<Item = &'static Kind> + Clone {
        kinds::ALL.iter().copied().filter(move |kind| kind.is_generated && self.has(kind.variant))
    }

    /// Says at once why there is no such puzzle.
    pub fn check(self, level: Level) -> Result<(), GenerateError> {
        let hardest = match self.size.side() {
            4 if self.kinds().any(|kind| kind.place != Place::Board) => Level::Medium,
            4 => Level::Easy,
            5 => Level::Hard,
            6 => Level::Expert,
            _ => Level::Extreme,
        };
        if let Some(kind) = self.kinds().find(|kind| !self.can_have(kind.variant)) {
            Err(GenerateError::NoRoom(self.size, kind.noun))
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
        // The first four variants keep the seeds that they had before there were others.
        let first_four =
            (0..4).fold(self.size.side() as u32, |kind, bit| 2 * kind + (self.chosen >> bit & 1));
        let kind = u64::from(self.chosen >> 4) << 16 | u64::from(first_four);
        let (plain, kinds) = (Rules::plain(self.size), self.kinds().collect_vec());
        let dice = &mut Dice::new([seed, index, kind << 8 | level as u64]);
        variant::make(&plain, &kinds, self.has(JIGSAW), level, dice, cancel)?
            .ok_or(GenerateError::NotFound(level))
    }
}
