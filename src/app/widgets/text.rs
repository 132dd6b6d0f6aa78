//! Words on the screen, and for a screen reader.

use egui::{Color32, FontId, Painter, Pos2, Rect, Response, RichText, Stroke, Ui, vec2};

use super::theme::{bold, palette};
use crate::draw::DIGIT_HEIGHT;

/// Digits or capitals centred on their own height, rather than on the line's.
pub fn centred(
    painter: &Painter,
    centre: Pos2,
    text: impl ToString,
    font: FontId,
    ink: Color32,
) -> Rect {
    let cap_height = font.size * DIGIT_HEIGHT as f32;
    let galley = painter.layout_no_wrap(text.to_string(), font, ink);
    let first_row = galley.rows.first();
    let baseline =
        first_row.and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y)).unwrap_or(0.0);
    let corner = centre + vec2(-galley.size().x / 2.0, cap_height / 2.0 - baseline);
    let rect = Rect::from_center_size(centre, vec2(galley.size().x, cap_height));
    painter.galley(corner, galley, ink);
    rect
}

/// The size at which `text` fits `width`, no larger than the font's own.
pub fn fitted(painter: &Painter, text: &str, font: FontId, width: f32) -> FontId {
    let natural = painter.layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER).size().x;
    FontId { size: (font.size * (width / natural).min(1.0) * 2.0).floor() / 2.0, ..font }
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).font(bold(17.0))).truncate())
}

pub fn paragraph(ui: &mut Ui, text: impl AsRef<str>) -> Response {
    prose(ui, text.as_ref(), 14.0, palette(ui).ink)
}

/// The height that [`paragraph`] would take.
pub fn paragraph_height(ui: &Ui, text: &str) -> f32 {
    let text = egui::WidgetText::from(RichText::new(kept_together(text)).size(14.0));
    let wrap = Some(egui::TextWrapMode::Wrap);
    text.into_galley(ui, wrap, ui.available_width(), egui::TextStyle::Body).size().y
}

/// A paragraph that matters less.
pub fn aside(ui: &mut Ui, text: impl AsRef<str>) -> Response {
    prose(ui, text.as_ref(), 13.0, palette(ui).soft_ink)
}

fn prose(ui: &mut Ui, text: &str, size: f32, ink: Color32) -> Response {
    let response =
        ui.add(egui::Label::new(RichText::new(kept_together(text)).size(size).color(ink)).wrap());
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(text));
    response
}

/// So that a line never breaks between "row" and its number, or within "9 − 4 = 5". A sum may be
/// longer than a line, so it can still break after a plus.
pub(super) fn kept_together(text: &str) -> String {
    let mut text = text
        .replace(" − ", "\u{A0}−\u{A0}")
        .replace(" = ", "\u{A0}=\u{A0}")
        .replace(" + ", "\u{A0}+ ");
    for word in ["row", "Row", "column"] {
        for digit in 1..=9 {
            text = text.replace(&format!("{word} {digit}"), &format!("{word}\u{A0}{digit}"));
        }
    }
    text
}

/// Has a screen reader say this text whenever it changes.
pub fn announce(response: &Response) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// A letter on a disc, which ties a cell to a row of the panel.
pub fn badge(ui: &Ui, centre: Pos2, radius: f32, letter: char) {
    let palette = palette(ui);
    ui.painter().circle_filled(centre, radius, palette.suspect);
    centred(ui.painter(), centre, letter, bold((radius * 1.25).round()), palette.on_accent);
}

pub fn cross(painter: &Painter, centre: Pos2, reach: f32, pen: Stroke) {
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        painter.line_segment([centre - arm, centre + arm], pen);
    }
}

/// Fades what is in `rect`, and draws a line through it.
pub fn cross_out(ui: &Ui, rect: Rect) {
    let palette = palette(ui);
    ui.painter().rect_filled(rect.shrink(2.0), 7.0, palette.page.gamma_multiply(0.5));
    ui.painter().hline(rect.shrink(7.0).x_range(), rect.center().y, Stroke::new(1.4, palette.bad));
}

pub fn title_field(title: &mut String) -> egui::TextEdit<'_> {
    const LONGEST: usize = 200;
    egui::TextEdit::singleline(title).char_limit(LONGEST).desired_width(f32::INFINITY).margin(7.0)
}
