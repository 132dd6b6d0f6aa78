//! The notice on show, and what is being waited for.

use std::time::Duration;

use egui::{Rect, Stroke, Ui, vec2};

use crate::app::command::Command;
use crate::app::jobs::{Jobs, Kind};
use crate::app::notice::{Notice, Reply};
use crate::app::widgets::{
    Button, Controls, Look, announce, aside, card, cross, palette, paragraph,
};

/// Work that ends sooner than this is never mentioned.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub fn progress(ui: &mut Ui, jobs: &Jobs, controls: &mut Controls) {
    if controls.situation.is_in_dialog {
        aside(ui, "A file dialog is open. If you cannot see it, look behind this window.");
    }
    let doing = [
        (Kind::Solve, "Solving…"),
        (Kind::Open, "Getting the puzzle…"),
        (Kind::Render, "Laying it out…"),
    ];
    let Some((age, text)) =
        doing.into_iter().find_map(|(kind, text)| Some((jobs.age(kind)?, text)))
    else {
        return;
    };
    if age < NOTICEABLE {
        return ui.ctx().request_repaint_after(NOTICEABLE);
    }
    ui.horizontal(|ui| {
        ui.set_min_height(28.0);
        announce(&aside(ui, text));
        controls.button(ui, Button::new("Stop").look(Look::Quiet), Command::Cancel);
    });
}

pub fn notice(ui: &mut Ui, notice: &Notice, controls: &mut Controls) {
    if notice.is_a_remark() {
        return announce(&aside(ui, &notice.text));
    }
    let card = card(ui, notice.tone, |ui| {
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - 14.0);
            announce(&paragraph(ui, &notice.text));
        });
        if !notice.choices.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for (index, (label, _)) in notice.choices.iter().enumerate() {
                    controls.button(ui, Button::new(label), Reply::Choose(index));
                }
            });
        }
    });
    let corner =
        Rect::from_center_size(card.rect.right_top() + vec2(-16.0, 18.0), vec2(24.0, 24.0));
    let dismiss = Button { name: "Dismiss", ..Button::new("") }.look(Look::Quiet);
    controls.on_click(&dismiss.at(ui, corner), Reply::Dismiss);
    cross(ui.painter(), corner.center(), 4.0, Stroke::new(1.4, palette(ui).soft_ink));
}
