//! The notice on show, and what is being waited for.

use std::time::Duration;

use egui::Ui;

use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::jobs::{A_WAIT, Jobs, Kind};
use crate::app::notice::{Notice, Reply, Tone};
use crate::app::widgets::{
    Button, CORNER_ROOM, Controls, GAP, announce, aside, card, closing_cross, columns, paragraph,
    strip,
};

/// Work that ends sooner than this is never mentioned.
const NOTICEABLE: Duration = Duration::from_millis(200);

/// Tells whether there is anything to wait for.
pub fn progress(ui: &mut Ui, jobs: &Jobs, controls: &mut Controls) -> bool {
    if controls.situation.is_in_dialog {
        let text = "A file dialog is open. If you cannot see it, look behind this window.";
        card(ui, Tone::Calm, |ui| drop(paragraph(ui, text)));
        return true;
    }
    let doing = [
        (Kind::Solve, "Solving…"),
        (Kind::Open, "Getting the puzzle…"),
        (Kind::Render, "Laying it out…"),
    ];
    let Some((kind, age, text)) =
        doing.into_iter().find_map(|(kind, text)| Some((kind, jobs.age(kind)?, text)))
    else {
        return false;
    };
    if age < NOTICEABLE {
        ui.ctx().request_repaint_after(NOTICEABLE);
        return false;
    }
    card(ui, Tone::Calm, |ui| {
        announce(&paragraph(ui, jobs.progress(kind).as_deref().unwrap_or(text)));
        stop_button(ui, controls);
    });
    true
}

/// A part of the verdict's card, once the search has kept a person waiting.
pub fn search_for_the_typo(ui: &mut Ui, jobs: &Jobs, controls: &mut Controls) {
    match jobs.age(Kind::Diagnose).map(|age| A_WAIT.checked_sub(age)) {
        None => {}
        Some(Some(left)) => ui.ctx().request_repaint_after(left),
        Some(None) => {
            announce(&aside(ui, "Looking for the typo…"));
            stop_button(ui, controls);
        }
    }
}

pub fn stop_button(ui: &mut Ui, controls: &mut Controls) {
    choices(ui, ["Stop"].into_iter(), controls, |_| Command::Cancel.into());
}

pub fn notice(ui: &mut Ui, notice: &Notice, controls: &mut Controls) {
    if notice.is_a_remark() {
        return announce(&aside(ui, &notice.text));
    }
    let card = card(ui, notice.tone, |ui| {
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - CORNER_ROOM);
            announce(&paragraph(ui, &notice.text));
        });
        let labels = notice.choices.iter().map(|&(label, _)| label);
        choices(ui, labels, controls, |index| Reply::Choose(index).into());
    });
    controls.on_click(&closing_cross(ui, card.rect, "Dismiss"), Reply::Dismiss);
}

/// A card's buttons end at its right. So when one choice is followed by a card with only the other,
/// as Show where is by Rewind, that one does not slide under the pointer.
fn choices<'a>(
    ui: &mut Ui,
    labels: impl Iterator<Item = &'a str>,
    controls: &mut Controls,
    action: impl Fn(usize) -> Action,
) {
    let (labels, height): (Vec<_>, _) = (labels.enumerate().collect(), controls.card_row_height());
    for pair in labels.chunks(2) {
        let row = strip(ui, height);
        let places: Vec<_> = match pair {
            [(_, long)] if long.len() > 12 => vec![row],
            _ => columns(row, 2, GAP).skip(2 - pair.len()).collect(),
        };
        for (rect, &(index, label)) in places.into_iter().zip(pair) {
            controls.on_click(&Button::new(label).at(ui, rect), action(index));
        }
    }
}
