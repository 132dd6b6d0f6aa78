//! The pad: the switch for what a digit writes, the digits, Undo and Erase.

use egui::{Rect, Ui, vec2};

use crate::app::command::Command;
use crate::app::keys::BoardKey;
use crate::app::session::{Pad, Session, Tool};
use crate::app::settings::Switch;
use crate::app::widgets::theme::regular;
use crate::app::widgets::{
    Button, Controls, GAP, Look, centred, columns, palette, rows, segments, strip,
};
use crate::game::{COLOUR_DIGITS, COLOURS, Layer, Mode};
use crate::grid::Digit;

/// With a `last_key`, the keys type a number: they are 0 to 9 on any board, and that one ends it.
pub fn draw(ui: &mut Ui, last_key: Option<&str>, session: &Session, controls: &mut Controls) {
    ui.add_space(if controls.is_compact { 0.0 } else { GAP });
    let top = strip(ui, (ui.available_height() * 0.17).round().max(28.0));
    let keys = ui.available_rect_before_wrap();
    let side = columns(keys, 4, GAP).last().unwrap_or(keys);
    let digits = keys.with_max_x(side.left() - GAP);
    if let Some(last_key) = last_key {
        figure_keys(ui, top, digits, last_key, controls);
    } else {
        switch(ui, top, session, controls);
        digit_keys(ui, digits, session, controls);
    }
    let undo = rows(side, 3, GAP).next().unwrap_or(side);
    controls.command_at(ui, undo, Command::Undo, Look::Plain);
    let erase = Button::new("Erase").at(ui, side.with_min_y(undo.bottom() + GAP));
    controls.on_click(&erase, Pad::Erase);
}

/// An empty board has none, since a digit there can only be a clue.
fn switch(ui: &Ui, rect: Rect, session: &Session, controls: &mut Controls) {
    let tools: &[_] = match controls.situation.mode {
        Mode::Play => &Tool::IN_PLAY,
        Mode::EnterClues if session.board().is_empty() && session.tool() == Tool::Clue => return,
        Mode::EnterClues => &Tool::IN_CLUES,
    };
    if let Some(tool) = segments(ui, rect, tools, session.tool()) {
        controls.send(Pad::Tool(tool));
    }
}

fn figure_keys(ui: &Ui, top: Rect, room: Rect, last_key: &str, controls: &mut Controls) {
    let figures = (1..=9).map(|value| (value.to_string(), BoardKey::Digit { value, layer: None }));
    let others = [("0".to_owned(), BoardKey::Zero), (last_key.to_owned(), BoardKey::Enter)];
    let places = rows(room, 3, GAP).flat_map(|row| columns(row, 3, GAP));
    for (rect, (text, key)) in places.chain(columns(top, 2, GAP)).zip(figures.chain(others)) {
        let size = if text.len() == 1 { digit_size(rect) } else { 13.5 };
        controls.on_click(&Button { size, ..Button::new(&text) }.at(ui, rect), key);
    }
}

fn digit_size(key: Rect) -> f32 {
    (key.size().min_elem() * 0.5).round().clamp(13.0, 22.0)
}

fn digit_keys(ui: &Ui, room: Rect, session: &Session, controls: &mut Controls) {
    let tool = session.tool();
    let digits = if tool == Tool::Mark(Layer::Colour) {
        COLOUR_DIGITS
    } else {
        session.board().size().digits()
    };
    let across = if digits.len() == 4 { 2 } else { digits.len().div_ceil(4).max(3) };
    let gap = if digits.len() > 9 { GAP / 2.0 } else { GAP };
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
        _ => digit_size(rect),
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
