//! The puzzle's title.

use egui::Ui;

use super::contract::{Activity, Context, Turn};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::outbox::Outbox;
use crate::app::widgets::{Button, Controls, Look, aside, has_just_appeared, heading, title_field};
use crate::game::Edit;

struct TitleForm(String);

enum TitleAction {
    Type(String),
    Set,
}

impl ActivityAction for TitleAction {}

pub fn begin(_: Command, context: Context, _: &mut Outbox) -> Option<Box<dyn Activity>> {
    Some(Box::new(TitleForm(context.session.board().title.to_string())))
}

impl Activity for TitleForm {
    fn command(&self) -> Command {
        Command::Retitle
    }

    fn receive(&mut self, action: Action, _: Context, out: &mut Outbox) -> Option<Action> {
        action.offer(|own| match own {
            TitleAction::Type(draft) => self.0 = draft,
            TitleAction::Set => {
                out.send(Turn::Close);
                out.send(Edit::Retitle(self.0.trim().to_owned()));
            }
        })
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        let label = heading(ui, "Title");
        aside(ui, "It is saved with the puzzle, and printed under it.");
        let mut draft = self.0.clone();
        let field = ui.add(title_field(&mut draft)).labelled_by(label.id);
        if has_just_appeared(ui, "title") {
            field.request_focus();
        }
        if field.changed() {
            controls.send(TitleAction::Type(draft));
        }
        if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            controls.send(TitleAction::Set);
        }
        controls.row(
            ui,
            [
                (Button::new("Set the title").look(Look::Chosen), TitleAction::Set.into()),
                (Button::new("Cancel"), Turn::Close.into()),
            ],
        );
    }
}
