//! The player's clock. It starts with their first move, so a window that is only looked at sleeps.

use std::time::{Duration, Instant};

use super::App;
use super::jobs::Kind;
use crate::game::Mode;

/// The time that a crash can take off the clock.
const AUTOSAVE_SECONDS: u64 = 15;

#[derive(Default)]
pub struct Clock {
    pub paused: bool,
    /// When time was last counted, while it runs.
    running_since: Option<Instant>,
}

impl App {
    pub(super) fn has_clock(&self) -> bool {
        let board = self.desk.board();
        let has_begun =
            !self.desk.document().played.is_zero() || board.has_work() && !board.is_complete();
        self.desk.mode() == Mode::Play && has_begun
    }

    /// Counts the time since the last call, and says when the clock's face next changes.
    pub(super) fn tick_clock(&mut self, now: Instant, is_focused: bool) -> Option<Duration> {
        let is_away = !is_focused
            || self.clock.paused
            || self.activity.has_the_board()
            || self.jobs.any_running(&[Kind::Dialog]);
        let runs = self.has_clock() && !is_away && !self.desk.board().is_complete();
        let since = std::mem::replace(&mut self.clock.running_since, runs.then_some(now));
        if let Some(since) = since {
            let period = |app: &Self| app.desk.document().played.as_secs() / AUTOSAVE_SECONDS;
            let before = period(self);
            self.desk.add_play_time(now - since);
            if !runs || period(self) != before {
                self.autosave.touch();
            }
        }
        let into_second = Duration::from_nanos(self.desk.document().played.subsec_nanos().into());
        // egui wakes a frame early, which would cost a second repaint.
        (runs && self.settings.show_clock).then(|| Duration::from_millis(1030) - into_second)
    }
}

/// "4:07", "1:02:33".
pub fn face(played: Duration) -> String {
    let seconds = played.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
