//! What is a puzzle of its own, and what is the one before it again: its solution, another form
//! of it, or work on it.

use super::error::Problem;
use super::puzzles::Puzzles;
use super::rules;
use crate::game::Board;
use crate::grid::SizedGrid;
use crate::rules::{Geometry, Puzzle};

/// How a puzzle was written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Notation {
    Line,
    /// On one line, with separators.
    Spread,
    Link,
    /// In the format of the program with this name.
    Program(&'static str),
    Candidates,
    /// With the set of ASCII characters that it was drawn with.
    Grid(u128),
}

/// A board, and how it was written.
pub type Written = (Board, Notation);

/// What its surroundings say that a grid is.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Meaning {
    /// Nothing: it is a puzzle unless it repeats or completes the last one.
    #[default]
    Puzzle,
    /// The next line of a plain list.
    Listed,
    /// The last puzzle with the player's digits, if it carries on from it.
    State,
    /// The last puzzle's candidates, if it carries on from it. Even a lone digit is a mark.
    Candidates,
    /// The last puzzle's pencil marks.
    Marks,
    /// Something else that has 81 cells, such as colours.
    Other,
}

/// The puzzles found so far.
#[derive(Default)]
pub struct Sequence {
    pub puzzles: Puzzles,
    /// What the next may be work on. It outlasts `puzzles`, which are handed on as they come.
    last: Option<(Puzzle, Notation)>,
    has_any: bool,
}

impl Sequence {
    pub fn has_any(&self) -> bool {
        self.has_any
    }

    /// Whether text still to come may add to the last puzzle.
    pub fn is_last_open(&self) -> bool {
        self.last.is_some()
    }

    /// For a puzzle that its format tells in full, so that it is never the last one again.
    pub fn apart(&mut self) -> &mut Puzzles {
        (self.last, self.has_any) = (None, true);
        &mut self.puzzles
    }

    pub fn add(&mut self, (board, notation): Written, meaning: Meaning) {
        self.has_any = true;
        if let Some((last, last_notation)) = &mut self.last
            && last.size() == board.size()
        {
            let is_again = notation != *last_notation;
            // A solution or a grid of candidates does not repeat its puzzle's rules.
            let extends = || {
                last.givens.or(&board.givens) == board.givens
                    && (board.geometry == last.geometry || board.rules().variant_names().is_empty())
            };
            let is_work = match meaning {
                Meaning::Listed if !is_again => false,
                Meaning::Other => return,
                Meaning::Marks => true,
                Meaning::State | Meaning::Candidates => extends(),
                _ if board.puzzle() == *last => is_again,
                _ if is_full(&board.givens) && extends() => return,
                _ => notation == Notation::Candidates && is_again && !last.is_blank() && extends(),
            };
            if is_work {
                *last_notation = notation;
                return self.amend(|puzzle| add_work(puzzle, board, meaning));
            }
        }
        self.last = Some((board.puzzle(), notation));
        self.puzzles.push(board);
    }

    /// Changes the last puzzle, if it has not been handed on.
    pub fn amend(&mut self, change: impl FnOnce(&mut Board)) {
        if let Some(mut board) = self.puzzles.pop() {
            change(&mut board);
            self.puzzles.push(board);
        }
    }

    /// After lines of a plain list have gone straight into `puzzles`.
    pub fn note_listed(&mut self) {
        let last = self.puzzles.len().checked_sub(1);
        self.last = last.map(|last| (self.puzzles.puzzle(last), Notation::Line));
    }
}

fn is_full(grid: &SizedGrid) -> bool {
    grid.size().in_reading_order().all(|cell| grid[cell].is_some())
}

fn add_work(puzzle: &mut Board, work: Board, meaning: Meaning) {
    let are_marks = matches!(meaning, Meaning::Marks | Meaning::Candidates);
    for cell in puzzle.givens.blanks() {
        match work.givens[cell].or(work.entries[cell]) {
            Some(digit) if !are_marks => puzzle.entries[cell] = Some(digit),
            Some(digit) if puzzle.entries[cell].is_none() => puzzle.centre_marks[cell] |= digit,
            _ => puzzle.centre_marks[cell] |= work.centre_marks[cell],
        }
    }
    if puzzle.title.is_empty() && work.givens == puzzle.givens {
        puzzle.title = work.title;
    }
}

/// The puzzles among the grids of one record, such as a line of CSV or an object of JSON. There a
/// full grid beside a puzzle is its solution or its map of regions, in whichever order they come.
pub fn puzzles_of_record(mut grids: Vec<Written>) -> Result<Vec<Written>, Problem> {
    if grids.len() > 1 && !grids.iter().all(|(board, _)| is_full(&board.givens)) {
        let map = grids.iter().map(|(board, _)| board.givens).find(is_map_of_regions);
        grids.retain(|(board, _)| !is_full(&board.givens) && !is_map_of_regions(&board.givens));
        for (board, _) in &mut grids {
            if let Some(map) = map.filter(|map| map.size() == board.size()) {
                let regions = rules::labelled_regions(map.size(), |cell| Some(map[cell]))?;
                board.geometry = Geometry::of(board.rules().clone().with_regions(regions));
            }
        }
    }
    grids.dedup_by_key(|(board, _)| board.puzzle());
    Ok(grids)
}

/// Whether each digit fills one region, a blank counting as a digit.
pub fn is_map_of_regions(map: &SizedGrid) -> bool {
    rules::is_map(map.size(), |cell| map[cell])
}
