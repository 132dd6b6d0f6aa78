//! The window. Keys, clicks and finished jobs become values (`action`), which `update` applies to
//! the [`App`]; `view` draws it and only reads.

mod action;
mod activity;
mod analysis;
mod arrival;
mod clock;
mod command;
mod desktop;
mod editing;
mod examples;
mod hint;
mod jobs;
mod keeping;
mod keys;
mod launch;
mod list;
mod notice;
mod picture;
mod printing;
mod saving;
mod selection;
mod solving;
mod status;
mod store;
#[cfg(test)]
mod tests;
mod update;
mod view;
mod walkthrough;
mod watch;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use egui::{Event, ThemePreference, ViewportCommand};

pub use launch::run_window;

use self::action::Action;
use self::activity::Activity;
use self::command::Command;
use self::keys::Focus;
use self::notice::Notice;
use self::store::{Settings, Theme};
use crate::game::{Board, Desk, DocumentId};

struct App {
    window: egui::Context,
    desktop: Arc<dyn desktop::Desktop>,
    jobs: jobs::Jobs,
    waiting: VecDeque<Action>,

    // The work, and how it is kept.
    desk: Desk,
    settings: Settings,
    folder: Option<PathBuf>,
    autosave: keeping::Autosave,
    save_in_flight: Option<Arc<Board>>,
    quitting: keeping::Quitting,

    // What goes with the puzzle on the board.
    analysis: analysis::Analysis,
    /// Whether the person has shown that the clues are all in, by asking to solve them, say.
    asked_for_solution: bool,
    lists: Vec<list::List>,
    comparisons: VecDeque<(DocumentId, picture::Comparison)>,
    clock: clock::Clock,
    marked_mistakes: bool,
    finished_at: Option<Instant>,

    // Where the person is.
    selection: selection::Selection,
    tool: editing::Tool,
    activity: Activity,
    reader: hint::Reader,
    notice: Option<Notice>,
    help_is_open: bool,
    wants_menu_focus: bool,
    title: String,
}

impl App {
    /// Picks up where the last window that used `folder` left off.
    fn new(
        window: &egui::Context,
        desktop: Arc<dyn desktop::Desktop>,
        folder: Option<PathBuf>,
    ) -> Self {
        let (settings, complaint) = folder.as_deref().map(Settings::load).unwrap_or_default();
        let mut app = Self {
            window: window.clone(),
            desktop,
            jobs: jobs::Jobs::new(window.clone()),
            waiting: VecDeque::new(),
            desk: Desk::default(),
            settings,
            folder,
            autosave: keeping::Autosave::default(),
            save_in_flight: None,
            quitting: keeping::Quitting::No,
            analysis: analysis::Analysis::default(),
            asked_for_solution: false,
            lists: Vec::new(),
            comparisons: VecDeque::new(),
            clock: clock::Clock::default(),
            marked_mistakes: false,
            finished_at: None,
            selection: selection::Selection::default(),
            tool: editing::Tool::Digit,
            activity: Activity::None,
            reader: hint::Reader::default(),
            notice: complaint.map(Notice::doubt),
            help_is_open: false,
            wants_menu_focus: false,
            title: String::new(),
        };
        view::install_theme(window);
        // Zoom and Quit are commands like any other.
        window.options_mut(|options| {
            (options.zoom_with_keyboard, options.quit_shortcuts) = (false, Vec::new());
            options.fallback_theme = egui::Theme::Light;
        });
        app.apply_settings();
        app.resume();
        app.analyse();
        app.recall_list();
        app
    }

    fn apply_settings(&self) {
        self.window.set_zoom_factor(self.settings.zoom());
        self.window.set_theme(match self.settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    /// All that goes on whether or not the window can be seen.
    fn tick(&mut self) {
        let now = Instant::now();
        self.catch_up();
        self.tick_quit();
        let is_focused = self.window.input(|input| input.focused);
        let watch = match &mut self.activity {
            Activity::Watch(watch) => watch.tick(now),
            _ => None,
        };
        let patience = (!self.waiting.is_empty()).then_some(update::PATIENCE / 4);
        let wake_ups = [watch, patience, self.tick_clock(now, is_focused), self.tick_autosave(now)];
        if let Some(soonest) = wake_ups.into_iter().flatten().min() {
            self.window.request_repaint_after(soonest);
        }
    }

    fn frame(&mut self, ui: &mut egui::Ui) {
        let mut typed = self.typed_actions();
        // A slow frame can hold a click and the keys that followed it.
        if !ui.input(|input| starts_with_a_click(&input.events)) {
            self.waiting.extend(typed.drain(..));
            self.catch_up();
        }
        self.tick();
        let clicked = view::draw(self, ui);
        self.wants_menu_focus = false;
        self.waiting.extend(clicked.into_iter().chain(typed));
        if self.catch_up() {
            ui.ctx().request_repaint();
        }
        let title = self.window_title();
        if title != self.title {
            self.window.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn typed_actions(&self) -> Vec<Action> {
        let focus = view::focus(&self.window);
        let (mode, platform) = (self.desk.mode(), self.window.os());
        let keyboard = keys::Keyboard { focus, mode, highest_digit: 9, platform };
        let typed = self.window.input(|input| keys::read(&input.raw, keyboard));
        let mut actions: Vec<_> = typed.into_iter().map(Action::from).collect();
        if self.help_is_open {
            actions.retain(|action| {
                matches!(action, Action::Run(Command::Help | Command::Cancel | Command::Quit))
            });
        } else if self.window.any_popup_open() {
            // Esc closes the menu, and nothing else.
            actions.retain(|action| !matches!(action, Action::Run(Command::Cancel)));
        }
        let took_a_key = actions.iter().any(|action| matches!(action, Action::Key(_)));
        if took_a_key && focus == Focus::Board {
            // Or egui would also take the arrow, and move the focus off the board.
            self.window.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        actions
    }
}

fn starts_with_a_click(events: &[Event]) -> bool {
    let first = events
        .iter()
        .find(|event| matches!(event, Event::PointerButton { .. } | Event::Key { .. }));
    matches!(first, Some(Event::PointerButton { .. }))
}
