//! Other programs' formats, each with a small reader of its own.

mod drawing;
mod drawn;
mod facts;
pub mod fpuzzles;
mod fpuzzles_keys;
pub mod gnome;
pub mod hodoku;
mod jigsaw_line;
mod killer_strings;
pub mod ksudoku;
mod link;
mod lz_string;
mod marks;
mod opensudoku;
pub mod scl;
mod setter;
pub mod simple_sudoku;
mod solo;
mod solo_save;
pub mod sudoku_maker;
mod sudokupad;
mod sudokuwiki;
mod tall_cells;
mod values;
mod zipped_json;

pub use link::{can_link, link};

use super::LARGEST_DOCUMENT;
use super::error::{Miss, Problem};
use super::evidence::Draft;
use super::sequence::{Notation, Written};
use crate::game::Board;

/// A reader of a code that fits on one line. It gives `None` for a line that does not have its code.
type LineReader = fn(&str) -> Option<Result<Draft, Miss>>;

/// Every code has a word as long as a Solo random seed, or longer. Few rows and sentences do.
const SHORTEST_CODE: usize = "3x3#123456".len();

const ON_ONE_LINE: [(&str, LineReader); 9] = [
    ("OpenSudoku", |line| Some(opensudoku::read(line)?.map(Draft::from))),
    ("SudokuPad", sudokupad::read),
    ("f-puzzles", fpuzzles::read),
    ("Sudoku Maker", sudoku_maker::read),
    ("Sudoku Exchange", sudokupad::read_exchange),
    ("SudokuWiki", sudokuwiki::read),
    ("Solo", |line| Some(solo::read(line)?.map(Draft::from))),
    ("forum", |line| Some(jigsaw_line::read(line)?.map(Draft::from))),
    ("Penpa", penpa),
];

fn penpa(line: &str) -> Option<Result<Draft, Miss>> {
    let advice = "Open the link, and bring a screenshot of the puzzle instead.";
    let problem = Problem::Unreadable { kind: "a link in Penpa's own code", advice };
    (line.contains("/penpa") && line.contains("p=")).then(|| Err(Miss::unsure(problem)))
}

/// The puzzle in some program's code on a line, or the reason why there is none.
pub fn on_line(line: &str, tidied: &str) -> Option<Result<Written, Miss>> {
    let may_be_code =
        |word: &str| word.len() >= SHORTEST_CODE && word.contains(char::is_alphanumeric);
    if !line.split_ascii_whitespace().any(may_be_code) {
        return None;
    }
    let by = |(name, read): (_, LineReader)| Some((name, read(tidied)?));
    // Tidying would take its arrows for markup.
    let short = killer_strings::short_form(line)
        .map(|board| ("forum", board.map(Draft::from).map_err(Miss::sure)));
    let (name, draft) = short.or_else(|| ON_ONE_LINE.into_iter().find_map(by))?;
    Some(draft.map(|draft| (draft, Notation::Program(name))))
}

/// A format that runs over several lines.
struct PassageFormat {
    name: &'static str,
    /// The part of a line with which it starts.
    start: fn(&str) -> Option<&str>,
    /// Whether a line belongs to the text so far.
    goes_on: fn(&str, &str) -> bool,
    /// Gives `None` if the text turns out not to be a puzzle.
    read: fn(&str) -> Option<Result<Board, Problem>>,
}

const PASSAGES: [PassageFormat; 4] =
    [killer_strings::FORMAT, solo_save::FORMAT, facts::FORMAT, tall_cells::FORMAT];

/// The lines so far of a puzzle in such a format.
pub struct Passage {
    format: &'static PassageFormat,
    pub text: String,
    pub first_line: usize,
}

impl Passage {
    pub fn starting(text: &str, line: usize) -> Option<Self> {
        PASSAGES.iter().find_map(|format| {
            Some(Self { format, text: (format.start)(text)?.to_owned(), first_line: line })
        })
    }

    /// Takes the line, if it belongs.
    pub fn take(&mut self, line: &str) -> Result<bool, Problem> {
        let belongs = (self.format.goes_on)(&self.text, line);
        if belongs {
            self.text.extend(["\n", line]);
        }
        if self.text.len() > LARGEST_DOCUMENT { Err(Problem::LargeDocument) } else { Ok(belongs) }
    }

    pub fn read(&self) -> Result<Option<Written>, Problem> {
        let board = (self.format.read)(&self.text).transpose()?;
        Ok(board.map(|board| (board.into(), Notation::Program(self.format.name))))
    }
}
