//! A game as My puzzles keeps it.
//!
//! The work in a record never changes. A window that plays on makes a new record, and takes away
//! only the one that it went on from. So no window can undo what another has done, and a game
//! that two windows play becomes two.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::{Board, Document, DocumentId, ListPlace, State, random_number};
use crate::grid::SizedGrid;

/// `GAME-RANDOM`, where all the records that have come of one opening share `GAME`.
#[derive(Clone, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RecordId(Arc<str>);

impl RecordId {
    pub fn next(&self) -> Self {
        Self(format!("{}-{:016x}", self.game(), random_number()).into())
    }

    pub fn game(&self) -> &str {
        self.0.split_once('-').map_or(&self.0, |(game, _)| game)
    }
}

/// The first record of a document.
impl From<DocumentId> for RecordId {
    fn from(DocumentId(number): DocumentId) -> Self {
        Self(format!("{number:016x}").into())
    }
}

impl From<&str> for RecordId {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Record {
    pub id: RecordId,
    pub state: State,
    pub document: Document,
    pub changed: SystemTime,
}

/// A new record, and those that it makes needless.
#[derive(Clone, PartialEq, Debug)]
pub struct Update {
    pub record: Record,
    /// First the one that it went on from.
    pub replaces: Vec<RecordId>,
    /// Unless it is, a name given meanwhile in My puzzles stays.
    pub is_retitled: bool,
    /// Whether the board differs from the one that it went on from, and not only the clock, say.
    pub is_work: bool,
}

impl From<Record> for Update {
    fn from(record: Record) -> Self {
        Self { record, replaces: Vec::new(), is_retitled: false, is_work: true }
    }
}

impl Record {
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    pub fn retitle(&mut self, title: Arc<str>) {
        if self.board().title != title {
            Arc::make_mut(&mut self.state.board).title = title;
        }
    }

    pub fn is_unsaved(&self) -> bool {
        !self.board().is_same_on_file(&self.document.saved)
    }

    /// An empty board is not, nor a puzzle of a list that was only leafed past. The first stands
    /// for its file.
    pub fn is_worth_keeping(&self) -> bool {
        let is_leafed_past = |place: &ListPlace| {
            let stands_for_file = place.index == 0 && place.file.is_some();
            !stands_for_file && !self.is_unsaved() && self.document.file.is_none()
        };
        !self.board().is_empty() && !self.document.place.as_ref().is_some_and(is_leafed_past)
    }

    /// Whether its puzzle was complete, and this board has another. More rules, or more clues
    /// after the last, make no other as long as they fit the solution.
    pub(super) fn is_left_for_another_puzzle(
        &self,
        board: &Board,
        solution: Option<SizedGrid>,
    ) -> bool {
        let own = self.board();
        let fits = |solution: SizedGrid| {
            solution.only(board.givens.filled()) == board.givens
                && board.geometry.clashing_cells(solution).is_empty()
        };
        let count = own.givens.filled().len();
        let only_gains = || {
            own.rules().regions == board.rules().regions
                && own.rules().list().iter().all(|rule| board.rules().list().contains(rule))
                && own.givens.digits().eq(board.givens.digits().take(count))
                && solution.is_some_and(fits)
        };
        self.document.is_settled && own.puzzle() != board.puzzle() && !only_gains()
    }

    /// This game, when its very board is opened again as `document`. It keeps its clock and its
    /// picture, and gains whatever it did not have.
    pub fn reopened(mut self, board: &Board, document: Document) -> Self {
        if document.file.is_some() || !board.title.is_empty() {
            self.retitle(board.title.clone());
        }
        let own = self.document;
        let on_file = Duration::from_secs(board.seconds);
        let has_a_source = document.name.is_some();
        self.document = Document {
            saved: if has_a_source { document.saved } else { own.saved },
            file: document.file.or(own.file),
            name: document.name.or(own.name),
            place: document.place.or(own.place),
            picture: own.picture.or(document.picture),
            played: if own.played.is_zero() { on_file } else { own.played },
            is_settled: true,
            ..own
        };
        self
    }
}
