//! The board: its lines and labels, and its cells as widgets.

use egui::{Event, Id, Key, PointerButton, Role, Sense, Ui, WidgetInfo, accesskit, pos2};

use super::View;
use super::cell::CellPainter;
use super::geometry::{Geometry, LABEL_ROOM};
use super::scene::Scene;
use super::theme::regular;
use super::widgets::centred;
use crate::app::action::Action;
use crate::app::selection::Pick;
use crate::game::COLOURS;
use crate::grid::{Cell, DigitSet, House};

/// How long the wave that greets a finished puzzle takes to cross the board, in seconds.
const CELEBRATION: f32 = 1.6;

fn id_of(cell: Cell) -> Id {
    Id::unique(("cell", cell.index()))
}

pub fn is_cell(id: Id) -> bool {
    Cell::all().any(|cell| id_of(cell) == id)
}

impl View<'_> {
    pub(super) fn board(&mut self, ui: &mut Ui, geometry: &Geometry) {
        let scene = self.scene();
        let celebration = self.app.finished_at.map(|at| at.elapsed().as_secs_f32() / CELEBRATION);
        let celebration = celebration.filter(|&progress| progress < 1.0);
        if celebration.is_some() {
            ui.ctx().request_repaint();
        }
        ui.painter().rect_filled(geometry.outline(), 0.0, self.palette.box_line);
        for cells in (0..9).map(|number| House::block(number).cells()) {
            let rect = cells
                .iter()
                .map(|cell| geometry.rect(cell))
                .fold(egui::Rect::NOTHING, egui::Rect::union);
            ui.painter().rect_filled(rect, 0.0, self.palette.cell_line);
        }
        self.labels(ui, geometry);
        let painter =
            CellPainter { ui, geometry, scene: &scene, palette: self.palette, celebration };
        Cell::all().for_each(|cell| painter.paint(cell));
        if let Some(lesson) = scene.lesson {
            self.overlay(ui, geometry, &scene, lesson);
        }
        self.cell_widgets(ui, geometry, &scene);
    }

    pub(super) fn labels(&self, ui: &Ui, geometry: &Geometry) {
        let corner = geometry.outline().min - egui::Vec2::splat(LABEL_ROOM / 2.0);
        for line in 0..9 {
            let centre = geometry.rect(Cell::from_index(line * 10)).center();
            for place in [pos2(centre.x, corner.y), pos2(corner.x, centre.y)] {
                centred(ui.painter(), place, line + 1, regular(12.0), self.palette.soft_ink);
            }
        }
    }

    fn cell_widgets(&mut self, ui: &Ui, geometry: &Geometry, scene: &Scene) {
        let cursor = self.app.selection.cursor;
        let is_reachable = !ui.ctx().any_popup_open() && !self.app.help_is_open;
        let mut is_dragging = false;
        for cell in Cell::all() {
            // Only the cursor's cell takes the focus, which makes the board one Tab stop.
            let focusable =
                if cell == cursor && is_reachable { Sense::FOCUSABLE } else { Sense::empty() };
            let response = ui.interact(
                geometry.rect(cell),
                id_of(cell),
                Sense::CLICK | Sense::DRAG | focusable,
            );
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, true, description(scene, cell)));
            let is_selected = self.app.selection.cells.contains(cell);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_selected));
            is_dragging |= response.dragged_by(PointerButton::Primary);
            if ui.input(|input| {
                input.has_accesskit_action_request(response.id, accesskit::Action::Click)
            }) {
                self.send(Action::Select(cell, Pick::Only));
            }
        }
        if !is_reachable {
            return;
        }
        self.point(ui, geometry, is_dragging);
        if ui.memory(|memory| memory.focused().is_none())
            && !ui.input(|input| input.key_pressed(Key::Tab))
        {
            ui.memory_mut(|memory| memory.request_focus(id_of(cursor)));
        }
    }

    /// A cell is selected as the button goes down, and a drag adds those that it crosses.
    pub(super) fn point(&mut self, ui: &Ui, geometry: &Geometry, is_dragging: bool) {
        for event in ui.input(|input| input.events.clone()) {
            let (cell, pick) = match event {
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed: true,
                    modifiers,
                } => {
                    let pick = match (modifiers.command, modifiers.shift) {
                        (true, _) => Pick::Toggle,
                        (_, true) => Pick::Add,
                        _ => Pick::Only,
                    };
                    (geometry.cell_at(pos), pick)
                }
                Event::PointerMoved(pos) if is_dragging => {
                    // The margin lets a diagonal drag slip between its neighbours' corners.
                    let is_well_inside = |&cell: &Cell| {
                        geometry.rect(cell).shrink(geometry.unit() * 0.12).contains(pos)
                    };
                    (geometry.cell_at(pos).filter(is_well_inside), Pick::Add)
                }
                _ => continue,
            };
            self.actions.extend(cell.map(|cell| Action::Select(cell, pick)));
        }
    }
}

/// What a screen reader says: "Row 3, column 5, clue 7".
fn description(scene: &Scene, cell: Cell) -> String {
    let board = &scene.board;
    let mut parts = vec![cell.as_heading()];
    parts.push(match (board.givens[cell], board.revealed[cell], board.entries[cell]) {
        (Some(digit), ..) => format!("clue {digit}"),
        (_, Some(digit), Some(own)) if own != digit => {
            format!("solver's {digit} in place of your {own}")
        }
        (_, Some(digit), _) => format!("solver's {digit}"),
        (.., Some(digit)) => format!("your {digit}"),
        _ => "empty".into(),
    });
    let list = |name: &str, digits: DigitSet| {
        let is_shown = !digits.is_empty() && board.shown()[cell].is_none();
        is_shown
            .then(|| digits.iter().fold(name.to_owned(), |text, digit| format!("{text} {digit}")))
    };
    parts.extend(list("corner marks", board.corner_marks[cell]));
    parts.extend(list("centre marks", board.centre_marks[cell]));
    parts.extend(board.colours[cell].iter().map(|number| COLOURS[number].0.to_owned()));
    let states = [(scene.clashes, "clash"), (scene.mistakes, "wrong")];
    parts.extend(
        states.iter().filter(|(cells, _)| cells.contains(cell)).map(|(_, state)| state.to_string()),
    );
    parts.extend(scene.letters_in(cell).map(|letter| format!("suspect {letter}")));
    parts.join(", ")
}
