//! My puzzles on the disk: a file for each record, which all windows share.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::document::{StoredDocument, StoredState};
use super::{LoadError, check_version, files_in, parse, pictures, read_text};
use crate::game::{Document, Fingerprint, Record, RecordId, Summary, Update};

/// Version 1 has no note, and is named without the part after the hyphen.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct RecordFile {
    version: u32,
    changed: SystemTime,
    document: StoredDocument,
    /// Against the document's saved board.
    state: StoredState,
}

/// Each can be made again after a failure, with the same result.
#[derive(Clone)]
pub enum Change {
    Put(Box<Update>),
    Rename(Box<Summary>, Arc<str>),
    /// With the number of its picture, if that should go too.
    Remove(RecordId, Option<u64>),
}

impl Change {
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Put(update) => Some(&update.record),
            _ => None,
        }
    }
}

pub(super) fn folder(store: &Path) -> PathBuf {
    store.join("puzzles")
}

pub(super) fn path(store: &Path, id: &RecordId) -> PathBuf {
    folder(store).join(format!("{id}.ron"))
}

pub(super) fn id_of(file_name: &str) -> Option<RecordId> {
    file_name.strip_suffix(".ron").map(RecordId::from)
}

/// Until it is dropped, no other window changes a record.
pub(super) fn lock(store: &Path) -> io::Result<File> {
    fs::create_dir_all(store)?;
    let lock = File::create(store.join("puzzles.lock"))?;
    lock.lock()?;
    Ok(lock)
}

pub fn apply(store: &Path, change: &Change) -> io::Result<()> {
    match change {
        Change::Put(update) => put(store, update),
        Change::Rename(game, title) => amend(store, game, |record| record.retitle(title.clone())),
        Change::Remove(id, picture) => {
            let _lock = lock(store)?;
            remove(store, id)?;
            // Another window may have gone on with the game.
            let is_in_use = |number| {
                let mut notes = relatives(store, id).filter_map(|it| it.document.picture);
                notes.any(|it| it.number == number)
            };
            picture.filter(|&it| !is_in_use(it)).map_or(Ok(()), |it| pictures::remove(store, it))
        }
    }
}

/// The new record is whole before any old one goes.
fn put(store: &Path, update: &Update) -> io::Result<()> {
    let _lock = lock(store)?;
    if !path(store, &update.record.id).exists() {
        let mut record = update.record.clone();
        let before = update.replaces.first().and_then(|id| load(store, id).ok()?);
        if let Some(named) = before.filter(|it| !update.is_retitled && !it.board().title.is_empty())
        {
            record.retitle(named.board().title.clone());
        }
        save(store, &record)?;
    }
    update.replaces.iter().try_for_each(|id| remove(store, id))
}

/// Changes what is said of a game, as it now is. It must leave the work alone.
pub fn amend(store: &Path, game: &Summary, amend: impl FnOnce(&mut Record)) -> io::Result<()> {
    let _lock = lock(store)?;
    let Some(mut record) = find(store, game) else { return Ok(()) };
    amend(&mut record);
    save(store, &record)
}

/// The game's record or, if a window has gone on from that, what has become of it.
pub fn latest(store: &Path, game: &Summary) -> Option<Record> {
    let _lock = lock(store);
    find(store, game)
}

fn find(store: &Path, game: &Summary) -> Option<Record> {
    load(store, &game.id).ok().flatten().or_else(|| {
        let is_same_puzzle = |it: &Record| Fingerprint::of_puzzle(it.board()) == game.puzzle;
        relatives(store, &game.id).filter(is_same_puzzle).max_by_key(|record| record.changed)
    })
}

fn relatives(store: &Path, id: &RecordId) -> impl Iterator<Item = Record> {
    let is_relative = |name: &str| id_of(name).is_some_and(|other| other.game() == id.game());
    let paths = files_in(&folder(store), is_relative).into_iter();
    paths.filter_map(move |path| load(store, &id_of(path.file_name()?.to_str()?)?).ok()?)
}

fn remove(store: &Path, id: &RecordId) -> io::Result<()> {
    match fs::remove_file(path(store, id)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

fn save(store: &Path, Record { id, state, document, changed }: &Record) -> io::Result<()> {
    let state = StoredState::new(state, &document.saved);
    let file = RecordFile { version: VERSION, changed: *changed, document: document.into(), state };
    super::save(&path(store, id), &file)
}

pub(super) fn load(store: &Path, id: &RecordId) -> Result<Option<Record>, LoadError> {
    let Some(text) = read_text(&path(store, id))? else { return Ok(None) };
    // Reading the version alone takes as long as reading it all, so that waits for a failure.
    let RecordFile { version, changed, document, state } =
        parse(&text).or_else(|error| check_version(&text, VERSION).and(Err(error)))?;
    if version > VERSION {
        return Err(LoadError::Newer);
    }
    let document = Document::try_from(document)?;
    Ok(Some(Record { id: id.clone(), state: state.restore(&document.saved)?, document, changed }))
}
