//! The foot of the panel: the main commands, and the digits.

use egui::{Rect, Ui, vec2};

use crate::app::command::Command;
use crate::app::session::{Pad, Session, Tool};
use crate::app::settings::Switch;
use crate::app::widgets::theme::regular;
use crate::app::widgets::{Button, Controls, GAP, Look, centred, columns, palette, rows, strip};
use crate::game::{Board, COLOURS, Layer, Mode};
use crate::grid::{Digit, DigitSet};

/// The one primary button, and those under it.
fn main_commands(board: &Board) -> (Command, Vec<(&'static str, Command)>) {
    let named = |command: Command| (command.label(), command);
    let (new, reveal, watch) =
        (("New board", Command::New), named(Command::Reveal), named(Command::Watch));
    if board.is_finished_by_player() {
        (Command::GenerateAlike, vec![new, named(Command::MyPuzzles)])
    } else if board.is_complete() {
        (Command::Solve, vec![named(Command::HideSolution), new])
    } else if !board.has_work() {
        (Command::Solve, vec![named(Command::Hint), reveal, watch])
    } else {
        (Command::Hint, vec![("Check", Command::Check), reveal, named(Command::Solve)])
    }
}

pub fn draw(ui: &mut Ui, session: &Session, controls: &mut Controls) {
    ui.spacing_mut().item_spacing.y = GAP;
    let row = ((ui.available_height() - 5.0 * GAP - 2.0) / 6.2).floor();
    let (primary, others) = main_commands(session.board());
    let rect = strip(ui, ui.available_height() - 5.0 * (row + GAP) - 2.0);
    let button = Button { size: 16.0, ..controls.button_for(primary) }.look(Look::Primary);
    controls.bind(button.at(ui, rect), primary);
    for (rect, (text, command)) in columns(strip(ui, row), others.len(), GAP).zip(others) {
        controls.bind(Button { text, ..controls.button_for(command) }.at(ui, rect), command);
    }
    ui.add_space(2.0);

    let (mut keys, tool) =
        (strip(ui, 4.0 * row + 3.0 * GAP), session.input().tool(controls.situation.mode));
    let is_playing = controls.situation.mode == Mode::Play;
    if is_playing {
        let column = columns(keys, 4, GAP).last().unwrap_or(keys);
        keys.set_right(column.left() - GAP);
        for (rect, (name, own)) in rows(column, 4, GAP).zip(Tool::IN_PLAY) {
            let button = Button { size: 12.5, ..Button::new(name) }.chosen(own == tool);
            controls.on_click(&button.at(ui, rect), Pad::Tool(own));
        }
    }
    let (digits, foot) = keys.split_top_bottom_at_y(keys.bottom() - row);
    digit_keys(ui, digits.with_max_y(digits.bottom() - GAP), tool, session, controls);
    let foot: Vec<_> = columns(foot, 3, GAP).collect();
    for (rect, command) in foot.iter().zip([Command::Undo, Command::Redo]) {
        controls.bind(controls.button_for(command).at(ui, *rect), command);
    }
    controls.on_click(
        &Button::new(if is_playing { "Erase" } else { "Blank" }).at(ui, foot[2]),
        Pad::Erase,
    );
}

fn digit_keys(ui: &Ui, room: Rect, tool: Tool, session: &Session, controls: &mut Controls) {
    let digits = if tool == Tool::Mark(Layer::Colour) {
        DigitSet::ALL
    } else {
        session.board().size().digits()
    };
    let across = if digits.len() == 4 { 2 } else { digits.len().div_ceil(3).max(3) };
    let gap = if across > 3 { GAP / 2.0 } else { GAP };
    let places =
        rows(room, digits.len().div_ceil(across), gap).flat_map(|row| columns(row, across, gap));
    for (rect, digit) in places.zip(digits) {
        digit_key(ui, rect, digit, tool, session, controls);
    }
}

fn digit_key(
    ui: &Ui,
    rect: Rect,
    digit: Digit,
    tool: Tool,
    session: &Session,
    controls: &mut Controls,
) {
    let (palette, settings, board) = (palette(ui), controls.situation.settings, session.board());
    let text = settings.style().name_of(digit);
    let size = match tool {
        Tool::Mark(_) => 13.0,
        _ => (rect.size().min_elem() * 0.5).round().clamp(13.0, 22.0),
    };
    let is_picked = settings.is_on(Switch::DigitFirst) && session.input().picked() == Some(digit);
    let button = Button { size, ..Button::new(&text) }.chosen(is_picked);
    if tool == Tool::Mark(Layer::Colour) {
        let response = Button { name: COLOURS[digit.index()].0, text: "", ..button }.at(ui, rect);
        ui.painter().rect_filled(rect.shrink(4.0), 6.0, palette.cell_colour(digit));
        centred(ui.painter(), rect.center(), digit, regular(size), palette.ink);
        return controls.on_click(&response, Pad::Digit(digit));
    }
    let response = button.at(ui, rect);
    controls.on_click(&response, Pad::Digit(digit));
    if controls.situation.mode == Mode::Play && !board.is_complete() {
        let left = board.size().side().saturating_sub(board.shown().cells_with(digit).len());
        if rect.width() > 42.0 {
            let count = if left == 0 { "✓".into() } else { left.to_string() };
            centred(
                ui.painter(),
                rect.right_top() + vec2(-10.0, 10.0),
                count,
                regular(10.5),
                palette.soft_ink,
            );
        }
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(format!("{left} left"))
        });
        response.on_hover_text(format!("{left} left to place"));
    }
}
