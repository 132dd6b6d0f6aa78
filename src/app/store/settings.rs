//! A person's choices, and their recent files.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{VERSION, set_aside, storable};

const FILE_NAME: &str = "settings.ron";
const MOST_RECENT_FILES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub theme: Theme,
    zoom_percent: u16,
    pub show_clock: bool,
    pub show_mistakes: bool,
    /// Whether to print on US Letter rather than A4.
    pub letter_paper: bool,
    /// In points, as the window was last left.
    pub window_size: Option<[u16; 2]>,
    /// Newest first.
    pub recent_files: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: Theme::System,
            zoom_percent: 100,
            show_clock: true,
            show_mistakes: false,
            letter_paper: false,
            window_size: None,
            recent_files: Vec::new(),
        }
    }
}

impl Settings {
    /// The stored settings, or else the defaults and why.
    pub fn load(folder: &Path) -> (Self, Option<String>) {
        let path = folder.join(FILE_NAME);
        match super::load(&path) {
            Ok(settings) => (settings.unwrap_or_default(), None),
            Err(error) => (Self::default(), set_aside(&path, "settings file", &error).ok()),
        }
    }

    /// Makes one change to what is stored, so that another window's changes survive.
    pub fn amend(folder: &Path, change: impl FnOnce(&mut Self)) -> io::Result<()> {
        let (mut settings, _) = Self::load(folder);
        change(&mut settings);
        super::save(&folder.join(FILE_NAME), &settings)
    }

    pub fn zoom(&self) -> f32 {
        f32::from(self.zoom_percent.clamp(70, 200)) / 100.0
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        self.zoom_percent = (zoom * 100.0).round() as u16;
    }

    pub fn remember(&mut self, file: &Path) {
        self.recent_files.retain(|recent| recent != file);
        self.recent_files.splice(..0, storable(file));
        self.recent_files.truncate(MOST_RECENT_FILES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let expected = Settings {
            version: 1,
            theme: Theme::Dark,
            zoom_percent: 120,
            show_clock: false,
            show_mistakes: true,
            letter_paper: true,
            window_size: None,
            recent_files: vec!["sunday.ron".into()],
        };
        let stored = crate::app::store::load(Path::new("tests/fixtures/settings-v1.ron"));
        assert_eq!(stored.unwrap(), Some(expected));
    }

    #[test]
    fn changes_from_two_windows_both_last() {
        let folder = tempfile::tempdir().unwrap();
        Settings::amend(folder.path(), |settings| settings.theme = Theme::Dark).unwrap();
        Settings::amend(folder.path(), |settings| settings.remember(Path::new("a.ron"))).unwrap();
        let (settings, complaint) = Settings::load(folder.path());
        assert_eq!(
            (settings.theme, settings.recent_files.len(), complaint),
            (Theme::Dark, 1, None)
        );
    }
}
