//! Turning the keyboard, the clipboard and dropped files into actions.

use egui::{Event, Key, Modifiers};

use super::action::Action;
use super::command::{Command, SHORTCUTS};
use super::editing::{BoardKey, Tool};
use crate::format::Form;
use crate::game::Layer;
use crate::grid::Digit;

/// Who has the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Board,
    /// A button or a menu, which keeps the arrows, Space and Enter.
    Control,
    /// A text field, which keeps nearly everything.
    Text,
}

pub fn actions(input: &egui::InputState, focus: Focus) -> Vec<Action> {
    let mut actions = Vec::new();
    let mut follows_its_key = false;
    for event in &input.events {
        let action = match event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                key_action(*key, *physical_key, *modifiers, focus)
            }
            _ if focus == Focus::Text => None,
            // Most keys come as a key and then a text. The pad's decimal key may be only a text.
            Event::Text(text) if !follows_its_key => {
                actions.extend(
                    text.chars().filter_map(|typed| typed_key(typed, focus)).map(Action::Key),
                );
                None
            }
            Event::Copy => Some(match input.modifiers.shift {
                true => Command::CopyAs(Form::Line).into(),
                false => Command::Copy.into(),
            }),
            Event::Paste(text) => Some(Action::Paste(text.clone())),
            Event::PasteImage(image) => Some(Action::PasteImage(image.clone())),
            _ => None,
        };
        follows_its_key = matches!(event, Event::Key { pressed: true, modifiers, .. } if action.is_some() || modifiers.alt);
        actions.extend(action);
    }
    match &input.raw.dropped_files[..] {
        [] => {}
        [file] => actions.push(Action::OpenFile(file.path().to_owned())),
        several => actions.push(Action::RefuseDrop(several.len())),
    }
    actions
}

fn key_action(
    key: Key,
    physical: Option<Key>,
    modifiers: Modifiers,
    focus: Focus,
) -> Option<Action> {
    let digit = digit_key(key, physical, modifiers);
    if focus == Focus::Text {
        let is_for_the_field = digit.is_some()
            || !modifiers.command
            || matches!(key, Key::A | Key::Y | Key::Z | Key::Delete);
        return shortcut(key, modifiers).filter(|_| !is_for_the_field).map(Action::Run);
    }
    if modifiers.alt {
        return None;
    }
    let command = || shortcut(key, modifiers).map(Action::Run);
    digit
        .map(Action::Key)
        .or_else(command)
        .or_else(|| board_key(key, modifiers, focus).map(Action::Key))
}

fn shortcut(key: Key, held: Modifiers) -> Option<Command> {
    // Many layouts need Shift for the plus sign.
    let held = Modifiers { shift: held.shift && key != Key::Plus, ..held };
    let matching =
        |&&(_, modifiers, own): &&(_, Modifiers, Key)| own == key && held.matches_exact(modifiers);
    SHORTCUTS.iter().find(matching).map(|&(command, ..)| command)
}

fn digit_key(key: Key, physical: Option<Key>, modifiers: Modifiers) -> Option<BoardKey> {
    let number = |key: Key| key.symbol_or_name().parse::<u8>().ok();
    let (printed, physical) = (number(key), physical.and_then(number));
    // Windows hides Shift from the number pad, and reports the key's other meaning instead.
    let moves = arrow(key).is_some() || matches!(key, Key::PageUp | Key::PageDown);
    let hidden_shift = cfg!(windows) && moves;
    let tool = match (modifiers.command, modifiers.shift || hidden_shift) {
        (true, true) => Some(Tool::Mark(Layer::Colour)),
        (true, false) => Some(Tool::Mark(Layer::Centre)),
        (false, true) => Some(Tool::Mark(Layer::Corner)),
        (false, false) => None,
    };
    match (Digit::new(printed.or(physical)?), Digit::new(physical.or(printed)?)) {
        (Some(printed), Some(physical)) => Some(BoardKey::Digit { printed, physical, tool }),
        _ => (!modifiers.command).then_some(BoardKey::Zero),
    }
}

fn arrow(key: Key) -> Option<(isize, isize)> {
    match key {
        Key::ArrowUp => Some((-1, 0)),
        Key::ArrowDown => Some((1, 0)),
        Key::ArrowLeft => Some((0, -1)),
        Key::ArrowRight => Some((0, 1)),
        Key::Home => Some((0, -8)),
        Key::End => Some((0, 8)),
        _ => None,
    }
}

fn board_key(key: Key, modifiers: Modifiers, focus: Focus) -> Option<BoardKey> {
    match key {
        Key::Period => Some(BoardKey::Zero),
        Key::Backspace => Some(BoardKey::Backspace),
        Key::Delete => Some(BoardKey::Delete),
        _ if focus != Focus::Board => None,
        Key::Space => Some(BoardKey::Space),
        _ => {
            let (rows, columns) = arrow(key)?;
            Some(BoardKey::Arrow { rows, columns, extend: modifiers.shift || modifiers.command })
        }
    }
}

fn typed_key(typed: char, focus: Focus) -> Option<BoardKey> {
    match typed {
        '0' | '.' | ',' => Some(BoardKey::Zero),
        '-' | '_' | '*' | 'x' | 'X' => Some(BoardKey::Blank),
        ' ' => (focus == Focus::Board).then_some(BoardKey::Space),
        _ => Digit::from_char(typed).map(BoardKey::plain),
    }
}
