//! What the pointer does on the board. It reads the frame's events one by one, since a quick hand
//! can press, drag and let go within a single frame.

use egui::{Event, Id, Modifiers, PointerButton};
use kurbo::Point;

use super::paint::Canvas;
use crate::draw::Metrics;
use crate::game::Sketch;
use crate::grid::Cell;

/// A drag counts a cell once it is this far inside, as a share of the cell's side, so that a
/// diagonal one can slip between its neighbours' corners.
const MARGIN: f64 = 0.12;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Pointer {
    /// A press nearest to this one of the sketch's spots. On a cell, `Pressed` follows.
    Picked(usize),
    Pressed(Cell, Modifiers),
    /// A drag has come into this cell. None on its way is skipped.
    Dragged(Cell),
    /// The end of a press on the board, wherever the pointer now is.
    Released,
    /// It follows the second click's `Released`.
    DoubleClicked(Cell),
}

/// Where a pointer that went down on the board has got to.
#[derive(Clone, Copy)]
struct Drag {
    point: Point,
    cell: Cell,
}

#[derive(Clone, Copy, Default)]
struct Memory {
    drag: Option<Drag>,
    /// The cells of the last two presses.
    pressed: [Option<Cell>; 2],
}

pub fn events(canvas: &Canvas, name: &str, sketch: Option<&Sketch>) -> Vec<Pointer> {
    let (ui, id) = (canvas.ui, Id::unique(("pointer", name)));
    let mut memory: Memory = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut events = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                modifiers,
            } => {
                let is_covered = ui.ctx().layer_id_at(pos).is_some_and(|it| it != ui.layer_id());
                let point = canvas.pixel(pos);
                let cell = canvas.metrics.cell_at(point).filter(|_| !is_covered);
                let drag = cell.map(|cell| Drag { point, cell });
                memory = Memory { drag, pressed: [memory.pressed[1], cell] };
                let spot = sketch.and_then(|it| spot_at(point, it, &canvas.metrics));
                events
                    .extend(spot.filter(|_| !is_covered).map(|(index, _)| Pointer::Picked(index)));
                events.extend(cell.map(|cell| Pointer::Pressed(cell, modifiers)));
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                events.extend(memory.drag.take().map(|_| Pointer::Released));
            }
            Event::PointerMoved(pos) => {
                if let Some(drag) = &mut memory.drag {
                    drag.move_to(canvas.pixel(pos), &canvas.metrics, &mut events);
                }
            }
            _ => {}
        }
    }
    if let [Some(first), Some(second)] = memory.pressed
        && first == second
        && ui.input(|input| input.pointer.button_double_clicked(PointerButton::Primary))
    {
        events.push(Pointer::DoubleClicked(second));
    }
    // A release can go unseen, while a menu is open or the window is away.
    memory.drag = memory.drag.filter(|_| ui.input(|input| input.pointer.primary_down()));
    ui.data_mut(|data| data.insert_temp(id, memory));
    events
}

/// The spot that a press here would pick, and where it is.
pub fn spot_at(point: Point, sketch: &Sketch, metrics: &Metrics) -> Option<(usize, Point)> {
    let spots = sketch.spots.iter().map(|cells| metrics.point(sketch.place.anchor(cells)));
    let reach = if sketch.place.is_outside() { 0.8 * metrics.unit } else { 0.0 };
    let near = spots.enumerate().filter(|(_, at)| at.distance(point) < 0.75 * metrics.unit);
    let nearest = near.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)));
    nearest.filter(|_| metrics.area().inset(reach).contains(point))
}

impl Drag {
    fn move_to(&mut self, to: Point, metrics: &Metrics, events: &mut Vec<Pointer>) {
        let from = std::mem::replace(&mut self.point, to);
        let steps = (from.distance(to) / metrics.unit * 10.0).ceil().max(1.0);
        for point in (1..=steps as u16).map(|step| from.lerp(to, f64::from(step) / steps)) {
            let Some(cell) = metrics.cell_at(point).filter(|&cell| cell != self.cell) else {
                continue;
            };
            // Only the corners are cut off, or a drag along a line would count no cell.
            let offset = (point - metrics.rect(cell).center()) / metrics.unit;
            let is_in_line = cell.row() == self.cell.row() || cell.column() == self.cell.column();
            let is_far_in = match cell.row() == self.cell.row() {
                true => offset.x.abs() < 0.5 - 2.0 * MARGIN,
                false => offset.y.abs() < 0.5 - 2.0 * MARGIN,
            };
            if offset.x.abs().max(offset.y.abs()) < 0.5 - MARGIN || (is_in_line && is_far_in) {
                self.cell = cell;
                events.push(Pointer::Dragged(cell));
            }
        }
    }
}
