//! The autosave file: a whole desk, its history included.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{LoadError, VERSION, storable};
use crate::format::PuzzleFile;
use crate::game::{Board, Desk, Document, DocumentId, History, ListPlace, Mode, Page};

#[derive(Serialize, Deserialize)]
struct Autosave {
    version: u32,
    documents: Vec<StoredDocument>,
    history: Vec<StoredPage>,
    present: usize,
    shelf: Vec<StoredPage>,
}

#[derive(Serialize, Deserialize)]
struct StoredDocument {
    id: u64,
    file: Option<PathBuf>,
    name: Option<String>,
    safe: PuzzleFile,
    /// The list's file, the index in it, and the puzzle there as a line.
    place: Option<(Option<PathBuf>, usize, String)>,
    played: Duration,
}

#[derive(Serialize, Deserialize)]
struct StoredPage {
    document: u64,
    playing: bool,
    board: PuzzleFile,
}

pub fn save(path: &Path, desk: &Desk) -> io::Result<()> {
    let autosave = Autosave {
        version: VERSION,
        documents: desk.documents().iter().map(StoredDocument::new).collect(),
        history: desk.history().states().map(StoredPage::new).collect(),
        present: desk.history().past().len(),
        shelf: desk.shelf().iter().map(StoredPage::new).collect(),
    };
    super::save(path, &autosave)
}

pub fn load(path: &Path) -> Result<Option<Desk>, LoadError> {
    let Some(autosave) = super::load::<Autosave>(path)? else { return Ok(None) };
    let pages = |pages: Vec<StoredPage>| {
        pages.into_iter().map(StoredPage::restore).collect::<Result<_, _>>()
    };
    let documents =
        autosave.documents.into_iter().map(StoredDocument::restore).collect::<Result<_, _>>()?;
    let (states, shelf) = (pages(autosave.history)?, pages(autosave.shelf)?);
    let desk = History::resume(states, autosave.present)
        .and_then(|history| Desk::resume(history, shelf, documents));
    desk.map(Some).ok_or_else(|| damaged("a part of its history is missing"))
}

impl StoredDocument {
    fn new((id, document): (&DocumentId, &Document)) -> Self {
        let place = |place: &ListPlace| {
            (place.file.as_deref().and_then(storable), place.index, place.givens.to_string())
        };
        Self {
            id: id.0,
            file: document.file.as_deref().and_then(storable),
            name: document.name.clone(),
            safe: PuzzleFile::from(&*document.safe),
            place: document.place.as_ref().map(place),
            played: document.played,
        }
    }

    fn restore(self) -> Result<(DocumentId, Document), LoadError> {
        let Self { id, file, name, safe, place, played } = self;
        let place = place.map(|(file, index, line)| {
            line.parse().map(|givens| ListPlace { file, index, givens })
        });
        let place = place.transpose().map_err(damaged)?;
        Ok((DocumentId(id), Document { file, name, safe: board(safe)?, place, played }))
    }
}

impl StoredPage {
    fn new(page: &Page) -> Self {
        Self {
            document: page.document.0,
            playing: page.mode == Mode::Play,
            board: PuzzleFile::from(&*page.board),
        }
    }

    fn restore(self) -> Result<Page, LoadError> {
        let mode = if self.playing { Mode::Play } else { Mode::EnterClues };
        Ok(Page { document: DocumentId(self.document), board: board(self.board)?, mode })
    }
}

fn board(file: PuzzleFile) -> Result<Arc<Board>, LoadError> {
    Board::try_from(file).map(Arc::new).map_err(damaged)
}

fn damaged(cause: impl ToString) -> LoadError {
    LoadError::Damaged(cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Edit, Layer};
    use crate::grid::grid;
    use crate::testing::{CLASSIC, cell, digit};

    /// A desk that uses every field of the file.
    fn busy_desk() -> Desk {
        let givens = grid(CLASSIC);
        let place = Some(ListPlace { file: Some("club.txt".into()), index: 2, givens });
        let mut desk = Desk::default();
        desk.edit(&Edit::Toggle(Layer::Corner, cell(1, 1).into(), digit(3)));
        let document = Document { name: Some("club \"3\"".into()), place, ..Document::default() };
        desk.begin(Board::new(givens), Mode::Play, document);
        desk.edit(&Edit::Enter(cell(1, 3).into(), digit(4)));
        desk.record_save(desk.page().document, "three.ron".into(), &desk.board_to_save());
        desk.edit(&Edit::Toggle(Layer::Colour, cell(9, 1).into(), digit(2)));
        desk.add_play_time(Duration::from_secs(75));
        desk.undo();
        desk
    }

    #[test]
    fn a_desk_reads_back_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("autosave.ron");
        save(&path, &busy_desk()).unwrap();
        assert_eq!(load(&path).unwrap(), Some(busy_desk()));
    }

    #[test]
    fn version_1_opens_whole() {
        assert_eq!(load(Path::new("tests/fixtures/autosave-v1.ron")).unwrap(), Some(busy_desk()));
    }
}
