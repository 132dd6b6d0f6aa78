//! Everything that can happen to the window, as values. Keys, clicks and finished jobs all yield one.

use std::any::Any;

use super::command::Command;
use super::keys::BoardKey;
use crate::game::Edit;

pub enum Action {
    Run(Command),
    Key(BoardKey),
    Edit(Box<Edit>),
    /// One of a part's own actions, which only that part knows what to do with.
    Part(Box<dyn Any + Send>),
    Nothing,
}

/// Marks the type in which a part of the window keeps its own actions.
pub trait PartAction: Any + Send {}

impl Action {
    /// The part's own action, or else this one back, for the next part to look at.
    pub fn claim<T: PartAction>(self) -> Result<T, Self> {
        match self {
            Self::Part(action) => action.downcast().map(|own| *own).map_err(Self::Part),
            other => Err(other),
        }
    }

    /// Hands it to `apply` if it is of that part's own type, and otherwise gives it back.
    pub fn offer<T: PartAction>(self, apply: impl FnOnce(T)) -> Option<Self> {
        self.claim().map(apply).err()
    }

    pub fn peek<T: PartAction>(&self) -> Option<&T> {
        if let Self::Part(action) = self { action.downcast_ref() } else { None }
    }

    pub fn is(&self, command: Command) -> bool {
        matches!(self, Self::Run(own) if *own == command)
    }
}

impl<T: PartAction> From<T> for Action {
    fn from(action: T) -> Self {
        Self::Part(Box::new(action))
    }
}

/// For a job that may have nothing to say.
impl<T: PartAction> From<Option<T>> for Action {
    fn from(action: Option<T>) -> Self {
        action.map_or(Self::Nothing, Self::from)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<BoardKey> for Action {
    fn from(key: BoardKey) -> Self {
        Self::Key(key)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit.into())
    }
}
