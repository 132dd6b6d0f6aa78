//! The lines of a list.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::button::feedback;
use super::layout::{GAP, ROUNDING};
use super::text::kept_together;
use super::theme::{bold, mix, palette, regular};

const LINE: f32 = 26.0;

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
fn line(ui: &mut Ui, text: &str, note: &str, chosen: bool) -> Response {
    let palette = palette(ui);
    // Lines take no focus: the keys that move through a list work from anywhere.
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), LINE), Sense::CLICK);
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

/// Fills the room with a list of any length, scrolled to its chosen line whenever that changes.
/// `words` gives the text and the note of each line in view. Returns the one clicked.
pub fn lines(
    ui: &mut Ui,
    count: usize,
    chosen: usize,
    mut words: impl FnMut(usize) -> (String, String),
) -> Option<usize> {
    const SPACING: f32 = 2.0;
    ui.spacing_mut().item_spacing.y = SPACING;
    let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    let id = ui.scope_id().with("chosen line");
    if ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(chosen)) != Some(chosen) {
        let above = (ui.available_height() - LINE) / 2.0;
        area = area.vertical_scroll_offset((chosen as f32 * (LINE + SPACING) - above).max(0.0));
    }
    let clicked = area.show_rows(ui, LINE, count, |ui, in_view| {
        let mut is_clicked = |index| {
            let (text, note) = words(index);
            line(ui, &text, &note, index == chosen).clicked()
        };
        in_view.fold(None, |found, index| is_clicked(index).then_some(index).or(found))
    });
    clicked.inner
}
