//! What is a puzzle of its own, and what is the one before it again: its solution, another form
//! of it, or work on it.

use super::Puzzles;
use super::error::Problem;
use super::text::JIGSAW;
use crate::game::Board;
use crate::grid::{Cell, CellSet, Grid};

/// The form in which a puzzle was written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shape {
    Line,
    /// On one line, with separators.
    Spread,
    Link,
    Solo,
    Ron,
    Candidates,
    /// With the set of ASCII characters that it was drawn with.
    Grid(u128),
}

/// What its surroundings say that a grid is.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Role {
    /// Nothing: it is a puzzle unless it repeats or completes the last one.
    #[default]
    Puzzle,
    /// The next line of a plain list.
    Listed,
    /// The last puzzle with the player's digits.
    State,
    /// The last puzzle's pencil marks.
    Marks,
    /// Something else that has 81 cells, such as colours.
    Other,
}

/// The puzzles found so far.
#[derive(Default)]
pub struct Sequence {
    pub puzzles: Puzzles,
    /// It outlasts `puzzles`, which are handed on as they come.
    last: Option<(Grid, Shape)>,
    has_whole: bool,
}

impl Sequence {
    pub fn has_any(&self) -> bool {
        self.last.is_some() || self.has_whole
    }

    /// Adds a board that its format has told in full.
    pub fn add_whole(&mut self, board: Board) {
        (self.last, self.has_whole) = (None, true);
        self.puzzles.push(board);
    }

    pub fn add(&mut self, board: Board, shape: Shape, role: Role) {
        if !board.rules().is_classic() {
            return self.add_whole(board);
        }
        if let Some((last, last_shape)) = self.last {
            let extends = || {
                last.or(&board.givens.classic().unwrap_or_default())
                    == board.givens.classic().unwrap_or_default()
            };
            let is_full = |grid: &Grid| grid.filled() == CellSet::ALL;
            let is_work = match role {
                Role::Listed if shape == last_shape => false,
                Role::Other => return,
                Role::Marks => true,
                Role::State => extends(),
                _ if board.givens == last.into() => shape != last_shape,
                _ if is_full(&board.givens.classic().unwrap_or_default()) && extends() => return,
                _ => {
                    shape == Shape::Candidates
                        && shape != last_shape
                        && last != Grid::EMPTY
                        && extends()
                }
            };
            if is_work {
                self.last = Some((last, shape));
                if let Some(puzzle) = self.puzzles.pop() {
                    self.puzzles.push(with_work(puzzle, board, role));
                }
                return;
            }
        }
        self.last = Some((board.givens.classic().unwrap_or_default(), shape));
        self.puzzles.push(board);
    }

    /// After lines of a plain list have gone straight into `puzzles`.
    pub fn note_listed(&mut self) {
        self.last = self.puzzles.givens().last().map(|&givens| (givens, Shape::Line));
    }
}

fn with_work(mut puzzle: Board, work: Board, role: Role) -> Board {
    for cell in !puzzle.givens.filled() {
        match work.givens[cell].or(work.entries[cell]) {
            Some(digit) if role != Role::Marks => puzzle.entries[cell] = Some(digit),
            Some(digit) if puzzle.entries[cell].is_none() => puzzle.centre_marks[cell] |= digit,
            _ => puzzle.centre_marks[cell] |= work.centre_marks[cell],
        }
    }
    if puzzle.title.is_empty() && work.givens == puzzle.givens {
        puzzle.title = work.title;
    }
    puzzle
}

/// The puzzles among the grids of one record, such as a line of CSV or an object of JSON. There a
/// full grid beside a puzzle is its solution, in whichever order they come.
pub fn without_solutions(mut grids: Vec<(Board, Shape)>) -> Result<Vec<(Board, Shape)>, Problem> {
    let is_full = |board: &Board| Cell::all().all(|cell| board.givens[cell].is_some());
    if grids.len() > 1 && !grids.iter().all(|(board, _)| is_full(board)) {
        if grids.iter().any(|(board, _)| {
            is_map_of_regions(&board.givens.classic().unwrap_or_default())
                && !is_map_of_boxes(&board.givens.classic().unwrap_or_default())
        }) {
            return Err(Problem::Variant(JIGSAW));
        }
        grids.retain(|(board, _)| {
            !is_full(board) && !is_map_of_regions(&board.givens.classic().unwrap_or_default())
        });
    }
    grids.dedup_by_key(|(board, _)| board.givens);
    Ok(grids)
}

/// Whether each digit fills one patch of nine cells, a blank counting as a digit.
pub fn is_map_of_regions(map: &Grid) -> bool {
    let joined = |cell: Cell| {
        let neighbours =
            [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(down, right)| cell.offset(down, right));
        neighbours.into_iter().flatten().any(|neighbour| map[neighbour] == map[cell])
    };
    Cell::all().all(|cell| {
        joined(cell) && Cell::all().filter(|&other| map[other] == map[cell]).count() == 9
    })
}

fn is_map_of_boxes(map: &Grid) -> bool {
    Cell::all().all(|cell| cell.houses()[2].cells().iter().all(|other| map[other] == map[cell]))
}
