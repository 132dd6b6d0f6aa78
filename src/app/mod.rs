//! The window. Keys, clicks and finished jobs become values (`action`), which `update` routes to
//! the three parts: the activity in hand, the files and the session. `view` draws them, and only reads.

// Each of these imports only from those above it, but for `action`.
mod words;

mod course;

mod settings;

mod command;

mod keys;

mod action;

mod notice;

mod jobs;

mod outbox;

mod desktop;

mod widgets;

mod session;

mod files;

mod activity;

mod view;

mod run;

mod update;

mod launch;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use egui::{Event, ThemePreference, ViewportCommand};

pub use launch::run_window;

use self::action::Action;
use self::activity::{Activities, Context};
use self::command::{Command, Situation};
use self::files::{Files, Open};
use self::jobs::Kind;
use self::keys::{Focus, Keyboard, Typed};
use self::notice::Notice;
use self::outbox::Outbox;
use self::session::Session;
use self::settings::{Switch, Theme};
use self::view::View;
use crate::draw::Scene;

struct App {
    window: egui::Context,
    outbox: Outbox,
    /// Keys and clicks that have yet to be applied.
    waiting: VecDeque<Action>,
    /// A command that needs the solution, and came before the verdict.
    parked: Option<Command>,

    activities: Activities,
    files: Files,
    session: Session,

    notice: Option<Notice>,
    wants_menu_focus: bool,
    /// Whether the window has the keyboard and can be seen.
    is_attended: bool,
    title: String,
}

impl App {
    /// Picks up where the last window that used `folder` left off.
    fn new(
        window: &egui::Context,
        desktop: Arc<dyn desktop::Desktop>,
        folder: Option<PathBuf>,
    ) -> Self {
        widgets::theme::install(window);
        // Zoom and Quit are commands like any other.
        window.options_mut(|options| {
            (options.zoom_with_keyboard, options.quit_shortcuts) = (false, Vec::new());
            options.fallback_theme = egui::Theme::Light;
        });
        let mut outbox = Outbox::new(window.clone());
        let (files, workspace) = Files::new(desktop, folder, &mut outbox);
        if workspace.document().picture.is_some_and(|it| it.digits == workspace.board().shown()) {
            outbox.send(Command::ShowPicture);
        }
        let app = Self {
            window: window.clone(),
            session: Session::new(workspace, &mut outbox),
            outbox,
            waiting: VecDeque::new(),
            parked: None,
            activities: Activities::default(),
            files,
            notice: None,
            wants_menu_focus: false,
            is_attended: true,
            title: String::new(),
        };
        app.apply_settings();
        app
    }

    fn apply_settings(&self) {
        let settings = self.files.settings();
        self.window.set_zoom_factor(settings.zoom());
        self.window.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    fn situation(&self) -> Situation<'_> {
        let workspace = self.session.workspace();
        let document = workspace.document();
        Situation {
            board: workspace.board(),
            settings: self.files.settings(),
            mode: workspace.mode(),
            is_editable: self.activities.lets_edit(),
            can_undo: workspace.history().can_undo(),
            can_redo: workspace.history().can_redo(),
            is_rated: document.level.is_some(),
            has_picture: document
                .picture
                .is_some_and(|it| it.digits.size() == workspace.board().size()),
            has_clock: self.session.has_clock(),
            is_paused: self.session.is_paused(),
            is_in_dialog: self.outbox.jobs().any_running(&[Kind::Dialog]),
            listed: self.files.lists().of(document).map(|(list, index)| (index, list.len())),
            activity: self.activities.current().map(|activity| activity.command()),
        }
    }

    /// What the board shows.
    fn scene(&self) -> Scene {
        let own = self.session.scene(self.files.settings());
        self.activities.current().into_iter().fold(own, |own, activity| activity.scene(own))
    }

    /// All that goes on whether or not the window can be seen.
    fn tick(&mut self) {
        let now = Instant::now();
        self.catch_up();
        let Situation { is_editable, is_in_dialog, .. } = self.situation();
        let clock = self.session.tick(now, self.is_attended && is_editable && !is_in_dialog);
        self.files.keep(self.session.take_changes());
        let wake_ups = [
            clock.filter(|_| self.files.settings().is_on(Switch::Clock)),
            self.activities.tick(now),
            self.files.tick(now, &self.window, self.session.workspace(), &mut self.outbox),
            (!self.waiting.is_empty()).then_some(update::PATIENCE / 4),
        ];
        if let Some(soonest) = wake_ups.into_iter().flatten().min() {
            self.window.request_repaint_after(soonest);
        }
    }

    fn frame(&mut self, ui: &mut egui::Ui) {
        let mut typed = self.typed_actions();
        // A slow frame can hold a click and the keys that followed it.
        if !ui.input(|input| starts_with_a_click(&input.events)) {
            self.take(typed.drain(..));
        }
        self.tick();
        let view = View {
            context: Context { session: &self.session, files: &self.files },
            activity: self.activities.current(),
            on_stage: self.activities.on_stage(),
            notice: self.notice.as_ref(),
            jobs: self.outbox.jobs(),
            wants_menu_focus: self.wants_menu_focus,
        };
        let clicked = view.draw(ui, self.scene(), self.situation());
        self.wants_menu_focus = false;
        if self.take(clicked.into_iter().chain(typed)) {
            ui.ctx().request_repaint();
        }
        let title = self.window_title();
        if title != self.title {
            self.window.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// The last word, once the window is gone.
    fn flush(&mut self) {
        self.session.tick(Instant::now(), false);
        self.files.keep(self.session.take_changes());
        self.files.flush(self.session.workspace(), &mut self.outbox);
    }

    fn window_title(&self) -> String {
        let workspace = self.session.workspace();
        let mark = if workspace.is_unsaved() { "*" } else { "" };
        format!("{mark}{} - ninefold", words::one_line(&workspace.name()))
    }

    fn typed_actions(&self) -> Vec<Action> {
        let (focus, workspace) = (view::focus(&self.window), self.session.workspace());
        let highest_digit = workspace.board().size().side() as u8;
        let keyboard =
            Keyboard { focus, mode: workspace.mode(), highest_digit, platform: self.window.os() };
        let mut typed = self.window.input(|input| keys::read(&input.raw, keyboard));
        if self.window.any_popup_open() {
            // Esc closes the menu, and nothing else.
            typed.retain(|it| *it != Typed::Run(Command::Cancel));
        }
        if focus == Focus::Board && typed.iter().any(|it| matches!(it, Typed::Board(_))) {
            // Or egui would also take the arrow, and move the focus off the board.
            self.window.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        let action = |typed| match typed {
            Typed::Run(command) => Action::Run(command),
            Typed::Board(key) => Action::Key(key),
            Typed::Paste(text) => Open::Text(text).into(),
            Typed::PastePicture(picture) => Open::Picture(picture).into(),
            Typed::Drop(files) => Open::Files(files).into(),
        };
        typed.into_iter().map(action).collect()
    }
}

fn starts_with_a_click(events: &[Event]) -> bool {
    let first = events
        .iter()
        .find(|event| matches!(event, Event::PointerButton { .. } | Event::Key { .. }));
    matches!(first, Some(Event::PointerButton { .. }))
}
