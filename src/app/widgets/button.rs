//! Buttons, alone and as a choice among a few.

use egui::{Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::layout::{ROUNDING, columns, strip};
use super::text::{aside, centred, fitted};
use super::theme::{bold, medium, mix, palette};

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
    /// For one whose name changes while it stays the same button, and so keeps the keyboard.
    pub id: Option<&'a str>,
    pub look: Look,
    pub size: f32,
    pub enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, name: text, id: None, look: Look::Plain, size: 13.5, enabled: true }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.look(Look::Chosen) } else { self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Draws it in `rect`, taking no room from the layout.
    pub fn at(self, ui: &Ui, rect: Rect) -> Response {
        let palette = palette(ui);
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.scope_id().with(self.id.unwrap_or(self.name)), sense);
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
    choices: &[(impl AsRef<str>, T)],
    current: T,
) -> Option<T> {
    let palette = palette(ui);
    ui.painter().rect_filled(rect, ROUNDING + 1.0, palette.track);
    let texts: Vec<_> = choices.iter().map(|(text, _)| text.as_ref()).collect();
    let (places, size) = share_out(ui, rect.shrink(3.0), &texts);
    let mut clicked = None;
    for (rect, (text, choice)) in places.into_iter().zip(choices) {
        let (text, choice) = (text.as_ref(), *choice);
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

/// A place for each text, and the size of their type. The places are equal, unless that would make
/// the type small.
fn share_out(ui: &Ui, rect: Rect, texts: &[&str]) -> (Vec<Rect>, f32) {
    let (painter, count) = (ui.painter(), texts.len() as f32);
    let size_for = |text: &str, room: f32| fitted(painter, text, bold(14.0), room).size;
    let size = texts.iter().map(|it| size_for(it, rect.width() / count - 6.0)).fold(14.0, f32::min);
    if size >= 12.5 {
        return (columns(rect, texts.len(), 0.0).collect(), size);
    }
    let size = size_for(&texts.concat(), rect.width() - 10.0 * count).min(13.0);
    let width =
        |text: &str| painter.layout_no_wrap(text.into(), bold(size), Color32::PLACEHOLDER).size().x;
    let padding = (rect.width() - texts.iter().map(|it| width(it)).sum::<f32>()) / count;
    let mut rest = rect;
    let places = texts.iter().map(|text| {
        let own;
        (own, rest) = rest.split_left_right_at_x(rest.left() + width(text) + padding);
        own
    });
    (places.collect(), size)
}

/// A question of a form, with its answers side by side.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    question: &str,
    value: &mut T,
    choices: &[(impl AsRef<str>, T)],
) {
    ui.push_id(question, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        aside(ui, question);
        let rect = strip(ui, 32.0);
        *value = segments(ui, rect, choices, *value).unwrap_or(*value);
    });
}
