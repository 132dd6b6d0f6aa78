//! Cutting up the room that there is.

use egui::{Frame, Margin, Rect, Response, ScrollArea, Ui, UiBuilder, vec2};

use super::theme::palette;
use crate::app::notice::Tone;

pub const GAP: f32 = 6.0;
pub const ROUNDING: f32 = 9.0;

/// `count` equal parts of `rect`, left to right.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.width() - gap * (count - 1) as f32) / count as f32;
    let part = Rect::from_min_size(rect.min, vec2(width, rect.height()));
    (0..count).map(move |index| part.translate(vec2(index as f32 * (width + gap), 0.0)))
}

/// `count` equal parts of `rect`, top to bottom.
pub fn rows(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let turned = |rect: Rect| Rect::from_x_y_ranges(rect.y_range(), rect.x_range());
    columns(turned(rect), count, gap).map(turned)
}

/// A full-width strip of the layout.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

pub fn card(ui: &mut Ui, tone: Tone, contents: impl FnOnce(&mut Ui)) -> Response {
    let frame = Frame::new().fill(palette(ui).card_for(tone)).corner_radius(ROUNDING + 1.0);
    let card = frame.inner_margin(Margin::symmetric(14, 10)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
    card.response
}

/// A part of the window with a layout of its own.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
}

/// Takes a strip off the foot of the room. Returns the rest, and the strip.
pub fn with_foot(ui: &mut Ui, height: f32) -> (Ui, Ui) {
    let room = ui.available_rect_before_wrap();
    let (body, foot) = room.split_top_bottom_at_y(room.bottom() - height);
    (region(ui, "body", body.with_max_y(body.bottom() - GAP)), region(ui, "foot", foot))
}

/// The room for some words and for a list: one above the other or, if it is low, side by side.
pub fn two_parts(ui: &mut Ui, is_low: bool) -> (Ui, Ui) {
    let room = ui.available_rect_before_wrap();
    if !is_low {
        return with_foot(ui, (room.height() * 0.42).clamp(190.0, 320.0));
    }
    let (left, right) = room.split_left_right_at_fraction(0.56);
    (region(ui, "left", left.with_max_x(left.right() - 10.0)), region(ui, "right", right))
}

/// Fills the room, and goes back to its top whenever `subject` changes.
pub fn scrolling(ui: &mut Ui, subject: impl egui::AsIdSalt, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.id_salt(subject).show(ui, contents);
}

/// Whether this is the first of a run of frames in which `name` is asked about.
pub fn has_just_appeared(ui: &Ui, name: &str) -> bool {
    let pass = ui.ctx().cumulative_pass_nr();
    let last = ui.data_mut(|data| data.get_temp_mut_or(egui::Id::unique(name), None).replace(pass));
    last.is_none_or(|last: u64| last + 1 < pass)
}
