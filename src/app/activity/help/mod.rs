//! The two pages of the Help menu: the keys, and About.

mod about;
mod keys;

use egui::{Align, Layout, Ui, vec2};

use super::contract::{Activity, Context, Room, Turn};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::outbox::Outbox;
use crate::app::widgets::{Button, Controls, announce, heading, scrolling};

struct HelpPage(Command);

pub fn begin(command: Command, _: Context, _: &mut Outbox) -> Option<Box<dyn Activity>> {
    Some(Box::new(HelpPage(command)))
}

impl Activity for HelpPage {
    fn command(&self) -> Command {
        self.0
    }

    fn room(&self) -> Room {
        Room::Page
    }

    fn receive(&mut self, action: Action, _: Context, _: &mut Outbox) -> Option<Action> {
        Some(action)
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        ui.horizontal(|ui| {
            announce(&heading(
                ui,
                if self.0 == Command::About { "About ninefold" } else { "Keys" },
            ));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                controls.button(ui, Button::new("Close"), Turn::Close)
            });
        });
        scrolling(ui, self.0.label(), |ui| {
            let presses = |key| ui.input(|input| input.num_presses(key) as f32);
            ui.scroll_with_delta(vec2(
                0.0,
                60.0 * (presses(egui::Key::ArrowUp) - presses(egui::Key::ArrowDown)),
            ));
            if self.0 == Command::About { about::draw(ui) } else { keys::draw(ui, controls) }
        });
    }
}
