//! My puzzles in memory, and what of them has yet to reach the disk.

pub mod naming;
mod reading;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use self::reading::level_of;

use self::naming::{name, progress};
use super::store::records::{self, Change};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::session::SessionAction;
use crate::app::settings::Settings;
use crate::game::{
    Board, Check, Edit, Library, ListPlace, Progress, Record, RecordId, Summary, Update, Workspace,
};
use crate::logic::Level;

pub enum LibraryAction {
    GoOnWith(RecordId),
    Rename(RecordId, String),
    Forget(RecordId),
    /// Reads what other windows have stored.
    Reload,
    /// The newest games, while the rest are still being read.
    Glimpsed(Vec<Summary>),
    Loaded(Vec<Summary>),
    Checked(RecordId, Option<Level>, Check),
    /// These games are in view, and need their boards.
    Look(Vec<RecordId>),
    Seen(RecordId, Arc<Board>),
}

pub struct GameToContinue {
    pub name: String,
    pub progress: String,
    pub action: LibraryAction,
}

#[derive(Default)]
pub struct MyPuzzles {
    folder: Option<PathBuf>,
    library: Library,
    is_loaded: bool,
    /// The boards in view, each once it has been read.
    in_view: HashMap<RecordId, Option<Arc<Board>>>,
    /// The changes that a write has taken but not finished with, and those that none has taken.
    unconfirmed: Vec<Change>,
    waiting: Vec<Change>,
    /// While the store is being read, the changes that the reading may not see.
    since_load: Option<Vec<Change>>,
}

impl MyPuzzles {
    pub(super) fn load(folder: Option<PathBuf>, settings: &Settings, out: &mut Outbox) -> Self {
        let Some(folder) = folder else { return Self { is_loaded: true, ..Self::default() } };
        reading::migrate_and_load(folder.clone(), settings.recent_files.clone(), out);
        Self { folder: Some(folder), since_load: Some(Vec::new()), ..Self::default() }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// `None` unless it has been looked for, and `Some(None)` until it has been read.
    pub fn board_in_view(&self, id: &RecordId) -> Option<Option<&Board>> {
        self.in_view.get(id).map(Option::as_deref)
    }

    /// The game that was last played, of those that are not finished.
    pub fn game_to_continue(&self) -> Option<GameToContinue> {
        let is_open =
            |game: &&Summary| matches!(game.progress, Progress::Begun(_)) && !game.is_scrap();
        let game = self.library.games().iter().find(is_open)?;
        let action = LibraryAction::GoOnWith(game.id.clone());
        Some(GameToContinue { name: name(game), progress: progress(game), action })
    }

    /// How far this puzzle of a list has got, if anywhere.
    pub fn progress_at(&self, place: &ListPlace) -> Option<&'static str> {
        match self.library.game_at(place)?.progress {
            Progress::Finished | Progress::Solved => Some("finished"),
            Progress::Begun(_) => Some("begun"),
            Progress::Clues(_) | Progress::NotBegun => None,
        }
    }

    pub(super) fn keep(&mut self, update: Update) {
        if update.record.board().is_empty() {
            return update
                .replaces
                .into_iter()
                .for_each(|id| self.change(Change::Remove(id, None)));
        }
        if let Some(update) = self.library.without_repeats(update) {
            self.change(Change::Put(update.into()));
        }
    }

    fn change(&mut self, change: Change) {
        make(&mut self.library, &change);
        self.since_load.iter_mut().for_each(|changes| changes.push(change.clone()));
        // Of a burst of keys, only the last board is written.
        if let (Some(Change::Put(last)), Change::Put(next)) = (self.waiting.last_mut(), &change)
            && next.replaces.first() == Some(&last.record.id)
        {
            last.replaces.extend_from_slice(&next.replaces[1..]);
            last.is_retitled |= next.is_retitled;
            last.record = next.record.clone();
        } else {
            self.waiting.push(change);
        }
    }

    fn unwritten(&self) -> impl Iterator<Item = &Change> {
        self.unconfirmed.iter().chain(&self.waiting)
    }

    fn unwritten_record(&self, id: &RecordId) -> Option<&Record> {
        self.unwritten().filter_map(Change::record).find(|record| record.id == *id)
    }

    pub(super) fn has_changes(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// With those of any write that failed.
    pub(super) fn changes_to_write(&mut self) -> Vec<Change> {
        self.unconfirmed.append(&mut self.waiting);
        self.unconfirmed.clone()
    }

    pub(super) fn note_written(&mut self) {
        self.unconfirmed.clear();
    }

    /// Whether some puzzle is in neither a file of its own nor the store.
    pub(super) fn has_unstored_work(&self) -> bool {
        let mut records = self.unwritten().filter_map(Change::record);
        records.any(|record| self.library.get(&record.id).is_some_and(|game| game.is_unsaved))
    }

    /// Sends what `then` makes of the game as it is now, which another window may have played on
    /// or forgotten.
    pub(super) fn fetch(
        &self,
        game: &Summary,
        workspace: &Workspace,
        out: &mut Outbox,
        then: impl FnOnce(Option<Record>) -> Action + Send + 'static,
    ) {
        let on_board = workspace.record_on_board().filter(|record| record.id == game.id);
        let unwritten = || {
            let mut record = self.unwritten_record(&game.id)?.clone();
            record.retitle(game.title.clone());
            Some(record)
        };
        match (on_board.or_else(unwritten), self.folder.clone()) {
            (None, Some(folder)) => {
                let game = game.clone();
                out.start(Kind::Open, move |_| Ok(then(records::latest(&folder, &game))));
            }
            (at_hand, _) => {
                out.cancel(&[Kind::Open]);
                out.send(then(at_hand));
            }
        }
    }

    pub(super) fn apply(&mut self, action: LibraryAction, workspace: &Workspace, out: &mut Outbox) {
        let on_board = workspace.record_id();
        match action {
            LibraryAction::GoOnWith(id) => self.go_on_with(&id, workspace, out),
            LibraryAction::Rename(id, title) => {
                let Some(game) = self.library.get(&id).cloned() else { return };
                self.change(Change::Rename(game.into(), title.as_str().into()));
                if on_board == Some(&id) {
                    out.send(Edit::Retitle(title));
                }
            }
            LibraryAction::Forget(id) => {
                self.forget(&id);
                if on_board == Some(&id) {
                    out.send(Command::New);
                    out.send(Command::MyPuzzles);
                }
            }
            LibraryAction::Reload => {
                if let Some(folder) = self.folder.clone()
                    && !out.jobs().any_running(&[Kind::Library])
                {
                    self.since_load = Some(self.unwritten().cloned().collect());
                    reading::load(folder, out);
                }
            }
            LibraryAction::Glimpsed(games) if !self.is_loaded => self.take(games),
            LibraryAction::Glimpsed(_) => {}
            LibraryAction::Loaded(games) => {
                self.take(games);
                (self.is_loaded, self.since_load) = (true, None);
                // The session is checking the one on the board.
                let is_due = |game: &&Summary| game.is_unchecked() && on_board != Some(&game.id);
                let due = self.library.games().iter().filter(is_due).cloned().collect();
                if let Some(folder) = self.folder.clone() {
                    reading::check(folder, due, out);
                }
            }
            LibraryAction::Checked(id, level, check) => {
                if let Some(game) = self.library.get_mut(&id) {
                    (game.level, game.check) = (level, check);
                }
            }
            LibraryAction::Look(ids) => self.look(ids, out),
            LibraryAction::Seen(id, board) => {
                self.in_view.entry(id).and_modify(|seen| *seen = Some(board));
            }
        }
    }

    fn take(&mut self, games: Vec<Summary>) {
        self.library = Library::new(games);
        self.since_load.iter().flatten().for_each(|change| make(&mut self.library, change));
    }

    fn go_on_with(&self, id: &RecordId, workspace: &Workspace, out: &mut Outbox) {
        // The id may be from before the last change to its game.
        let relative = || self.library.games().iter().find(|game| game.id.game() == id.game());
        let Some(game) = self.library.get(id).or_else(relative) else { return };
        self.fetch(game, workspace, out, |record| match record {
            Some(record) => SessionAction::GoOnWith(record.into()).into(),
            None => Notice::doubt("That game is no longer among My puzzles.").into(),
        });
    }

    /// Its picture goes too, unless another game has it.
    fn forget(&mut self, id: &RecordId) {
        let Some(picture) = self.library.get(id).map(|game| game.picture) else { return };
        let sharers = self.library.games().iter().filter(|game| game.picture == picture).count();
        self.change(Change::Remove(id.clone(), picture.filter(|_| sharers == 1)));
    }

    fn look(&mut self, ids: Vec<RecordId>, out: &mut Outbox) {
        let at_hand = |id: &RecordId| {
            let unwritten = self.unwritten_record(id).map(|record| record.state.board.clone());
            unwritten.or_else(|| self.in_view.get(id)?.clone())
        };
        self.in_view = ids.iter().map(|id| (id.clone(), at_hand(id))).collect();
        let unread = ids.into_iter().filter(|id| self.in_view[id].is_none());
        let unread = unread.filter_map(|id| self.library.get(&id).cloned()).collect();
        if let Some(folder) = self.folder.clone() {
            reading::look(folder, unread, out);
        }
    }
}

fn make(library: &mut Library, change: &Change) {
    match change {
        Change::Put(update) => library.put(update),
        Change::Rename(game, title) => {
            library.get_mut(&game.id).into_iter().for_each(|game| game.title = title.clone())
        }
        Change::Remove(id, _) => library.remove(id),
    }
}
