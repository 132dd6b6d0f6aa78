//! The few controls that the panel is built from.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Frame, Margin, Painter, Pos2, Rect, Response, RichText, Role,
    ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::theme::{Palette, bold, medium, mix, regular};
use crate::app::notice::Tone;

pub const GAP: f32 = 6.0;
pub const ROUNDING: f32 = 9.0;

pub fn palette(ui: &Ui) -> &'static Palette {
    Palette::of(ui.ctx().theme())
}

/// `count` equal parts of `rect`, left to right.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.width() - gap * (count - 1) as f32) / count as f32;
    let part = Rect::from_min_size(rect.min, vec2(width, rect.height()));
    (0..count).map(move |index| part.translate(vec2(index as f32 * (width + gap), 0.0)))
}

/// A full-width strip of the layout.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Digits or capitals centred on their own height, rather than on the line's.
pub fn centred(
    painter: &Painter,
    centre: Pos2,
    text: impl ToString,
    font: FontId,
    ink: Color32,
) -> Rect {
    const INTER_CAP_HEIGHT: f32 = 0.727;
    let cap_height = font.size * INTER_CAP_HEIGHT;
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    /// Plain, and the current one of its group.
    Chosen,
    /// Only its text, in the accent.
    Quiet,
}

pub struct Button<'a> {
    pub text: &'a str,
    /// What a screen reader calls it.
    pub name: &'a str,
    pub look: Look,
    pub size: f32,
    pub enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, name: text, look: Look::Plain, size: 13.5, enabled: true }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Draws it in `rect`, taking no room from the layout.
    pub fn at(self, ui: &Ui, rect: Rect) -> Response {
        let palette = palette(ui);
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.scope_id().with(self.name), sense);
        response.widget_info(|| match self.look {
            Look::Chosen => WidgetInfo::selected(Role::Button, self.enabled, true, self.name),
            _ => WidgetInfo::labeled(Role::Button, self.enabled, self.name),
        });
        let (fill, edge, ink) = match self.look {
            Look::Primary => (palette.accent, palette.accent, palette.on_accent),
            Look::Plain => (palette.control, palette.control_edge, palette.ink),
            Look::Chosen => {
                (mix(palette.control, palette.accent, 0.1), palette.accent, palette.accent)
            }
            Look::Quiet => (Color32::TRANSPARENT, Color32::TRANSPARENT, palette.accent),
        };
        let mut painter = ui.painter().clone();
        if !self.enabled {
            painter.multiply_opacity(0.45);
        }
        painter.rect(rect, ROUNDING, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        if self.enabled {
            feedback(
                ui,
                &response,
                if self.look == Look::Primary { palette.ink } else { palette.accent },
            );
        }
        let font = if self.look == Look::Primary { bold(self.size) } else { medium(self.size) };
        centred(
            &painter,
            rect.center(),
            self.text,
            fitted(&painter, self.text, font, rect.width() - 8.0),
            ink,
        );
        response
    }

    /// Adds it to the layout, as wide as its text.
    pub fn add(self, ui: &mut Ui) -> Response {
        let text =
            ui.painter().layout_no_wrap(self.text.into(), medium(self.size), Color32::PLACEHOLDER);
        let padding = if self.look == Look::Quiet { 10.0 } else { 24.0 };
        let (_, rect) = ui.allocate_space(vec2(text.size().x + padding, 28.0));
        self.at(ui, rect)
    }
}

/// Shows that a control is pointed at, pressed, or has the keyboard.
pub fn feedback(ui: &Ui, response: &Response, tint: Color32) {
    if response.hovered() {
        let strength = if response.is_pointer_button_down_on() { 0.18 } else { 0.08 };
        ui.painter().rect_filled(response.rect, ROUNDING, tint.gamma_multiply(strength));
    }
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            ROUNDING,
            Stroke::new(2.0, tint),
            StrokeKind::Inside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// One choice among a few, side by side on a track. Returns the one clicked.
pub fn segments<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    choices: &[(&str, T)],
    current: T,
) -> Option<T> {
    let palette = palette(ui);
    ui.painter().rect_filled(rect, ROUNDING + 1.0, palette.track);
    let room = (rect.width() - 6.0) / choices.len() as f32 - 6.0;
    let size = choices
        .iter()
        .map(|(text, _)| fitted(ui.painter(), text, bold(14.0), room).size)
        .fold(14.0, f32::min);
    let mut clicked = None;
    for (rect, &(text, choice)) in columns(rect.shrink(3.0), choices.len(), 0.0).zip(choices) {
        let response = ui.interact(rect, ui.scope_id().with(("segment", text)), Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, choice == current, text));
        let (font, ink) = match choice == current {
            true => (bold(size), palette.ink),
            false => (medium(size), palette.soft_ink),
        };
        if choice == current {
            ui.painter().rect_filled(rect, ROUNDING - 1.0, palette.control);
        }
        feedback(ui, &response, palette.accent);
        centred(ui.painter(), rect.center(), text, font, ink);
        clicked = clicked.or(response.clicked().then_some(choice));
    }
    clicked
}

pub fn card(ui: &mut Ui, tone: Tone, contents: impl FnOnce(&mut Ui)) -> Response {
    let frame = Frame::new().fill(palette(ui).card_for(tone)).corner_radius(ROUNDING + 1.0);
    let card = frame.inner_margin(Margin::symmetric(14, 10)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
    card.response
}

pub fn paragraph(ui: &mut Ui, text: impl AsRef<str>) -> Response {
    prose(ui, text.as_ref(), 14.0, palette(ui).ink)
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

/// So that a line never breaks between "row" and its number.
fn kept_together(text: &str) -> String {
    let mut text = text.to_owned();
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

/// A clickable line of a list. Its text wraps between the insets, which are the caller's to fill.
pub fn row(ui: &mut Ui, text: &str, chosen: bool, [left, right]: [f32; 2]) -> Response {
    let palette = palette(ui);
    let galley = ui.painter().layout(
        kept_together(text),
        regular(13.5),
        palette.ink,
        ui.available_width() - left - right,
    );
    let size = vec2(ui.available_width(), galley.size().y + 14.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, text));
    let (fill, edge) = match chosen {
        true => (mix(palette.control, palette.accent, 0.1), palette.accent),
        false => (palette.control, palette.control_edge),
    };
    ui.painter().rect(rect, ROUNDING, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    feedback(ui, &response, palette.accent);
    ui.painter().galley(rect.min + vec2(left, 7.0), galley, palette.ink);
    response
}

/// One line of a long list: a text that is cut to fit, and a note at its right.
pub fn line(ui: &mut Ui, height: f32, text: &str, note: &str, chosen: bool) -> Response {
    let palette = palette(ui);
    // Lines take no focus: the keys that move through a list work from anywhere.
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, text));
    if chosen {
        ui.painter().rect_filled(rect, ROUNDING, mix(palette.page, palette.accent, 0.16));
    }
    feedback(ui, &response, palette.accent);
    let inner = rect.shrink2(vec2(10.0, 0.0));
    let note = ui.painter().text(
        inner.right_center(),
        Align2::RIGHT_CENTER,
        note,
        regular(12.5),
        palette.soft_ink,
    );
    let font = if chosen { bold(13.5) } else { regular(13.5) };
    let mut job = LayoutJob::simple_singleline(text.into(), font, palette.ink);
    job.wrap = TextWrapping::truncate_at_width(note.left() - inner.left() - GAP);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        inner.left_center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        palette.ink,
    );
    response
}

/// Scrolls a list of equal lines to `index` whenever that changes.
pub fn scroll_to_row(ui: &Ui, list: ScrollArea, index: usize, height: f32) -> ScrollArea {
    let shown = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(ui.scope_id().with("row"), usize::MAX), index)
    });
    match shown == index {
        true => list,
        false => list.vertical_scroll_offset(
            index.saturating_sub(1) as f32 * (height + ui.spacing().item_spacing.y),
        ),
    }
}
