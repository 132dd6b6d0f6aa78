//! Hint and Solve, and the row of lesser buttons under them.

use egui::{Rect, Ui};

use crate::app::activity::Activity;
use crate::app::command::Command;
use crate::app::widgets::{Button, Controls, GAP, Look, columns, strip};
use crate::game::Mode;

/// Solve is the filled one while clues are entered, and Hint in a game.
pub fn hint_and_solve(
    ui: &Ui,
    row: Rect,
    activity: Option<&dyn Activity>,
    controls: &mut Controls,
) {
    let filled = match controls.situation.mode {
        Mode::EnterClues => Command::Solve,
        Mode::Play => Command::Hint,
    };
    let stage = activity.and_then(Activity::hint_label);
    for (rect, command) in columns(row, 2, GAP).zip([Command::Hint, Command::Solve]) {
        let text = stage.filter(|_| command == Command::Hint).unwrap_or(command.label());
        let (id, own) = (Some(command.label()), controls.button_for(command));
        let look = if command == filled && own.enabled { Look::Primary } else { Look::Plain };
        controls
            .bind(Button { text, name: text, id, look, size: 16.0, ..own }.at(ui, rect), command);
    }
}

pub fn lesser(ui: &mut Ui, controls: &mut Controls) {
    let row = strip(ui, (ui.available_height() * 0.135).round().max(26.0));
    // Once every cell has its candidates, the same button enters those that stand alone.
    let board = controls.situation.board;
    let is_marked = board.open_cells().iter().all(|cell| !board.centre_marks[cell].is_empty());
    let has_singles = is_marked && Command::FillSingles.is_enabled(&controls.situation);
    let fill = if has_singles { Command::FillSingles } else { Command::FillCandidates };
    let commands = [("check", Command::Check), ("reveal", Command::Reveal), ("fill", fill)];
    for (rect, (id, command)) in columns(row, 3, GAP).zip(commands) {
        let size = if row.width() < 260.0 { 11.5 } else { 13.5 };
        let button = Button { id: Some(id), size, ..controls.button_for(command) };
        controls.bind(button.at(ui, rect), command);
    }
}
