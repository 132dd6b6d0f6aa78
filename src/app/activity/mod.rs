//! The one thing, if any, that the window is in the middle of: a hint, Watch, a form, a page.
//!
//! Each is a module that implements [`Activity`]. To add one, write its module, declare it here,
//! list it in [`begin`], and give it a command.

mod contract;
mod drill;
mod export;
mod help;
mod hint;
mod key;
mod lesson;
mod library;
mod new_game;
mod new_puzzle;
mod picture;
mod print;
mod recipe;
mod rules;
mod techniques;
mod title;
mod walkthrough;
mod watch;
mod why;

use std::time::{Duration, Instant};

pub use self::contract::{Activity, Begin, Context, PadUse, Room};
pub use self::new_game::front_door;
pub use self::picture::ask_for_corners;

use self::contract::Turn;
use super::action::Action;
use super::command::Command;
use super::jobs::Kind;
use super::keys::BoardKey;
use super::notice::Notice;
use super::outbox::Outbox;

/// What begins each activity.
pub mod begin {
    pub use super::drill::begin as drill;
    pub use super::export::begin as export;
    pub use super::help::begin as help;
    pub use super::hint::begin as hint;
    pub use super::library::begin as library;
    pub use super::new_game::begin as new_game;
    pub use super::new_puzzle::begin as new_puzzle;
    pub use super::picture::begin as picture;
    pub use super::print::begin as print;
    pub use super::rules::begin as rules;
    pub use super::techniques::begin as techniques;
    pub use super::title::begin as title;
    pub use super::walkthrough::begin as walkthrough;
    pub use super::watch::begin as watch;
    pub use super::why::begin as why;
}

#[derive(Default)]
pub struct Activities {
    current: Option<Box<dyn Activity>>,
    /// One that stays beside the board while the current one has the card, so that the layout holds.
    beside: Option<Box<dyn Activity>>,
    /// One that was closed and may yet be taken up again.
    paused: Option<Box<dyn Activity>>,
}

impl Activities {
    pub fn current(&self) -> Option<&dyn Activity> {
        self.current.as_deref()
    }

    /// The one that draws what is in the board's place.
    pub fn on_stage(&self) -> Option<&dyn Activity> {
        self.beside.as_deref().or(self.current())
    }

    /// Whether the person's own board is on show, to be edited.
    pub fn lets_edit(&self) -> bool {
        self.current().is_none_or(Activity::lets_edit)
    }

    pub fn takes(&self, command: Command) -> bool {
        self.current().is_some_and(|activity| activity.takes(command))
    }

    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        self.current.as_mut()?.tick(now)
    }

    pub fn board_changed(&mut self, context: Context, out: &mut Outbox) {
        self.beside.take_if(|activity| !activity.holds(context));
        if self.current().is_some_and(|activity| !activity.holds(context)) {
            self.end(out);
        }
    }

    pub fn end(&mut self, out: &mut Outbox) {
        out.cancel(&[Kind::Activity, Kind::Survey]);
        if let Some(ended) = self.current.take().filter(|it| it.can_resume()) {
            self.paused = Some(ended);
        }
        self.current = self.beside.take();
    }

    /// Ends the one in hand, unless it can stay beside the board, and begins what `begin` gives.
    fn turn_to(
        &mut self,
        out: &mut Outbox,
        begin: impl FnOnce(&mut Self, &mut Outbox) -> Option<Box<dyn Activity>>,
    ) {
        // One whose job is cut short would never get its result.
        let can_stay = self.current().is_some_and(|it| it.room() == Room::BesideBoard)
            && !out.jobs().any_running(&[Kind::Activity]);
        if !can_stay {
            self.end(out);
        }
        if let Some(next) = begin(self, out) {
            self.beside = self.current.take().filter(|_| next.room() == Room::Card);
            self.current = Some(next);
        }
    }

    /// The activity in hand has the first look at every action. Gives back what is left.
    pub fn receive(
        &mut self,
        action: Action,
        context: Context,
        out: &mut Outbox,
    ) -> Option<Action> {
        let action = match &mut self.current {
            Some(activity) => activity.receive(action, context, out)?,
            None => action,
        };
        match action.claim() {
            Ok(Turn::Close) => self.end(out),
            Ok(Turn::To(activity)) => self.turn_to(out, |_, _| Some(activity)),
            Err(Action::Run(command)) => return self.close_for(command, out),
            Err(Action::Key(key)) if !self.lets_edit() => {
                if matches!(key, BoardKey::Digit { .. }) && self.current()?.room() == Room::Panel {
                    let notice =
                        Notice::doubt("Digits do nothing here. Your own board is as you left it.");
                    out.tell(notice.offering("Back to it", Turn::Close));
                }
            }
            Err(Action::Pointer(_)) if !self.lets_edit() => {}
            Err(other) => return Some(other),
        }
        None
    }

    /// Ends the activity that a command closes or has no place beside. Gives it back if it does more.
    fn close_for(&mut self, command: Command, out: &mut Outbox) -> Option<Action> {
        let (open, room) = self.current().map(|it| (it.command(), it.room())).unzip();
        if open == Some(command) || (open.is_some() && command == Command::Cancel) {
            self.end(out);
            return None;
        }
        if self.beside.take_if(|it| it.command() == command).is_some() {
            return None;
        }
        let is_for_the_board = matches!(command, Command::Solve | Command::New | Command::Check)
            || matches!(command, Command::SetMode(_));
        if is_for_the_board && room != Some(Room::BesideBoard) {
            self.end(out);
        }
        Some(command.into())
    }

    /// Takes up again what `command` last began, if that still holds, or else begins anew.
    pub fn open(&mut self, command: Command, begin: Begin, context: Context, out: &mut Outbox) {
        self.turn_to(out, |own, out| {
            let paused = own.paused.take_if(|it| it.command() == command);
            paused.filter(|it| it.holds(context)).or_else(|| begin(command, context, out))
        });
    }
}
