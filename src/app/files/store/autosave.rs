//! The autosave file: a window's workspace, its history included.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::{StoredDocument, StoredState};
use super::{LoadError, autosave_v1, damaged, parse, read};
use crate::game::{Document, DocumentId, History, Record, RecordId, Workspace};

/// Version 2 has no note, and each of its documents has the record that is named after it.
const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct AutosaveFile {
    version: u32,
    documents: BTreeMap<u64, StoredDocument>,
    /// The record that each document has in My puzzles.
    #[serde(default)]
    records: BTreeMap<u64, RecordId>,
    /// Each board is stored against its document's last one, and the first against the saved one.
    history: Vec<StoredState>,
    present: usize,
}

pub fn save(path: &Path, workspace: &Workspace) -> io::Result<()> {
    let documents = workspace.documents();
    let mut last: BTreeMap<_, _> = documents.iter().map(|(&id, it)| (id, &it.saved)).collect();
    let history = workspace.history().states().filter_map(|state| {
        Some(StoredState::new(state, last.insert(state.document, &state.board)?))
    });
    let file = AutosaveFile {
        version: VERSION,
        history: history.collect(),
        documents: documents.iter().map(|(id, document)| (id.0, document.into())).collect(),
        records: workspace.record_ids().map(|(document, id)| (document.0, id.clone())).collect(),
        present: workspace.history().past().len(),
    };
    super::save(path, &file)
}

/// The workspace and, from an older file, the puzzles that now belong among My puzzles.
pub fn load(path: &Path) -> Result<Option<(Workspace, Vec<Record>)>, LoadError> {
    match read(path, VERSION)? {
        None => Ok(None),
        Some((2.., text)) => Ok(Some((restore(parse(&text)?)?, Vec::new()))),
        Some((_, text)) => {
            let written = path.metadata().and_then(|data| data.modified()).map_err(damaged)?;
            autosave_v1::migrate(&text, written).map(Some)
        }
    }
}

fn restore(file: AutosaveFile) -> Result<Workspace, LoadError> {
    let incomplete = || damaged("a part of its history is missing");
    let document = |(id, stored)| Ok((DocumentId(id), Document::try_from(stored)?));
    let documents: BTreeMap<_, _> =
        file.documents.into_iter().map(document).collect::<Result<_, _>>()?;
    let mut last: BTreeMap<_, _> =
        documents.iter().map(|(id, it)| (id.0, it.saved.clone())).collect();
    let mut states = Vec::new();
    for stored in file.history {
        let before = last.get_mut(&stored.0).ok_or_else(incomplete)?;
        let state = stored.restore(before)?;
        *before = state.board.clone();
        states.push(state);
    }
    let history = History::resume(states, file.present);
    let records: Vec<_> = match file.version {
        2 => documents.keys().map(|&id| (id, id.into())).collect(),
        _ => file.records.into_iter().map(|(id, record)| (DocumentId(id), record)).collect(),
    };
    // A record's id names a file, which must be one of the store's.
    let records = records.into_iter().filter(|(_, id)| !id.to_string().contains(['/', '\\', ':']));
    history.and_then(|it| Workspace::resume(it, documents, records)).ok_or_else(incomplete)
}
