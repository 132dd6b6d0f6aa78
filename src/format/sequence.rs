//! What is a puzzle of its own, and what is the one before it again: its solution, another form
//! of it, or work on it.

use super::error::Problem;
use super::evidence::{Claims, Decision, Draft, Judge};
use super::puzzles::Puzzles;
use super::rules;
use crate::cancel::Cancel;
use crate::game::Board;
use crate::grid::SizedGrid;
use crate::rules::Puzzle;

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
pub type Written = (Draft, Notation);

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
    /// What was a guess, each with the index of its puzzle.
    pub doubts: Vec<(usize, String)>,
    /// None for a text inside a document, whose surroundings may have more to say of its puzzles.
    judge: Option<Judge>,
    /// Without a judge, what is claimed of each puzzle.
    claims: Vec<Claims>,
    /// What the next may be work on. It outlasts `puzzles`, which are handed on as they come.
    last: Option<(Puzzle, Notation)>,
    has_any: bool,
}

impl Sequence {
    pub fn judged(cancel: &Cancel) -> Self {
        Self { judge: Some(Judge::new(cancel)), ..Self::default() }
    }

    /// The puzzles of one that has no judge.
    pub fn into_drafts(self) -> impl ExactSizeIterator<Item = Draft> {
        let Self { puzzles, claims, .. } = self;
        claims
            .into_iter()
            .enumerate()
            .map(move |(it, claims)| Draft { board: puzzles.board(it).into(), claims })
    }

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

    /// Adds one of those, once it has been judged.
    pub fn add_apart(&mut self, draft: Draft) -> Result<(), Problem> {
        self.last = None;
        self.add((draft, Notation::Line), Meaning::Puzzle)?;
        self.last = None;
        Ok(())
    }

    /// Says whether the puzzle took a rule that was only suggested.
    pub fn add(
        &mut self,
        (mut draft, notation): Written,
        meaning: Meaning,
    ) -> Result<bool, Problem> {
        // After a killer, say, a grid of candidates with no clues is work on it.
        let follows_marks = self.last.as_ref().is_some_and(|(last, last_notation)| {
            *last_notation != notation && last.rules().list().iter().any(|it| !it.cells.is_empty())
        });
        if notation == Notation::Candidates && meaning == Meaning::Puzzle && !follows_marks {
            draft.suggest_candidates();
        }
        let (Decision { board, doubts, took_a_suggestion }, claims) = match &mut self.judge {
            Some(judge) => (judge.decide(draft)?, None),
            None => (Decision::from(draft.board), Some(draft.claims)),
        };
        self.has_any = true;
        if let Some(board) = self.unless_it_is_the_last(board, notation, meaning) {
            self.doubts.extend(doubts.into_iter().map(|doubt| (self.puzzles.len(), doubt)));
            self.claims.extend(claims);
            self.last = Some((board.puzzle(), notation));
            self.puzzles.push(&board);
        }
        Ok(took_a_suggestion)
    }

    /// Gives the board back, unless it is the last puzzle's solution or work on it.
    fn unless_it_is_the_last(
        &mut self,
        board: Box<Board>,
        notation: Notation,
        meaning: Meaning,
    ) -> Option<Box<Board>> {
        let Some((last, last_notation)) =
            self.last.as_mut().filter(|it| it.0.size() == board.size())
        else {
            return Some(board);
        };
        let is_again = notation != *last_notation;
        // A solution or a grid of candidates does not repeat its puzzle's rules.
        let extends = || {
            last.givens.or(&board.givens) == board.givens
                && (board.geometry == last.geometry || board.rules().variant_names().is_empty())
        };
        let is_work = match meaning {
            Meaning::Listed if !is_again => false,
            Meaning::Other => return None,
            Meaning::Marks => true,
            Meaning::State | Meaning::Candidates => extends(),
            _ if board.puzzle() == *last => is_again,
            _ if is_full(&board.givens) && extends() => return None,
            _ => notation == Notation::Candidates && is_again && !last.is_blank() && extends(),
        };
        if !is_work {
            return Some(board);
        }
        *last_notation = notation;
        self.amend(|puzzle| add_work(puzzle, *board, meaning));
        None
    }

    /// Changes the last puzzle, if it has not been handed on.
    pub fn amend(&mut self, change: impl FnOnce(&mut Board)) {
        if let Some(mut board) = self.puzzles.pop() {
            change(&mut board);
            self.puzzles.push(&board);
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
    if puzzle.note.is_empty() {
        puzzle.note = work.note;
    }
}

/// The puzzles among the grids of one record, such as a line of CSV or an object of JSON. There a
/// full grid beside a puzzle is its solution or its map of regions, in whichever order they come.
pub fn puzzles_of_record(mut grids: Vec<Written>) -> Result<Vec<Written>, Problem> {
    if grids.len() > 1 && !grids.iter().all(|(it, _)| is_full(&it.board.givens)) {
        let map = grids.iter().map(|(it, _)| it.board.givens).find(is_map_of_regions);
        grids.retain(|(it, _)| !is_full(&it.board.givens) && !is_map_of_regions(&it.board.givens));
        for (draft, _) in &mut grids {
            if let Some(map) = map.filter(|map| map.size() == draft.board.size()) {
                draft.set_regions(rules::labelled_regions(map.size(), |cell| Some(map[cell]))?);
            }
        }
    }
    grids.dedup_by_key(|(draft, _)| draft.board.puzzle());
    Ok(grids)
}

/// Whether each digit fills one region, a blank counting as a digit.
pub fn is_map_of_regions(map: &SizedGrid) -> bool {
    rules::is_map(map.size(), |cell| map[cell])
}
