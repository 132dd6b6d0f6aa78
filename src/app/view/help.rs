//! The F1 sheet.

use egui::{Frame, Id, Modal, RichText, ScrollArea, Ui, vec2};
use itertools::Itertools;

use super::View;
use super::theme::{bold, medium};
use super::widgets::{Button, aside};
use crate::app::command::{Command, SHORTCUTS};

const CLUE_KEYS: [(&str, &str); 4] = [
    ("1 to 9", "Set the clue, and move on"),
    ("0  .  Space", "Leave a blank, and move on"),
    ("Backspace", "Blank this cell, or the one before"),
    ("Delete", "Blank this cell"),
];

const PLAY_KEYS: [(&str, &str); 7] = [
    ("1 to 9", "Enter the digit"),
    ("Shift+digit", "Corner mark"),
    ("Ctrl+digit", "Centre mark"),
    ("Ctrl+Shift+digit", "Colour"),
    ("Space", "Switch between those four"),
    ("0  Delete", "Erase"),
    ("Shift+arrows", "Select more cells; or drag"),
];

const MOVING_KEYS: [(&str, &str); 4] = [
    ("Arrows", "Select a cell, or a walkthrough's step"),
    ("Space  →", "In Watch: pause, one step"),
    ("↑  ↓  End", "In Watch: faster, slower, skip to the end"),
    ("Tab", "Go to the next control"),
];

impl View<'_> {
    pub(super) fn help(&mut self, window: &egui::Context) {
        let size = (window.content_rect().size() - vec2(70.0, 80.0)).min(vec2(820.0, 760.0));
        let frame = Frame::popup(&window.global_style()).inner_margin(20.0).corner_radius(12.0);
        let sheet = Modal::new(Id::unique("help")).frame(frame).show(window, |ui| {
            ui.set_width(size.x);
            ui.horizontal(|ui| {
                ui.label(RichText::new("Keys").font(bold(20.0)));
                aside(ui, concat!("ninefold ", env!("CARGO_PKG_VERSION")));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    self.button(ui, Button::new("Close"), Command::Help);
                });
            });
            ScrollArea::vertical()
                .max_height(size.y - 40.0)
                .min_scrolled_height(size.y - 40.0)
                .show(ui, |ui| {
                    let scroll = ui.input(|input| {
                        input.num_presses(egui::Key::ArrowUp) as f32
                            - input.num_presses(egui::Key::ArrowDown) as f32
                    });
                    ui.scroll_with_delta(vec2(0.0, scroll * 60.0));
                    match size.x > 680.0 {
                        true => {
                            ui.columns_const(|[left, right]| (board_keys(left), commands(right)))
                        }
                        false => (board_keys(ui), commands(ui)),
                    };
                });
        });
        self.on_click(&sheet.backdrop_response, Command::Help);
    }
}

fn board_keys(ui: &mut Ui) {
    let modifier = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    for (heading, keys) in [
        ("Entering clues", &CLUE_KEYS[..]),
        ("Playing", &PLAY_KEYS),
        ("Moving about", &MOVING_KEYS),
    ] {
        section(
            ui,
            heading,
            keys.iter().map(|&(keys, effect)| (keys.replace("Ctrl", modifier), effect)),
        );
    }
}

fn commands(ui: &mut Ui) {
    let window = ui.ctx().clone();
    let keys = |command: Command| {
        command.shortcuts().map(|shortcut| window.format_shortcut(&shortcut)).join(", ")
    };
    let commands = SHORTCUTS.iter().map(|&(command, ..)| command).dedup();
    section(ui, "Commands", commands.map(|command| (keys(command), command.label())));
}

fn section<'a>(ui: &mut Ui, heading: &str, rows: impl Iterator<Item = (String, &'a str)>) {
    ui.add_space(6.0);
    ui.label(RichText::new(heading).font(bold(14.0)));
    egui::Grid::new(heading).min_col_width(112.0).min_row_height(16.0).spacing([12.0, 2.0]).show(
        ui,
        |ui| {
            for (keys, effect) in rows {
                ui.label(RichText::new(keys).font(medium(13.0)));
                ui.label(RichText::new(effect).size(13.0).weak());
                ui.end_row();
            }
        },
    );
}
