//! Everything that can happen to the window, as values. `update.rs` applies them.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::arrival::Arrival;
use super::command::Command;
use super::desktop::Answer;
use super::editing::Tool;
use super::hint::{Hint, Lesson, Reader};
use super::jobs::Kind;
use super::keys::{BoardKey, Typed};
use super::list::List;
use super::picture::{Corners, PictureAction};
use super::printing::PrintForm;
use super::saving::{Parcel, Write, WriteResult};
use super::selection::Pick;
use super::walkthrough::WalkAction;
use super::watch::WatchAction;
use crate::diagnose::Diagnosis;
use crate::game::DocumentId;
use crate::grid::{Cell, Grid};
use crate::logic::Grade;
use crate::solve::{Backtracker, Move, Verdict};

/// What a person asks for.
#[derive(Clone)]
pub enum Action {
    Run(Command),
    Key(BoardKey),
    Select(Cell, Pick),
    UseTool(Tool),
    /// Replace the givens with these, which have one solution.
    Repair(Grid),
    ListAllSuspects,
    Retitle(String),
    OpenFile(PathBuf),
    /// So many files were dropped at once.
    RefuseDrop(usize),
    OpenExample(usize),
    Paste(String),
    PasteImage(Arc<egui::ColorImage>),
    GoToListed(usize),
    TakeUp(DocumentId),
    AskToClearShelf,
    ClearShelf,
    ShowMistakes,
    /// Write a file whatever is in it now.
    Overwrite(Write),
    SaveElsewhere(Parcel),
    QuitAnyway,
    DismissNotice,
    Watch(WatchAction),
    Read(Reader),
    EndActivity,
    Walk(WalkAction),
    Picture(PictureAction),
    FillIn(PrintForm),
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<Typed> for Action {
    fn from(typed: Typed) -> Self {
        match typed {
            Typed::Run(command) => Self::Run(command),
            Typed::Board(key) => Self::Key(key),
            Typed::Paste(text) => Self::Paste(text),
            Typed::PastePicture(picture) => Self::PasteImage(picture),
            Typed::Drop(mut files) if files.len() == 1 => Self::OpenFile(files.remove(0)),
            Typed::Drop(files) => Self::RefuseDrop(files.len()),
        }
    }
}

/// What a background job hands back.
pub enum Outcome {
    Judged(Verdict),
    Diagnosed(Box<Diagnosis>),
    Graded(Option<Grade>),
    Solved(Verdict, Duration),
    Searched(Box<Backtracker>, Move),
    Hinted(Option<Hint>),
    Walked(Option<Box<Lesson>>),
    Arrived(Box<Arrival>),
    GridNotFound(Corners),
    ListRead(Option<List>),
    OpenAnswered(Answer),
    SaveAnswered(Answer, Parcel),
    Rendered(Parcel),
    Written(Write, WriteResult),
    Autosaved(std::io::Result<()>),
    SettingsSaved(std::io::Result<()>),
    /// The job could not be done, and this is why.
    Refused(String),
    Crashed(Kind, String),
}
