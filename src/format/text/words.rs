//! The words of a line, and which of them are cells.

use crate::format::error::Problem;
use crate::game::Board;
use crate::grid::{Cell, Digit, DigitSet};

/// What programs write for a cell with nothing in it.
const NAMED_BLANKS: [&str; 9] =
    ["-1", "none", "null", "nil", "nan", "na", "nothing", "undefined", "__"];
/// Fewer cells with several digits than this, in a grid that has blanks, are slips of the hand.
const FEWEST_MARKED: usize = 4;

/// What a source has in one cell.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Content {
    Blank,
    Given(Digit),
    Entry(Digit),
    Marks(DigitSet),
    Stray(Box<str>),
}

pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | '*' | '-' | 'x' | 'X' | '?')
}

pub fn is_digit(character: char) -> bool {
    matches!(character, '1'..='9')
}

pub fn is_cell(character: char) -> bool {
    is_digit(character) || is_blank(character)
}

/// A letter that is easily typed or scanned for a 1 or a 0.
pub fn is_lookalike(character: char) -> bool {
    matches!(character, 'l' | 'O' | 'o')
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '|' | ',' | ';' | ':' | '!' | '/' | '\\' | '&' | '=' | '<' | '>')
        || matches!(character, '(' | ')' | '[' | ']' | '{' | '}' | '"' | '\'' | '`')
}

pub fn words(text: &str) -> Vec<&str> {
    // A plus before a digit marks an entry. Any other is part of a rule.
    let words = text.split(is_separator).map(|word| word.trim_end_matches('+'));
    words.filter(|word| !word.is_empty()).collect()
}

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// Whether a word is cells, or cells with a slip among them, and not text.
pub fn is_cells(word: &str) -> bool {
    let length = word.chars().count();
    let cells = word.chars().filter(|&c| is_cell(c) || c == '+').count();
    cells * 3 >= length * 2
        // The rows of larger grids have letters.
        || (length >= 12 && cells * 2 >= length && word.contains(".."))
        || (length != 2 && word.chars().all(|c| is_cell(c) || is_lookalike(c)))
        || !Content::of_word(word).is_stray()
}

/// Each run of words that are cells. A lone letter between two of them is one, if a wrong one.
pub fn stretches<'a, 'b>(words: &'b [&'a str]) -> impl Iterator<Item = &'b [&'a str]> {
    let runs = words.split(|word| !is_cells(word) && word.chars().count() > 1);
    runs.filter_map(|run| {
        let first = run.iter().position(|word| is_cells(word))?;
        Some(&run[first..=run.iter().rposition(|word| is_cells(word))?])
    })
}

/// Each character a cell.
pub fn by_character(words: &[&str]) -> Vec<Content> {
    let mut cells = Vec::with_capacity(words.iter().map(|word| word.len()).sum());
    for word in words {
        let mut entered = false;
        for character in word.chars() {
            cells.extend(match Digit::from_char(character) {
                Some(digit) if entered => Some(Content::Entry(digit)),
                Some(digit) => Some(Content::Given(digit)),
                None if is_blank(character) => Some(Content::Blank),
                None if character == '+' => None,
                None => Some(Content::Stray(character.to_string().into())),
            });
            entered = character == '+';
        }
    }
    cells
}

/// Each word a cell.
pub fn by_word(words: &[&str]) -> Vec<Content> {
    // numpy prints 5.0 as `5.`, which elsewhere is a digit and a blank.
    let is_float = |word: &&str| matches!(word.as_bytes(), [b'0'..=b'9', b'.'] | b"-1." | b"nan");
    let floats = words.len() > 1 && words.iter().all(is_float);
    let number =
        |word: &&str| Content::of_word(if floats { word.trim_end_matches('.') } else { word });
    words.iter().map(number).collect()
}

impl Content {
    pub fn of_word(word: &str) -> Self {
        let digit = |byte: u8| Digit::from_index(usize::from(byte - b'1'));
        match *word.as_bytes() {
            [] => Self::Blank,
            [b'?'] => Self::Marks(DigitSet::EMPTY),
            [byte] if is_blank(byte.into()) => Self::Blank,
            [byte @ b'1'..=b'9'] | [b'*', b'*', byte @ b'1'..=b'9', b'*', b'*'] => {
                Self::Given(digit(byte))
            }
            [b'u' | b'+', byte @ b'1'..=b'9'] => Self::Entry(digit(byte)),
            [b'0'..=b'9', b'.', b'0', ..] if is_zero(&word[2..]) => Self::of_word(&word[..1]),
            [b'0'..=b'9', b'e' | b'E', b'+', b'0', b'0'] => Self::of_word(&word[..1]),
            _ if NAMED_BLANKS.iter().any(|name| word.eq_ignore_ascii_case(name)) => Self::Blank,
            _ => marks(word).map_or_else(|| Self::Stray(word.into()), Self::Marks),
        }
    }

    /// What stands between two delimiters.
    pub fn of_field(field: &str) -> Self {
        let field = field.split('\\').next().unwrap_or_default();
        Self::of_word(field.trim_matches(|c: char| c.is_whitespace() || "\"'`[]{}()~".contains(c)))
    }

    pub fn is_stray(&self) -> bool {
        matches!(self, Self::Stray(_))
    }

    pub fn is_marked(&self) -> bool {
        matches!(self, Self::Marks(marks) if !marks.is_empty())
    }
}

/// The `000e+00` of `5.000e+00`.
fn is_zero(fraction: &str) -> bool {
    matches!(fraction.trim_start_matches('0'), "" | "e+00" | "E+00")
}

/// Several candidates, with any of the signs by which forums point at them: `*25`, `a125`, `2-5`.
fn marks(word: &str) -> Option<DigitSet> {
    if let Some(marks) = marks_in_place(word.as_bytes()) {
        return Some(marks);
    }
    let is_letter = |c: char| c.is_ascii_alphabetic() && !is_lookalike(c) && !is_blank(c);
    let digits: DigitSet = word.chars().filter_map(Digit::from_char).collect();
    let signs = word.chars().filter(|&c| "*#^@%?-".contains(c)).count();
    let letters = usize::from(word.starts_with(is_letter) || word.ends_with(is_letter));
    let enough = digits.len() > letters && signs <= 2;
    (enough && digits.len() + signs + letters == word.len()).then_some(digits)
}

/// Nine places, each with its own digit or a blank: `1..4....9`.
pub fn marks_in_place(places: &[u8]) -> Option<DigitSet> {
    let places: &[u8; 9] = places.try_into().ok()?;
    let in_place = |digit: &Digit| char::from(places[*digit]) == digit.to_char();
    let fits = Digit::all().all(|digit| in_place(&digit) || is_blank(places[digit].into()));
    fits.then(|| Digit::all().filter(in_place).collect())
}

/// The board that 81 cells make.
pub fn board(cells: &[Content]) -> Result<Board, Problem> {
    let marked = cells.iter().filter(|content| content.is_marked()).count();
    let marks_are_meant = marked >= FEWEST_MARKED || !cells.contains(&Content::Blank);
    let mut board = Board::default();
    for (cell, content) in Cell::all().zip(cells) {
        match *content {
            Content::Blank => {}
            Content::Given(digit) => board.givens[cell] = Some(digit),
            Content::Entry(digit) => board.entries[cell] = Some(digit),
            Content::Marks(marks) if marks_are_meant || marks.is_empty() => {
                board.centre_marks[cell] = marks;
            }
            Content::Marks(marks) => {
                return Err(Problem::Stray {
                    cell,
                    text: crate::format::fields::digit_text(marks),
                });
            }
            Content::Stray(ref text) => {
                return Err(Problem::Stray { cell, text: text.to_string() });
            }
        }
    }
    Ok(board)
}
