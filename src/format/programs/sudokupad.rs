//! SudokuPad's links. The puzzle follows a word that names its code.

use std::iter::Peekable;
use std::str::Chars;

use super::{fpuzzles, scl};
use crate::format::content::{self, Content};
use crate::format::error::{Miss, Problem};
use crate::format::evidence::Draft;
use crate::rules::Rules;
use crate::rules::kinds::{DIAGONALS, WINDOWS};

const HOSTS: [&str; 4] = [
    "sudokupad.app/",
    "sudokupad.svencodes.com/",
    "crackingthecryptic.com/",
    "cracking-the-cryptic.web.app/",
];
const CODES: [&str; 6] = ["fpuzzles", "fpuz", "scl", "ctc", "scf", "classic"];
/// The most blanks that one character of a short code stands for.
const LONGEST_GAP: usize = 5;

pub fn read(line: &str) -> Option<Result<Draft, Miss>> {
    let path = HOSTS.iter().find_map(|host| line.split_once(host)).map(|(_, path)| path);
    let id = path.unwrap_or(line.trim_start()).trim_start_matches("sudoku/");
    let id = id.split_once("puzzleid=").map_or(id, |(_, id)| id);
    let coded = CODES.iter().find_map(|&code| Some((code, id.strip_prefix(code)?)));
    let word = id.split_whitespace().next().unwrap_or_default();
    let draft = match coded {
        // Packed JSON always starts like this.
        _ if path.is_none() && !coded.is_some_and(|(_, data)| data.starts_with("N4")) => {
            return None;
        }
        Some(("scf", data)) if word.len() > 16 => compact(data),
        // The name of a short link may start with the same word.
        Some(("classic", data)) => return Some(bare(data).map_err(|_| fpuzzles::short_link())),
        Some(("scl" | "ctc", data)) if word.len() > 32 => scl::unpacked(data),
        Some((_, data)) if word.len() > 32 => fpuzzles::unpacked(data),
        _ if word.split(['/', '?', '=']).any(|part| part.len() == 81) => return None,
        _ => return Some(Err(fpuzzles::short_link())),
    };
    Some(draft.map_err(Miss::sure))
}

/// Sudoku Exchange's short links have the same code as SudokuPad's `classic` ones.
pub fn read_exchange(line: &str) -> Option<Result<Draft, Miss>> {
    let query = line.split_once("sudokuexchange.com/")?.1.split_whitespace().next()?;
    let code = query.split(['?', '&']).find_map(|field| field.strip_prefix("s="))?;
    code.contains(char::is_alphabetic).then(|| bare(code).map_err(Miss::sure))
}

/// Up to 81 cells. Each character is a digit and some blanks after it.
fn cells(characters: &mut Peekable<Chars>) -> Vec<Content> {
    let mut cells = Vec::new();
    while let Some(character) =
        characters.next_if(|&it| cells.len() < 81 && it.is_ascii_alphanumeric())
    {
        let lower = if character.is_ascii_lowercase() { 26 } else { 0 };
        let value = character.to_digit(36).unwrap_or_default() as usize + lower;
        cells.push(Content::of_number(value % 10));
        cells.extend(vec![Content::Blank; value / 10]);
    }
    cells
}

/// A code with the cells and no more.
fn bare(code: &str) -> Result<Draft, Problem> {
    let mut characters = code.chars().peekable();
    let cells = cells(&mut characters);
    match cells.len() + characters.take_while(char::is_ascii_alphanumeric).count() {
        81 => Ok(content::board(Rules::CLASSIC, &cells)?.into()),
        count => Err(Problem::CellCount(count)),
    }
}

/// `scf`: the cells, and then flags.
fn compact(data: &str) -> Result<Draft, Problem> {
    let mut characters = data.split(['?', '&']).next().unwrap_or_default().chars().peekable();
    let mut cells = cells(&mut characters);
    // The flags' star may stand for the last blanks, but a link that merely stops is cut short.
    if cells.len() > 81 + LONGEST_GAP || (cells.len() < 81 && characters.peek() != Some(&'*')) {
        return Err(Problem::CellCount(cells.len()));
    }
    cells.resize(81, Content::Blank);
    let (mut rules, mut title, mut unknown) = (Rules::CLASSIC, String::new(), None);
    while let Some(flag) = characters.next() {
        match flag {
            '*' => {}
            'x' => rules.add(DIAGONALS),
            'w' => rules.add(WINDOWS),
            't' | 'a' => {
                // A star ends the text, unless it is doubled.
                let text = std::iter::from_fn(|| match characters.next()? {
                    '*' => characters.next_if_eq(&'*'),
                    other => Some(other),
                });
                let text: String = text.collect();
                title = if flag == 't' { text } else { title };
            }
            _ => {
                unknown = flag.is_alphanumeric().then_some(flag);
                break;
            }
        }
    }
    let mut draft = Draft::from(content::board(rules, &cells)?);
    draft.board.title = title.trim().into();
    unknown.inspect(|flag| draft.add_lacking(format!("what SudokuPad's flag `{flag}` stands for")));
    Ok(draft)
}
