//! The one place where actions are applied: when each has its turn, and which part gets it.

use std::time::Duration;

use super::App;
use super::action::Action;
use super::activity::{self, Context};
use super::command::Command;
use super::files::{Autosaved, GridNotFound};
use super::jobs::{Crash, Kind};
use super::notice::{Notice, Reply};
use super::session::Gesture;
use crate::game::Mode;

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

    /// The activity in hand has the first look at every action.
    fn route(&mut self, action: Action) {
        let action = match action {
            Action::Run(command) if !self.activities.takes(command) => self.admit(command).into(),
            other => other,
        };
        let context = Context { session: &self.session, files: &self.files };
        if let Some(action) = self.activities.receive(action, context, &mut self.outbox) {
            self.deliver(action);
        }
    }

    fn deliver(&mut self, action: Action) {
        let out = &mut self.outbox;
        match action {
            Action::Run(command) => {
                let meant = self.run(command);
                self.deliver(meant);
            }
            Action::Key(key) => self.deliver(Gesture::Key(key).into()),
            Action::Pad(pad) => self.deliver(Gesture::Pad(pad).into()),
            Action::Pointer(pointer) => self.deliver(Gesture::Pointer(pointer).into()),
            Action::Session(own) => self.session.apply(own, self.files.settings(), out),
            Action::Files(own) => self.files.apply(*own, self.session.workspace(), out),
            Action::Tell(notice) => self.show(notice),
            Action::Reply(reply) => {
                if let (Some(mut notice), Reply::Choose(index)) = (self.notice.take(), reply)
                    && index < notice.choices.len()
                {
                    out.send(notice.choices.swap_remove(index).1);
                }
            }
            Action::Crash(Crash { kind: Kind::Autosave, cause }) => {
                out.send(Autosaved(Err(std::io::Error::other(cause))));
            }
            Action::Crash(Crash { kind, cause }) => {
                if kind == Kind::Activity {
                    self.activities.end(out);
                }
                out.tell(Notice::bad(format!(
                    "That could not be done, through a fault in ninefold ({cause}). Your board is unharmed."
                )));
            }
            Action::GridNotFound(GridNotFound(picture, file)) => {
                activity::ask_for_corners(picture, file, out);
            }
            Action::Activity(_) | Action::Nothing => {}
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

    /// The command to go on with: none if this one is disabled, or must wait for the verdict.
    fn admit(&mut self, command: Command) -> Option<Command> {
        if !command.is_enabled(&self.situation()) {
            return None;
        }
        self.notice.take_if(|notice| notice.choices.iter().any(|(_, choice)| choice.is(command)));
        if command == Command::Hint {
            // The hint needs the card.
            self.notice.take_if(|notice| !notice.stays);
        }
        match command {
            Command::Cancel if self.outbox.jobs().make_do(Kind::Open) => None,
            Command::Cancel => {
                let was_working = self.parked.take().is_some() | self.outbox.cancel(&Kind::AWAITED);
                let is_for_the_parts =
                    !was_working && self.notice.take().is_none_or(|it| it.is_a_remark());
                is_for_the_parts.then_some(command)
            }
            Command::SetMode(Mode::Play) if self.session.board().is_empty() => {
                Some(Command::NewGame).filter(|&it| self.situation().activity != Some(it))
            }
            _ if !command.needs_solution() => Some(command),
            _ if self.outbox.jobs().any_running(&[Kind::Verdict]) => {
                self.parked = Some(command);
                None
            }
            _ => self.session.offers_help(command, &mut self.outbox).then_some(command),
        }
    }
}
