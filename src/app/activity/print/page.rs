//! The first page of what is to be printed, in the board's place.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::app::widgets::board::{self, LABEL_ROOM};
use crate::app::widgets::palette;
use crate::app::widgets::theme::{bold, regular};
use crate::app::words::one_line;
use crate::print::{self, Layout, Sheet};

/// The heading's type and its middle's distance from the top of the page, in points.
const HEADING: (f64, f64) = (16.0, 58.0);

pub fn draw(ui: &Ui, sheets: &[Sheet], heading: &str, layout: &Layout) {
    let (room, (width, height)) = (ui.max_rect(), layout.paper.size());
    let room = room.with_min_y(room.top() + LABEL_ROOM);
    let scale = (f64::from(room.width()) / width).min(f64::from(room.height()) / height);
    let length = |points: f64| (points * scale) as f32;
    let page = Rect::from_center_size(room.center(), vec2(length(width), length(height)));
    let (painter, edge) = (ui.painter_at(page), Stroke::new(1.0, palette(ui).control_edge));
    painter.rect(page, 0.0, Color32::WHITE, edge, StrokeKind::Inside);
    let top = page.center_top() + vec2(0.0, length(HEADING.1));
    painter.text(
        top,
        Align2::CENTER_CENTER,
        one_line(heading),
        bold(length(HEADING.0)),
        Color32::BLACK,
    );
    for (sheet, place) in sheets.iter().zip(print::first_places(sheets, heading, layout)) {
        let corner = page.min + vec2(length(place.left), length(place.top));
        let grid = Rect::from_min_size(corner, egui::Vec2::splat(length(place.side)));
        board::on_paper(ui, grid, sheet.puzzle.clone().into());
        let size = length(place.caption_size());
        let (left, right) = (
            grid.left_bottom() + vec2(0.0, 0.4 * size),
            grid.right_bottom() + vec2(0.0, 0.4 * size),
        );
        let note =
            painter.text(right, Align2::RIGHT_TOP, &sheet.label, regular(size), Color32::DARK_GRAY);
        let title = painter.with_clip_rect(page.with_max_x(note.left() - size));
        title.text(left, Align2::LEFT_TOP, one_line(&sheet.title), bold(size), Color32::BLACK);
    }
}
