//! Controls that send an action when they are used, so that drawing only reads.

use egui::{Id, Pos2, Rect, Response, Ui};

use super::board;
use super::button::{Button, Look};
use super::layout::{GAP, columns, strip};
use crate::app::action::Action;
use crate::app::command::{Command, Situation};
use crate::app::keys;
use crate::draw::Scene;

pub struct Controls<'a> {
    pub situation: Situation<'a>,
    /// Whether the panel is under the board, and short of room.
    pub is_compact: bool,
    used: Vec<Action>,
}

impl<'a> Controls<'a> {
    pub fn new(situation: Situation<'a>) -> Self {
        Self { situation, is_compact: false, used: Vec::new() }
    }

    pub fn into_actions(self) -> Vec<Action> {
        self.used
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.used.push(action.into());
    }

    pub fn on_click(&mut self, response: &Response, action: impl Into<Action>) {
        if is_clicked(response) {
            self.send(action);
        }
    }

    /// Adds a button to the layout.
    pub fn button(&mut self, ui: &mut Ui, button: Button, action: impl Into<Action>) {
        self.on_click(&button.add(ui), action);
    }

    pub fn row_height(&self) -> f32 {
        if self.is_compact { 28.0 } else { 34.0 }
    }

    pub fn card_row_height(&self) -> f32 {
        if self.is_compact { 24.0 } else { 30.0 }
    }

    /// Adds a full-width row of equal buttons.
    pub fn row<const N: usize>(
        &mut self,
        ui: &mut Ui,
        buttons: [(Button, Action); N],
    ) -> [Response; N] {
        let mut places = columns(strip(ui, self.row_height()), N, GAP);
        buttons.map(|(button, action)| {
            let response = button.at(ui, places.next().unwrap_or(Rect::NOTHING));
            self.on_click(&response, action);
            response
        })
    }

    pub fn button_for(&self, command: Command) -> Button<'static> {
        let button = Button { name: command.label(), ..Button::new(command.short_label()) };
        button.enabled(command.is_enabled(&self.situation))
    }

    /// A command's button in `rect`.
    pub fn command_at(&mut self, ui: &Ui, rect: Rect, command: Command, look: Look) {
        self.bind(self.button_for(command).look(look).at(ui, rect), command);
    }

    /// Adds a full-width row of commands' buttons.
    pub fn commands(&mut self, ui: &mut Ui, commands: &[Command], look: Look) {
        let row = strip(ui, self.card_row_height());
        for (rect, &command) in columns(row, commands.len(), GAP).zip(commands) {
            self.command_at(ui, rect, command, look);
        }
    }

    /// Runs the command on a click, and explains it in a tooltip.
    pub fn bind(&mut self, response: Response, command: Command) {
        self.on_click(&response, command);
        let shortcut = self.shortcuts(&response.ctx, command).next();
        match (command.explanation(), shortcut) {
            (Some(text), Some(keys)) => response.on_hover_text(format!("{text} ({keys})")),
            (Some(text), None) => response.on_hover_text(text),
            (None, Some(keys)) => response.on_hover_text(keys),
            (None, None) => response,
        };
    }

    /// A command's keys on this board, in words.
    pub fn shortcuts(
        &self,
        window: &egui::Context,
        command: Command,
    ) -> impl Iterator<Item = String> {
        let highest_digit = self.situation.board.size().side() as u8;
        command
            .shortcuts()
            .map(move |it| window.format_shortcut(&keys::on_board(it, highest_digit)))
    }

    /// Shows the board in `room`, and sends what the pointer does on it.
    pub fn board(&mut self, ui: &Ui, room: Rect, scene: &Scene) {
        let events = board::show(ui, room, scene, !ui.ctx().any_popup_open());
        self.used.extend(events.into_iter().map(Action::from));
    }
}

/// Whether the control is clicked on purpose. The second half of a double click is not meant for a
/// control that the first half has just put under the pointer.
pub fn is_clicked(response: &Response) -> bool {
    const DOUBLE_CLICK_SECONDS: f64 = 0.45;
    let Some(place) = response.interact_pointer_pos().filter(|_| response.clicked()) else {
        return response.clicked();
    };
    let now = response.ctx.input(|input| input.time);
    let last: Option<(Id, Pos2, f64)> = response.ctx.data_mut(|data| {
        data.get_temp_mut_or(Id::unique("last click"), None).replace((response.id, place, now))
    });
    last.is_none_or(|(id, then_at, then)| {
        id == response.id || then_at.distance(place) > 4.0 || now - then > DOUBLE_CLICK_SECONDS
    })
}
