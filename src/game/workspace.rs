//! All the work of one window: the history of its boards, and the document of each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::{
    Board, Check, Document, DocumentId, Edit, History, Mode, Record, RecordId, State, Update,
};
use crate::grid::SizedGrid;

#[derive(Clone, PartialEq, Debug)]
pub struct Workspace {
    history: History<State>,
    documents: BTreeMap<DocumentId, Document>,
    /// The record that each document has in My puzzles, as this window last knew it.
    kept: BTreeMap<DocumentId, Record>,
    /// That of the last puzzle on the board that had exactly one.
    solution: Option<SizedGrid>,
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
            kept: BTreeMap::new(),
            solution: None,
            changed: BTreeSet::new(),
        }
    }
}

impl Workspace {
    /// The workspace of these parts, if every state has its document.
    pub fn resume(
        history: History<State>,
        documents: BTreeMap<DocumentId, Document>,
        records: impl IntoIterator<Item = (DocumentId, RecordId)>,
    ) -> Option<Self> {
        let is_whole = history.states().all(|state| documents.contains_key(&state.document));
        let mut workspace = Self { history, documents, ..Self::default() };
        workspace.drop_unused_documents();
        for (document, id) in records.into_iter().filter(|_| is_whole) {
            let record = workspace.record(document, SystemTime::now());
            workspace.kept.extend(record.map(|record| (document, Record { id, ..record })));
        }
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

    /// The record that each document has in My puzzles.
    pub fn record_ids(&self) -> impl Iterator<Item = (DocumentId, &RecordId)> {
        self.kept.iter().map(|(&document, record)| (document, &record.id))
    }

    /// That of the game on the board.
    pub fn record_id(&self) -> Option<&RecordId> {
        self.kept.get(&self.state().document).map(|record| &record.id)
    }

    /// The game on the board, if that is how My puzzles has it.
    pub fn record_on_board(&self) -> Option<Record> {
        let kept = self.kept.get(&self.state().document).filter(|it| it.state == *self.state())?;
        Some(Record { document: self.document().clone(), ..kept.clone() })
    }

    /// A document as it was left. Undoing all of it is the way to the puzzle before, so then it is
    /// left at the last board that redo can reach, unless all that was undone is a slip in its clues.
    pub fn record(&self, id: DocumentId, changed: SystemTime) -> Option<Record> {
        let is_own = |state: &&State| state.document == id;
        let first = self.history.states().find(is_own)?;
        let last = self.history.states().rfind(is_own)?;
        let mut document = self.documents[&id].clone();
        let state = if self.history.past().any(|state| is_own(&state)) {
            Some(self.state()).filter(is_own).unwrap_or(last)
        } else if first.board.puzzle() == last.board.puzzle() {
            last
        } else if !first.board.is_empty()
            && first.board.edited(&Edit::Puzzle(last.board.puzzle())) == *last.board
        {
            first
        } else {
            // What the document knows is about the first board's puzzle.
            (document.level, document.check, document.is_settled) = (None, Check::NotYet, true);
            last
        };
        Some(Record { id: id.into(), state: state.clone(), document, changed })
    }

    /// What My puzzles has to store, or `None` if not even the history has changed since the last
    /// call. History forgets, at its limit and on a step after undo, but My puzzles does not.
    pub fn take_changes(&mut self, now: SystemTime) -> Option<Vec<Update>> {
        let changed = Some(std::mem::take(&mut self.changed)).filter(|it| !it.is_empty())?;
        Some(changed.into_iter().filter_map(|id| self.update(id, now)).collect())
    }

    fn update(&mut self, id: DocumentId, now: SystemTime) -> Option<Update> {
        let State { board, mode, .. } = self.record(id, now)?.state;
        let before = self.kept.get(&id).cloned();
        let is_another =
            before.as_ref().is_some_and(|it| it.is_left_for_another_puzzle(&board, self.solution));
        let document = self.documents.get_mut(&id)?;
        document.is_settled =
            (document.is_settled && !is_another) || mode == Mode::Play || board.is_complete();
        let mut record = self.record(id, now)?;
        let update = match before {
            None if !record.is_worth_keeping() => return None,
            None => Update::from(Record { id: record.id.next(), ..record }),
            Some(it) if (&it.state, &it.document) == (&record.state, &record.document) => {
                return None;
            }
            Some(before) => {
                let is_replayed =
                    before.board().is_finished_by_player() && !board.is_finished_by_player();
                record.id = before.id.next();
                Update {
                    record,
                    is_retitled: before.board().title != board.title,
                    is_work: *before.board() != *board,
                    replaces: if is_another || is_replayed { vec![] } else { vec![before.id] },
                }
            }
        };
        self.kept.insert(id, update.record.clone());
        Some(update)
    }

    pub fn note_solution(&mut self, solution: SizedGrid) {
        self.solution = Some(solution);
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
        self.documents.insert(id, Document { played, is_settled: !board.is_empty(), ..document });
        self.step(State { document: id, board, mode });
    }

    /// Puts a game of My puzzles back on the board as one step, unless it is there.
    pub fn go_on_with(&mut self, record: Record) {
        let is_there = |own: Record| {
            (&own.id, own.board(), &own.document) == (&record.id, record.board(), &record.document)
        };
        if self.record_on_board().is_some_and(is_there) {
            return self.set_mode(record.state.mode);
        }
        let id = DocumentId::fresh();
        self.documents.insert(id, record.document.clone());
        self.step(State { document: id, ..record.state.clone() });
        self.kept.insert(id, record);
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
            document.is_settled = true;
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
        self.unrate_if_changed(&before);
    }

    fn step(&mut self, next: State) {
        let before = self.state().clone();
        if next.document != before.document {
            // A game that was wholly undone loses its redo steps here, and its record keeps them.
            self.kept.retain(|&id, kept| id != before.document || kept.state.board == before.board);
        }
        self.changed.insert(next.document);
        self.history.push(next);
        self.unrate_if_changed(&before);
        self.drop_unused_documents();
    }

    fn unrate_if_changed(&mut self, before: &State) {
        if self.state().document == before.document
            && self.board().puzzle() != before.board.puzzle()
        {
            let document = self.document_mut();
            (document.level, document.check) = (None, Check::NotYet);
        }
    }

    fn drop_unused_documents(&mut self) {
        let used: BTreeSet<_> = self.history.states().map(|state| state.document).collect();
        self.documents.retain(|id, _| used.contains(id));
        self.kept.retain(|id, _| used.contains(id));
    }
}

#[cfg(test)]
mod tests;
