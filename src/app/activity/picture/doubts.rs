//! Stepping through the cells that were hard to read, each enlarged from the picture.

use egui::{Color32, Rect, Stroke, StrokeKind, TextureId, Ui, Vec2, pos2};

use crate::app::action::Action;
use crate::app::keys::BoardKey;
use crate::app::notice::Tone;
use crate::app::outbox::Outbox;
use crate::app::session::{Pad, Selection, Session, SessionAction};
use crate::app::widgets::theme::AMBER;
use crate::app::widgets::{
    Button, Controls, announce, aside, card, paragraph, paragraph_height, strip,
};
use crate::app::words::counted;
use crate::game::Mode;
use crate::grid::{Cell, CellSet};

/// How much of its neighbours shows round an enlarged cell, as a share of its side.
const SURROUNDINGS: f32 = 0.2;

/// Puts the cursor on the first doubt, ready for its digit or its sum.
pub fn begin(session: &Session, out: &mut Outbox) {
    let cages = session.doubtful_cages();
    go_to_first(if cages.is_empty() { session.doubtful_cells() } else { cages }, out);
}

pub fn go_to_first(doubts: CellSet, out: &mut Outbox) {
    if let Some(first) = doubts.in_reading_order().next() {
        out.send(SessionAction::Enter(Mode::EnterClues));
        out.send(SessionAction::Select(Selection::at(first)));
    }
}

/// A digit, a blank or Enter settles the doubt under the cursor, and the next one comes up. The
/// session still gets the digit, and writes it.
pub fn receive(action: Action, session: &Session, out: &mut Outbox) -> Option<Action> {
    let (doubts, cursor) = (session.doubtful_cells(), session.cursor());
    let is_enter = matches!(action, Action::Key(BoardKey::Enter));
    if doubts.is_empty() || !(is_enter || writes(&action)) {
        return Some(action);
    }
    match (doubts.contains(cursor), session.workspace().mode()) {
        (false, _) if is_enter => go_to_first(doubts, out),
        (false, _) => return Some(action),
        (true, Mode::Play) => {
            out.send(SessionAction::Enter(Mode::EnterClues));
            out.send(action);
        }
        (true, Mode::EnterClues) => {
            out.send(SessionAction::Vouch(cursor));
            go_to_first(doubts - cursor, out);
            if !doubts.has_several() {
                out.send(SessionAction::Select(Selection::at(cursor)));
                out.send(SessionAction::PlayIfSound);
            }
            return (!is_enter).then_some(action);
        }
    }
    None
}

fn writes(action: &Action) -> bool {
    use BoardKey::{Blank, Delete, Digit, Space, Zero};
    matches!(action, Action::Key(Digit { layer: None, .. } | Zero | Blank | Space | Delete))
        || matches!(action, Action::Pad(Pad::Digit(_) | Pad::Erase))
}

pub fn draw(ui: &mut Ui, picture: Option<TextureId>, session: &Session, controls: &mut Controls) {
    let (doubts, cursor) = (session.doubtful_cells(), session.cursor());
    let is_on_one = doubts.contains(cursor);
    let Some(cell) = doubts.in_reading_order().find(|&cell| cell == cursor || !is_on_one) else {
        return;
    };
    let advice = format!("Or give its digit. {} to check.", counted(doubts.len(), "cell"));
    let question =
        Question { cells: cell.into(), text: question(cell, session), advice, is_on_one };
    ask(ui, question, picture, session, controls);
}

/// About some cells, which are shown enlarged beside it.
pub struct Question {
    pub cells: CellSet,
    pub text: String,
    /// What to do if the answer is no.
    pub advice: String,
    /// Whether the cursor is on them.
    pub is_on_one: bool,
}

pub fn ask(
    ui: &mut Ui,
    Question { cells, text, advice, is_on_one }: Question,
    picture: Option<TextureId>,
    session: &Session,
    controls: &mut Controls,
) {
    card(ui, Tone::Doubt, |ui| {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 10.0;
            let side = if ui.available_width() < 250.0 { 72.0 } else { 96.0 };
            let (_, rect) = ui.allocate_space(Vec2::splat(side));
            picture.into_iter().for_each(|it| enlarge(ui, rect, it, cells, session));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                // The same height for every question, so that the button stays under the pointer.
                let height = paragraph_height(ui, "Is row 16, column 16 the clue G?");
                ui.scope(|ui| {
                    ui.set_min_height(height);
                    announce(&paragraph(ui, text));
                });
                let text = if is_on_one { "It is right" } else { "Go to it" };
                let button = Button { id: Some("doubt"), ..Button::new(text) };
                let rect = strip(ui, 28.0);
                let response =
                    button.at(ui, rect.with_max_x(rect.right().min(rect.left() + 130.0)));
                controls.on_click(&response.on_hover_text("Enter"), BoardKey::Enter);
                aside(ui, advice);
            });
        });
    });
}

fn question(cell: Cell, session: &Session) -> String {
    let (board, place) = (session.board(), cell.in_words());
    match (board.givens[cell], board.entries[cell]) {
        (Some(digit), _) => format!("Is {place} the clue {digit}?"),
        (_, Some(digit)) => format!("Is {place} your {digit}?"),
        _ => format!("Is {place} empty?"),
    }
}

fn enlarge(ui: &Ui, rect: Rect, picture: TextureId, cells: CellSet, session: &Session) {
    let middles: Vec<_> =
        cells.iter().map(|it| pos2(it.column() as f32 + 0.5, it.row() as f32 + 0.5)).collect();
    let span = Rect::from_points(&middles);
    let part = Rect::from_center_size(span.center(), Vec2::splat(span.size().max_elem() + 1.0));
    let part = part.expand(SURROUNDINGS);
    ui.painter().image(picture, rect, part / session.board().size().side() as f32, Color32::WHITE);
    ui.painter().rect_stroke(rect, 0.0, Stroke::new(2.0, AMBER), StrokeKind::Inside);
}
