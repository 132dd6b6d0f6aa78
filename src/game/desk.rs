//! All the work of one window: the history of its boards, and the puzzles put aside.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{Board, Document, DocumentId, Edit, History, ListPlace, Mode, Page};
use crate::grid::Grid;

#[derive(Clone, PartialEq, Debug)]
pub struct Desk {
    history: History<Page>,
    /// The last page of each puzzle that left the board with work on it, oldest first. History
    /// forgets, at its limit and on a step after undo; this does not.
    shelf: Vec<Page>,
    /// The document of every page.
    documents: BTreeMap<DocumentId, Document>,
}

impl Default for Desk {
    fn default() -> Self {
        let first = Page { document: DocumentId(0), board: Arc::default(), mode: Mode::EnterClues };
        Self {
            documents: [(first.document, Document::default())].into(),
            history: History::new(first),
            shelf: Vec::new(),
        }
    }
}

impl Desk {
    /// The desk of these parts, if every page has its document.
    pub fn resume(
        history: History<Page>,
        shelf: Vec<Page>,
        documents: BTreeMap<DocumentId, Document>,
    ) -> Option<Self> {
        let desk = Self { history, shelf, documents };
        let whole = desk.pages().all(|page| desk.documents.contains_key(&page.document));
        whole.then_some(desk)
    }

    pub fn history(&self) -> &History<Page> {
        &self.history
    }

    pub fn shelf(&self) -> &[Page] {
        &self.shelf
    }

    pub fn documents(&self) -> &BTreeMap<DocumentId, Document> {
        &self.documents
    }

    pub fn page(&self) -> &Page {
        self.history.present()
    }

    pub fn board(&self) -> &Board {
        &self.page().board
    }

    pub fn mode(&self) -> Mode {
        self.page().mode
    }

    pub fn document(&self) -> &Document {
        &self.documents[&self.page().document]
    }

    /// What to call a page's puzzle: by its file, else its title, else where it came from.
    pub fn name_of(&self, page: &Page) -> String {
        let document = &self.documents[&page.document];
        let file = document
            .file
            .as_deref()
            .and_then(|file| Some(file.file_name()?.to_string_lossy().into_owned()));
        let title = Some(page.board.title.to_string()).filter(|title| !title.is_empty());
        file.or(title).or(document.name.clone()).unwrap_or_else(|| "Untitled".into())
    }

    /// Whether this page's board would be lost with the autosave.
    pub fn is_unsaved(&self, page: &Page) -> bool {
        page.board != self.documents[&page.document].safe
    }

    /// The unsaved puzzles that are not on the board, newest first.
    pub fn put_aside(&self) -> impl Iterator<Item = &Page> {
        let elsewhere = |page: &&Page| page.document != self.page().document;
        self.shelf.iter().rev().filter(elsewhere).filter(|page| self.is_unsaved(page))
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.is_unsaved(self.page()) || self.put_aside().next().is_some()
    }

    /// The page on which this puzzle of a list was left.
    pub fn left_at(&self, place: &ListPlace) -> Option<&Page> {
        let is_there = |(_, document): &(_, &Document)| document.place.as_ref() == Some(place);
        self.last_page(*self.documents.iter().rfind(is_there)?.0)
    }

    /// Undo and redo leave a puzzle without shelving it, so the history may have the only copy.
    fn last_page(&self, id: DocumentId) -> Option<&Page> {
        let mut pages =
            [self.page()].into_iter().chain(&self.shelf).chain(self.history.states().rev());
        pages.find(|page| page.document == id)
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.history.present_mut().mode = mode;
    }

    /// Makes the edit one step, unless it changes nothing.
    pub fn edit(&mut self, edit: &Edit) {
        let board = self.board().edited(edit);
        if board != *self.board() {
            self.step(Page { board: Arc::new(board), ..*self.page() });
        }
    }

    /// Puts another puzzle on the board as one step, unless that changes nothing.
    pub fn begin(&mut self, board: Board, mode: Mode, document: Document) {
        let played = Duration::from_secs(board.seconds);
        let board = without_clock(&board);
        let document = Document { safe: without_clock(&document.safe), played, ..document };
        if board == self.page().board
            && document == (Document { played, ..self.document().clone() })
        {
            return self.set_mode(mode);
        }
        let id = DocumentId(self.documents.keys().last().map_or(0, |last| last.0.wrapping_add(1)));
        self.documents.insert(id, document);
        self.step(Page { document: id, board, mode });
    }

    /// Puts an earlier puzzle back on the board, as one step.
    pub fn take_up(&mut self, id: DocumentId) {
        if let Some(page) = self.last_page(id).filter(|_| id != self.page().document) {
            self.step(page.clone());
        }
    }

    pub fn clear_shelf(&mut self) {
        self.shelf.clear();
    }

    pub fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    /// Goes back to just before the oldest mistake that is still on the board, as one step.
    pub fn rewind(&mut self, solution: &Grid) {
        let now = self.page();
        let mistakes = now.board.mistakes(&(*solution).into());
        let has_one = |page: &&Page| {
            !(mistakes - page.board.entries.differences(&now.board.entries)).is_empty()
        };
        let same_puzzle =
            |page: &&Page| page.document == now.document && page.board.givens == now.board.givens;
        if mistakes.is_empty() {
            return;
        }
        let before = self.history.past().take_while(same_puzzle).find(|page| !has_one(page));
        match before.cloned() {
            Some(before) => self.step(Page { mode: now.mode, ..before }),
            // The mistakes came with the file, so there is no earlier board to go back to.
            None => self.edit(&Edit::Erase(mistakes)),
        }
    }

    pub fn add_play_time(&mut self, time: Duration) {
        if let Some(document) = self.documents.get_mut(&self.history.present().document) {
            document.played = document.played.saturating_add(time);
        }
    }

    /// The board with its clock, as a file holds it.
    pub fn board_to_save(&self) -> Board {
        Board { seconds: self.document().played.as_secs(), ..self.board().clone() }
    }

    /// Notes that `file` now holds `board`, and so no longer any other puzzle.
    pub fn record_save(&mut self, id: DocumentId, file: PathBuf, board: &Board) {
        for (&other, document) in &mut self.documents {
            if other == id {
                document.file = Some(file.clone());
                document.safe = without_clock(board);
            } else if document.file.as_ref() == Some(&file) {
                document.file = None;
                document.safe = Arc::default();
            }
        }
    }

    fn travel(&mut self, go: fn(&mut History<Page>)) {
        let before = self.page().clone();
        go(&mut self.history);
        let page = self.history.present_mut();
        // The mode follows only where the clues change, which Play never does.
        if page.document == before.document && page.board.givens == before.board.givens {
            page.mode = before.mode;
        }
    }

    fn step(&mut self, next: Page) {
        let (left, arrived) = (self.page().clone(), next.document);
        let abandoned = self.history.push(next);
        for page in abandoned.into_iter().filter(|page| page.document != left.document) {
            self.shelve(page);
        }
        self.shelve(left);
        self.shelf.retain(|page| page.document != arrived);
        let used: BTreeSet<_> = self.pages().map(|page| page.document).collect();
        self.documents.retain(|id, _| used.contains(id));
    }

    fn shelve(&mut self, page: Page) {
        self.shelf.retain(|shelved| shelved.document != page.document);
        let document = &self.documents[&page.document];
        let saved_from_list = document.place.is_some() && document.file.is_some();
        if *page.board != Board::default() && (self.is_unsaved(&page) || saved_from_list) {
            self.shelf.push(page);
        }
    }

    fn pages(&self) -> impl Iterator<Item = &Page> {
        self.history.states().chain(&self.shelf)
    }
}

fn without_clock(board: &Board) -> Arc<Board> {
    Arc::new(Board { seconds: 0, ..board.clone() })
}

#[cfg(test)]
mod tests;
