//! Simple Sudoku. Its copy is up to three framed grids: the clues, the game so far, and the
//! candidates. Its save is a grid and the moves made.

use crate::format::content;
use crate::format::sequence::Meaning;
use crate::game::{Board, NO_MARKS};
use crate::grid::{Cell, Digit, Size};

/// The length of `*-----------*`. A frame of candidates is wider.
const NARROW_FRAME: usize = 13;

/// Follows the frames' top and bottom edges.
#[derive(Default)]
pub struct Frames {
    is_inside: bool,
    after_narrow: bool,
}

impl Frames {
    /// If the line is an edge, the meaning of the grid that comes next.
    pub fn pass(&mut self, line: &str) -> Option<Meaning> {
        let dashes = line.strip_prefix('*')?.strip_suffix('*')?;
        if line.len() < NARROW_FRAME || dashes.contains(|character| character != '-') {
            return None;
        }
        self.is_inside ^= true;
        let is_narrow = line.len() == NARROW_FRAME;
        if !self.is_inside {
            self.after_narrow = is_narrow;
        }
        Some(match (self.is_inside && self.after_narrow, is_narrow) {
            (true, true) => Meaning::State,
            (true, false) => Meaning::Candidates,
            (false, _) => Meaning::Puzzle,
        })
    }
}

/// `I024` puts a 4 in cell 2, counted from 0, and `E05002` strikes the 2 from cell 5.
pub struct SavedMove {
    is_entry: bool,
    cell: Cell,
    digit: Digit,
}

impl SavedMove {
    pub fn parse(line: &str) -> Option<Self> {
        let (is_entry, last) = match *line.as_bytes() {
            [b'I', _, _, last] => (true, last),
            [b'E', _, _, b'0', b'0', last] => (false, last),
            _ => return None,
        };
        let cell = Size::CLASSIC.nth_cell(line.get(1..3)?.parse().ok()?)?;
        Some(Self { is_entry, cell, digit: Digit::from_char(last.into())? })
    }

    pub fn play(&self, board: &mut Board) {
        let Self { is_entry, cell, digit } = *self;
        if board.size() != Size::CLASSIC || board.givens[cell].is_some() {
            return;
        }
        if is_entry {
            (board.entries[cell], board.centre_marks[cell]) = (Some(digit), Default::default());
            board.geometry.peers(cell).iter().for_each(|peer| board.centre_marks[peer] -= digit);
        } else {
            // The program shows every candidate that has not been struck.
            if board.centre_marks == NO_MARKS {
                content::mark_candidates(board);
            }
            board.centre_marks[cell] -= digit;
        }
    }
}
