//! The window, driven by keys and labels as a person or a screen reader would.

mod explaining;
mod files;
mod library;
mod panel;
mod picture;
mod playing;
mod practising;
mod rules;
mod typing;

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, OutputCommand};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use super::App;
use super::command::Command;
use super::desktop::{Abilities, Answer, Desktop, OpenDialog, Request};
use crate::game::Board;
use crate::grid::{Grid, grid};
use crate::logic::Explanation;
use crate::testing::CLASSIC;

const CTRL: Modifiers = Modifiers::COMMAND;

/// A desktop whose dialogs give the answers that the test has lined up.
#[derive(Default)]
struct Scripted {
    answers: Mutex<VecDeque<Answer>>,
    viewed: Mutex<Vec<PathBuf>>,
}

impl Desktop for Scripted {
    fn ask(&self, _: Request) -> OpenDialog {
        let answer = self.answers.lock().unwrap().pop_front().expect("no dialog was expected");
        Box::new(|| answer)
    }

    fn view(&self, file: &Path) -> io::Result<()> {
        self.viewed.lock().unwrap().push(file.to_owned());
        Ok(())
    }

    fn open_another_window(&self) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn copied_files(&self, _: &str) -> Vec<PathBuf> {
        Vec::new()
    }

    fn abilities(&self) -> Abilities {
        Abilities { drops_files: true, pastes_pictures: true }
    }
}

struct Window {
    harness: Harness<'static, Option<App>>,
    desktop: Arc<Scripted>,
    home: Arc<TempDir>,
}

impl Window {
    fn new() -> Self {
        Self::in_home(Arc::new(tempfile::tempdir().unwrap()))
    }

    fn in_home(home: Arc<TempDir>) -> Self {
        let desktop = Arc::new(Scripted::default());
        let (for_app, folder) = (desktop.clone(), home.path().join("store"));
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            Some(app) => app.frame(ui),
            // The fonts that it installs are there from the next frame.
            None => {
                *app = Some(App::new(ui.ctx(), for_app.clone(), Some(folder.clone())));
                ui.ctx().request_discard("the fonts are not there yet");
            }
        };
        let harness = Harness::builder().with_size([1060.0, 760.0]).build_ui_state(frame, None);
        let mut window = Self { harness, desktop, home };
        window.settle();
        window
    }

    /// A window with the classic puzzle pasted in.
    fn playing() -> Self {
        let mut window = Self::new();
        window.paste(&classic().to_string());
        window
    }

    fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    fn board(&self) -> Board {
        self.app().session.board().clone()
    }

    /// The step that is drawn on the board.
    fn step(&self) -> Option<Arc<Explanation>> {
        Some(self.app().scene().diagram?.explanation)
    }

    fn run(&mut self, command: Command) {
        self.harness.state_mut().as_mut().unwrap().waiting.push_back(command.into());
        self.settle();
    }

    fn cell_rect(&self, row: usize, column: usize) -> egui::Rect {
        self.harness.get_by_label_contains(&format!("Row {row}, column {column},")).rect()
    }

    /// In one frame, with no point between the two ends.
    fn drag(&mut self, from: (usize, usize), to: (usize, usize)) {
        let [from, to] = [from, to].map(|(row, column)| self.cell_rect(row, column).center());
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.send([
            Event::PointerMoved(from),
            button(from, true),
            Event::PointerMoved(to),
            button(to, false),
        ]);
    }

    fn run_until(&mut self, is_done: impl Fn(&App) -> bool) {
        let start = Instant::now();
        self.harness.step();
        while !is_done(self.app()) {
            assert!(start.elapsed() < Duration::from_secs(120), "the window never came to rest");
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
        self.harness.step();
    }

    fn settle(&mut self) {
        self.run_until(|app| {
            app.outbox.jobs().is_idle() && app.waiting.is_empty() && app.parked.is_none()
        });
    }

    /// Ends as `kill -9` would, once the autosave has had its moment, and starts again.
    fn restart(mut self) -> Self {
        self.run_until(|app| app.outbox.jobs().is_idle() && app.files.is_all_written());
        drop(self.harness);
        Self::in_home(self.home)
    }

    /// Sends the events in one frame.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.send(stroke(key, key, modifiers));
    }

    fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    /// Types as a real keyboard does: each character is a key and then a text.
    fn type_keys(&mut self, text: &str) {
        self.send(text.chars().flat_map(|typed| {
            let key = Key::from_name(&typed.to_string()).unwrap();
            let [down, up] = stroke(key, key, Modifiers::NONE);
            [down, Event::Text(typed.into()), up]
        }));
    }

    fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.into())]);
    }

    fn copied_by(&mut self, events: impl IntoIterator<Item = Event>) -> String {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        match &self.harness.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("nothing was copied: {other:?}"),
        }
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.settle();
    }

    fn click_cell(&mut self, row: usize, column: usize) {
        self.harness.get_by_label_contains(&format!("Row {row}, column {column},")).click();
        self.settle();
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        let notice = self.app().notice.as_ref().map(|notice| &notice.text);
        assert!(
            self.shows(text),
            "{text:?} is not on show, under {:?} and {notice:?}",
            self.app().session.status().detail
        );
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn will_answer(&self, answer: Answer) {
        self.desktop.answers.lock().unwrap().push_back(answer);
    }

    /// Presses a shortcut whose dialog then picks the file `name`.
    fn choose(&mut self, modifiers: Modifiers, key: Key, name: &str) {
        self.will_answer(Answer::Chosen(self.path(name)));
        self.press(modifiers, key);
    }

    fn open_text(&mut self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
        self.choose(CTRL, Key::O, name);
    }
}

fn stroke(key: Key, physical: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: Some(physical),
        pressed,
        repeat: false,
        modifiers,
    })
}

fn classic() -> Grid {
    grid(CLASSIC)
}

fn solution() -> Grid {
    crate::first_solution(&classic()).unwrap()
}
