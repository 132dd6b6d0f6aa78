//! The status card.

use egui::{Align, Layout, Rect, Response, RichText, Stroke, Ui, vec2};

use super::button::{Button, Look};
use super::layout::card;
use super::text::{announce, centred, cross, paragraph};
use super::theme::{bold, palette};
use crate::app::notice::{Status, Tone};

/// What a card keeps free at the right of its first line, for [`closing_cross`].
pub const CORNER_ROOM: f32 = 16.0;

/// `corner` fills its top right, and `foot` adds lines under the detail.
pub fn status_card(
    ui: &mut Ui,
    status: &Status,
    corner: impl FnOnce(&mut Ui),
    foot: impl FnOnce(&mut Ui),
) -> Response {
    let ink = palette(ui).ink_for(status.tone);
    card(ui, status.tone, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
        ui.horizontal(|ui| {
            ui.set_min_height(24.0);
            sign(ui, status.tone, ink);
            let size = if ui.available_width() < 225.0 { 15.0 } else { 17.0 };
            announce(&ui.label(RichText::new(status.heading).font(bold(size)).color(ink)));
            ui.with_layout(Layout::right_to_left(Align::Center), corner);
        });
        announce(&paragraph(ui, &status.detail));
        foot(ui);
    })
}

/// The button that closes a card, in the same corner of every card.
pub fn closing_cross(ui: &Ui, card: Rect, name: &str) -> Response {
    let corner = Rect::from_center_size(card.right_top() + vec2(-16.0, 20.0), vec2(24.0, 24.0));
    let response = Button { name, ..Button::new("") }.look(Look::Quiet).at(ui, corner);
    cross(ui.painter(), corner.center(), 4.0, Stroke::new(1.4, palette(ui).soft_ink));
    response
}

/// The tone as a shape, for those who cannot tell it by colour.
fn sign(ui: &mut Ui, tone: Tone, ink: egui::Color32) {
    if tone == Tone::Calm {
        return;
    }
    let centre = ui.allocate_space(vec2(14.0, 24.0)).1.center();
    let (painter, pen) = (ui.painter(), Stroke::new(2.0, ink));
    match tone {
        Tone::Good => drop(painter.line(
            [vec2(-5.5, 0.0), vec2(-1.5, 4.0), vec2(5.5, -4.5)].map(|to| centre + to).into(),
            pen,
        )),
        Tone::Bad => cross(painter, centre, 4.5, pen),
        _ => drop(centred(painter, centre, "?", bold(17.0), ink)),
    }
}
