//! A document and a state, as the autosave and My puzzles both store them.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::difference::Difference;
use super::{LoadError, damaged, storable};
use crate::format::PuzzleFile;
use crate::game::{Board, Check, Document, DocumentId, ListPlace, Mode, PictureNotes, State};
use crate::grid::{Cell, CellSet, SizedGrid};

#[derive(Serialize, Deserialize)]
pub struct StoredDocument {
    file: Option<PathBuf>,
    name: Option<String>,
    saved: PuzzleFile,
    /// The list's file, the index in it, and the board there.
    place: Option<(Option<PathBuf>, usize, PuzzleFile)>,
    picture: Option<StoredPicture>,
    played: Duration,
    had_help: bool,
    level: Option<String>,
    #[serde(default)]
    check: Check,
    /// What an older release stored counts as settled, so that none of it can be typed over.
    #[serde(default)]
    is_draft: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredPicture {
    number: u64,
    corners: [[f32; 2]; 4],
    digits: String,
    /// By their indices.
    doubtful: Vec<u8>,
    #[serde(default)]
    doubtful_cages: Vec<u8>,
}

impl From<&Document> for StoredDocument {
    fn from(document: &Document) -> Self {
        let place = |ListPlace { file, index, board }: &ListPlace| {
            (file.as_deref().and_then(storable), *index, PuzzleFile::from(&**board))
        };
        let indices = |cells: CellSet| cells.iter().map(|cell| cell.index() as u8).collect();
        let picture =
            |PictureNotes { number, corners, digits, doubtful, doubtful_cages }| StoredPicture {
                number,
                corners,
                digits: digits.to_string(),
                doubtful: indices(doubtful),
                doubtful_cages: indices(doubtful_cages),
            };
        Self {
            file: document.file.as_deref().and_then(storable),
            name: document.name.clone(),
            saved: PuzzleFile::from(&*document.saved),
            place: document.place.as_ref().map(place),
            picture: document.picture.map(picture),
            played: document.played,
            had_help: document.had_help,
            level: document.level.map(|level| level.to_string()),
            check: document.check,
            is_draft: !document.is_settled,
        }
    }
}

impl TryFrom<StoredDocument> for Document {
    type Error = LoadError;

    fn try_from(stored: StoredDocument) -> Result<Self, LoadError> {
        let StoredDocument {
            file,
            name,
            saved,
            place,
            picture,
            played,
            had_help,
            level,
            check,
            is_draft,
        } = stored;
        let saved = board(saved)?;
        let place = place.map(|(list, index, listed)| {
            // Older releases stored only the list's puzzle here, and its whole board as `saved`.
            let listed = board(listed)?;
            let is_as_listed = file.is_none() && saved.puzzle() == listed.puzzle();
            Ok(ListPlace {
                file: list,
                index,
                board: if is_as_listed { saved.clone() } else { listed },
            })
        });
        let cells =
            |indices: Vec<u8>| indices.into_iter().map(|it| Cell::from_index(it.into())).collect();
        let picture = picture.and_then(|stored| {
            Some(PictureNotes {
                number: stored.number,
                corners: stored.corners,
                digits: SizedGrid::from_line(&stored.digits)?,
                doubtful: cells(stored.doubtful),
                doubtful_cages: cells(stored.doubtful_cages),
            })
        });
        let level = level.and_then(|level| level.parse().ok());
        Ok(Self {
            file,
            name,
            saved,
            place: place.transpose()?,
            picture,
            played,
            had_help,
            level,
            check,
            is_settled: !is_draft,
        })
    }
}

pub fn board(file: PuzzleFile) -> Result<Arc<Board>, LoadError> {
    Board::try_from(file).map(Arc::new).map_err(damaged)
}

/// The document's id, whether the mode is Play, and the board.
#[derive(Serialize, Deserialize)]
pub struct StoredState(pub u64, bool, Difference);

impl StoredState {
    /// `before` must be as [`Self::restore`] will have it.
    pub fn new(state: &State, before: &Board) -> Self {
        Self(state.document.0, state.mode == Mode::Play, Difference::between(before, &state.board))
    }

    pub fn restore(self, before: &Board) -> Result<State, LoadError> {
        let Self(document, is_playing, difference) = self;
        let mode = if is_playing { Mode::Play } else { Mode::EnterClues };
        Ok(State {
            document: DocumentId(document),
            board: difference.applied_to(before)?.into(),
            mode,
        })
    }
}
