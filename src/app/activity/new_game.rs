//! The front door: the card of an empty board, and the levels that New game unfolds on it.

use egui::{Ui, vec2};

use super::contract::{Activity, Context, Room, Turn};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::notice::Tone;
use crate::app::outbox::Outbox;
use crate::app::widgets::{
    Controls, GAP, Look, announce, aside, card, closing_cross, columns, has_just_appeared, heading,
    paragraph, paragraph_height, row, strip,
};
use crate::app::words::one_line;
use crate::logic::Level;

struct NewGame;

pub fn begin(_: Command, _: Context, _: &mut Outbox) -> Option<Box<dyn Activity>> {
    Some(Box::new(NewGame))
}

impl Activity for NewGame {
    fn command(&self) -> Command {
        Command::NewGame
    }

    fn room(&self) -> Room {
        Room::Card
    }

    fn lets_edit(&self) -> bool {
        true
    }

    fn receive(&mut self, action: Action, _: Context, _: &mut Outbox) -> Option<Action> {
        Some(action)
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        let card = door(ui, true, controls, levels);
        controls.on_click(&closing_cross(ui, card, "Close"), Turn::Close);
    }
}

/// The card of an empty board.
pub fn front_door(ui: &mut Ui, Context { files, .. }: Context, controls: &mut Controls) {
    door(ui, false, controls, |ui, controls| {
        controls.commands(ui, &[Command::EditRules], Look::Quiet);
    });
    if let Some(game) = files.my_puzzles().game_to_continue() {
        let text = format!("Continue {}\n{}", one_line(&game.name), game.progress);
        controls.on_click(&row(ui, &text, false, [14.0, 8.0]), game.action);
    }
    if !controls.is_compact {
        let can = files.abilities();
        let paste = if can.pastes_pictures { "text or a screenshot" } else { "text" };
        let open = if can.drops_files { "Open or drop" } else { "Open" };
        aside(ui, format!("{open} a file or a photo, or paste {paste}. It may be half done."));
    }
}

/// The three ways in, which stand in the same place whether or not the levels show under them.
fn door(
    ui: &mut Ui,
    shows_levels: bool,
    controls: &mut Controls,
    foot: impl FnOnce(&mut Ui, &mut Controls),
) -> egui::Rect {
    let texts = match controls.is_compact {
        true => ["Type them, or use the pad.", "Choose a level."],
        false => [
            "Type them row by row, with 0 for a blank. Or click a cell, then a digit.",
            "Choose a level, or today's puzzle, which is the same for everyone.",
        ],
    };
    let card = card(ui, Tone::Calm, |ui| {
        ui.spacing_mut().item_spacing.y = if controls.is_compact { 3.0 } else { GAP };
        announce(&heading(ui, if shows_levels { "New game" } else { "Enter the clues" }));
        let height = texts.map(|text| paragraph_height(ui, text)).into_iter().fold(0.0, f32::max);
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            ui.set_min_height(height);
            paragraph(ui, texts[usize::from(shows_levels)]);
        });
        let ways = [Command::Open, Command::Paste, Command::NewGame];
        for (rect, command) in columns(strip(ui, controls.card_row_height()), 3, GAP).zip(ways) {
            let is_open = shows_levels && command == Command::NewGame;
            controls.command_at(
                ui,
                rect,
                command,
                if is_open { Look::Chosen } else { Look::Plain },
            );
        }
        foot(ui, controls);
    });
    card.rect
}

fn levels(ui: &mut Ui, controls: &mut Controls) {
    if !controls.is_compact {
        ui.separator();
    }
    let rows = [(); 2].map(|()| strip(ui, controls.card_row_height()));
    let places = rows.into_iter().flat_map(|row| columns(row, 3, GAP));
    let games = Level::ALL.map(Command::Generate).into_iter().chain([Command::Today]);
    for (index, (rect, game)) in places.zip(games).enumerate() {
        let response = controls.button_for(game).at(ui, rect);
        if index == 0 && has_just_appeared(ui, "levels") {
            response.request_focus();
        }
        controls.bind(response, game);
    }
    controls.commands(ui, &[Command::ChooseNewPuzzle], Look::Quiet);
}
