//! How hard a puzzle is, as a number and as a word.

use std::fmt;
use std::str::FromStr;

/// Difficulty on Sudoku Explainer's scale, from 1.0 to about 12. It prints with one decimal.
///
/// ```
/// use ninefold::{Level, Rating};
///
/// let rating = Rating::from_tenths(42);
/// assert_eq!(rating.to_string(), "4.2");
/// assert_eq!(rating.level(), Level::Hard);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Rating(u8);

impl Rating {
    /// Above that of any step.
    pub(crate) const HIGHEST: Self = Self(u8::MAX);

    /// The rating of so many tenths: 42 is 4.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub(crate) const fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    /// The level that it falls in.
    pub const fn level(self) -> Level {
        match self.0 {
            ..16 => Level::Easy,
            16..26 => Level::Medium,
            26..45 => Level::Hard,
            45..71 => Level::Expert,
            71.. => Level::Extreme,
        }
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        f64::from(rating.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// A band of ratings. It prints as its name in lower case, and parses from it in any case.
///
/// ```
/// use ninefold::Level;
///
/// assert_eq!("Expert".parse(), Ok(Level::Expert));
/// assert_eq!(Level::Expert.to_string(), "expert");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum Level {
    /// Below 1.6.
    Easy,
    /// 1.6 to 2.5.
    Medium,
    /// 2.6 to 4.4.
    Hard,
    /// 4.5 to 7.0.
    Expert,
    /// Above 7.0.
    Extreme,
}

impl Level {
    pub(crate) const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The highest rating of this level, if it has one.
    pub(crate) fn ceiling(self) -> Option<Rating> {
        let above = (0..=u8::MAX).find(|&tenths| Rating(tenths).level() > self)?;
        Some(Rating(above - 1))
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text is not the name of a [`Level`].
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0:?} is not a level: choose easy, medium, hard, expert or extreme")]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_end_where_the_manual_says() {
        let ceilings = Level::ALL.map(|level| level.ceiling().map(Rating::tenths));
        assert_eq!(ceilings, [Some(15), Some(25), Some(44), Some(70), None]);
    }

    #[test]
    fn an_unknown_level_lists_the_known_ones() {
        let message = "evil".parse::<Level>().unwrap_err().to_string();
        assert_eq!(
            message,
            "\"evil\" is not a level: choose easy, medium, hard, expert or extreme"
        );
    }
}
