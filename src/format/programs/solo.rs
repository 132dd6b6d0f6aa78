//! A game ID of Simon Tatham's Solo: `PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]`.

use std::iter::repeat_n;

use itertools::Itertools;

use crate::format::content::{self, Content};
use crate::format::error::{Miss, Problem, malformed};
use crate::format::rules;
use crate::game::Board;
use crate::grid::{Cell, CellSet, Size};
use crate::rules::Rules;
use crate::rules::kinds::DIAGONALS;

/// More cells than Solo's largest board has.
const TOO_MANY: usize = 1024;

pub fn read(line: &str) -> Option<Result<Board, Miss>> {
    let words = || line.split([' ', '\t', '"', '\'', '(', ')', '<', '>', '=', '[', ']']);
    let ids = words().flat_map(|word| word.split('#')).filter_map(|word| word.split_once(':'));
    let mut ids = ids.map(|(parameters, rest)| (parameters, rest.trim_end_matches(['.', ','])));
    if let Some(board) = ids.find_map(|(parameters, description)| game(parameters, description)) {
        return Some(board.map_err(Miss::sure));
    }
    let is_seed = |(parameters, seed): (&str, &str)| {
        let is_number = seed.len() > 5 && seed.bytes().all(|byte| byte.is_ascii_digit());
        is_number && parameters.contains(['x', 'j']) && Parameters::parse(parameters).is_some()
    };
    words().flat_map(|word| word.split('#').tuple_windows()).any(is_seed).then(|| {
        let advice = "Bring its game ID, which is under Specific in Solo's Game menu.";
        Err(Miss::unsure(Problem::Unreadable { kind: "a Solo random seed", advice }))
    })
}

/// `2x3` has two boxes across, each three wide. Letters follow for variants, symmetry and level.
struct Parameters<'a> {
    across: usize,
    down: usize,
    flags: &'a str,
}

impl<'a> Parameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let number = |text: &'a str| {
            let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
            Some((usize::from(text[..end].parse::<u8>().ok()?), &text[end..]))
        };
        let (across, rest) = number(text)?;
        let lone = (if rest.contains('j') { 1 } else { across }, rest);
        let (down, flags) = rest.strip_prefix('x').and_then(number).unwrap_or(lone);
        let are_flags = flags.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit());
        (are_flags && across * down >= 4).then_some(Self { across, down, flags })
    }
}

/// Gives `None` for text that only happens to have a colon.
pub(super) fn game(parameters: &str, description: &str) -> Option<Result<Board, Problem>> {
    let is_lone = !parameters.contains(['x', 'j']);
    let parameters = Parameters::parse(parameters)?;
    let mut parts = description.split(',');
    let first = parts.next()?;
    let (givens, side) = (numbers(first)?, parameters.across * parameters.down);
    let is_meant = givens.len() == side * side || (first.contains('_') && !is_lone);
    is_meant.then(|| board(&parameters, &givens, parts))
}

fn board<'a>(
    &Parameters { across, down, flags }: &Parameters,
    givens: &[u16],
    mut parts: impl Iterator<Item = &'a str>,
) -> Result<Board, Problem> {
    let size = rules::size(across * down)?;
    if givens.len() != size.area() {
        return Err(malformed!("The puzzle has {} cells, not {}", givens.len(), size.area()));
    }
    let damaged = |part| malformed!("The {part} of the Solo game are missing or damaged");
    let mut walled = |part| parts.next().and_then(|text| walled(size, text)).ok_or(damaged(part));
    let regions = match flags.contains('j') {
        true => rules::listed_regions(size, &walled("regions")?)?,
        false => rules::regions(size, Some((down, across)), None)?,
    };
    let mut rules = Rules::new(size, regions).switched(DIAGONALS, flags.contains('x'));
    if flags.contains('k') {
        let patches = walled("cages")?;
        let sums = parts.next().and_then(numbers).filter(|sums| sums.len() == size.area());
        let sums = sums.ok_or(damaged("sums"))?;
        rules = rules.with_all(rules::summed(patches, |cell| sums[size.place_of(cell)])?);
    }
    content::board(rules, &givens.iter().map(|&it| Content::of_number(it.into())).collect_vec())
}

/// A number is a cell, a letter is a run of zeros, and `_` parts two numbers.
fn numbers(text: &str) -> Option<Vec<u16>> {
    let mut numbers = Vec::new();
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match *run {
            _ if numbers.len() > TOO_MANY => return None,
            [b'_'] => {}
            [letter @ b'a'..=b'z'] => numbers.extend((b'a'..=letter).map(|_| 0)),
            _ => numbers.push(str::from_utf8(run).ok()?.parse().ok()?),
        }
    }
    Some(numbers)
}

/// The patches between walls. The edges between left and right neighbours come row by row, and
/// then those between upper and lower ones column by column. A letter is so many open edges and a
/// wall, but `z` is 25 and no wall.
fn walled(size: Size, text: &str) -> Option<Vec<CellSet>> {
    let mut is_open = Vec::new();
    for byte in text.bytes().take(TOO_MANY) {
        match byte {
            b'_' => is_open.push(false),
            b'a'..=b'y' => is_open.extend((b'a'..=byte).map(|_| true).chain([false])),
            b'z' => is_open.extend(repeat_n(true, 25)),
            _ => return None,
        }
    }
    let inner = size.side() - 1;
    let half = size.side() * inner;
    let joins = |one: Cell, other: Cell| match one.row() == other.row() {
        true => is_open[one.row() * inner + one.column().min(other.column())],
        false => is_open[half + one.column() * inner + one.row().min(other.row())],
    };
    // One more wall ends the list.
    (is_open.len() == 2 * half + 1).then(|| rules::patches(size, joins))
}
