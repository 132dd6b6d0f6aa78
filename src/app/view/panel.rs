//! The panel: the mode, the status card, and the free space for messages above the controls.

use std::time::Duration;

use egui::{Align, Layout, Rect, RichText, ScrollArea, Sense, Stroke, Ui, vec2};

use super::cell::cross;
use super::theme::{bold, medium};
use super::widgets::{Button, Look, announce, aside, card, centred, paragraph, segments, strip};
use super::{View, region};
use crate::app::action::Action;
use crate::app::activity::Activity;
use crate::app::clock;
use crate::app::command::Command;
use crate::app::jobs::Kind;
use crate::app::notice::{Notice, Tone};
use crate::game::{Board, Mode};

/// Work that ends sooner than this is never mentioned.
const NOTICEABLE: Duration = Duration::from_millis(200);

impl View<'_> {
    pub(super) fn panel(&mut self, ui: &mut Ui, rect: Rect) {
        let height = match &self.app.activity {
            // A long chain needs the room more than the pad does.
            Activity::Hint(_)
                if self.app.lesson().is_some_and(|it| it.explanation.lines.len() > 2) =>
            {
                return self.messages(&mut region(ui, "messages", rect));
            }
            Activity::Print(_) | Activity::Corners(_) => self.row_height(),
            _ if self.is_compact => {
                let (left, right) =
                    rect.split_left_right_at_x(rect.right() - (rect.width() * 0.44).min(290.0));
                self.messages(&mut region(ui, "messages", left.with_max_x(left.right() - 10.0)));
                return self.controls(&mut region(ui, "controls", right));
            }
            _ => (rect.height() * 0.4).clamp(200.0, 310.0),
        };
        let (above, controls) = rect.split_top_bottom_at_y(rect.bottom() - height);
        // The offers stand on the controls, where no message moves them.
        let has_offers = matches!(self.app.activity, Activity::None);
        let offers_height = if has_offers { self.offers_height(rect.height()) } else { 0.0 };
        let (messages, offers) = above.split_top_bottom_at_y(above.bottom() - offers_height);
        self.messages(&mut region(ui, "messages", messages.with_max_y(messages.bottom() - 8.0)));
        if has_offers {
            self.offers(&mut region(ui, "offers", offers), rect.height());
        }
        self.controls(&mut region(ui, "controls", controls));
    }

    fn messages(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = if self.is_compact { 6.0 } else { 10.0 };
        let modes =
            [Mode::EnterClues, Mode::Play].map(|mode| (Command::SetMode(mode).label(), mode));
        let rect = strip(ui, if self.is_compact { 30.0 } else { 38.0 });
        if let Some(mode) = segments(ui, rect, &modes, self.app.desk.mode()) {
            self.send(Command::SetMode(mode));
        }
        // A lesson or a form needs the room, and a short panel has none to spare for both.
        let is_busy = !matches!(
            self.app.activity,
            Activity::None | Activity::Watch(_) | Activity::Corners(_)
        );
        let has_news =
            is_busy || self.app.notice.as_ref().is_some_and(|notice| notice.tone != Tone::Calm);
        if !(is_busy || has_news && self.is_compact) {
            self.status_card(ui);
        }
        let scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        scroll.id_salt((std::mem::discriminant(&self.app.activity), self.scroll_key())).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                self.progress(ui);
                // A remark goes last, where it pushes no control aside.
                let notice = self.app.notice.as_ref();
                if let Some(news) = notice.filter(|notice| !notice.is_a_remark()) {
                    self.notice(ui, news);
                }
                self.free_space(ui);
                if let Some(remark) = notice.filter(|notice| notice.is_a_remark()) {
                    announce(&aside(ui, &remark.text));
                }
                if self.is_compact && matches!(self.app.activity, Activity::None) {
                    self.offers(ui, 0.0);
                }
            },
        );
    }

    /// Changes whenever the free space should go back to its top.
    fn scroll_key(&self) -> (Option<&str>, Option<&str>) {
        let lesson = self.app.lesson().map(|lesson| lesson.explanation.text.as_str());
        (self.app.notice.as_ref().map(|notice| notice.text.as_str()), lesson)
    }

    fn free_space(&mut self, ui: &mut Ui) {
        match &self.app.activity {
            Activity::Hint(hint) => self.hint(ui, hint),
            Activity::Walkthrough(walkthrough) => self.walkthrough_step(ui, walkthrough),
            Activity::Print(form) => self.print_form(ui, *form),
            Activity::Retitle => self.title_form(ui),
            Activity::Watch(_) => drop(aside(
                ui,
                "Each empty cell in turn gets the lowest digit that fits. At a dead end the last digit is rubbed out, and the next one tried.",
            )),
            Activity::Corners(_) => {
                drop(aside(ui, "Or Tab to a handle and move it with the arrow keys."))
            }
            Activity::None => {
                if let Some(comparison) = self.app.comparison() {
                    self.picture_check(ui, comparison);
                }
                if let Some(diagnosis) = self.app.diagnosis() {
                    self.diagnosis(ui, diagnosis);
                }
                self.further_clashes(ui);
                if *self.app.desk.board() == Board::default() {
                    self.ways_to_begin(ui);
                }
            }
        }
    }

    fn status_card(&mut self, ui: &mut Ui) {
        let status = self.app.status();
        let ink = self.palette.ink_for(status.tone);
        card(ui, status.tone, |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
            ui.horizontal(|ui| {
                ui.set_min_height(24.0);
                sign(ui, status.tone, ink);
                let size = if self.is_compact { 15.0 } else { 17.0 };
                announce(&ui.label(RichText::new(status.heading).font(bold(size)).color(ink)));
                if self.app.has_clock()
                    && self.app.settings.show_clock
                    && !self.app.activity.has_the_board()
                {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.clock(ui));
                }
            });
            announce(&paragraph(ui, status.detail));
            if let Some(rating) = self.app.rating_line() {
                aside(ui, rating);
            }
        });
    }

    fn clock(&mut self, ui: &mut Ui) {
        let face = clock::face(self.app.desk.document().played);
        let text = if self.app.clock.paused { "Paused".into() } else { face };
        let label =
            egui::Label::new(RichText::new(text).font(medium(13.5)).color(self.palette.soft_ink));
        let response = ui.add(label.sense(Sense::CLICK));
        self.on_click(&response, Command::PauseClock);
        response.on_hover_text("Click to pause the clock, or to go on");
    }

    /// Says what is being waited for, once the wait can be felt.
    fn progress(&mut self, ui: &mut Ui) {
        let doing = [
            (Kind::Solve, "Solving…"),
            (Kind::Hint, "Looking for the next step…"),
            (Kind::Arrival, "Getting the puzzle…"),
            (Kind::Render, "Laying out the pages…"),
        ];
        let Some((age, text)) =
            doing.into_iter().find_map(|(kind, text)| Some((self.app.jobs.age(kind)?, text)))
        else {
            return;
        };
        if age < NOTICEABLE {
            return ui.ctx().request_repaint_after(NOTICEABLE);
        }
        ui.horizontal(|ui| {
            announce(&aside(ui, text));
            self.button(ui, self.button_for(Command::Cancel).look(Look::Quiet), Command::Cancel);
        });
    }

    fn notice(&mut self, ui: &mut Ui, notice: &Notice) {
        let card = card(ui, notice.tone, |ui| {
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - 14.0);
                announce(&paragraph(ui, &notice.text));
            });
            if !notice.choices.is_empty() {
                ui.horizontal_wrapped(|ui| {
                    for (label, action) in &notice.choices {
                        self.button(ui, Button::new(label), action.clone());
                    }
                });
            }
        });
        self.close_button(ui, card.rect, "Dismiss", Action::DismissNotice);
    }

    /// A small cross in the top right corner of a card.
    pub(super) fn close_button(&mut self, ui: &Ui, card: Rect, name: &str, action: Action) {
        let rect = Rect::from_center_size(card.right_top() + vec2(-16.0, 18.0), vec2(24.0, 24.0));
        self.on_click(&Button { name, ..Button::new("") }.look(Look::Quiet).at(ui, rect), action);
        cross(ui.painter(), rect.center(), 4.0, Stroke::new(1.4, self.palette.soft_ink));
    }
}

/// The tone as a shape, for those who cannot tell it by colour.
fn sign(ui: &mut Ui, tone: Tone, ink: egui::Color32) {
    if tone == Tone::Calm {
        return;
    }
    let centre = ui.allocate_space(vec2(14.0, 24.0)).1.center();
    let (painter, pen) = (ui.painter(), Stroke::new(2.0, ink));
    match tone {
        Tone::Good => drop(painter.line(
            [vec2(-5.5, 0.0), vec2(-1.5, 4.0), vec2(5.5, -4.5)].map(|to| centre + to).into(),
            pen,
        )),
        Tone::Bad => cross(painter, centre, 4.5, pen),
        _ => drop(centred(painter, centre, "?", bold(17.0), ink)),
    }
}
