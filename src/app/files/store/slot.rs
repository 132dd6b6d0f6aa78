//! Each window locks an autosave file of its own, so that two never write over each other.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::records::{self, Change};
use super::{LoadError, SetAside, Stored, autosave, files_in, set_aside};
use crate::game::{Record, Update, Workspace};

pub struct Slot {
    folder: PathBuf,
    path: PathBuf,
    /// The system lets go of it when the process ends, however it ends.
    lock: Handle,
}

/// What a new window starts with.
pub struct Resumed {
    pub slot: Slot,
    pub workspace: Workspace,
    /// The puzzles of an older autosave, which must be stored before it is written over.
    pub migrated: Vec<Record>,
    pub set_aside: Option<SetAside>,
}

impl Slot {
    /// Takes the newest autosave that no open window has, or else a fresh one.
    pub fn claim(folder: &Path) -> io::Result<Resumed> {
        fs::create_dir_all(folder)?;
        for path in newest_first(folder) {
            let Some(slot) = Self::lock(folder, path)? else { continue };
            let (loaded, set_aside) = match autosave::load(&slot.path) {
                Ok(loaded) => (loaded, None),
                Err(LoadError::Newer) => continue,
                Err(error) => {
                    (None, Some(set_aside(folder, &slot.path, Stored::Autosave, &error)?))
                }
            };
            let (workspace, migrated) = loaded.unwrap_or_default();
            return Ok(Resumed { slot, workspace, migrated, set_aside });
        }
        let slot = Self::fresh(folder)?;
        Ok(Resumed { slot, workspace: Workspace::default(), migrated: Vec::new(), set_aside: None })
    }

    pub fn save(&mut self, workspace: &Workspace) -> io::Result<()> {
        // If the folder was deleted, the lock went with it, and another window may have the name.
        if !Handle::from_path(self.path.with_extension("lock")).is_ok_and(|it| it == self.lock) {
            *self = Self::fresh(&self.folder)?;
        }
        autosave::save(&self.path, workspace)
    }

    fn fresh(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let paths = (1..).map(|number| folder.join(format!("autosave-{number}.ron")));
        let mut slots = paths.filter(|path| !path.exists()).map(|path| Self::lock(folder, path));
        slots.find_map(Result::transpose).expect("the numbers do not run out")
    }

    fn lock(folder: &Path, path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(error),
        }
        // Whoever was writing these is gone.
        let temporary = format!(".{}.", path.file_name().unwrap_or_default().display());
        for abandoned in files_in(folder, |name| name.starts_with(&temporary)) {
            let _ = fs::remove_file(abandoned);
        }
        Ok(Some(Self { folder: folder.to_owned(), path, lock: Handle::from_file(lock)? }))
    }
}

/// Brings the puzzles that closed windows of an older release left into My puzzles.
pub fn migrate_free_slots(folder: &Path) -> io::Result<()> {
    for path in newest_first(folder) {
        if let Some(mut slot) = Slot::lock(folder, path)?
            && let Ok(Some((workspace, migrated))) = autosave::load(&slot.path)
            && !migrated.is_empty()
        {
            for record in migrated {
                records::apply(folder, &Change::Put(Update::from(record).into()))?;
            }
            // It must not come to look like the newest.
            let written = slot.path.metadata()?.modified()?;
            slot.save(&workspace)?;
            File::options().write(true).open(&slot.path)?.set_modified(written)?;
        }
    }
    Ok(())
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let mut paths =
        files_in(folder, |name| name.starts_with("autosave-") && name.ends_with(".ron"));
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|data| data.modified()).ok()));
    paths
}
