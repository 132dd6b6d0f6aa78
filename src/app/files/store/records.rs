//! My puzzles on the disk: a file each, so that an edit rewrites one and windows share them all.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::document::{StoredDocument, StoredState};
use super::{LoadError, files_in, parse, read, set_aside};
use crate::game::{Document, DocumentId, Record};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct RecordFile {
    version: u32,
    changed: SystemTime,
    document: StoredDocument,
    /// Against the document's saved board.
    state: StoredState,
}

#[derive(Clone)]
pub enum Change {
    Put(Box<Record>),
    /// Unless another window has changed it since this time.
    Remove(SystemTime),
}

pub(super) fn folder(store: &Path) -> PathBuf {
    store.join("puzzles")
}

pub fn apply(store: &Path, id: DocumentId, change: &Change) -> io::Result<()> {
    let path = folder(store).join(format!("{:016x}.ron", id.0));
    match change {
        Change::Put(record) => {
            let Record { state, document, changed } = &**record;
            let state = StoredState::new(state, &document.saved);
            super::save(
                &path,
                &RecordFile {
                    version: VERSION,
                    changed: *changed,
                    document: document.into(),
                    state,
                },
            )
        }
        Change::Remove(seen) if matches!(load(&path), Ok(Some(it)) if it.changed > *seen) => Ok(()),
        Change::Remove(_) => match fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        },
    }
}

/// Every record, and a complaint if one was damaged. A newer program's are left for it.
pub fn load_all(store: &Path) -> (Vec<Record>, Option<String>) {
    let (mut records, mut complaint) = (Vec::new(), None);
    for path in files_in(&folder(store), |name| name.ends_with(".ron")) {
        match load(&path) {
            Ok(record) => records.extend(record),
            Err(LoadError::Newer) => {}
            Err(error) => complaint = set_aside(&path, "file of one of your puzzles", &error).ok(),
        }
    }
    (records, complaint)
}

fn load(path: &Path) -> Result<Option<Record>, LoadError> {
    let Some((_, text)) = read(path, VERSION)? else { return Ok(None) };
    let RecordFile { changed, document, state, .. } = parse(&text)?;
    let document = Document::try_from(document)?;
    Ok(Some(Record { state: state.restore(&document.saved)?, document, changed }))
}
