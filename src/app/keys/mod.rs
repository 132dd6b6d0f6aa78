//! What a frame's keys, pastes and dropped files mean, on any keyboard layout.
//!
//! egui names a key by what it prints, or by where it is if it has no name for that: `$` arrives as
//! `Num4`. Only the text that follows a key tells what it typed, and with Ctrl there is none.

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use egui::os::OperatingSystem;
use egui::{ColorImage, Event, Key, KeyboardShortcut, Modifiers, RawInput};

use super::command::{Command, SHORTCUTS};
use crate::game::{Layer, Mode};

/// Who has the keyboard.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Focus {
    Board,
    /// A button or a menu, which keeps the arrows, Space and Enter.
    Control,
    /// A text field, which keeps nearly everything.
    Text,
}

/// All that the meaning of a key depends on.
#[derive(Clone, Copy)]
pub struct Keyboard {
    pub focus: Focus,
    pub mode: Mode,
    /// Above 9, letters from A on are digits, and their shortcuts need Alt.
    pub highest_digit: u8,
    pub platform: OperatingSystem,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Typed {
    Run(Command),
    Board(BoardKey),
    /// Empty when the clipboard has neither text nor a picture.
    Paste(String),
    PastePicture(Arc<ColorImage>),
    Drop(Vec<PathBuf>),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum BoardKey {
    /// With no layer, the digit goes where the pad's mode sends it.
    Digit {
        value: u8,
        layer: Option<Layer>,
    },
    Zero,
    /// Another way that puzzles write a blank: `-`, `x` and the like. Only in Enter clues.
    Blank,
    Space,
    Enter,
    Backspace,
    Delete,
    Arrow {
        rows: isize,
        columns: isize,
        extend: bool,
    },
    Home {
        extend: bool,
    },
    End {
        extend: bool,
    },
}

/// A key going down, with the character that it typed.
#[derive(Clone, Copy)]
struct Press {
    key: Key,
    physical: Option<Key>,
    held: Modifiers,
    text: Option<char>,
    /// Whether Shift came up just before.
    follows_shift: bool,
}

pub fn read(input: &RawInput, keyboard: Keyboard) -> Vec<Typed> {
    let mut typed = Vec::new();
    let mut events = input.events.iter().peekable();
    let mut follows_shift = false;
    while let Some(event) = events.next() {
        match event {
            &Event::Key { key, physical_key: physical, pressed: true, modifiers: held, .. } => {
                let text = match events.next_if(|next| matches!(next, Event::Text(_))) {
                    Some(Event::Text(text)) => text.chars().next(),
                    _ => None,
                };
                typed.extend(keyboard.press(Press { key, physical, held, text, follows_shift }));
            }
            _ if keyboard.focus == Focus::Text => {}
            // A key that egui has no name for, such as the pad's `*`.
            Event::Text(text) => {
                typed.extend(text.chars().filter_map(|it| keyboard.character(it)).map(Typed::Board))
            }
            Event::Copy => typed.push(Typed::Run(Command::Copy)),
            Event::Paste(text) => typed.push(Typed::Paste(text.clone())),
            Event::PasteImage(picture) => typed.push(Typed::PastePicture(picture.clone())),
            _ => {}
        }
        if let Event::Key { physical_key, pressed, .. } = event {
            follows_shift =
                !pressed && matches!(physical_key, Some(Key::ShiftLeft | Key::ShiftRight));
        }
    }
    let dropped: Vec<_> = input.dropped_files.iter().map(|file| file.path().to_owned()).collect();
    typed.extend((!dropped.is_empty()).then_some(Typed::Drop(dropped)));
    typed
}

/// The keys that give a shortcut on this board: a letter that is a digit there needs Alt.
pub fn on_board(shortcut: KeyboardShortcut, highest_digit: u8) -> KeyboardShortcut {
    let is_a_digit = borne(shortcut.logical_key, highest_digit).is_some();
    match is_a_digit && shortcut.modifiers.is_none() {
        true => KeyboardShortcut { modifiers: Modifiers::ALT, ..shortcut },
        false => shortcut,
    }
}

impl Keyboard {
    fn press(self, press: Press) -> Option<Typed> {
        let Press { key, held, text, .. } = press;
        let command = self.command(key, held).map(Typed::Run);
        if self.focus == Focus::Text {
            let edits = matches!(key, Key::A | Key::Y | Key::Z | Key::Delete | Key::Backspace);
            return command.filter(|_| held.command && !edits);
        }
        let printed = text.filter(|_| !held.alt).and_then(|text| self.printed(text, press));
        match (printed, self.number(press)) {
            (Some(key), _) => Some(Typed::Board(key)),
            // Czech has + on the 1, and AZERTY - on the 6.
            _ if (held.command || held.alt) && command.is_some() => command,
            (_, Some(value)) => self.digit(value, press).map(Typed::Board),
            _ if held.alt => None,
            _ => command.or_else(|| self.named(press).map(Typed::Board)),
        }
    }

    /// A key that means just what it types. AZERTY and Czech type their digits with Shift.
    fn printed(self, text: char, press: Press) -> Option<BoardKey> {
        let is_a_mark = self.mode == Mode::Play && press.held.shift && text.is_ascii_alphabetic();
        self.character(text).filter(|_| !is_a_mark)
    }

    fn character(self, typed: char) -> Option<BoardKey> {
        match typed {
            '0' | '.' | ',' => Some(BoardKey::Zero),
            '-' | '_' | '*' | 'x' | 'X' if self.mode == Mode::EnterClues => Some(BoardKey::Blank),
            ' ' => (self.focus == Focus::Board).then_some(BoardKey::Space),
            _ => {
                value(typed, self.highest_digit).map(|value| BoardKey::Digit { value, layer: None })
            }
        }
    }

    fn command(self, key: Key, held: Modifiers) -> Option<Command> {
        // Many layouts need Shift for these signs.
        let shift = held.shift && !matches!(key, Key::Plus | Key::Equals);
        SHORTCUTS.iter().find_map(|&(command, modifiers, own)| {
            let wanted = on_board(KeyboardShortcut::new(modifiers, own), self.highest_digit);
            (own == key && Modifiers { shift, ..held }.matches_exact(wanted.modifiers))
                .then_some(command)
        })
    }

    /// The digit that the key bears, whatever it typed.
    fn number(self, press: Press) -> Option<u8> {
        let borne = |key| borne(key, self.highest_digit);
        let on_the_row = || borne(press.physical?).filter(|&value| value <= 9);
        let has_two_jobs = movement(press.key, false).is_some()
            || matches!(press.key, Key::PageUp | Key::PageDown | Key::Insert | Key::Clear);
        borne(press.key).or_else(on_the_row).filter(|_| !has_two_jobs || self.shifts_the_pad(press))
    }

    /// Whether it was Shift, and not Num Lock being off, that gave a key of the pad its other job.
    /// Windows hides Shift from the pad by sending a release of it just before the key.
    fn shifts_the_pad(self, press: Press) -> bool {
        match self.platform {
            OperatingSystem::Windows => press.follows_shift && press.text.is_none(),
            _ => press.held.shift,
        }
    }

    fn digit(self, value: u8, press: Press) -> Option<BoardKey> {
        let Modifiers { command, alt, shift, .. } = press.held;
        let shift = shift || (self.shifts_the_pad(press) && Some(press.key) != press.physical);
        let layer = match (self.mode, command, alt, shift) {
            (_, true, true, _) | (Mode::EnterClues, _, true, _) => return None,
            (Mode::EnterClues, ..) | (_, false, false, false) => None,
            // Alt is for macOS, which keeps Cmd+Shift+3, 4 and 5 for screenshots.
            (_, _, true, _) | (_, true, _, true) => Some(Layer::Colour),
            (_, true, ..) => Some(Layer::Centre),
            _ => Some(Layer::Corner),
        };
        match value {
            0 => (!command && !alt).then_some(BoardKey::Zero),
            10.. if layer == Some(Layer::Colour) => None,
            _ => Some(BoardKey::Digit { value, layer }),
        }
    }

    fn named(self, Press { key, held, text, .. }: Press) -> Option<BoardKey> {
        match key {
            Key::Period if text.is_none() && !held.command => Some(BoardKey::Zero),
            Key::Backspace => Some(BoardKey::Backspace),
            Key::Delete => Some(BoardKey::Delete),
            _ if self.focus != Focus::Board => None,
            Key::Space => Some(BoardKey::Space),
            Key::Enter => Some(BoardKey::Enter),
            _ => movement(key, held.shift || held.command),
        }
    }
}

/// What a character is worth as a digit. A small board still reads 1 to 9, to refuse them in words.
fn value(symbol: char, highest_digit: u8) -> Option<u8> {
    symbol.to_digit(u32::from(highest_digit.max(9)) + 1).map(|value| value as u8)
}

fn borne(key: Key, highest_digit: u8) -> Option<u8> {
    value(key.symbol_or_name().parse().ok()?, highest_digit)
}

fn movement(key: Key, extend: bool) -> Option<BoardKey> {
    let (rows, columns) = match key {
        Key::ArrowUp => (-1, 0),
        Key::ArrowDown => (1, 0),
        Key::ArrowLeft => (0, -1),
        Key::ArrowRight => (0, 1),
        Key::Home => return Some(BoardKey::Home { extend }),
        Key::End => return Some(BoardKey::End { extend }),
        _ => return None,
    };
    Some(BoardKey::Arrow { rows, columns, extend })
}
