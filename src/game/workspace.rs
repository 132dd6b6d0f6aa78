//! All the work of one window: the history of its boards, and the document of each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::{Board, Document, DocumentId, Edit, History, Mode, Record, State};
use crate::grid::SizedGrid;

#[derive(Clone, PartialEq, Debug)]
pub struct Workspace {
    history: History<State>,
    documents: BTreeMap<DocumentId, Document>,
    /// The documents that have changed since [`Self::take_changes`].
    changed: BTreeSet<DocumentId>,
}

impl Default for Workspace {
    fn default() -> Self {
        let document = DocumentId::fresh();
        Self {
            history: History::new(State {
                document,
                board: Arc::default(),
                mode: Mode::EnterClues,
            }),
            documents: [(document, Document::default())].into(),
            changed: BTreeSet::new(),
        }
    }
}

impl Workspace {
    /// The workspace of these parts, if every state has its document.
    pub fn resume(
        history: History<State>,
        documents: BTreeMap<DocumentId, Document>,
    ) -> Option<Self> {
        let is_whole = history.states().all(|state| documents.contains_key(&state.document));
        let mut workspace = Self { history, documents, changed: BTreeSet::new() };
        workspace.drop_unused_documents();
        is_whole.then_some(workspace)
    }

    pub fn history(&self) -> &History<State> {
        &self.history
    }

    pub fn documents(&self) -> &BTreeMap<DocumentId, Document> {
        &self.documents
    }

    pub fn state(&self) -> &State {
        self.history.present()
    }

    pub fn board(&self) -> &Board {
        &self.state().board
    }

    pub fn mode(&self) -> Mode {
        self.state().mode
    }

    pub fn document(&self) -> &Document {
        &self.documents[&self.state().document]
    }

    /// For a change that is no step.
    pub fn document_mut(&mut self) -> &mut Document {
        let id = self.state().document;
        self.changed.insert(id);
        self.documents.entry(id).or_default()
    }

    /// What to call the puzzle on the board: by its file, else its title, else where it came from.
    pub fn name(&self) -> String {
        let file = self.document().file.as_deref().and_then(|file| file.file_name());
        let file = file.map(|name| name.to_string_lossy().into_owned());
        let title = Some(self.board().title.to_string()).filter(|title| !title.is_empty());
        file.or(title).or(self.document().name.clone()).unwrap_or_else(|| "Untitled".into())
    }

    pub fn is_unsaved(&self) -> bool {
        !self.board().is_same_on_file(&self.document().saved)
    }

    /// A document with the board that is on show, or else with the last that redo can reach.
    pub fn record(&self, id: DocumentId, changed: SystemTime) -> Option<Record> {
        let mut states = [self.state()].into_iter().chain(self.history.states().rev());
        let state = states.find(|state| state.document == id)?.clone();
        Some(Record { state, document: self.documents[&id].clone(), changed })
    }

    /// The puzzles that have changed since the last call. History forgets, at its limit and on a
    /// step after undo, so these are for the library to keep.
    pub fn take_changes(&mut self, now: SystemTime) -> Vec<Record> {
        let changed = std::mem::take(&mut self.changed);
        changed.into_iter().filter_map(|id| self.record(id, now)).collect()
    }

    pub fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.history.present_mut().mode, mode) != mode {
            self.changed.insert(self.state().document);
        }
    }

    /// Makes the edit one step, unless it changes nothing.
    pub fn edit(&mut self, edit: &Edit) {
        let board = self.board().edited(edit);
        if board != *self.board() {
            self.step(State { board: Arc::new(board), ..*self.state() });
        }
    }

    /// Puts another puzzle on the board as one step, unless that changes nothing.
    pub fn begin(&mut self, board: &Board, mode: Mode, document: Document) {
        let played = document.played.max(Duration::from_secs(board.seconds));
        let board = Arc::new(board.without_clock());
        let Document { file, name, saved, place, picture, .. } = self.document();
        let source = (&document.file, &document.name, &document.saved, &document.place);
        if board == self.state().board
            && (source, &document.picture) == ((file, name, saved, place), picture)
        {
            return self.set_mode(mode);
        }
        let id = DocumentId::fresh();
        self.documents.insert(id, Document { played, ..document });
        self.step(State { document: id, board, mode });
    }

    /// Puts an earlier puzzle back on the board, as one step. One that is not of this history gets
    /// an id of its own, since another window may still have it.
    pub fn go_on_with(&mut self, Record { mut state, document, .. }: Record) {
        if !self.documents.contains_key(&state.document) {
            state.document = DocumentId::fresh();
        }
        self.documents.entry(state.document).or_insert(document);
        if state != *self.state() {
            self.step(state);
        }
    }

    pub fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    /// Goes back to just before the oldest mistake that is still on the board, as one step.
    pub fn rewind(&mut self, solution: &SizedGrid) {
        let now = self.state();
        let mistakes = now.board.mistakes(solution);
        let has_one = |state: &&State| {
            !(mistakes - state.board.entries.differences(&now.board.entries)).is_empty()
        };
        let same_puzzle = |state: &&State| {
            state.document == now.document && state.board.puzzle() == now.board.puzzle()
        };
        if mistakes.is_empty() {
            return;
        }
        let before = self.history.past().take_while(same_puzzle).find(|state| !has_one(state));
        match before.cloned() {
            Some(before) => self.step(State { mode: now.mode, ..before }),
            // The mistakes came with the file, so there is no earlier board to go back to.
            None => self.edit(&Edit::Erase(mistakes)),
        }
    }

    /// It is no change by itself, or a running clock would be stored on every frame.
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
    pub fn note_save(&mut self, id: DocumentId, file: PathBuf, board: &Board) {
        for (&other, document) in &mut self.documents {
            (document.file, document.saved) = match &document.file {
                _ if other == id => (Some(file.clone()), Arc::new(board.as_saved())),
                Some(own) if *own == file => (None, Arc::default()),
                _ => continue,
            };
            self.changed.insert(other);
        }
    }

    fn travel(&mut self, go: fn(&mut History<State>)) {
        let before = self.state().clone();
        go(&mut self.history);
        let state = self.history.present_mut();
        // The mode follows only where the clues change, which Play never does.
        if state.document == before.document && state.board.puzzle() == before.board.puzzle() {
            state.mode = before.mode;
        }
        self.changed.extend([before.document, state.document]);
    }

    fn step(&mut self, next: State) {
        self.changed.insert(next.document);
        self.history.push(next);
        self.drop_unused_documents();
    }

    fn drop_unused_documents(&mut self) {
        let used: BTreeSet<_> = self.history.states().map(|state| state.document).collect();
        self.documents.retain(|id, _| used.contains(id));
    }
}

#[cfg(test)]
mod tests;
