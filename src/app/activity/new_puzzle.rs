//! Asking for a new puzzle of any size and rules.

use egui::Ui;

use super::contract::{Activity, Context, Turn};
use super::recipe::{choose_level, choose_recipe};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::files::Open;
use crate::app::notice::Tone;
use crate::app::outbox::Outbox;
use crate::app::widgets::{
    Button, Controls, Look, announce, card, heading, paragraph, scrolling, with_foot,
};
use crate::generate::Recipe;
use crate::logic::Level;

#[derive(Clone, Copy, PartialEq)]
struct NewPuzzle {
    recipe: Recipe,
    level: Level,
}

/// The form, filled in anew.
impl ActivityAction for NewPuzzle {}

pub fn begin(
    _: Command,
    Context { session, .. }: Context,
    _: &mut Outbox,
) -> Option<Box<dyn Activity>> {
    let level = session.workspace().document().level.unwrap_or(Level::Easy);
    Some(Box::new(NewPuzzle { recipe: Recipe::of(session.board().rules()), level }))
}

impl Activity for NewPuzzle {
    fn command(&self) -> Command {
        Command::ChooseNewPuzzle
    }

    fn receive(&mut self, action: Action, _: Context, _: &mut Outbox) -> Option<Action> {
        action.offer(|form| *self = form)
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        let (mut form, check) = (*self, self.recipe.check(self.level));
        let (mut body, mut foot) = with_foot(ui, controls.row_height());
        scrolling(&mut body, (), |ui| {
            heading(ui, "New game");
            choose_recipe(ui, &mut form.recipe);
            choose_level(ui, "Level", &mut form.level);
            if let Err(why) = &check {
                card(ui, Tone::Doubt, |ui| announce(&paragraph(ui, why.to_string())));
            }
        });
        if form != *self {
            controls.send(form);
        }
        controls.row(
            &mut foot,
            [
                (
                    Button::new("Make it").look(Look::Chosen).enabled(check.is_ok()),
                    Open::Generated(self.recipe, self.level).into(),
                ),
                (Button::new("Cancel"), Turn::Close.into()),
            ],
        );
    }
}
