//! Writing the files that a person asks for: the puzzle, a PDF, a picture.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::ChangeSettings;
use super::incoming::file_name;
use super::quit::QuitAction;
use crate::app::desktop::{Answer, Desktop, Request};
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::session::SessionAction;
use crate::app::words::one_line;
use crate::cancel::Cancel;
use crate::format::{self, Source, cause};
use crate::game::{Board, DocumentId, Workspace};

/// What goes into a file.
#[derive(Clone)]
pub enum Contents {
    Puzzle(DocumentId, Arc<Board>),
    /// With the file's extension.
    Bytes(&'static str, Arc<[u8]>),
}

pub enum SaveAction {
    Save,
    SaveAs,
    AskWhere(Contents),
    Answered(Answer, Contents),
    /// Whatever is in the file now.
    Overwrite(PathBuf, Contents),
    Written(PathBuf, Contents, Result<(), NotWritten>),
}

/// What a write may replace without asking.
enum Replaces {
    /// The dialog or a notice has asked already.
    Anything,
    /// What this window last knew to be in the file.
    OneOf(Vec<Arc<Board>>),
}

pub enum NotWritten {
    /// The file has something that would be lost, which this names.
    Held(&'static str),
    Failed(io::Error),
}

#[derive(Default)]
pub struct Saver {
    /// The boards of the saves that are on their way, and will have changed the file.
    in_flight: Vec<Arc<Board>>,
}

impl Saver {
    /// `near` is the folder for a dialog to open in.
    pub fn apply(
        &mut self,
        action: SaveAction,
        workspace: &Workspace,
        desktop: &Arc<dyn Desktop>,
        near: Option<&Path>,
        out: &mut Outbox,
    ) {
        let own = || Contents::Puzzle(workspace.state().document, workspace.board_to_save().into());
        let mut ask_where =
            |contents| ask_where(contents, &workspace.name(), &**desktop, near, out);
        match (action, &workspace.document().file) {
            (SaveAction::Save, Some(file)) => {
                let known = [&workspace.document().saved].into_iter().chain(&self.in_flight);
                let replaces = Replaces::OneOf(known.cloned().collect());
                self.write(file.clone(), own(), replaces, out);
            }
            (SaveAction::Save | SaveAction::SaveAs, _) => ask_where(own()),
            (SaveAction::AskWhere(contents), _) => ask_where(contents),
            // Not every dialog is modal, so the board may have moved on.
            (SaveAction::Answered(answer, Contents::Puzzle(id, _)), _)
                if id == workspace.state().document =>
            {
                self.take_answer(answer, own(), out);
            }
            (SaveAction::Answered(answer, contents), _) => self.take_answer(answer, contents, out),
            (SaveAction::Overwrite(path, contents), _) => {
                self.write(path, contents, Replaces::Anything, out)
            }
            (SaveAction::Written(path, contents, result), _) => {
                self.in_flight.retain(|_| out.jobs().any_running(&[Kind::Save]));
                match result {
                    Ok(()) => confirm(path, contents, desktop.clone(), out),
                    Err(why) => complain(path, contents, why, out),
                }
            }
        }
    }

    fn take_answer(&mut self, answer: Answer, contents: Contents, out: &mut Outbox) {
        let extension = contents.extension();
        match answer {
            Answer::Chosen(path)
                if path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)) =>
            {
                self.write(path, contents, Replaces::Anything, out);
            }
            // The dialog has asked about another name than this.
            Answer::Chosen(path) => {
                self.write(
                    path.with_added_extension(extension),
                    contents,
                    Replaces::OneOf(Vec::new()),
                    out,
                );
            }
            Answer::Cancelled => out.tell(Notice::calm("Nothing was saved.")),
            Answer::Failed(why) => out.tell(Notice::bad(why).staying()),
        }
    }

    fn write(&mut self, path: PathBuf, contents: Contents, replaces: Replaces, out: &mut Outbox) {
        if let Contents::Puzzle(_, board) = &contents {
            self.in_flight.push(board.clone());
        }
        out.start(Kind::Save, move |_| {
            let result = replaces
                .check(&path)
                .and_then(|()| contents.write(&path).map_err(NotWritten::Failed));
            Ok(SaveAction::Written(path, contents, result))
        });
    }
}

impl Contents {
    fn extension(&self) -> &'static str {
        match self {
            Self::Puzzle(..) => "ron",
            Self::Bytes(extension, _) => extension,
        }
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        match self {
            Self::Puzzle(_, board) => {
                format::write_atomically(path, format::to_ron(board).as_bytes())
            }
            Self::Bytes(_, bytes) => format::write_atomically(path, bytes),
        }
    }
}

impl Replaces {
    fn check(&self, path: &Path) -> Result<(), NotWritten> {
        let (Self::OneOf(known), true) = (self, path.exists()) else { return Ok(()) };
        let opened = format::open(path, &Cancel::default()).ok();
        let found =
            opened.filter(|it| matches!(it.source, Source::Ninefold)).map(|it| it.puzzles.board(0));
        let found = found.filter(|found| known.iter().any(|it| it.is_same_on_file(found)));
        let found = found.ok_or(NotWritten::Held("holds something else now"))?;
        // A slash that would not be written again can only be a comment's.
        let slashes = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'/').count();
        match slashes(&fs::read(path).map_err(NotWritten::Failed)?)
            > slashes(format::to_ron(&found).as_bytes())
        {
            true => Err(NotWritten::Held("has a comment, which saving would drop")),
            false => Ok(()),
        }
    }
}

fn ask_where(
    contents: Contents,
    name: &str,
    desktop: &dyn Desktop,
    near: Option<&Path>,
    out: &mut Outbox,
) {
    if out.jobs().any_running(&[Kind::Dialog]) {
        return out
            .tell(Notice::calm("A file dialog is already open. Finish with that one first."));
    }
    let save_as = Some((file_stem(&one_line(name)), contents.extension()));
    let dialog = desktop.ask(Request { folder: near.map(Path::to_owned), save_as });
    out.start(Kind::Dialog, |_| Ok(SaveAction::Answered(dialog(), contents)));
}

fn confirm(path: PathBuf, contents: Contents, desktop: Arc<dyn Desktop>, out: &mut Outbox) {
    out.tell(Notice::calm(format!("Saved as {}.", one_line(&file_name(&path)))));
    out.send(ChangeSettings::last_folder(&path));
    match contents {
        Contents::Puzzle(id, board) => out.send(SessionAction::Saved(id, path, board)),
        // A job of its own, which neither Save nor Quit waits for.
        Contents::Bytes("pdf", _) => out.start(Kind::Viewer, move |_| {
            Ok(desktop.view(&path).err().map(|_| {
                let path = path.display();
                Notice::doubt(format!("Saved as {path}, but no program here opens a PDF. Install a PDF viewer to print it."))
            }))
        }),
        Contents::Bytes(..) => {}
    }
}

fn complain(path: PathBuf, contents: Contents, why: NotWritten, out: &mut Outbox) {
    let name = one_line(&file_name(&path));
    let notice = match why {
        NotWritten::Held(what) => Notice::doubt(format!("Not saved: {name} {what}. Replace it?"))
            .offering("Replace", SaveAction::Overwrite(path, contents.clone()))
            .offering("Another name…", SaveAction::AskWhere(contents)),
        NotWritten::Failed(error) => Notice::bad(format!(
            "{name} could not be saved: {}. Any older file is untouched.",
            cause(&error)
        ))
        .offering("Save elsewhere…", SaveAction::AskWhere(contents)),
    };
    out.send(QuitAction::CallOff);
    out.tell(notice.staying());
}

/// A name less its extension, and less what some system forbids in a file's name.
fn file_stem(name: &str) -> String {
    let is_extension =
        |end: &str| !end.is_empty() && end.chars().all(|it| it.is_ascii_alphabetic());
    let stem =
        name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem);
    let is_allowed = |it: &char| !it.is_control() && !r#"/\:*?"<>|"#.contains(*it);
    stem.chars().filter(is_allowed).take(60).collect()
}
