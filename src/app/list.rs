//! A file of many puzzles. Each that is visited becomes a document, whose work the desk keeps.

use std::path::PathBuf;
use std::sync::Arc;

use super::App;
use super::action::Outcome;
use super::arrival::{Arrival, fresh};
use super::jobs::{Job, Kind};
use crate::cancel::Cancelled;
use crate::format::{self, Puzzles};
use crate::game::{Document, ListPlace};

/// How many lists stay in memory for undo to come back to.
const MOST_LISTS: usize = 4;

#[derive(Clone)]
pub struct List {
    /// `None` if it was pasted.
    pub file: Option<PathBuf>,
    pub puzzles: Arc<Puzzles>,
    pub truncated: bool,
}

impl List {
    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn place(&self, index: usize) -> ListPlace {
        ListPlace { file: self.file.clone(), index, givens: self.puzzles.givens()[index] }
    }

    pub fn arrival(&self, index: usize, job: &Job) -> Result<Box<Arrival>, Cancelled> {
        let board = self.puzzles.board(index);
        let stem = self.file.as_deref().and_then(|file| file.file_stem());
        let name = format!(
            "{} {}",
            stem.map_or("Puzzle".into(), |stem| stem.to_string_lossy()),
            index + 1
        );
        let document = Document { place: Some(self.place(index)), ..fresh(name, &board) };
        Arrival::new(board, document, job)
    }
}

impl App {
    /// The list that the board's puzzle is from, and its index there.
    pub(super) fn list(&self) -> Option<(&List, usize)> {
        let place = self.desk.document().place.as_ref()?;
        let has_it = |list: &&List| place.index < list.len() && list.place(place.index) == *place;
        Some((self.lists.iter().find(has_it)?, place.index))
    }

    pub(super) fn keep_list(&mut self, list: List) {
        self.lists.insert(0, list);
        self.lists.truncate(MOST_LISTS);
    }

    /// After a restart the board is back, but its list has to be read again.
    pub(super) fn recall_list(&mut self) {
        let file = self.desk.document().place.as_ref().and_then(|place| place.file.clone());
        if let Some(file) = file.filter(|_| self.list().is_none()) {
            self.jobs.start(Kind::List, move |job| {
                let opened = format::open(&file, &job.cancel).ok();
                Ok(Outcome::ListRead(opened.map(|opened| List {
                    file: Some(file),
                    puzzles: Arc::new(opened.puzzles),
                    truncated: opened.truncated,
                })))
            });
        }
    }

    pub(super) fn go_to_listed(&mut self, to: impl FnOnce(usize) -> usize) {
        let Some((list, here)) = self.list() else { return };
        let (index, list) = (to(here).min(list.len() - 1), list.clone());
        self.jobs.start(Kind::Arrival, move |job| list.arrival(index, job).map(Outcome::Arrived));
    }
}
