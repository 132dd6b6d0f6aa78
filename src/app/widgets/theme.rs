//! Colours and type, light and dark.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2,
};

use super::board::colour;
use crate::app::notice::Tone;
use crate::draw::{self, Weight};
use crate::grid::Digit;

/// The board's colours, and those of the controls round it.
pub struct UiPalette {
    pub page: Color32,
    pub cell: Color32,
    pub ink: Color32,
    pub soft_ink: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub suspect: Color32,
    pub control: Color32,
    pub control_edge: Color32,
    pub track: Color32,
    board: &'static draw::Palette,
}

static LIGHT: UiPalette = UiPalette::around(&draw::LIGHT, [0xFFFFFF, 0xD8DCE4, 0xDEE1E8]);
static DARK: UiPalette = UiPalette::around(&draw::DARK, [0x242932, 0x39404C, 0x333946]);

impl UiPalette {
    const fn around(board: &'static draw::Palette, [control, edge, track]: [u32; 3]) -> Self {
        Self {
            page: colour(board.page),
            cell: colour(board.cell),
            ink: colour(board.ink),
            soft_ink: colour(board.soft_ink),
            accent: colour(board.accent),
            on_accent: colour(board.on_accent),
            good: colour(board.good),
            bad: colour(board.bad),
            suspect: colour(board.suspect),
            control: colour(draw::Colour::hex(control)),
            control_edge: colour(draw::Colour::hex(edge)),
            track: colour(draw::Colour::hex(track)),
            board,
        }
    }

    pub fn of(theme: egui::Theme) -> &'static Self {
        match theme {
            egui::Theme::Light => &LIGHT,
            egui::Theme::Dark => &DARK,
        }
    }

    pub fn ink_for(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Calm => self.ink,
            Tone::Good => self.good,
            Tone::Doubt => self.suspect,
            Tone::Bad => self.bad,
        }
    }

    pub fn card_for(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Calm => mix(self.page, self.track, 0.55),
            Tone::Doubt => mix(self.cell, AMBER, 0.16),
            _ => mix(self.cell, self.ink_for(tone), 0.11),
        }
    }

    pub fn cell_colour(&self, number: Digit) -> Color32 {
        colour(self.board.cell_colour(number))
    }
}

pub const AMBER: Color32 = colour(draw::AMBER);

pub fn palette(ui: &egui::Ui) -> &'static UiPalette {
    UiPalette::of(ui.ctx().theme())
}

pub fn mix(under: Color32, over: Color32, amount: f32) -> Color32 {
    under.lerp_to_gamma(over, amount)
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn medium(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("medium".into()))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn install(context: &egui::Context) {
    let mut definitions = FontDefinitions::empty();
    for (name, bytes, family) in [
        ("regular", Weight::Regular.font_file(), FontFamily::Proportional),
        ("regular", Weight::Regular.font_file(), FontFamily::Monospace),
        ("medium", Weight::Medium.font_file(), medium(1.0).family),
        ("bold", Weight::Bold.font_file(), bold(1.0).family),
    ] {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        definitions.families.insert(family, vec![name.into()]);
    }
    context.set_fonts(definitions);
    for theme in [egui::Theme::Light, egui::Theme::Dark] {
        context.style_mut_of(theme, |style| restyle(style, UiPalette::of(theme)));
    }
}

fn restyle(style: &mut egui::Style, palette: &UiPalette) {
    style.text_styles.insert(TextStyle::Body, regular(14.0));
    style.text_styles.insert(TextStyle::Button, regular(14.0));
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.extra_text_line_spacing = 2.0;
    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 5.0, ..egui::style::ScrollStyle::solid() };
    style.spacing.scroll.foreground_color = false;

    let visuals = &mut style.visuals;
    let edge = Stroke::new(1.0, palette.control_edge);
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.control;
    visuals.window_stroke = edge;
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.extreme_bg_color = palette.page;
    visuals.text_edit_bg_color = Some(palette.control);
    visuals.weak_text_color = Some(palette.soft_ink);
    visuals.selection.bg_fill = mix(palette.control, palette.accent, 0.3);
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    let widgets = &mut visuals.widgets;
    for state in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        state.fg_stroke = Stroke::new(1.5, palette.ink);
        state.bg_stroke = edge;
        state.bg_fill = mix(palette.track, palette.soft_ink, 0.3);
        state.weak_bg_fill = palette.track;
        state.corner_radius = CornerRadius::same(6);
        state.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour: Color32| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn text_stands_out_from_whatever_is_behind_it() {
        for palette in [&LIGHT, &DARK] {
            for tone in [Tone::Calm, Tone::Good, Tone::Doubt, Tone::Bad] {
                for ink in [palette.ink_for(tone), palette.soft_ink, palette.accent] {
                    assert!(contrast(ink, palette.card_for(tone)) >= 4.5, "{ink:?} on {tone:?}");
                }
            }
            assert!(contrast(palette.soft_ink, palette.track) >= 4.5);
            assert!(contrast(palette.on_accent, palette.accent) >= 4.5);
        }
    }

    #[test]
    fn big_digits_stand_out_from_every_cell_colour() {
        for palette in [&LIGHT, &DARK] {
            for fill in Digit::all().map(|number| palette.cell_colour(number)) {
                for ink in
                    [palette.ink, colour(palette.board.player_ink), palette.accent, palette.bad]
                {
                    assert!(contrast(ink, fill) >= 3.0, "{ink:?} on {fill:?}");
                }
            }
        }
    }
}
