//! The settings file, which all windows share.

use std::io;
use std::path::Path;

use super::{SetAside, Stored, parse, read, set_aside};
use crate::app::settings::Settings;

const FILE_NAME: &str = "settings.ron";

/// The stored settings, or else the defaults and why.
pub fn load(folder: &Path) -> (Settings, Option<SetAside>) {
    let path = folder.join(FILE_NAME);
    let stored = read(&path, Settings::VERSION);
    match stored.and_then(|stored| stored.map(|(_, text)| parse(&text)).transpose()) {
        Ok(settings) => (settings.unwrap_or_default(), None),
        Err(error) => {
            (Settings::default(), set_aside(folder, &path, Stored::Settings, &error).ok())
        }
    }
}

/// Makes one change to what is stored, so that another window's changes survive.
pub fn amend(folder: &Path, change: impl FnOnce(&mut Settings)) -> io::Result<()> {
    let (mut settings, _) = load(folder);
    change(&mut settings);
    super::save(&folder.join(FILE_NAME), &settings)
}
