//! My puzzles in memory, and what of them has yet to reach the disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::ChangeSettings;
use super::incoming::Incoming;
use super::store::records::{self, Change};
use super::store::{self, pictures};
use crate::app::action::PartAction;
use crate::app::command::Command;
use crate::app::jobs::{Job, Kind};
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::session::SessionAction;
use crate::app::settings::Settings;
use crate::cancel::{Cancel, Cancelled};
use crate::game::{Board, DocumentId, Edit, Library, ListPlace, Record, State, Workspace};
use crate::logic::{self, Level};
use crate::{format, solve};

pub enum LibraryAction {
    GoOnWith(DocumentId),
    Rename(DocumentId, String),
    Forget(DocumentId),
    /// Reads what other windows have stored.
    Reload,
    Loaded(Vec<Record>),
    Rated(DocumentId, Level),
}

impl PartAction for LibraryAction {}

pub struct GameToContinue {
    pub name: String,
    pub progress: String,
    pub action: LibraryAction,
}

#[derive(Default)]
pub struct MyPuzzles {
    folder: Option<PathBuf>,
    library: Library,
    /// The changes that no write has taken yet, and those that none has finished with.
    waiting: BTreeMap<DocumentId, Change>,
    unconfirmed: BTreeMap<DocumentId, Change>,
    /// Every change since the present load began, which that may not see.
    since_load: BTreeMap<DocumentId, Change>,
}

impl MyPuzzles {
    pub(super) fn load(folder: Option<PathBuf>, settings: &Settings, out: &mut Outbox) -> Self {
        let recent_files = settings.recent_files.clone();
        if let Some(folder) = folder.clone() {
            out.start(Kind::Library, move |job| {
                store::remove_abandoned_writes(&folder);
                // What cannot be moved now stays where it is, for the next start.
                let _ = store::migrate_free_slots(&folder);
                migrate_recent_files(&folder, recent_files, job);
                Ok(read(&folder, job))
            });
        }
        Self { folder, ..Self::default() }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The game that was last played, of those that are not finished.
    pub fn game_to_continue(&self) -> Option<GameToContinue> {
        let is_open = |it: &&Record| it.document.level.is_some() && !it.board().is_complete();
        let record = self.library.records().iter().find(is_open)?;
        Some(GameToContinue {
            name: record.name().unwrap_or("Your last game".into()),
            progress: format!("{} cells to go", record.board().open_cells().len()),
            action: LibraryAction::GoOnWith(record.id()),
        })
    }

    /// How far this puzzle of a list has got, if anywhere.
    pub fn progress_at(&self, place: &ListPlace) -> Option<&'static str> {
        let board = self.library.left_at(place)?.board();
        board.is_complete().then_some("finished").or(board.has_work().then_some("begun"))
    }

    pub(super) fn keep(&mut self, record: Record) {
        match record.is_worth_keeping() {
            true => self.change(record.id(), Change::Put(record.into())),
            false => drop(self.remove(record.id())),
        }
    }

    /// Its picture goes too, unless another puzzle has it.
    pub(super) fn forget(&mut self, id: DocumentId, out: &mut Outbox) {
        let number = |record: &Record| record.document.picture.map(|picture| picture.number);
        if let Some(unused) = self.remove(id).as_ref().and_then(number)
            && self.library.records().iter().all(|other| number(other) != Some(unused))
            && let Some(folder) = self.folder.clone()
        {
            out.start(Kind::Picture, move |_| {
                let error = pictures::remove(&folder, unused).err();
                Ok(error.map(|it| {
                    Notice::doubt(format!(
                        "Its picture could not be removed: {}.",
                        format::cause(&it)
                    ))
                }))
            });
        }
    }

    fn remove(&mut self, id: DocumentId) -> Option<Record> {
        let record = self.library.get(id)?.clone();
        self.change(id, Change::Remove(record.changed));
        Some(record)
    }

    fn change(&mut self, id: DocumentId, change: Change) {
        make(&mut self.library, id, &change);
        self.since_load.insert(id, change.clone());
        self.waiting.insert(id, change);
    }

    pub(super) fn has_changes(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// With those of any write that failed. Removals come last: their puzzle may have a new id.
    pub(super) fn changes_to_write(&mut self) -> Vec<(DocumentId, Change)> {
        self.unconfirmed.append(&mut self.waiting);
        let mut changes: Vec<_> = self.unconfirmed.clone().into_iter().collect();
        changes.sort_by_key(|(_, change)| matches!(change, Change::Remove(_)));
        changes
    }

    pub(super) fn note_written(&mut self) {
        self.unconfirmed.clear();
    }

    /// Whether some puzzle is in neither a file of its own nor the store.
    pub(super) fn has_unstored_work(&self) -> bool {
        let mut ids = self.waiting.keys().chain(self.unconfirmed.keys());
        ids.any(|&id| self.library.get(id).is_some_and(Record::is_unsaved))
    }

    pub(super) fn apply(&mut self, action: LibraryAction, workspace: &Workspace, out: &mut Outbox) {
        let on_board = workspace.state().document;
        match action {
            LibraryAction::GoOnWith(id) => {
                let Some(record) = self.library.get(id).cloned() else { return };
                if !workspace.documents().contains_key(&id) {
                    // It comes back at once, under the id that this window gives it.
                    self.remove(id);
                }
                out.send(SessionAction::GoOnWith(record.into()));
            }
            LibraryAction::Rename(id, title) if id == on_board => out.send(Edit::Retitle(title)),
            LibraryAction::Rename(id, title) => {
                self.amend(id, |it| {
                    it.state.board = it.board().edited(&Edit::Retitle(title)).into()
                });
            }
            LibraryAction::Forget(id) => {
                self.forget(id, out);
                if id == on_board {
                    out.send(Command::New);
                    out.send(Command::MyPuzzles);
                }
            }
            LibraryAction::Reload => {
                if let Some(folder) =
                    self.folder.clone().filter(|_| !out.jobs().any_running(&[Kind::Library]))
                {
                    self.since_load =
                        self.unconfirmed.clone().into_iter().chain(self.waiting.clone()).collect();
                    out.start(Kind::Library, move |job| Ok(read(&folder, job)));
                }
            }
            LibraryAction::Loaded(records) => {
                self.library = Library::new(records);
                self.since_load
                    .iter()
                    .for_each(|(&id, change)| make(&mut self.library, id, change));
                self.rate_the_unrated(out);
            }
            LibraryAction::Rated(id, level) => self.amend(id, |it| it.document.level = Some(level)),
        }
    }

    fn amend(&mut self, id: DocumentId, amend: impl FnOnce(&mut Record)) {
        if let Some(mut record) = self.library.get(id).cloned() {
            amend(&mut record);
            self.keep(record);
        }
    }

    /// For those that an older release stored, and those that were left before they were rated.
    fn rate_the_unrated(&self, out: &mut Outbox) {
        let unrated =
            self.library.records().iter().filter(|record| record.document.level.is_none());
        let unrated: Vec<_> = unrated.map(|record| record.state.clone()).collect();
        out.start(Kind::LibraryLevels, move |job| {
            for State { document, board, .. } in unrated {
                level_of(&board, &job.cancel)?
                    .into_iter()
                    .for_each(|it| job.report(LibraryAction::Rated(document, it)));
            }
            Ok(None::<LibraryAction>)
        });
    }
}

/// `None` unless it has exactly one solution.
pub fn level_of(board: &Board, cancel: &Cancel) -> Result<Option<Level>, Cancelled> {
    let puzzle = board.puzzle();
    let is_sound =
        puzzle.rules().is_finished() && solve::judge(&puzzle, cancel)?.unique().is_some();
    is_sound.then(|| logic::level(&puzzle, cancel)).transpose()
}

fn make(library: &mut Library, id: DocumentId, change: &Change) {
    match change {
        Change::Put(record) => library.put(Record::clone(record)),
        Change::Remove(_) => drop(library.remove(id)),
    }
}

fn read(folder: &Path, job: &Job) -> LibraryAction {
    let (records, complaint) = records::load_all(folder);
    complaint.into_iter().for_each(|it| job.report(Notice::doubt(it).staying()));
    LibraryAction::Loaded(records)
}

/// A file that cannot be read now, on a stick that is not plugged in, say, stays on the list.
fn migrate_recent_files(folder: &Path, files: Vec<PathBuf>, job: &Job) {
    for file in files {
        let Ok(opened) = format::open(&file, &job.cancel) else { continue };
        let Ok(Incoming { board, mode, mut document, .. }) =
            Incoming::opened(opened, Some(file.clone()), job)
        else {
            continue;
        };
        (document.played, document.had_help, document.picture) =
            (std::time::Duration::from_secs(board.seconds), true, None);
        let changed = file.metadata().and_then(|data| data.modified()).unwrap_or(SystemTime::now());
        let state =
            State { document: DocumentId::fresh(), board: Arc::new(board.without_clock()), mode };
        if records::apply(
            folder,
            state.document,
            &Change::Put(Record { state, document, changed }.into()),
        )
        .is_ok()
        {
            job.report(ChangeSettings::new(move |settings| {
                settings.recent_files.retain(|it| *it != file)
            }));
        }
    }
}
