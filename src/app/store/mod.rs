//! What the window keeps between runs, in a per-user folder: autosaves and settings.

mod autosave;
mod settings;
mod slot;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use settings::{Settings, Theme};
pub use slot::Slot;

use crate::format;

/// The version of the autosave and of the settings that this build writes.
const VERSION: u32 = 1;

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

/// What the file holds, or `None` if there is no file.
fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, LoadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = match fs::read_to_string(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        text => text.map_err(|error| LoadError::Damaged(error.to_string()))?,
    };
    let damaged = |error: ron::error::SpannedError| LoadError::Damaged(error.code.to_string());
    if ron::from_str::<Versioned>(&text).map_err(damaged)?.version > VERSION {
        return Err(LoadError::Newer);
    }
    ron::from_str(&text).map(Some).map_err(damaged)
}

fn save(path: &Path, contents: &impl Serialize) -> io::Result<()> {
    let text = ron::to_string(contents).map_err(io::Error::other)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    format::write_atomically(path, text.as_bytes())
}

/// Moves an unreadable file out of the way under a name not yet taken, and says so.
fn set_aside(path: &Path, what: &str, error: &LoadError) -> io::Result<String> {
    let mut names = (1..).map(|number| path.with_extension(format!("unreadable-{number}")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &kept)?;
    Ok(format!("The {what} could not be read ({error}). It is set aside as {}.", kept.display()))
}

/// RON holds only Unicode, so a path that is not is forgotten rather than misspelt.
fn storable(path: &Path) -> Option<PathBuf> {
    path.to_str().map(PathBuf::from)
}
