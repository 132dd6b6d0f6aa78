//! The pastes that egui passes over: a copied file, and nothing at all.

use std::path::{Path, PathBuf};

use egui::{Context, Event, FullOutput, Key, RawInput, ViewportCommand};
use percent_encoding::percent_decode_str;

pub fn copied_files(pasted_text: &str) -> Vec<PathBuf> {
    let listed = || arboard::Clipboard::new().ok()?.get().file_list().ok();
    files_named_in(pasted_text).or_else(listed).unwrap_or_default()
}

/// File managers also offer a copied file as text: a line each, a `file:` URI or a whole path.
fn files_named_in(text: &str) -> Option<Vec<PathBuf>> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    // Some versions of GNOME's put a heading above the list.
    let lines =
        lines.skip_while(|&it| ["x-special/nautilus-clipboard", "copy", "cut"].contains(&it));
    lines.map(file_named).collect::<Option<Vec<_>>>().filter(|files| !files.is_empty())
}

fn file_named(line: &str) -> Option<PathBuf> {
    let Some(uri) = line.strip_prefix("file://") else {
        // Windows quotes the path that it copies. A comment above a grid may start with `//`.
        let path = Path::new(line.trim_matches('"'));
        return (path.is_absolute() && !line.starts_with("//") && path.is_file())
            .then(|| path.into());
    };
    let path = uri.strip_prefix("localhost").unwrap_or(uri);
    let root = if cfg!(windows) { "" } else { "/" };
    let path = percent_decode_str(path.strip_prefix('/')?).decode_utf8().ok()?;
    Some(format!("{root}{path}").into())
}

/// egui sends no event for a paste that brings neither text nor a picture. This sends an empty one.
#[derive(Default)]
pub struct EmptyPastes {
    /// Whether V, as a letter or a paste, has been heard of since it last came up. egui swallows
    /// the press of Ctrl+V, so a release with nothing before it is all that an empty paste leaves.
    heard_v: bool,
    /// Whether Edit > Paste awaits its answer.
    requested: bool,
}

impl egui::Plugin for EmptyPastes {
    fn debug_name(&self) -> &'static str {
        "empty pastes"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &mut input.events {
            match event {
                Event::Paste(_) | Event::PasteImage(_) if self.requested => self.requested = false,
                Event::Paste(_) | Event::PasteImage(_) => self.heard_v = true,
                Event::Key { key: Key::V, pressed: true, .. } => self.heard_v = true,
                Event::Key { key: Key::V, .. } if self.heard_v => self.heard_v = false,
                Event::Key { key: Key::V, .. } => *event = Event::Paste(String::new()),
                _ => {}
            }
        }
        if std::mem::take(&mut self.requested) {
            input.events.push(Event::Paste(String::new()));
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
        self.requested |= commands.any(|command| *command == ViewportCommand::RequestPaste);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn text_that_only_names_files_stands_for_them() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let named = |text: &str| files_named_in(text).unwrap_or_default();
        assert_eq!(named(&format!("{}\n", file.path().display())), [file.path()]);
        assert_eq!(named("file:///a/caf%C3%A9%201.ron\r\n"), [Path::new("/a/café 1.ron")]);
        let gnome = "x-special/nautilus-clipboard\ncopy\nfile:///a\nfile://localhost/b\n";
        assert_eq!(named(gnome), [Path::new("/a"), Path::new("/b")]);
        for text in ["", "/* Sunday */", "file:///a\n53..7....", "file://elsewhere/a", "Cargo.toml"]
        {
            assert_eq!(files_named_in(text), None, "{text}");
        }
    }

    #[test]
    fn every_paste_arrives_once_even_if_it_is_empty() {
        let window = Context::default();
        window.add_plugin(EmptyPastes::default());
        let frame = |events: &[Event], uses_menu: bool| {
            let mut pastes = Vec::new();
            let input = RawInput { events: events.to_vec(), ..RawInput::default() };
            let mut output = window.run_ui(input, |ui| {
                pastes.extend(ui.input(|input| input.events.clone()));
                if uses_menu {
                    ui.send_viewport_cmd(ViewportCommand::RequestPaste);
                }
            });
            output.textures_delta.clear();
            pastes.retain(|event| matches!(event, Event::Paste(_)));
            pastes
        };
        let [down, up] = [true, false].map(|pressed| {
            let modifiers = egui::Modifiers::NONE;
            [Event::Key { key: Key::V, physical_key: None, pressed, repeat: false, modifiers }]
        });
        let [text, empty] = ["53", ""].map(|text| [Event::Paste(text.into())]);
        assert_eq!([frame(&down, false), frame(&up, false)], [[], []]);
        assert_eq!([frame(&text, false), frame(&up, false)].concat(), text);
        assert_eq!(frame(&up, false), empty);
        assert_eq!([frame(&[], true), frame(&text, false), frame(&[], false)].concat(), text);
        assert_eq!([frame(&[], true), frame(&[], false), frame(&[], false)].concat(), empty);
    }
}
