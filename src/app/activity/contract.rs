//! What the window asks of an activity, and what an activity can see of the window.

use std::time::{Duration, Instant};

use egui::Ui;

use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::files::Files;
use crate::app::notice::Status;
use crate::app::outbox::Outbox;
use crate::app::session::Session;
use crate::app::widgets::Controls;
use crate::draw::Scene;

/// The rest of the window, to read. An activity changes it only through the outbox.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub session: &'a Session,
    pub files: &'a Files,
}

/// Each activity's `begin`. One that cannot begin tells why, and returns `None`.
pub type Begin = fn(Command, Context, &mut Outbox) -> Option<Box<dyn Activity>>;

/// What an activity takes of the window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Room {
    /// The card's place. The panel's buttons and its pad stay.
    Card,
    /// That, and half of the board's place, which it keeps while another has the card.
    BesideBoard,
    Panel,
    Page,
}

impl Room {
    pub fn leaves_the_buttons(self) -> bool {
        matches!(self, Self::Card | Self::BesideBoard)
    }
}

/// What stands in the pad's place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PadUse {
    Digits,
    /// 0 to 9 on any board, and a key with this name that ends the number.
    Figures(&'static str),
    /// What [`Activity::draw_over_pad`] draws.
    Covered,
}

pub enum Turn {
    Close,
    To(Box<dyn Activity>),
}

impl ActivityAction for Turn {}

pub trait Activity: Send {
    /// The command that begins it, and that closes it again.
    fn command(&self) -> Command;

    /// Whether it gives this command a meaning of its own, whatever the state of the person's board.
    fn takes(&self, _: Command) -> bool {
        false
    }

    /// Gives back what is not for it.
    fn receive(&mut self, action: Action, context: Context, out: &mut Outbox) -> Option<Action>;

    fn draw(&self, ui: &mut Ui, context: Context, controls: &mut Controls);

    fn room(&self) -> Room {
        Room::Panel
    }

    /// Whether it has something for the card just now. If not, the card shows the status.
    fn has_message(&self, _: Context) -> bool {
        true
    }

    /// What the status says, given what it would say otherwise.
    fn status(&self, own: Status, _: Context) -> Status {
        own
    }

    /// Draws what follows the status, while that has the card.
    fn draw_details(&self, _: &mut Ui, _: Context, _: &mut Controls) {}

    /// Draws one row of controls under the card's room, where no message moves them.
    fn draw_toolbar(&self, _: &mut Ui, _: Context, _: &mut Controls) {}

    /// What the Hint button says while this is in hand.
    fn hint_label(&self) -> Option<&'static str> {
        None
    }

    fn pad_use(&self, _: Context) -> PadUse {
        PadUse::Digits
    }

    fn draw_over_pad(&self, _: &mut Ui, _: &mut Controls) {}

    /// What the board shows, given what it would show otherwise.
    fn scene(&self, own: Scene) -> Scene {
        own
    }

    /// Draws what is in the board's place.
    fn draw_stage(&self, ui: &mut Ui, scene: &Scene, controls: &mut Controls) {
        controls.board(ui, ui.max_rect(), scene);
    }

    /// Whether keys and commands still edit the person's own board.
    fn lets_edit(&self) -> bool {
        false
    }

    /// Whether it still makes sense, now that the board has changed.
    fn holds(&self, _: Context) -> bool {
        false
    }

    /// Whether, once closed, its command should bring it back as it was, for as long as it holds.
    fn can_resume(&self) -> bool {
        false
    }

    /// Does what has fallen due, and says when to look again.
    fn tick(&mut self, _now: Instant) -> Option<Duration> {
        None
    }
}
