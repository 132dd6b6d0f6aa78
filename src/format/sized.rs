//! Boards of other sizes from their bare symbols, which say neither what alphabet they are in nor
//! which way the boxes lie.

use super::content::{self, Content};
use super::error::Problem;
use super::evidence::Draft;
use super::rules;
use crate::grid::{DigitSet, Size};
use crate::rules::{Regions, Rules};

/// The side of the largest board that is refused by its size. Any larger is not seen as a board.
pub const LONGEST_SIDE: usize = 25;
/// No puzzle has fewer, even at 4×4.
pub const FEWEST_CLUES: usize = 4;

/// What a symbol counts as if `A` is 10.
pub fn value(symbol: &str) -> Option<usize> {
    match *symbol.as_bytes() {
        [b'x' | b'X'] => None,
        [byte] => char::from(byte).to_digit(36).map(|value| value as usize),
        [b'0'..=b'9', b'0'..=b'9'] => symbol.parse().ok(),
        // As spreadsheets and NumPy write whole numbers.
        [b'0'..=b'9', _, _, ..] if symbol.contains(".0") || symbol.contains("+0") => symbol
            .parse()
            .ok()
            .filter(|it: &f64| it.fract() == 0.0 && *it < 100.0)
            .map(|it| it as usize),
        _ => None,
    }
}

/// Whether a symbol can be nothing but a blank. A zero may be a digit.
pub fn is_blank_mark(symbol: &str) -> bool {
    value(symbol).is_none() && (symbol == "?" || Content::of_word(symbol) == Content::Blank)
}

/// What each symbol stands for, in the one alphabet that suits them all: `1-9A-G`, `A-P`, `0-F`,
/// numbers from 1 or from 0, or candidates.
pub fn contents(size: Size, symbols: &[&str]) -> Vec<Content> {
    let side = size.side();
    let values = || symbols.iter().filter_map(|symbol| value(symbol));
    let (highest, zeros) = (values().max().unwrap_or(0), values().filter(|&it| it == 0).count());
    let has_blank_marks = symbols.iter().any(|&symbol| symbol != "?" && is_blank_mark(symbol));
    let is_number = |symbol: &str| value(symbol).is_some_and(|value| value <= side);
    let is_several = |symbol: &&&str| symbol.len() > 1 && !is_number(symbol);
    let has_candidates =
        !has_blank_marks && zeros == 0 && symbols.iter().filter(is_several).count() > 1;
    let has_digits = symbols.iter().any(|symbol| symbol.contains(content::is_digit));
    let first = match () {
        _ if !has_digits && !has_candidates && highest > side => 10,
        // A digit is in no more cells than a row has, so any more zeros are blanks.
        _ if side > 9 && highest < side && zeros > 0 && (has_blank_marks || zeros <= side) => 0,
        _ => 1,
    };
    let digit = |symbol: &str| size.digit((value(symbol)? + 1).checked_sub(first)?);
    let marks = |symbol: &str| {
        let symbol = symbol.trim_end_matches('?');
        let marks = symbol.chars().map(|it| size.digit_from_char(it)).collect::<Option<DigitSet>>();
        marks.filter(|marks| marks.len() == symbol.len())
    };
    let content = |&symbol: &&str| {
        let known = match symbol.strip_prefix('+') {
            Some(entry) => digit(entry).map(Content::Entry),
            None if has_candidates && symbol.len() > 1 => marks(symbol).map(Content::Marks),
            None if is_blank_mark(symbol) || (first > 0 && value(symbol) == Some(0)) => {
                Some(Content::Blank)
            }
            None => digit(symbol).map(Content::Given),
        };
        known.unwrap_or_else(|| Content::Stray(symbol.into()))
    };
    symbols.iter().map(content).collect()
}

/// Whether symbols, however many, look like those of a puzzle with this side.
pub fn could_be(side: usize, symbols: &[&str]) -> bool {
    let blanks =
        symbols.iter().filter(|&&symbol| value(symbol) == Some(0) || is_blank_mark(symbol)).count();
    let strays = match Size::new(side) {
        Some(size) => contents(size, symbols).iter().filter(|it| it.is_stray()).count(),
        None => symbols.iter().filter(|it| value(it).is_none() && !is_blank_mark(it)).count(),
    };
    // Without a digit above 9, it may be a classic puzzle with margins or a few cells too many.
    let is_large = symbols.iter().filter(|symbol| value(symbol) > Some(9)).count() > 1;
    blanks * 8 >= symbols.len()
        && symbols.len() - blanks >= FEWEST_CLUES
        && strays <= 1
        && (side <= 9 || is_large || (side >= 12 && !symbols.contains(&"")))
}

/// The board that a square of symbols makes, or what is wrong with it. Gives `None` if they are
/// more likely something else. Its boxes have the width that was drawn, if one was.
pub fn read(
    side: usize,
    symbols: &[&str],
    box_width: Option<usize>,
) -> Option<Result<Draft, Problem>> {
    // Bars show that ten cells are no spoilt nine.
    let is_ten = side == 10 && box_width.is_some();
    let is_meant = is_ten || could_be(side, symbols);
    let Some(size) = Size::new(side) else { return is_meant.then_some(Err(Problem::Size(side))) };
    let cells = contents(size, symbols);
    let is_meant = match repeats(size, &cells) {
        (0, _) if cells.iter().all(|it| matches!(it, Content::Given(_))) => true,
        (_, givens) if givens < FEWEST_CLUES && symbols.contains(&".") => {
            !cells.iter().any(Content::is_stray) && (is_ten || !matches!(side, 10 | 11))
        }
        (0, _) if is_pencilled(&cells) => true,
        counts => is_meant && are_slips(counts),
    };
    is_meant.then(|| draft(size, &cells, box_width))
}

/// The size of a word that is a line as we write them, other than a classic one.
fn size_of_own_line(word: &str) -> Option<Size> {
    let size = Size::with_area(word.len()).filter(|&size| size != Size::CLASSIC)?;
    let is_cell =
        |it: char| it == '.' || (!it.is_lowercase() && size.digit_from_char(it).is_some());
    let has_boxes = Regions::box_shapes(size).next().is_some();
    (has_boxes && word.contains('.') && word.chars().all(is_cell)).then_some(size)
}

/// The puzzle on such a line, however few its clues.
pub fn own_line(word: &str) -> Option<Draft> {
    let size = size_of_own_line(word)?;
    let content = |it| size.digit_from_char(it).map_or(Content::Blank, Content::Given);
    let cells: Vec<Content> = word.chars().map(content).collect();
    are_slips(repeats(size, &cells)).then(|| draft(size, &cells, None).ok())?
}

/// Slips of the hand make far fewer repeats than a table of other numbers has.
fn are_slips((repeats, givens): (usize, usize)) -> bool {
    repeats <= 2 || repeats * 4 <= givens
}

fn is_pencilled(cells: &[Content]) -> bool {
    cells.iter().any(|it| matches!(it, Content::Marks(_) | Content::Entry(_)))
        && !cells.iter().any(Content::is_stray)
}

/// How many givens repeat one in their row or column, and how many there are.
fn repeats(size: Size, cells: &[Content]) -> (usize, usize) {
    let (mut rows, mut columns) = ([DigitSet::EMPTY; 16], [DigitSet::EMPTY; 16]);
    let (mut repeats, mut givens) = (0, 0);
    for (cell, content) in size.in_reading_order().zip(cells) {
        let &Content::Given(digit) = content else { continue };
        givens += 1;
        repeats += usize::from((rows[cell.row()] | columns[cell.column()]).contains(digit));
        rows[cell.row()] |= digit;
        columns[cell.column()] |= digit;
    }
    (repeats, givens)
}

fn draft(size: Size, cells: &[Content], box_width: Option<usize>) -> Result<Draft, Problem> {
    let shape = box_width.map(|width| (width, size.side() / width));
    let board = content::board(Rules::new(size, rules::regions(size, shape, None)?), cells)?;
    Ok(match board.rules().regions {
        Regions::Boxes { width, height } if shape.is_none() && width != height => {
            Draft::with_unknown_boxes(board)
        }
        _ => board.into(),
    })
}

/// Each character of a word as a symbol.
pub fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}
