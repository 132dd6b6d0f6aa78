//! The F1 sheet.

use egui::{Label, RichText, Ui, vec2};
use itertools::Itertools;

use crate::app::command::{Command, SHORTCUTS};
use crate::app::widgets::Controls;
use crate::app::widgets::theme::{bold, medium};

const KEYS_WIDTH: f32 = 150.0;
const GUTTER: f32 = 28.0;

const BOARD_KEYS: [(&str, &[(&str, &str)]); 4] = [
    (
        "Entering clues",
        &[
            ("1 to 9", "Set the clue, and move on"),
            ("A to G", "10 to 16, on a large board"),
            ("0  .  Space", "Leave a blank, and move on"),
            ("Backspace", "Blank this cell, or the one before"),
            ("Delete", "Blank this cell"),
        ],
    ),
    (
        "Playing",
        &[
            ("1 to 9", "Enter the digit"),
            ("Shift+digit", "Corner mark"),
            ("Ctrl+digit", "Centre mark"),
            ("Alt+digit", "Colour"),
            ("Space", "Switch between those four"),
            ("0  Delete", "Erase"),
        ],
    ),
    (
        "Moving about",
        &[
            ("Arrows", "Select a cell, or a step of a list"),
            ("Shift+arrows", "Select more cells; or drag"),
            ("Home  End", "The ends of the row"),
            ("Double click", "Select all of that digit"),
            ("Tab", "Go to the next control"),
        ],
    ),
    (
        "Watching",
        &[
            ("Space", "Pause, or go on"),
            ("←  →", "One step back, or on"),
            ("↑  ↓  End", "Faster, slower, skip to the end"),
        ],
    ),
];

pub fn draw(ui: &mut Ui, controls: &Controls) {
    let commands: Vec<_> = SHORTCUTS.iter().map(|&(command, ..)| command).dedup().collect();
    let (of_puzzle, rest) =
        commands.split_at(commands.iter().position(|&it| it == Command::New).unwrap_or(0));
    let first = |ui: &mut Ui| {
        board_keys(ui);
        command_keys(ui, "Files and the window", rest, controls);
    };
    let second = |ui: &mut Ui| command_keys(ui, "The puzzle", of_puzzle, controls);
    if ui.available_width() < 720.0 {
        first(ui);
        return second(ui);
    }
    ui.spacing_mut().item_spacing.x = GUTTER;
    ui.columns_const(|[left, right]| (first(left), second(right)));
}

fn board_keys(ui: &mut Ui) {
    let modifier = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    for (heading, keys) in BOARD_KEYS {
        section(
            ui,
            heading,
            keys.iter().map(|&(keys, effect)| (keys.replace("Ctrl", modifier), effect)),
        );
    }
}

fn command_keys(ui: &mut Ui, heading: &str, commands: &[Command], controls: &Controls) {
    let window = ui.ctx().clone();
    section(
        ui,
        heading,
        commands.iter().map(|&it| (controls.shortcuts(&window, it).join(", "), it.label())),
    );
}

fn section<'a>(ui: &mut Ui, heading: &str, rows: impl Iterator<Item = (String, &'a str)>) {
    ui.add_space(8.0);
    ui.label(RichText::new(heading).font(bold(14.0)));
    ui.spacing_mut().item_spacing = vec2(10.0, 1.0);
    ui.spacing_mut().interact_size.y = 16.0;
    for (keys, effect) in rows {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(KEYS_WIDTH);
                ui.label(RichText::new(keys).font(medium(13.0)));
            });
            ui.add(Label::new(RichText::new(effect).size(13.0).weak()).wrap());
        });
    }
}
