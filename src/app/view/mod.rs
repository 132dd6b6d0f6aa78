//! Drawing the window. It reads the parts, and returns what was clicked.

mod buttons;
mod card;
mod details;
mod list;
mod menus;
mod news;
mod pad;
mod panel;
mod repairs;

use egui::{Frame, Rect, Ui, Vec2, pos2, vec2};

use super::action::Action;
use super::activity::{Activity, Context, Room};
use super::command::Situation;
use super::jobs::Jobs;
use super::keys::Focus;
use super::notice::Notice;
use super::widgets::board::{self, LABEL_ROOM};
use super::widgets::{Controls, palette, region};
use crate::draw::Scene;

const MENU_HEIGHT: f32 = 34.0;
const WIDEST_PAGE: f32 = 1180.0;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub context: Context<'a>,
    pub activity: Option<&'a dyn Activity>,
    /// The activity that draws what is in the board's place.
    pub on_stage: Option<&'a dyn Activity>,
    pub notice: Option<&'a Notice>,
    pub jobs: &'a Jobs,
    pub wants_menu_focus: bool,
}

pub fn focus(window: &egui::Context) -> Focus {
    match window.memory(|memory| memory.focused()) {
        _ if window.text_edit_focused() => Focus::Text,
        _ if window.any_popup_open() => Focus::Control,
        Some(id) if !board::is_cell(id) => Focus::Control,
        _ => Focus::Board,
    }
}

impl View<'_> {
    pub fn draw(self, ui: &mut Ui, scene: Scene, situation: Situation) -> Vec<Action> {
        let mut controls = Controls::new(situation);
        egui::CentralPanel::default().frame(Frame::new().fill(palette(ui).page)).show(ui, |ui| {
            let (bar, body) =
                ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + MENU_HEIGHT);
            let mut bar = region(ui, "menus", bar.shrink2(vec2(8.0, 3.0)));
            menus::draw(&mut bar, self.wants_menu_focus, &mut controls);
            match self.activity.filter(|activity| activity.room() == Room::Page) {
                Some(page) => {
                    let margin = ((body.width() - WIDEST_PAGE) / 2.0).max(18.0);
                    self.whole_room(
                        &mut region(ui, "page", body.shrink2(vec2(margin, 10.0))),
                        page,
                        &mut controls,
                    );
                }
                None => self.board_and_panel(ui, body, scene, &mut controls),
            }
        });
        controls.into_actions()
    }

    fn board_and_panel(self, ui: &mut Ui, body: Rect, mut scene: Scene, controls: &mut Controls) {
        let is_pair = self.on_stage.is_some_and(|activity| activity.room() == Room::BesideBoard);
        // Whichever layout leaves the board larger.
        let side = |room: Vec2| match is_pair {
            true => (room * vec2(0.5, 1.0)).min_elem().max((room * vec2(1.0, 0.5)).min_elem()),
            false => room.min_elem(),
        };
        controls.is_compact =
            side(body.size() - vec2(24.0, 234.0)) > side(body.size() - vec2(340.0, 24.0));
        let (stage, panel) = if controls.is_compact {
            stacked(body, is_pair)
        } else {
            side_by_side(ui, body, &scene, is_pair)
        };

        // The panel comes first, since pointing at a repair there changes what the board shows.
        let mut panel = region(ui, "panel", panel);
        match self.activity.filter(|activity| !activity.room().leaves_the_buttons()) {
            Some(activity) => self.whole_room(&mut panel, activity, controls),
            None => {
                if let Some(repair) = panel::draw(&mut panel, self, controls) {
                    scene = scene.with_repair(repair);
                }
            }
        }
        let mut stage = region(ui, "stage", stage);
        match self.on_stage {
            Some(activity) => activity.draw_stage(&mut stage, &scene, controls),
            None => controls.board(&stage, stage.max_rect(), &scene),
        }
        if scene.celebration.is_some() {
            ui.ctx().request_repaint();
        }
    }

    /// An activity with the panel or the page to itself, under any news.
    fn whole_room(self, ui: &mut Ui, activity: &dyn Activity, controls: &mut Controls) {
        ui.push_id("news", |ui| {
            news::progress(ui, self.jobs, controls);
            self.notice.into_iter().for_each(|notice| news::notice(ui, notice, controls));
        });
        let has_news = ui.min_rect().height() > 0.0;
        let room = if has_news { ui.available_rect_before_wrap() } else { ui.max_rect() };
        activity.draw(&mut region(ui, activity.command().label(), room), self.context, controls);
    }
}

/// The board's place, and the panel's at its right.
fn side_by_side(ui: &Ui, body: Rect, scene: &Scene, is_pair: bool) -> (Rect, Rect) {
    const GUTTER: f32 = 26.0;
    let body = Rect::from_min_max(body.min + vec2(14.0, 0.0), body.max - vec2(24.0, 24.0));
    let wanted = body.height() * if is_pair { 2.0 } else { 1.0 };
    let panel_width = (body.width() - wanted - GUTTER).clamp(290.0, 380.0);
    let room = body.width() - panel_width - GUTTER;
    let left = body.left() + (room - room.min(wanted)) / 2.0;
    let stage = Rect::from_min_size(pos2(left, body.top()), vec2(room.min(wanted), body.height()));
    // The panel lines up with the board's edges, unless it needs more height than that.
    let board = board::outline(ui, stage, scene);
    let rows = match board.height() > body.height() - 60.0 {
        true => board.y_range(),
        false => (body.top() + LABEL_ROOM..=body.bottom()).into(),
    };
    let left = stage.right() + GUTTER;
    (stage, Rect::from_x_y_ranges(left..=left + panel_width, rows))
}

/// The board's place, and the panel's under it.
fn stacked(body: Rect, is_pair: bool) -> (Rect, Rect) {
    let body = Rect::from_min_max(body.min + vec2(12.0, 0.0), body.max - vec2(12.0, 12.0));
    let wanted = match is_pair {
        true if body.height() > body.width() + 222.0 => 2.0 * body.width(),
        true => body.width() / 2.0,
        false => body.width(),
    };
    let panel_height = (body.height() - wanted - 10.0).clamp(212.0, 380.0);
    let (stage, panel) = body.split_top_bottom_at_y(body.bottom() - panel_height);
    (stage.with_max_y(stage.bottom() - 10.0), panel)
}
