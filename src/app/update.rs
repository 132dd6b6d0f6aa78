//! The one place where actions are applied: when each has its turn, and which part gets it.

use std::time::Duration;

use egui::ViewportCommand;

use super::App;
use super::action::Action;
use super::activity::Context;
use super::command::Command;
use super::files::Open;
use super::jobs::{Crash, Kind};
use super::notice::{Notice, Reply};
use crate::format;
use crate::game::Mode;

const EXAMPLE: &str = include_str!("../../assets/examples/mistyped.ron");

/// How long an action waits behind a job whose result it should see: Solve right after a paste,
/// say. Such jobs nearly always end within a frame.
pub const PATIENCE: Duration = Duration::from_millis(400);

impl App {
    /// Applies a person's keys and clicks in their turn. Tells whether anything happened.
    pub(super) fn take(&mut self, actions: impl IntoIterator<Item = Action>) -> bool {
        let mut has_news = self.catch_up();
        for action in actions {
            if action.is(Command::Cancel) {
                // Esc waits for nothing, and calls off what does, unless that would lose work.
                self.waiting.retain(|it| {
                    [Command::Save, Command::SaveAs, Command::Quit]
                        .into_iter()
                        .any(|own| it.is(own))
                });
                self.outbox.send(action);
            } else {
                self.waiting.push_back(action);
            }
            has_news |= self.catch_up();
        }
        has_news
    }

    /// Applies what the parts and their jobs have sent, and what has waited for that.
    pub(super) fn catch_up(&mut self) -> bool {
        let mut has_news = false;
        while let Some(action) = self.next_action() {
            self.apply(action);
            has_news = true;
        }
        has_news
    }

    fn next_action(&mut self) -> Option<Action> {
        if let Some(sent) = self.outbox.next() {
            return Some(sent);
        }
        let jobs = self.outbox.jobs();
        let is_young = |kind| jobs.age(kind).is_some_and(|age| age < PATIENCE);
        match self.parked {
            Some(_) if !jobs.any_running(&[Kind::Verdict]) => self.parked.take().map(Action::Run),
            Some(_) if is_young(Kind::Verdict) => None,
            _ if [Kind::Open, Kind::Solve, Kind::Activity].into_iter().any(is_young) => None,
            _ => self.waiting.pop_front(),
        }
    }

    /// Routes the action, and then tells each part of what it has changed.
    fn apply(&mut self, action: Action) {
        let state = self.session.workspace().state().clone();
        let (activity, settings) = (self.situation().activity, self.files.settings().clone());
        let is_command = matches!(action, Action::Run(_));
        self.route(action);

        let after = self.session.workspace().state().clone();
        if after.document != state.document {
            self.files.document_changed(self.session.workspace(), &mut self.outbox);
        }
        if (after.document, &after.board) != (state.document, &state.board) {
            self.parked = None;
            let context = Context { session: &self.session, files: &self.files };
            self.activities.board_changed(context, &mut self.outbox);
        }
        let now_open = self.situation().activity;
        if after != state || (now_open != activity && (is_command || now_open.is_none())) {
            self.notice.take_if(|notice| !notice.stays);
        }
        if *self.files.settings() != settings {
            self.apply_settings();
        }
        self.files.keep(self.session.take_changes());
    }

    fn route(&mut self, action: Action) -> Option<()> {
        let action = self.receive(action)?;
        let context = Context { session: &self.session, files: &self.files };
        let action = self.activities.receive(action, context, &mut self.outbox)?;
        let action = self.files.receive(action, self.session.workspace(), &mut self.outbox)?;
        self.session.receive(action, self.files.settings(), &mut self.outbox);
        None
    }

    /// Takes what is the window's own: notices, the clipboard, the menus. Gives back the rest.
    fn receive(&mut self, action: Action) -> Option<Action> {
        let action = action.offer(|notice: Notice| self.show(notice))?;
        let action = action.offer(|reply| {
            if let (Some(mut notice), Reply::Choose(index)) = (self.notice.take(), reply)
                && index < notice.choices.len()
            {
                self.outbox.send(notice.choices.swap_remove(index).1);
            }
        })?;
        match action.claim() {
            Ok(crash @ Crash { kind: Kind::Autosave, .. }) => Some(crash.into()),
            Ok(Crash { kind, cause }) => {
                if kind == Kind::Activity {
                    self.activities.end(&mut self.outbox);
                }
                let text = format!(
                    "That could not be done, through a fault in ninefold ({cause}). Your board is unharmed."
                );
                self.outbox.tell(Notice::bad(text));
                None
            }
            Err(Action::Run(command)) => self.run(command).map(Action::Run),
            Err(other) => Some(other),
        }
    }

    /// A passing remark does not push aside news that has to be seen.
    fn show(&mut self, notice: Notice) {
        let is_outranked =
            |shown: &Notice| shown.stays && shown.choices.is_empty() && notice.is_a_remark();
        if !self.notice.as_ref().is_some_and(is_outranked) {
            self.notice = Some(notice);
        }
    }

    fn run(&mut self, command: Command) -> Option<Command> {
        if !command.is_enabled(&self.situation()) {
            return None;
        }
        self.notice.take_if(|notice| notice.choices.iter().any(|(_, choice)| choice.is(command)));
        if command == Command::Hint {
            // The hint needs the card.
            self.notice.take_if(|notice| !notice.stays);
        }
        match command {
            Command::Cancel => {
                let was_working = self.parked.take().is_some() | self.outbox.cancel(&Kind::AWAITED);
                let is_for_the_parts =
                    !was_working && self.notice.take().is_none_or(|it| it.is_a_remark());
                return is_for_the_parts.then_some(command);
            }
            Command::Copy => self.copy(self.scene().board.shown().to_string()),
            Command::CopyAs(form) => self.copy(format::write(self.session.board(), form)),
            Command::Paste => self.window.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Example => self.outbox.send(Open::Text(EXAMPLE.into())),
            Command::SetMode(Mode::Play) if self.session.board().is_empty() => {
                return (self.situation().activity != Some(Command::NewGame))
                    .then_some(Command::NewGame);
            }
            Command::FocusMenus => self.wants_menu_focus = true,
            _ if !command.needs_solution() => return Some(command),
            _ if self.outbox.jobs().any_running(&[Kind::Verdict]) => self.parked = Some(command),
            _ => return self.session.offers_help(command, &mut self.outbox).then_some(command),
        }
        None
    }

    fn copy(&mut self, text: String) {
        self.window.copy_text(text);
        self.outbox.tell(Notice::calm("Copied."));
    }
}
