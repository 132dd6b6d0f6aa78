//! Keeping work without being asked: the autosave, the settings, and a quit that loses nothing.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::ViewportCommand;

use super::App;
use super::action::{Action, Outcome};
use super::command::Command;
use super::jobs::Kind;
use super::notice::Notice;

use super::selection::Selection;
use super::store::{Settings, Slot};
use crate::format::cause;
use crate::game::Mode;

/// Long enough to gather a burst of keys into one write.
const DELAY: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Autosave {
    slot: Option<Arc<Slot>>,
    due: Option<Instant>,
    is_failing: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Quitting {
    #[default]
    No,
    OnceWritten,
    Now,
}

impl Autosave {
    pub fn touch(&mut self) {
        self.due.get_or_insert_with(|| Instant::now() + DELAY);
    }

    pub fn is_due(&self) -> bool {
        self.due.is_some()
    }
}

impl App {
    /// Claims an autosave, and takes up the work in it.
    pub(super) fn resume(&mut self) {
        let folder =
            self.folder.as_deref().ok_or_else(|| io::Error::other("there is no home folder"));
        let claim = match folder.and_then(Slot::claim) {
            Ok(claim) => claim,
            Err(error) => return self.tell(cannot_autosave(&error)),
        };
        self.desk = claim.desk;
        self.autosave.slot = Some(Arc::new(claim.slot));
        let last_clue = self.desk.board().givens.filled().iter().last();
        if let (Some(cell), Mode::EnterClues) = (last_clue, self.desk.mode()) {
            self.selection = Selection::at(cell.next().unwrap_or(cell));
        }
        if let Some(complaint) = claim.complaint {
            self.tell(Notice::doubt(complaint).staying());
        } else if claim.more_waiting {
            self.tell(
                Notice::calm("Another window was closed with unsaved work.")
                    .offering("Reopen it", Command::NewWindow),
            );
        }
    }

    /// Starts the autosave when it is due, or says how long until it is.
    pub(super) fn tick_autosave(&mut self, now: Instant) -> Option<Duration> {
        let due = self.autosave.due.filter(|_| !self.jobs.any_running(&[Kind::Autosave]))?;
        if now < due {
            return Some(due - now);
        }
        self.autosave_now();
        None
    }

    fn autosave_now(&mut self) {
        self.autosave.due = None;
        if let Some(slot) = self.autosave.slot.clone() {
            let desk = self.desk.clone();
            self.jobs.start(Kind::Autosave, move |_| Ok(Outcome::Autosaved(slot.save(&desk))));
        }
    }

    pub(super) fn note_autosave(&mut self, result: io::Result<()>) {
        let was_failing = std::mem::replace(&mut self.autosave.is_failing, result.is_err());
        if let (Err(error), false) = (result, was_failing) {
            self.tell(cannot_autosave(&error));
        }
    }

    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        change(&mut self.settings);
        self.apply_settings();
        if let Some(folder) = self.folder.clone() {
            self.jobs.start(Kind::Settings, move |_| {
                Ok(Outcome::SettingsSaved(Settings::amend(&folder, change)))
            });
        }
    }

    pub(super) fn quit(&mut self) {
        self.quitting = Quitting::OnceWritten;
        if self.autosave.is_due() || self.autosave.is_failing || self.has_clock() {
            self.autosave_now();
        }
    }

    /// Holds the window open until the work is on the disk, or its owner gives it up.
    pub(super) fn tick_quit(&mut self) {
        if self.desktop.must_stop() {
            return self.quit_now();
        }
        if self.window.input(|input| input.viewport().close_requested())
            && self.quitting != Quitting::Now
        {
            self.window.send_viewport_cmd(ViewportCommand::CancelClose);
            self.quit();
        }
        if self.quitting != Quitting::OnceWritten || self.jobs.any_running(&Kind::WRITES) {
            return;
        }
        if (self.autosave.is_failing || self.autosave.slot.is_none())
            && self.desk.has_unsaved_work()
        {
            self.quitting = Quitting::No;
            let question =
                Notice::bad("Your work could not be autosaved, so quitting now would lose it.");
            self.tell(
                question
                    .offering("Save as…", Command::SaveAs)
                    .offering("Quit anyway", Action::QuitAnyway)
                    .staying(),
            );
        } else {
            self.quit_now();
        }
    }

    pub(super) fn quit_now(&mut self) {
        self.quitting = Quitting::Now;
        self.window.send_viewport_cmd(ViewportCommand::Close);
    }

    /// The last word, once the window is gone.
    pub(super) fn flush(&mut self) {
        if self.autosave.is_due() {
            self.autosave_now();
        }
        self.jobs.finish_writes();
    }
}

fn cannot_autosave(error: &io::Error) -> Notice {
    let text = format!(
        "Your work is not being autosaved: {}. Save it to a file to keep it.",
        cause(error)
    );
    Notice::bad(text).staying()
}
