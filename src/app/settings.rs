//! A person's choices, and their progress through the techniques.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::course::Progress;
use crate::draw::Style;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// A choice that is on or off.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Switch {
    Clock,
    Mistakes,
    FixedMarks,
    Pairs,
    Letters,
    DigitFirst,
}

/// A field that a stored file lacks takes its default, so adding one needs no new version.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub theme: Theme,
    zoom_percent: u16,
    show_clock: bool,
    show_mistakes: bool,
    fixed_marks: bool,
    light_pairs: bool,
    letters: bool,
    digit_first: bool,
    /// Whether to print on US Letter rather than A4.
    pub letter_paper: bool,
    /// In points, as the window was last left.
    pub window_size: Option<[u16; 2]>,
    /// Where the file dialogs open.
    pub last_folder: Option<PathBuf>,
    /// The first release's list, newest first. Each leaves it once it is among My puzzles.
    pub recent_files: Vec<PathBuf>,
    pub progress: Progress,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            theme: Theme::System,
            zoom_percent: 100,
            show_clock: true,
            show_mistakes: false,
            fixed_marks: false,
            light_pairs: false,
            letters: true,
            digit_first: false,
            letter_paper: false,
            window_size: None,
            last_folder: None,
            recent_files: Vec::new(),
            progress: Progress::default(),
        }
    }
}

impl Settings {
    pub const VERSION: u32 = 1;

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Clock => self.show_clock,
            Switch::Mistakes => self.show_mistakes,
            Switch::FixedMarks => self.fixed_marks,
            Switch::Pairs => self.light_pairs,
            Switch::Letters => self.letters,
            Switch::DigitFirst => self.digit_first,
        }
    }

    pub fn set(&mut self, switch: Switch, is_on: bool) {
        *match switch {
            Switch::Clock => &mut self.show_clock,
            Switch::Mistakes => &mut self.show_mistakes,
            Switch::FixedMarks => &mut self.fixed_marks,
            Switch::Pairs => &mut self.light_pairs,
            Switch::Letters => &mut self.letters,
            Switch::DigitFirst => &mut self.digit_first,
        } = is_on;
    }

    pub fn style(&self) -> Style {
        Style { labels: true, fixed_marks: self.fixed_marks, letters: self.letters }
    }

    pub fn zoom(&self) -> f32 {
        f32::from(self.zoom_percent.clamp(70, 200)) / 100.0
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        self.zoom_percent = (zoom * 100.0).round() as u16;
    }
}
