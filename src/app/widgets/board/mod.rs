//! The board as a widget. It paints a [`Scene`], and tells what the pointer did.

mod access;
mod paint;
mod pointer;

use egui::{Color32, Pos2, Rect, Stroke, StrokeKind, TextureId, Ui, Vec2};

pub use access::is_cell;
pub use paint::colour;
pub use pointer::Pointer;

use self::paint::Canvas;
pub use crate::draw::LABEL_ROOM;
use crate::draw::{self, Scene, Style};
use crate::game::Board;
use crate::rules::Rule;

/// Shows the largest board that fits `room`. Unless it `is_reachable`, as under a menu, it takes
/// neither the pointer nor the keyboard.
pub fn show(ui: &Ui, room: Rect, scene: &Scene, is_reachable: bool) -> Vec<Pointer> {
    let canvas = Canvas::new(ui, room, scene);
    canvas.paint(draw::shapes(scene, &canvas.metrics, canvas.palette));
    let mut events = access::cells(&canvas, scene, is_reachable);
    if is_reachable {
        events.extend(pointer::events(&canvas, "board", scene.sketch.as_ref()));
        show_aim(&canvas, scene);
    }
    events
}

/// A ring where a click would put a mark.
fn show_aim(canvas: &Canvas, scene: &Scene) {
    let Canvas { ui, metrics, palette } = canvas;
    if let (Some(sketch), Some(pointer)) = (&scene.sketch, ui.ctx().pointer_hover_pos())
        && let Some((_, centre)) = pointer::spot_at(canvas.pixel(pointer), sketch, metrics)
    {
        let (radius, colour) = (0.22 * metrics.unit, palette.accent.faded(0.6));
        canvas.paint(vec![draw::Shape::Ring { centre, radius, width: metrics.thick, colour }]);
    }
}

/// Shows how a mark looks, in the middle of `room`.
pub fn swatch(ui: &Ui, room: Rect, mark: &Rule) {
    let canvas = Canvas::new(ui, room, &Scene::default());
    let (centre, height) = (canvas.pixel(room.center()), room.height().min(30.0) - 4.0);
    let scale = canvas.metrics.scale;
    canvas.paint(draw::swatch(mark, centre, f64::from(height) * scale, scale, canvas.palette));
}

/// Shows a board that is only to be looked at.
pub fn picture(ui: &Ui, room: Rect, scene: &Scene) {
    let canvas = Canvas::new(ui, room, scene);
    canvas.paint(draw::shapes(scene, &canvas.metrics, canvas.palette));
}

/// A small picture of a board, for a page of many. Out of view, it costs nothing.
pub fn thumbnail(ui: &Ui, room: Rect, board: &Board) {
    if ui.is_rect_visible(room) {
        picture(ui, room, &Scene::new(board.clone(), Style { letters: true, ..Style::default() }));
    }
}

/// A board as it prints, whatever the theme.
pub fn on_paper(ui: &Ui, room: Rect, board: Board) {
    let scene = Scene::new(board, Style { letters: true, ..Style::default() });
    let canvas = Canvas { palette: &draw::PAPER, ..Canvas::new(ui, room, &scene) };
    canvas.paint(draw::shapes(&scene, &canvas.metrics, canvas.palette));
}

/// Shows the straightened photo of a board, with the scene's cursor and doubtful cells framed.
pub fn photo(
    ui: &Ui,
    room: Rect,
    scene: &Scene,
    photo: TextureId,
    is_reachable: bool,
) -> Vec<Pointer> {
    let canvas = Canvas::new(ui, room, scene);
    let (area, palette) = (canvas.rect(canvas.metrics.area()), canvas.palette);
    ui.painter().rect_filled(area.expand(1.0), 0.0, colour(palette.box_line));
    let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
    ui.painter().image(photo, area.shrink(1.0), whole, Color32::WHITE);
    canvas.paint(draw::labels(scene, &canvas.metrics, palette));
    let doubtful = scene.doubtful.iter().map(|cell| (cell, draw::AMBER));
    for (cell, ink) in doubtful.chain(scene.cursor.map(|cell| (cell, palette.accent))) {
        let (rect, pen) = (canvas.rect(canvas.metrics.rect(cell)), Stroke::new(2.5, colour(ink)));
        ui.painter().rect_stroke(rect, 0.0, pen, StrokeKind::Inside);
    }
    if is_reachable { pointer::events(&canvas, "photo", None) } else { Vec::new() }
}

/// Where the board will be, without its labels.
pub fn outline(ui: &Ui, room: Rect, scene: &Scene) -> Rect {
    let canvas = Canvas::new(ui, room, scene);
    canvas.rect(canvas.metrics.area().inset(canvas.metrics.thick / 2.0))
}

#[cfg(test)]
mod tests;
