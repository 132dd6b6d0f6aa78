//! A grid as a line: 81 characters, row by row.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Digit, Grid};

/// Why a text is not a [`Grid`].
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The text has this many cells instead of 81.
    #[error("the puzzle has {0} cells, not 81")]
    CellCount(usize),
    /// The text has a character that is no digit, `.` or white space.
    #[error("{0:?} is not a digit or a blank")]
    Character(char),
}

/// Reads 81 cells, row by row, with `.` or `0` for a blank. White space is ignored.
impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let mut grid = Self::EMPTY;
        let mut count = 0;
        for character in text.chars().filter(|character| !character.is_whitespace()) {
            if !matches!(character, '.' | '0'..='9') {
                return Err(ParseGridError::Character(character));
            }
            if let Some(cell) = grid.0.get_mut(count) {
                *cell = Digit::from_char(character);
            }
            count += 1;
        }
        match count {
            81 => Ok(grid),
            _ => Err(ParseGridError::CellCount(count)),
        }
    }
}

/// Writes the 81 cells, row by row, with `.` for a blank.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line: String = Cell::all().map(|cell| self[cell].map_or('.', Digit::to_char)).collect();
        f.write_str(&line)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_reads_back() {
        let line = format!("5.3{}9", ".".repeat(77));
        assert_eq!(line.replace('.', "0 ").parse::<Grid>().unwrap().to_string(), line);
    }

    #[test]
    fn a_bad_line_names_its_cause() {
        assert_eq!(".".repeat(82).parse::<Grid>(), Err(ParseGridError::CellCount(82)));
        assert_eq!("12x".parse::<Grid>(), Err(ParseGridError::Character('x')));
    }
}
