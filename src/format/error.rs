//! Why something could not be read: what happened, where, and what to do.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use crate::cancel::Cancelled;
use crate::game::Board;
use crate::grid::{Cell, Size};
use crate::scan::{Picture, ScanError};

/// The cause of a failure, worded as the start of a sentence.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("Reading was cancelled")]
    Cancelled,
    #[error("Cannot read the file: {}", cause(.0))]
    Io(#[from] std::io::Error),
    #[error("No puzzle found")]
    NoPuzzle,
    #[error("The puzzle has {0} cells, not {area}", area = meant_area(*.0))]
    CellCount(usize),
    #[error("Row {row} has {cells} cell{}, not {side}", plural(*cells))]
    RowLength { row: usize, cells: usize, side: usize },
    #[error("The grid has {}{rows} row{}, not {side}", if rows < side { "only " } else { "" }, plural(*rows))]
    RowCount { rows: usize, side: usize },
    #[error("{} is {}, which a {size} board does not have", cell.as_heading(), excerpt(text))]
    LargeDigit { cell: Cell, text: String, size: Size },
    #[error("{} is {}, not a digit or a blank", cell.as_heading(), describe(text))]
    Stray { cell: Cell, text: String },
    #[error("Empty {0} on both sides of the grid leave it unclear where the grid starts")]
    UnclearEdge(&'static str),
    #[error("A spreadsheet has rounded the puzzle to the number {0}, and its digits are lost")]
    Rounded(String),
    #[error("This is {article} {0}×{0} puzzle", article = if matches!(.0, 8 | 11 | 18) { "an" } else { "a" })]
    Size(usize),
    /// Another kind of puzzle, whose clues are of no use without its rules.
    #[error("This puzzle has rules that ninefold does not read: {0}")]
    Lacking(String),
    /// With the setter's words, and what was read of the puzzle.
    #[error("{why}")]
    Unread { why: Unread, words: Option<Arc<str>>, clues: Box<Board> },
    #[error("This puzzle was saved by a newer ninefold, in version {0} of the format")]
    Newer(u64),
    /// A document that breaks the rules of its format, in the words of that format's reader.
    #[error("{0}")]
    Malformed(String),
    #[error("The file ends before the puzzle does")]
    CutOff,
    #[error("This is {kind}, which ninefold cannot read")]
    Unreadable { kind: &'static str, advice: &'static str },
    #[error("The line is longer than the limit of 1 MB")]
    LongLine,
    #[error("The document is larger than the limit of 64 MB")]
    LargeDocument,
    #[error("The document is nested deeper than the limit of 32 levels")]
    DeepDocument,
    #[error("The picture or PDF is larger than the limit of 128 MB")]
    LargePicture,
    #[error(transparent)]
    Scan(#[from] ScanError),
    #[error("{}", ScanError::NoGrid)]
    NoGrid(Arc<Picture>),
}

/// Why the rules that were read are not all of a puzzle's rules.
#[derive(Debug, thiserror::Error)]
pub enum Unread {
    #[error("This puzzle has rules that ninefold does not read: {}", .0.join(", "))]
    Lacking(Vec<String>),
    #[error(
        "This puzzle has {} under the rules that were read, and seems to have others{}{}",
        if *has_several { "several solutions" } else { "no solution" },
        if signs.is_empty() { "" } else { ": " },
        signs.join(", ")
    )]
    Signs { has_several: bool, signs: Vec<String> },
    #[error("This puzzle's own solution breaks the rules that were read, so it has others")]
    BrokenByItsSolution,
}

/// A [`Problem::Malformed`], worded as by `format!`.
macro_rules! malformed {
    ($($words:tt)*) => { $crate::format::error::Problem::Malformed(format!($($words)*)) };
}
pub(super) use malformed;

impl Problem {
    /// For a cell whose text is neither a blank nor a digit of the board.
    pub fn stray(cell: Cell, text: &str, size: Size) -> Self {
        match text.parse::<u8>() {
            Ok(_) => Self::LargeDigit { cell, text: text.into(), size },
            Err(_) => Self::Stray { cell, text: text.into() },
        }
    }

    pub fn lacking(rules: &str) -> Self {
        Self::Lacking(format!("{rules:.64}"))
    }

    /// The cell at fault, if one is.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Stray { cell, .. } | Self::LargeDigit { cell, .. } => Some(*cell),
            _ => None,
        }
    }

    /// At so many bytes into a text.
    pub fn at_offset(self, text: &str, offset: usize) -> ReadError {
        let before = &text[..text.floor_char_boundary(offset)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        self.at(before.matches('\n').count() + 1, line.chars().count() + 1)
    }

    pub fn on_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), ..self.into() }
    }

    pub fn at(self, line: usize, column: usize) -> ReadError {
        ReadError { column: Some(column), ..self.on_line(line) }
    }

    fn advice(&self) -> Option<Cow<'_, str>> {
        Some(Cow::from(match self {
            Self::Unread { words: Some(words), .. } => {
                return Some(format!("The setter says: {}", quoted(words)).into());
            }
            Self::NoPuzzle => "A puzzle is 81 cells or 9 rows of 9, with . or 0 for a blank.",
            Self::UnclearEdge(_) => "Keep just its own cells, or write 0 in the blanks.",
            Self::Rounded(_) => "Go back to the original, and import that column as text.",
            Self::Size(_) => "ninefold reads sizes from 4×4 to 16×16.",
            Self::Lacking(_) | Self::Unread { .. } => {
                "ninefold reads the common variants, from a setter's long link or a saved game."
            }
            Self::Newer(_) => "Update ninefold to open it.",
            Self::Unreadable { advice, .. } => advice,
            _ => return None,
        }))
    }
}

/// Text that is nearly a puzzle.
pub struct Miss {
    pub problem: Problem,
    /// Whether it was plainly meant as one. If not, it may be text around a puzzle.
    pub sure: bool,
}

impl Miss {
    pub fn sure(problem: Problem) -> Self {
        Self { problem, sure: true }
    }

    pub fn unsure(problem: Problem) -> Self {
        Self { problem, sure: false }
    }
}

/// A [`Problem`] and its place. It prints as the whole message for a person.
#[derive(Debug)]
pub struct ReadError {
    pub(super) problem: Problem,
    name: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

impl ReadError {
    /// What was read of a puzzle that was refused for its rules, for a person to open anyway. It
    /// has the setter's words as its note, and [`Board::has_unread_rules`].
    pub fn clues(&self) -> Option<&Board> {
        match &self.problem {
            Problem::Unread { clues, .. } => Some(clues),
            _ => None,
        }
    }

    /// The picture in which no grid was found, for a person to point out its corners.
    pub fn picture(&self) -> Option<&Arc<Picture>> {
        match &self.problem {
            Problem::NoGrid(picture) => Some(picture),
            _ => None,
        }
    }

    pub(super) fn in_file(self, name: Option<&str>) -> Self {
        Self { name: name.map(str::to_owned), ..self }
    }

    /// For an error in a document that starts after so many lines of its file.
    pub(super) fn after_lines(self, lines: usize) -> Self {
        Self { line: self.line.map(|line| line + lines), ..self }
    }
}

impl<T: Into<Problem>> From<T> for ReadError {
    fn from(problem: T) -> Self {
        Self { problem: problem.into(), name: None, line: None, column: None }
    }
}

impl From<Cancelled> for Problem {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = [
            self.name.clone(),
            self.line.map(|line| format!("line {line}")),
            self.column.map(|column| format!("column {column}")),
        ];
        let place: Vec<String> = place.into_iter().flatten().collect();
        let cause = self.problem.to_string();
        // The place belongs after what happened and before what to do, which `scan` words as one.
        let (cause, advice) = match (&self.problem, cause.split_once(". ")) {
            (Problem::Scan(_) | Problem::NoGrid(_), Some((cause, advice))) => {
                (cause, Some(advice.into()))
            }
            _ => (cause.trim_end_matches('.'), self.problem.advice()),
        };
        let mut message = cause.to_owned();
        if !place.is_empty() {
            message += &format!(" ({})", place.join(", "));
        }
        write!(f, "{}.", printable(&message))?;
        advice.map_or(Ok(()), |advice| write!(f, " {}", printable(&advice)))
    }
}

/// Whether a terminal would act on a character, or reorder the text around it.
pub fn steers_a_terminal(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with all such characters escaped.
pub fn printable(text: &str) -> String {
    let escaped = |character: char| match steers_a_terminal(character) {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.chars().map(escaped).collect()
}

/// As much of a user's text as a message can quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A person's words on one line between quotes, cut short if they are many.
pub fn quoted(words: &str) -> String {
    const LONGEST: usize = 400;
    let line = words.split_whitespace().take(LONGEST).join(" ");
    let more = if line.chars().count() > LONGEST { "…" } else { "" };
    format!("\"{line:.LONGEST$}{more}\"")
}

fn describe(text: &str) -> String {
    match text.parse::<char>() {
        Ok(letter) if letter.is_alphabetic() => format!("the letter {letter}"),
        _ => format!("\"{}\"", excerpt(text)),
    }
}

/// The system's words for an error, without its number.
pub fn cause(error: &std::io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// How many cells a puzzle of about so many was meant to have.
fn meant_area(cells: usize) -> usize {
    let is_near = |area: &usize| (1..=2).contains(&area.abs_diff(cells));
    [16, 36, 144, 256].into_iter().find(is_near).unwrap_or(81)
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
