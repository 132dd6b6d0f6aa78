//! The typo finder's part of the panel: suspects to point at and apply.

use egui::{Align2, Frame, Margin, Response, Stroke, Ui, pos2, vec2};

use crate::app::session::{Session, SessionAction};
use crate::app::widgets::theme::medium;
use crate::app::widgets::{
    Button, Controls, Look, ROUNDING, announce, aside, badge, is_clicked, palette, paragraph, row,
};
use crate::app::words::named;
use crate::diagnose::{Diagnosis, Repair, Suspect};
use crate::grid::CellSet;
use crate::rules::Clash;

const BADGE_ROOM: f32 = 36.0;

/// Returns the repair that is pointed at, or has the keyboard.
pub fn draw<'a>(ui: &mut Ui, session: &'a Session, controls: &mut Controls) -> Option<&'a Repair> {
    let pointed =
        session.diagnosis().and_then(|diagnosis| suspects(ui, diagnosis, session, controls));
    // The status card has room for the first clash only.
    let board = session.board();
    let clashes: Vec<_> =
        board.geometry.clashes(board.givens).map(|clash| Clash::cells(&clash)).collect();
    let others =
        clashes.iter().copied().collect::<CellSet>() - clashes.first().copied().unwrap_or_default();
    if !others.is_empty() && board.rules().marks().next().is_none() {
        aside(ui, format!("Also clashing: {}.", named(others)));
    }
    pointed
}

/// A part of the card, for a board that looks like a half-done puzzle typed in as clues.
pub fn ask_about_own_digits(ui: &mut Ui, session: &Session, controls: &mut Controls) {
    if session.may_hold_own_digits() {
        ui.add_space(4.0);
        announce(&paragraph(
            ui,
            "Are some of these digits your own? Select them, with a drag or Ctrl and a click, and switch the pad to Mine.",
        ));
        ui.add_space(4.0);
        controls.button(ui, Button::new("All are clues"), SessionAction::AllAreClues);
    }
}

fn suspects<'a>(
    ui: &mut Ui,
    diagnosis: &'a Diagnosis,
    session: &'a Session,
    controls: &mut Controls,
) -> Option<&'a Repair> {
    if let Some(twin) = &diagnosis.symmetric_twin {
        // Only a typist puts a clue in the next cell.
        let (board, is_typed) = (session.board(), session.workspace().document().picture.is_none());
        if is_typed && (!board.has_work() || board.is_complete()) {
            aside(ui, diagnosis.summary().unwrap_or_default());
            return offer(&Button::new("Move it").look(Look::Quiet).add(ui), twin, controls);
        }
    } else if let Some(why) = diagnosis.summary().filter(|_| {
        diagnosis.clashes.is_empty() && diagnosis.suspects.is_empty() || diagnosis.is_cut_short
    }) {
        aside(ui, why);
    }
    if session.can_search_on() {
        controls.button(ui, Button::new("Search longer"), SessionAction::SearchOn);
    }
    if !diagnosis.suspects.is_empty() {
        aside(ui, "Check these against the paper. Each change gives exactly one solution.");
    }
    let mut pointed = None;
    for (index, (own, letter)) in session.suspects().enumerate() {
        let line = ui.push_id(index, |ui| suspect(ui, own, controls));
        letter
            .into_iter()
            .for_each(|letter| badge(ui, line.response.rect.min + vec2(18.0, 16.0), 9.5, letter));
        pointed = pointed.or(line.inner);
    }
    let more = diagnosis.suspects.len().saturating_sub(session.most_suspects());
    if more > 0 {
        let text = format!("Show {more} less likely");
        controls.button(ui, Button::new(&text).look(Look::Quiet), SessionAction::ListAllSuspects);
    }
    pointed
}

fn suspect<'a>(ui: &mut Ui, suspect: &'a Suspect, controls: &mut Controls) -> Option<&'a Repair> {
    let palette = palette(ui);
    let [first, second, ..] = &suspect.repairs[..] else {
        let only = suspect.repairs.first()?;
        let response = row(
            ui,
            &suspect.label,
            false,
            [BADGE_ROOM, if controls.is_compact { 4.0 } else { 50.0 }],
        );
        if !controls.is_compact {
            let place = pos2(response.rect.right() - 10.0, response.rect.center().y);
            ui.painter().text(place, Align2::RIGHT_CENTER, "Apply", medium(13.5), palette.accent);
        }
        // The label says all there is to say of a change to one cell, or to a rule.
        let is_simple = only.puzzle.givens.differences(&controls.situation.board.givens).len() <= 1;
        return offer(
            &if is_simple { response } else { response.on_hover_text(&only.text) },
            only,
            controls,
        );
    };
    // Only the paper can say which digit, so each has a button of its own.
    let open_cell = first.puzzle.givens.differences(&second.puzzle.givens).first();
    let frame = Frame::new().fill(palette.control).stroke(Stroke::new(1.0, palette.control_edge));
    let margin = Margin { left: BADGE_ROOM as i8 - 1, right: 6, top: 6, bottom: 6 };
    let mut pointed = None;
    let card = frame.corner_radius(ROUNDING).inner_margin(margin).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.label(egui::RichText::new(&suspect.label).size(13.5));
        ui.horizontal_wrapped(|ui| {
            ui.set_row_height(28.0);
            match open_cell.filter(|&cell| !suspect.cells.contains(cell)) {
                Some(cell) => aside(ui, format!("{} is:", cell.as_heading())),
                None => aside(ui, "Apply:"),
            };
            for repair in &suspect.repairs {
                let response = Button { name: &repair.text, ..Button::new(&repair.choice) }.add(ui);
                pointed = offer(&response, repair, controls).or(pointed);
            }
        });
    });
    pointed.or(card.response.contains_pointer().then_some(first))
}

/// Pointing at a repair, or tabbing to it, previews it; a click applies it.
fn offer<'a>(
    response: &Response,
    repair: &'a Repair,
    controls: &mut Controls,
) -> Option<&'a Repair> {
    if is_clicked(response) {
        controls.send(SessionAction::Repair(repair.clone().into()));
    }
    (response.hovered() || response.has_focus()).then_some(repair)
}
