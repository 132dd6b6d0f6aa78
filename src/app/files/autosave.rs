//! Keeping work without being asked, a moment after each change.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::damage::Damage;
use super::library::MyPuzzles;
use super::store::{Resumed, Slot, records};
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::format::cause;
use crate::game::{Record, Workspace};

/// Long enough to gather a burst of keys into one write.
const DELAY: Duration = Duration::from_millis(250);

pub struct Autosaved(pub io::Result<()>);

#[derive(Default)]
pub struct Autosave {
    slot: Option<(PathBuf, Arc<Mutex<Slot>>)>,
    due: Option<Instant>,
    has_failed: bool,
}

impl Autosave {
    /// Claims an autosave. Returns the work in it too, and any puzzles that it has yet to hand on.
    pub fn resume(folder: Option<&Path>, out: &mut Outbox) -> (Self, Workspace, Vec<Record>) {
        let folder = folder.ok_or_else(|| io::Error::other("there is no home folder"));
        match folder.and_then(|folder| Ok((folder, Slot::claim(folder)?))) {
            Ok((folder, Resumed { slot, workspace, migrated, set_aside })) => {
                out.send(Damage(set_aside.into_iter().collect()));
                let slot = Some((folder.to_owned(), Arc::new(slot.into())));
                (Self { slot, ..Self::default() }, workspace, migrated)
            }
            Err(error) => {
                out.tell(cannot_autosave(&error));
                Default::default()
            }
        }
    }

    pub fn touch(&mut self) {
        self.due.get_or_insert_with(|| Instant::now() + DELAY);
    }

    #[cfg(test)]
    pub fn is_due(&self) -> bool {
        self.due.is_some()
    }

    pub fn is_failing(&self) -> bool {
        self.has_failed || self.slot.is_none()
    }

    /// Writes when it is due, or says how long until it is.
    pub fn tick(
        &mut self,
        now: Instant,
        workspace: &Workspace,
        my_puzzles: &mut MyPuzzles,
        out: &mut Outbox,
    ) -> Option<Duration> {
        let due = self.due.filter(|_| !out.jobs().any_running(&[Kind::Autosave]))?;
        if now < due {
            return Some(due - now);
        }
        self.write(workspace, my_puzzles, out);
        None
    }

    pub fn write(&mut self, workspace: &Workspace, my_puzzles: &mut MyPuzzles, out: &mut Outbox) {
        self.due = None;
        let Some((folder, slot)) = self.slot.clone() else { return };
        let (workspace, changes) = (workspace.clone(), my_puzzles.changes_to_write());
        out.start(Kind::Autosave, move |_| {
            // The puzzles go first, since the autosave that this replaces may be their only copy.
            let stored = changes.iter().try_for_each(|change| records::apply(&folder, change));
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            Ok(Autosaved(stored.and_then(|()| slot.save(&workspace))))
        });
    }

    pub fn note(&mut self, result: io::Result<()>, out: &mut Outbox) {
        let had_failed = std::mem::replace(&mut self.has_failed, result.is_err());
        if let (Err(error), false) = (result, had_failed) {
            out.tell(cannot_autosave(&error));
        }
    }
}

fn cannot_autosave(error: &io::Error) -> Notice {
    let cause = cause(error);
    Notice::bad(format!("Your work is not being autosaved: {cause}. Save it to a file to keep it."))
        .staying()
}
