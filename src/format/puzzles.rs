//! A list of puzzles that spends 81 bytes on one that is only clues.

use std::ops::Range;

use crate::game::Board;
use crate::grid::Grid;

/// Puzzles in the order of their source.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Puzzles {
    givens: Vec<Grid>,
    /// What some of them have besides clues, by ascending index.
    extras: Vec<(usize, Extra)>,
}

#[derive(Clone, PartialEq, Eq, Debug)]
enum Extra {
    Title(String),
    Work(Box<Board>),
}

impl Puzzles {
    pub fn len(&self) -> usize {
        self.givens.len()
    }

    pub fn is_empty(&self) -> bool {
        self.givens.is_empty()
    }

    /// The clues of each.
    pub fn givens(&self) -> &[Grid] {
        &self.givens
    }

    /// The title of the puzzle at `index`: empty if its source gave none.
    pub fn title(&self, index: usize) -> &str {
        match self.extra(index) {
            Some(Extra::Title(title)) => title,
            Some(Extra::Work(board)) => &board.title,
            None => "",
        }
    }

    /// All that the source had of the puzzle at `index`, which is below [`Self::len`].
    pub fn board(&self, index: usize) -> Board {
        match self.extra(index) {
            Some(Extra::Work(board)) => Board::clone(board),
            _ => Board {
                title: self.title(index).to_owned().into(),
                ..Board::new(self.givens[index])
            },
        }
    }

    fn extra(&self, index: usize) -> Option<&Extra> {
        let place = self.extras.binary_search_by_key(&index, |&(index, _)| index).ok()?;
        Some(&self.extras[place].1)
    }

    #[inline]
    pub(super) fn push_givens(&mut self, givens: Grid) {
        self.givens.push(givens);
    }

    pub(super) fn push(&mut self, mut board: Board) {
        let (index, title) = (self.len(), std::mem::take(&mut board.title));
        self.givens.push(board.givens.classic().unwrap_or_default());
        if board != Board::new(board.givens.classic().unwrap_or_default()) {
            self.extras.push((index, Extra::Work(Box::new(Board { title, ..board }))));
        } else if !title.is_empty() {
            self.extras.push((index, Extra::Title(title.to_string())));
        }
    }

    pub(super) fn pop(&mut self) -> Option<Board> {
        let last = self.len().checked_sub(1)?;
        let board = self.board(last);
        self.truncate(last);
        Some(board)
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.givens.truncate(len);
        self.extras.truncate(self.extras_before(len));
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
