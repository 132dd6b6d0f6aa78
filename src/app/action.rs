//! Everything that can happen to the window, as values. Keys, clicks and finished jobs all yield one.
//!
//! As the list of every part's actions, it alone names types from the modules that follow it.

use std::any::Any;

use super::command::Command;
use super::files::{FileAction, GridNotFound};
use super::jobs::Crash;
use super::keys::BoardKey;
use super::notice::{Notice, Reply};
use super::session::{Pad, SessionAction};
use super::widgets::board::Pointer;
use crate::game::Edit;

pub enum Action {
    Run(Command),
    Key(BoardKey),
    Pad(Pad),
    Pointer(Pointer),
    Session(SessionAction),
    Files(Box<FileAction>),
    Tell(Notice),
    Reply(Reply),
    Crash(Crash),
    GridNotFound(GridNotFound),
    /// An activity's own. It is sent and claimed in one module, and lapses if that activity has ended.
    Activity(Box<dyn Any + Send>),
    Nothing,
}

/// Marks a type in which an activity keeps its own actions.
pub trait ActivityAction: Any + Send {}

impl Action {
    /// The activity's own action, or else this one back.
    pub fn claim<T: ActivityAction>(self) -> Result<T, Self> {
        match self {
            Self::Activity(action) => action.downcast().map(|own| *own).map_err(Self::Activity),
            other => Err(other),
        }
    }

    /// Hands it to `apply` if it is of that activity's own type, and otherwise gives it back.
    pub fn offer<T: ActivityAction>(self, apply: impl FnOnce(T)) -> Option<Self> {
        self.claim().map(apply).err()
    }

    pub fn is(&self, command: Command) -> bool {
        matches!(self, Self::Run(own) if *own == command)
    }
}

impl<T: ActivityAction> From<T> for Action {
    fn from(action: T) -> Self {
        Self::Activity(Box::new(action))
    }
}

/// For a job that may have nothing to say.
impl<T: Into<Action>> From<Option<T>> for Action {
    fn from(action: Option<T>) -> Self {
        action.map_or(Self::Nothing, T::into)
    }
}

/// Lets each type be sent as it is: `Type => the variant that carries it`.
macro_rules! carried_by {
    ($($own:ty => $variant:expr,)*) => {
        $(impl From<$own> for $crate::app::action::Action {
            fn from(action: $own) -> Self {
                $variant(action).into()
            }
        })*
    };
}

pub(super) use carried_by;

carried_by! {
    Command => Action::Run,
    BoardKey => Action::Key,
    Pad => Action::Pad,
    Pointer => Action::Pointer,
    SessionAction => Action::Session,
    Notice => Action::Tell,
    Reply => Action::Reply,
    Crash => Action::Crash,
    GridNotFound => Action::GridNotFound,
}

impl From<FileAction> for Action {
    fn from(action: FileAction) -> Self {
        Self::Files(action.into())
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Session(SessionAction::Edit(edit.into()))
    }
}
