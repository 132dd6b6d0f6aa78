//! My puzzles: a summary of every game, and which of them a board that is opened belongs to.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Board, Document, Fingerprint, ListPlace, Progress, RecordId, Summary, Update};
use crate::logic::Level;

/// What has been done at one level.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Tally {
    pub finished: usize,
    pub best_without_help: Option<Duration>,
}

#[derive(Clone, Default, Debug)]
pub struct Library {
    /// Newest first.
    games: Vec<Summary>,
}

impl Library {
    pub fn new(mut games: Vec<Summary>) -> Self {
        games.sort_by_key(|game| Reverse(game.changed));
        Self { games }
    }

    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    pub fn get(&self, id: &RecordId) -> Option<&Summary> {
        self.games.iter().find(|game| game.id == *id)
    }

    pub fn get_mut(&mut self, id: &RecordId) -> Option<&mut Summary> {
        self.games.iter_mut().find(|game| game.id == *id)
    }

    pub fn put(&mut self, update: &Update) {
        let mut new = Summary::from(&update.record);
        let before = update.replaces.first().and_then(|id| self.get(id));
        if let Some(named) = before.filter(|it| !update.is_retitled && !it.title.is_empty()) {
            new.title = named.title.clone();
        }
        self.games.retain(|game| game.id != new.id && !update.replaces.contains(&game.id));
        let place = self.games.partition_point(|game| game.changed > new.changed);
        self.games.insert(place, new);
    }

    pub fn remove(&mut self, id: &RecordId) {
        self.games.retain(|game| game.id != *id);
    }

    /// The update as it should be stored, if at all, so that a game has no needless record.
    pub fn without_repeats(&self, mut update: Update) -> Option<Update> {
        let id = update.record.id.clone();
        let relatives = || self.games.iter().filter(|game| game.id.game() == id.game());
        let has_gone_on_elsewhere = relatives().next().is_some()
            && !relatives().any(|game| update.replaces.contains(&game.id));
        if has_gone_on_elsewhere && !update.is_work {
            return None;
        }
        let board = Fingerprint::of_board(update.record.board());
        for twin in relatives().filter(|game| game.board == board) {
            let document = &mut update.record.document;
            // The time in which it was first finished is the one that counts.
            (document.played, document.had_help) = match twin.progress {
                Progress::Finished => (twin.played, twin.had_help),
                _ => (document.played.max(twin.played), document.had_help || twin.had_help),
            };
            if document.level.is_none() && !twin.is_unchecked() {
                (document.level, document.check) = (twin.level, twin.check);
            }
            let is_named_otherwise =
                !twin.title.is_empty() && twin.title != update.record.board().title;
            if !update.replaces.contains(&twin.id) && !is_named_otherwise {
                update.replaces.push(twin.id.clone());
            }
        }
        Some(update)
    }

    /// The game that began as this board at this place of a list.
    pub fn game_at(&self, place: &ListPlace) -> Option<&Summary> {
        let place = Some(Fingerprint::of_place(place));
        self.games.iter().find(|game| game.place == place)
    }

    /// The game that is at this very board, unless it belongs to another file.
    pub fn game_with(&self, board: &Board, document: &Document) -> Option<&Summary> {
        let (board, file) =
            (Fingerprint::of_board(board), document.file.as_ref().map(Fingerprint::of));
        self.games.iter().find(|game| {
            game.board == board
                && (game.file.is_none() || game.file == file || document.name.is_none())
        })
    }

    /// Unsaved work on the same puzzle, which this board does not have.
    pub fn other_work(&self, board: &Board) -> Option<&Summary> {
        let (puzzle, board) = (Fingerprint::of_puzzle(board), Fingerprint::of_board(board));
        self.games.iter().find(|game| {
            let is_begun = matches!(game.progress, Progress::Begun(_));
            is_begun && game.is_unsaved && game.puzzle == puzzle && game.board != board
        })
    }

    pub fn tally(&self, level: Level) -> Tally {
        let finished = (self.games.iter())
            .filter(|game| game.level == Some(level) && game.progress == Progress::Finished);
        // A time on a 4×4 or a killer cannot be compared.
        let classic = finished.clone().filter(|game| game.kind.is_empty());
        let unaided = classic.filter(|game| !game.had_help && !game.played.is_zero());
        Tally { finished: finished.count(), best_without_help: unaided.map(|it| it.played).min() }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;
    use crate::game::{DocumentId, Mode, Record, State};
    use crate::grid::grid;
    use crate::testing::CLASSIC;

    fn finished(seconds: u64, had_help: bool) -> Record {
        let mut board = Board::new(grid(CLASSIC));
        let solution = crate::first_solution(&grid(CLASSIC)).unwrap();
        board.entries = crate::grid::SizedGrid::from(solution).only(board.givens.blanks());
        let (played, document) = (Duration::from_secs(seconds), DocumentId::fresh());
        Record {
            id: document.into(),
            state: State { document, board: board.into(), mode: Mode::Play },
            document: Document {
                played,
                had_help,
                level: Some(Level::Easy),
                ..Document::default()
            },
            changed: SystemTime::UNIX_EPOCH + played,
        }
    }

    fn library(records: &[&Record]) -> Library {
        Library::new(records.iter().map(|&record| record.into()).collect())
    }

    #[test]
    fn a_time_with_help_is_no_best_time() {
        let library = library(&[&finished(300, false), &finished(20, true)]);
        let best_without_help = Some(Duration::from_secs(300));
        assert_eq!(library.tally(Level::Easy), Tally { finished: 2, best_without_help });
        assert_eq!(library.tally(Level::Hard), Tally::default());
    }

    #[test]
    fn games_stay_newest_first_and_once_each() {
        let [old, middle, new] = [1, 2, 3].map(|seconds| finished(seconds, false));
        let mut library = library(&[&old, &new]);
        [&middle, &old].into_iter().for_each(|record| library.put(&record.clone().into()));
        assert_eq!(library.games(), [&new, &middle, &old].map(Summary::from));
    }
}
