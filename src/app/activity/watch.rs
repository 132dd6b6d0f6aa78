//! Watch: the reference backtracker, move by move, on a copy of the clues.

use std::time::{Duration, Instant};

use egui::Ui;

use super::contract::{Activity, Context, Turn};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::jobs::Kind;
use crate::app::keys::BoardKey;
use crate::app::notice::{Notice, Status, Tone};
use crate::app::outbox::Outbox;
use crate::app::widgets::{Button, Controls, GAP, aside, scrolling, status_card, two_parts};
use crate::app::words::grouped;
use crate::draw::Scene;
use crate::game::Board;
use crate::solve::{Backtracker, Move};

/// Moves a second.
const SPEEDS: [u32; 7] = [2, 6, 20, 100, 1_000, 10_000, 100_000];
const FRAME: Duration = Duration::from_millis(33);

enum WatchAction {
    TogglePause,
    Step,
    StepBack,
    SkipToEnd,
    Skipped(Box<Backtracker>, Move),
    /// By so many speeds; negative is slower.
    Faster(isize),
}

impl ActivityAction for WatchAction {}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Paused,
    /// With the time at which the next move falls due.
    Running(Instant),
    Skipping,
}

struct Watch {
    search: Backtracker,
    last_move: Option<Move>,
    /// An index into `SPEEDS`.
    speed: usize,
    pace: Pace,
}

pub fn begin(_: Command, context: Context, out: &mut Outbox) -> Option<Box<dyn Activity>> {
    let puzzle = context.session.board().puzzle();
    let search = Backtracker::new(&puzzle).map_err(|clash| {
        let why = "backtracking checks only its own digits, so it would accept clues that clash";
        out.tell(Notice::bad(format!(
            "Watch cannot start: {why}. {}",
            clash.text(&puzzle.geometry)
        )));
    });
    Some(Box::new(Watch {
        search: search.ok()?,
        last_move: None,
        speed: 2,
        pace: Pace::Running(Instant::now()),
    }))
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
    fn is_over(&self) -> bool {
        self.last_move.is_some_and(is_final)
    }

    fn apply(&mut self, action: WatchAction, out: &mut Outbox) {
        match action {
            WatchAction::Faster(by) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1)
            }
            WatchAction::Skipped(search, last) => {
                (self.search, self.last_move) = (*search, Some(last))
            }
            WatchAction::StepBack => {
                self.pause(out);
                self.search.step_back();
                self.last_move = self.search.last_move();
            }
            _ if self.is_over() => {}
            WatchAction::TogglePause if self.pace == Pace::Paused => {
                self.pace = Pace::Running(Instant::now())
            }
            WatchAction::TogglePause => self.pause(out),
            WatchAction::Step => {
                self.pause(out);
                self.last_move = Some(self.search.step());
            }
            WatchAction::SkipToEnd => {
                self.pace = Pace::Skipping;
                let mut search = Box::new(self.search.clone());
                out.start(Kind::Activity, move |job| {
                    loop {
                        job.cancel.check()?;
                        match advance(&mut search, 1_000_000) {
                            last if is_final(last) => {
                                return Ok(WatchAction::Skipped(search, last));
                            }
                            last => job.report(WatchAction::Skipped(search.clone(), last)),
                        }
                    }
                });
            }
        }
    }

    fn pause(&mut self, out: &mut Outbox) {
        out.cancel(&[Kind::Activity]);
        self.pace = Pace::Paused;
    }

    fn status(&self) -> Status {
        let (tries, backtracks) = (grouped(self.search.tries), grouped(self.search.backtracks));
        let counts = format!("Tries: {tries}\nBacktracks: {backtracks}");
        match self.last_move {
            Some(Move::Solved) => Status::new(Tone::Good, "Found a solution", counts),
            Some(Move::Exhausted) => Status::new(Tone::Bad, "Nothing left to try", counts),
            _ => Status::new(Tone::Calm, "Backtracking", counts),
        }
    }

    /// Why it did what it just did, at a pace at which that can be read.
    fn commentary(&self) -> String {
        match self.last_move.filter(|_| self.pace == Pace::Paused || self.speed < 2) {
            Some(Move::Try(cell)) => format!("It tries the next digit that fits in {}.", cell.in_words()),
            Some(Move::Backtrack(cell, why)) => format!("{why} So it turns back, and rubs out {}.", cell.in_words()),
            _ => "Each empty cell in turn gets the lowest digit that fits. Where no digit fits, marked with a cross, the last one is rubbed out and the next tried.".into(),
        }
    }

    fn draw_controls(&self, ui: &mut Ui, controls: &mut Controls) {
        let goes_on = !self.is_over();
        let button = |text, enabled, action: WatchAction| {
            (Button::new(text).enabled(enabled), action.into())
        };
        ui.add_space((ui.available_height() - 3.0 * (controls.row_height() + GAP) - 20.0).max(0.0));
        aside(
            ui,
            match self.pace {
                Pace::Skipping if goes_on => "Skipping to the end…".into(),
                _ => format!("{} moves a second", grouped(SPEEDS[self.speed].into())),
            },
        );
        controls.row(
            ui,
            [
                button("Slower", goes_on && self.speed > 0, WatchAction::Faster(-1)),
                button("Faster", goes_on && self.speed + 1 < SPEEDS.len(), WatchAction::Faster(1)),
            ],
        );
        controls.row(
            ui,
            [
                button("Step back", self.last_move.is_some(), WatchAction::StepBack),
                button(
                    if self.pace == Pace::Paused { "Go on" } else { "Pause" },
                    goes_on,
                    WatchAction::TogglePause,
                ),
                button("One step", goes_on, WatchAction::Step),
            ],
        );
        controls.row(
            ui,
            [
                button(
                    "Skip to the end",
                    goes_on && self.pace != Pace::Skipping,
                    WatchAction::SkipToEnd,
                ),
                (Button::new("Close"), Turn::Close.into()),
            ],
        );
    }
}

impl Activity for Watch {
    fn command(&self) -> Command {
        Command::Watch
    }

    fn receive(&mut self, action: Action, _: Context, out: &mut Outbox) -> Option<Action> {
        let own = match action.claim() {
            Ok(own) => own,
            Err(Action::Key(BoardKey::Space)) => WatchAction::TogglePause,
            Err(Action::Key(BoardKey::End { .. })) => WatchAction::SkipToEnd,
            Err(Action::Key(BoardKey::Arrow { columns: 1, .. })) => WatchAction::Step,
            Err(Action::Key(BoardKey::Arrow { columns: -1, .. })) => WatchAction::StepBack,
            Err(Action::Key(BoardKey::Arrow { rows, .. })) => WatchAction::Faster(-rows),
            Err(other) => return Some(other),
        };
        self.apply(own, out);
        None
    }

    fn tick(&mut self, now: Instant) -> Option<Duration> {
        let (Pace::Running(mut due), false) = (self.pace, self.is_over()) else { return None };
        let interval = Duration::from_secs(1) / SPEEDS[self.speed];
        if let Some(late) = now.checked_duration_since(due) {
            // After a stall the search slows rather than making the frame wait.
            let moves = 1 + late.min(3 * FRAME).div_duration_f32(interval) as u32;
            self.last_move = Some(advance(&mut self.search, moves));
            due = (due + interval * moves).max(now);
        }
        self.pace = Pace::Running(due);
        Some((due - now).max(FRAME))
    }

    fn scene(&self, own: Scene) -> Scene {
        let revealed = self.search.grid().without(own.board.givens.filled());
        let mut scene = Scene::new(Board { revealed, ..own.board.puzzle().into() }, own.style);
        match self.last_move {
            Some(Move::Try(cell)) => scene.selection = cell.into(),
            Some(Move::Backtrack(cell, why)) => {
                (scene.selection, scene.dead_end) = (cell.into(), why.cell())
            }
            _ => {}
        }
        scene
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        let (mut words, mut foot) = two_parts(ui, controls.is_compact);
        status_card(&mut words, &self.status(), |_| {}, |_| {});
        scrolling(&mut words, (), |ui| drop(aside(ui, self.commentary())));
        self.draw_controls(&mut foot, controls);
    }
}
