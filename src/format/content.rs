//! What a source has in one cell, and the board that such cells make.

use super::ascii::AsciiSet;
use super::error::Problem;
use super::rules;
use crate::game::Board;
use crate::grid::{Cell, Digit, DigitSet, SizedGrid};
use crate::rules::{Puzzle, Rules};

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
    const BLANKS: AsciiSet = AsciiSet::of(".0_*-xX?");
    BLANKS.contains(character)
}

pub fn is_digit(character: char) -> bool {
    matches!(character, '1'..='9')
}

pub fn is_cell(character: char) -> bool {
    is_digit(character) | is_blank(character)
}

/// A letter that is easily typed or scanned for a 1 or a 0.
pub fn is_lookalike(character: char) -> bool {
    matches!(character, 'l' | 'O' | 'o')
}

impl Content {
    pub fn of_word(word: &str) -> Self {
        Self::unless_stray(word).unwrap_or_else(|| Self::Stray(word.into()))
    }

    pub fn unless_stray(word: &str) -> Option<Self> {
        let digit = |byte: u8| Digit::from_index(usize::from(byte - b'1'));
        Some(match *word.as_bytes() {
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
            _ => Self::Marks(marks(word)?),
        })
    }

    /// A clue, or a blank for 0.
    pub fn of_number(number: usize) -> Self {
        match number {
            0 => Self::Blank,
            1..=16 => Self::Given(Digit::from_index(number - 1)),
            _ => Self::Stray(number.to_string().into()),
        }
    }

    /// The same digit as the player's.
    pub fn entered(self) -> Self {
        if let Self::Given(digit) = self { Self::Entry(digit) } else { self }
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
    let digits: DigitSet = word.bytes().filter_map(|it| Digit::from_char(it.into())).collect();
    if digits.is_empty() {
        return None;
    }
    let is_letter = |c: char| c.is_ascii_alphabetic() && !is_lookalike(c) && !is_blank(c);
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

/// The board whose cells, in reading order, have these contents.
pub fn board(rules: Rules, cells: &[Content]) -> Result<Board, Problem> {
    let size = rules.size;
    let mut board = Board::from(Puzzle::new(rules::checked(rules)?, SizedGrid::empty(size)));
    for (cell, content) in size.in_reading_order().zip(cells) {
        match *content {
            Content::Blank => {}
            Content::Given(digit) | Content::Entry(digit) if !size.digits().contains(digit) => {
                return Err(Problem::stray(cell, &digit.get().to_string(), size));
            }
            Content::Given(digit) => board.givens[cell] = Some(digit),
            Content::Entry(digit) => board.entries[cell] = Some(digit),
            Content::Marks(marks) => board.centre_marks[cell] = marks & size.digits(),
            Content::Stray(ref text) => return Err(Problem::stray(cell, text, size)),
        }
    }
    Ok(board)
}

/// The classic board of 81 cells that a person may have typed.
pub fn classic(cells: &[Content]) -> Result<Board, Problem> {
    let marked = cells.iter().filter(|content| content.is_marked()).count();
    let marks_are_meant = marked >= FEWEST_MARKED || !cells.contains(&Content::Blank);
    for (cell, content) in Cell::all().zip(cells) {
        let text = match content {
            Content::Stray(text) => text.to_string(),
            Content::Marks(marks) if content.is_marked() && !marks_are_meant => digit_text(*marks),
            _ => continue,
        };
        return Err(Problem::Stray { cell, text });
    }
    board(Rules::CLASSIC, cells)
}

/// Marks each open cell with all its candidates.
pub fn mark_candidates(board: &mut Board) {
    let shown = board.shown();
    for cell in shown.blanks() {
        board.centre_marks[cell] = board.geometry.candidates(&shown, cell);
    }
}

pub fn digit_text(digits: DigitSet) -> String {
    digits.iter().map(Digit::to_char).collect()
}
