//! SudokuWiki's packed boards, in its links or alone.

use itertools::Itertools;

use crate::format::content::{self, Content};
use crate::format::error::{Miss, Problem, malformed};
use crate::format::evidence::{Draft, words};
use crate::format::rules;
use crate::game::Board;
use crate::grid::{Cell, DigitSet, Size};
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Cage, Regions, Rules};

pub fn read(line: &str) -> Option<Result<Draft, Miss>> {
    let draft = match line.split_whitespace().find(|word| word.contains("sudokuwiki")) {
        Some(link) if link.contains("bd=") => linked(link)?,
        _ => {
            line.split(|it: char| !it.is_ascii_alphanumeric()).find_map(version_b)?.map(Draft::from)
        }
    };
    Some(draft.map_err(Miss::sure))
}

fn linked(link: &str) -> Option<Result<Draft, Problem>> {
    let value = |key: &str| {
        let value = link.split(['?', '&']).find_map(|field| field.strip_prefix(key))?;
        let value = value.split(|it: char| !it.is_ascii_alphanumeric() && it != ',').next()?;
        Some(value.trim_end_matches(','))
    };
    let code = value("bd=")?;
    let board = match (version_b(code), code.split_once(',')) {
        (Some(board), _) => board,
        (None, Some((cages, rest))) => old_killer(cages, rest),
        (None, None) => {
            let cells = old_cells(code)?;
            let regions = match (value("jigmap="), value("shape=")) {
                (Some(map), _) => jigmap(map),
                (None, Some(_)) => Err(Problem::Unreadable {
                    kind: "a numbered jigsaw shape from SudokuWiki's own table",
                    advice: "Bring a link with `jigmap=` in it, or one whose code starts with J9B.",
                }),
                (None, None) => Ok(Regions::Boxes { width: 3, height: 3 }),
            };
            regions.and_then(|regions| content::board(Rules::CLASSIC.with_regions(regions), &cells))
        }
    };
    Some(board.map(|board| {
        let (mut draft, page) = (Draft::from(board), link.split('?').next().unwrap_or_default());
        words::in_address(page).iter().for_each(|claim| draft.take(claim));
        draft
    }))
}

fn jigmap(map: &str) -> Result<Regions, Problem> {
    match map.len() {
        81 => rules::labelled_regions(Size::CLASSIC, |cell| map.as_bytes().get(cell.index())),
        cells => Err(malformed!("The map of regions has {cells} cells, not 81")),
    }
}

/// A number for each cell, if the code is 81 of that width.
fn fields(code: &str, width: usize, radix: u32) -> Option<Vec<u32>> {
    let field =
        |cell: usize| u32::from_str_radix(code.get(cell * width..)?.get(..width)?, radix).ok();
    (code.len() == 81 * width).then(|| (0..81).map(field).collect())?
}

fn marks(bits: u32) -> DigitSet {
    DigitSet::from_bits(bits as u16) & Size::CLASSIC.digits()
}

/// 81 digits, or 81 pairs with a bit a candidate above a bit that says whether it is a clue.
fn old_cells(code: &str) -> Option<Vec<Content>> {
    let content = |value: u32| match marks(value >> 1).single() {
        Some(digit) if value & 1 == 1 => Content::Given(digit),
        Some(digit) => Content::Entry(digit),
        None => Content::Marks(marks(value >> 1)),
    };
    match fields(code, 1, 10) {
        Some(digits) => {
            Some(digits.into_iter().map(|it| Content::of_number(it as usize)).collect())
        }
        None => Some(fields(code, 2, 32)?.into_iter().map(content).collect()),
    }
}

/// Neighbours of one colour are one cage.
fn cages(colour: impl Fn(Cell) -> u32, sum: impl Fn(Cell) -> u32) -> Result<Vec<Cage>, Problem> {
    let patches = rules::patches(Size::CLASSIC, |one, other| colour(one) == colour(other));
    rules::summed(patches, |cell| sum(cell) as u16)
}

/// Colours and then sums; or both in one, and then the player's progress.
fn old_killer(first: &str, second: &str) -> Result<Board, Problem> {
    let (cages, cells) =
        if let Some((colours, sums)) = fields(first, 1, 10).zip(fields(second, 2, 10)) {
            (cages(|cell| colours[cell.index()], |cell| sums[cell.index()])?, Vec::new())
        } else if let Some((both, cells)) = fields(first, 2, 32).zip(old_cells(second)) {
            (cages(|cell| both[cell.index()] % 8, |cell| both[cell.index()] / 8)?, cells)
        } else {
            return Err(malformed!("The link to a killer is cut short or damaged"));
        };
    content::board(Rules::CLASSIC.with_cages(cages), &cells)
}

/// A letter for the kind, the size, `B`, and then a field a cell. From its high bits down, a field
/// has the region (4 bits), the cage's colour (3) and sum (6), and the content (10), as far as the
/// kind has those.
fn version_b(code: &str) -> Option<Result<Board, Problem>> {
    let [kind @ b'A'..=b'Z', side @ b'4'..=b'9', b'B', rest @ ..] = code.as_bytes() else {
        return None;
    };
    let (has_regions, has_cages) = match kind {
        _ if rest.len() < 32 => return None,
        b'S' | b'X' | b'W' => (false, false),
        b'J' => (true, false),
        b'L' => (false, true),
        b'M' => (true, true),
        b'K' => return Some(Err(Problem::lacking("KenKen"))),
        b'D' => return Some(Err(Problem::lacking("KenDoku"))),
        b'T' | b'B' | b'U' | b'V' => return Some(Err(Problem::lacking("Str8ts"))),
        _ => return None,
    };
    let width = 2 + usize::from(has_regions) + 2 * usize::from(has_cages);
    let board = || {
        if *side != b'9' {
            let advice = "Bring its cells as text instead.";
            return Err(Problem::Unreadable { kind: "a small board in SudokuWiki's code", advice });
        }
        let fields = fields(&code[3..], width, 36).ok_or_else(|| {
            malformed!("SudokuWiki's code has {} characters, not {}", code.len(), 3 + 81 * width)
        })?;
        let bits =
            |cell: Cell, low: u32, count: u32| fields[cell.index()] >> low & ((1 << count) - 1);
        let mut rules =
            Rules::CLASSIC.switched(DIAGONALS, *kind == b'X').switched(WINDOWS, *kind == b'W');
        if has_cages {
            rules = rules.with_all(cages(|cell| bits(cell, 16, 3), |cell| bits(cell, 10, 6))?);
        }
        if has_regions {
            let low = if has_cages { 19 } else { 10 };
            rules.regions =
                rules::labelled_regions(Size::CLASSIC, |cell| Some(bits(cell, low, 4)))?;
        }
        let content = |cell| match bits(cell, 0, 10) {
            value @ 0..=9 => Content::of_number(value as usize),
            value @ 10..=18 => Content::of_number(value as usize - 9).entered(),
            value => Content::Marks(marks(value - 18)),
        };
        content::board(rules, &Cell::all().map(content).collect_vec())
    };
    Some(board())
}
