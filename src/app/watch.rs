//! Watch: the reference backtracker, move by move, on a copy of the clues.

use std::time::{Duration, Instant};

use super::App;
use super::action::Outcome;
use super::activity::Activity;
use super::jobs::Kind;
use super::notice::{Notice, Tone, grouped};
use super::status::Status;
use crate::solve::{Backtracker, Move};

/// Moves a second.
pub const SPEEDS: [u32; 7] = [2, 6, 20, 100, 1_000, 10_000, 100_000];
const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy)]
pub enum WatchAction {
    TogglePause,
    Step,
    SkipToEnd,
    /// By so many speeds; negative is slower.
    Faster(isize),
}

pub struct Watch {
    pub search: Backtracker,
    pub last_move: Option<Move>,
    /// An index into `SPEEDS`.
    pub speed: usize,
    /// When the next move falls due, unless paused.
    due: Option<Instant>,
}

fn is_final(last_move: Move) -> bool {
    matches!(last_move, Move::Solved | Move::Exhausted)
}

/// Makes up to `moves` moves, at least one, and returns the last.
fn advance(search: &mut Backtracker, moves: u32) -> Move {
    let ending = (1..moves).map(|_| search.step()).find(|&made| is_final(made));
    ending.unwrap_or_else(|| search.step())
}

impl Watch {
    pub fn is_over(&self) -> bool {
        self.last_move.is_some_and(is_final)
    }

    pub fn is_paused(&self) -> bool {
        self.due.is_none()
    }

    /// Makes the moves that have fallen due, and says when to look again.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        let due = self.due.filter(|_| !self.is_over())?;
        let interval = Duration::from_secs(1) / SPEEDS[self.speed];
        if let Some(late) = now.checked_duration_since(due) {
            // After a stall the search slows rather than making the frame wait.
            let moves = 1 + late.min(3 * FRAME).div_duration_f32(interval) as u32;
            self.last_move = Some(advance(&mut self.search, moves));
            self.due = Some((due + interval * moves).max(now));
        }
        self.due.map(|due| (due - now).max(FRAME))
    }

    pub fn status(&self) -> Status {
        let counts = format!(
            "Tries: {}\nBacktracks: {}",
            grouped(self.search.tries),
            grouped(self.search.backtracks)
        );
        match self.last_move {
            Some(Move::Solved) => Status::new(Tone::Good, "Found a solution", counts),
            Some(Move::Exhausted) => Status::new(Tone::Bad, "Nothing left to try", counts),
            _ => Status::new(Tone::Calm, "Backtracking", counts),
        }
    }
}

impl App {
    pub(super) fn toggle_watch(&mut self) {
        if matches!(self.activity, Activity::Watch(_)) {
            return self.switch_to(Activity::None);
        }
        match Backtracker::new(&self.desk.board().puzzle()) {
            Ok(search) => {
                let watch = Watch { search, last_move: None, speed: 2, due: Some(Instant::now()) };
                self.switch_to(Activity::Watch(Box::new(watch)));
            }
            Err(clash) => self.tell(Notice::bad(format!(
                "Watch cannot start: backtracking checks only its own digits, so it would accept clues that clash. {}", clash.text(crate::grid::Geometry::classic())
            ))),
        }
    }

    pub(super) fn steer_watch(&mut self, action: WatchAction) {
        let Activity::Watch(watch) = &mut self.activity else { return };
        let was_skipping = self.jobs.cancel(&[Kind::Watch]);
        match action {
            WatchAction::Faster(by) => {
                watch.speed = watch.speed.saturating_add_signed(by).min(SPEEDS.len() - 1)
            }
            _ if watch.is_over() => {}
            WatchAction::TogglePause => {
                watch.due = (watch.is_paused() && !was_skipping).then(Instant::now)
            }
            WatchAction::Step => (watch.due, watch.last_move) = (None, Some(watch.search.step())),
            WatchAction::SkipToEnd => {
                watch.due = None;
                let mut search = Box::new(watch.search.clone());
                self.jobs.start(Kind::Watch, move |job| {
                    loop {
                        job.cancel.check()?;
                        match advance(&mut search, 2_000_000) {
                            last if is_final(last) => return Ok(Outcome::Searched(search, last)),
                            last => job.report(Outcome::Searched(search.clone(), last)),
                        }
                    }
                });
            }
        }
    }
}
