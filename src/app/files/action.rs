//! All that the files can be asked to do, or told by their jobs.

use super::ChangeSettings;
use super::arrival::Arrival;
use super::autosave::Autosaved;
use super::damage::Damage;
use super::incoming::Incoming;
use super::library::LibraryAction;
use super::list::ListAction;
use super::open::Open;
use super::quit::QuitAction;
use super::save::SaveAction;
use crate::app::action::carried_by;

#[allow(clippy::large_enum_variant, reason = "it travels in a box")]
pub enum FileAction {
    AskWhatToOpen,
    Open(Open),
    Incoming(Incoming),
    Arrival(Arrival),
    Save(SaveAction),
    Autosaved(Autosaved),
    List(ListAction),
    Library(LibraryAction),
    Damage(Damage),
    Settings(ChangeSettings),
    NewWindow,
    Quit(QuitAction),
}

carried_by! {
    Open => FileAction::Open,
    Incoming => FileAction::Incoming,
    Arrival => FileAction::Arrival,
    SaveAction => FileAction::Save,
    Autosaved => FileAction::Autosaved,
    ListAction => FileAction::List,
    LibraryAction => FileAction::Library,
    Damage => FileAction::Damage,
    ChangeSettings => FileAction::Settings,
    QuitAction => FileAction::Quit,
}
