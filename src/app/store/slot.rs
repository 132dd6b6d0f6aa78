//! Each window locks an autosave file of its own, so that two never write over each other.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::{LoadError, autosave, set_aside};
use crate::game::Desk;

pub struct Slot {
    path: PathBuf,
    /// The system lets go of it when the process ends, however it ends.
    _lock: File,
}

/// What a new window starts with.
pub struct Claim {
    pub slot: Slot,
    pub desk: Desk,
    pub complaint: Option<String>,
    /// Whether yet another closed window left unsaved work.
    pub more_waiting: bool,
}

impl Slot {
    /// Takes the newest autosave that no open window has, or else a fresh one.
    pub fn claim(folder: &Path) -> io::Result<Claim> {
        fs::create_dir_all(folder)?;
        let fresh = (1..).map(|number| folder.join(format!("autosave-{number}.ron")));
        let used = newest_first(folder)?;
        let mut paths = used.iter().cloned().chain(fresh);
        loop {
            let Some(slot) = Self::lock(paths.next().unwrap_or_default())? else { continue };
            let (desk, complaint) = match autosave::load(&slot.path) {
                Ok(desk) => (desk, None),
                Err(LoadError::Newer) => continue,
                Err(error) => (None, Some(set_aside(&slot.path, "autosave", &error)?)),
            };
            let more_waiting = used.iter().any(|path| holds_unsaved_work(path));
            return Ok(Claim { slot, desk: desk.unwrap_or_default(), complaint, more_waiting });
        }
    }

    pub fn save(&self, desk: &Desk) -> io::Result<()> {
        autosave::save(&self.path, desk)
    }

    fn lock(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

fn holds_unsaved_work(path: &Path) -> bool {
    matches!(Slot::lock(path.to_owned()), Ok(Some(_)))
        && matches!(autosave::load(path), Ok(Some(desk)) if desk.has_unsaved_work())
}

fn newest_first(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_autosave = |name: &str| name.starts_with("autosave-") && name.ends_with(".ron");
    let mut entries: Vec<_> = fs::read_dir(folder)?.flatten().collect();
    entries.retain(|entry| entry.file_name().to_str().is_some_and(is_autosave));
    entries.sort_by_cached_key(|entry| {
        Reverse(entry.metadata().and_then(|data| data.modified()).ok())
    });
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Edit;
    use crate::grid::Grid;
    use crate::testing::{cell, digit};

    fn desk_with(value: u8) -> Desk {
        let mut desk = Desk::default();
        desk.edit(&Edit::Givens(Grid::EMPTY.with(cell(1, 1), Some(digit(value))).into()));
        desk
    }

    #[test]
    fn two_windows_each_get_their_work_back() {
        let folder = tempfile::tempdir().unwrap();
        let claim_two = || [(); 2].map(|()| Slot::claim(folder.path()).unwrap());
        for (claim, value) in claim_two().iter().zip([1, 2]) {
            claim.slot.save(&desk_with(value)).unwrap();
        }
        let [first, second] = claim_two();
        assert!(first.more_waiting && !second.more_waiting);
        let desks = [first.desk, second.desk];
        assert!(desks.contains(&desk_with(1)) && desks.contains(&desk_with(2)));
    }

    #[test]
    fn each_damaged_autosave_is_kept_under_its_own_name() {
        let folder = tempfile::tempdir().unwrap();
        for number in [1, 2] {
            fs::write(folder.path().join("autosave-1.ron"), "(version: 1, hist").unwrap();
            let kept = format!("autosave-1.unreadable-{number}");
            assert!(Slot::claim(folder.path()).unwrap().complaint.unwrap().contains(&kept));
            assert_eq!(fs::read(folder.path().join(kept)).unwrap(), b"(version: 1, hist");
        }
    }

    #[test]
    fn a_newer_autosave_is_left_for_the_newer_program() {
        let folder = tempfile::tempdir().unwrap();
        let newer = folder.path().join("autosave-1.ron");
        fs::write(&newer, "(version: 2, tabs: [])").unwrap();
        Slot::claim(folder.path()).unwrap().slot.save(&desk_with(1)).unwrap();
        assert_eq!(fs::read(newer).unwrap(), b"(version: 2, tabs: [])");
    }
}
