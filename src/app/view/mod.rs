//! Drawing the window. It reads the app and returns what was clicked.

mod board;
mod cell;
mod controls;
mod forms;
mod geometry;
mod help;
mod lesson;
mod menus;
mod offers;
mod overlay;
mod panel;
mod picture;
mod repairs;
mod scene;
mod theme;
mod transport;
mod widgets;

use std::sync::Arc;

use egui::{Frame, Rect, Response, Ui, UiBuilder, pos2, vec2};

pub use theme::install as install_theme;

use self::geometry::{Geometry, LABEL_ROOM};
use self::theme::Palette;
use self::widgets::Button;
use super::App;
use super::action::Action;
use super::activity::Activity;
use super::command::Command;
use super::keys::Focus;
use crate::game::Board;
use crate::grid::Grid;

const MENU_HEIGHT: f32 = 34.0;

struct View<'a> {
    app: &'a App,
    palette: &'static Palette,
    actions: Vec<Action>,
    /// The givens of the repair that is pointed at. The panel is drawn first, and sets it.
    preview: Option<Grid>,
    /// The unsaved board that is pointed at in the menu.
    glimpse: Option<Arc<Board>>,
    /// Whether the panel is under the board, and short of room.
    is_compact: bool,
}

pub fn draw(app: &App, ui: &mut Ui) -> Vec<Action> {
    let palette = widgets::palette(ui);
    let mut view =
        View { app, palette, actions: Vec::new(), preview: None, glimpse: None, is_compact: false };
    egui::CentralPanel::default()
        .frame(Frame::new().fill(palette.page))
        .show(ui, |ui| view.window(ui));
    if app.help_is_open {
        view.help(ui.ctx());
    }
    view.actions
}

pub fn focus(window: &egui::Context) -> Focus {
    match window.memory(|memory| memory.focused()) {
        _ if window.text_edit_focused() => Focus::Text,
        _ if window.any_popup_open() => Focus::Control,
        Some(id) if !board::is_cell(id) => Focus::Control,
        _ => Focus::Board,
    }
}

/// A part of the window with a layout of its own.
fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
}

impl View<'_> {
    fn window(&mut self, ui: &mut Ui) {
        let (menu_bar, body) =
            ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + MENU_HEIGHT);
        self.menus(&mut region(ui, "menus", menu_bar.shrink2(vec2(8.0, 3.0))));
        // Whichever layout leaves the board larger.
        let beside = (body.width() - 340.0).min(body.height() - 24.0);
        let above = (body.width() - 24.0).min(body.height() - 234.0);
        self.is_compact = above > beside;
        let (stage, panel) =
            if self.is_compact { self.stacked(body) } else { self.side_by_side(body, ui) };
        self.panel(ui, panel);
        self.stage(&mut region(ui, "stage", stage));
    }

    fn side_by_side(&self, body: Rect, ui: &Ui) -> (Rect, Rect) {
        const GUTTER: f32 = 26.0;
        let body = Rect::from_min_max(body.min + vec2(14.0, 0.0), body.max - vec2(24.0, 24.0));
        let panel_width = (body.width() - body.height() - GUTTER).clamp(290.0, 380.0);
        let room = body.width() - panel_width - GUTTER;
        let is_board_alone = self.app.picture_on_show().is_none()
            && !matches!(self.app.activity, Activity::Corners(_));
        let stage_width = if is_board_alone { room.min(body.height()) } else { room };
        let left = body.left() + (room - stage_width) / 2.0;
        let stage = Rect::from_min_size(pos2(left, body.top()), vec2(stage_width, body.height()));
        // The panel lines up with the board's edges, unless it needs more height than that.
        let board = Geometry::fit(stage, ui.pixels_per_point()).outline();
        let rows = if board.height() > body.height() - 60.0 {
            board.y_range()
        } else {
            (body.top() + LABEL_ROOM..=body.bottom()).into()
        };
        (
            stage,
            Rect::from_x_y_ranges(
                stage.right() + GUTTER..=stage.right() + GUTTER + panel_width,
                rows,
            ),
        )
    }

    fn stacked(&self, body: Rect) -> (Rect, Rect) {
        let body = Rect::from_min_max(body.min + vec2(12.0, 0.0), body.max - vec2(12.0, 12.0));
        let panel_height = (body.height() - body.width() - 10.0).clamp(212.0, 380.0);
        let (stage, panel) = body.split_top_bottom_at_y(body.bottom() - panel_height);
        (stage.with_max_y(stage.bottom() - 10.0), panel)
    }

    /// The board, and the picture that it was read from.
    fn stage(&mut self, ui: &mut Ui) {
        let (room, scale) = (ui.max_rect(), ui.pixels_per_point());
        if let Activity::Corners(corners) = &self.app.activity {
            return self.corners(ui, corners);
        }
        let Some(comparison) = self.app.picture_on_show() else {
            return self.board(ui, &Geometry::fit(room, scale));
        };
        let (picture, board) = match room.width() > room.height() * 0.9 {
            true => {
                let spare = (room.height() - room.width() / 2.0).max(0.0);
                room.shrink2(vec2(0.0, spare / 2.0)).split_left_right_at_fraction(0.5)
            }
            false => room.split_top_bottom_at_fraction(0.5),
        };
        self.straightened(ui, &Geometry::fit(picture.shrink(3.0), scale), comparison);
        self.board(ui, &Geometry::fit(board.shrink(3.0), scale));
    }

    fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    fn on_click(&mut self, response: &Response, action: impl Into<Action>) {
        if response.clicked() {
            self.send(action);
        }
    }

    /// Adds a button to the layout.
    fn button(&mut self, ui: &mut Ui, button: Button, action: impl Into<Action>) {
        self.on_click(&button.add(ui), action);
    }

    fn row_height(&self) -> f32 {
        if self.is_compact { 28.0 } else { 34.0 }
    }

    /// Adds a full-width row of equal buttons.
    fn button_row<const N: usize>(
        &mut self,
        ui: &mut Ui,
        buttons: [(Button, Action); N],
    ) -> [Response; N] {
        let mut places = widgets::columns(widgets::strip(ui, self.row_height()), N, widgets::GAP);
        buttons.map(|(button, action)| {
            let response = button.at(ui, places.next().unwrap_or(Rect::NOTHING));
            self.on_click(&response, action);
            response
        })
    }

    fn button_for(&self, command: Command) -> Button<'static> {
        Button::new(command.label()).enabled(command.is_enabled(self.app))
    }

    /// Runs the command on a click, and explains it in a tooltip.
    fn bind(&mut self, response: Response, command: Command) {
        self.on_click(&response, command);
        let shortcut =
            command.shortcuts().next().map(|shortcut| response.ctx.format_shortcut(&shortcut));
        match (command.explanation(), shortcut) {
            (Some(text), Some(keys)) => response.on_hover_text(format!("{text} ({keys})")),
            (Some(text), None) => response.on_hover_text(text),
            (None, Some(keys)) => response.on_hover_text(keys),
            (None, None) => response,
        };
    }
}
