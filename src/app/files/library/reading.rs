//! The jobs that read My puzzles from the disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::LibraryAction;
use crate::app::action::Action;
use crate::app::files::ChangeSettings;
use crate::app::files::damage::Damage;
use crate::app::files::incoming::Incoming;
use crate::app::files::store::records::{self, Change};
use crate::app::files::store::{self, index};
use crate::app::jobs::{Job, Kind, UNASKED};
use crate::app::outbox::Outbox;
use crate::cancel::{Cancel, Cancelled};
use crate::game::{Board, Check, DocumentId, Record, State, Summary, Update};
use crate::logic::{self, Level};
use crate::{format, solve};

/// Brings in what older releases have left, and then loads.
pub fn migrate_and_load(folder: PathBuf, recent_files: Vec<PathBuf>, out: &mut Outbox) {
    out.start(Kind::Library, move |job| {
        store::remove_abandoned_writes(&folder);
        // What cannot be moved now stays where it is, for the next start.
        let _ = store::migrate_free_slots(&folder);
        migrate_recent_files(&folder, recent_files, job);
        Ok(summaries(&folder, job))
    });
}

pub fn load(folder: PathBuf, out: &mut Outbox) {
    out.start(Kind::Library, move |job| Ok(summaries(&folder, job)));
}

fn summaries(folder: &Path, job: &Job) -> LibraryAction {
    let (games, set_aside) = index::load(folder, |some| job.report(LibraryAction::Glimpsed(some)));
    job.report(Damage(set_aside));
    LibraryAction::Loaded(games)
}

pub fn look(folder: PathBuf, games: Vec<Summary>, out: &mut Outbox) {
    out.start(Kind::LibraryBoards, move |job| {
        for game in games {
            job.cancel.check()?;
            let record = records::latest(&folder, &game);
            job.report(record.map(|it| LibraryAction::Seen(game.id, it.state.board)));
        }
        Ok(Action::Nothing)
    });
}

/// Rates the games that an older release stored, and those that were left before they were rated.
pub fn check(folder: PathBuf, games: Vec<Summary>, out: &mut Outbox) {
    out.start(Kind::LibraryLevels, move |job| {
        for game in games {
            job.cancel.check()?;
            let Some(record) = records::latest(&folder, &game) else { continue };
            let found = level_of(record.board(), &job.cancel)?;
            let (level, check) = found.map_or((None, Check::TooSlow), |it| (it, Check::Done));
            // If this cannot be stored, the autosave fails too, and says so.
            let _ = records::amend(&folder, &game, |record| {
                (record.document.level, record.document.check) = (level, check);
            });
            job.report(LibraryAction::Checked(game.id, level, check));
        }
        Ok(Action::Nothing)
    });
}

/// `None` if it takes longer to tell than work that nobody asked for may, and `Some(None)` unless
/// the board has exactly one solution.
pub fn level_of(board: &Board, cancel: &Cancel) -> Result<Option<Option<Level>>, Cancelled> {
    let puzzle = board.puzzle();
    cancel.within(UNASKED, |cancel| {
        let is_sound =
            puzzle.rules().is_finished() && solve::judge(&puzzle, cancel)?.unique().is_some();
        is_sound.then(|| logic::level(&puzzle, cancel)).transpose()
    })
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
        (document.played, document.had_help, document.picture, document.is_settled) =
            (Duration::from_secs(board.seconds), true, None, true);
        let changed = file.metadata().and_then(|data| data.modified()).unwrap_or(SystemTime::now());
        let state =
            State { document: DocumentId::fresh(), board: Arc::new(board.without_clock()), mode };
        let record = Record { id: state.document.into(), state, document, changed };
        if records::apply(folder, &Change::Put(Update::from(record).into())).is_ok() {
            job.report(ChangeSettings::new(move |settings| {
                settings.recent_files.retain(|it| *it != file)
            }));
        }
    }
}
