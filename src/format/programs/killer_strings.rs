//! The strings in which forums pass 9×9 killers round.

use itertools::Itertools;

use super::PassageFormat;
use crate::format::content::{self, Content};
use crate::format::error::{Problem, excerpt, malformed};
use crate::format::rules;
use crate::game::Board;
use crate::grid::{Cell, CellSet, Digit, Size};
use crate::rules::kinds::DIAGONALS;
use crate::rules::{Cage, Rules};

/// Posts wrap these wherever the line ends.
pub(super) const FORMAT: PassageFormat = PassageFormat {
    name: "killer string",
    start: |line| {
        // `contains` is several times as quick as `find` on a line that has none.
        let starts = STARTS.into_iter().filter(|start| line.contains(start));
        Some(&line[starts.filter_map(|start| line.find(start)).min()?..])
    },
    goes_on: |text, line| {
        let is_code = |it: char| it.is_ascii_digit() || ":=+J ".contains(it);
        text.len() < LONGEST
            && !line.is_empty()
            && line.chars().all(is_code)
            && !is_whole(text, line)
    },
    read: |text| Some(read(text)),
};

const STARTS: [&str; 3] = ["3x3::k:", "3x3:d:k:", "SumoCueV1"];
const LONGEST: usize = 4096;

/// Whether the string has ended before `line`, which may yet hold the end of its last number.
fn is_whole(text: &str, line: &str) -> bool {
    match text.starts_with("3x3") {
        true => text.matches(':').count() >= 3 + 81,
        false => text.matches(['=', '+']).count() >= 81 && line.len() > "45J8".len(),
    }
}

fn read(text: &str) -> Result<Board, Problem> {
    let text: String = text.split_whitespace().collect();
    let code = |text: &str, signs: &str| {
        text.chars().take_while(|&it| it.is_ascii_digit() || signs.contains(it)).collect::<String>()
    };
    match text.strip_prefix("SumoCueV1") {
        Some(rest) => sumocue(&code(rest.trim_start_matches('D'), "=+J"), rest.starts_with('D')),
        None => {
            let (head, rest) = text.split_once(":k:").unwrap_or_default();
            perfect_sudoku(&code(rest, ":"), head.ends_with('d'))
        }
    }
}

fn number(text: &str, cell: Cell) -> Result<u16, Problem> {
    let wrong = || malformed!("{} has \"{}\" for its cage", cell.as_heading(), excerpt(text));
    text.parse().map_err(|_| wrong())
}

/// `3x3::k:` and a number a cell: 256 times its cage's sum, plus the cage's own number.
fn perfect_sudoku(code: &str, diagonals: bool) -> Result<Board, Problem> {
    let entries = code.split_terminator(':').collect_vec();
    if entries.len() != 81 {
        return Err(Problem::CellCount(entries.len()));
    }
    let numbers: Vec<u16> =
        Cell::all().zip(entries).map(|(cell, it)| number(it, cell)).try_collect()?;
    let cage = |&number: &u16| {
        let cells = Cell::all().filter(|cell| numbers[cell.index()] == number).collect();
        Cage { cells, sum: Some(number / 256) }
    };
    let cages =
        numbers.iter().filter(|&&number| number >= 256).unique().map(cage).collect::<Vec<_>>();
    content::board(Rules::CLASSIC.switched(DIAGONALS, diagonals).with_all(cages), &[])
}

/// `=12` starts a cage, `+4` joins the one that cell 4 started, and `J3` after either is a region.
fn sumocue(code: &str, diagonals: bool) -> Result<Board, Problem> {
    let entries = code.matches(['=', '+']).zip(code.split(['=', '+']).skip(1)).collect_vec();
    if entries.len() != 81 {
        return Err(Problem::CellCount(entries.len()));
    }
    let mut links = Vec::new();
    for (cell, (sign, entry)) in Cell::all().zip(&entries) {
        let number = number(entry.split('J').next().unwrap_or_default(), cell)?;
        links.push(match *sign {
            "=" => CageCell::Sum(number),
            _ => CageCell::To(Size::CLASSIC.nth_cell(number.into())),
        });
    }
    let mut rules = Rules::CLASSIC.switched(DIAGONALS, diagonals).with_all(linked_cages(&links)?);
    if code.contains('J') {
        let label = |cell: Cell| entries[cell.index()].1.split_once('J').map(|(_, label)| label);
        rules.regions = rules::labelled_regions(Size::CLASSIC, label)?;
    }
    // A puzzle with no real cages writes its clues as cages of one cell.
    let clue = |link: &CageCell| match *link {
        CageCell::Sum(sum @ 0..=9) => {
            Some(Digit::new(sum as u8).map_or(Content::Blank, Content::Given))
        }
        _ => None,
    };
    match links.iter().map(clue).collect::<Option<Vec<_>>>() {
        Some(clues) => content::board(rules.with_cages([]), &clues),
        None => content::board(rules, &[]),
    }
}

/// A character a cell: its cage's sum, or an arrow to a neighbour in the same cage.
pub fn short_form(line: &str) -> Option<Result<Board, Problem>> {
    const ARROWS: &str = "`^'<=>,v.";
    const FEWEST_ARROWS: usize = 16;
    let is_killer = |word: &&str| {
        word.len() == 81 && word.matches(['<', '^', '>', 'v']).count() >= FEWEST_ARROWS
    };
    let link = |(cell, character): (Cell, char)| match character {
        '0'..='9' | 'A'..='Z' => Some(CageCell::Sum(character.to_digit(36)? as u16)),
        'a'..='j' => Some(CageCell::Sum(character.to_digit(36)? as u16 + 26)),
        _ => {
            let way = ARROWS.find(character).filter(|_| character != '=')? as isize;
            Some(CageCell::To(Size::CLASSIC.offset(cell, way / 3 - 1, way % 3 - 1)))
        }
    };
    let word = line.split_ascii_whitespace().find(is_killer)?;
    let links: Vec<CageCell> = Cell::all().zip(word.chars()).map(link).collect::<Option<_>>()?;
    Some(
        linked_cages(&links)
            .and_then(|cages| content::board(Rules::CLASSIC.with_cages(cages), &[])),
    )
}

enum CageCell {
    /// 0 for no cage.
    Sum(u16),
    /// `None` is off the board.
    To(Option<Cell>),
}

fn linked_cages(links: &[CageCell]) -> Result<Vec<Cage>, Problem> {
    let next = |cell: &Cell| if let CageCell::To(next) = links[cell.index()] { next } else { None };
    let mut members = [CellSet::EMPTY; 81];
    for cell in Cell::all() {
        let end = std::iter::successors(Some(cell), next).take(81).last().unwrap_or(cell);
        if let CageCell::To(_) = links[end.index()] {
            return Err(malformed!("{} leads to no cage's sum", cell.as_heading()));
        }
        members[end.index()] |= cell;
    }
    let cage = |(link, cells): (&CageCell, CellSet)| match *link {
        CageCell::Sum(sum @ 1..) => Some(Cage { cells, sum: Some(sum) }),
        _ => None,
    };
    Ok(links.iter().zip(members).filter_map(cage).collect())
}
