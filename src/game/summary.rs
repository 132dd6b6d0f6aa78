//! What My puzzles knows of a record without having its board in memory.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Board, Check, ListPlace, Mode, Record, RecordId};
use crate::logic::Level;
use crate::rules::Rules;

/// Equal for equal things, and all but never otherwise. It may differ from one build to the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(thing: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        thing.hash(&mut hasher);
        Self(hasher.finish())
    }

    pub fn of_puzzle(board: &Board) -> Self {
        Self::of((board.rules(), board.givens))
    }

    /// Of all that a file holds but the title and the clock.
    pub fn of_board(board: &Board) -> Self {
        let marks = [&board.corner_marks, &board.centre_marks, &board.colours];
        let words = (&board.note, board.has_unread_rules);
        Self::of((board.rules(), board.givens, board.entries, board.revealed, marks, words))
    }

    pub fn of_place(place: &ListPlace) -> Self {
        Self::of((&place.file, place.index, Self::of_board(&place.board)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Progress {
    /// So many have been entered.
    Clues(usize),
    NotBegun,
    /// The percentage of the open cells that are filled: 0 if there are only marks.
    Begun(usize),
    /// By the solver.
    Solved,
    Finished,
}

impl Progress {
    fn of(board: &Board, mode: Mode) -> Self {
        let (to_fill, open) = (board.givens.blanks().len(), board.open_cells().len());
        match to_fill - open {
            _ if board.is_finished_by_player() => Self::Finished,
            _ if board.is_complete() => Self::Solved,
            0 if mode == Mode::EnterClues && !board.givens.is_empty() => {
                Self::Clues(board.givens.filled().len())
            }
            0 if board.has_work() => Self::Begun(0),
            0 => Self::NotBegun,
            filled => Self::Begun((100 * filled / to_fill).clamp(1, 99)),
        }
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub id: RecordId,
    pub changed: SystemTime,
    pub title: Arc<str>,
    /// Its file's name, or else where it came from.
    pub source: Option<String>,
    /// Its rules in a few words, and none for a classic puzzle.
    pub kind: String,
    #[serde(with = "by_name")]
    pub level: Option<Level>,
    pub check: Check,
    pub progress: Progress,
    pub played: Duration,
    pub had_help: bool,
    pub is_unsaved: bool,
    /// Whether its clues were being entered, and it has been neither played nor saved.
    pub is_unused: bool,
    pub picture: Option<u64>,
    pub board: Fingerprint,
    pub puzzle: Fingerprint,
    pub file: Option<Fingerprint>,
    pub place: Option<Fingerprint>,
}

impl From<&Record> for Summary {
    fn from(record: &Record) -> Self {
        let (board, document, mode) = (record.board(), &record.document, record.state.mode);
        let file_name = document.file.as_deref().and_then(|file| file.file_name());
        Self {
            id: record.id.clone(),
            changed: record.changed,
            title: board.title.clone(),
            source: file_name.map(|name| name.display().to_string()).or(document.name.clone()),
            kind: kind_in_words(board.rules()),
            level: document.level,
            check: document.check,
            progress: Progress::of(board, mode),
            played: document.played,
            had_help: document.had_help,
            is_unsaved: record.is_unsaved(),
            is_unused: mode == Mode::EnterClues
                && document.played.is_zero()
                && document.file.is_none(),
            picture: document.picture.map(|picture| picture.number),
            board: Fingerprint::of_board(board),
            puzzle: Fingerprint::of_puzzle(board),
            file: document.file.as_ref().map(Fingerprint::of),
            place: document.place.as_ref().map(Fingerprint::of_place),
        }
    }
}

impl Summary {
    /// Clues that never came to a puzzle with one solution, and that nobody has put to any use.
    pub fn is_scrap(&self) -> bool {
        self.is_unused && self.title.is_empty() && self.level.is_none() && self.check == Check::Done
    }

    pub fn is_unchecked(&self) -> bool {
        self.level.is_none() && self.check == Check::NotYet
    }
}

/// "6×6", "killer", "16×16 diagonal jigsaw", "thermo arrow mix", and nothing for a classic puzzle.
pub fn kind_in_words(rules: &Rules) -> String {
    let size = (rules.size != Rules::CLASSIC.size).then(|| rules.size.to_string());
    size.into_iter().chain(Some(rules.variants_in_words()).filter(|it| !it.is_empty())).join(" ")
}

mod by_name {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::logic::Level;

    pub fn serialize<S: Serializer>(level: &Option<Level>, to: S) -> Result<S::Ok, S::Error> {
        level.map(|level| level.to_string()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Level>, D::Error> {
        Ok(Option::<String>::deserialize(from)?.and_then(|name| name.parse().ok()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::kinds;

    #[test]
    fn a_puzzle_with_many_rules_has_a_short_name() {
        let first = |count| Rules::CLASSIC.with_all(kinds::ALL.iter().copied().take(count));
        assert_eq!(kind_in_words(&first(3)), "diagonal windoku killer");
        assert_eq!(kind_in_words(&first(9)), "diagonal windoku mix");
    }
}
