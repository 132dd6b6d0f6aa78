//! The usual panel. From the top: the modes, the card, Hint and Solve, the lesser buttons, the pad.
//!
//! Each has a place that depends on the window's size alone. Whatever varies in length is in the
//! card's room, and scrolls there.

use egui::{Rect, Ui};

use super::{View, buttons, card, details, list, pad};
use crate::app::activity::PadUse;
use crate::app::command::Command;
use crate::app::settings::Switch;
use crate::app::widgets::{Controls, GAP, Look, region, scrolling, segments};
use crate::diagnose::Repair;
use crate::game::Mode;

/// From this width on, a panel under the board has a column for the details alone.
const THREE_COLUMNS: f32 = 900.0;
const GUTTER: f32 = 12.0;
/// Fewer lines of a list than fit in this are not worth showing.
const LEAST_LIST: f32 = 54.0;

struct Places {
    modes: Rect,
    card: Rect,
    /// Without a column of their own, the details follow the card in its room.
    details: Option<Rect>,
    hint_and_solve: Rect,
    /// The lesser buttons and the pad.
    keys: Rect,
}

impl Places {
    fn new(room: Rect, is_compact: bool) -> Self {
        let (words, buttons) = if is_compact {
            let (left, right) =
                room.split_left_right_at_x(room.right() - (room.width() * 0.46).min(300.0));
            (
                left.with_max_x(left.right() - GUTTER),
                right.with_max_y(right.bottom().min(right.top() + 340.0)),
            )
        } else {
            let height = (room.height() * 0.42).clamp(212.0, 300.0);
            let (above, below) = room.split_top_bottom_at_y(room.bottom() - height);
            (above.with_max_y(above.bottom() - GUTTER), below)
        };
        let (words, details) = if room.width() >= THREE_COLUMNS {
            let (left, right) = words.split_left_right_at_fraction(0.56);
            (left, Some(right.with_min_x(right.left() + GUTTER)))
        } else {
            (words, None)
        };
        let cut = |rect: Rect, height: f32, gap: f32| {
            let (top, rest) = rect.split_top_bottom_at_y(rect.top() + height);
            (top, rest.with_min_y(rest.top() + gap))
        };
        let (modes, card) = if is_compact { cut(words, 30.0, GAP) } else { cut(words, 38.0, 10.0) };
        let (hint_and_solve, keys) = cut(buttons, (buttons.height() * 0.155).round(), GAP);
        Self { modes, card, details, hint_and_solve, keys }
    }
}

/// Returns the repair that is pointed at.
pub fn draw<'a>(ui: &mut Ui, view: View<'a>, controls: &mut Controls) -> Option<&'a Repair> {
    let places = Places::new(ui.max_rect(), controls.is_compact);
    let modes = [Mode::EnterClues, Mode::Play].map(|mode| (Command::SetMode(mode).label(), mode));
    if let Some(mode) = segments(ui, places.modes, &modes, controls.situation.mode) {
        controls.send(Command::SetMode(mode));
    }
    let pointed = words(ui, &places, view, controls);
    buttons::hint_and_solve(ui, places.hint_and_solve, view.activity, controls);
    let mut keys = region(ui, "keys", places.keys);
    match view.activity.map(|activity| (activity, activity.pad_use(view.context))) {
        Some((activity, PadUse::Covered)) => activity.draw_over_pad(&mut keys, controls),
        other => {
            buttons::lesser(&mut keys, controls);
            let last_key =
                if let Some((_, PadUse::Figures(name))) = other { Some(name) } else { None };
            pad::draw(&mut keys, last_key, view.context.session, controls);
        }
    }
    pointed
}

/// The card, then the details, then as many lines of a list as there is room for.
fn words<'a>(
    ui: &mut Ui,
    places: &Places,
    view: View<'a>,
    controls: &mut Controls,
) -> Option<&'a Repair> {
    let card_room = above_toolbar(ui, places.card, view, controls);
    let last_room = places.details.unwrap_or(card_room);
    let (mut pointed, mut end) = (None, last_room.top());
    let mut details = |ui: &mut Ui, controls: &mut Controls| {
        details::draw(ui, view, controls);
        end = ui.cursor().top();
    };
    let subject = (view.notice.map(|it| &it.text), view.activity.map(|it| it.hint_label()));
    scrolling(&mut region(ui, "card", card_room), subject, |ui| {
        pointed = card::draw(ui, view, controls);
        if places.details.is_none() {
            details(ui, controls);
        }
    });
    if places.details.is_some() {
        scrolling(&mut region(ui, "details", last_room), (), |ui| details(ui, controls));
    }
    if view.activity.is_none() && last_room.bottom() - end > LEAST_LIST {
        list::lines(&mut region(ui, "list", last_room.with_min_y(end)), view.context, controls);
    }
    pointed
}

/// Draws the row at the foot of `room`, if there is one, and returns what it leaves.
fn above_toolbar(ui: &mut Ui, room: Rect, view: View, controls: &mut Controls) -> Rect {
    let (above, foot) = room.split_top_bottom_at_y(room.bottom() - controls.card_row_height());
    let mut toolbar = region(ui, "toolbar", foot);
    let digit_first = Command::Toggle(Switch::DigitFirst);
    match view.activity {
        Some(activity) => activity.draw_toolbar(&mut toolbar, view.context, controls),
        None if controls.situation.listed.is_some() => {
            list::arrows(&mut toolbar, view.context, controls)
        }
        // It changes what the pad does, so it shows while it is on.
        None if digit_first.is_on(&controls.situation) => {
            controls.commands(&mut toolbar, &[digit_first], Look::Chosen)
        }
        None => {}
    }
    if toolbar.min_rect().height() > 0.0 { above.with_max_y(above.bottom() - GAP) } else { room }
}
