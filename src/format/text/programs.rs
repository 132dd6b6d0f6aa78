//! The notations of particular programs and sites, and the names of variants.

use super::Miss;
use super::line::{Attempt, FEWEST_CELLS};
use super::words::{self, Content};
use crate::format::error::Problem;
use crate::format::sequence::Shape;
use crate::game::Board;
use crate::grid::{Cell, Digit, DigitSet};

const DIAGONAL: &str = "a diagonal (X)";
const KILLER: &str = "a killer";
pub const JIGSAW: &str = "a jigsaw";

/// What sources call a variant or its rules, in letters alone, and what we call it.
const VARIANTS: [(&str, &str); 13] = [
    ("x diagonal diagonals diagonalpositive diagonalnegative", DIAGONAL),
    ("killer killercage killercages cages littlekillersum", KILLER),
    ("jigsaw irregular squiggly nonomino", JIGSAW),
    ("hyper windoku extraregion", "a hyper (Windoku)"),
    ("samurai", "a samurai"),
    ("thermo thermos thermometer thermometers", "a thermo"),
    ("arrow arrows", "an arrow"),
    ("sandwich sandwichsum", "a sandwich"),
    ("kropki", "a kropki"),
    ("antiknight", "an anti-knight"),
    ("antiking", "an anti-king"),
    ("nonconsecutive", "a non-consecutive"),
    ("renban whispers palindrome xv disjointgroups", "a variant"),
];

/// The variant that a name such as `killer`, `Sudoku X` or `diagonal+` stands for.
pub fn variant_named(name: &str) -> Option<&'static str> {
    let letters = name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    let name = letters.replace("sudoku", "");
    let is_named = |names: &str| names.split(' ').any(|known| known == name);
    VARIANTS.iter().find(|(names, _)| is_named(names)).map(|&(_, variant)| variant)
}

/// The variant that a heading announces: "Killer Sudoku 12" or "Variant: X", but not "A killer!"
pub fn variant_in_heading(heading: &str) -> Option<&'static str> {
    let heading = (heading.len() <= 40).then(|| heading.to_ascii_lowercase())?;
    let mut words = heading.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty());
    match (words.next()?, words.next()) {
        ("sudoku" | "variant" | "type", Some(name)) | (name, Some("sudoku")) => variant_named(name),
        (name, _) if name.contains("doku") => variant_named(name),
        _ => None,
    }
}

/// A puzzle, or the reason why there is none, in a notation that is no grid of cells.
pub fn coded(line: &str) -> Option<Attempt> {
    let refused = |variant| Some(Err(Miss::sure(Problem::Variant(variant))));
    if line.starts_with("SumoCueV") || (line.starts_with("3x3:") && line.contains(":k:")) {
        return refused(KILLER);
    }
    let words = || line.split([' ', '\t', '#', '"', '\'', '(', ')', '<', '>', '=']);
    if let Some(attempt) = line.contains(':').then(|| words().find_map(solo)).flatten() {
        return Some(attempt);
    }
    let link =
        line.split_whitespace().find(|word| word.contains("://") || word.contains("www."))?;
    let parts = || link.split(['/', '?', '#', '&', '=', ')', ']']);
    let has_puzzle = parts().any(|part| part.len() >= FEWEST_CELLS);
    let pages = parts().filter(|part| part.len() < 30).filter_map(|part| part.split('.').next());
    if let Some(variant) = pages.filter(|page| has_puzzle && page.len() > 1).find_map(variant_named)
    {
        return refused(variant);
    }
    if link.contains("sudokuwiki") {
        return parts().find_map(sudokuwiki).map(|board| Ok((board, Shape::Link)));
    }
    let packed = ["sudokupad", "crackingthecryptic", "f-puzzles", "penpa"];
    let has_line = parts().any(|part| part.len() == 81 && part.chars().all(words::is_cell));
    (packed.iter().any(|site| link.contains(site)) && !has_line).then(|| {
        let advice = "Open the link, and bring a screenshot of the puzzle instead.";
        Err(Miss::unsure(Problem::Unreadable { kind: "a link in its site's own code", advice }))
    })
}

/// A game ID of Simon Tatham's Solo, `3x3:1a7_4…`, in which a letter is a run of blanks.
fn solo(word: &str) -> Option<Attempt> {
    let (parameters, description) = word.split_once(':')?;
    let number = |text: &str| {
        let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
        Some((usize::from(text[..end].parse::<u8>().ok()?), end))
    };
    let (width, end) = number(parameters)?;
    let (size, flags) = match parameters[end..].strip_prefix('x').map(|rest| (number(rest), rest)) {
        Some((Some((height, end)), rest)) => (width * height, &rest[end..]),
        _ if parameters[end..].contains('j') => (width, &parameters[end..]),
        _ => return None,
    };
    let description = description.split(',').next()?.trim_end_matches('.');
    let mut cells = Vec::new();
    for run in description.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match *run {
            [b'_'] => {}
            [letter @ b'a'..=b'z'] if cells.len() < 1 << 12 => {
                cells.extend((b'a'..=letter).map(|_| Content::Blank));
            }
            [b'0'..=b'9', ..] => cells.push(Content::of_word(str::from_utf8(run).ok()?)),
            _ => return None,
        }
    }
    let variant = [('k', KILLER), ('j', JIGSAW), ('x', DIAGONAL)];
    let problem = match variant.into_iter().find(|&(flag, _)| flags.contains(flag)) {
        _ if cells.len() != size * size && !description.contains('_') => return None,
        Some((_, variant)) => Problem::Variant(variant),
        None if size != 9 => Problem::Size(size),
        None if cells.len() != 81 => Problem::CellCount(cells.len()),
        None => return Some(words::board(&cells).map(|it| (it, Shape::Solo)).map_err(Miss::sure)),
    };
    Some(Err(Miss::sure(problem)))
}

/// SudokuWiki's two packings of a whole board, each with two characters a cell.
fn sudokuwiki(code: &str) -> Option<Board> {
    let (pairs, radix) = code.strip_prefix("S9B").map_or((code, 32), |pairs| (pairs, 36));
    let digit = |value: u16| Digit::from_index(usize::from(value));
    let content = |index: usize| {
        let value = u16::from_str_radix(pairs.get(2 * index..2 * index + 2)?, radix).ok()?;
        let marks = DigitSet::from_bits(value >> 1) & DigitSet::ALL;
        Some(match (radix, value, marks.single()) {
            (_, 0, _) => Content::Blank,
            (36, 1..=9, _) => Content::Given(digit(value - 1)),
            (36, 10..=18, _) => Content::Entry(digit(value - 10)),
            (36, ..) => Content::Marks(DigitSet::from_bits(value - 18) & DigitSet::ALL),
            // A bit a candidate, above a bit that says whether it is a clue.
            (_, _, Some(digit)) if value & 1 == 1 => Content::Given(digit),
            (_, _, Some(digit)) => Content::Entry(digit),
            _ => Content::Marks(marks),
        })
    };
    let cells: Vec<Content> = (0..81).map(content).collect::<Option<_>>()?;
    (pairs.len() == 162).then(|| words::board(&cells).ok())?
}

/// HoDoKu's `:technique:digits:grid:struck:…` lists the candidates struck out, as digit, row and
/// column. What is left of them are the player's marks.
pub fn mark_as_hodoku_does(line: &str, board: &mut Board) {
    let struck = line.strip_prefix(':').and_then(|fields| fields.split(':').nth(3));
    let struck = struck.into_iter().flat_map(str::split_whitespace).filter_map(|triple| {
        let mut digits = triple.chars().map(Digit::from_char);
        let (digit, row, column) = (digits.next()??, digits.next()??, digits.next()??);
        Some((Cell::new(row.index(), column.index())?, digit))
    });
    let mut struck = struck.peekable();
    if struck.peek().is_some() {
        let shown = board.shown();
        for cell in !shown.filled() {
            board.centre_marks[cell] = shown.classic().unwrap_or_default().candidates(cell);
        }
        struck.for_each(|(cell, digit)| board.centre_marks[cell] -= digit);
    }
}

/// A line of digits that a spreadsheet took for a number: `4.30021E+78`.
pub fn rounded(words: &[&str]) -> Option<Miss> {
    let is_rounded = |word: &&&str| {
        word.split_once(['E', 'e']).is_some_and(|(digits, exponent)| {
            let is_number = digits.chars().all(|c| c.is_ascii_digit() || c == '.');
            is_number
                && !digits.is_empty()
                && exponent.starts_with('+')
                && matches!(exponent.parse(), Ok(56..=80_u8))
        })
    };
    words
        .iter()
        .find(is_rounded)
        .map(|word| Miss::sure(Problem::Rounded(crate::format::error::excerpt(word))))
}
