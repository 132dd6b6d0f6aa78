//! My puzzles: every puzzle that has been on the board, as it was last left.

use std::cmp::Reverse;
use std::time::{Duration, SystemTime};

use super::{Board, Document, DocumentId, ListPlace, State};
use crate::logic::Level;

/// A puzzle as it was last left.
#[derive(Clone, PartialEq, Debug)]
pub struct Record {
    pub state: State,
    pub document: Document,
    pub changed: SystemTime,
}

impl Record {
    pub fn id(&self) -> DocumentId {
        self.state.document
    }

    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// By its title, else its file, else where it came from.
    pub fn name(&self) -> Option<String> {
        let title = Some(self.board().title.trim()).filter(|title| !title.is_empty());
        let file = self.document.file.as_deref().and_then(|file| file.file_name());
        let file = file.map(|name| name.to_string_lossy().into_owned());
        title.map(str::to_owned).or(file).or(self.document.name.clone())
    }

    pub fn is_unsaved(&self) -> bool {
        !self.board().is_same_on_file(&self.document.saved)
    }

    /// An empty board is not, nor a puzzle of a list that was only leafed past. The first stands
    /// for its file.
    pub fn is_worth_keeping(&self) -> bool {
        let is_leafed_past = |place: &ListPlace| {
            let stands_for_file = place.index == 0 && place.file.is_some();
            !stands_for_file && !self.is_unsaved() && self.document.file.is_none()
        };
        !self.board().is_empty() && !self.document.place.as_ref().is_some_and(is_leafed_past)
    }
}

/// What has been done at one level.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Tally {
    pub finished: usize,
    pub best_without_help: Option<Duration>,
}

#[derive(Clone, Default, Debug)]
pub struct Library {
    /// Newest first.
    records: Vec<Record>,
}

impl Library {
    pub fn new(mut records: Vec<Record>) -> Self {
        records.sort_by_key(|record| Reverse(record.changed));
        Self { records }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn get(&self, id: DocumentId) -> Option<&Record> {
        self.records.iter().find(|record| record.id() == id)
    }

    pub fn put(&mut self, record: Record) {
        self.remove(record.id());
        let place = self.records.partition_point(|other| other.changed > record.changed);
        self.records.insert(place, record);
    }

    pub fn remove(&mut self, id: DocumentId) -> Option<Record> {
        let place = self.records.iter().position(|record| record.id() == id)?;
        Some(self.records.remove(place))
    }

    /// This puzzle of a list, as it was left.
    pub fn left_at(&self, place: &ListPlace) -> Option<&Record> {
        self.records.iter().find(|record| record.document.place.as_ref() == Some(place))
    }

    /// The record that a board being opened makes needless: the same board, or what its file held.
    pub fn outdated_by(&self, board: &Board, document: &Document) -> Option<&Record> {
        let board = board.without_clock();
        self.records.iter().find(|record| {
            let is_all_in_file = document.file.is_some() && !record.is_unsaved();
            record.document.file == document.file && (is_all_in_file || *record.board() == board)
        })
    }

    /// Work on the same file or the same puzzle, which a board being opened does not have.
    pub fn other_work(&self, board: &Board, document: &Document) -> Option<&Record> {
        let board = board.without_clock();
        self.records.iter().find(|record| {
            let is_same_file = document.file.is_some() && record.document.file == document.file;
            let is_begun = record.board().has_work() && !record.board().is_complete();
            let is_same_puzzle = is_begun && record.board().puzzle() == board.puzzle();
            record.is_unsaved() && (is_same_file || is_same_puzzle) && *record.board() != board
        })
    }

    pub fn tally(&self, level: Level) -> Tally {
        let finished: Vec<_> = (self.records.iter())
            .filter(|record| record.document.level == Some(level))
            .filter(|record| record.board().is_finished_by_player())
            .collect();
        // A time on a 4×4 or a killer cannot be compared.
        let classic = finished.iter().filter(|it| it.board().rules().is_classic());
        let unaided =
            classic.map(|it| &it.document).filter(|it| !it.had_help && !it.played.is_zero());
        Tally { finished: finished.len(), best_without_help: unaided.map(|it| it.played).min() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::grid::grid;
    use crate::testing::CLASSIC;

    fn finished(seconds: u64, had_help: bool) -> Record {
        let mut board = Board::new(grid(CLASSIC));
        let solution = crate::first_solution(&grid(CLASSIC)).unwrap();
        board.entries = crate::grid::SizedGrid::from(solution).only(board.givens.blanks());
        let played = Duration::from_secs(seconds);
        Record {
            state: State { document: DocumentId::fresh(), board: board.into(), mode: Mode::Play },
            document: Document {
                played,
                had_help,
                level: Some(Level::Easy),
                ..Document::default()
            },
            changed: SystemTime::UNIX_EPOCH + played,
        }
    }

    #[test]
    fn a_time_with_help_is_no_best_time() {
        let library = Library::new(vec![finished(300, false), finished(20, true)]);
        let best_without_help = Some(Duration::from_secs(300));
        assert_eq!(library.tally(Level::Easy), Tally { finished: 2, best_without_help });
        assert_eq!(library.tally(Level::Hard), Tally::default());
    }

    #[test]
    fn records_stay_newest_first_and_once_each() {
        let [old, middle, new] = [1, 2, 3].map(|seconds| finished(seconds, false));
        let mut library = Library::new(vec![old.clone(), new.clone()]);
        [&middle, &old].into_iter().for_each(|record| library.put(record.clone()));
        assert_eq!(library.records(), [new, middle, old]);
    }
}
