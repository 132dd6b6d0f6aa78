//! A picture in the window: straightened beside the board, or whole with its corners to drag.

use egui::{
    Color32, EventFilter, Key, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::View;
use super::geometry::{Geometry, LABEL_ROOM};
use super::theme::AMBER;
use super::widgets::{Button, Look, aside, card, paragraph};
use crate::app::action::Action;
use crate::app::notice::Tone;
use crate::app::picture::{Comparison, Corners, PictureAction};
use crate::app::solving::named;
use crate::grid::Cell;

const CORNER_NAMES: [&str; 4] =
    ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"];
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
const HANDLE_RADIUS: f32 = 11.0;

impl View<'_> {
    pub(super) fn straightened(&mut self, ui: &Ui, geometry: &Geometry, comparison: &Comparison) {
        let painter = ui.painter();
        painter.rect_filled(geometry.outline(), 0.0, self.palette.box_line);
        for cell in Cell::all() {
            let corner = Pos2::new(cell.column() as f32, cell.row() as f32) / 9.0;
            let part = Rect::from_min_size(corner, Vec2::splat(1.0 / 9.0));
            painter.image(
                comparison.straightened.id(),
                geometry.rect(cell).expand(0.5),
                part,
                Color32::WHITE,
            );
        }
        self.labels(ui, geometry);
        let outline = |cell, ink| {
            painter.rect_stroke(geometry.rect(cell), 0.0, Stroke::new(2.5, ink), StrokeKind::Inside)
        };
        for cell in self.app.cells_to_check() {
            outline(cell, AMBER);
        }
        outline(self.app.selection.cursor, self.palette.accent);
        if !ui.ctx().any_popup_open() && !self.app.help_is_open {
            self.point(ui, geometry, false);
        }
    }

    pub(super) fn picture_check(&mut self, ui: &mut Ui, comparison: &Comparison) {
        let is_shown = self.app.picture_on_show().is_some();
        let toggle = if is_shown { "Hide the picture" } else { "Show the picture" };
        self.button_row(
            ui,
            [
                (Button::new(toggle), Action::Picture(PictureAction::Show(!is_shown))),
                (Button::new("Move the corners"), Action::Picture(PictureAction::AdjustCorners)),
            ],
        );
        let (reading, to_check) = (&comparison.reading, self.app.cells_to_check());
        let mut warnings = reading.warnings.clone();
        if !to_check.is_empty() {
            warnings.push(format!("Hard to read, and marked ?: {}.", named(to_check)));
        }
        if to_check.intersects(reading.corrected) {
            let corrected = named(to_check & reading.corrected);
            warnings.push(format!("Corrected so that the puzzle has one solution: {corrected}."));
        }
        if !warnings.is_empty() {
            card(ui, Tone::Doubt, |ui| {
                paragraph(ui, warnings.join(" "));
                if !to_check.is_empty() {
                    self.button(
                        ui,
                        Button::new("They are right"),
                        Action::Picture(PictureAction::Vouch),
                    );
                }
            });
        }
        if is_shown {
            aside(
                ui,
                "Compare the board with the picture. To mend a clue, choose Enter clues and type over it.",
            );
        }
    }

    pub(super) fn corner_controls(&mut self, ui: &mut Ui) {
        self.button_row(
            ui,
            [
                (
                    Button::new("Read the grid").look(Look::Chosen),
                    Action::Picture(PictureAction::ReadWithinCorners),
                ),
                (Button::new("Cancel"), Action::EndActivity),
            ],
        );
    }

    pub(super) fn corners(&mut self, ui: &Ui, corners: &Corners) {
        let room = ui.max_rect().shrink(HANDLE_RADIUS).with_min_y(ui.max_rect().top() + LABEL_ROOM);
        let size = corners.preview.resolution_vec2();
        let frame = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
        let painter = ui.painter();
        painter.image(corners.preview.id(), frame, WHOLE, Color32::WHITE);
        let points = corners.points.map(|point| frame.lerp_inside(Vec2::from(point)));
        painter.add(Shape::closed_line(points.into(), Stroke::new(2.0, AMBER)));
        for (index, (point, name)) in points.into_iter().zip(CORNER_NAMES).enumerate() {
            let rect = Rect::from_center_size(point, Vec2::splat(HANDLE_RADIUS * 3.0));
            let response = ui.interact(rect, ui.scope_id().with(name), Sense::drag());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            let is_held = response.has_focus() || response.hovered() || response.dragged();
            let ring = Stroke::new(if is_held { 4.0 } else { 2.5 }, AMBER);
            painter.circle(point, HANDLE_RADIUS, Color32::from_black_alpha(70), ring);
            let mut to = response.interact_pointer_pos().unwrap_or(point);
            if response.has_focus() {
                let arrows = EventFilter {
                    horizontal_arrows: true,
                    vertical_arrows: true,
                    ..EventFilter::default()
                };
                ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
                to += ui.input(|input| {
                    let presses = |more, less| {
                        input.num_presses(more) as f32 - input.num_presses(less) as f32
                    };
                    vec2(
                        presses(Key::ArrowRight, Key::ArrowLeft),
                        presses(Key::ArrowDown, Key::ArrowUp),
                    ) * 4.0
                });
            }
            if to != point {
                self.send(Action::Picture(PictureAction::MoveCorner(
                    index,
                    ((to - frame.min) / frame.size()).into(),
                )));
            }
        }
    }
}
