//! The card: the one message that matters most, with its own buttons.

use egui::{RichText, Sense, Ui};

use super::{View, news, repairs};
use crate::app::activity::{Room, front_door};
use crate::app::command::Command;
use crate::app::course::in_a_sentence;
use crate::app::notice::{Notice, Tone};
use crate::app::session::Session;
use crate::app::settings::Switch;
use crate::app::widgets::theme::medium;
use crate::app::widgets::{
    Button, CORNER_ROOM, Controls, GAP, Look, aside, palette, status_card, strip,
};
use crate::app::words::clock_face;
use crate::diagnose::Repair;

/// In order: what is waited for, news, the activity in hand, the verdict. Returns the repair that
/// is pointed at.
pub fn draw<'a>(ui: &mut Ui, view: View<'a>, controls: &mut Controls) -> Option<&'a Repair> {
    let (context, session) = (view.context, view.context.session);
    let activity = view.activity.filter(|activity| activity.has_message(context));
    if news::progress(ui, view.jobs, controls) {
        return None;
    }
    if let Some(notice) = view.notice.filter(|notice| !is_minor(notice, view)) {
        news::notice(ui, notice, controls);
        // A hint is not held up behind news that stays until it is dismissed.
        if !(notice.stays && activity.is_some()) {
            return None;
        }
    }
    match activity {
        Some(activity) => activity.draw(ui, context, controls),
        None if view.activity.is_none() && session.board().is_empty() => {
            front_door(ui, context, controls)
        }
        None => {
            verdict(ui, view, controls);
            return repairs::draw(ui, session, controls);
        }
    }
    None
}

/// Whether a notice follows the card, and does not take its place. A warning about a picture gives
/// way to what answers it: a forgotten rule, or the cells in doubt.
pub fn is_minor(notice: &Notice, View { context, activity, .. }: View) -> bool {
    let is_a_warning = notice.tone == Tone::Doubt && notice.choices.is_empty() && !notice.stays;
    let has_doubts =
        activity.is_some_and(|it| it.room() == Room::BesideBoard && it.has_message(context));
    notice.is_a_remark() || (is_a_warning && (has_doubts || context.session.blames_a_rule()))
}

fn verdict(ui: &mut Ui, View { context, activity, jobs, .. }: View, controls: &mut Controls) {
    let session = context.session;
    let status = activity.into_iter().fold(session.status(), |own, it| it.status(own, context));
    let (shows_clock, mut is_clock_clicked) =
        (controls.situation.settings.is_on(Switch::Clock), false);
    let corner = |ui: &mut Ui| is_clock_clicked = shows_clock && clock(ui, session);
    status_card(ui, &status, corner, |ui| {
        level(ui, session);
        if session.is_verdict_slow() {
            ui.add_space(GAP);
            news::stop_button(ui, controls);
        }
        if !session.is_still_typing() && session.solution().is_none() {
            news::search_for_the_typo(ui, jobs, controls);
        }
        repairs::ask_about_own_digits(ui, session, controls);
        if session.board().is_complete() {
            what_next(ui, session, controls);
        }
    });
    if is_clock_clicked {
        controls.send(Command::PauseClock);
    }
}

/// Tells whether it was clicked.
fn clock(ui: &mut Ui, session: &Session) -> bool {
    if !session.has_clock() {
        return false;
    }
    let text = match session.is_paused() {
        true => "Paused".into(),
        false => clock_face(session.workspace().document().played),
    };
    // Clear of where another card has its cross.
    ui.add_space(CORNER_ROOM);
    let label =
        egui::Label::new(RichText::new(text).font(medium(13.5)).color(palette(ui).soft_ink));
    ui.add(label.sense(Sense::CLICK))
        .on_hover_text("Click to pause the clock, or to go on")
        .clicked()
}

fn level(ui: &mut Ui, session: &Session) {
    let Some(words) = session.level_in_words() else { return };
    let response = aside(ui, words);
    if let Some(rating) = session.rating_in_words() {
        response.on_hover_text(rating);
    }
}

/// The buttons of a full board.
fn what_next(ui: &mut Ui, session: &Session, controls: &mut Controls) {
    ui.add_space(GAP);
    let next = match session.board().is_finished_by_player() {
        true => [Command::GenerateAlike, Command::NewGame],
        false => [Command::HideSolution, Command::New],
    };
    controls.commands(ui, &next, Look::Plain);
    offer_practice(ui, session, controls);
    if session.solution().is_some() {
        controls.commands(ui, &[Command::Walkthrough, Command::Watch], Look::Quiet);
    }
}

/// After a game, the hardest technique at which the player needed a hint.
fn offer_practice(ui: &mut Ui, session: &Session, controls: &mut Controls) {
    let solution = session.solution().filter(|_| session.workspace().document().had_help);
    let progress = &controls.situation.settings.progress;
    if let Some(technique) = solution.and_then(|it| progress.hardest_hint(&it)) {
        ui.add_space(GAP);
        aside(ui, "The hardest step that you had a hint for:");
        let text = format!("Practise: {}", in_a_sentence(technique));
        let rect = strip(ui, controls.card_row_height());
        controls.bind(Button::new(&text).at(ui, rect), Command::Practise(technique));
    }
}
