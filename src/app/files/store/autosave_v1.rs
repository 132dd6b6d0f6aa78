//! Version 1 of the autosave: a whole board for every step, and a shelf of unsaved puzzles.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use itertools::Itertools;
use serde::Deserialize;

use super::document::board;
use super::{LoadError, damaged, parse};
use crate::format::PuzzleFile;
use crate::game::{
    Board, Document, DocumentId, History, ListPlace, Mode, Record, State, Workspace,
};
use crate::grid::Grid;

#[derive(Deserialize)]
struct OldFile {
    documents: Vec<OldDocument>,
    history: Vec<OldState>,
    present: usize,
    /// Oldest first.
    shelf: Vec<OldState>,
}

#[derive(Deserialize)]
struct OldDocument {
    id: u64,
    file: Option<PathBuf>,
    name: Option<String>,
    safe: PuzzleFile,
    place: Option<(Option<PathBuf>, usize, String)>,
    played: Duration,
}

#[derive(Deserialize)]
struct OldState {
    document: u64,
    playing: bool,
    board: PuzzleFile,
}

/// The workspace, and a record of every puzzle in the file.
pub fn migrate(text: &str, written: SystemTime) -> Result<(Workspace, Vec<Record>), LoadError> {
    let incomplete = || damaged("a part of its history is missing");
    let old: OldFile = parse(text)?;
    // Every window counted its ids from 0.
    let offset = DocumentId::fresh().0;
    let id = |old: u64| DocumentId(old.wrapping_add(offset));
    let documents = old.documents.into_iter().map(|old| Ok((id(old.id), document(old)?)));
    let documents: BTreeMap<_, _> = documents.collect::<Result<_, LoadError>>()?;
    let state = |old: OldState| {
        let mode = if old.playing { Mode::Play } else { Mode::EnterClues };
        Ok::<_, LoadError>(State { document: id(old.document), board: board(old.board)?, mode })
    };
    let states: Vec<_> = old.history.into_iter().map(state).try_collect()?;
    let shelf: Vec<_> = old.shelf.into_iter().map(state).try_collect()?;
    let history = History::resume(states, old.present).ok_or_else(incomplete)?;

    // The file has no dates, but it has an order, which a millisecond each keeps.
    let newest_first =
        [history.present()].into_iter().chain(shelf.iter().rev()).chain(history.states().rev());
    let records = newest_first.unique_by(|state| state.document).zip(0..).map(|(state, age)| {
        let document = documents.get(&state.document).ok_or_else(incomplete)?.clone();
        Ok::<_, LoadError>(Record {
            id: state.document.into(),
            state: state.clone(),
            document,
            changed: written - Duration::from_millis(age),
        })
    });
    let mut records: Vec<_> = records.try_collect()?;
    records.retain(Record::is_worth_keeping);
    let ids = records.iter().map(|record| (record.state.document, record.id.clone()));
    Ok((Workspace::resume(history, documents, ids).ok_or_else(incomplete)?, records))
}

fn document(
    OldDocument { file, name, safe, place, played, .. }: OldDocument,
) -> Result<Document, LoadError> {
    let place = place.map(|(file, index, line)| {
        line.parse().map(|givens: Grid| ListPlace { file, index, board: Board::new(givens).into() })
    });
    let place = place.transpose().map_err(damaged)?;
    // Nothing says that it had none.
    let had_help = true;
    Ok(Document {
        file,
        name,
        saved: board(safe)?,
        place,
        played,
        had_help,
        is_settled: true,
        ..Document::default()
    })
}
