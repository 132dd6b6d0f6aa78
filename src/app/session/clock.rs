//! The player's clock. It starts with their first move, so a window that is only looked at sleeps.

use std::time::{Duration, Instant};

use crate::game::{Mode, Workspace};

/// The time that a crash can take off the clock.
const AUTOSAVE_SECONDS: u64 = 15;

#[derive(Default)]
pub struct Clock {
    has_started: bool,
    is_paused: bool,
    /// When time was last counted, while it runs.
    running_since: Option<Instant>,
}

impl Clock {
    pub fn start(&mut self) {
        (self.has_started, self.is_paused) = (true, false);
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn has_begun(&self, workspace: &Workspace) -> bool {
        workspace.mode() == Mode::Play
            && (self.has_started || !workspace.document().played.is_zero())
    }

    /// Counts the time since the last call, and says when the clock's face next changes.
    pub fn tick(
        &mut self,
        now: Instant,
        is_attended: bool,
        workspace: &mut Workspace,
    ) -> Option<Duration> {
        let runs = is_attended
            && !self.is_paused
            && self.has_begun(workspace)
            && !workspace.board().is_complete();
        if let Some(since) = std::mem::replace(&mut self.running_since, runs.then_some(now)) {
            let (before, time) = (workspace.document().played, now - since);
            let period = |played: Duration| played.as_secs() / AUTOSAVE_SECONDS;
            match runs && period(before) == period(before.saturating_add(time)) {
                true => workspace.add_play_time(time),
                false => workspace.document_mut().played = before.saturating_add(time),
            }
        }
        let into_second = Duration::from_nanos(workspace.document().played.subsec_nanos().into());
        // egui wakes a frame early, which would cost a second repaint.
        runs.then(|| Duration::from_millis(1030) - into_second)
    }
}
