//! The words of a line, and which of them are cells.

use crate::format::ascii::AsciiSet;
use crate::format::content::{Content, is_blank, is_cell, is_lookalike};
use crate::grid::Digit;

fn is_separator(character: char) -> bool {
    const SEPARATORS: AsciiSet = AsciiSet::of(" \t\n\x0b\x0c\r|,;:!/\\&=<>()[]{}\"'`");
    if character.is_ascii() { SEPARATORS.contains(character) } else { character.is_whitespace() }
}

pub fn words(text: &str) -> Vec<&str> {
    // A plus before a digit marks an entry. Any other is part of a rule.
    let words = text.split(is_separator).map(|word| word.trim_end_matches('+'));
    let mut all = Vec::with_capacity(32);
    all.extend(words.filter(|word| !word.is_empty()));
    all
}

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// Whether a word is cells, or cells with a slip among them, and not text.
pub fn is_cells(word: &str) -> bool {
    let count = |(length, cells), c| (length + 1, cells + usize::from(is_cell(c) | (c == '+')));
    let (length, cells) = word.chars().fold((0, 0), count);
    cells * 3 >= length * 2
        // The rows of larger grids have letters.
        || (length >= 12 && cells * 2 >= length && word.contains(".."))
        || (length != 2 && word.chars().all(|c| is_cell(c) || is_lookalike(c)))
        || Content::unless_stray(word).is_some()
}

/// Each run of words that are cells. A lone letter between two of them is one, if a wrong one.
pub fn stretches<'a, 'b>(words: &'b [&'a str]) -> impl Iterator<Item = &'b [&'a str]> {
    let runs = words.split(|word| word.chars().nth(1).is_some() && !is_cells(word));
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
