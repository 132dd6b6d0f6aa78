//! What follows the card: a passing remark, the sums at the selection, and what the puzzle says of
//! itself. They scroll in the card's room, so they may be of any length.

use egui::Ui;
use itertools::Itertools;

use super::{View, card};
use crate::app::session::{Session, SessionAction};
use crate::app::widgets::{Button, Controls, announce, aside, cross_out, paragraph};
use crate::app::words::{counted, plain};
use crate::game::{Board, Mode};
use crate::grid::DigitSet;

const MOST_COMBINATIONS: usize = 24;

pub fn draw(ui: &mut Ui, view: View, controls: &mut Controls) {
    let session = view.context.session;
    let is_free = view.activity.is_none_or(|activity| !activity.has_message(view.context));
    if controls.situation.mode == Mode::Play && is_free {
        total(ui, session);
        combinations(ui, session, controls);
    }
    if let Some(remark) = view.notice.filter(|notice| card::is_minor(notice, view)) {
        let text = &remark.text;
        announce(&if remark.is_a_remark() { aside(ui, text) } else { paragraph(ui, text) });
    }
    if is_free {
        view.activity.iter().for_each(|it| it.draw_details(ui, view.context, controls));
        about_the_puzzle(ui, session.board());
    }
}

fn about_the_puzzle(ui: &mut Ui, board: &Board) {
    for sentence in board.rules().sentences() {
        aside(ui, sentence);
    }
    for line in board.note.lines().filter(|line| !line.trim().is_empty()) {
        aside(ui, plain(line));
    }
}

fn total(ui: &mut Ui, session: &Session) {
    if let Some(total) = session.sums().total() {
        let cells = counted(session.input().selection().cells.len(), "cell");
        paragraph(ui, format!("These {cells} total {total}."));
    }
}

/// The ways to make the sum of the cage that the selection is in, each a button that strikes it out.
fn combinations(ui: &mut Ui, session: &Session, controls: &mut Controls) {
    let (board, selected) = (session.board(), session.input().selection().cells);
    let Some(cage) = board.rules().cage_of(session.cursor()) else { return };
    let is_in_play = cage.cells.contains(selected) && cage.cells.intersects(board.open_cells());
    let Some(sum) = cage.sum.filter(|_| is_in_play) else { return };
    let (all, style) = (board.combinations(&cage), controls.situation.settings.style());
    let is_struck = |digits| session.sums().is_struck(cage.cells, digits);
    let names = |digits: DigitSet, sign| digits.iter().map(|it| style.name_of(it)).join(sign);
    let needed = all.iter().copied().filter(|&it| !is_struck(it)).reduce(|one, other| one & other);
    aside(
        ui,
        match needed {
            _ if all.is_empty() => {
                format!("With your digits and marks, this cage cannot make {sum}.")
            }
            None => format!("Every way to make {sum} is struck out."),
            Some(digits) if digits.is_empty() => {
                format!("Ways to make {sum}. Click to strike out.")
            }
            Some(digits) => format!("This {sum} must have {}.", names(digits, ", ")),
        },
    );
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
        for &digits in all.iter().take(MOST_COMBINATIONS) {
            let text = names(digits, "+");
            let name = if is_struck(digits) { format!("{text}, struck out") } else { text.clone() };
            let response = Button { name: &name, id: Some(&text), ..Button::new(&text) }.add(ui);
            if is_struck(digits) {
                cross_out(ui, response.rect);
            }
            controls.on_click(&response, SessionAction::Strike(cage.cells, digits));
        }
        if all.len() > MOST_COMBINATIONS {
            aside(ui, format!("and {} more", all.len() - MOST_COMBINATIONS));
        }
    });
}
