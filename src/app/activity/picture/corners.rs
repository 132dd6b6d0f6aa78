//! The whole picture, with four handles to drag onto the grid's corners.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{
    Color32, EventFilter, Key, Pos2, Rect, Role, Sense, Shape, Stroke, TextureHandle, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::texture::texture;
use crate::app::action::{Action, ActivityAction};
use crate::app::activity::contract::{Activity, Context, Turn};
use crate::app::command::Command;
use crate::app::files::Incoming;
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::widgets::board::LABEL_ROOM;
use crate::app::widgets::theme::AMBER;
use crate::app::widgets::{Button, Controls, Look, announce, heading, paragraph};
use crate::draw::Scene;
use crate::scan::{self, Picture};

const STARTING_CORNERS: [[f32; 2]; 4] = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];
const CORNER_NAMES: [&str; 4] =
    ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"];
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
const HANDLE_RADIUS: f32 = 11.0;

struct Corners {
    picture: Arc<Picture>,
    file: Option<PathBuf>,
    preview: TextureHandle,
    /// As fractions of the picture, clockwise from the top left.
    points: [[f32; 2]; 4],
}

enum CornerAction {
    Move(usize, [f32; 2]),
    Read,
}

impl ActivityAction for CornerAction {}

pub fn ask_for_corners(picture: Arc<Picture>, file: Option<PathBuf>, out: &mut Outbox) {
    out.tell(Notice::doubt("No Sudoku grid was found in the picture. If it has one, show where."));
    show(picture, file, STARTING_CORNERS, out);
}

pub fn show(picture: Arc<Picture>, file: Option<PathBuf>, points: [[f32; 2]; 4], out: &mut Outbox) {
    out.start(Kind::Open, move |job| {
        let preview = texture(&picture.preview(), job);
        Ok(Turn::To(Box::new(Corners { picture, file, preview, points })))
    });
}

impl Activity for Corners {
    fn command(&self) -> Command {
        Command::ShowPicture
    }

    fn receive(&mut self, action: Action, _: Context, out: &mut Outbox) -> Option<Action> {
        action.offer(|own| match own {
            CornerAction::Move(corner, to) => self.points[corner] = to.map(|it| it.clamp(0.0, 1.0)),
            CornerAction::Read => {
                let (picture, file, points) =
                    (self.picture.clone(), self.file.clone(), self.points);
                out.start::<Action>(Kind::Open, move |job| {
                    Ok(match scan::read_within(&picture, points, &job.cancel) {
                        Ok(reading) => {
                            Incoming::pictured(picture, reading, file.as_deref(), job)?.into()
                        }
                        Err(error) => Notice::bad(error.to_string()).into(),
                    })
                });
            }
        })
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        announce(&heading(ui, "Where is the grid?"));
        paragraph(
            ui,
            "Drag the four handles onto its corners. Or Tab to a handle, and move it with the arrow keys.",
        );
        controls.row(
            ui,
            [
                (Button::new("Read the grid").look(Look::Chosen), CornerAction::Read.into()),
                (Button::new("Cancel"), Turn::Close.into()),
            ],
        );
    }

    fn draw_stage(&self, ui: &mut Ui, _: &Scene, controls: &mut Controls) {
        let room = ui.max_rect().shrink(HANDLE_RADIUS).with_min_y(ui.max_rect().top() + LABEL_ROOM);
        let size = self.preview.resolution_vec2();
        let frame = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
        let painter = ui.painter();
        painter.image(self.preview.id(), frame, WHOLE, Color32::WHITE);
        let points = self.points.map(|point| frame.lerp_inside(Vec2::from(point)));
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
                controls.send(CornerAction::Move(index, ((to - frame.min) / frame.size()).into()));
            }
        }
    }
}
