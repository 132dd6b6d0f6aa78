//! Stepping through the cages that were hard to read, before the cells.

use egui::{TextureId, Ui};

use super::doubts::{self, Question};
use crate::app::action::Action;
use crate::app::activity::rules::{CageEntry, as_key};
use crate::app::keys::BoardKey;
use crate::app::outbox::Outbox;
use crate::app::session::{Session, SessionAction};
use crate::app::widgets::Controls;
use crate::app::words::counted;
use crate::game::Mode;
use crate::grid::{Cell, CellSet};
use crate::rules::Cage;

/// The cells of the cage that `cell` is in, or that cell alone.
fn with_its_cage(cell: Cell, session: &Session) -> CellSet {
    session.board().rules().cage_of(cell).map_or(cell.into(), |cage| cage.cells)
}

/// Enter settles the doubt under the cursor, and so does a sum, which is entered as anywhere else.
pub fn receive(
    entry: &mut CageEntry,
    action: Action,
    session: &Session,
    out: &mut Outbox,
) -> Option<Action> {
    let (doubts, cursor) = (session.doubtful_cages(), session.cursor());
    let is_enter = matches!(action, Action::Key(BoardKey::Enter));
    if is_enter && !entry.has_begun() {
        let vouched =
            if doubts.contains(cursor) { with_its_cage(cursor, session) } else { CellSet::EMPTY };
        go_on(doubts - vouched, session, out);
        return None;
    }
    if session.workspace().mode() == Mode::Play {
        return Some(action);
    }
    let rest = entry.receive(as_key(action), session, out);
    if let Some(cage) = entry.take_added() {
        // What is left of the cages that it replaces needs a cage again.
        let replaced: CellSet =
            cage.cells.iter().map(|cell| with_its_cage(cell, session)).collect();
        go_on((doubts | replaced) - cage.cells, session, out);
    }
    rest
}

fn go_on(doubts: CellSet, session: &Session, out: &mut Outbox) {
    out.send(SessionAction::DoubtCages(doubts));
    let next = if doubts.is_empty() { session.doubtful_cells() } else { doubts };
    doubts::go_to_first(next, out);
    if next.is_empty() {
        out.send(SessionAction::PlayIfSound);
    }
}

pub fn draw(ui: &mut Ui, picture: Option<TextureId>, session: &Session, controls: &mut Controls) {
    let (doubts, cursor) = (session.doubtful_cages(), session.cursor());
    let is_on_one = doubts.contains(cursor);
    let Some(cell) = doubts.in_reading_order().find(|&cell| cell == cursor || !is_on_one) else {
        return;
    };
    let text = match session.board().rules().cage_of(cell) {
        Some(Cage { cells, sum }) => {
            let sum = sum.map_or("no sum".to_owned(), |sum| format!("the sum {sum}"));
            format!("Has this cage {} and {sum}?", counted(cells.len(), "cell"))
        }
        None => format!("Is {} in no cage?", cell.in_words()),
    };
    let left = counted(session.heads_of_doubtful_cages().len(), "cage");
    let advice = format!("Or select its cells and give its sum. {left} to check.");
    let question = Question { cells: with_its_cage(cell, session), text, advice, is_on_one };
    doubts::ask(ui, question, picture, session, controls);
}
