//! What the window keeps between runs, in a per-user folder:
//!
//! ```text
//! settings.ron
//! autosave-1.ron     a window's board and history, and beside it the lock that the window holds
//! puzzles/ID.ron     one of My puzzles
//! puzzles.index      their summaries, and beside it the lock that is held while one changes
//! pictures/ID.png    the picture that one was read from
//! ```

mod autosave;
mod autosave_v1;
mod difference;
mod document;
pub mod index;
pub mod pictures;
pub mod records;
pub mod settings;
mod slot;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use slot::{Resumed, Slot, migrate_free_slots};

use crate::format;

pub fn folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "ninefold")?;
    Some(folders.data_local_dir().to_owned())
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("it was written by a newer ninefold")]
    Newer,
    #[error("{0}")]
    Damaged(String),
}

fn damaged(cause: impl ToString) -> LoadError {
    LoadError::Damaged(cause.to_string())
}

/// A file's version, which is no higher than `newest`, and its text. `None` if there is no file.
fn read(path: &Path, newest: u32) -> Result<Option<(u32, String)>, LoadError> {
    read_text(path)?.map(|text| Ok((check_version(&text, newest)?, text))).transpose()
}

fn read_text(path: &Path) -> Result<Option<String>, LoadError> {
    match fs::read_to_string(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        text => text.map(Some).map_err(damaged),
    }
}

fn check_version(text: &str, newest: u32) -> Result<u32, LoadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let Versioned { version } = parse(text)?;
    if version > newest { Err(LoadError::Newer) } else { Ok(version) }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    ron::from_str(text).map_err(|error| damaged(error.code))
}

fn save(path: &Path, contents: &impl Serialize) -> io::Result<()> {
    write(path, ron::to_string(contents).map_err(io::Error::other)?.as_bytes())
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    format::write_atomically(path, bytes)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Stored {
    Autosave,
    Settings,
    Record,
}

/// A file that could not be read, and where in the store's folder it is now.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct SetAside {
    pub what: Stored,
    pub cause: String,
    pub folder: PathBuf,
    pub path: PathBuf,
}

/// Moves an unreadable file out of the way, under a name not yet taken.
fn set_aside(folder: &Path, file: &Path, what: Stored, error: &LoadError) -> io::Result<SetAside> {
    let mut names = (1..).map(|number| file.with_extension(format!("unreadable-{number}")));
    let path = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(file, &path)?;
    Ok(SetAside { what, cause: error.to_string(), folder: folder.to_owned(), path })
}

/// RON holds only Unicode, so a path that is not is forgotten rather than misspelt.
pub fn storable(path: &Path) -> Option<PathBuf> {
    path.to_str().map(PathBuf::from)
}

/// The files of a folder whose names pass the test. A folder that is not there has none.
fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| entry.file_name().to_str().is_some_and(&is_wanted));
    wanted.map(|entry| entry.path()).collect()
}

/// Removes what killed writes have left: `.NAME.ron.XXXXXX`. A young one may be another window's.
pub fn remove_abandoned_writes(folder: &Path) {
    let is_temporary = |name: &str| {
        name.starts_with('.') && ([".ron.", ".png.", ".index."].iter().any(|it| name.contains(it)))
    };
    let age = |path: &Path| path.metadata().ok()?.modified().ok()?.elapsed().ok();
    for folder in [folder.to_owned(), records::folder(folder), pictures::folder(folder)] {
        for path in files_in(&folder, is_temporary) {
            if age(&path) > Some(Duration::from_secs(60)) {
                let _ = fs::remove_file(path);
            }
        }
    }
}
