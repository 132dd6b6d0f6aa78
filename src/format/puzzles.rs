//! A list of puzzles that spends 81 bytes on a classic one that is only clues.

use std::ops::Range;
use std::sync::Arc;

use crate::game::Board;
use crate::grid::{Grid, SizedGrid};
use crate::rules::{Puzzle, Rules};

/// Puzzles in the order of their source. An index is below [`Self::len`].
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Puzzles {
    /// Empty for one that is not classic.
    givens: Vec<Grid>,
    /// What some of them have besides classic clues, by ascending index.
    extras: Vec<(usize, Extra)>,
}

#[derive(Clone, PartialEq, Eq, Debug)]
enum Extra {
    Title(Arc<str>),
    Stated(Arc<Stated>),
    Work(Arc<Board>),
}

/// A puzzle less its geometry, which is several times its size.
#[derive(PartialEq, Eq, Debug)]
struct Stated {
    title: Arc<str>,
    rules: Rules,
    givens: SizedGrid,
}

impl Extra {
    fn rules(&self) -> Option<&Rules> {
        match self {
            Self::Title(_) => None,
            Self::Stated(stated) => Some(&stated.rules),
            Self::Work(board) => Some(board.rules()),
        }
    }
}

impl Puzzles {
    pub fn len(&self) -> usize {
        self.givens.len()
    }

    pub fn is_empty(&self) -> bool {
        self.givens.is_empty()
    }

    /// The clues of each, if all are classic: what the vector solver takes.
    pub fn classic(&self) -> Option<&[Grid]> {
        self.stated_rules().all(|(_, rules)| rules.is_classic()).then_some(&self.givens)
    }

    /// The clues of each classic puzzle, and an empty grid for any other.
    pub fn givens(&self) -> &[Grid] {
        &self.givens
    }

    /// Empty if its source gave none.
    pub fn title(&self, index: usize) -> &str {
        match self.extra(index) {
            Some(Extra::Title(title)) => title,
            Some(Extra::Stated(stated)) => &stated.title,
            Some(Extra::Work(board)) => &board.title,
            None => "",
        }
    }

    pub fn puzzle(&self, index: usize) -> Puzzle {
        match self.extra(index) {
            Some(Extra::Stated(stated)) => Puzzle::new(stated.rules.clone(), stated.givens),
            Some(Extra::Work(board)) => board.puzzle(),
            Some(Extra::Title(_)) | None => self.givens[index].into(),
        }
    }

    /// All that the source had of it.
    pub fn board(&self, index: usize) -> Board {
        match self.extra(index) {
            Some(Extra::Work(board)) => Board::clone(board),
            _ => Board { title: self.title(index).into(), ..self.puzzle(index).into() },
        }
    }

    /// The first whose regions are still being painted, and what is wrong with them.
    pub fn first_unfinished(&self) -> Option<(usize, String)> {
        let why = |(index, rules)| Some((index, super::rules::unfinished_region(rules)?));
        self.stated_rules().find_map(why)
    }

    pub fn truncate(&mut self, len: usize) {
        self.givens.truncate(len);
        self.extras.truncate(self.extras_before(len));
    }

    fn stated_rules(&self) -> impl Iterator<Item = (usize, &Rules)> {
        self.extras.iter().filter_map(|(index, extra)| Some((*index, extra.rules()?)))
    }

    fn extra(&self, index: usize) -> Option<&Extra> {
        let place = self.extras.binary_search_by_key(&index, |&(index, _)| index).ok()?;
        Some(&self.extras[place].1)
    }

    #[inline]
    pub(super) fn push_givens(&mut self, givens: Grid) {
        self.givens.push(givens);
    }

    pub(super) fn push(&mut self, board: &Board) {
        let classic = board.puzzle().classic();
        let has_note = !board.note.is_empty() || board.has_unread_rules;
        let extra = if board.has_work() || board.seconds > 0 || has_note {
            Some(Extra::Work(Arc::new(board.clone())))
        } else if classic.is_none() {
            let (rules, givens) = (board.rules().clone(), board.givens);
            Some(Extra::Stated(Arc::new(Stated { title: board.title.clone(), rules, givens })))
        } else {
            (!board.title.is_empty()).then(|| Extra::Title(board.title.clone()))
        };
        self.extras.extend(extra.map(|extra| (self.givens.len(), extra)));
        self.givens.push(classic.unwrap_or(Grid::EMPTY));
    }

    pub(super) fn pop(&mut self) -> Option<Board> {
        let last = self.len().checked_sub(1)?;
        let board = self.board(last);
        self.truncate(last);
        Some(board)
    }

    pub(super) fn drop_first(&mut self, count: usize) {
        self.givens.drain(..count);
        self.extras.drain(..self.extras_before(count));
        self.extras.iter_mut().for_each(|(index, _)| *index -= count);
    }

    /// Becomes a copy of part of `other`, in the memory that it already has.
    pub(super) fn copy_from(&mut self, other: &Self, part: Range<usize>) {
        let extras = &other.extras[other.extras_before(part.start)..other.extras_before(part.end)];
        self.truncate(0);
        self.extras.extend(extras.iter().map(|(index, it)| (index - part.start, it.clone())));
        self.givens.extend_from_slice(&other.givens[part]);
    }

    fn extras_before(&self, end: usize) -> usize {
        self.extras.partition_point(|&(index, _)| index < end)
    }
}
