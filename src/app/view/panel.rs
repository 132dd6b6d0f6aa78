//! The usual panel: the mode, the status card, the free space for messages, and the pad.

use egui::{Rect, RichText, Sense, Ui};

use super::{View, news, offers, pad, repairs};
use crate::app::command::Command;
use crate::app::notice::Tone;
use crate::app::session::Session;
use crate::app::settings::Switch;
use crate::app::widgets::theme::medium;
use crate::app::widgets::{
    Controls, aside, palette, region, scrolling, segments, status_card, strip,
};
use crate::app::words::clock_face;
use crate::diagnose::{Diagnosis, Repair};
use crate::game::Mode;

/// From this width on, a panel under the board has a column for the messages alone.
const THREE_COLUMNS: f32 = 820.0;
const GUTTER: f32 = 12.0;

/// Returns the repair that is pointed at.
pub fn draw<'a>(ui: &mut Ui, view: View<'a>, controls: &mut Controls) -> Option<&'a Repair> {
    let room = ui.max_rect();
    let (words, pad) = match controls.is_compact {
        true => room.split_left_right_at_x(room.right() - (room.width() * 0.44).min(290.0)),
        false => {
            room.split_top_bottom_at_y(room.bottom() - (room.height() * 0.4).clamp(200.0, 310.0))
        }
    };
    let pointed = match controls.is_compact {
        true => under_the_board(ui, words.with_max_x(words.right() - GUTTER), view, controls),
        false => beside_the_board(ui, words, view, controls),
    };
    pad::draw(&mut region(ui, "pad", pad), view.context.session, controls);
    pointed
}

/// The offers stand on the pad, where no message moves them.
fn beside_the_board<'a>(
    ui: &mut Ui,
    room: Rect,
    view: View<'a>,
    controls: &mut Controls,
) -> Option<&'a Repair> {
    let mut top = region(ui, "head", room);
    head(&mut top, view.context.session, true, controls);
    let rest = top.available_rect_before_wrap();
    let has_news =
        view.notice.is_some_and(|it| !it.is_a_remark()) || view.context.session.has_complaint();
    let offers_height =
        offers::height(view.context, if has_news { 0.0 } else { rest.height() - 30.0 }, controls);
    let (free, foot) = rest.split_top_bottom_at_y(rest.bottom() - offers_height);
    let mut pointed = None;
    scrolling(
        &mut region(ui, "messages", free.with_max_y(free.bottom() - 6.0)),
        subject(view),
        |ui| {
            pointed = messages(ui, view, controls);
        },
    );
    offers::draw(&mut region(ui, "offers", foot), view.context, true, controls);
    pointed
}

fn under_the_board<'a>(
    ui: &mut Ui,
    room: Rect,
    view: View<'a>,
    controls: &mut Controls,
) -> Option<&'a Repair> {
    let is_wide = ui.max_rect().width() >= THREE_COLUMNS;
    let mut left =
        region(ui, "head", if is_wide { room.with_max_x(room.left() + 290.0) } else { room });
    // A narrow panel has no room for both the card and news.
    let has_card = is_wide || view.notice.is_none_or(|notice| notice.is_a_remark());
    head(&mut left, view.context.session, has_card, controls);
    let free = if is_wide {
        room.with_min_x(left.max_rect().right() + GUTTER)
    } else {
        left.available_rect_before_wrap()
    };
    let mut pointed = None;
    scrolling(&mut region(ui, "messages", free), subject(view), |ui| {
        pointed = messages(ui, view, controls);
        if !is_wide {
            offers::draw(ui, view.context, false, controls);
        }
    });
    if is_wide {
        offers::draw(&mut left, view.context, false, controls);
    }
    pointed
}

/// Changes whenever the messages should go back to their top.
fn subject<'a>(view: View<'a>) -> Option<&'a str> {
    view.notice.map(|notice| notice.text.as_str())
}

fn head(ui: &mut Ui, session: &Session, has_card: bool, controls: &mut Controls) {
    ui.spacing_mut().item_spacing.y = if controls.is_compact { 6.0 } else { 10.0 };
    let modes = [Mode::EnterClues, Mode::Play].map(|mode| (Command::SetMode(mode).label(), mode));
    let rect = strip(ui, if controls.is_compact { 30.0 } else { 38.0 });
    if let Some(mode) = segments(ui, rect, &modes, controls.situation.mode) {
        controls.send(Command::SetMode(mode));
    }
    if has_card {
        status_card(
            ui,
            &session.status(),
            |ui| clock(ui, session, controls),
            |ui| level(ui, session),
        );
    }
}

fn clock(ui: &mut Ui, session: &Session, controls: &mut Controls) {
    if session.has_clock() && controls.situation.settings.is_on(Switch::Clock) {
        let text = if session.is_paused() {
            "Paused".into()
        } else {
            clock_face(session.workspace().document().played)
        };
        let label =
            egui::Label::new(RichText::new(text).font(medium(13.5)).color(palette(ui).soft_ink));
        let response = ui.add(label.sense(Sense::CLICK));
        controls.on_click(&response, Command::PauseClock);
        response.on_hover_text("Click to pause the clock, or to go on");
    }
}

fn level(ui: &mut Ui, session: &Session) {
    let Some(words) = session.level_in_words() else { return };
    let response = aside(ui, words);
    if let Some(hardest) = session.grade().and_then(|grade| grade.hardest) {
        response.on_hover_text(format!("The number rates its hardest step: {}", hardest.name()));
    }
}

fn messages<'a>(ui: &mut Ui, view: View<'a>, controls: &mut Controls) -> Option<&'a Repair> {
    news::progress(ui, view.jobs, controls);
    // A remark goes last, where it pushes no control aside.
    let (remark, news): (Vec<_>, Vec<_>) =
        view.notice.into_iter().partition(|notice| notice.is_a_remark());
    let session = view.context.session;
    // A forgotten rule answers the doubts about a picture, which would push it out of sight.
    let repairs_lead = session.diagnosis().is_some_and(Diagnosis::blames_a_rule)
        && view.notice.is_none_or(|notice| notice.tone != Tone::Bad && notice.choices.is_empty());
    let mut pointed = repairs_lead.then(|| repairs::draw(ui, session, controls)).flatten();
    news.into_iter().for_each(|notice| news::notice(ui, notice, controls));
    view.activity.into_iter().for_each(|activity| activity.draw(ui, view.context, controls));
    if !repairs_lead {
        pointed = repairs::draw(ui, session, controls);
    }
    offers::in_free_space(ui, view.context, controls);
    remark.into_iter().for_each(|notice| news::notice(ui, notice, controls));
    pointed
}
