//! Everything between the window and the disk: open, save, autosave, My puzzles, settings, quit.

mod action;
mod arrival;
mod autosave;
mod damage;
mod incoming;
mod library;
mod list;
mod open;
mod picture;
mod quit;
mod save;
pub mod store;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use self::action::FileAction;
pub use self::autosave::Autosaved;
pub use self::incoming::Incoming;
pub use self::library::{LibraryAction, MyPuzzles, naming};
pub use self::list::{ListAction, Lists};
pub use self::open::Open;
pub use self::picture::{GridNotFound, Pictures};
pub use self::quit::QuitAction;
pub use self::save::{Contents, SaveAction};

use self::autosave::Autosave;
use self::damage::Damage;
use self::quit::Quit;
use self::save::Saver;
use super::desktop::{Abilities, Desktop};
use super::jobs::Kind;
use super::notice::Notice;
use super::outbox::Outbox;
use super::settings::Settings;
use crate::format::cause;
use crate::game::{Update, Workspace};

/// A change to the settings. It is made twice: here, and to what is stored.
pub struct ChangeSettings(Box<dyn Fn(&mut Settings) + Send>);

impl ChangeSettings {
    pub fn new(change: impl Fn(&mut Settings) + Send + 'static) -> Self {
        Self(Box::new(change))
    }

    /// Has the dialogs open beside this file from now on.
    fn last_folder(file: &Path) -> Self {
        let folder = file.parent().and_then(store::storable);
        Self::new(move |settings| settings.last_folder.clone_from(&folder))
    }
}

pub struct Files {
    desktop: Arc<dyn Desktop>,
    folder: Option<PathBuf>,
    settings: Settings,
    autosave: Autosave,
    my_puzzles: MyPuzzles,
    /// A puzzle that waits for My puzzles to be read.
    incoming: Option<Incoming>,
    damage: Damage,
    lists: Lists,
    pictures: Pictures,
    saver: Saver,
    quit: Quit,
}

impl Files {
    /// Picks up where the last window that used `folder` left off.
    pub fn new(
        desktop: Arc<dyn Desktop>,
        folder: Option<PathBuf>,
        out: &mut Outbox,
    ) -> (Self, Workspace) {
        let (settings, set_aside) =
            folder.as_deref().map(store::settings::load).unwrap_or_default();
        let (autosave, workspace, migrated) = Autosave::resume(folder.as_deref(), out);
        out.send(Damage(set_aside.into_iter().collect()));
        let mut files = Self {
            my_puzzles: MyPuzzles::load(folder.clone(), &settings, out),
            pictures: Pictures::new(folder.clone()),
            incoming: None,
            damage: Damage::default(),
            lists: Lists::default(),
            saver: Saver::default(),
            quit: Quit::default(),
            desktop,
            folder,
            settings,
            autosave,
        };
        files
            .keep((!migrated.is_empty()).then(|| migrated.into_iter().map(Update::from).collect()));
        files.lists.recall(workspace.document(), out);
        (files, workspace)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn my_puzzles(&self) -> &MyPuzzles {
        &self.my_puzzles
    }

    pub fn lists(&self) -> &Lists {
        &self.lists
    }

    pub fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    pub fn abilities(&self) -> Abilities {
        self.desktop.abilities()
    }

    /// Has these changed puzzles stored soon, with the history.
    pub fn keep(&mut self, changes: Option<Vec<Update>>) {
        if let Some(updates) = changes {
            updates.into_iter().for_each(|update| self.my_puzzles.keep(update));
            self.autosave.touch();
        }
    }

    pub fn document_changed(&self, workspace: &Workspace, out: &mut Outbox) {
        self.lists.recall(workspace.document(), out);
    }

    /// Autosaves and quits when it is time to, and says when to look again.
    pub fn tick(
        &mut self,
        now: Instant,
        window: &egui::Context,
        workspace: &Workspace,
        out: &mut Outbox,
    ) -> Option<Duration> {
        self.look_up_incoming(workspace, out);
        self.quit.listen(window, self.desktop.must_stop());
        if self.quit.take_request() {
            self.autosave.write(workspace, &mut self.my_puzzles, out);
        }
        let would_lose_work = self.autosave.is_failing() && self.my_puzzles.has_unstored_work();
        self.quit.tick(window, would_lose_work, out);
        self.autosave.tick(now, workspace, &mut self.my_puzzles, out)
    }

    /// The last word, once the window is gone.
    pub fn flush(&mut self, workspace: &Workspace, out: &mut Outbox) {
        self.autosave.write(workspace, &mut self.my_puzzles, out);
        out.finish_writes();
    }

    #[cfg(test)]
    pub fn is_all_written(&self) -> bool {
        !self.autosave.is_due()
    }

    pub fn apply(&mut self, action: FileAction, workspace: &Workspace, out: &mut Outbox) {
        let near = workspace.document().file.as_deref().and_then(Path::parent);
        let near = near.or(self.settings.last_folder.as_deref());
        match action {
            FileAction::AskWhatToOpen => open::ask(&*self.desktop, near, out),
            FileAction::Open(open) => open::start(open, self.desktop.clone(), out),
            FileAction::Incoming(incoming) => {
                self.incoming = Some(incoming);
                self.look_up_incoming(workspace, out);
            }
            FileAction::Arrival(arrival) => self.put_on_board(arrival, workspace, out),
            FileAction::Save(own) => self.saver.apply(own, workspace, &self.desktop, near, out),
            FileAction::Autosaved(Autosaved(result)) => {
                if result.is_ok() && !out.jobs().any_running(&[Kind::Autosave]) {
                    self.my_puzzles.note_written();
                }
                self.autosave.note(result, out);
            }
            FileAction::List(own) => self.lists.apply(own, workspace.document(), out),
            FileAction::Library(own) => {
                self.my_puzzles.apply(own, workspace, out);
                if self.my_puzzles.has_changes() {
                    self.autosave.touch();
                }
                self.look_up_incoming(workspace, out);
            }
            FileAction::Damage(more) => self.damage.add(more, out),
            FileAction::Settings(change) => self.change_settings(change, out),
            FileAction::NewWindow => {
                if let Err(error) = self.desktop.open_another_window() {
                    let text = format!("Another window could not be opened: {}.", cause(&error));
                    out.tell(Notice::bad(text));
                }
            }
            FileAction::Quit(own) => self.quit.apply(own),
        }
    }

    fn change_settings(&mut self, ChangeSettings(change): ChangeSettings, out: &mut Outbox) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if let Some(folder) = self.folder.clone().filter(|_| self.settings != before) {
            out.start(Kind::Settings, move |_| {
                let error = store::settings::amend(&folder, change).err();
                Ok(error.map(|it| {
                    Notice::doubt(format!("Your settings could not be saved: {}.", cause(&it)))
                }))
            });
        }
    }
}
